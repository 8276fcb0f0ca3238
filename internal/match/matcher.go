package match

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/subject"
)

// maxValue is the length at which a capture is cut.
const maxValue = 300

// A Matcher matches one record at a time. All that it holds is scratch space.
type Matcher struct {
	// Watch, if set, is told of each record that a wording matches.
	Watch Watch
	// Writer, if set, returns the log's program and pod, as far as its path tells. Conditions see them where a record names none.
	Writer func() (program, pod string)
	// RuleErrors holds the first error of each rule whose condition has failed.
	RuleErrors map[*rule.Rule]error

	index      *Index
	audiences  map[reading]audience
	entry      *Entry
	result     Result
	found      []Observation
	contest    contest
	candidates []int32
	lowered    []byte
	groups     [32]int // of find
	ofWording  [32]int // of findWording
	values     parse.Interner
	evaluator  rule.Evaluator
}

// A Watch is told of a record that a step's wording matches. setback says why
// the step still does not get the record, and is "" if it does.
type Watch func(step *rule.Step, r *parse.Record, setback string)

// NewMatcher returns a matcher. Each goroutine needs its own.
func NewMatcher(index *Index) *Matcher {
	return &Matcher{index: index, RuleErrors: map[*rule.Rule]error{}, audiences: map[reading]audience{}}
}

// Match calls each with every entry of the batch, in order. Both last until each returns.
func (m *Matcher) Match(b *Batch, each func(*Entry, *Result)) {
	b.Seal()
	sightings, start := b.sightings, int32(0)
	var nothing Result
	for i := range b.rows {
		e := b.Entry(i)
		end, own := start+int32(len(e.Message))+1, 0
		for ; own < len(sightings) && sightings[own].At < end; own++ {
			sightings[own].At -= start // one that straddles two messages is only a candidate too many
		}
		idle := own == 0 && e.Level < parse.Warning && len(m.index.unfiltered[e.Level]) == 0
		if idle && e.Fact == nil || e.Event != 0 {
			each(e, &nothing)
		} else {
			each(e, m.match(e, sightings[:own]))
		}
		sightings, start = sightings[own:], end
	}
}

// CluesOf returns what a record says by itself of who wrote it.
func CluesOf(r *parse.Record) subject.Clues {
	if r.Fact != nil {
		return cluesOfFact(r)
	}
	return subject.Clues{
		Host: subject.Host{Name: r.Host}, Program: r.Program, Unit: r.Unit, Manager: r.Manager, Pod: r.Pod,
		Entity: r.Entity, Task: r.Name, Attempt: subject.Attempt{Number: r.Attempt}, Quoted: r.Quoted,
	}
}

func cluesOfFact(r *parse.Record) subject.Clues {
	clues := subject.Clues{Host: subject.Host{Name: r.Host}, Unit: fact.Text(r.Fact, "unit"), Program: fact.Text(r.Fact, "container")}
	if clues.Program != "" {
		clues.Pod = fact.Text(r.Fact, "pod")
	}
	return clues
}

// namedPod returns the pod that a record is about, unless it is about one of its containers.
func namedPod(r *parse.Record) string {
	if r.NamedPod != "" {
		return r.NamedPod
	}
	if r.Fact == nil {
		return parse.Pod(r.Message)
	}
	pod, _ := r.Fact.(fact.Pod)
	return pod.Pod
}

func (m *Matcher) match(e *Entry, sightings []pattern.Sighting) *Result {
	result := &m.result
	*result = Result{Clues: CluesOf(&e.Record), Observations: result.Observations[:0], Rules: result.Rules[:0], Fatal: e.Level == parse.Fatal}
	result.Error = e.Level >= parse.Warning || e.Level == parse.Unknown && hasTroubleWord(e.Message, sightings) && !isQuotation(e.Message, 0)
	m.entry, m.found, m.lowered = e, m.found[:0], m.lowered[:0]
	m.candidates = m.index.candidates(m.candidates[:0], &e.Record, sightings)
	if len(m.candidates) == 0 {
		return result
	}
	m.lowered = pattern.AppendLower(m.lowered, e.Message)
	var matched *rule.Step // one wording of a step is enough
	for _, i := range m.candidates {
		candidate := m.index.wordings[i]
		if e.Level < candidate.Level || candidate.repeated && m.Watch == nil {
			continue
		}
		switch w := candidate.ifPossible(m.lowered); {
		case w == nil || w.Step == matched:
		case !candidate.repeated:
			if m.try(w) {
				matched = w.Step
			}
		case m.findWording(w) != nil: // the earlier rule's observation stands for it
			matched = w.Step
			m.watch(w.Step, "")
		}
	}
	if len(m.found) > 0 {
		m.decide()
	}
	return result
}

