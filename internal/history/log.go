package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A Log is what is remembered of one source.
type Log struct {
	Origin
	state
	Stats      parse.Stats
	Records    int
	Outside    int  // records left out by --since and --until
	Span       Span // of its dates
	Series     []*Series
	Writers    []*Writer
	Patterns   []*Pattern
	Verdicts   map[int]*Verdict // by attempt
	RuleErrors map[*rule.Rule]error
	// Dropped counts the series and writers that made room at a cap, and DroppedPatterns the patterns.
	Dropped, DroppedPatterns int

	hosts       map[subject.Host]*Coverage
	newestFirst bool
}

// Origin is what is known of a source from outside it. Any part may be unknown.
type Origin struct {
	Name    string
	Section string // its title, if it is one of many logs in its file
	// OnlyErrors says that its lines are picked by their level, so that it shows no recovery.
	OnlyErrors bool
	Journal    bool // it is the journal itself, whose entries have cursors and no lines
	// Chosen says that someone picked this text and gave all of it: it is a file or a pipe that has ended.
	Chosen bool
	// Excerpt says that they cut it out of a log because it shows the trouble.
	Excerpt bool
	// Family is shared by the parts of one log: a file and those rotated out of it. Their nameless hosts are one.
	Family string
	// Continues says that it goes on where the log before it was rotated. Any other log of a container is a new run.
	Continues bool
	// Saved is when a file was last written, or a pipe read.
	Saved time.Time
	// Taken is when its facts were read, if diag read them from this machine.
	Taken time.Time
	// Deleted is when its file was found to be gone from a followed folder.
	Deleted time.Time

	// The rest is what its bundle says.
	Host, Pod, Program string
	Bundle             string // is the same for all that was collected together
	OfNode             bool   // it is a file that a program of the live node logs to
	Machine            string // is the same for the logs of one machine
	IsRun              bool   // it is the log of one run of its program, as a container's is
	Collected          time.Time
	Zoned              bool      // the zone of Collected is the log's
	NotBefore          time.Time // the earliest that Collected may truly be
}

// Snapshot returns a copy of what has been recorded so far. Its times are the source's own until Combine has run.
func (c *Recorder) Snapshot(stats parse.Stats) *Log {
	series := make([]*Series, 0, len(c.series))
	for _, s := range c.series {
		series = append(series, s.clone())
	}
	l := c.log(stats, series)
	for _, w := range l.Writers {
		w.Last, w.Errors = cloneAll(w.Last), cloneAll(w.Errors)
	}
	return l
}

// Finish is Snapshot without the copy. The recorder must not be used again.
func (c *Recorder) Finish(stats parse.Stats) *Log {
	return c.log(stats, slices.Collect(maps.Values(c.series)))
}

func (c *Recorder) log(stats parse.Stats, series []*Series) *Log {
	l := &Log{
		Stats: stats, Series: series, Records: c.Records(), Verdicts: map[int]*Verdict{}, hosts: map[subject.Host]*Coverage{},
		Dropped: c.dropped, DroppedPatterns: c.patterns.dropped, newestFirst: c.runsNewestFirst(),
	}
	l.state, l.Pods, l.Facts = c.state, maps.Clone(c.state.Pods), nil
	for _, f := range c.state.Facts {
		l.Facts = append(l.Facts, new(*f))
	}
	sortSeries(l.Series)
	for k, w := range c.writers {
		clues := subject.Clues{Host: subject.Host{Name: k.Host}, Program: k.Program, Unit: k.Unit, Manager: k.Manager, Pod: k.Pod, Entity: k.entity}
		l.Writers = append(l.Writers, &Writer{clues, w.last.records(), w.errors.records(), slices.Clone(w.processes), w.version, w.opened})
	}
	slices.SortFunc(l.Writers, func(a, b *Writer) int { return cmp.Compare(a.opened, b.opened) })
	for _, k := range slices.Sorted(maps.Keys(c.patterns.byKey)) {
		l.Patterns = append(l.Patterns, c.patterns.byKey[k].clone())
	}
	for attempt, v := range c.verdicts {
		l.Verdicts[attempt] = &Verdict{v.Forgiven, v.Event, v.Evidence.clone()}
	}
	for name, host := range c.hosts {
		l.hosts[subject.Host{Name: name}] = new(host.Coverage)
		l.Span.join(host.Wall)
	}
	if nameless := l.hosts[subject.Host{}]; nameless != nil {
		nameless.Wall = l.Span // it has no clock of its own
	}
	l.rename(c.aliases())
	return l
}

