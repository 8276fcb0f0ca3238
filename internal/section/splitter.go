package section

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/diag/diag/internal/scan"
)

// A Splitter reads a file one section at a time. Read gives the text of the present
// one, without its heading. The first is what comes before any heading.
type Splitter struct {
	Heading Heading
	// LinesBefore counts the lines of the file before the present section.
	LinesBefore int

	input   *bufio.Reader
	lines   int
	pending []byte   // the rest of a line that has been taken from input
	midLine bool     // input is inside a long line
	coming  *Heading // that ends the present section
	err     error
}

// NewSplitter returns a splitter at the start of a file.
func NewSplitter(file io.Reader) *Splitter {
	return &Splitter{input: bufio.NewReaderSize(file, 64<<10), Heading: Heading{Elsewhere: true}}
}

// Next skips what is left of the section, and reports whether there is another.
func (s *Splitter) Next() bool {
	_, _ = io.Copy(io.Discard, s) // Err has any error
	if s.coming == nil {
		return false
	}
	s.Heading, s.LinesBefore, s.coming = *s.coming, s.lines, nil
	return true
}

// Err returns what kept the file from being read to its end.
func (s *Splitter) Err() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

// Read waits for input only until it has something to give.
func (s *Splitter) Read(b []byte) (n int, err error) {
	for n < len(b) && (n == 0 || len(s.pending) > 0 || s.input.Buffered() > 0) {
		if len(s.pending) == 0 && (s.coming != nil || s.err != nil) {
			return n, io.EOF
		}
		if len(s.pending) == 0 {
			s.takeLine()
		}
		copied := copy(b[n:], s.pending)
		n, s.pending = n+copied, s.pending[copied:]
	}
	return n, nil
}

func (s *Splitter) takeLine() {
	line, err := s.input.ReadSlice('\n')
	isWhole := !s.midLine && err == nil
	s.midLine = errors.Is(err, bufio.ErrBufferFull)
	if !s.midLine {
		s.lines, s.err = s.lines+1, err
	}
	if s.lines == 1 {
		line = bytes.TrimPrefix(line, []byte("\xef\xbb\xbf"))
	}
	if isWhole && mayBeHeading(line) {
		line = bytes.Clone(line) // peeking may move it
		if h, ok := headingOf(line, s.peekLine); ok {
			s.coming = &h
			return
		}
	}
	s.pending = line
}

func (s *Splitter) peekLine() []byte {
	const longest = 300
	start, _ := s.input.Peek(longest) // there may be less
	line, _, _ := scan.Cut(start, "\n")
	return line
}
