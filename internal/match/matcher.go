package match

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// MaxTracks is how many tracks a source keeps, for hits and again for events.
const MaxTracks = 20_000

// A Matcher takes the batches of one source, in their order.
type Matcher struct {
	// Observe, if set, is told of each record that a wording matches. setback
	// says why the step still does not get the record, and is "" if it does.
	Observe func(step *rule.Step, r *parse.Record, setback string)

	index  *Index
	wasted int // on that batch; see tuner

	batch     *Batch
	collected int // how many of its entries the last words have been taken from
	inHand    parse.Record
	place     int // of that record, in the batch
	// idleLevels marks the levels at which a record without a sighting is no hit and no error.
	idleLevels [parse.Fatal + 1]bool

	records    int32
	hitCount   int
	hosts      hostLogs
	tracks     trackTable
	events     trackTable
	verdicts   map[int]*Verdict
	dropped    int
	patterns   patterns
	ruleErrors map[*rule.Rule]error
	recent     [64]recentHit // a ring, for records that are rejoined

	candidates      []int32 // scratch, as are the rest
	lowered, joined []byte
	values          parse.Interner
	evaluator       rule.Evaluator
	groups          [32]int
	hits            []hit
	contest         contest
}

// An Observer returns the Observe function for the source with this name.
type Observer func(source string) func(step *rule.Step, r *parse.Record, setback string)

type recentHit struct {
	step *rule.Step
	line int
}

// A Verdict is what became of a failed task.
type Verdict struct {
	Forgiven bool // it was ignored or rescued
	// Event is the latest on it. A task that was forgiven may still succeed later.
	Event    parse.Event
	Evidence Evidence
}

// NewMatcher returns a matcher for one source.
func NewMatcher(index *Index) *Matcher {
	m := &Matcher{
		index: index, patterns: patterns{filter: index.tuner.current.Load().filter},
		verdicts: map[int]*Verdict{}, ruleErrors: map[*rule.Rule]error{},
	}
	for _, level := range []parse.Level{parse.Info, parse.Unknown} {
		m.idleLevels[level] = len(index.unfiltered[level]) == 0
	}
	return m
}

// Provisional returns a matcher for the records of m's source that are still
// open. Its hits count in one Summary and are then forgotten.
func (m *Matcher) Provisional() *Matcher {
	p := NewMatcher(m.index)
	p.records = m.records
	return p
}

// Match takes the batch, which must not be used again.
func (m *Matcher) Match(b *Batch) {
	b.Filter()
	left := b.scanner.found
	m.batch, m.collected, m.wasted = b, 0, b.scanner.passed-len(left)
	for i := 0; i < len(b.entries); i++ {
		if i = m.passIdle(i, left.next()); i == len(b.entries) {
			break
		}
		e, r := &b.entries[i], &m.inHand
		b.load(i, r)
		if own := left.take(e.end-int32(len(r.Message)), e.end); e.event != 0 {
			m.event(e.event, r)
		} else if m.place = i; m.record(r, own) {
			e.lastWords = m.records
		}
	}
	m.patterns.last.collect(b, m.collected, len(b.entries))
	m.index.tuner.learn(m.index.wordings, b.messages, m.wasted)
	m.batch = nil
	b.release()
}

// passIdle counts the records from an entry on that are of no interest but as last words, as
// most are. It returns the first that is or that reaches the next sighting, having turned to its host.
func (m *Matcher) passIdle(i int, sighting int32) int {
	entries, setting, idle := m.batch.entries, int32(-1), false
	if i > 0 {
		setting = entries[i-1].setting
		idle = m.batch.settings[setting].Program != sudo
	}
	for ; i < len(entries); i++ {
		e := &entries[i]
		if e.setting != setting {
			s := &m.batch.settings[e.setting]
			setting, idle = e.setting, s.Program != sudo
			m.hosts.turnTo(s.host, Writer{s.Program, s.Pod})
		}
		if e.end > sighting || !idle || !m.idleLevels[e.level] || e.event != 0 || e.rejoined {
			break
		}
		m.records++
		e.lastWords = m.records
		m.hosts.note(e.line, e.time)
	}
	return i
}

// record reports whether the record may be among the last words.
func (m *Matcher) record(r *parse.Record, sightings []sighting) bool {
	if !r.Rejoined {
		m.records++
		m.hosts.note(r.Line, r.Time)
	}
	c := &m.contest
	c.hits, c.fatal = c.hits[:0], r.Level == parse.Fatal
	if m.findHits(r, sightings); len(m.hits) > 0 {
		m.keepHits(r)
	}
	if r.Rejoined {
		m.patterns.claim(r.Line, c.hits)
		return false
	}
	if c.fatal {
		m.patterns.last.collect(m.batch, m.collected, m.place)
		m.collected = m.place
		m.patterns.exit(m.momentOf(r))
	}
	switch {
	case !m.patterns.all && (isSudoAudit(r) || slices.ContainsFunc(c.hits, func(h *hit) bool { return tierOf(h) == noiseTier })):
	case m.patterns.all || isError(r, sightings):
		m.patterns.note(r, m.momentOf(r), c.hits)
	default:
		return r.Level != parse.Debug && len(c.hits) == 0
	}
	return false
}

// AllPatterns makes the matcher group records of every level, and not errors alone.
func (m *Matcher) AllPatterns() {
	m.patterns.all = true
	clear(m.idleLevels[:])
}

func (m *Matcher) momentOf(r *parse.Record) Moment {
	return Moment{Time: r.Time, Line: r.Line, Seq: m.records}
}

