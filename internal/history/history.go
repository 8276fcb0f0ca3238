package history

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/subject"
)

// A History is all that was read, on one line of time in UTC. Every list of
// ticks, values and records in it is sorted.
type History struct {
	Logs  []*Log // a Moment's Source is a place in this
	Hosts map[subject.Host]*Coverage
	// Pods holds those that some list has, and Listed when each namespace was last listed in full.
	Pods   map[string]ListedPod
	Listed map[string]Moment
}

// Combine takes the logs over. A source that gives no year or zone borrows them
// from its bundle, or from another source of the same host.
func Combine(logs []*Log) *History {
	placePods(logs)
	nameMachines(logs)
	for _, l := range logs {
		l.locate()
		l.maskHosts()
	}
	shareCalendars(logs)
	h := &History{Logs: logs, Hosts: map[subject.Host]*Coverage{}}
	families := map[string]int32{}
	for i, l := range logs {
		source := int32(i)
		family := cmp.Or(l.Machine, l.Family)
		if _, known := families[family]; !known || family == "" {
			families[family] = source
		}
		l.rename(map[subject.Host]subject.Host{{}: {Log: families[family]}})
		l.place(source)
		for host, coverage := range l.hosts {
			if h.Hosts[host] == nil {
				h.Hosts[host] = &Coverage{Source: source}
			}
			h.Hosts[host].join(*coverage)
		}
	}
	h.dateFacts()
	h.reconcileDmesg()
	return h
}

// LogOf returns the source of a moment.
func (h *History) LogOf(m Moment) *Log { return h.Logs[m.Source] }

// End returns when a host last logged, on the same kind of clock as m.
func (h *History) End(host subject.Host, m Moment) Moment {
	c := h.Hosts[host]
	switch {
	case c == nil:
		return m
	case m.Time.Wall():
		return Moment{Time: c.Wall.Last, Source: m.Source}
	}
	return Moment{Time: c.Uptime.Last, Source: m.Source}
}

// Date returns a moment on the wall clock of its source.
func (h *History) Date(m Moment) time.Time {
	frame := h.LogOf(m).Stats.Frame
	date := time.Unix(0, int64(m.Time)).In(time.FixedZone("", frame.Offset))
	for _, step := range slices.Backward(frame.Steps) {
		if m.Time >= inUTC(frame, step.At) {
			return date.Add(frame.Ahead(math.MaxInt64) - step.Ahead)
		}
	}
	return date.Add(frame.Ahead(math.MaxInt64))
}

// inUTC moves a time of a source to UTC. Where its clock was set back, the last setting is taken to be right.
func inUTC(frame parse.Frame, t parse.Time) parse.Time {
	return parse.Time(frame.Instant(t).Add(-frame.Ahead(math.MaxInt64)).UnixNano())
}

// locate fills in what the bundle says and the log itself does not.
func (l *Log) locate() {
	if l.Host != "" {
		names := map[subject.Host]subject.Host{{}: {Name: l.Host}}
		for host := range l.hosts {
			if sameButForDomain(host.Name, l.Host) {
				names[host] = subject.Host{Name: l.Host}
			}
		}
		l.rename(names)
	}
	l.eachClues(func(c *subject.Clues) {
		if l.Pod != "" && c.Pod == "" { // whatever its lines look like, they are the container's
			c.Pod, c.Program, c.Unit = l.Pod, cmp.Or(l.Program, c.Program), ""
		}
		c.Program = cmp.Or(c.Program, l.Program)
	})
	if l.Collected.IsZero() {
		return
	}
	frame := &l.Stats.Frame
	if _, offset := l.Collected.Zone(); l.Zoned && !frame.ZoneKnown && l.Pod == "" { // containers keep UTC
		frame.Offset, frame.ZoneKnown = offset, true
	}
	if !frame.YearKnown && l.Span.Last != 0 {
		frame.Years, frame.YearKnown = l.Collected.Year()-frame.Instant(l.Span.Last).Year(), true
		if frame.Instant(l.Span.Last).After(l.Collected.Add(48 * time.Hour)) {
			frame.Years--
		}
	}
}

// maskHosts masks the secrets in the names of hosts. Ansible takes a whole line of an inventory that it has misread for a name.
func (l *Log) maskHosts() {
	names := map[subject.Host]subject.Host{}
	for host := range l.hosts {
		if masked := secret.Mask(host.Name); masked != host.Name {
			names[host] = subject.Host{Name: masked}
		}
	}
	if len(names) > 0 {
		l.rename(names)
	}
}

