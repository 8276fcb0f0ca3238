// Package diagnose turns episodes into findings: it links each effect to its cause,
// quotes a subject's last words where no rule knows why it failed, and ranks.
//
// Diagnose is a pure function of its input, so a followed log can be diagnosed
// again and again and ends with the answer that replaying it gives.
package diagnose

import (
	"iter"
	"slices"
	"time"

	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A Diagnosis is the answer. Secrets are masked in all of its text.
type Diagnosis struct {
	Findings []*Finding // best first; effects are nested
	// Accepted holds the active findings that someone has accepted. They are not among the others, and fail nothing.
	Accepted []*Finding
	// Unexplained holds the errors that no rule accounts for or, with a
	// baseline, all that the good run lacks. The likeliest to matter come first.
	Unexplained     []*Unexplained
	MoreUnexplained int         // patterns beyond MaxUnexplained
	Baseline        *Comparison // nil if none was given
	Sources         []Source
	Skipped         []Skipped
	Failed          []Skipped // what could not be read in full
	Nodes           []Node    // the worst first
	Down            []Down    // in the order of the findings
	// Subjects is set if it was asked for. What is down comes first.
	Subjects []SubjectState
	// Warnings say what limits the answer.
	Warnings []string
	// Complete is false if some input could not be read.
	Complete bool
	// Forgiven counts the failed tasks that were ignored or rescued.
	Forgiven int
}

// State says whether a fault is over.
type State string

// The states.
const (
	Active          = State(episode.Active)
	Recovered       = State(episode.Recovered)
	Quiet           = State(episode.Quiet)
	Withdrawn State = "withdrawn" // while following: it turned out to be no fault
)

// A Finding is one fault, on every host that has it in this state.
type Finding struct {
	ID          string // the same for this fault in every run
	Rule        *rule.Rule
	Subject     Subject // of its best ranked episode
	State       State
	StateReason string
	Link        string // why it is an effect of the finding that it is under
	Severity    rule.Severity
	Confidence  rule.Confidence

	Title, Cause string
	Confirm, Fix []Action
	Values       rule.Values

	Hosts       []string
	Count       int
	First, Last Time
	Activity    []Burst
	Evidence    []Evidence // the most telling first
	Recovery    *Evidence
	Effects     []*Finding
	Explained   bool // it is folded under a cause, or under what its subject said
	// Said is, for a symptom that no rule explains, the reason in its subject's own words. That is its first evidence.
	Said string
	// Leads holds the other last errors of that subject.
	Leads []Evidence
	// Reach holds, for an active finding that is no effect, the subjects that it has in trouble from each host, its own first.
	Reach    map[string][]string
	Accepted *Acceptance // nil unless it is

	down []Down
}

// A Subject is the thing that a finding is about.
type Subject struct {
	Kind subject.Kind
	Name string // "" if the log does not say
}

// Unexplained is a pattern of records.
type Unexplained struct {
	Pattern  string
	Count    int
	Level    parse.Level
	Critical bool         // its writer gave it syslog's priority crit
	Chatter  bool         // it runs through the whole log
	GoesOn   bool         // it is chatter that has not stopped when the log ends
	Matched  []*rule.Rule // rules that match it, whether or not they fired
	Evidence []Evidence   // the last record, then the first
	// Similar holds rules with nearly its words. That is no diagnosis.
	Similar []*rule.Rule
}

// An Action is a step of advice, with the finding's values filled in.
type Action struct {
	Text string
	// Commands holds one command for all hosts or, where their values differ, one for each.
	Commands []Command
	rule.Risk
	// File is one in the bundle that holds what the command would print, or "".
	File string
}

// A Command is what to run for a step.
type Command struct {
	rule.Command
	Hosts []string // that it is for; nil if it is for all of the finding's
}

// A Burst is some hits of a finding on one host.
type Burst struct {
	Host        string
	First, Last Time
	Count       int
}

// Evidence is a record that a finding rests on.
type Evidence struct {
	Source        int // in Diagnosis.Sources
	Line, EndLine int
	Cursor        string // set for an entry of the journal itself
	Time          Time
	Host, Program string
	Text          string
	From, To      int // the part of Text that matched
	// Context holds the lines around the record, if they were asked for.
	Context []Line
}

// A Line is a line of a source, as the user has it.
type Line struct {
	Number int
	Own    bool // it is part of the record, and not around it
	Text   string
}

// A Time is a date, a time since boot, or unknown.
type Time struct {
	Date                     time.Time // on the log's own clock
	YearGuessed, ZoneGuessed bool
	SinceBoot                time.Duration
	HasSinceBoot             bool
}

// A Source is an input that was read.
type Source struct {
	Name        string
	Section     string // its title, if it is one of many logs in its file
	Lines       int
	Bytes       int64
	First, Last Time
	Journal     bool // entries of the journal itself, which have cursors and no lines
	Excerpt     bool // it was taken for lines that someone cut out because they show the trouble
	Stored      bool // it is from a log store, and its name is that of the store, a slash and its origin
	Snapshot    bool // it is the facts of this machine, which have no lines
	OnlyUnits   bool // of those facts, only the state of some units can raise a finding
	RotatedAway bool // it is what a followed file held before it was rotated, and cannot be read again
	// These say where to read it again.
	Input, LinesBefore int
	Stream             string
	// These are set with Diagnosis.Subjects.
	Hosts []string // whose lines it has
	Frame parse.Frame
}

// Skipped is an input that was not read.
type Skipped struct{ Source, Reason string }

// All yields each finding and each effect, causes first.
func All(findings []*Finding) iter.Seq[*Finding] {
	return func(yield func(*Finding) bool) { walk(findings, yield) }
}

func walk(findings []*Finding, yield func(*Finding) bool) bool {
	for _, f := range findings {
		if !yield(f) || !walk(f.Effects, yield) {
			return false
		}
	}
	return true
}

// WithAccepted returns the findings, and then the accepted ones.
func (d *Diagnosis) WithAccepted() []*Finding { return slices.Concat(d.Findings, d.Accepted) }

// AllEvidence yields each record that the diagnosis shows.
func (d *Diagnosis) AllEvidence() iter.Seq[*Evidence] {
	var all []*Evidence
	add := func(records []Evidence) {
		for i := range records {
			all = append(all, &records[i])
		}
	}
	for f := range All(d.WithAccepted()) {
		add(f.Evidence)
		add(f.Leads)
	}
	for _, u := range d.Unexplained {
		add(u.Evidence)
	}
	return slices.Values(all)
}

// EveryEvidence is AllEvidence, with that of recoveries and of subjects.
func (d *Diagnosis) EveryEvidence() []*Evidence {
	all := slices.Collect(d.AllEvidence())
	for f := range All(d.WithAccepted()) {
		all = append(all, f.Recovery)
	}
	for _, s := range d.Subjects {
		all = append(all, s.Evidence)
	}
	return slices.DeleteFunc(all, func(e *Evidence) bool { return e == nil })
}

// Clone returns a copy whose evidence can be given context without changing d's.
func (d *Diagnosis) Clone() *Diagnosis {
	c := *d
	c.Findings, c.Accepted, c.Unexplained = cloneFindings(d.Findings), cloneFindings(d.Accepted), nil
	for _, u := range d.Unexplained {
		u = new(*u)
		u.Evidence, c.Unexplained = slices.Clone(u.Evidence), append(c.Unexplained, u)
	}
	return &c
}

func cloneFindings(findings []*Finding) []*Finding {
	var clones []*Finding
	for _, f := range findings {
		f = new(*f)
		f.Evidence, f.Leads, f.Effects = slices.Clone(f.Evidence), slices.Clone(f.Leads), cloneFindings(f.Effects)
		clones = append(clones, f)
	}
	return clones
}

// WorstActive returns the highest severity among an active finding and its active effects.
func (f *Finding) WorstActive() rule.Severity {
	worst := f.Severity
	for effect := range All(f.Effects) {
		if effect.State == Active {
			worst = worse(worst, effect.Severity)
		}
	}
	return worst
}

// Fails reports whether an active finding, nested ones included, is at least as severe as least.
func (d *Diagnosis) Fails(least rule.Severity) bool {
	for f := range All(d.Findings) {
		if f.State == Active && f.Severity.Rank() >= least.Rank() {
			return true
		}
	}
	return false
}
