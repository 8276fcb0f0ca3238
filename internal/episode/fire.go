package episode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A candidate is the hits of a rule on one host that count toward one threshold.
type candidate struct {
	rule    *rule.Rule
	host    subject.Host
	key     string
	series  []*history.Series
	support []*history.Series
	ticks   []history.Tick
}

// fire returns the episodes of the rules that fire. It takes two rounds, since
// a record that yields to a rule with a threshold stays where it is if that one does not fire.
func (s *Set) fire() []*Episode {
	settled, trace := s.settled(), s.trace
	s.trace = nil // only the second round decides
	first := s.round(always, nil, settled)
	s.trace = trace
	fired := map[stepOnHost]history.Tick{} // from the first hit that counted to the last
	for _, e := range first {
		span, known := fired[stepOnHost{e.Rule.Main, e.Host}]
		if !known {
			span = e.Ticks[0]
		}
		span.First, span.Last = history.Earliest(span.First, e.Ticks[0].First), history.Latest(span.Last, e.Last())
		fired[stepOnHost{e.Rule.Main, e.Host}] = span
	}
	return s.round(func(series *history.Series) bool {
		if series.YieldsTo == nil {
			return true
		}
		span, known := fired[stepOnHost{series.YieldsTo.Main, series.Host}]
		yields := known && !span.First.SurelyAfter(series.Last()) && !series.First().SurelyAfter(span.Last)
		if yields {
			s.note(series.Rule(), series.Host, "Records went to %s, which fired.", series.YieldsTo.ID)
		}
		return !yields
	}, first, settled)
}

// round returns the episodes that the standing series give. earlier holds those of the round before.
func (s *Set) round(stands func(*history.Series) bool, earlier []*Episode, settled map[stepOnHost][]*Episode) []*Episode {
	var episodes, general []*Episode
	for _, key := range s.rules {
		switch own, isSettled := settled[key]; {
		case isSettled:
			episodes = append(episodes, own...)
		case key.step.Rule.Scope == rule.General:
			general = append(general, s.episodesOn(key, stands)...)
		default:
			episodes = append(episodes, s.episodesOn(key, stands)...)
		}
	}
	episodes = s.withRequired(episodes)
	return s.withRequired(append(episodes, s.thatMatter(general, slices.Concat(episodes, earlier))...))
}

// settled returns the episodes that no round can change: those of specific rules whose records yield to no other.
func (s *Set) settled() map[stepOnHost][]*Episode {
	settled := make(map[stepOnHost][]*Episode, len(s.rules))
	mayYield := func(series *history.Series) bool { return series.YieldsTo != nil }
	for _, key := range s.rules {
		if key.step.Rule.Scope != rule.General && !slices.ContainsFunc(s.hits[key], mayYield) {
			settled[key] = s.episodesOn(key, always)
		}
	}
	return settled
}

func always(*history.Series) bool { return true }

// episodesOn returns the episodes that the standing series give of one rule on one host.
func (s *Set) episodesOn(key stepOnHost, stands func(*history.Series) bool) (episodes []*Episode) {
	if key.step.Rule.Kind == rule.Noise {
		return nil
	}
	counts := func(series *history.Series) bool { return stands(series) && s.reports(series) && s.hasHadTime(series) }
	for _, c := range s.candidates(key.step.Rule, key.host, keep(s.hits[key], counts)) {
		episodes = append(episodes, s.thatReach(c)...)
	}
	return episodes
}

// reports is false for a comment, or another program's INFO line, unless it was picked out or its writer then died.
func (s *Set) reports(series *history.Series) bool {
	if !series.Aside || s.LogOf(series.Last()).Excerpt || len(s.beforeFailure(series)) > 0 {
		return true
	}
	s.note(series.Rule(), series.Host, "The line is a comment, or an INFO line of a program that the rule is not for.")
	return false
}

