package parse

import (
	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/scan"
)

// facts finds the output of commands among a source's lines, and reports each fact as a record.
type facts struct {
	out    *output
	stats  *Stats
	reader fact.Reader
	// inAnsibleLog says that an output here is what some task once printed, and not the state at the end.
	inAnsibleLog bool
}

// take reports whether a line is part of such an output, or else is to be dropped.
func (f *facts) take(raw []byte, l *line) bool {
	isLogged := l.headed || l.host != "" || l.task != nil
	text := l.text
	switch {
	case f.reader.Holds(raw):
		text = raw
	case isLogged || l.logPID != 0:
		f.inAnsibleLog = l.logPID != 0
		f.reader.End()
		return f.reader.OnlyFacts
	case IsShellPrompt(l.text):
		f.inAnsibleLog = false
		f.reader.Expect(string(scan.Head(l.text, 300)))
		return f.reader.OnlyFacts
	case f.inAnsibleLog:
		return f.reader.OnlyFacts
	}
	if f.reader.Take(l.number, text) {
		f.stats.Recognised++
		return true
	}
	l.namedPod = f.reader.Pod()
	return f.reader.OnlyFacts && l.namedPod == ""
}

// emit reports a fact that was found among the lines. One that was known only at the end of its output comes after all of that.
func (f *facts) emit(s fact.Statement) { f.emitAt(s, f.stats.Lines) }

func (f *facts) emitAt(s fact.Statement, order int) {
	f.out.sink.Record(&Record{
		Line: s.Line, EndLine: s.Line, Order: order, Level: Info, Message: []byte(s.Text), Fact: s.Fact,
		Writer: Writer{Host: fact.Text(s.Fact, "node")},
	})
}
