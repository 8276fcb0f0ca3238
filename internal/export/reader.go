package export

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/diag/diag/internal/parse"
)

const byteOrderMark = "\xef\xbb\xbf"

// Is reports whether a file that starts so is an export.
func Is(start []byte) bool {
	start = bytes.TrimPrefix(start, []byte(byteOrderMark))
	_, isTable := tableAt(start)
	return isTable || isJSONExport(start)
}

// A format reads the rows of one kind of file.
type format interface {
	// next appends some more entries, in the order of the file.
	next([]parse.Entry) ([]parse.Entry, error)
	linesRead() int
	// doubt says, once so many rows have all been read, why they may have been misread.
	doubt(rows int) error
}

// A Reader gives the rows of an export, oldest first.
type Reader struct {
	input  *bufio.Reader
	format format
	live   bool

	sorted []parse.Entry // those that are yet to be given
	rows   int
	err    error
}

// NewReader returns the reader for a file of which Is holds. If it is live, rows are not kept waiting for later ones.
func NewReader(file io.Reader, start []byte, live bool) *Reader {
	r := &Reader{input: bufio.NewReaderSize(file, 64<<10), live: live}
	start, hasMark := bytes.CutPrefix(start, []byte(byteOrderMark))
	if hasMark {
		_, _ = r.input.Discard(len(byteOrderMark)) // it has been peeked at
	}
	r.format = &jsonRows{input: r.input}
	if t, isTable := tableAt(start); isTable {
		r.format = newCSVRows(r.input, t)
	}
	return r
}

// Lines returns how many lines of the file have been read.
func (r *Reader) Lines() int { return r.format.linesRead() }

// Entries returns some more rows, and io.EOF with the last.
func (r *Reader) Entries() ([]parse.Entry, error) {
	const most = 1000
	if len(r.sorted) == 0 && r.err == nil {
		r.readBlock()
	}
	n := min(len(r.sorted), most)
	entries := r.sorted[:n]
	r.sorted = r.sorted[n:]
	if len(r.sorted) > 0 {
		return entries, nil
	}
	return entries, r.err
}

// blockSize bounds the memory for sorting. The blocks of a larger export are like blocks that were pasted out of order.
const blockSize = 32 << 20

func (r *Reader) readBlock() {
	const entrySize = 200 // beside its message
	var entries []parse.Entry
	for size := 0; size < blockSize && r.err == nil; {
		before := len(entries)
		entries, r.err = r.format.next(entries)
		for _, e := range entries[before:] {
			size += entrySize + len(e.Message)
		}
		if r.live && r.input.Buffered() == 0 {
			break
		}
	}
	r.rows += len(entries)
	if errors.Is(r.err, io.EOF) {
		r.err = cmp.Or(r.format.doubt(r.rows), r.err)
	}
	sortByTime(entries)
	r.sorted = entries
}

// sortByTime keeps the rows of one time in the order in which they were logged. A row without a time takes its neighbour's.
func sortByTime(entries []parse.Entry) {
	var previous time.Time
	rises := 0 // less the falls
	for i := range entries {
		if at := entries[i].Time; at.IsZero() {
			entries[i].Time = previous
		} else if previous.IsZero() {
			previous = at
		} else {
			rises, previous = rises+at.Compare(previous), at
		}
	}
	if rises < 0 {
		slices.Reverse(entries)
	}
	slices.SortStableFunc(entries, func(a, b parse.Entry) int { return a.Time.Compare(b.Time) })
}