func (s *Set) hasHadTime(series *history.Series) bool {
	if s.isSettling(series) {
		s.note(series.Rule(), series.Host, "When the input ended, its subject had had too little time to become well.")
		return false
	}
	return true
}

func (s *Set) candidates(r *rule.Rule, host subject.Host, all []*history.Series) []*candidate {
	if len(r.Steps) > 1 {
		return s.join(r, host, all)
	}
	type identity struct {
		key string
		who subject.Subject
	}
	var candidates []*candidate
	known := map[identity]*candidate{}
	for _, series := range all {
		id := identity{key: faultKey(r, host, func(name string) string { return s.Value(series, name) })}
		if r.Scope == rule.General { // the same errno in two programs is two faults, unless it is the host's
			id.who, _ = s.Directory.About(&series.Clues)
			if !slices.Contains(r.Per, "host") {
				id.key += strings.TrimSuffix(id.who.String(), ".service")
			}
		}
		if known[id] == nil {
			known[id] = &candidate{rule: r, host: host, key: id.key}
			candidates = append(candidates, known[id])
		}
		known[id].series = append(known[id].series, series)
	}
	for _, c := range candidates {
		c.ticks = history.TicksOf(c.series)
	}
	return candidates
}

// faultKey joins the values of a rule's `per`. A host's own name tells no fault from another.
func faultKey(r *rule.Rule, host subject.Host, value func(name string) string) string {
	var key strings.Builder
	for _, name := range r.Per {
		v := value(name)
		if name == "replicas" {
			v = cmp.Or(v, subject.ReplicasOf(value("pod")))
		}
		if v != host.Name && v != subject.ShortName(host.Name) && subject.ShortName(v) != host.Name {
			key.WriteString(v)
		}
		key.WriteByte(0)
	}
	return key.String()
}

// episodesOf splits a candidate that has fired into an episode for each subject.
func (s *Set) episodesOf(c *candidate) []*Episode {
	var episodes []*Episode
	bySubject := map[subject.Subject]*Episode{}
	for _, series := range c.series {
		who, named := s.Directory.About(&series.Clues)
		e := bySubject[who]
		if e == nil {
			e = &Episode{Rule: c.rule, Subject: who, Host: c.host, Key: c.key, Support: c.support, Trouble: c.rule.Trouble, Severity: c.rule.Severity}
			bySubject[who], episodes = e, append(episodes, e)
		}
		e.Series, e.Named = append(e.Series, series), e.Named || named
	}
	counted := func(t history.Tick) bool {
		_, found := slices.BinarySearchFunc(c.ticks, t.First, func(own history.Tick, at history.Moment) int { return own.First.Compare(at) })
		return found
	}
	return keep(episodes, func(e *Episode) bool {
		if hasAll := len(episodes) == 1 && len(c.rule.Steps) == 1; hasAll {
			e.setTicks(c.ticks)
		} else {
			e.setTicks(keepTicks(history.TicksOf(e.Series), counted))
		}
		e.weighFailure()
		return len(e.Ticks) > 0
	})
}

func (e *Episode) setTicks(ticks []history.Tick) {
	slices.SortStableFunc(e.Series, func(a, b *history.Series) int { return a.Last().Compare(b.Last()) })
	e.Ticks = ticks
	if len(ticks) == 0 {
		return
	}
	e.First = ticks[0].First
	for _, series := range e.Support {
		e.First = history.Earliest(e.First, series.First())
	}
}

// weighFailure makes a hit on a failure a failure, and as serious as the symptom whose place it has taken.
func (e *Episode) weighFailure() {
	if (e.Exited() || e.Subject.Kind == subject.Task) && e.Trouble != rule.Latched {
		e.Trouble = rule.Failure
	}
	for _, series := range e.Series {
		if series.Fatal && series.Replaces != nil && series.Replaces.Severity.Rank() > e.Severity.Rank() {
			e.Severity = series.Replaces.Severity
		}
	}
}
