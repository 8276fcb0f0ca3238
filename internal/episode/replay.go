package episode

import (
	"slices"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// replay gives an episode its state, by running all that was observed of it through its machine.
func (s *Set) replay(e *Episode) {
	all := s.ownObservations(s.replayed[:0], e)
	all = s.subjectObservations(all, e)
	all = append(all, s.factObservations(e)...)
	s.replayed = all
	slices.SortStableFunc(all, compareObservations)
	log := s.LogOf(e.Last())
	e.machine = machine{episode: e, tooCutToJudge: log.Excerpt}
	for _, o := range all {
		e.machine.apply(o)
	}
	// In an excerpt, a line without a time of its own may be from long after the line before it.
	if !log.Excerpt || e.Latest().Nearest(e.Last()).Dated {
		e.machine.advance(s.clockOf(e))
	}
	if began, isDown := s.lastShutdown(e.Host); isDown && e.Subject.Kind == subject.Unit && e.Start.After(began) {
		e.machine.end(ending{Quiet, failedStopping, e.Last(), nil})
	}
	if e.State != Active && s.trace != nil {
		s.note(e.Rule, e.Host, "It is %s: %s.", e.State, s.Reason(e))
	}
}

// clockOf returns the time up to which the logs would show the episode, if it went on.
func (s *Set) clockOf(e *Episode) history.Moment {
	end := s.End(e.Host, e.Last())
	if collected := s.LogOf(end).NotBefore; e.Subject.Kind == subject.Container && end.Time.Wall() && !collected.IsZero() {
		end.Time = max(end.Time, parse.Time(collected.UnixNano()))
	}
	// The live journal is whole up to now, so its silence counts: a quiet node logs nothing after a repair.
	if taken, isLive := s.takenOn[e.Host]; isLive && end.Time.Wall() {
		end.Time = max(end.Time, parse.Time(taken.UnixNano()))
	}
	return end
}

// ownObservations appends the hits of the episode's rule, and the lines that clear it.
func (s *Set) ownObservations(list []observation, e *Episode) []observation {
	for i := range e.Ticks {
		list = append(list, observation{what: hit, at: e.Ticks[i].First, tick: &e.Ticks[i]})
	}
	for _, series := range e.Series {
		if e.Rule.Grace > 0 {
			list = observations(list, series, echo, false)
		}
	}
	for _, series := range s.clearsOf(e.Latest()) {
		list = observations(list, series, cleared, false)
	}
	return list
}

// subjectObservations appends what was seen of the episode's subject and its host.
func (s *Set) subjectObservations(list []observation, e *Episode) []observation {
	if e.Subject.Kind == subject.Task {
		return append(list, s.taskObservations(e)...)
	}
	list = append(list, s.lives.ofSubject[e.Subject]...)
	list = append(list, from(s.lives.boots[e.Host], shortlyBefore(e.First))...)
	list = append(list, s.lives.sweeps[s.kindInLog(e.Subject.Kind, e.Last())]...)
	list = append(list, s.runObservations(e)...)
	if pod, isContainer := e.Subject.Pod(); isContainer {
		list = append(list, keep(s.lives.ofSubject[pod], func(o observation) bool { return o.what == deleted || o.what == ready && (o.standing || o.turning) })...)
	}
	if end, wentOn := s.logAfter(e); wentOn && e.Subject.Nameless() {
		list = append(list, observation{what: leftBehind, at: end})
	}
	// Nameless lines may be of many programs. That they go on shows something only after one has exited.
	if !e.Subject.Writes() || e.Subject.Nameless() && !e.Exited() {
		return list
	}
	for _, w := range s.writers[e.Subject] {
		if len(w.Last) > 0 {
			list = append(list, observation{what: alive, at: w.Last[len(w.Last)-1].At})
		}
	}
	return list
}

// shortlyBefore goes back to where a boot can still have cancelled an order to stop.
func shortlyBefore(m history.Moment) history.Moment {
	if m.Time.Wall() {
		m.Time -= parse.Time(longestStop)
	}
	return m
}

// logAfter returns a later moment of an episode's log, if that has left it behind: it has been rotated since, or has
// gone on for a while after a failure. One of a bundle's files, which nobody has picked out, need not go on for as long.
func (s *Set) logAfter(e *Episode) (later history.Moment, found bool) {
	last, log := e.Last(), s.LogOf(e.Last())
	for next := int(last.Source) + 1; next < len(s.Logs) && s.Logs[next].Continues; next++ {
		if s.Logs[next].Records > 0 {
			return history.Moment{Time: max(last.Time, s.Logs[next].Span.Last), Source: int32(next)}, true
		}
	}
	end := history.Moment{Time: log.Span.Last, Source: last.Source, Line: log.Stats.Lines}
	records := recordsToOutlast
	if log.Bundle != "" && log.Section == "" {
		records = recordsToSurvive
	}
	return end, e.Trouble == rule.Failure && !log.Excerpt && log.Records-int(last.Seq) > records && end.Since(last) >= apart
}

// lastShutdown returns when a host began to shut down, if that is how its log ends.
func (s *Set) lastShutdown(host subject.Host) (began history.Moment, found bool) {
	life := s.lives.ofSubject[subject.Subject{Kind: subject.Machine, Name: host.Name, Host: host}]
	for _, o := range slices.Backward(life) {
		if o.what == stopping {
			reachedItsEnd := slices.ContainsFunc(from(life, o.at), func(end observation) bool { return end.what == stopped })
			return o.at, reachedItsEnd && s.End(host, o.at).Since(o.at) <= longestStop && len(from(s.lives.boots[host], o.at)) == 0
		}
	}
	return began, false
}
