package diagnose

import (
	"cmp"
	"slices"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
)

// A Comparison says where a run left the path of a good one.
type Comparison struct {
	Sources []Source // of the good run; the evidence of Missing refers to these
	Hosts   []string // of the good run
	// Left is the last record that the run has in common with the good one
	// before the steps that never came; nil if they have nothing in common.
	Left *Evidence
	// Missing holds the first steps of the good run that never came, in its order.
	Missing []Step
	// MissingCount is how many patterns of the good run are missing in all.
	MissingCount int
}

// A Step is a pattern of the good run.
type Step struct {
	Pattern  string
	Evidence Evidence
	// After is the last thing that the same part of the program did in the
	// failed run, if it was still at work near the end.
	After *Evidence
}

const (
	maxStalled = 3 // parts of the program
	maxSteps   = 6 // of each, and of the good run as a whole
)

// A step is a group as it occurs in the good run and, perhaps, in the other.
type step struct {
	*group
	good, own *history.Pattern // the first of the good run's, and the last of the other's
}

// compare returns the groups that the good run lacks, and where the paths part.
func compare(run, good *history.History) ([]*group, *Comparison) {
	var patterns []*history.Pattern
	isGood := map[*history.Pattern]bool{}
	for _, side := range []*history.History{good, run} {
		for _, log := range side.Logs {
			for _, p := range log.Patterns {
				patterns, isGood[p] = append(patterns, p), side == good
			}
		}
	}
	var added []*group
	var path []step
	for _, g := range groupPatterns(patterns) {
		s := step{group: g}
		for _, p := range g.members {
			if isGood[p] && (s.good == nil || s.good.First.At.After(p.First.At)) {
				s.good = p
			} else if !isGood[p] && (s.own == nil || p.Last.At.After(s.own.Last.At)) {
				s.own = p
			}
		}
		if s.good == nil {
			added = append(added, g)
		} else {
			path = append(path, s)
		}
	}
	slices.SortFunc(path, func(a, b step) int { return a.good.First.At.Compare(b.good.First.At) })
	return added, parting(run, good, path, patterns, isGood)
}

func parting(run, good *history.History, path []step, patterns []*history.Pattern, isGood map[*history.Pattern]bool) *Comparison {
	c := &Comparison{Sources: sourcesOf(good)}
	for host := range good.Hosts {
		c.Hosts = append(c.Hosts, host.Name)
	}
	slices.Sort(c.Hosts)
	// The paths part where most shared steps lie before, and most missing ones after.
	part, lead, best := 0, 0, 0
	for i, s := range path {
		lead++
		if s.own == nil {
			lead -= 2
			c.MissingCount++
		}
		if lead > best {
			part, best = i+1, lead
		}
	}
	if part > 0 {
		c.Left = new(evidenceOf(run, &path[part-1].own.First))
	}
	own := slices.DeleteFunc(slices.Clone(patterns), func(p *history.Pattern) bool { return isGood[p] })
	chosen := stalled(path, part, own)
	for _, i := range nextSteps(path, part, func(step) bool { return true }) {
		if _, has := chosen[i]; !has {
			chosen[i] = nil
		}
	}
	for i, s := range path {
		if after, has := chosen[i]; has {
			missing := Step{Pattern: s.shown(&s.good.First), Evidence: evidenceOf(good, &s.good.First)}
			if after != nil {
				missing.After = new(evidenceOf(run, &after.Last))
			}
			c.Missing = append(c.Missing, missing)
		}
	}
	return c
}

// stalled finds the parts of the program that were at work last in the failed
// run, and the steps that each took next in the good one. Programs do many things
// at once, so those say more than whichever happened to be logged first.
func stalled(path []step, part int, own []*history.Pattern) map[int]*history.Pattern {
	slices.SortFunc(own, func(a, b *history.Pattern) int { return b.Last.At.Compare(a.Last.At) })
	thread := func(p *history.Pattern) string { return cmp.Or(p.Logger, p.Program) }
	chosen, seen, found := map[int]*history.Pattern{}, map[string]bool{}, 0
	for _, last := range own {
		if found == maxStalled {
			break
		}
		if seen[thread(last)] || last.Program == "systemd" {
			continue
		}
		seen[thread(last)] = true
		steps := nextSteps(path, part, func(s step) bool { return thread(s.good) == thread(last) })
		for _, i := range steps {
			chosen[i] = last
		}
		found += min(len(steps), 1)
	}
	return chosen
}

// nextSteps returns the first wanted steps from part on that never came. An error of the good run is no step.
func nextSteps(path []step, part int, wanted func(step) bool) []int {
	var steps []int
	for i := part; i < len(path) && len(steps) < maxSteps; i++ {
		if s := path[i]; s.own == nil && s.good.Level <= parse.Unknown && wanted(s) {
			steps = append(steps, i)
		}
	}
	return steps
}