func shareCalendars(logs []*Log) {
	dated, zoned, datedInFile := map[string]*Log{}, map[string]*Log{}, map[string]*Log{}
	for _, l := range slices.Backward(logs) {
		for host := range l.hosts {
			if l.Stats.Frame.YearKnown && l.Span.Last != 0 {
				dated[host.Name], datedInFile[l.Name] = l, l
			}
			if l.Stats.Frame.ZoneKnown && l.Stats.Frame.Offset != 0 { // UTC may be only how it was printed
				zoned[host.Name] = l
			}
		}
	}
	for _, l := range logs {
		frame := &l.Stats.Frame
		if other := l.peerIn(zoned); other != nil && !frame.ZoneKnown {
			frame.Offset = other.Stats.Frame.Offset
		}
		if other := cmp.Or(l.peerIn(dated), datedInFile[l.Name]); other != nil && !frame.YearKnown && l.Span.Last != 0 {
			const year = 365.25 * 24 * time.Hour
			apart := other.Stats.Frame.Instant(other.Span.Last).Sub(frame.Instant(l.Span.Last))
			frame.Years += int(apart.Round(year) / year)
		}
	}
}

// peerIn returns the log listed for the first of l's hosts that has one.
func (l *Log) peerIn(byHost map[string]*Log) *Log {
	var names []string
	for host := range l.hosts {
		if host.Name != "" && byHost[host.Name] != nil {
			names = append(names, host.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	return byHost[slices.Min(names)]
}

// place moves the log's moments to UTC, turns them round if it runs newest first, and sorts them.
func (l *Log) place(source int32) {
	toUTC := func(t *parse.Time) {
		if frame := &l.Stats.Frame; (frame.Years != 0 || frame.Offset != 0 || frame.Steps != nil) && t.Wall() {
			*t = inUTC(*frame, *t)
		}
	}
	opening := l.Span.First // what comes before the first time takes that time
	if l.newestFirst {
		opening = l.Span.Last
	}
	l.eachMoment(func(m *Moment) {
		m.Source, m.Time = source, cmp.Or(m.Time, opening)
		toUTC(&m.Time)
		if l.newestFirst {
			m.Line, m.Seq = -m.Line, int32(l.Records)+1-m.Seq
		}
	})
	l.eachClues(func(c *subject.Clues) {
		if c.Attempt.Number != 0 {
			c.Attempt.Source = source
		}
	})
	for _, c := range l.hosts {
		toUTC(&c.Wall.First)
		toUTC(&c.Wall.Last)
	}
	toUTC(&l.Span.First)
	toUTC(&l.Span.Last)
	l.sort()
}

func (l *Log) sort() {
	byTime := func(a, b Evidence) int { return a.At.Compare(b.At) }
	for _, s := range l.Series {
		for i, t := range s.Ticks {
			s.Ticks[i].First, s.Ticks[i].Last = Earliest(t.First, t.Last), Latest(t.First, t.Last)
			if l.newestFirst {
				s.Ticks[i].Nth = -t.Nth
			}
		}
		s.Ticks = Distinct(s.Ticks)
		slices.SortStableFunc(s.Evidence, byTime)
		slices.SortStableFunc(s.Values, func(a, b Value) int { return a.First.Compare(b.First) })
	}
	for _, w := range l.Writers {
		slices.SortStableFunc(w.Last, byTime)
		slices.SortStableFunc(w.Errors, byTime)
	}
	for _, p := range l.Patterns {
		if p.First.At.After(p.Last.At) {
			p.First, p.Last = p.Last, p.First
		}
	}
}

// IsBoot reports whether the series is of a host's boots.
func (s *Series) IsBoot() bool {
	return s.Event == parse.Booted || s.Step != nil && s.Rule().Means == rule.Booted
}

// reconcileDmesg sets dmesg, which counts from the boot, against a host's dated
// logs: they repeat its lines, and they show how long the host has run since.
func (h *History) reconcileDmesg() {
	type hits struct {
		host subject.Host
		step *rule.Step
	}
	dated, boots := map[hits][]*Series{}, map[subject.Host]Moment{}
	for _, l := range h.Logs {
		for _, s := range l.Series {
			if c := h.Hosts[s.Host]; c == nil || c.Uptime.Last == 0 || !s.First().Time.Wall() {
				continue
			}
			dated[hits{s.Host, s.Step}] = append(dated[hits{s.Host, s.Step}], s)
			if s.IsBoot() {
				boots[s.Host] = Latest(boots[s.Host], s.Last())
			}
		}
	}
	for _, l := range h.Logs {
		l.Series = slices.DeleteFunc(l.Series, func(s *Series) bool {
			return !s.OfFact && !s.First().Time.Wall() && slices.ContainsFunc(dated[hits{s.Host, s.Step}], s.repeats)
		})
	}
	for host, boot := range boots {
		uptime := &h.Hosts[host].Uptime
		uptime.Last = max(uptime.Last, parse.SinceBoot(h.End(host, boot).Since(boot)))
	}
}
