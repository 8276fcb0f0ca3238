package parse

import (
	"slices"
	"time"

	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
)

// A Step is a moment at which a source's clock was set back. The Times after it
// go on from those before, so that they keep the order in which things happened.
type Step struct {
	At    Time          // the first after it
	Ahead time.Duration // how far the Times from there on are ahead of what the log says
}

// Ahead returns how far t is ahead of what the log says.
func (f *Frame) Ahead(t Time) time.Duration {
	for _, step := range slices.Backward(f.Steps) {
		if t >= step.At {
			return step.Ahead
		}
	}
	return 0
}

// AsLogged returns the moment that the log gives for t, however its clock was set later.
func (f *Frame) AsLogged(t Time) time.Time { return f.Instant(t).Add(-f.Ahead(t)) }

// A stepWatch tells a clock that was set back from a paste that goes back: one
// that runs newest first, holds a block twice, or joins two logs.
type stepWatch struct {
	ordered bool // the source is known to be in the order in which it was written

	first, last Time // of the stretch since time last went back
	rises       int  // how often its second has risen in that stretch
	host        string
	manyHosts   bool // their clocks may differ
	recent      []loggedSecond

	// A jump that nothing has explained yet, and how many more lines may explain it.
	openJump  time.Duration
	openLines int
}

// A loggedSecond is a second in which something was logged.
type loggedSecond struct {
	at    Time
	texts uint64 // has a bit set for each message
}

const (
	smallestStep  = 30 * time.Second
	maxSteps      = 1000
	recentSeconds = 4096
)

// textBit tells most messages apart, at hardly any cost.
func textBit(text []byte) uint64 {
	n := len(text)
	return 1 << (uint(n+7*int(scan.At(text, n/2))+3*int(scan.At(text, n-1))) % 64)
}

// follow takes the time of the next line, and returns how far the clock was set back before it.
func (w *stepWatch) follow(t Time, l *line, booting bool) (setBack time.Duration) {
	if l.host != "" && !scan.Same(l.host, w.host) {
		w.host, w.manyHosts = l.host, w.manyHosts || w.host != ""
	}
	jump := time.Duration(w.last - t)
	switch {
	case jump >= smallestStep && w.isStep(t, l, booting):
		setBack = jump + time.Second
	case jump >= smallestStep:
		w.openJump, w.openLines = jump, 0
		if w.rises > 0 && !w.manyHosts {
			w.openLines = 20
		}
		w.first, w.last, w.rises, w.recent = t, t, 0, w.recent[:0]
	}
	if w.openLines > 0 && saysClockChanged(l.text) {
		setBack, w.openLines = w.openJump+time.Second, 0
	} else if w.openLines > 0 {
		w.openLines--
	}
	w.note(t+Time(setBack), l.text)
	return setBack
}

func (w *stepWatch) note(t Time, text []byte) {
	if w.first == 0 {
		w.first = t
	}
	if len(w.recent) == 0 || t/1e9 > w.last/1e9 {
		if len(w.recent) == 2*recentSeconds {
			w.recent = slices.Delete(w.recent, 0, recentSeconds)
		}
		w.rises += min(len(w.recent), 1)
		w.recent = append(w.recent, loggedSecond{at: t / 1e9 * 1e9})
	}
	w.last = max(w.last, t)
	w.noteText(text)
}

// noteText adds a message to the latest second.
func (w *stepWatch) noteText(text []byte) { w.recent[len(w.recent)-1].texts |= textBit(text) }

// needsOnlyText reports whether a line at the time of the one before needs no more than noteText.
func (w *stepWatch) needsOnlyText(l *line) bool { return w.openLines == 0 && scan.Same(l.host, w.host) }

func (w *stepWatch) isStep(t Time, l *line, booting bool) bool {
	if w.ordered {
		return !w.manyHosts
	}
	next, sameSecond := slices.BinarySearchFunc(w.recent, t/1e9*1e9, func(s loggedSecond, at Time) int { return int(s.at - at) })
	isRepeat := sameSecond && w.recent[next].texts&textBit(l.text) != 0
	switch {
	case w.rises == 0 || isRepeat && t/1e9 == w.first/1e9:
		return false
	case !l.stamp.Zoned && w.endsDaylightSaving(t):
		return true
	case w.manyHosts || isRepeat:
		return false
	}
	return booting || w.relivesBusyTime(t, next)
}

// endsDaylightSaving reports whether an hour of a night in spring or autumn, which was logged from its start, begins again.
func (w *stepWatch) endsDaylightSaving(t Time) bool {
	before := time.Unix(0, int64(w.last)).UTC()
	hour := Time(before.Truncate(time.Hour).UnixNano())
	inSeason := slices.Contains([]time.Month{time.February, time.March, time.April, time.September, time.October, time.November}, before.Month())
	atNight := before.Hour() <= 3 || before.Hour() == 23
	return inSeason && atNight && w.first < hour && t >= hour
}

// relivesBusyTime reports whether t lies late in a long stretch, at a time of which that holds other lines.
// A second log would start near the first one's start, and a block that is out of order would fill a gap.
func (w *stepWatch) relivesBusyTime(t Time, next int) bool {
	const longStretch = 100 // seconds with lines
	if w.rises < longStretch || t-w.first < w.last-t || next == 0 || next == len(w.recent) {
		return false
	}
	return w.recent[next].at-w.recent[next-1].at < (w.last-t)/10
}

// saysClockChanged recognises what systemd, its daemons, chronyd and ntpd say when the clock is set.
func saysClockChanged(text []byte) bool {
	return slices.ContainsFunc([]string{
		"Time has been changed", "Clock change detected", "Time jumped backwards", "Initial synchronization to time server",
		"Initial clock synchronization to", "System clock was stepped by", "Backward time jump detected", "step time server", "time reset -",
	}, func(words string) bool { return scan.Contains(scan.Head(text, 100), words) })
}

// A timeStyle is a way in which a log writes its times. Programs that share a file may keep different zones.
type timeStyle uint8

const (
	zonedStyle timeStyle = iota
	envelopeStyle
	withYearStyle
	withoutYearStyle
	timeStyles // how many there are
)

func styleOf(l *line) timeStyle {
	switch {
	case l.stamp.Zoned || l.stamp.Kind == stamp.Epoch:
		return zonedStyle
	case l.host != "":
		return envelopeStyle
	case l.stamp.Year != 0:
		return withYearStyle
	}
	return withoutYearStyle
}

// zoneGuesses holds how far each style of time is ahead of the source's first.
type zoneGuesses [timeStyles]struct {
	ahead   time.Duration
	settled bool
}

// learn compares a time with that of the line before, which is in another style. Neighbours that are a
// whole number of half hours apart were logged together, in two zones.
func (z *zoneGuesses) learn(style timeStyle, apart time.Duration) {
	zone := apart.Round(30 * time.Minute)
	if (apart-zone).Abs() < time.Minute && zone.Abs() <= 14*time.Hour {
		z[style].ahead, z[style].settled = zone, true
	}
}
