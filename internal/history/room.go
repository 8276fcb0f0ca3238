package history

import (
	"maps"
	"slices"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// What a source keeps, at most.
const (
	MaxSeries  = 30_000
	maxWriters = 12_000
)

// dropHalf deletes the half of a table that is worth least, and returns how many
// that is. Of equal values it deletes all or none, so that the outcome is the same in every run.
func dropHalf[K comparable, V any](table map[K]V, worth func(V) int) int {
	type weighed struct {
		key   K
		worth int
	}
	all, worths := make([]weighed, 0, len(table)), make([]int, 0, len(table))
	for key, value := range table {
		w := worth(value)
		all, worths = append(all, weighed{key, w}), append(worths, w)
	}
	slices.Sort(worths)
	for _, item := range all {
		if item.worth <= worths[len(worths)/2] {
			delete(table, item.key)
		}
	}
	return len(all) - len(table)
}

// makeRoomForSeries drops the oldest series that cannot be a finding or end one
// and, if those are too few, the oldest of the rules that have the most.
func (c *Recorder) makeRoomForSeries() {
	if len(c.series) < MaxSeries+2*c.state.count {
		return
	}
	const few = 100
	type unit struct {
		host subject.Host
		name string
	}
	failed, perStep := map[unit]bool{}, map[*rule.Step]int{}
	for _, s := range c.series {
		perStep[s.Step]++
		if s.Fatal {
			failed[unit{s.Host, s.Unit}] = true
		}
	}
	c.dropped += dropHalf(c.series, func(s *Series) int {
		worth := 0
		if s.Event == parse.Booted || failed[unit{s.Host, s.Unit}] && s.Unit != "" || c.mayFire(s) {
			worth += 2
		}
		if perStep[s.Step] <= few {
			worth++
		}
		return worth<<32 + int(s.Last().Seq)
	})
}

func (c *Recorder) mayFire(s *Series) bool {
	r := s.Rule()
	if r == nil || r.Kind == rule.Lifecycle || s.Step != r.Main {
		return false
	}
	if v := c.verdicts[s.Attempt.Number]; v != nil && v.Forgiven {
		return false
	}
	return s.Fatal || r.Scope == rule.Specific && !r.ExcerptOnly && InWindow(s.Ticks, 0) >= r.Count
}

// makeRoomForWriter drops the writers that logged longest ago.
func (c *Recorder) makeRoomForWriter() {
	if len(c.writers) >= maxWriters {
		c.dropped += dropHalf(c.writers, func(w *writerLog) int { return int(w.latest.Seq) })
	}
}

// makeRoomForHost drops the hosts that have no writer and no series left.
func (c *Recorder) makeRoomForHost() {
	if len(c.hosts) < 2*(MaxSeries+maxWriters) {
		return
	}
	inUse := map[string]bool{}
	for k := range c.writers {
		inUse[k.Host] = true
	}
	for _, s := range c.series {
		inUse[s.Host.Name] = true
	}
	maps.DeleteFunc(c.hosts, func(name string, _ *hostLog) bool { return !inUse[name] })
}

// makeRoomForVerdict drops the verdicts on tasks that have no series.
func (c *Recorder) makeRoomForVerdict() {
	if len(c.verdicts) >= 2*MaxSeries {
		c.dropIdleVerdicts()
	}
}

func (c *Recorder) dropIdleVerdicts() {
	kept := map[int]*Verdict{}
	for _, s := range c.series {
		if v := c.verdicts[s.Attempt.Number]; v != nil {
			kept[s.Attempt.Number] = v
		}
	}
	c.verdicts = kept
}