// try reports whether the wording matches, and adds an observation if its step then takes the record.
func (m *Matcher) try(w *rule.Wording) bool {
	var groups []int
	if w.Pattern != nil {
		groups = m.findWording(w)
		if groups == nil {
			return false
		}
	}
	audience := m.audienceOf(w.Step.Rule)
	if setback := m.setback(w.Step, audience); setback != "" {
		m.watch(w.Step, setback)
		return true
	}
	n := len(m.found)
	m.found = slices.Grow(m.found, 1)
	o := &m.found[:n+1][n] // it counts only if the step's condition holds
	*o = Observation{Hit: Hit{Step: w.Step, OfFact: m.entry.Fact != nil}, Captures: o.Captures[:0]}
	if groups != nil {
		o.From, o.To, o.lastCapture = groups[0], groups[1], m.capture(o, w.Pattern, groups)
	}
	m.extract(o)
	if when := w.Step.When; when != nil && !m.holds(o) {
		m.watch(w.Step, "`"+when.Source+"` is false")
		return true
	}
	if w.Step.Fact != nil {
		o.captureFact(m.entry)
	} else {
		o.Aside = audience == unrelated && m.entry.Level <= parse.Info || isQuotation(m.entry.Message, o.From)
	}
	m.found = m.found[:n+1]
	if w.Step.Rule.Kind == rule.Lifecycle {
		o.correct(&m.result.Clues)
	}
	return true
}

// setback returns why a step does not get the record, whatever its wording captures, or "".
func (m *Matcher) setback(step *rule.Step, audience audience) string {
	if audience == foreign && step != step.Rule.Recovered {
		return "its program is none of the rule's `programs`"
	}
	if slices.ContainsFunc(step.Unless, func(p *rule.Pattern) bool { return m.find(p) != nil }) {
		return "an `unless` pattern matches"
	}
	return ""
}

// extract adds the captures of the step's `extract` that the observation lacks.
func (m *Matcher) extract(o *Observation) {
	for _, p := range o.Step.Extract {
		if slices.ContainsFunc(p.Names, func(name string) bool { return name != "" && o.Value(name) == "" }) {
			m.capture(o, p, m.find(p))
		}
	}
}

// isQuotation reports whether an offset lies in a comment, perhaps of a diff, or in a command that a shell's -x prints:
//
//	# fails if the disk is full
//	+ grep 'connection refused' app.log
func isQuotation(message []byte, at int) bool {
	line := message
	if bytes.IndexByte(message[:at], '\n') >= 0 { // a search from the end is many times slower
		line = message[bytes.LastIndexByte(message[:at], '\n')+1:]
	}
	command := bytes.TrimLeft(line, "+")
	isTrace := len(command) < len(line) && scan.At(command, 0) == ' ' && !scan.Is(command, 1, scan.Upper|scan.Blank)
	return isTrace || bytes.HasPrefix(bytes.TrimLeft(line, " \t+-"), []byte("# "))
}

// find returns the groups of the pattern's match in the record. They last until the next call.
func (m *Matcher) find(p *rule.Pattern) []int {
	if m.index.plain {
		return p.FindPlainly(m.lowered)
	}
	return p.Find(m.groups[:], m.lowered)
}

// findWording is find for a wording that ifPossible has returned. Its groups outlast calls of find.
func (m *Matcher) findWording(w *rule.Wording) []int {
	if m.index.plain {
		return w.Pattern.FindPlainly(m.lowered)
	}
	return w.Pattern.FindLikely(m.ofWording[:], m.lowered)
}

