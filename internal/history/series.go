package history

import (
	"hash/maphash"
	"slices"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A Series is the bounded history of one thing that was observed again and again.
type Series struct {
	key
	Ticks    []Tick
	Evidence []Evidence // the first record, the last, and a few that show other values
	Values   []Value
	Level    parse.Level // the highest of its records
	Critical bool        // one of its records has syslog's priority crit
	Fact     fact.Fact   // the last, if its records are facts
	Rescues  int         // see parse.Task
	Version  Version
}

// A key says which observations belong to a series.
type key struct {
	match.Hit
	Event parse.Event // set in place of a Step

	values string // the captures that set it apart, joined
}

// hash covers every field. It is several times faster than maphash.Comparable, since most of the names are empty.
func (k *key) hash() uint64 {
	hash := maphash.Comparable(seed, struct {
		step                                         *rule.Step
		yieldsTo, replaces                           *rule.Rule
		attempt, namedAttempt                        int
		log, namedLog, source, namedSource           int32
		fatal, ofFact, aside, quoted, shared, ofUser bool
		manager                                      subject.Manager
		event                                        parse.Event
	}{
		k.Step, k.YieldsTo, k.Replaces, k.Attempt.Number, k.Named.Attempt.Number,
		k.Host.Log, k.Named.Host.Log, k.Attempt.Source, k.Named.Attempt.Source,
		k.Fatal, k.OfFact, k.Aside, k.Quoted, k.Shared, k.Named.OfUser, k.Manager, k.Event,
	})
	for _, name := range [...]string{k.Host.Name, k.Program, k.Unit, k.Pod, k.NamedPod, k.Entity, k.Task, string(k.Named.Kind), k.Named.Name, k.Named.Host.Name, k.values} {
		hash *= 31
		if name != "" {
			hash += maphash.String(seed, name)
		}
	}
	return hash
}

// A Value is one value that a capture had.
type Value struct {
	Name, Text  string
	First, Last Moment
}

const (
	maxValues   = 8 // of each capture
	maxEvidence = 4
)

// Rule returns the rule that was hit, or nil for a series of events.
func (s *Series) Rule() *rule.Rule {
	if s.Step == nil {
		return nil
	}
	return s.Step.Rule
}

// First returns when the series was first hit. The ticks must be sorted, as they are in a History.
func (s *Series) First() Moment { return s.Ticks[0].First }

// Last returns when the series was last hit.
func (s *Series) Last() Moment { return s.Ticks[len(s.Ticks)-1].Last }

// Value returns a clue, or the first value of a capture.
func (s *Series) Value(name string) string {
	if value, isClue := s.Clues.Value(name); isClue {
		return value
	}
	for _, v := range s.Values {
		if v.Name == name {
			return v.Text
		}
	}
	return ""
}

// Nearest returns the first kept record that is not before a moment, or else the last.
func (s *Series) Nearest(m Moment) *Evidence {
	for i := range s.Evidence {
		if !m.After(s.Evidence[i].At) {
			return &s.Evidence[i]
		}
	}
	return &s.Evidence[len(s.Evidence)-1]
}

// repeats reports whether two series have a message in common.
func (s *Series) repeats(other *Series) bool {
	return slices.ContainsFunc(s.Ticks, func(a Tick) bool {
		return a.text != 0 && slices.ContainsFunc(other.Ticks, func(b Tick) bool { return a.text == b.text })
	})
}

// addValue reports whether the series has other values of that name, and not yet this one.
// Where there is no more room, the value that was seen longest ago gives way.
func (s *Series) addValue(name, text string, at Moment) (novel bool) {
	others, stalest := 0, 0
	for i := range s.Values {
		v := &s.Values[i]
		switch {
		case v.Name != name:
			continue
		case v.Text == text:
			v.First, v.Last = Earliest(v.First, at), Latest(v.Last, at)
			return false
		case others == 0 || s.Values[stalest].Last.After(v.Last):
			stalest = i
		}
		others++
	}
	if others < maxValues {
		s.Values = append(s.Values, Value{name, text, at, at})
		return others > 0
	}
	if at.After(s.Values[stalest].Last) {
		s.Values[stalest] = Value{name, text, at, at}
	}
	return false
}

// evidenceSlot returns where to keep a record of this moment, or nil if it adds
// nothing. The earliest and the latest record are always kept, and between them
// the first ones seen, or one that shows a new value.
func (s *Series) evidenceSlot(at Moment, novel bool) *Evidence {
	if len(s.Evidence) < maxEvidence {
		s.Evidence = append(s.Evidence, Evidence{})
		return &s.Evidence[len(s.Evidence)-1]
	}
	first, last := 0, 0
	for i := 1; i < len(s.Evidence); i++ {
		if s.Evidence[i].At.After(s.Evidence[last].At) {
			last = i
		} else if s.Evidence[first].At.After(s.Evidence[i].At) {
			first = i
		}
	}
	switch {
	case at.After(s.Evidence[last].At) && !novel:
		return &s.Evidence[last]
	case s.Evidence[first].At.After(at):
		return &s.Evidence[first]
	case novel:
		for i := range slices.Backward(s.Evidence) {
			if i != first && i != last {
				return &s.Evidence[i]
			}
		}
	}
	return nil
}

func (s *Series) eachMoment(visit func(*Moment)) {
	for i := range s.Evidence {
		visit(&s.Evidence[i].At)
	}
	for i := range s.Ticks {
		visit(&s.Ticks[i].First)
		visit(&s.Ticks[i].Last)
	}
	for i := range s.Values {
		visit(&s.Values[i].First)
		visit(&s.Values[i].Last)
	}
}

func (s *Series) clone() *Series {
	c := *s
	c.Ticks, c.Values, c.Evidence = slices.Clone(s.Ticks), slices.Clone(s.Values), cloneAll(s.Evidence)
	return &c
}
