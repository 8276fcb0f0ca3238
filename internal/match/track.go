package match

import (
	"bytes"
	"slices"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// A Node is a host. Records that name none belong to a nameless node of their source's own.
type Node struct {
	Host   string
	Source int32 // set only if Host is empty
}

// A Key says whose history a track is: of a step's hits, or of an event.
type Key struct {
	Step  *rule.Step
	Event parse.Event
	Node  Node
	parse.Subject
	Fatal  bool       // the records are failures
	Quoted bool       // see parse.Record
	Rival  *rule.Rule // takes these records if it fires
	Beat   *rule.Rule // the symptom that these records would otherwise be

	values string // the captures that set it apart, joined
}

// A Track is the bounded history of the hits that share a Key.
type Track struct {
	Key
	Ticks    []Tick
	Evidence []Evidence // the first records and the last
	Values   []Value
	Level    parse.Level // the highest of its records

	touched int // when it was last hit, in hits
}

// A Value is one value that a capture had.
type Value struct {
	Name, Text string
	First      Moment
}

// Evidence is a record, kept to be shown.
type Evidence struct {
	At            Moment
	Line, EndLine int
	Dated         bool
	Host, Program string
	Cursor        []byte
	Text          []byte // the message; a long one is cut around the match
	From, To      int    // the match in Text
}

const (
	maxValues       = 8 // of each capture
	maxEvidence     = 4
	maxEvidenceText = 2000
)

// First returns when the track was first hit. The ticks must be sorted, as they are in a Summary.
func (t *Track) First() Moment { return t.Ticks[0].First }

// Last returns when the track was last hit.
func (t *Track) Last() Moment { return t.Ticks[len(t.Ticks)-1].Last }

// Repeats reports whether two tracks have a message in common.
func (t *Track) Repeats(other *Track) bool {
	return slices.ContainsFunc(t.Ticks, func(a Tick) bool {
		return a.text != 0 && slices.ContainsFunc(other.Ticks, func(b Tick) bool { return a.text == b.text })
	})
}

// Value returns the first value of a capture or a part of the subject.
func (t *Track) Value(name string) string {
	if value, ok := SubjectValue(t.Subject, name); ok {
		return value
	}
	for _, v := range t.Values {
		if v.Name == name {
			return v.Text
		}
	}
	return ""
}

// addValue reports whether the value is new to the track.
func (t *Track) addValue(name, text string, at Moment) bool {
	others := 0
	for i, v := range t.Values {
		if v.Name != name {
			continue
		}
		if others++; v.Text == text {
			t.Values[i].First = Earliest(v.First, at)
			return false
		}
	}
	if others < maxValues {
		t.Values = append(t.Values, Value{name, text, at})
	}
	return 0 < others && others < maxValues
}

// withRoom makes room for one more item in a list that is short of its most. It never grows past that.
func withRoom[T any](list []T, least, most int) []T {
	if len(list) < cap(list) {
		return list
	}
	return append(make([]T, 0, min(max(2*len(list), least), most)), list...)
}

// evidenceSlot returns where to keep a record of this moment, or nil if it adds
// nothing. The earliest and the latest record are always kept, and between them
// the first ones seen, or one that shows a new value.
func (t *Track) evidenceSlot(at Moment, novel bool) *Evidence {
	if len(t.Evidence) < maxEvidence {
		t.Evidence = withRoom(t.Evidence, 1, maxEvidence)[:len(t.Evidence)+1] // set fills it, and reuses any buffers
		return &t.Evidence[len(t.Evidence)-1]
	}
	first, last := 0, 0
	for i := 1; i < len(t.Evidence); i++ {
		if t.Evidence[i].At.After(t.Evidence[last].At) {
			last = i
		} else if t.Evidence[first].At.After(t.Evidence[i].At) {
			first = i
		}
	}
	switch {
	case at.After(t.Evidence[last].At) && !novel:
		return &t.Evidence[last]
	case t.Evidence[first].At.After(at):
		return &t.Evidence[first]
	case novel:
		for i := range slices.Backward(t.Evidence) {
			if i != first && i != last {
				return &t.Evidence[i]
			}
		}
	}
	return nil
}

// set makes e the record, reusing its buffers. from and to are the match.
func (e *Evidence) set(r *parse.Record, at Moment, from, to int) {
	e.At, e.Line, e.EndLine, e.Dated = at, r.Line, r.EndLine, r.Dated
	e.Host, e.Program, e.Cursor = r.Host, r.Program, append(e.Cursor[:0], r.Cursor...)
	text := r.Message
	e.Text = e.Text[:0]
	if start := min(from-maxEvidenceText/4, len(text)-maxEvidenceText); start > 0 {
		// Cut at a blank, so that a secret is not parted from the key that gives it away.
		start += max(0, bytes.IndexAny(text[start:from], " \n"))
		e.Text = append(e.Text, "…"...)
		text, from, to = text[start:], from-start+len("…"), to-start+len("…")
	}
	e.Text = append(e.Text, text[:min(len(text), maxEvidenceText)]...)
	e.From, e.To = min(from, len(e.Text)), min(to, len(e.Text))
	if len(text) > maxEvidenceText {
		e.Text = append(e.Text, "…"...)
	}
}

func (e Evidence) clone() Evidence {
	e.Text, e.Cursor = bytes.Clone(e.Text), bytes.Clone(e.Cursor)
	return e
}

func (t *Track) clone() *Track {
	c := *t
	c.Ticks, c.Values, c.Evidence = slices.Clone(t.Ticks), slices.Clone(t.Values), make([]Evidence, len(t.Evidence))
	for i, e := range t.Evidence {
		c.Evidence[i] = e.clone()
	}
	return &c
}
