package pipeline

import (
	"cmp"
	"context"
	"errors"
	"io"
	"sort"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/spool"
)

const (
	// maxCopiedLine is the length at which a line is cut for the spool.
	maxCopiedLine = 64 << 10
	// blockSize is about how many bytes of lines settle together. So many more stay
	// open, since a record is reported only after its last line.
	blockSize = 96 << 10
	// lineOverhead is added to the size of each line, so that a block of short lines is small too.
	lineOverhead = 64
)

// A piece is what one read of a stream adds to its copy; see spool.Log.Write.
type piece struct {
	settled, open []spool.Line
	lines         int // how many the stream has had so far
	frame         parse.Frame
}

// A parsed chunk is the lines of one read, and the records that ended in it.
type parsedChunk struct {
	lines   []spool.Line
	records *match.Batch
	frame   parse.Frame
	isLast  bool
}

// copyLines reads a stream to its end, and gives write its lines with what is known of each.
// As in a run, parsing overlaps with the rest.
func copyLines(ctx context.Context, from source.Stream, index *match.Index, write func(piece) error) error {
	group, ctx := errgroup.WithContext(ctx)
	chunks := make(chan parsedChunk, 2)
	var readErr error // it must not keep what came before it from being written
	group.Go(func() error {
		defer close(chunks)
		reader, next := newLineParser(from, index), chunksOf(ctx, from, 2)
		for readErr == nil {
			c := next()
			readErr = c.err
			select {
			case chunks <- reader.take(c):
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	group.Go(func() error {
		open := newOpenLines(from, index)
		for c := range chunks {
			if err := open.take(c, write); err != nil {
				return err
			}
		}
		return nil
	})
	if err := group.Wait(); err != nil || errors.Is(readErr, io.EOF) {
		return err
	}
	return readErr
}

// A lineParser cuts a stream into lines, and parses it. A record's Line counts
// those lines, from the stream's LinesBefore.
type lineParser struct {
	stream    source.Stream
	index     *match.Index
	parser    *parse.Parser
	unpeeler  *parse.Parser // reads the export format, if the stream is a journal in that
	sink      window        // it has no bounds
	lines     []spool.Line  // of the present chunk
	count     int
	rotations []source.Position // of a followed file, so far

	partial     string // the start of a line whose end has not come
	environment secret.Environment
}

func newLineParser(from source.Stream, index *match.Index) *lineParser {
	p := &lineParser{stream: from, index: index, count: from.Hints.LinesBefore}
	p.parser = parse.New(&p.sink, from.Hints)
	if from.Journal && from.Entries == nil {
		p.unpeeler = parse.NewUnpeeled(p)
	}
	return p
}

func (p *lineParser) take(c chunk) parsedChunk {
	p.sink.sink, p.lines = p.index.NewBatch(p.parser.Frame()), make([]spool.Line, 0, len(p.lines)+len(p.lines)/8)
	if p.stream.Rotations != nil {
		p.rotations = p.stream.Rotations()
	}
	if c.buffer != nil {
		p.takeBytes(c.buffer[:c.size])
		buffers.Put(c.buffer)
	}
	for _, e := range c.entries {
		p.takeEntry(e)
	}
	switch {
	case c.err != nil:
		p.close()
	case c.size < chunkSize && !p.stream.Plain: // the next read may have to wait
		p.parser.Peek(&p.sink)
	}
	frame := *p.parser.Frame()
	if hasEntries(p.stream) { // their times are whole
		frame = parse.Frame{YearKnown: true, ZoneKnown: true}
	}
	p.sink.sink.Seal()
	return parsedChunk{p.lines, p.sink.sink, frame, c.err != nil}
}

func hasEntries(s source.Stream) bool { return s.Journal || s.Entries != nil }

func (p *lineParser) takeBytes(data []byte) {
	if p.unpeeler != nil {
		_, _ = p.unpeeler.Write(data) // it never fails
		return
	}
	_, _ = p.parser.Write(data) // nor does this
	for text := range strings.Lines(string(data)) {
		if p.partial == "" {
			text = strings.TrimLeft(text, "\x00") // a crash leaves runs of these
		}
		text, ends := strings.CutSuffix(text, "\n")
		if len(p.partial) <= maxCopiedLine {
			p.partial += text
		}
		if ends {
			p.endLine()
		}
	}
}

func (p *lineParser) endLine() {
	p.count++
	text := p.environment.Mask(cutLong(strings.TrimSuffix(p.partial, "\r")))
	p.lines, p.partial = append(p.lines, spool.Line{Number: p.inItsFile(p.count), Level: parse.Unknown, Text: text}), ""
}

// inItsFile returns the number that a line of the stream has in the file that it was in.
func (p *lineParser) inItsFile(line int) int {
	filesBefore := sort.Search(len(p.rotations), func(i int) bool { return p.rotations[i].Lines >= line })
	if filesBefore == 0 {
		return line
	}
	return line - p.rotations[filesBefore-1].Lines
}

func cutLong(text string) string {
	if len(text) <= maxCopiedLine {
		return text
	}
	return text[:wordEnd([]byte(text[:maxCopiedLine]))] + "…"
}

func (p *lineParser) close() {
	if p.unpeeler != nil {
		p.unpeeler.Close()
	}
	if p.partial != "" {
		p.endLine()
	}
	p.parser.Close()
}

// Record takes an entry of the journal from the unpeeler.
func (p *lineParser) Record(r *parse.Record) {
	p.takeEntry(parse.Entry{Cursor: string(r.Cursor), Time: time.Unix(0, int64(r.Time)), Writer: r.Writer, PID: r.PID, Level: r.Level, Message: string(r.Message)})
}

// Event completes parse.Sink.
func (p *lineParser) Event(parse.Event, *parse.Record) {}

// takeEntry makes a line of an entry, which it words as journalctl's short-iso-precise mode does.
func (p *lineParser) takeEntry(e parse.Entry) {
	p.count++
	l := spool.Line{
		Number: p.inItsFile(cmp.Or(e.Line, p.count)), Cursor: e.Cursor, Level: cmp.Or(e.Level, parse.Unknown),
		Host: e.Host, Program: e.Program, Unit: cmp.Or(e.About, e.Unit), Pod: e.Pod, Message: cutLong(e.Message),
	}
	header := make([]byte, 0, 128)
	if e.Time.Unix() > 0 {
		l.Time = parse.Time(e.Time.UnixNano())
		header = e.Time.Local().AppendFormat(header, "2006-01-02T15:04:05.000000-07:00 ")
	}
	if e.Fact == nil {
		header = append(header, strings.TrimSpace(e.Host+" "+e.Program)...)
		if e.PID != 0 {
			header = append(header, "["+strconv.Itoa(e.PID)+"]"...)
		}
		header = append(header, ": "...)
	}
	l.Text = string(header) + l.Message
	p.lines = append(p.lines, l)
	e.Line = p.count
	p.parser.Entry(&e)
}
