package source

import (
	"bufio"
	"bytes"
	"io"

	"github.com/diag/diag/internal/bundle"
	"github.com/diag/diag/internal/export"
	"github.com/diag/diag/internal/fact/kube"
	"github.com/diag/diag/internal/parse/jsonscan"
)

// textStart is how much of a text is looked at to tell how it is laid out.
const textStart = 64 << 10

// followedBuffer is the buffer that a followed file keeps. A node has hundreds of them.
const followedBuffer = 16 << 10

// text delivers a stream of text, with its start.
func (r *reading) text(s Stream) {
	content := bufio.NewReaderSize(s.Reader, textStart)
	start, err := peek(content, textStart, func(start []byte) bool { return r.isLive(s) && hasWholeRecord(start) })
	if err != nil {
		r.visitor.Fail(s.Name, err)
		return
	}
	isFound := !s.Named && !s.wasNamed
	isStrayData := isFound && bundle.IsResource(s.Name, start) && !kube.Is(start) && !export.Is(start)
	if isStrayData {
		r.visitor.Skip(s.Name, "not a log", nil)
		return
	}
	start = bytes.Clone(start)
	if s.Rotations != nil {
		content = bufio.NewReaderSize(io.MultiReader(bytes.NewReader(start), s.Reader), followedBuffer)
		s.Await = func() { _, _ = content.Peek(1) } // a followed file gives its error again
	}
	s.Reader, s.start, s.follows = content, start, r.options.Follow
	if endsLinesInCR(start) {
		s.Reader, s.start = crLines{content}, bytes.ReplaceAll(start, []byte("\r"), []byte("\n"))
	}
	r.visitor.Visit(s)
}

// hasWholeRecord reports whether start has a line and, if that opens a JSON value, the end of that.
func hasWholeRecord(start []byte) bool {
	if bytes.HasPrefix(start, []byte("apiVersion:")) || bytes.HasPrefix(start, []byte("---")) { // objects, whose kind comes later
		return false
	}
	var nesting jsonscan.Nesting
	if bytes.HasPrefix(start, []byte("{")) || bytes.HasPrefix(start, []byte("[\n")) {
		nesting.Scan(start)
	}
	return nesting.Closed() && bytes.IndexByte(bytes.TrimLeft(start, " *\r\n"), '\n') >= 0
}

// endsLinesInCR tells such a text from one in which a carriage return redraws a line.
func endsLinesInCR(start []byte) bool {
	start = bytes.TrimRight(start, "\r\n")
	return bytes.IndexByte(start, '\r') >= 0 && bytes.IndexByte(start, '\n') < 0
}

// crLines reads each carriage return as a newline.
type crLines struct{ io.Reader }

func (c crLines) Read(b []byte) (int, error) {
	n, err := c.Reader.Read(b)
	for i := range b[:n] {
		if b[i] == '\r' {
			b[i] = '\n'
		}
	}
	return n, err
}
