// Package source finds the logs in what the user named, and delivers each as a
// stream of text or of entries: unpacked, decoded and with what is known of its origin.
package source

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/diag/diag/internal/bundle"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/section"
)

// An Input is something to read. Inputs are independent and may be read at once.
type Input struct {
	Name string
	Size int64 // in bytes as stored; 0 if unknown
	// Live says that its streams may never end.
	Live bool
	// CaughtUp, if not nil, is closed when a live input has given what was logged before it was opened.
	CaughtUp <-chan struct{}
	// Read hands the input's streams to the visitor: one after the other or, those of a followed folder, all at once.
	Read func(context.Context, Visitor)
	// Around is set if reading again would not give every line. It returns a
	// stream that Read gave, from so many lines before a time to so many after it.
	Around func(ctx context.Context, stream string, at time.Time, lines int) (Stream, error)

	parts []string // the files that it reads, if Name is their folder
}

// A Stream is one log.
type Stream struct {
	io.Reader
	// Entries is set, in place of the Reader, if the log comes in fields and not as text.
	// Each call returns some more of it. As with a Reader, some may come with an error, and io.EOF ends it.
	Entries func() ([]parse.Entry, error)

	Name  string
	Hints parse.Hints
	// Place says what its bundle knows of it. The answer is final once its input has been read.
	Place func() bundle.Place
	// Journal says that it is the journal itself, whose entries have cursors and no lines.
	Journal bool
	// Stored says that it is from a log store.
	Stored bool
	// Snapshot is set if it is the facts of this machine.
	Snapshot *Snapshot
	// Lines, if set, counts its lines where its entries do not show that.
	Lines func() int
	// Section is set if it is one of many logs in its file.
	Section *section.Heading
	// Plain says that it is a file as it lies on disk: reading it neither waits for a writer nor unpacks.
	Plain bool
	// Piped says that it is a pipe or, when it is read again, the copy of one, which may still be growing.
	Piped bool
	// OfNode says that it is a file that a program of this machine logs to.
	OfNode bool
	// Named says that the user asked for this very log, so that it is an error for it to be empty.
	Named bool
	// Rotations is set if it is a followed file, whose text goes on from one file of that name to the next.
	// It returns where each but the first has begun.
	Rotations func() []Position
	// Await, if set, returns once Read would not wait. Whoever follows many files then needs no buffer for a silent one.
	Await func()
	// Deleted is set if it is in a followed folder. It returns when its file was found to be gone, or the zero time.
	Deleted func() time.Time

	start    []byte // of its text
	follows  bool   // it may never end
	wasNamed bool   // it is Named, but followed, so that it may well be empty
}

// allOf returns a Stream's Entries for a log that has been read already. If err is not nil, it ends the log.
func allOf(entries []parse.Entry, err error) func() ([]parse.Entry, error) {
	return func() ([]parse.Entry, error) {
		rest := entries
		entries = nil
		return rest, cmp.Or(err, io.EOF)
	}
}

// A Visitor receives what an Input holds.
type Visitor interface {
	// Visit reads the stream to its end. An error in reading is the visitor's to report.
	Visit(Stream)
	// Skip notes something that is not a log. Its place, if not nil, may give a better reason.
	Skip(name, reason string, place func() bundle.Place)
	// Fail notes something that may be a log, and could not be read in full.
	Fail(name string, err error)
	// Progress notes that so many stored bytes were read.
	Progress(n int)
	// Warn notes something that limits the answer, although all could be read.
	Warn(text string)
}

// Options says how to read.
type Options struct {
	Follow bool
	// After, if set, takes the place of time.After between two looks at a followed file or folder.
	After func(time.Duration) <-chan time.Time
	// Unlimited lifts the limit on how far packed input may expand.
	Unlimited bool
	// Journal selects entries, of the live journal and of journal files.
	Journal JournalFilter
}

// Reason returns an error's own words, without the path that its reporter names anyway.
func Reason(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return "it is cut off before its end"
	}
	return err.Error()
}

// A counter counts the stored bytes read through it.
type counter struct {
	io.Reader
	reading *reading
}

func (c *counter) Read(b []byte) (int, error) {
	n, err := c.Reader.Read(b)
	c.reading.shared.stored.Add(int64(n))
	c.reading.visitor.Progress(n)
	return n, err
}
