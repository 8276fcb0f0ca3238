package match

import (
	"slices"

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

	index *Index
	// idleLevels marks the levels at which a record without a sighting is no hit and no error.
	idleLevels [parse.Fatal + 1]bool

	batch     *Batch // in hand
	wasted    int    // on it; see tuner
	collected int    // how many of its entries the last words have been taken from
	place     int    // of the record in hand
	inHand    parse.Record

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
// most are. It stops at any other, or at the next sighting, and has then turned to that entry's host.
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
