package pipeline

import (
	"context"
	"slices"
	"strings"

	"github.com/diag/diag/internal/bundle"
	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/source"
)

// maxRecordLines bounds the lines shown of a record that spans many.
const maxRecordLines = 60

// leadLines is how many lines before those shown are searched for secrets with
// them. A secret's key, or the start of a private key, may be there.
const leadLines = 8

// AddContext reads the inputs again, and gives each piece of evidence so many
// lines before and after it. The inputs must not be live.
func AddContext(ctx context.Context, d *diagnose.Diagnosis, inputs []source.Input, lines int) {
	type part struct {
		stream      string
		linesBefore int
	}
	wanted := map[string]map[part][]*diagnose.Evidence{} // by the name of their input
	storeFailed := false
	for e := range d.AllEvidence() {
		s := d.Sources[e.Source]
		if s.Snapshot { // a fact has no neighbours
			continue
		}
		input := inputOf(inputs, s)
		if input.Around != nil {
			if storeFailed {
				continue
			}
			stream, err := input.Around(ctx, s.Stream, e.Time.Date, lines)
			storeFailed = err != nil
			if storeFailed {
				d.Warnings = append(d.Warnings, s.Name+": no more context: "+err.Error())
			} else {
				surround(stream, []*diagnose.Evidence{e}, lines)
			}
			continue
		}
		if wanted[input.Name] == nil {
			wanted[input.Name] = map[part][]*diagnose.Evidence{}
		}
		if id := (part{s.Stream, s.LinesBefore}); !s.RotatedAway {
			wanted[input.Name][id] = append(wanted[input.Name][id], e)
		}
	}
	for _, input := range inputs {
		streams := wanted[input.Name]
		if len(streams) == 0 {
			continue
		}
		input.Read(ctx, lineVisitor(func(s source.Stream) {
			if evidence := streams[part{s.Name, s.Hints.LinesBefore}]; len(evidence) > 0 {
				surround(s, evidence, lines)
			}
		}))
	}
}

// inputOf returns the input that holds a source, or the zero input. The inputs have been listed
// afresh, and files may have come or gone since the run, so a name counts before a place in the list.
func inputOf(inputs []source.Input, s diagnose.Source) (holder source.Input) {
	if s.Input < len(inputs) && inputs[s.Input].Name == s.Stream {
		return inputs[s.Input]
	}
	for _, input := range inputs {
		holds := strings.HasPrefix(s.Stream+"/", strings.TrimSuffix(input.Name, "/")+"/")
		if holds && len(input.Name) > len(holder.Name) {
			holder = input
		}
	}
	if holder.Name == "" && s.Input < len(inputs) {
		return inputs[s.Input]
	}
	return holder
}

func surround(s source.Stream, evidence []*diagnose.Evidence, lines int) {
	var before []diagnose.Line // the latest lines
	left := make([]int, len(evidence))
	lead := make([]int, len(evidence)) // how many lines of each context are not to be shown
	open := len(evidence)
	EachLine(s, func(line Line) bool {
		if s.Entries != nil && line.Text == "" { // no entry starts on it
			return true
		}
		for i, e := range evidence {
			switch {
			case e.Context == nil && line.Is(e):
				e.Context, left[i] = slices.Clone(before), lines+1
				lead[i] = max(0, len(before)-lines)
				if e.Cursor == "" {
					left[i] += min(e.EndLine-e.Line, maxRecordLines)
				}
				fallthrough
			case left[i] > 0:
				shown := line.Line
				shown.Own = line.Is(e) || e.Cursor == "" && line.Number <= e.EndLine
				e.Context = append(e.Context, shown)
				left[i]--
				if left[i] == 0 {
					open--
				}
			}
		}
		before = append(before[max(0, len(before)-lines-leadLines+1):], line.Line)
		return open > 0
	})
	for i, e := range evidence {
		maskLines(e.Context)
		e.Context = e.Context[lead[i]:]
	}
}

// maskLines masks the secrets of neighbouring lines, a private key among them.
func maskLines(lines []diagnose.Line) {
	texts, messages := make([]string, len(lines)), make([]string, len(lines))
	peeler := parse.NewPeeler(parse.Hints{})
	for i, l := range lines {
		texts[i], messages[i] = l.Text, string(peeler.Peel([]byte(l.Text)).Message)
	}
	for i, text := range secret.MaskLogLines(texts, messages) {
		lines[i].Text = text
	}
}

// A lineVisitor reads streams a second time.
type lineVisitor func(source.Stream)

func (v lineVisitor) Visit(s source.Stream)                 { _ = s.Parts(v) } // the first reading has reported any error
func (lineVisitor) Skip(_, _ string, _ func() bundle.Place) {}
func (lineVisitor) Fail(string, error)                      {}
func (lineVisitor) Warn(string)                             {}
func (lineVisitor) Progress(int)                            {}
