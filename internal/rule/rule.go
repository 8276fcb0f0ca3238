// Package rule is the rule format: it loads and validates rule files and
// renders their advice. It knows nothing of how rules are matched.
package rule

import (
	"slices"
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
)

// FormatVersion is the newest version of the rule format that this build reads.
const FormatVersion = 2

// Unwritten marks the parts of a draft that its author has yet to write.
const Unwritten = "TODO"

// Kind says what a rule knows about the records that it matches.
type Kind string

// The kinds of rule.
const (
	Cause     Kind = "cause"     // says why something failed
	Symptom   Kind = "symptom"   // says that something failed, and not why
	Noise     Kind = "noise"     // a frightening line that is harmless
	Lifecycle Kind = "lifecycle" // says that something has started, is well or is gone
)

// A Meaning is what the line of a lifecycle rule says of its subject.
type Meaning string

// The meanings.
const (
	Booted     Meaning = "booted"     // the host has started afresh
	Created    Meaning = "created"    // it is new, and may take a while to run
	Starting   Meaning = "starting"   // it has been told to start, and is not up yet
	Started    Meaning = "started"    // it runs, and may die again
	Ready      Meaning = "ready"      // it works, or has done its job
	Finished   Meaning = "finished"   // it has done all that it was run for, and exits
	Stopping   Meaning = "stopping"   // it has been told to stop
	Stopped    Meaning = "stopped"    // it no longer runs, whether or not it failed
	Deleted    Meaning = "deleted"    // it is gone for good
	Named      Meaning = "named"      // the line only tells what else it is called
	Configured Meaning = "configured" // the line only tells how something on its host is set up
)

// A Scope says where a rule's words are a finding.
type Scope string

// The scopes.
const (
	Specific    Scope = "specific"    // wherever they are
	General     Scope = "general"     // any program may say them, so only where the error mattered
	Unexplained Scope = "unexplained" // it has none, and speaks of an error that no other rule accounts for
)

// A Trouble says what it takes to end a fault.
type Trouble string

// The kinds of trouble.
const (
	Failure   Trouble = "failure"   // its subject is down, until it is up and holds
	Latched   Trouble = "latched"   // it stays until its own line or a boot clears it
	Recurring Trouble = "condition" // it lasts as long as it repeats
	Event     Trouble = "event"     // it is over once its subject is up
)

// Severity says how much a finding hurts.
type Severity string

// The severities.
const (
	Warning  Severity = "warning"
	Error    Severity = "error"
	Critical Severity = "critical"
)

var severities = []Severity{Warning, Error, Critical}

// Rank grows with the severity. It is -1 for a value that is not one.
func (s Severity) Rank() int { return slices.Index(severities, s) }

// Confidence says how surely a rule's match proves its cause.
type Confidence string

// The confidences.
const (
	Low    Confidence = "low"
	Medium Confidence = "medium"
	High   Confidence = "high"
)

var confidences = []Confidence{Low, Medium, High}

// Rank grows with the confidence.
func (c Confidence) Rank() int { return slices.Index(confidences, c) }

// An Identity is how a rule can be named.
type Identity struct {
	ID      string   // the file's path in its folder, without the extension
	Aliases []string // former ids
	Kind    Kind
}

