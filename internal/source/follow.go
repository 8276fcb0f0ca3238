package source

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"
)

// pollInterval is how often a followed file is looked at. Polling works on every
// file system, network ones too, and costs a few system calls a second.
const pollInterval = 200 * time.Millisecond

// pause waits between two looks. It returns ctx's error if that is done first.
func (o Options) pause(ctx context.Context, d time.Duration) error {
	after := o.After
	if after == nil {
		after = time.After
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-after(d):
		return nil
	}
}

// A Position is a place in a stream, given by what comes before it.
type Position struct {
	Lines int
	Bytes int64
}

func (p *Position) advance(text []byte) {
	p.Lines += bytes.Count(text, []byte("\n"))
	p.Bytes += int64(len(text))
}

// follow delivers a growing file, and the files that take its name after it, as one stream.
// That ends once deleted is closed and the rest is read. deleted may be nil.
func (r *reading) follow(f *os.File, stream Stream, deleted <-chan struct{}) {
	growing := &growingFile{ctx: r.ctx, path: stream.Name, options: r.options, deleted: deleted, file: f}
	defer growing.close()
	stream.wasNamed, stream.Named = stream.Named, false // it may well be empty
	stream.Reader, stream.Rotations = r.counted(growing), growing.rotationsSoFar
	r.deliver(stream, 0, 0)
}

// A growingFile waits at its end for more. When it is truncated, or another
// file has taken its name, it goes on at the start of that.
type growingFile struct {
	ctx     context.Context
	path    string
	options Options
	deleted <-chan struct{}

	offset int64
	last   []byte   // the bytes before offset, to tell a file that was truncated and has grown again
	given  Position // the end of all that Read has returned
	err    error    // that has ended it

	mu        sync.Mutex // is held to change the rest, and to use it outside Read
	file      *os.File
	rotations []Position
}

func (g *growingFile) Read(b []byte) (int, error) {
	for g.err == nil {
		var n int
		n, g.err = g.readOnce(b)
		if n > 0 {
			return n, nil
		}
	}
	return 0, g.err
}

// readOnce reads what is there. If nothing is, it moves to the next file or waits a little.
func (g *growingFile) readOnce(b []byte) (int, error) {
	// These are asked first, so that nothing written before them is missed.
	isDeleted, isRotated := isClosed(g.deleted), g.rotated()
	n, err := g.file.ReadAt(b, g.offset)
	// This is asked last, so that nothing of the new text passes for the rest of the old.
	isRewritten := g.rewritten()
	if n > 0 && !isRewritten {
		g.offset += int64(n)
		g.given.advance(b[:n])
		g.last = append(g.last[:0], b[max(0, n-64):n]...)
		return n, nil
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return 0, err
	case isRewritten || isRotated:
		return g.reopen(b)
	case isDeleted:
		return 0, io.EOF
	}
	return 0, g.options.pause(g.ctx, pollInterval)
}

// reopen goes to the start of the file that now has the name. If the old one
// ends within a line, it puts the newline into b, and returns its length.
func (g *growingFile) reopen(b []byte) (n int, err error) {
	next, err := os.Open(g.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	if len(g.last) > 0 && !bytes.HasSuffix(g.last, []byte("\n")) {
		n = copy(b, "\n")
		g.given.advance(b[:n])
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if err == nil { // otherwise it was truncated under another name
		_ = g.file.Close() // it was only read
		g.file = next
	}
	g.offset, g.last = 0, nil
	if g.given.Bytes > 0 {
		g.rotations = append(g.rotations, g.given)
	}
	return n, nil
}

func (g *growingFile) rotationsSoFar() []Position {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clip(g.rotations)
}

func (g *growingFile) close() {
	g.mu.Lock()
	defer g.mu.Unlock()
	_ = g.file.Close() // it was only read
}

func (g *growingFile) rewritten() bool {
	now := make([]byte, len(g.last))
	n, _ := g.file.ReadAt(now, g.offset-int64(len(now))) // a short read is the answer
	return string(now[:n]) != string(g.last)
}

// rotated reports whether a new file has the name and its writer has moved to it.
func (g *growingFile) rotated() bool {
	own, err := g.file.Stat()
	named, namedErr := os.Stat(g.path)
	return err == nil && namedErr == nil && !os.SameFile(own, named) && named.Size() > 0
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
