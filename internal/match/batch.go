package match

import (
	"slices"
	"sync"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
)

// A Batch is a parse.Sink that keeps what it is given. It lets one part of a
// source be matched while the next is parsed, and lets the filter read all
// messages as one text.
//
// A record is large, and most differ from the one before in little. So each is
// kept as a small row, and rows share the entry that has their other fields.
type Batch struct {
	index    *Index
	frame    *parse.Frame
	known    *parse.Frame // a copy of it, shared by the entries since it last changed
	rows     []row
	shared   []Entry
	messages []byte // each with a newline after it
	other    []byte // each row's cursor and logger

	sealed    bool
	scanner   pattern.Scanner
	sightings []pattern.Sighting
}

// A row has the fields of a record that change from line to line.
type row struct {
	line, endLine, order int
	time                 parse.Time
	shared               int32
	message, messageEnd  int32 // in messages
	cursor, logger, end  int32 // in other
	level                parse.Level
	dated                bool
}

// An Entry is a record, or an event with the record that shows it.
type Entry struct {
	parse.Record
	Event parse.Event // 0 for a record
	Row   int         // its place in its batch

	frame *parse.Frame // what was known of the calendar by then
}

var batches = sync.Pool{New: func() any {
	return &Batch{rows: make([]row, 0, 2048), messages: make([]byte, 0, 256<<10)} // what a chunk of a journal needs
}}

// NewBatch returns an empty batch. frame is kept up to date by the source's parser.
func (x *Index) NewBatch(frame *parse.Frame) *Batch {
	b := batches.Get().(*Batch)
	b.index, b.frame, b.known, b.sealed = x, frame, new(*frame), false
	b.rows, b.shared, b.messages, b.other = b.rows[:0], b.shared[:0], b.messages[:0], b.other[:0]
	return b
}

// Record implements parse.Sink.
func (b *Batch) Record(r *parse.Record) { b.Event(0, r) }

// Event implements parse.Sink.
func (b *Batch) Event(event parse.Event, r *parse.Record) {
	if b.known.Years != b.frame.Years || b.known.Offset != b.frame.Offset || len(b.known.Steps) != len(b.frame.Steps) {
		b.known = new(*b.frame)
	}
	if n := len(b.shared); n == 0 || !b.shared[n-1].fits(event, r, b.known) {
		b.shared = slices.Grow(b.shared, 1)[:n+1]
		e := &b.shared[n]
		e.Record, e.Event, e.frame = *r, event, b.known
	}
	n := len(b.rows)
	b.rows = slices.Grow(b.rows, 1)[:n+1]
	row := &b.rows[n]
	row.line, row.endLine, row.order, row.time = r.Line, r.EndLine, r.Order, r.Time
	row.level, row.dated, row.shared = r.Level, r.Dated, int32(len(b.shared)-1)
	row.message, row.messageEnd = int32(len(b.messages)), int32(len(b.messages)+len(r.Message))
	b.messages = append(b.messages, r.Message...)
	b.messages = append(b.messages, '\n')
	row.cursor, row.logger = b.keep(r.Cursor), b.keep(r.Logger)
	row.end = int32(len(b.other))
}

// keep adds a cursor or a logger, and returns where it starts.
func (b *Batch) keep(text []byte) int32 {
	start := len(b.other)
	if len(text) > 0 {
		b.other = append(b.other, text...)
	}
	return int32(start)
}

// fits reports whether a record differs from the entry only in what a row has.
func (e *Entry) fits(event parse.Event, r *parse.Record, frame *parse.Frame) bool {
	sameMarks := e.Critical == r.Critical && e.Repeats == r.Repeats && e.Quoted == r.Quoted && e.Rejoined == r.Rejoined
	return e.Event == event && e.frame == frame && sameMarks && e.SharesOrigin(r)
}

// Entry returns that of a row. It lasts until the next call, and its bytes until the batch is released.
func (b *Batch) Entry(place int) *Entry {
	r := &b.rows[place]
	e := &b.shared[r.shared]
	e.Row, e.Line, e.EndLine, e.Order, e.Time, e.Level, e.Dated = place, r.line, r.endLine, r.order, r.time, r.level, r.dated
	e.Message, e.Cursor, e.Logger = b.messages[r.message:r.messageEnd], b.other[r.cursor:r.logger], b.other[r.logger:r.end]
	return e
}

// Seal ends the batch, and does the part of matching that needs no order.
// Either stage may call it; a second call does nothing.
func (b *Batch) Seal() {
	if b.sealed {
		return
	}
	b.sealed, b.messages = true, slices.Grow(b.messages, pattern.Padding)
	b.sightings = b.scanner.Scan(b.index.filter, b.messages)
}

// Release lets the batch's memory be used again, unless a huge record has swollen it.
func (b *Batch) Release() {
	const most = 2 << 20
	if cap(b.messages)+cap(b.other) <= most {
		batches.Put(b)
	}
}
