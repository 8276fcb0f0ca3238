package parse

import (
	"bytes"
	"slices"
)

// A stack is an open record that spans lines of one writer: a Python, Go or
// Java stack trace, or a klog value in angle brackets.
type stack struct {
	kind     stackKind
	first    line
	owner    writer // of the header that a bare stack is printed under
	text     []byte
	ended    bool // Python: the exception's own line has come. Go: a goroutine has begun
	labelled bool // Python: in a labelled line of the exception's message
	cut      bool
}

type stackKind uint8

const (
	pythonStack stackKind = iota + 1
	goStack
	javaStack
	klogValue
)

const (
	maxStacks = 32
	// stackPatience is how many lines of other writers an open record waits for.
	stackPatience = 200
)

// continueStack is a short cut for the lines of a Go stack in a journal, which come by the thousand.
func (p *Parser) continueStack(l *line) bool {
	s := p.stacks[len(p.stacks)-1]
	if s.kind != goStack || l.headed || s.first.writer != l.writer || !s.continues(l.text) {
		return false
	}
	p.extend(s, l)
	return true
}

// stackLine reports whether the line went into a record that spans lines.
func (p *Parser) stackLine(l *line) bool {
	for i := len(p.stacks) - 1; i >= 0; i-- {
		s := p.stacks[i]
		own := s.first.writer == l.writer
		if own && !l.headed && s.continues(l.text) {
			p.extend(s, l)
			return true
		}
		// A stack without an envelope belongs to whoever wrote last, so any log line ends it.
		if own || l.number > s.first.end+stackPatience || s.first.writer == (writer{}) && l.known {
			p.endStack(i)
		}
	}
	kind := opensStack(l)
	if kind == 0 {
		if l.headed {
			p.lastHeader = headerOf(l)
		}
		return false
	}
	if len(p.stacks) == maxStacks {
		p.endStack(0)
	}
	s := p.spareStack // a dump has thousands of goroutines
	if s == nil {
		s = new(stack)
	}
	*s, p.spareStack = stack{kind: kind, first: l.detached(), text: s.text[:0]}, nil
	p.levelStack(s, l)
	s.ended = kind == goStack && s.first.level != Fatal
	p.extend(s, l)
	p.stacks = append(p.stacks, s)
	return true
}

// A header is what a stack trace inherits from the record that it is printed under.
type header struct {
	line  int
	level Level
	writer
}

func headerOf(l *line) header { return header{l.end, l.level, l.writer} }

// levelStack decides how serious a stack trace is. One that a logger printed
// was caught, and has the level of its header; a bare one ended its program.
func (p *Parser) levelStack(s *stack, l *line) {
	text := trimLeft(l.text)
	above := p.lastHeader
	switch {
	case l.headed:
	case s.kind == goStack && startsWithAny(text, "panic: ", "fatal error: ", "SIGSEGV: ", "SIGABRT: ", "SIGBUS: "),
		s.kind == javaStack && hasPrefix(text, `Exception in thread "main"`):
		s.first.level = Fatal
	case s.kind == goStack:
	case above.line > 0 && above.line == l.number-1 && (l.writer == above.writer || l.writer == writer{}):
		s.first.level = above.level
		s.owner = above.writer
	default:
		s.first.level = Error
	}
}

func opensStack(l *line) stackKind {
	text := trimLeft(l.text)
	switch {
	case len(text) == 0:
		return 0
	case l.headed && hasSuffix(text, "=<"):
		return klogValue
	case l.headed:
		return 0
	case text[0] == 'T' && hasPrefix(text, "Traceback (most recent call last)"), text[0] == 'F' && pythonFrame(text):
		return pythonStack
	case startsWithAny(text, "panic: ", "fatal error: ", "SIGSEGV: ", "SIGABRT: ", "SIGBUS: ") || goroutineHeader(text) || goFrame(text):
		return goStack
	case javaException(text) || javaFrame(text):
		return javaStack
	}
	return 0
}

func (s *stack) continues(raw []byte) bool {
	text := bytes.TrimSpace(raw)
	indented := is(raw, 0, blank)
	switch s.kind {
	case pythonStack:
		return s.pythonContinues(text, indented)
	case goStack:
		if goroutineHeader(text) { // each further goroutine of a dump is a record of its own
			first := !s.ended
			s.ended = true
			return first
		}
		return len(text) == 0 || indented && text[0] == '/' || hasPrefix(raw, "\t") || goFrame(text) || hasPrefix(text, "created by ") ||
			contains(text, ".go:") && !contains(text, "] ") || !s.ended && startsWithAny(text, "[signal ", "panic: ", "PC=", "...", "runtime stack:")
	case javaStack:
		text, _ = cutAny(text, "! ")
		return javaFrame(text) || startsWithAny(text, "Caused by: ", "Causing: ", "Suppressed: ", "... ")
	}
	closed := s.ended
	s.ended = hasPrefix(text, ">") && !hasSuffix(text, "=<")
	return indented && !closed
}

