package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/parse"
)

// MaxHosts is how many hosts a source keeps the coverage of.
const MaxHosts = 20_000

const maxPrograms = 512 // of each host

// A Span is the stretch of time that some records cover.
type Span struct{ First, Last parse.Time }

func (s *Span) add(t parse.Time) {
	if s.First == 0 || t < s.First {
		s.First = t
	}
	s.Last = max(s.Last, t)
}

// Join widens s to cover other.
func (s *Span) Join(other Span) {
	if other.First != 0 {
		s.add(other.First)
		s.add(other.Last)
	}
}

// A Writer is a program, and its pod if the log is a container's.
type Writer struct{ Program, Pod string }

// Coverage says how much of a host's life a source holds.
type Coverage struct {
	Wall, Uptime Span
	Records      int
	Programs     map[Writer]*parse.Time // when each last logged
}

// End returns when the host last logged, on the same kind of clock as t.
func (c *Coverage) End(t parse.Time) parse.Time {
	if t.Wall() {
		return c.Wall.Last
	}
	return c.Uptime.Last
}

// Join adds what other covers.
func (c *Coverage) Join(other *Coverage) {
	c.Wall.Join(other.Wall)
	c.Uptime.Join(other.Uptime)
	c.Records += other.Records
	if c.Programs == nil {
		c.Programs = map[Writer]*parse.Time{}
	}
	for name, last := range other.Programs {
		if own := c.Programs[name]; own == nil || *own < *last {
			c.Programs[name] = new(*last)
		}
	}
}

type hostLog struct {
	Coverage
	name                string
	firstLine, lastLine int
	touched             int // when it was last looked up, in look-ups
	booted              bool
	previous            parse.Time
	passes              uint32 // how often its time has jumped back
}

// hostLogs follows the time of each host of a source.
type hostLogs struct {
	byName           map[string]*hostLog
	all              Coverage
	forward, back    int // steps of time, to tell a log that runs newest first
	dropped, lookUps int
	previous         parse.Time
	jumps            uint32 // how often time has jumped far back, on any host

	host   string // of the records at hand, as is the writer
	writer Writer
	log    *hostLog    // the host's, once it has been looked up
	last   *parse.Time // the writer's, likewise
	recent [32]struct {
		log    *hostLog
		writer Writer
		last   *parse.Time
	}
}

// turnTo says whose records follow.
func (h *hostLogs) turnTo(host string, writer Writer) {
	if h.host != host {
		h.host, h.log, h.last = host, nil, nil
	}
	if h.writer != writer {
		h.writer, h.last = writer, nil
	}
}

// current returns the log of the host that was turned to.
func (h *hostLogs) current() *hostLog {
	if h.log == nil {
		h.lookUp()
	}
	return h.log
}

func (h *hostLogs) lookUp() {
	if h.log = h.byName[h.host]; h.log == nil {
		if h.byName == nil {
			h.byName = map[string]*hostLog{}
		} else if len(h.byName) >= MaxHosts {
			h.makeRoom()
		}
		h.log = &hostLog{name: h.host}
		h.byName[h.host] = h.log
	}
	h.lookUps++
	h.log.touched = h.lookUps
}

func (h *hostLogs) makeRoom() {
	dropLowest(h.byName, func(log *hostLog) int { return log.touched }, func(log *hostLog) {
		h.all.Wall.Join(log.Wall)
		h.all.Uptime.Join(log.Uptime)
		h.dropped++
	})
}

// note counts a record.
func (h *hostLogs) note(line int, at parse.Time) {
	log := h.current()
	if log.Records++; log.firstLine == 0 {
		log.firstLine = line
	}
	if log.lastLine = line; at == 0 || at == h.previous && h.last != nil {
		return
	}
	if h.last == nil {
		h.last = h.lastOfWriter()
	}
	if *h.last = max(*h.last, at); at.Wall() {
		log.Wall.add(at)
	} else {
		log.Uptime.add(at)
	}
	if h.previous-at > parse.Time(time.Minute) { // more than the clocks of two hosts differ
		h.jumps++
	}
	switch second, before := at/1e9, log.previous/1e9; {
	case before == 0 || second == before:
	case second > before:
		h.forward++
	default:
		h.back++
		log.passes++
	}
	h.previous, log.previous = at, at
}

// lastOfWriter is lastOf for the writer at hand. A few take turns for most of a log, and are spared the map.
func (h *hostLogs) lastOfWriter() *parse.Time {
	hash := len(h.writer.Program) + len(h.writer.Pod)
	if h.writer.Program != "" {
		hash += int(h.writer.Program[0])
	}
	recent := &h.recent[hash%len(h.recent)]
	if recent.log != h.log || recent.writer != h.writer {
		recent.log, recent.writer, recent.last = h.log, h.writer, h.log.lastOf(h.writer)
	}
	return recent.last
}

// lastOf returns where to keep when a writer last logged.
func (log *hostLog) lastOf(writer Writer) *parse.Time {
	last := log.Programs[writer]
	if last != nil {
		return last
	}
	if last = new(parse.Time); log.Programs == nil {
		log.Programs = map[Writer]*parse.Time{}
	}
	if len(log.Programs) < maxPrograms {
		log.Programs[writer] = last
	}
	return last
}

func (h *hostLogs) pass() uint32 { return h.current().passes + h.jumps }

// newestFirst reports whether time runs backwards through the source. Blocks
// pasted out of order jump back too, but only once each.
func (h *hostLogs) newestFirst() bool { return h.back >= 2 && h.back > 4*h.forward }

// aliases returns the name that each host goes by, where that is another: a
// machine that took its name while it booted, and the nameless host of a source
// that has only one other.
func (h *hostLogs) aliases() map[string]string {
	logs := slices.SortedFunc(maps.Values(h.byName), func(a, b *hostLog) int {
		return cmp.Or(a.firstLine-b.firstLine, cmp.Compare(a.name, b.name))
	})
	logs = slices.DeleteFunc(logs, func(log *hostLog) bool { return log.name == "" })
	aliases := map[string]string{}
	for i := len(logs) - 2; i >= 0; i-- {
		if old, next := logs[i], logs[i+1]; renamed(old, next) {
			aliases[old.name] = cmp.Or(aliases[next.name], next.name)
		}
	}
	if len(logs)-len(aliases) == 1 && h.dropped == 0 {
		aliases[""] = logs[len(logs)-1].name
	}
	return aliases
}

// sameButForDomain reports whether one name is the other with a domain added.
func sameButForDomain(a, b string) bool {
	return strings.HasPrefix(a, b+".") || strings.HasPrefix(b, a+".")
}

func renamed(old, next *hostLog) bool {
	if sameButForDomain(old.name, next.name) {
		return true
	}
	oldShort, _, _ := strings.Cut(old.name, ".")
	gap := time.Duration(next.Wall.First - old.Wall.Last)
	const overlap = 200 // lines: writers learn the new name one by one
	follows := old.Wall.First != 0 && old.lastLine < next.firstLine+overlap && gap > -10*time.Second && gap < time.Minute
	return follows && !next.booted && (old.booted || oldShort == "localhost")
}
