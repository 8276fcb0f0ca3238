package parse

import (
	"slices"

	"github.com/diag/diag/internal/scan"
)

// stacks assembles the records that span lines of one writer: a Python, Go or
// Java stack trace, a klog value in angle brackets, or a failed task of Brooklyn. Lines of other writers
// may come between.
type stacks struct {
	out   *output
	stats *Stats

	open  []*stack // oldest first
	spare *stack   // one to reuse, since a dump has thousands of goroutines
	above header   // of the last line that had one
}

// A stack is one such record, while it is open.
type stack struct {
	syntax stackSyntax
	first  line
	owner  writer // of the header that a stack without an envelope is printed under
	text   []byte
	isCut  bool
}

// A header is what a stack trace inherits from the record that it is printed under.
type header struct {
	line  int
	level Level
	writer
}

const (
	maxStacks = 32
	// patience is how many lines of other writers an open record waits for.
	patience = 200
)

func (s *stacks) anyOpen() bool { return len(s.open) > 0 }

func (s *stacks) inKlogValue() bool {
	return s.anyOpen() && s.open[len(s.open)-1].syntax.kind == klogValue
}

// take reports whether the line went into a stack.
func (s *stacks) take(l *line) bool {
	for i := len(s.open) - 1; i >= 0; i-- {
		open := s.open[i]
		own := open.first.is(&l.writer)
		if own && !l.headed && open.syntax.takes(l.text, open.text) {
			s.extend(open, l)
			return true
		}
		overdue := l.number > open.first.end+patience
		// A stack without an envelope belongs to whoever wrote last, so any log line ends it.
		interrupted := l.known && open.first.writer == writer{}
		if own || overdue || interrupted {
			s.endOne(i)
		}
	}
	if kind := opensStack(l); kind != noStack {
		s.start(kind, l)
		return true
	}
	if l.headed {
		s.above.line, s.above.level = l.end, l.level
		s.above.become(&l.writer)
	}
	return false
}

// start opens a stack and decides how serious it is. One that a logger printed
// was caught, and has the level of its header; a bare one ended its program.
func (s *stacks) start(kind stackKind, l *line) {
	if len(s.open) == maxStacks {
		s.endOne(0)
	}
	opened := s.spare
	if opened == nil {
		opened = new(stack)
	}
	s.spare = nil
	*opened = stack{syntax: stackSyntax{kind: kind}, first: l.detached(), text: opened.text[:0]}

	gap := l.number - s.above.line
	adjoins := s.above.line > 0 && (gap == 1 || kind == cloudFailure && gap <= patience) // jclouds lists them all in one message
	switch {
	case kind == scriptOutput || kind == scriptText: // the script's own lines, as its streams in the debug log are
		opened.owner = writer{host: l.host, entity: l.entity}
		opened.first.writer, opened.first.level = writer{}, Unknown
		l.text = nil
	case l.headed:
	case isCrash(scan.TrimLeft(l.text)):
		opened.first.level = Fatal
	case kind == goStack: // a dump, which a running program may be asked for
	case adjoins && (l.writer == s.above.writer || l.writer == writer{}):
		opened.first.level, opened.owner = s.above.level, s.above.writer
	default:
		opened.first.level = Error
	}
	opened.syntax.inGoroutine = kind == goStack && opened.first.level != Fatal
	s.extend(opened, l)
	s.open = append(s.open, opened)
}

func (s *stacks) extend(open *stack, l *line) {
	if isBlank(l.text) || open.syntax.kind == scriptText {
		return
	}
	open.first.end = l.end
	if len(open.text)+len(l.text) >= MaxRecord {
		if !open.isCut {
			s.stats.noteCut(open.first.number)
		}
		open.isCut = true
		return
	}
	if len(open.text) > 0 {
		open.text = append(open.text, '\n')
	}
	open.text = append(open.text, l.text...)
}

func (s *stacks) emit(open *stack) {
	if len(open.text) == 0 {
		return
	}
	l := open.first
	l.text = open.text
	if l.writer == (writer{}) {
		l.writer = open.owner
	}
	s.out.emit(&l)
}

func (s *stacks) peek() {
	for _, open := range s.open {
		s.emit(open)
	}
}

func (s *stacks) endOne(i int) {
	ended := s.open[i]
	s.open = slices.Delete(s.open, i, i+1)
	s.stats.Recognised++
	s.emit(ended)
	s.spare = ended
}

func (s *stacks) end() {
	for s.anyOpen() {
		s.endOne(0)
	}
}
