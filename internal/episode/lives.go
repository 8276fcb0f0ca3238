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

// lives holds what was observed of subjects and hosts, apart from any one rule. The lists of ofSubject, boots, runs and runsIn are sorted.
type lives struct {
	ofSubject map[subject.Subject][]observation
	created   map[subject.Subject]history.Moment
	boots     map[subject.Host][]observation
	runs      map[subject.Host][]observation            // of playbooks
	runsIn    map[int32][]observation                   // the same runs, by source
	sweeps    map[kindInLog][]observation               // deletions of every subject of a kind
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

var happeningOf = map[rule.Meaning]happening{
	rule.Starting: starting, rule.Started: started, rule.Ready: ready, rule.Finished: finished,
	rule.Stopping: stopping, rule.Stopped: stopped, rule.Deleted: deleted,
}

// observations appends one for each end of each tick of a series.
func observations(list []observation, series *history.Series, what happening, reported bool) []observation {
	list = slices.Grow(list, len(series.Ticks))
	for i := range series.Ticks {
		t := &series.Ticks[i]
		list = append(list, observation{what: what, at: t.First, evidence: series.Nearest(t.First), reported: reported, tick: t})
		if t.Last != t.First {
			list = append(list, observation{what: what, at: t.Last, evidence: series.Nearest(t.Last), reported: reported, tick: t})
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
