// Package episode says what is in trouble, since when, and whether that is over.
//
// Find takes a history. It works out who is who, decides which rules have fired,
// and then replays what was observed of each subject through one state machine.
package episode

import (
	"slices"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A State says whether an episode is over.
type State string

// The states.
const (
	Active    State = "active"    // nothing in the input shows that it ended
	Recovered State = "recovered" // a later line shows that it ended
	Quiet     State = "quiet"     // it stopped, or something later took its place
)

// An Episode is one rule's trouble with one subject, as seen on one host.
type Episode struct {
	Rule    *rule.Rule
	Subject subject.Subject
	// Named says that its records name the subject. Otherwise that is their writer.
	Named bool
	Host  subject.Host
	// Key tells this fault from the rule's others. It is the same on every host.
	Key string

	Series    []*history.Series // of the main step, the latest last
	Support   []*history.Series // of the other steps
	Consulted []Consulted
	Ticks     []history.Tick // the hits that count

	Trouble  rule.Trouble
	Severity rule.Severity
	// Start is when its last spell began, and First when its first did.
	First, Start history.Moment

	State State
	// Down says that its subject was down with it, when it was last active.
	Down    bool
	Ended   history.Moment    // if it is not active
	EndedBy *history.Evidence // the record that shows its recovery

	machine machine
}

// Last returns when the episode was last hit.
func (e *Episode) Last() history.Moment { return e.Ticks[len(e.Ticks)-1].Last }

// Latest returns the series that was hit last.
func (e *Episode) Latest() *history.Series { return e.Series[len(e.Series)-1] }

// Exited reports whether one of its records is a failure: its writer gave up, or its task or unit failed.
func (e *Episode) Exited() bool {
	return slices.ContainsFunc(e.Series, func(s *history.Series) bool { return s.Fatal })
}

// Level returns the highest level of its records.
func (e *Episode) Level() parse.Level {
	var level parse.Level
	for _, s := range e.Series {
		level = max(level, s.Level)
	}
	return level
}

// EndWith ends an effect that has stopped since its cause recovered, and reports whether it did.
func (e *Episode) EndWith(cause *Episode) bool {
	before := e.State
	if cause.State == Recovered {
		e.machine.causeRecovered(cause)
	}
	return e.State != before
}

// Survived reports whether its subject got over it, and died later with a reason of its own.
func (e *Episode) Survived() bool { return e.machine.survived }

// RunStart returns when the run of its subject began that it was last hit in, or the zero moment if that is unknown.
func (e *Episode) RunStart() history.Moment {
	if start := e.machine.runs.endedStart; e.Last().After(start) {
		return start
	}
	return history.Moment{}
}