func (m *Matcher) keepHits(r *parse.Record) {
	c := &m.contest
	c.message = r.Message
	for i := range m.hits {
		if h := &m.hits[i]; h.step.Rule != nil && h.step == h.step.Rule.Main {
			c.hits = append(c.hits, h)
		}
	}
	c.decide(r.Level)
	for i := range m.hits {
		h := &m.hits[i]
		if r.Rejoined && slices.ContainsFunc(m.recent[:], func(seen recentHit) bool { return seen.step == h.step && seen.line >= r.Line }) {
			continue // one of its lines was enough
		}
		m.hitCount++
		m.recent[m.hitCount%len(m.recent)] = recentHit{h.step, r.Line}
		switch {
		case h.out:
			m.observeLoss(h, r)
		case h.step.Rule != nil && h.step.Rule.Kind == rule.Noise && h.step.Rule.Caveat == nil:
			m.observe(h.step, r, "") // it has done its work, and needs no track
		default:
			m.observe(h.step, r, "")
			m.keep(h, r)
		}
	}
}

func (m *Matcher) observe(step *rule.Step, r *parse.Record, setback string) {
	if m.Observe != nil {
		m.Observe(step, r, setback)
	}
}

func (m *Matcher) observeLoss(loser *hit, r *parse.Record) {
	if m.Observe == nil {
		return
	}
	var winners []string
	for _, h := range m.contest.hits {
		if !h.out {
			winners = append(winners, h.step.Rule.ID)
		}
	}
	m.Observe(loser.step, r, "the record went to "+strings.Join(winners, " and "))
}

func (m *Matcher) keep(h *hit, r *parse.Record) {
	key := Key{Step: h.step, Node: Node{Host: r.Host}, Quoted: r.Quoted, Rival: h.rival, Beat: h.beat, values: m.keyValues(h)}
	switch owner := h.step.Rule; {
	case h.beat != nil:
		key.Subject = subjectOf(r, m.contest.symptom, h)
	case owner == nil || h.step == owner.Recovered && !slices.ContainsFunc(rule.SubjectNames, func(name string) bool { return slices.Contains(owner.Per, name) }):
		key.Attempt = r.Attempt // the rest of the subject would only make a track for each pod and unit
	default:
		key.Subject = subjectOf(r, h)
	}
	var counter *rule.Rule
	if owner := h.step.Rule; owner != nil && h.step == owner.Main {
		// A warning on another line of a failed task's output is not why it failed.
		key.Fatal = m.contest.fatal && (h.beat != nil || m.contest.symptom == nil || owner.Kind == rule.Symptom)
		counter = owner
	}
	t, at := m.trackIn(&m.tracks, &key), m.momentOf(r)
	novel := false
	for _, c := range h.captures {
		if _, isSubject := SubjectValue(key.Subject, c.name); !isSubject {
			novel = t.addValue(c.name, c.value, at) || novel
		}
	}
	if r.Command != "" && h.value("command") == "" {
		t.addValue("command", r.Command, at)
	}
	t.Level = max(t.Level, r.Level)
	t.Ticks = addTick(t.Ticks, m.tickOf(r, key.Fatal), counter)
	if e := t.evidenceSlot(at, novel); e != nil {
		from, to := h.shown(r.Message)
		e.set(r, at, from, to)
	}
}

func (m *Matcher) tickOf(r *parse.Record, fatal bool) Tick {
	at := m.momentOf(r)
	return Tick{First: at, Last: at, Count: max(1, r.Repeats), Fatal: fatal, text: uint32(maphash.Bytes(seed, r.Message)) | 1, pass: m.hosts.pass()}
}

// keyValues joins the captures that set a hit's track apart: those of `per`,
// or all of them where steps are joined by their values.
func (m *Matcher) keyValues(h *hit) string {
	m.joined = m.joined[:0]
	for _, c := range h.captures {
		if r := h.step.Rule; r != nil && (len(r.Steps) > 1 || slices.Contains(r.Per, c.name)) {
			m.joined = append(append(append(append(m.joined, c.name...), '='), c.value...), 0)
		}
	}
	return m.values.String(m.joined)
}

func (m *Matcher) event(event parse.Event, r *parse.Record) {
	at := m.momentOf(r)
	if r.Attempt != 0 && r.Unit == "" && event >= parse.Succeeded {
		if len(m.verdicts) >= 2*MaxTracks {
			m.forgetVerdicts()
		}
		before := m.verdicts[r.Attempt]
		v := &Verdict{Event: event, Forgiven: event == parse.Forgiven || event != parse.Upheld && before != nil && before.Forgiven}
		v.Evidence.set(r, at, 0, 0)
		m.verdicts[r.Attempt] = v
		return
	}
	key := Key{Event: event, Node: Node{Host: r.Host}}
	if event == parse.Booted {
		m.hosts.current().booted = true
	} else {
		key.Unit, key.Entity = r.Unit, r.Entity
	}
	m.hitCount++
	t := m.trackIn(&m.events, &key)
	t.Ticks = addTick(t.Ticks, m.tickOf(r, false), nil)
	if e := t.evidenceSlot(at, false); e != nil {
		e.set(r, at, 0, 0)
	}
}

// forgetVerdicts drops the verdicts on tasks that have no track.
func (m *Matcher) forgetVerdicts() {
	kept := map[int]*Verdict{}
	for _, t := range m.tracks.all {
		if v := m.verdicts[t.Attempt]; v != nil {
			kept[t.Attempt] = v
		}
	}
	m.verdicts = kept
}

func (m *Matcher) trackIn(tracks *trackTable, key *Key) *Track {
	t, hash := tracks.find(key)
	if t == nil {
		if len(tracks.all) >= MaxTracks {
			m.makeRoom(tracks)
		}
		t = tracks.add(key, hash)
	}
	t.touched = m.hitCount
	return t
}
