package episode

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A Trace is told why rules with hits did not fire, and why episodes have their states.
type Trace func(r *rule.Rule, decision string)

// A Set is the episodes of a history, with what is known of their subjects.
type Set struct {
	*history.History
	Directory *subject.Directory
	Episodes  []*Episode
	// Capped holds the rules whose steps had more combinations than are tried.
	Capped map[*rule.Rule]bool

	graph      rule.Graph
	components map[string]string // of each program
	trace      Trace
	evaluator  rule.Evaluator

	hits       map[stepOnHost][]*history.Series
	rules      []stepOnHost // the main steps among them, in a fixed order
	lives      lives
	clears     clears
	facts      map[kindOnHost][]*history.Fact
	takenOn    map[subject.Host]time.Time // when the facts of the live node were read
	newestPods map[string]history.ListedPod
	rescues    map[subject.Attempt]*history.Series // the failure in which the rescue of an attempt ended
	writers    map[subject.Subject][]*history.Writer
	replayed   []observation // reused for each episode
}

type stepOnHost struct {
	step *rule.Step
	host subject.Host
}

// Find returns the episodes of a history. trace may be nil.
func Find(graph rule.Graph, h *history.History, trace Trace) *Set {
	s := &Set{
		History: h, Directory: identify(graph, h), graph: graph, components: graph.ByProgram(), trace: trace,
		newestPods: newestPods(h.Pods), facts: map[kindOnHost][]*history.Fact{}, takenOn: map[subject.Host]time.Time{}, Capped: map[*rule.Rule]bool{}, rescues: map[subject.Attempt]*history.Series{},
		hits: map[stepOnHost][]*history.Series{}, writers: map[subject.Subject][]*history.Writer{},
	}
	s.index()
	s.Episodes = s.fire()
	for _, e := range s.Episodes {
		s.consult(e)
		s.replay(e)
	}
	s.adoptKeys()
	s.endReplaced()
	s.followNamed()
	s.followRequired()
	return s
}

func (s *Set) index() {
	s.lives, s.clears = newLives(), newClears()
	for source, log := range s.Logs {
		s.addRescues(log)
		s.addFacts(log)
		for _, series := range log.Series {
			r := series.Rule()
			forgiven := s.verdict(series).Forgiven && s.rescues[series.Attempt] == nil
			switch {
			case s.isMisleading(series):
			case r == nil || r.Kind == rule.Lifecycle:
				s.addToLife(series)
			case forgiven && !r.EvenIfIgnored:
				s.note(r, series.Host, "Ansible ignored or rescued the task, and the rule does not set `even_if_ignored`.")
			case series.Step == r.Recovered:
				s.addClear(series)
			default:
				s.addHit(series)
			}
		}
		for _, w := range log.Writers {
			if !s.Directory.Reports(&w.Clues) {
				s.addWriter(w)
			}
		}
		s.addContainerRun(source)
	}
	s.lives.sort()
}

func (s *Set) addHit(series *history.Series) {
	key := stepOnHost{series.Step, series.Host}
	if series.Step == series.Rule().Main && s.hits[key] == nil {
		s.rules = append(s.rules, key)
	}
	s.hits[key] = append(s.hits[key], series)
	if series.Fatal {
		s.addToLife(series)
	}
}

func (s *Set) addWriter(w *history.Writer) {
	who, _ := s.Directory.About(&w.Clues)
	s.writers[who] = append(s.writers[who], w)
	if pod, isContainer := who.Pod(); isContainer {
		s.writers[pod] = append(s.writers[pod], w)
	}
}

// Writers returns those whose lines are a subject's own. A pod's are its containers.
func (s *Set) Writers(who subject.Subject) []*history.Writer { return s.writers[who] }

// verdict returns what became of the task that a series belongs to.
func (s *Set) verdict(series *history.Series) history.Verdict {
	if v := s.Logs[series.Attempt.Source].Verdicts[series.Attempt.Number]; v != nil && series.InTask() {
		return *v
	}
	return history.Verdict{}
}

func (s *Set) addRescues(log *history.Log) {
	for _, series := range log.Series {
		if series.Rescues != 0 && !s.verdict(series).Forgiven {
			s.rescues[subject.Attempt{Source: series.Attempt.Source, Number: series.Rescues}] = series
		}
	}
}

// Hits returns, for each wanted rule, the series of its main step on every host, whether or not it fired.
func (s *Set) Hits(wanted func(*rule.Rule) bool) map[*rule.Rule][]*history.Series {
	hits := map[*rule.Rule][]*history.Series{}
	for _, key := range s.rules {
		if r := key.step.Rule; wanted(r) {
			hits[r] = append(hits[r], s.hits[key]...)
		}
	}
	return hits
}

// note tells the trace of a decision about a rule on a host.
func (s *Set) note(r *rule.Rule, host subject.Host, format string, args ...any) {
	if s.trace == nil {
		return
	}
	decision := fmt.Sprintf(format, args...)
	if host.Name != "" {
		decision = "On " + host.Name + ": " + decision
	}
	s.trace(r, decision)
}

// Value returns a capture or a clue of a series, with units and pods by their full names.
func (s *Set) Value(series *history.Series, name string) string {
	value := series.Value(name)
	switch {
	case name == "unit" && value == "":
		return s.Directory.UnitOf(series.Host, series.Program)
	case name == "unit":
		return s.Directory.Unit(series.Host, value)
	case name == "pod":
		return s.Directory.Pod(value)
	}
	return value
}

// ComponentOf returns the component that wrote a record, or that it is about, or "".
func (s *Set) ComponentOf(c *subject.Clues) string {
	unit := strings.TrimSuffix(s.Directory.Unit(c.Host, c.Unit), ".service")
	if s.Directory.IsReporter(c.Program) {
		return s.components[unit]
	}
	return cmp.Or(s.components[unit], s.components[c.Program])
}

// SeenIn returns the component in which a rule's hit is seen, or "".
func (s *Set) SeenIn(series *history.Series) string {
	r, own := series.Rule(), s.ComponentOf(&series.Clues)
	if r.Component == "" || slices.Contains(r.Per, "unit") && own != "" {
		return own
	}
	return r.Component
}

// keep returns the items that are wanted, in a new list.
func keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// keepTicks is keep, but spares the copy if all are wanted, as most often they are. Lists of ticks are never changed.
func keepTicks(ticks []history.Tick, wanted func(history.Tick) bool) []history.Tick {
	if slices.ContainsFunc(ticks, func(t history.Tick) bool { return !wanted(t) }) {
		return keep(ticks, wanted)
	}
	return slices.Clip(ticks)
}
