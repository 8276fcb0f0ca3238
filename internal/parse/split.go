package parse

import (
	"bytes"

	"github.com/diag/diag/internal/parse/escape"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/simd"
)

// A splitter cuts chunks of input into lines.
type splitter struct {
	tail     []byte // the start of a line whose end has not come
	overlong bool   // tail is full, and the rest of its line is dropped
}

// A rawLine is a line as it was read, without its newline.
type rawLine struct {
	text      []byte // valid until the splitter is called again
	plain     bool   // it lies in the chunk, and has no control characters
	literal   bool   // it is plain, and has no escapes either
	truncated bool   // it was longer than MaxRecord
}

// These let the search for a line's end show in passing that the line is literal, or at least plain.
var (
	literalStops = simd.NewSet("\n" + escape.StartBytes + escape.Caret + escape.ControlBytes)
	plainStops   = simd.NewSet("\n" + escape.ControlBytes)
)

// next returns the first line that ends in chunk, and how much of the chunk it
// took. If none ends there, it keeps the chunk and returns 0.
func (s *splitter) next(chunk []byte) (raw rawLine, n int) {
	end := literalStops.Index(chunk)
	literal := scan.At(chunk, end) == '\n'
	if end >= 0 && !literal {
		end += max(0, plainStops.Index(chunk[end:]))
	}
	plain := scan.At(chunk, end) == '\n'
	if end >= 0 && !plain {
		end = bytes.IndexByte(chunk, '\n')
	}
	switch {
	case end < 0:
		s.keep(chunk)
		return rawLine{}, 0
	case len(s.tail) > 0 || end > MaxRecord:
		s.keep(chunk[:end])
		return s.rest(), end + 1
	}
	return rawLine{text: chunk[:end], plain: plain, literal: literal}, end + 1
}

func (s *splitter) keep(part []byte) {
	if len(s.tail) == 0 {
		part = bytes.TrimLeft(part, "\x00") // a crash can leave more of these than a record holds
	}
	if room := MaxRecord - len(s.tail); len(part) > room {
		part, s.overlong = part[:room], true
	}
	s.tail = append(s.tail, part...)
}

// rest returns what has been kept, as a line.
func (s *splitter) rest() rawLine {
	raw := rawLine{text: s.tail, truncated: s.overlong}
	s.tail, s.overlong = s.tail[:0], false
	return raw
}
