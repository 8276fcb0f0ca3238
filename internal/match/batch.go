package match

import (
	"sync"

	"github.com/diag/diag/internal/parse"
)

// A Batch is a parse.Sink that keeps what it is given, for a Matcher. It lets the
// two run on different cores, and lets the filter read all messages as one text.
type Batch struct {
	frame    *parse.Frame
	loggers  bool // are kept; only the comparison with a baseline reads them
	entries  []entry
	ends     []int32 // of the messages of the records that are like an entry
	messages []byte
	other    []byte // the rest of what the records point to
}

// An entry is a record or an event, with what was known of the calendar by then.
type entry struct {
	parse.Record
	event parse.Event
	frame parse.Frame
	end   int32 // of its message, in the batch's messages
	alike int32 // how many records follow that differ from it only in their line and message
}

var batches = sync.Pool{New: func() any {
	const records, size = 512, 256 << 10 // enough for most
	return &Batch{entries: make([]entry, 0, records), messages: make([]byte, 0, size), other: make([]byte, 0, size/4)}
}}

// NewBatch returns an empty batch for the matcher. frame is kept up to date by the source's parser.
func (m *Matcher) NewBatch(frame *parse.Frame) *Batch {
	b := batches.Get().(*Batch)
	*b = Batch{frame, m.patterns.all, b.entries[:0], b.ends[:0], b.messages[:0], b.other[:0]}
	return b
}

// release lets the batch's memory be used again, unless a huge record has swollen it.
func (b *Batch) release() {
	const most = 2 << 20
	if b.frame = nil; cap(b.messages)+cap(b.other) <= most {
		batches.Put(b)
	}
}

// Record implements parse.Sink.
func (b *Batch) Record(r *parse.Record) {
	if !r.Alike || r.Level != parse.Info || len(b.entries) == 0 || b.loggers {
		b.add(0, r, &b.messages)
		return
	}
	b.messages = append(b.messages, r.Message...)
	b.ends = append(b.ends, int32(len(b.messages)))
	b.entries[len(b.entries)-1].alike++
}

// Event implements parse.Sink.
func (b *Batch) Event(event parse.Event, r *parse.Record) { b.add(event, r, &b.other) }

func (b *Batch) add(event parse.Event, r *parse.Record, messages *[]byte) {
	if len(b.entries) == cap(b.entries) {
		b.entries = append(b.entries, entry{})
	} else {
		b.entries = b.entries[:len(b.entries)+1] // every field is set below
	}
	e := &b.entries[len(b.entries)-1]
	e.Record = *r
	e.Message, e.Cursor, e.Logger = store(messages, r.Message), store(&b.other, r.Cursor), nil
	if b.loggers {
		e.Logger = store(&b.other, r.Logger)
	}
	e.event, e.frame, e.end, e.alike = event, *b.frame, int32(len(b.messages)), 0
}

// store appends text to a buffer, and returns the copy.
func store(buffer *[]byte, text []byte) []byte {
	if len(text) == 0 {
		return nil
	}
	start := len(*buffer)
	*buffer = append(*buffer, text...)
	return (*buffer)[start:]
}
