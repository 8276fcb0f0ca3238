package pipeline

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/source"
)

// A stream is one source on its way through its parser and matcher.
type stream struct {
	source.Stream
	input int

	mu       sync.Mutex // guards the rest while it is read
	parser   *parse.Parser
	window   *window
	matcher  *match.Matcher
	matching sync.WaitGroup // counts the batches that the matcher has yet to finish
	lastData time.Time
	final    *match.Summary // once it has ended; the parser and the matcher are then let go
}

func newStream(from source.Stream, input int, index *match.Index, options Options) *stream {
	s := &stream{Stream: from, input: input, lastData: time.Now()}
	s.matcher = match.NewMatcher(index)
	if options.Observer != nil {
		s.matcher.Observe = options.Observer(from.Name)
	}
	if options.Baseline != nil {
		s.matcher.AllPatterns()
	}
	s.window = &window{since: options.Since, until: options.Until, bounded: !options.Since.IsZero() || !options.Until.IsZero()}
	s.parser = parse.New(s.window, s.window.hints(from.Hints))
	s.window.frame = s.parser.Frame()
	return s
}

// read takes the stream to its end. Parsing and matching overlap, and each keeps the stream's order.
func (s *stream) read(ctx context.Context, ahead int, parsed *atomic.Int64) error {
	next, batches := chunksOf(ctx, s.Stream, ahead), make(chan *match.Batch, ahead)
	defer close(batches)
	go s.match(s.matcher, batches)
	for {
		c := next()
		s.parse(c, batches)
		parsed.Add(int64(c.size))
		if errors.Is(c.err, io.EOF) {
			return nil
		} else if c.err != nil {
			return c.err
		}
	}
}

// parse sends the chunk's records on as a batch.
func (s *stream) parse(c chunk, batches chan<- *match.Batch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	batch := s.matcher.NewBatch(s.window.frame)
	s.window.sink, s.lastData = batch, time.Now()
	if c.buffer != nil {
		_, _ = s.parser.Write(c.buffer[:c.size]) // it never fails
		buffers.Put(c.buffer)
	}
	if c.err != nil {
		s.parser.Close()
	}
	if 2*len(batches) >= cap(batches) { // whichever stage is ahead does this, so that neither core waits
		batch.Filter()
	}
	s.matching.Add(1)
	if batches <- batch; c.err != nil {
		s.matching.Wait()
		s.final = s.matcher.Summary(s.parser.Stats(), nil)
		s.final.Outside = s.window.outside
		s.parser, s.matcher, s.window, s.Reader = nil, nil, nil, nil
	}
}

func (s *stream) match(matcher *match.Matcher, batches <-chan *match.Batch) {
	for batch := range batches {
		matcher.Match(batch)
		s.matching.Done()
	}
}

// summary sums up the stream so far. If it is live, its silence counts as time passing.
// The summary of a stream that has ended is its own, and not a copy.
func (s *stream) summary(live bool) (summary *match.Summary, ended bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.final != nil {
		return s.final, true
	}
	s.matching.Wait()
	provisional, batch, open := s.matcher.Provisional(), s.matcher.NewBatch(s.window.frame), *s.window
	open.sink = batch
	s.parser.Peek(&open)
	provisional.Match(batch)
	summary = s.matcher.Summary(s.parser.Stats(), provisional)
	if summary.Outside = s.window.outside; live {
		summary.Advance(time.Since(s.lastData))
	}
	return summary, false
}
