package match

import (
	"maps"
	"slices"
	"time"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// A Summary is all that a diagnosis needs of one source. It shares no memory
// with a Matcher that goes on.
type Summary struct {
	Source int32 // its place among the summaries that were combined
	// Family, if set, is shared by the parts of one log: a file and those
	// rotated out of it. Their nameless hosts are one.
	Family   string
	Stats    parse.Stats
	Outside  int // records left out by --since and --until
	Records  int
	Span     Span // of its dates
	Nodes    map[Node]*Coverage
	Tracks   []*Track // of hits
	Events   []*Track
	Verdicts map[int]Verdict
	Patterns []*Pattern
	// DroppedPatterns counts the patterns that made room at their cap.
	DroppedPatterns int
	// Dropped counts the tracks and hosts that made room at a cap.
	Dropped    int
	RuleErrors map[*rule.Rule]error

	newestFirst bool
}

// Summary sums up the source so far, with the hits of a provisional matcher.
// Without one the source has ended, and m must not be used again.
// Its times are the source's own until Combine has run.
func (m *Matcher) Summary(stats parse.Stats, provisional *Matcher) *Summary {
	s := &Summary{
		Stats: stats, Records: int(m.records), Span: m.hosts.all.Wall,
		Nodes: map[Node]*Coverage{}, Verdicts: map[int]Verdict{},
		Dropped: m.dropped + m.hosts.dropped, RuleErrors: maps.Clone(m.ruleErrors), newestFirst: m.hosts.newestFirst(),
	}
	s.Stats.Units, s.Patterns, s.DroppedPatterns = nil, m.patterns.list(), m.patterns.dropped
	aliases := m.hosts.aliases()
	nodeOf := func(host string) Node {
		if alias, ok := aliases[host]; ok {
			host = alias
		}
		return Node{Host: host}
	}
	copies := func(tracks trackTable) []*Track {
		list := slices.SortedFunc(slices.Values(tracks.all), func(a, b *Track) int { return a.touched - b.touched })
		for i, t := range list {
			if provisional != nil {
				t = t.clone()
			}
			if t.Node = nodeOf(t.Node.Host); stats.Units[t.Unit] != "" {
				t.Unit = stats.Units[t.Unit]
			}
			list[i] = t
		}
		return list
	}
	s.Tracks, s.Events = copies(m.tracks), copies(m.events)
	if provisional != nil {
		s.Tracks, s.Records = append(s.Tracks, copies(provisional.tracks)...), int(provisional.records)
	}
	for _, p := range s.Patterns {
		p.Node = nodeOf(p.Last.Host)
	}
	for name, log := range m.hosts.byName {
		node := nodeOf(name)
		if s.Nodes[node] == nil {
			s.Nodes[node] = &Coverage{}
		}
		s.Nodes[node].Join(&log.Coverage)
		s.Span.Join(log.Wall)
	}
	if nameless := s.Nodes[Node{}]; nameless != nil {
		nameless.Wall.Join(s.Span) // it has no clock of its own
	}
	for attempt, v := range m.verdicts {
		s.Verdicts[attempt] = Verdict{v.Forgiven, v.Event, v.Evidence.clone()}
	}
	return s
}

// Advance lets the clocks of the source's hosts run on, as they do while a
// followed log is silent.
func (s *Summary) Advance(idle time.Duration) {
	for _, c := range s.Nodes {
		for _, span := range []*Span{&c.Wall, &c.Uptime} {
			if span.Last != 0 {
				span.Last += parse.Time(idle)
			}
		}
	}
}

// Combine puts the summaries on one line of time, in UTC. A source that gives
// no year or zone borrows them from another source of the same host. It must be
// called once on a summary.
func Combine(summaries []*Summary) {
	dated, zoned := map[string]*Summary{}, map[string]*Summary{}
	for _, s := range slices.Backward(summaries) {
		for node := range s.Nodes {
			if s.Stats.Frame.YearKnown && s.Span.Last != 0 {
				dated[node.Host] = s
			}
			if s.Stats.Frame.ZoneKnown && s.Stats.Frame.Offset != 0 { // UTC may be only how it was printed
				zoned[node.Host] = s
			}
		}
	}
	for _, s := range summaries {
		frame := &s.Stats.Frame
		if other := s.peerIn(zoned); other != nil && !frame.ZoneKnown {
			frame.Offset = other.Stats.Frame.Offset
		}
		if other := s.peerIn(dated); other != nil && !frame.YearKnown && s.Span.Last != 0 {
			const year = 365.25 * 24 * time.Hour
			apart := other.Stats.Frame.Instant(other.Span.Last).Sub(frame.Instant(s.Span.Last))
			frame.Years += int(apart.Round(year) / year)
		}
	}
	families := map[string]int32{}
	for i, s := range summaries {
		s.Source = int32(i)
		if _, known := families[s.Family]; !known || s.Family == "" {
			families[s.Family] = s.Source
		}
		s.rename(Node{}, Node{Source: families[s.Family]})
		s.rebase()
	}
}

// rename gives one of the source's hosts another identity.
func (s *Summary) rename(from, to Node) {
	coverage := s.Nodes[from]
	if delete(s.Nodes, from); coverage != nil && s.Nodes[to] != nil {
		s.Nodes[to].Join(coverage)
	} else if coverage != nil {
		s.Nodes[to] = coverage
	}
	for _, t := range slices.Concat(s.Tracks, s.Events) {
		if t.Node == from {
			t.Node = to
		}
	}
}

// peerIn returns the summary listed for the first of s's hosts that has one.
func (s *Summary) peerIn(byHost map[string]*Summary) *Summary {
	first := ""
	for node := range s.Nodes {
		if node.Host != "" && byHost[node.Host] != nil && (first == "" || node.Host < first) {
			first = node.Host
		}
	}
	if first == "" {
		return nil
	}
	return byHost[first]
}

func (s *Summary) rebase() {
	utc := func(t *parse.Time) {
		if frame := &s.Stats.Frame; (frame.Years != 0 || frame.Offset != 0) && t.Wall() {
			*t = parse.Time(frame.Instant(*t).UnixNano())
		}
	}
	opening := s.Span.First // what comes before the first time takes that time
	if s.newestFirst {
		opening = s.Span.Last
	}
	place := func(m *Moment) {
		if m.Source = s.Source; m.Time == 0 {
			m.Time = opening
		}
		if utc(&m.Time); s.newestFirst {
			m.Line, m.Seq = -m.Line, int32(s.Records)+1-m.Seq
		}
	}
	for _, t := range slices.Concat(s.Tracks, s.Events) {
		t.rebase(place)
	}
	for _, p := range s.Patterns {
		place(&p.First.At)
		if place(&p.Last.At); p.First.At.After(p.Last.At) {
			p.First, p.Last = p.Last, p.First
		}
	}
	for attempt, v := range s.Verdicts {
		place(&v.Evidence.At)
		s.Verdicts[attempt] = v
	}
	for _, c := range s.Nodes {
		utc(&c.Wall.First)
		utc(&c.Wall.Last)
		for _, last := range c.Programs {
			utc(last)
		}
	}
	utc(&s.Span.First)
	utc(&s.Span.Last)
}

func (t *Track) rebase(place func(*Moment)) {
	for i := range t.Ticks {
		tick := &t.Ticks[i]
		place(&tick.First)
		if place(&tick.Last); tick.First != tick.Last && tick.First.After(tick.Last) {
			tick.First, tick.Last = tick.Last, tick.First
		}
	}
	for i := range t.Evidence {
		place(&t.Evidence[i].At)
	}
	for i := range t.Values {
		place(&t.Values[i].First)
	}
	t.Ticks = Distinct(t.Ticks)
	slices.SortStableFunc(t.Evidence, func(a, b Evidence) int { return a.At.Compare(b.At) })
	slices.SortStableFunc(t.Values, func(a, b Value) int { return a.First.Compare(b.First) })
}
