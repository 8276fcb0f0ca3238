package pipeline

import (
	"slices"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/source"
)

const rotatedMark = " (rotated)"

// splitRotated makes two sources of each followed file that has been rotated: the file
// that is there now, and all before it. Evidence gets the line of the file that it was in.
func splitRotated(d *diagnose.Diagnosis, streams []placed) {
	type split struct {
		starts  []source.Position
		rotated int // its place among the sources
	}
	splits := map[int]split{}
	for i, s := range streams {
		if s.Rotations == nil {
			continue
		}
		if starts := s.Rotations(); len(starts) > 0 {
			splits[i] = split{starts, len(d.Sources)}
			rotated := takeRotated(&d.Sources[i], starts[len(starts)-1])
			d.Sources = append(d.Sources, rotated)
		}
	}
	if len(splits) == 0 {
		return
	}
	for _, e := range d.EveryEvidence() {
		s := splits[e.Source]
		filesBefore, _ := slices.BinarySearchFunc(s.starts, e.Line, func(start source.Position, line int) int { return start.Lines - line })
		if filesBefore < len(s.starts) {
			e.Source = s.rotated
		}
		if filesBefore > 0 {
			e.Line -= s.starts[filesBefore-1].Lines
			e.EndLine -= s.starts[filesBefore-1].Lines
		}
	}
}

// takeRotated takes from a source all that comes before the start of its present file, and returns that. Both keep the times of the whole.
func takeRotated(s *diagnose.Source, start source.Position) diagnose.Source {
	rotated := *s
	rotated.Name, rotated.RotatedAway = s.Name+rotatedMark, true
	rotated.Lines = min(s.Lines, max(0, start.Lines-s.LinesBefore))
	rotated.Bytes = min(s.Bytes, start.Bytes)
	s.Lines -= rotated.Lines
	s.Bytes -= rotated.Bytes
	s.LinesBefore = max(0, s.LinesBefore-start.Lines)
	return rotated
}
