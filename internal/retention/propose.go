package retention

import (
	"slices"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

const (
	// keptFor is how long a hit, an episode that has ended and a silent subject are kept.
	keptFor = 24 * time.Hour
	// deletedKeptFor is how long a deleted subject or log is kept, for the lines that straggle after it.
	deletedKeptFor = time.Hour

	// The latest are kept however old they are, so that a quiet host forgets nothing.
	latestEpisodes = 100
	latestSubjects = 500 // of each kind
	latestRuns     = 16  // of a container; more than a finding takes its evidence from
)

// A reach says which hits of rules a proposal may forget.
type reach int

const (
	forgetOldHits reach = iota
	keepAllHits
)

// A proposal works out what is needed. The rest can be forgotten.
type proposal struct {
	*episode.Set
	now    time.Time
	latest parse.Time // in any log

	hits     map[*history.Series]bool
	subjects map[subject.Subject]bool // a container goes by its pod
	shown    map[line]bool            // the evidence of active findings
	// firstHit is the earliest hit that is kept of the rules with each recovery, and under anyRule of all. What may end it is needed too.
	firstHit map[rule.Recovery]history.Moment
}

const anyRule rule.Recovery = 0

type line struct{ source, number int }

func propose(set *episode.Set, active []*diagnose.Finding, now time.Time, reach reach) Plan {
	p := &proposal{
		Set: set, now: now, hits: map[*history.Series]bool{}, subjects: map[subject.Subject]bool{},
		shown: map[line]bool{}, firstHit: map[rule.Recovery]history.Moment{},
	}
	for _, log := range p.Logs {
		p.latest = max(p.latest, log.Span.Last)
	}
	for _, e := range evidenceOf(active) {
		p.shown[line{e.Source, e.Line}] = true
	}
	p.keepEpisodes(active)
	p.keepHits(reach)
	p.keepSubjects()

	plan := Plan{Logs: make([]Fate, len(p.Logs))}
	for source := range p.Logs {
		plan.Logs[source] = p.fateOf(source)
	}
	p.joinRuns(plan.Logs)
	plan.LosesFindings = slices.ContainsFunc(p.Episodes, func(e *episode.Episode) bool { return !p.hits[e.Latest()] })
	return plan
}

// age returns how long ago a moment was. That is by its own log's clock, whose zone may be a guess, unless
// the log is deleted. A date in the future is a mistake, and must not make all else old.
func (p *proposal) age(m history.Moment) time.Duration {
	log := p.LogOf(m)
	end, sinceDeletion := log.Span.Last, time.Duration(0)
	if !log.Deleted.IsZero() {
		end, sinceDeletion = p.latest, p.now.Sub(log.Deleted)
	}
	end = min(end, parse.Time(p.now.UnixNano()))
	return max(history.Moment{Time: end}.Since(m), sinceDeletion)
}

// keepEpisodes keeps those that are part of an active finding, and those that have ended lately.
func (p *proposal) keepEpisodes(active []*diagnose.Finding) {
	type burst struct {
		rule *rule.Rule
		host string
		last int64
	}
	counted := map[burst]bool{} // an active finding counts ended episodes too: its effects, and those of other subjects
	for f := range diagnose.All(active) {
		for _, b := range f.Activity {
			counted[burst{f.Rule, b.Host, b.Last.Date.UnixNano()}] = true
		}
	}
	lastNews := func(e *episode.Episode) history.Moment { return history.Latest(e.Latest().Last(), e.Ended) }
	latestFirst := slices.SortedFunc(slices.Values(p.Episodes), func(a, b *episode.Episode) int { return lastNews(b).Compare(lastNews(a)) })
	for i, e := range latestFirst {
		isActive := e.State == episode.Active || counted[burst{e.Rule, e.Host.Name, p.Date(e.Last()).UnixNano()}]
		if isActive || i < latestEpisodes || p.age(lastNews(e)) < keptFor {
			for _, s := range slices.Concat(e.Series, e.Support) {
				p.keepHit(s)
			}
		}
	}
}

// keepHits keeps those that may yet count toward a threshold, and the failures of subjects that are kept.
func (p *proposal) keepHits(reach reach) {
	fired := map[*history.Series]bool{}
	for _, e := range p.Episodes {
		for _, s := range e.Series {
			fired[s] = true
		}
	}
	var failures []*history.Series
	for _, log := range p.Logs {
		for _, s := range log.Series {
			if !isHit(s) {
				continue
			}
			r := s.Rule()
			countsForEver := r.Count > 1 && r.Within == 0 && !fired[s]
			if reach == keepAllHits || s.OfFact || countsForEver || p.age(s.Last()) < max(keptFor, r.Within) {
				p.keepHit(s)
			} else if s.Fatal {
				failures = append(failures, s)
			}
		}
	}
	for _, s := range failures {
		if p.subjects[p.about(&s.Clues)] {
			p.keepHit(s)
		}
	}
}

// isHit is false of a series that only tells how a subject or a fault has fared.
func isHit(s *history.Series) bool {
	r := s.Rule()
	return r != nil && r.Kind != rule.Lifecycle && s.Step != r.Recovered
}

func (p *proposal) keepHit(s *history.Series) {
	p.hits[s] = true
	p.subjects[p.about(&s.Clues)] = true
	p.subjects[podOr(p.Directory.Writer(&s.Clues))] = true
	for _, r := range []rule.Recovery{s.Rule().Recovery, anyRule} {
		if first, known := p.firstHit[r]; !known || first.After(s.First()) {
			p.firstHit[r] = s.First()
		}
	}
}

func (p *proposal) about(c *subject.Clues) subject.Subject {
	who, _ := p.Directory.About(c)
	return podOr(who)
}

func podOr(who subject.Subject) subject.Subject {
	if pod, isContainer := who.Pod(); isContainer {
		return pod
	}
	return who
}

// A trace is the last that is known of a subject.
type trace struct {
	who     subject.Subject
	at      history.Moment
	deleted bool
}

// keepSubjects keeps those without trouble that are likely to be there still.
func (p *proposal) keepSubjects() {
	places := map[subject.Kind]int{}
	for _, t := range p.lastTraces() {
		if t.deleted {
			p.subjects[t.who] = p.subjects[t.who] || p.age(t.at) < deletedKeptFor
			continue
		}
		places[t.who.Kind]++
		p.subjects[t.who] = p.subjects[t.who] || places[t.who.Kind] <= latestSubjects || p.age(t.at) < keptFor
	}
}

// lastTraces returns the last trace of each subject, the latest first. It keeps the pods whose logs are there.
func (p *proposal) lastTraces() []trace {
	last := map[subject.Subject]trace{}
	see := func(t trace) {
		if before, known := last[t.who]; !known || t.at.After(before.at) {
			last[t.who] = t
		}
	}
	for _, log := range p.Logs {
		for _, s := range log.Series {
			if r := s.Rule(); r != nil {
				see(trace{p.about(&s.Clues), s.Last(), r.Means == rule.Deleted})
			}
		}
		for _, w := range log.Writers {
			who := p.about(&w.Clues)
			if len(w.Last) > 0 {
				see(trace{who, w.Last[len(w.Last)-1].At, log.IsRun && !log.Deleted.IsZero()})
			}
			if log.IsRun && log.Deleted.IsZero() {
				p.subjects[who] = true
			}
		}
	}
	traces := make([]trace, 0, len(last))
	for _, t := range last {
		traces = append(traces, t)
	}
	slices.SortFunc(traces, func(a, b trace) int { return b.at.Compare(a.at) })
	return traces
}
