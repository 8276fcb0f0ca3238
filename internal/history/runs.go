package history

import (
	"slices"

	"github.com/diag/diag/internal/rule"
)

// deletion is what the removal of a container's last log says. No line does, so no file of the library can.
var deletion = func() *rule.Step {
	r := &rule.Rule{Identity: rule.Identity{ID: "the log is deleted", Kind: rule.Lifecycle}, Means: rule.Deleted}
	r.Main = &rule.Step{Rule: r}
	r.Steps = []*rule.Step{r.Main}
	return r.Main
}()

// EndContainer adds to a container's log that the container was deleted after its last line.
// A later time might end the trouble of a new pod that has the same name.
func (l *Log) EndContainer() {
	if len(l.Writers) == 0 {
		return
	}
	at := Moment{Time: l.Span.Last, Line: l.Stats.Lines + 1, Seq: int32(l.Records)}
	s := &Series{Ticks: []Tick{{First: at, Last: at, Count: 1}}, Evidence: []Evidence{{At: at}}}
	s.Step, s.Clues = deletion, l.Writers[0].Clues
	l.Series = append(l.Series, s)
}

// Absorb takes in the hits and errors of the container's run before this one, which had so many
// lines. They come before its own first record. That run's last words are dropped.
func (c *Recorder) Absorb(earlier *Recorder, lines int) {
	moveBack := func(m *Moment) {
		m.Seq -= earlier.records
		m.Line -= lines
	}
	for _, s := range earlier.series {
		s.eachMoment(moveBack)
		own, _ := c.seriesFor(s.key)
		own.absorb(s)
	}
	for key, p := range earlier.patterns.byKey {
		moveBack(&p.First.At)
		moveBack(&p.Last.At)
		if own := c.patterns.byKey[key]; own != nil {
			own.First = p.First
			own.Count += p.Count
			own.claim(p.Rules)
			continue
		}
		c.patterns.makeRoom()
		p.Version = c.nextVersion()
		c.patterns.byKey[key] = p
	}
	for name, host := range earlier.hosts {
		if own := c.hosts[name]; own != nil {
			own.join(host.Coverage)
		} else {
			c.hosts[name] = host
		}
	}
}

func (s *Series) absorb(earlier *Series) {
	var counter *rule.Rule
	if s.Step != nil && s.Step == s.Rule().Main {
		counter = s.Rule()
	}
	own := s.Ticks
	s.Ticks = slices.Clone(earlier.Ticks)
	for _, t := range own {
		s.Ticks = addTick(s.Ticks, t, counter)
	}
	for _, v := range earlier.Values {
		s.addValue(v.Name, v.Text, v.First)
		s.addValue(v.Name, v.Text, v.Last)
	}
	for _, e := range earlier.Evidence {
		if slot := s.evidenceSlot(e.At, false); slot != nil {
			*slot = e
		}
	}
	s.Level, s.Critical = max(s.Level, earlier.Level), s.Critical || earlier.Critical
}
