// Package retention chooses what a followed log can forget, so that a month of it
// takes the memory of its first days.
//
// It proposes what is old and bears on nothing that is kept. It then diagnoses the
// logs without that, and gives the proposal up if any active finding has changed.
package retention

import (
	"reflect"
	"slices"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
)

// A Plan says what to forget.
type Plan struct {
	Logs []Fate // one for each log, in their order
	// LosesFindings says that some finding that has ended is among it.
	LosesFindings bool
}

// A Fate is what becomes of one log.
type Fate struct {
	Stale history.Versions
	// Dropped says that its file is deleted, and that nothing of it is needed.
	Dropped bool
	// JoinsNext says that it is an early, deleted run of a container, which the next log can absorb.
	JoinsNext bool
}

// Choose returns what some logs can do without. It does not change them.
func Choose(library *rule.Library, logs []*history.Log, now time.Time) Plan {
	nothing := Plan{Logs: make([]Fate, len(logs))}
	active := activeAfter(nothing, library, logs)
	set := episode.Find(library.Graph, history.Combine(nothing.apply(logs)), nil)
	// If to forget old hits changes an active finding, the second plan keeps all hits and forgets only the rest.
	plans := []Plan{propose(set, active, now, forgetOldHits), propose(set, active, now, keepAllHits)}
	unplace(active)
	for _, plan := range plans {
		after := activeAfter(plan, library, logs)
		unplace(after)
		if reflect.DeepEqual(active, after) {
			return plan
		}
	}
	return nothing
}

// apply returns copies of the logs, without what the plan forgets.
func (p Plan) apply(logs []*history.Log) []*history.Log {
	var left []*history.Log
	for i, log := range logs {
		if !p.Logs[i].Dropped {
			log = log.Clone()
			log.Forget(p.Logs[i].Stale)
			left = append(left, log)
		}
	}
	return left
}

// activeAfter returns the findings that would be active after a plan.
func activeAfter(p Plan, library *rule.Library, logs []*history.Log) []*diagnose.Finding {
	d := diagnose.Diagnose(library, p.apply(logs), diagnose.Options{})
	return slices.DeleteFunc(append([]*diagnose.Finding{}, d.Findings...), func(f *diagnose.Finding) bool { return f.State != diagnose.Active })
}

// unplace clears the numbers of sources, which differ once a log is dropped.
func unplace(findings []*diagnose.Finding) {
	for _, e := range evidenceOf(findings) {
		e.Source = 0
	}
}

func evidenceOf(findings []*diagnose.Finding) []*diagnose.Evidence {
	return (&diagnose.Diagnosis{Findings: findings}).EveryEvidence()
}
