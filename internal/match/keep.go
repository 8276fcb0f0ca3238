package match

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// keepHits settles which rules get the record, and adds it to their tracks.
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