// capture adds the named groups of a match, and returns where the last starts. The first value of a name stays.
func (m *Matcher) capture(o *Observation, p *rule.Pattern, groups []int) (last int) {
	for i, name := range p.Names {
		if name == "" || groups == nil || groups[2*i] < 0 || o.Value(name) != "" {
			continue
		}
		last = max(last, groups[2*i])
		value := bytes.TrimSpace(m.entry.Message[groups[2*i]:groups[2*i+1]])
		if len(value) > maxValue {
			value = append(value[:maxValue:maxValue], "…"...)
		}
		if !utf8.Valid(value) {
			value = []byte(parse.Text(value))
		}
		if len(value) > 0 {
			o.Captures = append(o.Captures, Capture{name, strings.ReplaceAll(m.values.String(value), "\n", " ")})
		}
	}
	return last
}

// holds applies the step's condition.
func (m *Matcher) holds(o *Observation) bool {
	e, clues := m.entry, m.result.Clues
	clues.NamedPod = namedPod(&e.Record)
	if m.Writer != nil {
		program, pod := m.Writer()
		clues.Program, clues.Pod = cmp.Or(clues.Program, program), cmp.Or(clues.Pod, pod)
	}
	o.correct(&clues)
	var when time.Time
	if e.Time.Wall() {
		when = e.frame.AsLogged(e.Time)
	}
	holds, err := m.evaluator.Holds(o.Step.When, rule.View{
		Fact: factFor(o.Step, e), Message: e.Message, Host: e.Host, Level: e.Level, Time: when, Ansible: clues.InTask(),
		Value: func(name string) string {
			if value, isClue := clues.Value(name); isClue {
				return value
			}
			return o.Value(name)
		},
	})
	if err != nil && m.RuleErrors[o.Step.Rule] == nil {
		m.RuleErrors[o.Step.Rule] = err
	}
	return holds
}

// factFor hides a fact's fields from a step that reads only its words.
func factFor(step *rule.Step, e *Entry) fact.Fact {
	if step.Fact == nil {
		return nil
	}
	return e.Fact
}

// decide settles which rules get the record, and whom each is about.
func (m *Matcher) decide() {
	c, result := &m.contest, &m.result
	c.rivals, c.message = c.rivals[:0], m.entry.Message
	for i := range m.found {
		if o := &m.found[i]; o.Step == o.Step.Rule.Main && o.Step.Rule.Kind != rule.Lifecycle {
			c.rivals, result.Rules = append(c.rivals, o), append(result.Rules, o.Step.Rule)
			result.Noise = result.Noise || o.Step.Rule.Kind == rule.Noise
		}
	}
	c.decide(m.entry.Level)
	result.Fatal = c.fatal && (!result.Noise || c.symptom != nil)
	pod := namedPod(&m.entry.Record)
	for i := range m.found {
		o := &m.found[i]
		if o.lost {
			m.watchLoss(o)
			continue
		}
		m.watch(o.Step, "")
		o.Clues = result.Clues
		o.NamedPod = cmp.Or(o.NamedPod, pod)
		if o.Replaces != nil {
			m.identify(c.symptom, &o.Clues)
		}
		m.identify(o, &o.Clues)
		o.Fatal = c.isFatal(o)
		o.Aside = o.Aside && !o.Fatal
		result.Observations = append(result.Observations, o)
	}
}

// identify gives clues what an observation's captures say of its subject.
func (m *Matcher) identify(o *Observation, clues *subject.Clues) {
	o.correct(clues)
	r := o.Step.Rule
	if name := o.Value(r.Subject); name != "" && !slices.Contains(rule.SubjectNames, r.Subject) {
		component := m.index.graph[r.Component]
		clues.Named = subject.Subject{Kind: subject.Kind(r.Subject), Name: name}
		clues.Shared = component != nil && component.Shared || clues.Named.Kind == subject.Node
	}
}

func (m *Matcher) watch(step *rule.Step, setback string) {
	if m.Watch != nil {
		m.Watch(step, &m.entry.Record, setback)
	}
}

func (m *Matcher) watchLoss(loser *Observation) {
	if m.Watch == nil {
		return
	}
	var winners []string
	for _, o := range m.contest.rivals {
		if !o.lost {
			winners = append(winners, o.Step.Rule.ID)
		}
	}
	m.watch(loser.Step, "the record went to "+strings.Join(winners, " and "))
}