// pythonContinues takes frames, the exception's line, and chained tracebacks.
// A paste may have lost the indentation, so a frame's source line is known by
// its place as well.
func (s *stack) pythonContinues(text []byte, indented bool) bool {
	switch {
	case len(text) == 0:
		return true
	case startsWithAny(text, "During handling of the above", "The above exception was"):
		s.ended = false
		return true
	case s.ended: // the exception's message may go on, as "Exit code: 1" and the like
		label, _, found := cut(head(text, 16), ": ")
		labelled := found && is(label, 0, upper) && span(label[1:], lowerCase|blank) == len(label)-1 && leadingLevel(text) == Unknown
		s.labelled = labelled || s.labelled && indented
		return s.labelled
	case pythonFrame(text) || hasPrefix(text, "Traceback (most"):
		return true
	}
	previous := trimLeft(s.text[bytes.LastIndexByte(s.text, '\n')+1:])
	n := span(text, name)
	named := n > 0 && (n == len(text) && !pythonFrame(previous) || at(text, n) == ':' && n+1 < len(text))
	s.ended = named && (!indented || bytes.ContainsFunc(text[:n], func(r rune) bool { return 'A' <= r && r <= 'Z' })) ||
		!indented && !pythonFrame(previous)
	return true
}

// Gist returns where the line that says most starts in a message. In a Python traceback that is the last.
func Gist(message []byte) int {
	if !hasPrefix(message, "Traceback (most") {
		return 0
	}
	return bytes.LastIndexByte(message, '\n') + 1
}

func pythonFrame(text []byte) bool { return hasPrefix(text, `File "`) && contains(text, `", line `) }

func goroutineHeader(text []byte) bool {
	return hasPrefix(text, "goroutine ") && is(text, len("goroutine "), digit) && hasSuffix(text, "]:")
}

// goFrame recognises "pkg/path.(*Type).Method(0xc000…)", even cut short.
func goFrame(text []byte) bool {
	open := bytes.IndexByte(head(text, 400), '(')
	if open < 2 || bytes.IndexByte(text[:open], ' ') >= 0 || bytes.IndexByte(text[:open], '.') < 0 && !hasPrefix(text, "panic(") {
		return false
	}
	return startsWithAny(text[open:], "(0x", "(*", "({", "(...)", "(_") || string(text[open:]) == "()" || text[open-1] == '.'
}

// javaException recognises "java.io.IOException: …".
func javaException(text []byte) bool {
	text, _ = cutAny(text, "! ")
	if startsWithAny(text, `Exception in thread "`, "Caused by: ") {
		return true
	}
	if bytes.IndexByte(head(text, 400), 'E') < 0 {
		return false
	}
	class := text[:span(text, name)]
	return (hasSuffix(class, "Exception") || hasSuffix(class, "Error")) && bytes.Count(class, []byte(".")) >= 2 &&
		(len(class) == len(text) || text[len(class)] == ':')
}

// javaFrame recognises "at pkg.Class.method(Class.java:12)".
func javaFrame(text []byte) bool {
	rest, ok := cutAny(text, "at ")
	if !ok {
		return false
	}
	method, _, found := cut(head(rest, 400), "(")
	return found && contains(method, ".") && !contains(method, " ")
}

func (p *Parser) extend(s *stack, l *line) {
	if len(trimLeft(l.text)) > 0 {
		p.addLine(s, l.text, l.end)
	}
}

func (p *Parser) addLine(s *stack, text []byte, number int) {
	s.first.end = number
	if len(s.text)+len(text) >= MaxRecord {
		if !s.cut {
			p.noteCut(s.first.number)
		}
		s.cut = true
		return
	}
	if len(s.text) > 0 {
		s.text = append(s.text, '\n')
	}
	s.text = append(s.text, text...)
}

func (p *Parser) emitStack(s *stack) {
	l := s.first
	if l.text = s.text; l.writer == (writer{}) {
		l.writer = s.owner
	}
	p.emit(&l)
}

func (p *Parser) endStack(i int) {
	s := p.stacks[i]
	p.stacks = slices.Delete(p.stacks, i, i+1)
	p.stats.Recognised++
	p.emitStack(s)
	p.spareStack = s
}

func (p *Parser) endStacks() {
	for len(p.stacks) > 0 {
		p.endStack(0)
	}
}
