package history

import (
	"slices"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/subject"
)

// A Span is the stretch of time that some records cover.
type Span struct{ First, Last parse.Time }

func (s *Span) add(t parse.Time) {
	if s.First == 0 || t < s.First {
		s.First = t
	}
	s.Last = max(s.Last, t)
}

func (s *Span) join(other Span) {
	if other.First != 0 {
		s.add(other.First)
		s.add(other.Last)
	}
}

// Coverage says how much of a host's life the logs hold.
type Coverage struct {
	Wall, Uptime Span
	Source       int32 // the first that covers it
}

func (c *Coverage) join(other Coverage) {
	c.Wall.join(other.Wall)
	c.Uptime.join(other.Uptime)
}

// A Writer is a program, in its unit or pod, on one host.
type Writer struct {
	subject.Clues
	// Last holds its last records and Errors its last errors, each oldest first.
	// Neither holds noise. They are what it said before it died, if it did.
	Last, Errors []Evidence
	Processes    []Process // its last few, the latest last
	Version      Version

	opened int32 // the Seq of its first record
}

// A Process is the records of a writer that have one process id.
type Process struct {
	PID  int
	Last Moment
}

const (
	lastProcesses = 8
	lastRecords   = 8
	lastErrors    = 16
)

// A hostLog follows the time of one host in a source.
type hostLog struct {
	Coverage
	firstLine, lastLine int
	previous            parse.Time
	jumps               uint32 // how often its time has gone back
}

// A writerLog follows one writer in a source.
type writerLog struct {
	host            *hostLog
	last, errors    ring
	firstPID        int
	processes       []Process
	records, opened int32
	latest          Moment
	version         Version
	unsaved         bool // a ring points into the batch at hand
}

type writerKey struct {
	parse.Writer
	entity string
}

func (w *writerLog) note(r *parse.Record, at Moment) {
	w.records++
	if at.Time+parse.Time(time.Second) <= w.latest.Time {
		return // it is from a block that was pasted out of order
	}
	w.latest = at
	if n := len(w.processes); n > 0 && w.processes[n-1].PID == r.PID {
		w.processes[n-1].Last = at
		return
	}
	w.processes = slices.DeleteFunc(w.processes, func(p Process) bool { return p.PID == r.PID })
	if len(w.processes) == lastProcesses {
		w.processes = slices.Delete(w.processes, 0, 1)
	}
	w.processes = append(w.processes, Process{r.PID, at})
}

// pid returns that of the writer's latest record, or 0.
func (w *writerLog) pid() int {
	if len(w.processes) == 0 {
		return 0
	}
	return w.processes[len(w.processes)-1].PID
}

// A ring holds the latest records that it was given. Most are replaced soon,
// so it only points to them until save is called.
type ring struct {
	slots  []slot
	next   int
	newest parse.Time
}

type slot struct {
	at      Moment
	row     int // in the batch at hand, if the record is unsaved
	unsaved bool
	saved   Evidence
}

func (g *ring) push(row int, at Moment, size int) {
	switch {
	case len(g.slots) < size:
		g.slots = append(g.slots, slot{at: at, row: row, unsaved: true})
	case at.Time+parse.Time(time.Second) > g.newest: // an older one comes from a block that was pasted out of order
		s := &g.slots[g.next]
		s.at, s.row, s.unsaved = at, row, true
		g.next++
		if g.next == size {
			g.next = 0
		}
	}
	g.newest = max(g.newest, at.Time)
}

func (g *ring) save(b *match.Batch) {
	for i := range g.slots {
		if s := &g.slots[i]; s.unsaved {
			s.saved.setToGist(&b.Entry(s.row).Record, s.at)
			s.unsaved = false
		}
	}
}

// records returns those that are saved. They share their text with the ring.
func (g *ring) records() []Evidence {
	records := make([]Evidence, len(g.slots))
	for i := range g.slots {
		records[i] = g.slots[i].saved
	}
	return records
}
