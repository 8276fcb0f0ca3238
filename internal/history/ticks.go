package history

import (
	"math"
	"slices"
	"time"

	"github.com/diag/diag/internal/rule"
)

// A Tick is when a series was hit: once, or in a long history, many times over a span.
type Tick struct {
	First, Last Moment
	Count       int
	// Peak is the most hits that the rule's window held at any hit of a span, counted up to the rule's threshold.
	Peak int
	PID  int   // of the writer of the last hit
	Nth  int32 // how many records that writer had written by then
	// Fatal marks hits on a record that is a failure.
	Fatal bool

	text uint32 // a hash of the message; 0 for a span
	pass uint32 // tells a second reading of the same stretch of time from the first
}

const (
	maxTicks   = 96
	exactFirst = 4  // ticks that compacting leaves alone at the start…
	exactLast  = 16 // …and at the end, where states are decided
)

// addTick records a hit. Past maxTicks, the ticks nearest in time become spans.
// counter is the rule that counts these hits, if there is one.
func addTick(ticks []Tick, t Tick, counter *rule.Rule) []Tick {
	if n := len(ticks); n == cap(ticks) && n >= maxTicks/3 && n < maxTicks { // append would make room twice, and too much
		ticks = append(make([]Tick, 0, maxTicks), ticks...)
	}
	ticks = append(ticks, t)
	if len(ticks) < maxTicks {
		return ticks
	}
	ticks = Distinct(ticks)
	if len(ticks) <= maxTicks/2 {
		return ticks
	}
	for i := 0; i < len(ticks) && counter != nil && counter.Count > 1; i++ {
		if ticks[i].Peak < counter.Count {
			ticks[i].Peak = max(ticks[i].Peak, inWindow(ticks[:i+1], counter.Within, counter.Count))
		}
	}
	middle := ticks[exactFirst : len(ticks)-exactLast]
	gaps := make([]time.Duration, len(middle)-1)
	for i := range gaps {
		gaps[i] = middle[i+1].First.Since(middle[i].Last)
	}
	slices.Sort(gaps)
	merges := len(ticks) - maxTicks/2
	widest, n := gaps[merges-1], 0
	for _, next := range middle[1:] {
		if span := &middle[n]; merges > 0 && next.First.Since(span.Last) <= widest {
			span.Last, span.PID, span.Nth, span.text = Latest(span.Last, next.Last), next.PID, next.Nth, 0
			span.Count, span.Peak = span.Count+next.Count, max(span.Peak, next.Peak)
			merges--
		} else {
			n++
			middle[n] = next
		}
	}
	return append(ticks[:exactFirst+n+1], ticks[len(ticks)-exactLast:]...)
}

// InWindow counts the hits in the window that ends with the last of the sorted
// ticks. A window of 0 has no start.
func InWindow(ticks []Tick, window time.Duration) int { return inWindow(ticks, window, math.MaxInt) }

// inWindow stops counting once it has enough.
func inWindow(ticks []Tick, window time.Duration, enough int) int {
	end, count := ticks[len(ticks)-1].Last, 0
	for i := len(ticks) - 1; i >= 0 && count < enough; i-- {
		t := &ticks[i]
		if window == 0 || end.Since(t.First) <= window {
			count += t.Count
			continue
		}
		if inside := window - end.Since(t.Last); inside >= 0 { // part of a span
			count += max(1, int(float64(t.Count)*inside.Seconds()/t.Last.Since(t.First).Seconds()))
		}
		break
	}
	return count
}

// Distinct sorts ticks and drops, in place, those that repeat an event: a
// stretch of log pasted twice, or kept in two files. The same line twice in one
// pass over a log is two events.
func Distinct(ticks []Tick) []Tick {
	sorted, onePass := true, true
	for i := 1; i < len(ticks); i++ {
		sorted, onePass = sorted && ticks[i-1].compare(&ticks[i]) <= 0, onePass && ticks[i].samePass(&ticks[0])
	}
	if !sorted {
		slices.SortFunc(ticks, func(a, b Tick) int { return a.compare(&b) })
	}
	if onePass {
		return ticks
	}
	kept := ticks[:0]
	span, second := -1, 0 // the span that reaches furthest, and where this second's ticks start
	for _, t := range ticks {
		for second < len(kept) && kept[second].First.Time/1e9 < t.First.Time/1e9 {
			second++
		}
		switch {
		case t.First.Time == 0:
		case span >= 0 && !t.samePass(&kept[span]) && t.Last.Time/1e9 <= kept[span].Last.Time/1e9:
			continue
		case t.text != 0 && slices.ContainsFunc(kept[second:], func(k Tick) bool { return k.text == t.text && !k.samePass(&t) }):
			continue
		}
		if t.text == 0 && (span < 0 || t.Last.After(kept[span].Last)) {
			span = len(kept)
		}
		kept = append(kept, t)
	}
	return kept
}

func (t *Tick) compare(other *Tick) int {
	if order := t.First.Compare(other.First); order != 0 {
		return order
	}
	return t.Last.Compare(other.Last)
}

// IsOfRecord reports whether two ticks end on one record, or on two copies of it.
func (t *Tick) IsOfRecord(other *Tick) bool {
	inOneSecond := t.Last.Time != 0 && t.Last.Time/1e9 == other.Last.Time/1e9
	return t.Last == other.Last || inOneSecond && t.text != 0 && t.text == other.text
}

func (t *Tick) samePass(other *Tick) bool {
	return t.pass == other.pass && t.First.Source == other.First.Source
}

// TicksOf returns the distinct ticks of some series, in order. They may be a series's own, and must not be changed.
func TicksOf(all []*Series) []Tick {
	if len(all) == 1 {
		return all[0].Ticks
	}
	count := 0
	for _, s := range all {
		count += len(s.Ticks)
	}
	ticks := make([]Tick, 0, count)
	for _, s := range all {
		ticks = append(ticks, s.Ticks...)
	}
	return Distinct(ticks)
}
