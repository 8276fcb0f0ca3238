package episode

import (
	"cmp"
	"slices"
	"sort"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// lives holds what was observed of subjects and hosts, apart from any one rule. Each list is sorted.
type lives struct {
	ofSubject map[subject.Subject][]observation
	created   map[subject.Subject]history.Moment
	boots     map[subject.Host][]observation
	runs      map[subject.Host][]observation            // of playbooks
	sweeps    map[kindInLog][]observation               // deletions of every subject of a kind
	runsIn    map[int32][]observation                   // the same runs, by source
	starts    map[subject.Host]map[string][]observation // by component
	names     map[subject.Subject][]*history.Series     // the lines that tell what else a subject is called
	settings  map[subject.Host][]*history.Series        // the lines that tell how something is set up
}

// A kindInLog is the subjects of one kind in a log, with the parts rotated out of it.
type kindInLog struct {
	kind   subject.Kind
	family string
}

func (s *Set) kindInLog(kind subject.Kind, m history.Moment) kindInLog {
	return kindInLog{kind, cmp.Or(s.LogOf(m).Family, s.LogOf(m).Name)}
}

func newLives() lives {
	return lives{
		created: map[subject.Subject]history.Moment{}, sweeps: map[kindInLog][]observation{}, runsIn: map[int32][]observation{},
		ofSubject: map[subject.Subject][]observation{}, boots: map[subject.Host][]observation{}, runs: map[subject.Host][]observation{},
		starts: map[subject.Host]map[string][]observation{}, names: map[subject.Subject][]*history.Series{},
		settings: map[subject.Host][]*history.Series{},
	}
}

var happeningOf = map[rule.Meaning]happening{rule.Started: started, rule.Ready: ready, rule.Finished: finished, rule.Stopping: stopping, rule.Stopped: stopped, rule.Deleted: deleted}

// observations appends one for each end of each tick of a series.
func observations(list []observation, series *history.Series, what happening, reported bool) []observation {
	list = slices.Grow(list, len(series.Ticks))
	for i := range series.Ticks {
		t := &series.Ticks[i]
		list = append(list, observation{what: what, at: t.First, evidence: series.Nearest(t.First), reported: reported, nth: t.Nth})
		if t.Last != t.First {
			list = append(list, observation{what: what, at: t.Last, evidence: series.Nearest(t.Last), reported: reported, nth: t.Nth})
		}
	}
	return list
}

func (s *Set) addToLife(series *history.Series) {
	l, host := &s.lives, series.Host
	switch {
	case series.IsBoot():
		l.boots[host] = observations(l.boots[host], series, booted, false)
		return
	case series.Event == parse.RunEnded:
		l.runs[host] = observations(l.runs[host], series, laterRun, false)
		l.runsIn[series.Last().Source] = observations(l.runsIn[series.Last().Source], series, laterRun, false)
		return
	case series.Rule().Means == rule.Configured:
		l.settings[host] = append(l.settings[host], series)
		return
	case deletesAll(series):
		key := s.kindInLog(subject.Kind(series.Rule().Subject), series.Last())
		l.sweeps[key] = observations(l.sweeps[key], series, deleted, false)
		return
	}
	who, _ := s.Directory.About(&series.Clues)
	if series.Rule().Kind == rule.Lifecycle && series.Rule().Subject != "" {
		l.names[who] = append(l.names[who], series)
	}
	if series.Rule().Means == rule.Created {
		l.created[who] = history.Latest(l.created[who], series.Last())
	}
	what, tells := happeningOf[series.Rule().Means]
	if series.Fatal {
		what = failed
	} else if !tells {
		return
	}
	if series.OfFact {
		l.ofSubject[who] = standingObservations(l.ofSubject[who], series, what)
		return
	}
	l.ofSubject[who] = observations(l.ofSubject[who], series, what, s.Directory.Reports(&series.Clues))
	if component := s.SeenIn(series); what == started && component != "" && who.Writes() {
		if l.starts[host] == nil {
			l.starts[host] = map[string][]observation{}
		}
		l.starts[host][component] = observations(l.starts[host][component], series, started, false)
	}
}

// deletesAll is true of a deletion whose rule has a kind of subject, and whose line names none.
func deletesAll(series *history.Series) bool {
	r := series.Rule()
	return r.Means == rule.Deleted && r.Subject != "" && series.Value(r.Subject) == ""
}

// addContainerRun notes that a container's log begins with its start and, if another run follows, ends with its stop.
func (s *Set) addContainerRun(source int) {
	log := s.Logs[source]
	if !log.IsRun || len(log.Writers) == 0 || len(log.Writers[0].Last) == 0 {
		return
	}
	who, life := s.Directory.Writer(&log.Writers[0].Clues), s.lives.ofSubject
	if !log.Continues {
		start := history.Moment{Time: log.Span.First, Source: int32(source)}
		life[who] = append(life[who], observation{what: started, at: start, evidence: &log.Writers[0].Last[0]})
	}
	if next := source + 1; next < len(s.Logs) && s.Logs[next].Family == log.Family && !s.Logs[next].Continues {
		end := history.Moment{Time: log.Span.Last, Source: int32(source), Line: log.Stats.Lines + 1}
		life[who] = append(life[who], observation{what: stopped, at: end})
	}
}

func compareObservations(a, b observation) int {
	if order := a.at.Compare(b.at); order != 0 {
		return order
	}
	return cmp.Compare(a.what, b.what)
}

func (l *lives) sort() {
	for _, list := range l.ofSubject {
		slices.SortStableFunc(list, compareObservations)
	}
	for _, list := range l.runsIn {
		slices.SortStableFunc(list, compareObservations)
	}
	for _, byHost := range []map[subject.Host][]observation{l.boots, l.runs} {
		for _, list := range byHost {
			slices.SortStableFunc(list, compareObservations)
		}
	}
}

// Names returns the lifecycle lines whose captures tell what else a subject is called.
func (s *Set) Names(who subject.Subject) []*history.Series { return s.lives.names[who] }

// Settings returns the lifecycle lines whose captures tell how a host is set up.
func (s *Set) Settings(host subject.Host) []*history.Series { return s.lives.settings[host] }

// from returns the sorted observations that are not before a moment.
func from(list []observation, m history.Moment) []observation {
	return list[sort.Search(len(list), func(i int) bool { return !m.After(list[i].at) }):]
}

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
	list = append(list, from(s.lives.boots[e.Host], e.First)...)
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
