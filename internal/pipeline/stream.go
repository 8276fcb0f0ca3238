package pipeline

import (
	"context"
	"errors"
	"io"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/source"
)

// A stream is one source on its way through its parser and matcher.
type stream struct {
	source.Stream
	input  int
	isText bool // it does not come as entries

	index *match.Index
	// turns is set for a followed file, which borrows a shared matcher for each batch.
	turns turns

	mu         sync.Mutex    // guards the rest while it is read
	parser     *parse.Parser // nil once the stream has ended, as is the matcher
	matcher    *match.Matcher
	window     *window
	recorder   *history.Recorder
	matching   sync.WaitGroup // counts the batches that the recorder has yet to take
	lastData   time.Time
	stats      parse.Stats
	lines      int // how many Stream.Lines last reported
	ruleErrors map[*rule.Rule]error
	absorbed   bool // it also stands for earlier runs of its container
}

func (s *stream) newMatcher() *match.Matcher {
	m := match.NewMatcher(s.index)
	if placeOf := s.Place; placeOf != nil {
		m.Writer = sync.OnceValues(func() (program, pod string) {
			place := placeOf()
			return place.Program, place.Pod
		})
	}
	return m
}

func newStream(from source.Stream, input int, index *match.Index, options Options) *stream {
	s := &stream{Stream: from, input: input, isText: from.Entries == nil, index: index, lastData: time.Now()}
	s.matcher, s.recorder = s.newMatcher(), history.NewRecorder(options.Baseline != nil)
	s.ruleErrors = s.matcher.RuleErrors
	if options.Watch != nil {
		s.matcher.Watch = options.Watch(from.Name)
	}
	s.window = &window{since: options.Since, until: options.Until, bounded: !options.Since.IsZero() || !options.Until.IsZero()}
	s.window.noCursors = !from.Journal
	from.Hints.Ordered = from.Journal && !from.Stored
	s.parser = parse.New(s.window, s.window.hints(from.Hints))
	s.window.frame = s.parser.Frame()
	return s
}

// read takes the stream to its end. Parsing and matching overlap, and each keeps the stream's order.
func (s *stream) read(ctx context.Context, ahead int, parsed *atomic.Int64) error {
	next, batches := chunksOf(ctx, s.Stream, ahead), make(chan job, ahead)
	defer close(batches)
	go s.match(batches)
	own := s.matcher
	for {
		matcher := own
		if s.turns != nil {
			s.Await()
			matcher = s.turns.take(own)
		}
		c := next()
		s.parse(c, matcher, batches)
		parsed.Add(int64(c.size))
		if errors.Is(c.err, io.EOF) {
			return nil
		} else if c.err != nil {
			return c.err
		}
	}
}

// A job is a batch, and the matcher that is to match it.
type job struct {
	batch   *match.Batch
	matcher *match.Matcher
}

// parse sends the chunk's records on as a batch.
func (s *stream) parse(c chunk, matcher *match.Matcher, batches chan<- job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	batch := s.index.NewBatch(s.window.frame)
	s.window.sink, s.lastData = batch, time.Now()
	if c.buffer != nil {
		_, _ = s.parser.Write(c.buffer[:c.size]) // it never fails
		buffers.Put(c.buffer)
	}
	for i := range c.entries {
		s.parser.Entry(&c.entries[i])
	}
	if c.err != nil {
		s.parser.Close()
	}
	if 2*len(batches) >= cap(batches) { // whichever stage is ahead does this, so that neither core waits
		batch.Seal()
	}
	s.stats = s.parser.Stats()
	if s.Lines != nil {
		s.lines = s.Lines()
	}
	s.matching.Add(1)
	batches <- job{batch, matcher}
	s.window.sink = nil // or a silent stream would keep the batch alive
	if c.err != nil {
		s.matching.Wait()
		s.recorder.Trim()
		s.parser, s.matcher, s.window.frame, s.Reader = nil, nil, nil, nil
		s.Entries, s.Lines, s.Await = nil, nil, nil
	}
}

func (s *stream) match(batches <-chan job) {
	for j := range batches {
		s.recorder.Take(j.matcher, j.batch)
		if s.turns != nil {
			s.turns.giveBack(j.matcher)
		}
		s.matching.Done()
	}
}

func (s *stream) hasFacts() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.matching.Wait()
	return s.recorder.HasFacts()
}

func (s *stream) linesRead() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lines
}

// deletion returns when the stream's file was found to be gone, if it has been read to its end, or else the zero time.
func (s *stream) deletion() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Deleted == nil || s.parser != nil {
		return time.Time{}
	}
	return s.Deleted()
}

// log returns what the stream has said so far, with the records that are still open.
// Only an interim log leaves the stream fit to give another. If it is live, its silence counts as time passing.
func (s *stream) log(interim, live bool) *history.Log {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.matching.Wait()
	ended, take := s.parser == nil, s.recorder.Snapshot
	if ended && !interim {
		take = s.recorder.Finish
	}
	log := take(s.stats)
	log.Outside, log.RuleErrors = s.window.outside, maps.Clone(s.ruleErrors)
	if ended {
		return log
	}
	open, peek := history.NewRecorder(false), *s.window
	peek.sink = s.index.NewBatch(s.window.frame)
	s.parser.Peek(&peek)
	open.Take(s.newMatcher(), peek.sink)
	log.Append(open.Finish(s.stats))
	if interim && live {
		log.Advance(time.Since(s.lastData))
	}
	return log
}
