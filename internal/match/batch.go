package match

import (
	"slices"
	"sync"

	"github.com/diag/diag/internal/parse"
)

// A Batch is a parse.Sink that keeps what it is given, for a Matcher. It lets one
// part of a source be matched while the next is parsed, and lets the filter read
// all messages as one text.
type Batch struct {
	index    *Index
	frame    *parse.Frame
	loggers  bool // are kept; only the comparison with a baseline reads them
	entries  []entry
	settings []setting
	messages []byte
	other    []byte // each entry's cursor and logger

	lookout *lookout // the one that it was filtered by, if it has been
	scanner scanner
}

// An entry is what a record or an event has to itself.
type entry struct {
	line, endLine, repeats  int
	time                    parse.Time
	setting                 int32
	end                     int32 // of its message, which starts where that of the entry before ends
	cursorEnd, loggerEnd    int32 // likewise
	lastWords               int32 // its Seq, if the matcher finds that it may be among them
	event                   parse.Event
	level                   parse.Level
	dated, quoted, rejoined bool
}

// A setting is what neighbouring records have in common, with what was known of the calendar by then.
type setting struct {
	parse.Subject
	host, command string
	frame         parse.Frame
}

// load makes r the record of an entry.
func (b *Batch) load(i int, r *parse.Record) {
	e, start, otherStart := &b.entries[i], int32(0), int32(0)
	if i > 0 {
		start, otherStart = b.entries[i-1].end, b.entries[i-1].loggerEnd
	}
	s := &b.settings[e.setting]
	r.Subject, r.Host, r.Command = s.Subject, s.host, s.command
	r.Line, r.EndLine, r.Repeats, r.Time = e.line, e.endLine, e.repeats, e.time
	r.Level, r.Dated, r.Quoted, r.Rejoined = e.level, e.dated, e.quoted, e.rejoined
	r.Message, r.Cursor, r.Logger = b.messages[start:e.end], b.other[otherStart:e.cursorEnd], b.other[e.cursorEnd:e.loggerEnd]
}

var batches = sync.Pool{New: func() any {
	const records, size = 4096, 256 << 10 // enough for most
	return &Batch{entries: make([]entry, 0, records), settings: make([]setting, 0, records/4), messages: make([]byte, 0, size+size/8)}
}}

// NewBatch returns an empty batch for the matcher. frame is kept up to date by the source's parser.
func (m *Matcher) NewBatch(frame *parse.Frame) *Batch {
	b := batches.Get().(*Batch)
	b.index, b.frame, b.loggers = m.index, frame, m.patterns.all
	b.entries, b.settings, b.messages, b.other = b.entries[:0], b.settings[:0], b.messages[:0], b.other[:0]
	return b
}

// Filter does the part of matching that needs no order. The batch must be complete.
func (b *Batch) Filter() {
	if b.lookout == nil {
		b.lookout, b.messages = b.index.tuner.current.Load(), slices.Grow(b.messages, padding)
		b.scanner.scan(b.lookout.filter, b.messages)
	}
}

// release lets the batch's memory be used again, unless a huge record has swollen it.
func (b *Batch) release() {
	const most = 2 << 20
	if b.index, b.frame, b.lookout = nil, nil, nil; cap(b.messages)+cap(b.other) <= most {
		batches.Put(b)
	}
}

// Record implements parse.Sink.
func (b *Batch) Record(r *parse.Record) { b.Event(0, r) }

// Event implements parse.Sink.
func (b *Batch) Event(event parse.Event, r *parse.Record) {
	if len(b.settings) == 0 || !r.Alike && !b.isLatest(r) {
		b.settings = slices.Grow(b.settings, 1)[:len(b.settings)+1]
		s := &b.settings[len(b.settings)-1]
		s.Subject, s.host, s.command = r.Subject, r.Host, r.Command
		s.frame = *b.frame
	}
	if len(r.Cursor) > 0 {
		b.other = append(b.other, r.Cursor...)
	}
	cursorEnd := len(b.other)
	if b.loggers {
		b.other = append(b.other, r.Logger...)
	}
	b.messages, b.entries = append(b.messages, r.Message...), append(b.entries, entry{})
	e := &b.entries[len(b.entries)-1]
	e.line, e.endLine, e.repeats, e.time = r.Line, r.EndLine, r.Repeats, r.Time
	e.setting, e.end, e.cursorEnd, e.loggerEnd = int32(len(b.settings)-1), int32(len(b.messages)), int32(cursorEnd), int32(len(b.other))
	e.event, e.level, e.dated, e.quoted, e.rejoined = event, r.Level, r.Dated, r.Quoted, r.Rejoined
}

// Sequels implements parse.Sink. The entry before them serves as their model.
func (b *Batch) Sequels(r *parse.Record, sequels []parse.Sequel) {
	n := len(b.entries)
	if n == 0 || b.loggers {
		parse.EachSequel(b, r, sequels)
		return
	}
	b.entries = slices.Grow(b.entries, len(sequels))[:n+len(sequels)]
	for i := range sequels {
		b.messages = append(b.messages, sequels[i].Message...)
		e := &b.entries[n+i]
		*e = b.entries[n-1]
		e.line, e.endLine, e.end = r.Line+i, r.Line+i, int32(len(b.messages))
	}
}

// isLatest reports whether the record's setting is that of the one before.
func (b *Batch) isLatest(r *parse.Record) bool {
	s := &b.settings[len(b.settings)-1]
	return s.Subject == r.Subject && s.host == r.Host && s.command == r.Command && s.frame == *b.frame
}
