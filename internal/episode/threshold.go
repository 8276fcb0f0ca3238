package episode

import (
	"slices"
	"time"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/subject"
)

// thatReach returns a candidate's episodes, if it reaches its rule's threshold. All
// subjects count together, but one's recovery must not keep another from getting there alone.
func (s *Set) thatReach(c *candidate) []*Episode {
	if s.reaches(c) {
		return s.episodesOf(c)
	}
	if c.rule.Recovered == nil || len(c.rule.Steps) > 1 || len(c.series) == 1 {
		return nil
	}
	var order []subject.Subject
	bySubject := map[subject.Subject][]*history.Series{}
	for _, series := range c.series {
		who, _ := s.Directory.About(&series.Clues)
		if bySubject[who] == nil {
			order = append(order, who)
		}
		bySubject[who] = append(bySubject[who], series)
	}
	var episodes []*Episode
	for _, who := range order {
		own := &candidate{rule: c.rule, host: c.host, key: c.key, series: bySubject[who], ticks: history.TicksOf(bySubject[who])}
		if len(order) > 1 && s.reaches(own) {
			episodes = append(episodes, s.episodesOf(own)...)
		}
	}
	return episodes
}

// reaches reports whether a candidate's hits reach its rule's threshold, and
// leaves it with those that count. A recovery starts the count again.
func (s *Set) reaches(c *candidate) bool {
	r, ticks := c.rule, s.outsideGrace(c)
	if r.ExcerptOnly {
		c.ticks = keep(ticks, func(t history.Tick) bool { return s.isEnough(c, t) })
		if len(c.ticks) < len(ticks) {
			s.note(r, c.host, "Hits count only in an excerpt or on a fatal line (`excerpt: only`).")
		}
		return len(c.ticks) > 0
	}
	if r.Count == 1 {
		c.ticks = ticks
		return len(ticks) > 0
	}
	recoveries := s.recoveriesOf(c.series)
	c.ticks = nil
	first, taken, reached := 0, 0, false // the count starts at first; ticks before taken are counted or past
	for i, t := range ticks {
		if i > 0 && anyBetween(recoveries, ticks[i-1].Last, t.First) {
			first, reached = i, false
		}
		if i > 0 && t.First.Since(ticks[i-1].Last) > max(usualSilence, r.Within) {
			reached = false
		}
		if !reached && (s.isEnough(c, t) || max(t.Peak, history.InWindow(ticks[first:i+1], r.Within)) >= r.Count) {
			reached, taken = true, max(taken, first)
			for r.Within > 0 && t.Last.Since(ticks[taken].Last) > r.Within {
				taken++
			}
		}
		if reached {
			c.ticks, taken = append(c.ticks, ticks[taken:i+1]...), i+1
		}
	}
	if len(c.ticks) == 0 {
		s.noteShortfall(c, ticks)
	}
	return len(c.ticks) > 0
}

// isEnough reports whether one hit needs neither others nor to be outside a grace.
func (s *Set) isEnough(c *candidate, t history.Tick) bool {
	return t.Fatal || c.rule.Main.Fact != nil && c.rule.Count == 1 || c.rule.Excerpt && s.LogOf(t.First).Excerpt
}

func (s *Set) recoveriesOf(hits []*history.Series) []observation {
	var lines []observation
	seen := map[*history.Series]bool{}
	for _, hit := range hits {
		for _, series := range s.clearsOf(hit) {
			if !seen[series] {
				seen[series], lines = true, observations(lines, series, cleared, false)
			}
		}
	}
	slices.SortFunc(lines, compareObservations)
	return lines
}

func anyBetween(sorted []observation, after, before history.Moment) bool {
	later := from(sorted, after)
	return len(later) > 0 && before.After(later[0].at)
}

func (s *Set) outsideGrace(c *candidate) []history.Tick {
	if c.rule.Grace == 0 {
		return c.ticks
	}
	starts := s.startsOf(c)
	ticks := keepTicks(c.ticks, func(t history.Tick) bool { return s.isEnough(c, t) || !inGrace(t.Last, starts, c.rule.Grace) })
	if len(ticks) < len(c.ticks) {
		s.note(c.rule, c.host, "Hits within %s of a start do not count (`grace`).", c.rule.Grace)
	}
	return ticks
}

// startsOf returns when the host booted, or the candidate's writers started, or a component that it needs.
func (s *Set) startsOf(c *candidate) []observation {
	starts := slices.Clone(s.lives.boots[c.host])
	if seenIn := s.SeenIn(c.series[0]); seenIn != "" {
		for component, list := range s.lives.starts[c.host] {
			if s.graph.DependsOn(seenIn, component) {
				starts = append(starts, list...)
			}
		}
	}
	writers := map[subject.Subject]bool{}
	for _, series := range c.series {
		if who := s.Directory.Writer(&series.Clues); !writers[who] {
			writers[who] = true
			starts = append(starts, keep(s.lives.ofSubject[who], func(o observation) bool { return o.what == started })...)
		}
	}
	slices.SortFunc(starts, compareObservations)
	return starts
}

func inGrace(m history.Moment, starts []observation, grace time.Duration) bool {
	before := len(starts) - len(from(starts, m))
	return before > 0 && m.Since(starts[before-1].at) < grace
}

func (s *Set) noteShortfall(c *candidate, ticks []history.Tick) {
	if s.trace == nil || len(ticks) == 0 {
		return
	}
	r, most, window := c.rule, 0, ""
	for i, t := range ticks {
		most = max(most, t.Peak, history.InWindow(ticks[:i+1], r.Within))
	}
	if r.Within > 0 {
		window = " within " + r.Within.String()
	}
	if most < r.Count {
		s.note(r, c.host, "It needs %d hits%s (`count`), and there were at most %d.", r.Count, window, most)
	} else {
		s.note(r, c.host, "It needs %d hits%s, and a `recovered` line started the count again.", r.Count, window)
	}
}
