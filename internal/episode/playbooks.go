package episode

import (
	"slices"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
)

// Of the runs in Ansible's log, the last is the answer and the others are history.

// runsToMoveOn is how many later runs on its host make a failure history, however soon they come.
const runsToMoveOn = 3

// laterRuns returns the rows of the recaps that follow, in its log, the run in which an episode was last hit.
func (s *Set) laterRuns(e *Episode) []observation {
	const linesToNextRow = 3
	last := e.Last()
	rows := keep(s.lives.runsIn[last.Source], func(o observation) bool { return o.at.Seq >= last.Seq })
	for i, row := range rows {
		isLongAfter := !e.Latest().Quoted && row.at.Since(last) >= spellGap // its own run may have no recap
		if isLongAfter || i > 0 && row.at.Line-rows[i-1].at.Line > linesToNextRow {
			return rows[i:]
		}
	}
	return nil
}

// HasLaterRun reports whether another playbook has run since the one that an episode is of.
func (s *Set) HasLaterRun(e *Episode) bool {
	isOfRun := e.Latest().InTask() || e.Latest().Program == ""
	return isOfRun && (len(s.laterRuns(e)) > 0 || e.Latest().InTask() && len(from(s.lives.runs[e.Host], e.Last())) > 1)
}

// taskObservations places a task's verdict after its failure, whatever times the logs that it printed have.
func (s *Set) taskObservations(e *Episode) []observation {
	onHost := from(s.lives.runs[e.Host], e.Last()) // its own run is the first
	list := slices.Concat(onHost, s.laterRuns(e))
	if len(onHost) > runsToMoveOn {
		list = append(list, observation{what: superseded, at: onHost[runsToMoveOn].at})
	}
	verdict := s.verdictOfRescue(e.Latest())
	at := history.Latest(verdict.Evidence.At, e.Last())
	switch verdict.Event {
	case parse.Passed:
		return append(list, observation{what: ready, at: at, evidence: &verdict.Evidence})
	case parse.Superseded:
		return append(list, observation{what: superseded, at: at})
	}
	return list
}

// runObservations lets what is no task's failure become history with its run: Ansible's own
// messages with the next run, and what a task printed of a journal with that task.
func (s *Set) runObservations(e *Episode) []observation {
	last, later := e.Latest(), s.laterRuns(e)
	supersededAt := func(at history.Moment) []observation {
		return []observation{{what: superseded, at: history.Latest(at, e.Last())}}
	}
	if !last.Quoted {
		if len(later) == 0 || last.Program != "" {
			return nil
		}
		return supersededAt(later[0].at)
	}
	source := last.Last().Source
	if v := s.Logs[source].Verdicts[last.Attempt.Number]; v != nil && (v.Event == parse.Passed || v.Event == parse.Superseded) {
		return supersededAt(v.Evidence.At)
	}
	// The journal's clock is not the log's, so the hour counts from the end of the task's own run.
	rows := s.lives.runsIn[source]
	own := slices.IndexFunc(rows, func(o observation) bool { return o.at.Seq >= last.Last().Seq })
	hasRecap := own >= 0
	if hasRecap && len(later) > 0 && later[len(later)-1].at.Since(rows[own].at) >= spellGap {
		return supersededAt(later[len(later)-1].at)
	}
	return nil
}

// verdictOfRescue is verdict, but a task that was rescued in vain fares as the task in which its rescue failed.
func (s *Set) verdictOfRescue(series *history.Series) history.Verdict {
	own := s.verdict(series)
	if rescue := s.rescues[series.Attempt]; rescue != nil && own.Event != parse.Passed {
		return s.verdict(rescue)
	}
	return own
}
