package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/spool"
)

// StoreRadius is how many lines of a store's log are read on each side of a time.
const StoreRadius = 2000

var errGone = errors.New("it is no longer there")

// A Browser reads the sources of a run a second time, into a spool. It reads each
// when it is first asked for, and then keeps it; one that is live, it goes on following.
type Browser struct {
	ctx    context.Context
	stop   context.CancelFunc
	run    *Run
	inputs func() []source.Input
	store  spool.Store
	slots  chan struct{} // for inputs that end

	mu     sync.Mutex
	copies map[copyKey]*sourceCopy
}

// A copyKey tells one source from another, from one diagnosis to the next.
type copyKey struct {
	log  string
	near int64 // the time around which a store's log is read
}

// A sourceCopy is a source on its way into the spool. The Browser's mutex guards what changes.
type sourceCopy struct {
	source diagnose.Source
	near   time.Time
	live   bool

	logs     []*spool.Log // a followed folder gives another if the file is deleted and comes back
	lines    int
	lastRead time.Time
	caughtUp bool
	err      error
}

// hasFallenSilent reports whether a followed source seems to have been read to
// its present end, although it is now shorter than the diagnosis knows it.
func (c *sourceCopy) hasFallenSilent() bool {
	const betweenLines, beforeFirstLine = 2 * time.Second, 10 * time.Second
	silence := time.Since(c.lastRead)
	return silence > beforeFirstLine || c.lines > 0 && silence > betweenLines
}

// Browse returns a browser of the run's sources. inputs lists the run's inputs afresh.
func (r *Run) Browse(ctx context.Context, inputs func() []source.Input) *Browser {
	b := &Browser{run: r, inputs: inputs, copies: map[copyKey]*sourceCopy{}}
	b.slots = make(chan struct{}, min(runtime.GOMAXPROCS(0), maxAtOnce))
	b.ctx, b.stop = context.WithCancel(ctx)
	return b
}

// Repeat reads inputs to their end, and diagnoses them with the run's rules and options.
func (r *Run) Repeat(ctx context.Context, inputs []source.Input) *diagnose.Diagnosis {
	return r.engine.Diagnose(ctx, inputs, r.options)
}

// Close stops all reading, and frees the spool.
func (b *Browser) Close() {
	b.stop()
	b.store.Close()
}

// LogName returns the name that a source has in the spool.
func LogName(s diagnose.Source) string { return logName(s.Stream, s.LinesBefore) }

func logName(stream string, linesBefore int) string {
	return fmt.Sprintf("%s:%d", stream, linesBefore+1)
}

// A Copy is what has been read of some sources so far.
type Copy struct {
	Logs  []*spool.Log
	Lines int
	// Expected is how many lines the diagnosis has seen.
	Expected int
	// Whole says that each source has been read to its end or, if it is followed, to its present end.
	Whole bool
	Err   error // why one of them could not be read in full
}

// Copy returns at once with what there is of some sources, and starts to read those that
// are new to it. Of a store's log, only the lines near a time are read.
func (b *Browser) Copy(sources []diagnose.Source, near time.Time) Copy {
	b.mu.Lock()
	defer b.mu.Unlock()
	out := Copy{Whole: true}
	var added []*sourceCopy
	seen := map[copyKey]bool{}
	for _, s := range sources {
		key := copyKey{log: LogName(s)}
		if s.Stored {
			key.near = near.UnixNano()
		}
		if seen[key] { // a file and its rotated self
			continue
		}
		seen[key] = true
		c := b.copies[key]
		if c == nil {
			c = &sourceCopy{source: s, near: near}
			b.copies[key], added = c, append(added, c)
		}
		if c.live && (c.lines >= s.Lines || c.hasFallenSilent()) {
			c.caughtUp = true
		}
		out.Logs = append(out.Logs, c.logs...)
		out.Lines += c.lines
		out.Expected += s.Lines
		out.Whole = out.Whole && c.caughtUp
		out.Err = cmp.Or(out.Err, c.err)
	}
	if len(added) > 0 {
		go b.start(added)
	}
	return out
}

// start reads each input that holds some of the copies, once for all of them.
func (b *Browser) start(copies []*sourceCopy) {
	inputs := b.inputs()
	wanted := map[string][]*sourceCopy{} // by the name of their input
	for _, c := range copies {
		name := inputOf(inputs, c.source).Name
		wanted[name] = append(wanted[name], c)
	}
	for name, copies := range wanted {
		go func() {
			for _, input := range inputs {
				if input.Name == name {
					b.read(input, copies)
				}
			}
			b.finish(copies)
		}()
	}
}

