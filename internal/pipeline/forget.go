package pipeline

import (
	"slices"
	"sync"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/retention"
)

const (
	// A run first forgets at the size leastToForget, and again whenever it has grown by 1/partToGrow.
	// To choose what to forget costs a few diagnoses, so it must be rare.
	leastToForget = 1000
	partToGrow    = 8
	streamSize    = 5    // what a stream counts for, beside the things that it holds
	mostSkipped   = 1000 // notes of files that are no logs
)

// memory is how much a followed run holds, and what it has forgotten.
type memory struct {
	sync.Mutex // is held for an interim diagnosis and the forgetting after it

	kept         int // the run's size when it last forgot
	lostLogs     int
	lostFindings bool
	lostSkipped  int
}

func (m *memory) warnings() (list []string) {
	if m.lostFindings {
		list = append(list, "problems that ended over a day ago have been forgotten; one that has come back is counted from then")
	}
	if m.lostLogs > 0 {
		list = append(list, "the sources leave out "+diagnose.Plural(m.lostLogs, "deleted log"))
	}
	if m.lostSkipped > 0 {
		list = append(list, "what was skipped leaves out "+diagnose.Plural(m.lostSkipped, "earlier file"))
	}
	return list
}

func (r *Run) forgetIfGrown() {
	if r.size() >= max(leastToForget, r.memory.kept+r.memory.kept/partToGrow) {
		r.forget()
		r.memory.kept = r.size()
	}
}

func (r *Run) size() int {
	r.mu.Lock()
	streams, size := slices.Clone(r.streams), len(r.skipped)
	r.mu.Unlock()
	for _, s := range streams {
		s.withRecorder(func(c *history.Recorder) { size += streamSize + c.Size() })
	}
	return size
}

func (r *Run) forget() {
	streams, _, _ := r.placeStreams()
	logs := r.logsOf(streams, asRead)
	plan := retention.Choose(r.engine.Library, logs, time.Now())
	gone := map[*stream]bool{}
	for i, s := range streams {
		s.withRecorder(func(c *history.Recorder) { c.Forget(plan.Logs[i].Stale) })
		isAbsorbed := plan.Logs[i].JoinsNext && streams[i+1].absorb(s.stream)
		if plan.Logs[i].Dropped || isAbsorbed {
			gone[s.stream] = true
		}
	}
	r.memory.lostLogs += len(gone)
	r.memory.lostFindings = r.memory.lostFindings || plan.LosesFindings

	r.mu.Lock()
	defer r.mu.Unlock()
	r.streams = slices.DeleteFunc(r.streams, func(s *stream) bool { return gone[s] })
	surplus := max(0, len(r.skipped)-mostSkipped)
	r.skipped = slices.Delete(r.skipped, 0, surplus)
	r.memory.lostSkipped += surplus
}

// withRecorder lends out the stream's recorder, once it has taken all that has been parsed.
func (s *stream) withRecorder(use func(*history.Recorder)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.matching.Wait()
	use(s.recorder)
}

// absorb takes in the run before this one, if their times are on one calendar. Both streams have ended.
func (s *stream) absorb(earlier *stream) bool {
	own, other := s.stats.Frame, earlier.stats.Frame
	if own.Years != other.Years || own.Offset != other.Offset || len(own.Steps)+len(other.Steps) > 0 {
		return false
	}
	s.withRecorder(func(c *history.Recorder) { c.Absorb(earlier.recorder, earlier.stats.Lines) })
	s.absorbed = true
	return true
}
