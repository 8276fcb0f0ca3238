package parse

import (
	"math"
	"time"

	"github.com/diag/diag/internal/parse/stamp"
)

// Time is a moment on a source's own wall clock, in nanoseconds since 1970.
// A log may reveal its year and zone late, so times are first kept as they were
// guessed, and the source's Frame turns them into real ones at the end.
// Zero is no time, and a small value is time since boot.
type Time int64

const (
	uptimeStart = Time(time.Hour)                     // so that second 0 of a boot is a time
	uptimeEnd   = Time(20 * 365 * 24 * time.Hour)     // no log is dated earlier but by a clock never set
	day         = int64(24 * time.Hour / time.Second) // in seconds
)

// Wall reports whether t is a date, and not time since boot or none.
func (t Time) Wall() bool { return t >= uptimeEnd }

// SinceBoot returns the time since boot that t stands for, if it is not a date.
func (t Time) SinceBoot() time.Duration { return time.Duration(t - uptimeStart) }

// SinceBoot returns the Time that lies so long after a boot.
func SinceBoot(d time.Duration) Time { return min(uptimeStart+Time(d), uptimeEnd-1) }

// A Frame is what is known of a source's calendar.
type Frame struct {
	Years     int // to add to a Time
	Offset    int // of the source's wall clock, in seconds east of UTC
	YearKnown bool
	ZoneKnown bool
	Steps     []Step // only ever appended to, so that a copy of the Frame stays valid
}

// Instant returns the moment that t stands for, on the source's wall clock.
func (f Frame) Instant(t Time) time.Time {
	wall := time.Unix(0, int64(t)).UTC().AddDate(f.Years, 0, 0).Add(-time.Duration(f.Offset) * time.Second)
	if f.Offset == 0 {
		return wall
	}
	return wall.In(time.FixedZone("", f.Offset))
}

// A clock places a source's stamps on one line of time.
type clock struct {
	Frame
	latest time.Time // no record is later; a first guess of the year goes by it
	last   Time      // of the latest record that had one
	wall   Time      // of the latest record that had a date
	boot   Time      // where the present boot's uptime starts

	placed   stamp.Stamp // the one from which last was worked out, if its line named a host
	date     stamp.Stamp // the last date placed, without its time of day
	midnight Time        // where that date starts

	epochDays int64 // since 1970, of the last stamp that counted from then
	epochDate stamp.Stamp

	boots *boots // asked whether a journal has just marked a boot
	steps stepWatch
	zones zoneGuesses
	style timeStyle // of the latest record that had a date
}

// place returns the time of s and makes it the clock's own.
func (c *clock) place(s stamp.Stamp) Time {
	c.placed = stamp.Stamp{}
	if s.Kind == stamp.Uptime {
		c.last = SinceBoot(time.Duration(int64(c.boot) + s.Nanos))
		return c.last
	}
	if s.Zoned && !c.ZoneKnown {
		c.ZoneKnown, c.Offset = true, int(s.Offset)
	}
	nanos := s.Nanos
	if s.Kind == stamp.Epoch {
		if days := s.Nanos / (day * 1e9); days != c.epochDays || c.epochDate.Kind == stamp.None {
			c.epochDays = days
			c.epochDate, _ = epochDate(s)
		}
		s, nanos = c.epochDate, s.Nanos%(day*1e9)
	}
	s.Nanos = 0
	if s != c.date || c.midnight == 0 {
		c.date, c.midnight = s, c.startOf(s)
	}
	c.last = max(c.midnight+Time(nanos), uptimeStart)
	c.wall = c.last
	return c.last
}

// epochDate splits an epoch stamp into a date in UTC and the time of day.
func epochDate(s stamp.Stamp) (stamp.Stamp, int64) {
	year, month, dayOfMonth := time.Unix(0, s.Nanos).UTC().Date()
	return stamp.Stamp{Kind: stamp.Calendar, Zone: stamp.Zone{Zoned: true}, Date: stamp.Date{Year: int16(year), Month: uint8(month), Day: uint8(dayOfMonth)}}, s.Nanos % (day * 1e9)
}

// startOf returns when the date of s begins.
func (c *clock) startOf(s stamp.Stamp) Time {
	if s.Month == 0 {
		s.Month = uint8(c.around().Month())
	}
	year := c.likelyYear(s)
	if s.Year != 0 {
		c.learnYear(int(s.Year), year)
		year = int(s.Year) - c.Years
	}
	start := time.Date(year, time.Month(s.Month), int(s.Day), 0, 0, 0, 0, time.UTC)
	if s.Zoned {
		start = start.Add(time.Duration(c.Offset-int(s.Offset)) * time.Second)
	}
	return Time(start.UnixNano())
}

// learnYear notes that a date which would be guessed to lie in one year lies in another.
func (c *clock) learnYear(actual, guessed int) {
	if !c.YearKnown && c.wall.Wall() && actual > 1990 {
		c.Years = actual - guessed
	}
	c.YearKnown = c.YearKnown || actual > 1990
}

// around is the time that the next date is probably near.
func (c *clock) around() time.Time {
	if c.wall.Wall() {
		return time.Unix(0, int64(c.wall)).UTC()
	}
	return c.latest
}