func (b *Browser) read(input source.Input, copies []*sourceCopy) {
	if input.Around != nil {
		b.readStore(input, copies)
		return
	}
	if !input.Live { // a live input would never give its slot back
		b.slots <- struct{}{}
		defer func() { <-b.slots }()
	}
	byName := map[string]*sourceCopy{}
	streams := map[string]bool{}
	for _, c := range copies {
		byName[LogName(c.source)], streams[c.source.Stream] = c, true
		// A file that is followed may never come: it has been emptied, or deleted. An archive's comes, however late.
		mayNeverCome := c.source.Stream == input.Name || c.source.RotatedAway
		b.update(func() { c.live, c.lastRead = input.Live && mayNeverCome, time.Now() })
	}
	ctx, stop := context.WithCancel(b.ctx)
	defer stop()
	left := len(copies)
	take := func(part source.Stream) {
		c := byName[logName(part.Name, part.Hints.LinesBefore)]
		if c == nil {
			return
		}
		b.update(func() { c.live = input.Live })
		b.copyStream(ctx, part, c)
		if input.Live {
			return
		}
		b.update(func() { c.caughtUp = true })
		left--
		if left == 0 { // the rest of an archive need not be unpacked
			stop()
		}
	}
	input.Read(ctx, browseVisitor{lineVisitor: take, browser: b, ctx: ctx, streams: streams, copies: copies})
}

func (b *Browser) readStore(input source.Input, copies []*sourceCopy) {
	for _, c := range copies {
		stream, err := input.Around(b.ctx, c.source.Stream, c.near, StoreRadius)
		if err != nil {
			b.fail(c, err)
			continue
		}
		b.copyStream(b.ctx, stream, c)
	}
}

func (b *Browser) copyStream(ctx context.Context, from source.Stream, c *sourceCopy) {
	log := b.store.NewLog(LogName(c.source))
	defer log.Close()
	b.update(func() { c.logs = append(c.logs, log) })
	from.Hints = (&window{since: b.run.options.Since, until: b.run.options.Until}).hints(from.Hints)
	before := c.lines
	err := copyLines(ctx, from.Log(), b.run.engine.Index, func(p piece) error {
		err := log.Write(p.settled, p.open, c.frame(p.frame))
		b.update(func() { c.lines, c.lastRead = before+p.lines, time.Now() })
		return err
	})
	if err != nil {
		b.fail(c, err)
	}
}

// frame returns the calendar of a copy. What the log does not say itself, the diagnosis has worked out from other sources.
func (c *sourceCopy) frame(own parse.Frame) parse.Frame {
	diagnosed := c.source.Frame
	if !own.ZoneKnown {
		own.Offset = diagnosed.Offset
	}
	if !own.YearKnown {
		own.Years = diagnosed.Years
	}
	return own
}

func (b *Browser) update(change func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change()
}

func (b *Browser) fail(c *sourceCopy, err error) {
	if !errors.Is(err, context.Canceled) {
		b.update(func() { c.err = cmp.Or(c.err, fmt.Errorf("%s: %s", c.source.Stream, source.Reason(err))) })
	}
}

// finish notes that the input of some copies has ended.
func (b *Browser) finish(copies []*sourceCopy) {
	for _, c := range copies {
		if len(c.logs) == 0 {
			b.fail(c, errGone)
		}
		b.update(func() { c.caughtUp = true })
	}
}

// A browseVisitor passes on the parts of the wanted streams of an input, and notes why one cannot be read.
type browseVisitor struct {
	lineVisitor
	browser *Browser
	ctx     context.Context
	streams map[string]bool
	copies  []*sourceCopy
}

func (v browseVisitor) Visit(s source.Stream) {
	if !v.streams[s.Name] {
		return
	}
	if s.Piped && s.Reader != nil {
		s.Reader = &growingCopy{s.Reader, v.ctx, v.browser.run.Done()}
	}
	if err := s.Parts(v.lineVisitor); err != nil {
		v.Fail(s.Name, err)
	}
}

func (v browseVisitor) Fail(name string, err error) {
	if i := slices.IndexFunc(v.copies, func(c *sourceCopy) bool { return c.source.Stream == name }); i >= 0 {
		v.browser.fail(v.copies[i], err)
	}
}

// A growingCopy reads the copy that is kept of a pipe. At its end it waits for more, until the run has ended.
type growingCopy struct {
	io.Reader
	ctx   context.Context
	ended <-chan struct{}
}

func (g *growingCopy) Read(b []byte) (int, error) {
	for {
		n, err := g.Reader.Read(b)
		switch {
		case !errors.Is(err, io.EOF):
			return n, err
		case n > 0:
			return n, nil
		}
		select {
		case <-g.ctx.Done():
			return 0, g.ctx.Err()
		case <-g.ended:
			return g.Reader.Read(b)
		case <-time.After(followTick):
		}
	}
}
