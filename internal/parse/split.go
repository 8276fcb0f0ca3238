package parse

import (
	"slices"

	"github.com/diag/diag/internal/simd"
)

// stretch is how much is searched for the ends of lines at once. It fits the first-level cache.
const stretch = 8 << 10

// An oddity is the worst that a line may hold. Most hold none, which the search for their ends shows in passing.
type oddity uint8

const (
	plainBytes oddity = iota
	escapeBytes
	controlBytes
)

var lineStops = simd.NewSet("\n" + escapeMarks + controls)

// A lineEnd is the offset of a line's newline.
type lineEnd struct {
	at    int
	holds oddity
}

// A splitter finds the ends of lines.
type splitter struct {
	holds oddity // the line that the last stretch ended in
	stops []int32
	ends  []lineEnd
}

// endsIn returns those in the stretch from an offset on. They last until the next call.
func (s *splitter) endsIn(chunk []byte, from int) []lineEnd {
	text := head(chunk[from:], stretch)
	s.stops = lineStops.List(s.stops, text)
	s.ends = slices.Grow(s.ends[:0], len(s.stops))
	ends, n, holds := s.ends[:len(s.stops)], 0, s.holds
	for _, stop := range s.stops {
		switch text[stop] {
		case '\n':
			ends[n] = lineEnd{from + int(stop), holds}
			n, holds = n+1, plainBytes
		case escapeMarks[0], escapeMarks[1]:
			holds = max(holds, escapeBytes)
		default:
			holds = controlBytes
		}
	}
	s.holds = holds
	return ends[:n]
}
