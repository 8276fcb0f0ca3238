// Package history remembers what each source has said, in bounded memory, and
// puts all sources on one line of time.
//
// Pastes come out of order, twice or newest first, and bundles hold one event in
// three files. So a Recorder decides nothing. It keeps when each thing was
// observed, and a History hands that to package episode sorted by time.
package history

import (
	"hash/maphash"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// A Recorder takes the matched batches of one source, in their order.
type Recorder struct {
	records  int32
	series   map[uint64]*Series // by the hash of their keys, which are large
	verdicts map[int]*Verdict
	hosts    map[string]*hostLog
	writers  map[writerKey]*writerLog
	patterns patterns
	state    state
	dropped  int
	version  Version // the last that it has given

	previous      parse.Time
	forward, back int    // steps of time, to tell a log that runs newest first
	jumps         uint32 // how often time has gone far back, on any host

	entry    *match.Entry // of the last record, if that is in the batch at hand
	writer   *writerLog   // of that entry, once it is looked up
	unsaved  []*writerLog
	lastHits map[*rule.Step]*lastHit
	joined   []byte // scratch
	values   parse.Interner
}

// A lastHit is where a step last hit. Its next hit is most often of the same series.
type lastHit struct {
	line  int
	place uint64 // of its series in the recorder's table
}

// A Verdict is what became of a failed task.
type Verdict struct {
	Forgiven bool // it was ignored or rescued
	// Event is the latest on it. A task that was forgiven may still pass later.
	Event    parse.Event
	Evidence Evidence
}

// NewRecorder returns an empty recorder. With everyLevel it groups all records
// into patterns, and not errors alone.
func NewRecorder(everyLevel bool) *Recorder {
	return &Recorder{
		series: map[uint64]*Series{}, verdicts: map[int]*Verdict{}, hosts: map[string]*hostLog{}, writers: map[writerKey]*writerLog{},
		patterns: patterns{everyLevel: everyLevel, byKey: map[string]*Pattern{}}, lastHits: map[*rule.Step]*lastHit{},
	}
}

// Records returns how many records it has taken.
func (c *Recorder) Records() int { return int(c.records) }

// Take matches a batch, records the results and releases the batch.
func (c *Recorder) Take(m *match.Matcher, b *match.Batch) {
	m.Match(b, c.add)
	for _, w := range c.unsaved {
		w.last.save(b)
		w.errors.save(b)
		w.unsaved = false
	}
	c.unsaved, c.entry = c.unsaved[:0], nil
	b.Release()
}

func (c *Recorder) add(e *match.Entry, result *match.Result) {
	r := &e.Record
	if e != c.entry { // the records of one entry have one writer
		c.entry, c.writer = e, nil
	}
	switch {
	case e.Event != 0:
		c.addEvent(e.Event, r)
	case r.Fact != nil:
		c.records++
		c.addFact(r)
	case r.Rejoined:
		c.patterns.claim(r.Order, result.Rules)
	default:
		c.records++
		c.addRecord(r, e.Row, result)
	}
	for _, o := range result.Observations {
		last := c.lastHits[o.Step]
		if last == nil {
			last = new(lastHit)
			c.lastHits[o.Step] = last
		}
		// One of the lines that a rejoined record was made of may have been enough.
		if !r.Rejoined || last.line < r.Order {
			last.line = r.Order
			c.addObservation(o, r, last)
		}
	}
}

func (c *Recorder) momentOf(r *parse.Record) Moment {
	return Moment{Time: r.Time, Line: r.Order, Seq: c.records}
}

func (c *Recorder) addRecord(r *parse.Record, row int, result *match.Result) {
	w, at := c.writerOf(r), c.momentOf(r)
	c.noteTime(w.host, r)
	w.note(r, at)
	w.version = c.nextVersion()
	if c.patterns.everyLevel || result.Error && !result.Noise {
		c.patterns.add(r, at, result.Rules).Version = c.nextVersion()
	}
	if result.Noise || r.Level == parse.Debug || r.SpeaksOfUnit() {
		return
	}
	w.last.push(row, at, lastRecords)
	if result.Error {
		w.errors.push(row, at, lastErrors)
	}
	if !w.unsaved {
		w.unsaved, c.unsaved = true, append(c.unsaved, w)
	}
}

func (c *Recorder) writerOf(r *parse.Record) *writerLog {
	if c.writer != nil {
		return c.writer
	}
	k := writerKey{r.Writer, r.Entity}
	if r.SpeaksOfUnit() {
		k.Unit = "" // it is one writer, though a host has thousands of short-lived units
	}
	c.writer = c.writers[k]
	if c.writer == nil {
		c.makeRoomForWriter()
		if c.hosts[r.Host] == nil {
			c.makeRoomForHost()
			c.hosts[r.Host] = &hostLog{firstLine: r.Order}
		}
		c.writer = &writerLog{host: c.hosts[r.Host], opened: c.records, firstPID: r.PID}
		c.writers[k] = c.writer
	}
	return c.writer
}

func (c *Recorder) noteTime(host *hostLog, r *parse.Record) {
	host.lastLine = r.Order
	if unchanged := r.Time == host.previous && host.previous == c.previous; unchanged || r.Time == 0 {
		return
	}
	if r.Time.Wall() {
		host.Wall.add(r.Time)
	} else {
		host.Uptime.add(r.Time)
	}
	if c.previous-r.Time > parse.Time(time.Minute) { // more than the clocks of two hosts differ
		c.jumps++
	}
	switch second, before := r.Time/1e9, host.previous/1e9; {
	case before == 0 || second == before:
	case second > before:
		c.forward++
	default:
		c.back++
		host.jumps++
	}
	c.previous, host.previous = r.Time, r.Time
}

// runsNewestFirst tells a reversed log from blocks pasted out of order, which jump back only once each.
func (c *Recorder) runsNewestFirst() bool { return c.back >= 2 && c.back > 4*c.forward }

func (c *Recorder) addObservation(o *match.Observation, r *parse.Record, last *lastHit) {
	owner := o.Step.Rule
	if owner.Kind == rule.Noise && owner.Caveat == nil {
		return // it has done its work
	}
	s, values := c.series[last.place], c.keyValues(o)
	if s != nil && s.values == values && s.Hit == o.Hit {
		s.Version = c.nextVersion()
	} else {
		s, last.place = c.seriesFor(key{Hit: o.Hit, values: values})
	}
	at, novel := c.momentOf(r), false
	s.Fact = r.Fact
	for _, capture := range o.Captures {
		if _, isClue := o.Clues.Value(capture.Name); !isClue {
			novel = s.addValue(capture.Name, capture.Value, at) || novel
		}
	}
	for _, v := range [...]match.Capture{{Name: "command", Value: r.Command}, {Name: "origin", Value: r.Origin}} {
		if v.Value != "" && o.Value(v.Name) == "" {
			s.addValue(v.Name, v.Value, at)
		}
	}
	s.Level, s.Critical, s.Rescues = max(s.Level, r.Level), s.Critical || r.Critical, max(s.Rescues, r.Rescues)
	var counter *rule.Rule
	if o.Step == owner.Main {
		counter = owner
	}
	s.Ticks = addTick(s.Ticks, c.tickOf(r, o.Fatal), counter)
	e := s.evidenceSlot(at, novel)
	if from, to := o.Shown(r.Message); e != nil && to > 0 {
		e.set(r, at, from, to)
	} else if e != nil {
		e.setToGist(r, at)
	}
}

var seed = maphash.MakeSeed()

func (c *Recorder) tickOf(r *parse.Record, fatal bool) Tick {
	at := c.momentOf(r)
	w := c.writerOf(r)
	return Tick{
		First: at, Last: at, Count: max(1, r.Repeats), Fatal: fatal, PID: r.PID, Nth: w.records,
		text: uint32(maphash.Bytes(seed, r.Message)) | 1, pass: c.jumps + w.host.jumps,
	}
}

// keyValues joins the captures that set a series apart.
func (c *Recorder) keyValues(o *match.Observation) string {
	c.joined = c.joined[:0]
	for _, capture := range o.Captures {
		if o.Step.Rule.SetsApart(capture.Name) {
			c.joined = append(append(c.joined, capture.Name...), '=')
			c.joined = append(append(c.joined, capture.Value...), 0)
		}
	}
	return c.values.String(c.joined)
}

// seriesFor returns the series of a key, a new one if need be, and its place in the table.
func (c *Recorder) seriesFor(k key) (*Series, uint64) {
	for hash := k.hash(); ; hash++ {
		s := c.series[hash]
		if s == nil {
			c.makeRoomForSeries()
			s = &Series{key: k}
			c.series[hash] = s
		}
		if s.key == k {
			s.Version = c.nextVersion()
			return s, hash
		}
	}
}

func (c *Recorder) addEvent(event parse.Event, r *parse.Record) {
	at := c.momentOf(r)
	if event == parse.Booted || event == parse.RunEnded {
		k := key{Event: event}
		k.Host.Name = r.Host
		s, _ := c.seriesFor(k)
		s.Ticks = addTick(s.Ticks, c.tickOf(r, false), nil)
		if e := s.evidenceSlot(at, false); e != nil {
			e.set(r, at, 0, 0)
		}
		return
	}
	c.makeRoomForVerdict()
	before := c.verdicts[r.Attempt]
	staysForgiven := before != nil && before.Forgiven && event != parse.Upheld
	v := &Verdict{Event: event, Forgiven: event == parse.Forgiven || staysForgiven}
	v.Evidence.set(r, at, 0, 0)
	c.verdicts[r.Attempt] = v
}
