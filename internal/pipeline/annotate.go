package pipeline

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/spool"
)

// annotate gives the lines of a record what the parser and the rules have made of it.
func (o *openLines) annotate(e *match.Entry, result *match.Result) {
	from, to := e.Line-o.first, min(max(e.Line, e.EndLine)-o.first+1, len(o.lines))
	if e.Event != 0 || to <= max(from, 0) {
		return
	}
	lines := o.lines[max(from, 0):to]
	if from >= 0 {
		addHits(&lines[0], result)
	}
	if e.Rejoined { // each of its lines was a record already
		return
	}
	// A task's result and a fact are put together from their lines, which say more.
	hasOwnMessage := e.Attempt == 0 && e.Fact == nil && from >= 0
	if len(lines) == 1 || o.hasEntries {
		o.describe(&lines[0], e, result)
		if hasOwnMessage {
			setMessage(&lines[0], e.Message, o.hasEntries)
		}
		return
	}
	if hasOwnMessage {
		shareMessage(lines, e)
	}
	for i := range lines {
		isAnotherWriters := i > 0 && lines[i].Program != "" && lines[i].Program != e.Program
		if !isAnotherWriters {
			o.describe(&lines[i], e, result)
		}
	}
}

// complete reads the header of a line to which no record has given a message.
func (o *openLines) complete(i int) {
	l := &o.lines[i]
	switch {
	case l.Text == "":
		l.Folded = i > 0 && o.lines[i-1].Folded // it ends an entry
	case l.Message == "" && !l.Folded:
		r := o.peeler.Peel([]byte(l.Text))
		if r.Dated {
			l.Time, l.Program = cmp.Or(l.Time, r.Time), cmp.Or(l.Program, r.Program)
			setMessage(l, r.Message, false)
		}
	}
}

func addHits(l *spool.Line, result *match.Result) {
	for _, hit := range result.Observations {
		r := hit.Step.Rule
		isTrouble := (r.Kind == rule.Cause || r.Kind == rule.Symptom) && hit.Step != r.Recovered && !hit.Step.Absent && !hit.Aside
		if isTrouble && !strings.Contains(" "+l.Rules, " "+r.ID+" ") {
			l.Rules += r.ID + " "
		}
		l.About = cmp.Or(l.About, hit.Named.Name, hit.NamedPod, hit.Entity)
	}
}

// describe says when a line was logged, by whom, about what, and how serious it is.
// One without a level is an error if it has words of trouble, or shows a cause.
func (o *openLines) describe(l *spool.Line, e *match.Entry, result *match.Result) {
	if !o.hasEntries {
		l.Time = e.Time
	}
	l.Host, l.Program, l.Pod = e.Host, e.Program, e.Pod
	l.Unit = cmp.Or(result.Clues.Unit, e.Unit)
	l.About = cmp.Or(l.About, e.Name, e.NamedPod, e.Entity, result.Clues.NamedPod)
	if l.About == "" && bytes.Contains(e.Message, []byte("pod")) {
		l.About = parse.Pod(e.Message)
	}
	if o.writer != nil && l.Pod == "" {
		program, pod := o.writer()
		l.Program, l.Pod = cmp.Or(l.Program, program), pod
	}
	l.Level = e.Level
	switch {
	case result.Fatal:
		l.Level = parse.Fatal
	case l.Level == parse.Unknown && (result.Error || slices.ContainsFunc(result.Observations, isCause)):
		l.Level = parse.Error
	}
}

func isCause(hit *match.Observation) bool {
	r := hit.Step.Rule
	return r.Kind == rule.Cause && hit.Step == r.Main && !hit.Aside
}

// setMessage gives a line the message of its record. That of an entry may be a whole stack trace, which later entries hold too.
func setMessage(l *spool.Line, message []byte, isEntry bool) {
	if isEntry && !strings.Contains(l.Text, "\n") {
		message, _, _ = bytes.Cut(message, []byte("\n"))
	}
	if start := len(l.Text) - len(message); start >= 0 && l.Text[start:] == string(message) {
		l.Message = l.Text[start:]
	} else {
		l.Message = cutLong(string(message))
	}
}

// shareMessage gives the lines of a record their parts of its message.
func shareMessage(lines []spool.Line, e *match.Entry) {
	parts := strings.Split(string(e.Message), "\n")
	isOneEntry := len(e.Cursor) > 0 && len(parts) != len(lines)
	if isOneEntry { // as journalctl's export and verbose modes print it
		for i := range lines {
			lines[i].Folded = i > 0
		}
		lines[0].Message = cutLong(string(e.Message))
		return
	}
	isLineForLine := len(parts) == len(lines)
	for i := 0; i < len(lines) && len(parts) > 0; i++ {
		if isLineForLine || strings.HasSuffix(lines[i].Text, parts[0]) { // other writers' lines may lie between
			lines[i].Message, parts = cutLong(parts[0]), parts[1:]
		}
	}
}

// openLines are the latest lines of a stream, whose records may be yet to come.
type openLines struct {
	matcher    *match.Matcher
	peeler     parse.Peeler
	hasEntries bool
	writer     func() (program, pod string) // as far as the log's path tells; may be nil

	lines []spool.Line
	first int // the Line that a record of lines[0] has
	count int
}

func newOpenLines(from source.Stream, index *match.Index) *openLines {
	matcher := (&stream{Stream: from, index: index}).newMatcher()
	return &openLines{matcher: matcher, peeler: parse.NewPeeler(from.Hints), hasEntries: hasEntries(from), writer: matcher.Writer, first: from.Hints.LinesBefore + 1}
}

// settled returns how many lines to settle: none, unless they fill a block and leave as much open.
func (o *openLines) settled() int {
	settled, size := 0, 0
	for i := len(o.lines) - 1; i >= 0 && size < 2*blockSize; i-- {
		if size < blockSize {
			settled = i
		}
		size += len(o.lines[i].Text) + lineOverhead
	}
	if size < 2*blockSize {
		return 0
	}
	return settled
}

func (o *openLines) take(c parsedChunk, write func(piece) error) error {
	o.lines = append(o.lines, c.lines...)
	o.count += len(c.lines)
	o.matcher.Match(c.records, o.annotate)
	c.records.Release()
	for i := len(o.lines) - len(c.lines); i < len(o.lines); i++ {
		o.complete(i)
	}

	settled := o.settled()
	if c.isLast {
		settled = len(o.lines)
	}
	err := write(piece{o.lines[:settled], o.lines[settled:], o.count, c.frame})
	o.lines, o.first = slices.Delete(o.lines, 0, settled), o.first+settled
	return err
}