// A Rule is one loaded rule file. It does not change after loading and is safe
// for concurrent use.
type Rule struct {
	Identity
	File    string // where it was read from, for messages
	Text    string // the file as written
	BuiltIn bool

	Scope      Scope
	Means      Meaning // of a lifecycle rule
	Severity   Severity
	Confidence Confidence
	Trouble    Trouble
	Subject    string   // the capture that names its subject; empty if the record decides
	Programs   []string // the programs or components whose lines it reads; empty for any
	Component  string   // where it is seen; empty if the record's program decides
	Breaks     []string // the components that it takes down

	Steps       []*Step    // a rule with a plain match has one
	Main        *Step      // the step whose hits are counted and compete for a record
	Ordered     bool       // the steps must come in the order written
	When        *Condition // across steps; nil if there is none
	Recovered   *Step      // nil if no line shows that it ended
	Recovery    Recovery   // of Recovered
	RecoveredBy []string   // other programs than the writer of the fault whose word on that counts
	Consults    []*Consult
	Count       int // hits needed; at least 1
	Within      time.Duration
	Per         []string // the values that tell one finding from another

	QuietAfter    time.Duration // zero for the default
	Grace         time.Duration // hits this soon after a start do not count
	Excerpt       bool          // in an excerpt one hit is enough, and there is no grace
	ExcerptOnly   bool          // elsewhere, only a hit on a fatal line or a failed task counts
	EvenIfIgnored bool          // speaks of an ignored or rescued task too

	Requires, Explains, Overrides Set

	Title, Cause *Template
	Caveat       *Template // noise only: how the line limits the diagnosis
	Confirm, Fix []Action
	References   []string

	examples     []Example
	readExamples func() []Example // set in their place if they have been left for later

	lines map[string]int // of each top-level key
}

// Certain reports whether one hit of the rule is always enough for it to speak.
func (r *Rule) Certain() bool {
	return r.Scope == Specific && len(r.Steps) == 1 && r.Count == 1 && r.Grace == 0 && !r.ExcerptOnly && len(r.Requires) == 0
}

// A Pattern is a regular expression in a rule file.
type Pattern struct {
	*pattern.Pattern
	line int
}

// A Wording is one pattern of a step. A step that goes by level alone has one without a pattern.
type Wording struct {
	Step    *Step
	Pattern *Pattern
}

// Wordings returns those of each step in order, and then those of `recovered`.
func (r *Rule) Wordings() []Wording {
	if r.Scope == Unexplained {
		return nil
	}
	var all []Wording
	for _, step := range r.Steps {
		all = append(all, step.Wordings()...)
	}
	return append(all, r.Recovered.Wordings()...)
}

// Wordings returns the step's wordings. A nil step has none.
func (s *Step) Wordings() []Wording {
	if s == nil {
		return nil
	}
	all := make([]Wording, max(1, len(s.Match)))
	for i := range all {
		all[i].Step = s
		if len(s.Match) > 0 {
			all[i].Pattern = s.Match[i]
		}
	}
	return all
}

// A Step describes one record that a rule looks for.
type Step struct {
	Rule     *Rule
	Name     string
	Fact     *fact.Kind  // set in place of wordings
	Match    []*Pattern  // wordings: the first that matches is used
	Unless   []*Pattern  // any of these vetoes the record
	Extract  []*Pattern  // add their captures where they match
	Level    parse.Level // the least level; a step without wordings has one
	When     *Condition
	Absent   bool // the record must not come
	Optional bool // adds values and evidence if it comes

	line int
}

// Needed reports whether the rule cannot fire without a hit of the step.
func (s *Step) Needed() bool { return !s.Absent && !s.Optional }

// A Consult looks for a fact of the host that tells more of a fault, or that it is over.
type Consult struct {
	Fact *fact.Kind
	When *Condition // sees the fault's values, and the fact's fields behind Prefix
	Ends bool
}

// Prefix starts the names of the fact's fields, which would otherwise clash with the rule's captures.
func (c *Consult) Prefix() string { return c.Fact.Name + "_" }

// An Action is one thing to do, to confirm a cause or to fix it.
type Action struct {
	Text    *Template
	Command *Template // nil if there is none
	If      string    // a template's condition, which keeps the step to one case of the fault; "" if it is for all
	// InCase holds the text and the command as they are rendered: they come out empty unless If holds.
	InCase struct{ Text, Command *Template }
	Risk
}

// A Risk is what a step may cost, beyond the time that it takes.
type Risk struct {
	Destructive     bool // it destroys data
	WeakensSecurity bool
}

// A Set names other rules, by id or glob.
type Set []string

// Has reports whether the set names r.
func (s Set) Has(r *Rule) bool { return slices.ContainsFunc(s, r.named) }

// SubjectNames are the values that every record may supply. A capture with one
// of these names replaces the record's own.
var SubjectNames = []string{"program", "unit", "pod", "task", "entity"}