// likelyYear guesses the year of a month and Day: for the first date the latest
// one possible, and after that the one nearest to the date before.
func (c *clock) likelyYear(s stamp.Stamp) int {
	near := c.around()
	year, months := near.Year(), int(s.Month)-int(near.Month())
	if !c.wall.Wall() {
		if time.Date(year, time.Month(s.Month), int(s.Day)-1, 0, 0, 0, 0, time.UTC).After(near) {
			year--
		}
		if s.Month == 2 && s.Day == 29 {
			year -= year % 4
		}
		return year
	}
	switch { // logs skip forward more often than back
	case months < -4:
		year++
	case months > 7:
		year--
	}
	return min(max(year, 1971), 2200)
}

// complete reports whether the year and the zone are known, so that no second stamp on a line can add anything.
func (c *clock) complete() bool { return c.YearKnown && c.ZoneKnown }

func hasYear(s stamp.Stamp) bool { return s.Year != 0 || s.Kind == stamp.Epoch }

// timeOf returns the time of a line: its own, or else that of the last line that had one.
func (c *clock) timeOf(l *line) Time {
	switch {
	case !l.dated():
	case c.hasPlaced(l):
		c.steps.noteText(l.text)
	default:
		c.advance(l)
	}
	return c.last
}

// hasPlaced reports whether the line has the stamp of the one before, and nothing else to tell of the time.
func (c *clock) hasPlaced(l *line) bool {
	return l.stamp == c.placed && l.witness.Kind == stamp.None && c.steps.needsOnlyText(l)
}

// advance moves the clock to the time of a line.
func (c *clock) advance(l *line) {
	before := c.wall
	if !c.place(l.stamp).Wall() {
		return
	}
	c.learn(l.witness)
	c.alignZone(l, before)
	c.alignStep(l)
	c.wall = c.last
	if l.host != "" { // or the next line might be in another style
		c.placed = l.stamp
	}
}

// alignZone moves the time just placed to the zone of the source's first.
func (c *clock) alignZone(l *line, before Time) {
	style := styleOf(l)
	guess := &c.zones[style]
	switch {
	case guess.settled:
	case !before.Wall():
		guess.settled = true
	case style != c.style:
		c.zones.learn(style, time.Duration(c.last-before)+c.Ahead(before))
		if style == zonedStyle && guess.ahead != 0 { // it tells the zone of the others
			c.Offset -= int(guess.ahead.Seconds())
			c.last -= Time(guess.ahead)
			c.midnight, guess.ahead = 0, 0
		}
	}
	c.last, c.style = c.last-Time(guess.ahead), style
}

// alignStep lets the time just placed go on from those before the clock was set back.
func (c *clock) alignStep(l *line) {
	ahead := c.Ahead(math.MaxInt64)
	c.last += Time(ahead)
	if setBack := c.steps.follow(c.last, l, c.boots.pending && l.cursor == nil); setBack > 0 && len(c.Steps) < maxSteps {
		c.last += Time(setBack)
		c.Steps = append(c.Steps, Step{c.last / 1e9 * 1e9, ahead + setBack})
	}
}

// learn takes the year and the zone from a second stamp of the line just
// placed, if the two agree on the moment.
func (c *clock) learn(witness stamp.Stamp) {
	if c.complete() || !c.last.Wall() || !hasYear(witness) {
		return
	}
	nanos := witness.Nanos
	if witness.Kind == stamp.Epoch {
		witness, nanos = epochDate(witness)
	}
	guessed := c.likelyYear(witness)
	moment := time.Date(guessed, time.Month(witness.Month), int(witness.Day), 0, 0, -int(witness.Offset), 0, time.UTC)
	ahead := time.Duration(int64(c.last) - moment.UnixNano() - nanos)
	if ahead.Abs() > 15*time.Hour {
		return
	}
	c.learnYear(int(witness.Year), guessed)
	if zone := ahead.Round(15 * time.Minute); witness.Zoned && !c.ZoneKnown && (ahead-zone).Abs() < time.Minute {
		c.ZoneKnown, c.Offset = true, int(zone.Seconds())
	}
}

// endsBy tells the clock that no later record is dated after end.
func (c *clock) endsBy(end time.Time) {
	if !c.wall.Wall() {
		c.latest, c.YearKnown = end, true
	}
}

// reboot keeps time since boot moving forward across a boot.
func (c *clock) reboot() {
	if c.last > 0 && !c.last.Wall() {
		c.boot = c.last - uptimeStart + Time(time.Second)
	}
}

// Timestamp reads a date with its year in any layout that logs use, or a count from 1970. It returns
// the zero time for other text.
func Timestamp(text string) time.Time {
	s, n := stamp.Read([]byte(text))
	if n == 0 {
		s = stamp.FromNumber([]byte(text))
	}
	switch {
	case s.Kind == stamp.Epoch:
		return time.Unix(0, s.Nanos).UTC()
	case s.Year == 0:
		return time.Time{}
	}
	return time.Date(int(s.Year), time.Month(s.Month), int(s.Day), 0, 0, -int(s.Offset), 0, time.UTC).Add(time.Duration(s.Nanos))
}

// wantsTime reports whether a further time on the line could tell anything.
func (c *clock) wantsTime(l *line) bool { return !l.dated() || !c.complete() }