// Clone returns a copy that Combine may take over. It shares the text of records, which only a recorder changes.
func (l *Log) Clone() *Log {
	c := *l
	c.Series, c.Writers, c.Patterns, c.Facts = nil, nil, nil, nil
	c.Verdicts, c.hosts = map[int]*Verdict{}, map[subject.Host]*Coverage{}
	for _, s := range l.Series {
		s = new(*s)
		s.Ticks, s.Values, s.Evidence = slices.Clone(s.Ticks), slices.Clone(s.Values), slices.Clone(s.Evidence)
		c.Series = append(c.Series, s)
	}
	for _, w := range l.Writers {
		c.Writers = append(c.Writers, &Writer{w.Clues, slices.Clone(w.Last), slices.Clone(w.Errors), slices.Clone(w.Processes), w.Version, w.opened})
	}
	for _, p := range l.Patterns {
		c.Patterns = append(c.Patterns, new(*p))
	}
	for _, f := range l.Facts {
		c.Facts = append(c.Facts, new(*f))
	}
	for attempt, v := range l.Verdicts {
		c.Verdicts[attempt] = new(*v)
	}
	for host, coverage := range l.hosts {
		c.hosts[host] = new(*coverage)
	}
	return &c
}

// sortSeries sorts by compareSeries. It reads each one's last tick once, since that is seldom in the cache.
func sortSeries(all []*Series) {
	type placed struct {
		seq    int32
		series *Series
	}
	places := make([]placed, len(all))
	for i, s := range all {
		places[i] = placed{s.Last().Seq, s}
	}
	slices.SortFunc(places, func(a, b placed) int {
		if a.seq != b.seq {
			return cmp.Compare(a.seq, b.seq)
		}
		return compareSeries(a.series, b.series)
	})
	for i, p := range places {
		all[i] = p.series
	}
}

// compareSeries gives an order that is the same in every run: one record hits a step only once.
func compareSeries(a, b *Series) int {
	order := cmp.Or(cmp.Compare(a.Last().Seq, b.Last().Seq), cmp.Compare(a.Last().Line, b.Last().Line), cmp.Compare(a.Event, b.Event))
	if order != 0 || a.Step == nil {
		return cmp.Or(order, cmp.Compare(a.Host.Name, b.Host.Name))
	}
	return cmp.Or(cmp.Compare(a.Rule().ID, b.Rule().ID), cmp.Compare(a.Step.Name, b.Step.Name), cmp.Compare(a.values, b.values))
}

// Append adds the series of the records that come next in the source, and are still open.
func (l *Log) Append(open *Log) {
	open.eachMoment(func(m *Moment) { m.Seq += int32(l.Records) })
	for _, s := range open.Series {
		s.Version = 0 // it is another recorder's
	}
	l.Series, l.Records = append(l.Series, open.Series...), l.Records+open.Records
}

// HasFacts reports whether any record was a fact.
func (c *Recorder) HasFacts() bool { return c.state.count > 0 }

// KeepOnlyFacts forgets the messages of a source that has turned out to be no log.
func (l *Log) KeepOnlyFacts() {
	l.Series = slices.DeleteFunc(l.Series, func(s *Series) bool { return !s.OfFact })
	l.Records, l.Span, l.Writers, l.Patterns, l.Verdicts = l.count, Span{}, nil, nil, nil
	for _, coverage := range l.hosts {
		*coverage = Coverage{}
	}
}

// Advance lets the clocks of the source's hosts run on, as they do while a followed log is silent.
func (l *Log) Advance(idle time.Duration) {
	for _, c := range l.hosts {
		for _, span := range []*Span{&c.Wall, &c.Uptime} {
			if span.Last != 0 {
				span.Last += parse.Time(idle)
			}
		}
	}
}

// rename gives hosts of the source other identities.
func (l *Log) rename(names map[subject.Host]subject.Host) {
	renamed := func(host subject.Host) subject.Host {
		if name, has := names[host]; has {
			return name
		}
		return host
	}
	hosts := map[subject.Host]*Coverage{}
	for host, coverage := range l.hosts {
		if other := hosts[renamed(host)]; other != nil {
			coverage.join(*other)
		}
		hosts[renamed(host)] = coverage
	}
	l.hosts = hosts
	l.eachClues(func(c *subject.Clues) { c.Host = renamed(c.Host) })
	for _, f := range l.Facts {
		f.Host = renamed(f.Host)
	}
}

func (l *Log) eachClues(visit func(*subject.Clues)) {
	for _, s := range l.Series {
		visit(&s.Clues)
	}
	for _, w := range l.Writers {
		visit(&w.Clues)
	}
	for _, p := range l.Patterns {
		visit(&p.Clues)
	}
}

func (l *Log) eachMoment(visit func(*Moment)) {
	visitAll := func(records []Evidence) {
		for i := range records {
			visit(&records[i].At)
		}
	}
	for _, s := range l.Series {
		s.eachMoment(visit)
	}
	for _, f := range l.Facts {
		visit(&f.Evidence.At)
	}
	for _, w := range l.Writers {
		visitAll(w.Last)
		visitAll(w.Errors)
		for i := range w.Processes {
			visit(&w.Processes[i].Last)
		}
	}
	for _, p := range l.Patterns {
		visit(&p.First.At)
		visit(&p.Last.At)
	}
	for _, v := range l.Verdicts {
		visit(&v.Evidence.At)
	}
}
