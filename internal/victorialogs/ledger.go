package victorialogs

import (
	"hash/maphash"
	"maps"
	"time"
)

// ledgerStep is the stretch of time for which lines are counted together, and fetched again if some are missing.
const ledgerStep = 10 * time.Second

// A ledger knows which lines have been passed on, so that each is passed on once however often it is fetched.
// It knows recent lines one by one. Of settled ones it knows how many there were, and each origin's last.
type ledger struct {
	seed    maphash.Seed
	steps   map[int64]*ledgerPage // by their start, in seconds
	settled time.Time
	reached map[Origin]time.Time // the time of the last settled line
}

// A ledgerPage has the lines of one step. Once that is settled, it has only their number.
type ledgerPage struct {
	rows  int
	times map[uint64]int32     // how often the line with each hash was logged
	last  map[Origin]time.Time // the time of the last line
}

func newLedger() *ledger {
	return &ledger{seed: maphash.MakeSeed(), steps: map[int64]*ledgerPage{}, reached: map[Origin]time.Time{}}
}

func stepOf(t time.Time) int64 { return t.Truncate(ledgerStep).Unix() }

// enter returns those of the lines that are new. If one was logged twice at one instant, both must be among them.
// A settled line is new if it comes after its origin's last, since a shipper sends its backlog in order.
func (g *ledger) enter(lines []*line) (fresh []*line) {
	type identity struct {
		nanos           int64
		stream, message string
		origin          Origin
	}
	times, reached := map[uint64]int32{}, map[Origin]time.Time{}
	for _, l := range lines {
		at, page := l.entry.Time, g.page(l.entry.Time)
		if at.Before(g.settled) {
			if !at.After(g.reached[l.origin]) {
				continue
			}
			reached[l.origin] = latest(reached[l.origin], at)
		} else {
			hash := maphash.Comparable(g.seed, identity{at.UnixNano(), l.stream, l.entry.Message, l.origin})
			times[hash]++
			if times[hash] <= page.times[hash] {
				continue
			}
			page.times[hash]++
			page.last[l.origin] = latest(page.last[l.origin], at)
		}
		page.rows++
		fresh = append(fresh, l)
	}
	maps.Copy(g.reached, reached)
	return fresh
}

// page returns that of the step which holds a time.
func (g *ledger) page(at time.Time) *ledgerPage {
	step := stepOf(at)
	if g.steps[step] == nil {
		g.steps[step] = &ledgerPage{times: map[uint64]int32{}, last: map[Origin]time.Time{}}
	}
	return g.steps[step]
}

// rows counts the lines of the steps that a span touches.
func (g *ledger) rows(within span) (rows int) {
	for at := within.from.Truncate(ledgerStep); at.Before(within.to); at = at.Add(ledgerStep) {
		if page := g.steps[at.Unix()]; page != nil {
			rows += page.rows
		}
	}
	return rows
}

// settle keeps only the numbers of the steps before the one that holds a time, and nothing from before oldest.
func (g *ledger) settle(before, oldest time.Time) {
	g.settled = before.Truncate(ledgerStep)
	for step, page := range g.steps {
		if step >= stepOf(before) {
			continue
		}
		for origin, at := range page.last {
			g.reached[origin] = latest(g.reached[origin], at)
		}
		page.times, page.last = nil, nil
		if step < stepOf(oldest) {
			delete(g.steps, step)
		}
	}
	maps.DeleteFunc(g.reached, func(_ Origin, at time.Time) bool { return at.Before(oldest) })
}
