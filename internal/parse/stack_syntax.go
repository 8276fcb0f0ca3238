package parse

import (
	"bytes"

	"github.com/diag/diag/internal/scan"
)

type stackKind uint8

const (
	noStack stackKind = iota
	pythonStack
	goStack
	javaStack
	klogValue
	failedTask   // of Brooklyn; a Java stack follows
	cloudFailure // of jclouds; likewise
	scriptOutput // of a script of Brooklyn's that failed
	scriptText   // that script itself, which is left out: its error messages were not all printed
)

// opensStack tells what kind of stack the line is the first of. A paste may start at any frame.
func opensStack(l *line) stackKind {
	if l.headed {
		if scan.HasSuffix(l.text, "=<") {
			return klogValue
		}
		return scriptPart(l.text)
	}
	switch text := scan.TrimLeft(l.text); {
	case l.isSystemds():
	case scan.HasPrefix(text, "Traceback (most recent call last)"), isPythonFrame(text):
		return pythonStack
	case isGoCrash(text), isGoroutine(text), isGoFrame(text):
		return goStack
	case isJavaException(text), isJavaFrame(text):
		return javaStack
	case l.pid != 0: // a daemon's line in a journal, where the others are too rare to look for
	case isFailedTask(text):
		return failedTask
	case isNumberedFailure(text):
		return cloudFailure
	}
	return noStack
}

// isCrash recognises the first line of a stack whose program has ended.
func isCrash(text []byte) bool {
	return isGoCrash(text) || scan.HasPrefix(text, `Exception in thread "main"`)
}

// A stackSyntax knows which lines belong to a stack of its kind.
type stackSyntax struct {
	kind        stackKind
	raised      bool // Python: the exception's own line has come
	continuable bool // Python: an indented line would be more of the exception's message
	inGoroutine bool // Go: the frames have begun
	closed      bool // klog: the ">" has come
	inOutput    bool // Brooklyn: in a script's STDERR or STDOUT
}

// takes moves on by a line, and reports whether it belongs to the stack that has the text so far.
func (s *stackSyntax) takes(raw, soFar []byte) bool {
	text := scan.TrimSpace(raw)
	indented := scan.Is(raw, 0, scan.Blank)
	switch s.kind {
	case pythonStack:
		return s.takesPython(text, indented, soFar)
	case goStack:
		return s.takesGo(raw, text)
	case javaStack:
		text, _ = scan.CutPrefix(text, "! ") // Dropwizard's mark
		return isJavaFrame(text) || scan.HasAnyPrefix(text, "Caused by: ", "Causing: ", "Suppressed: ", "... ")
	case failedTask:
		return s.takesFailedTask(text)
	case cloudFailure:
		s.kind = javaStack
		return isJavaException(text)
	case scriptOutput, scriptText:
		return true
	}
	belongs := indented && !s.closed
	s.closed = scan.HasPrefix(text, ">") && !scan.HasSuffix(text, "=<") // "> next=<" opens another value
	return belongs
}

// takesPython takes frames, the exception's line, and chained tracebacks.
// A paste may have lost the indentation, so a frame's source line is known by
// its place as well.
func (s *stackSyntax) takesPython(text []byte, indented bool, soFar []byte) bool {
	switch {
	case len(text) == 0:
		return true
	case scan.HasAnyPrefix(text, "During handling of the above", "The above exception was"):
		s.raised = false
		return true
	case s.raised: // the exception's message may go on
		s.continuable = isLabelled(text) || s.continuable && indented
		return s.continuable
	case isPythonFrame(text) || scan.HasPrefix(text, "Traceback (most"):
		return true
	}
	afterFrame := isPythonFrame(scan.TrimLeft(soFar[bytes.LastIndexByte(soFar, '\n')+1:]))
	class := text[:scan.Span(text, scan.Name)]
	alone := len(class) == len(text) && !afterFrame                             // "KeyboardInterrupt"
	withMessage := scan.At(text, len(class)) == ':' && len(class)+1 < len(text) // "KeyError: 'a'"
	named := len(class) > 0 && (alone || withMessage)
	if indented {
		s.raised = named && bytes.ContainsFunc(class, func(r rune) bool { return 'A' <= r && r <= 'Z' })
	} else {
		s.raised = named || !afterFrame
	}
	s.continuable = named && !indented
	return true
}

// isLabelled recognises "Exit code: 1" and the like.
func isLabelled(text []byte) bool {
	label, _, found := scan.Cut(scan.Head(text, 16), ": ")
	capitalised := scan.Is(label, 0, scan.Upper) && scan.Span(label[1:], scan.Lower|scan.Blank) == len(label)-1
	return found && capitalised && leadingLevel(text) == Unknown
}

// isPythonFrame recognises `File "a.py", line 1, in f`.
func isPythonFrame(text []byte) bool {
	return scan.HasPrefix(text, `File "`) && scan.Contains(text, `", line `)
}

func (s *stackSyntax) takesGo(raw, text []byte) bool {
	switch {
	case isGoroutine(text): // each further goroutine of a dump is a record of its own
		isFirst := !s.inGoroutine
		s.inGoroutine = true
		return isFirst
	case len(text) == 0, raw[0] == '\t':
		return true
	case scan.Is(raw, 0, scan.Blank) && text[0] == '/': // a frame's file, whose tab became spaces
		return true
	case isGoFrame(text), scan.HasPrefix(text, "created by "):
		return true
	case isGoFile(text): // without its indentation
		return true
	}
	return !s.inGoroutine && scan.HasAnyPrefix(text, "[signal ", "panic: ", "PC=", "...", "runtime stack:")
}

// isGoFile tells a frame's "/src/main.go:10 +0x1d" from klog's "main.go:10] text" and package log's "main.go:10: text".
func isGoFile(text []byte) bool {
	_, rest, found := scan.Cut(text, ".go:")
	return found && scan.At(rest, scan.Span(rest, scan.Digit)) != ':' && !scan.Contains(text, "] ")
}

func isGoCrash(text []byte) bool {
	if scan.HasPrefix(text, "SIG") {
		return scan.HasAnyPrefix(text, "SIGSEGV: ", "SIGABRT: ", "SIGBUS: ")
	}
	return scan.HasPrefix(text, "panic: ") || scan.HasPrefix(text, "fatal error: ")
}

// isGoroutine recognises "goroutine 1 [running]:".
func isGoroutine(text []byte) bool {
	return scan.HasPrefix(text, "goroutine ") && scan.Is(text, len("goroutine "), scan.Digit) && scan.HasSuffix(text, "]:")
}

// isGoFrame recognises "pkg/path.(*Type).Method(0xc000…)", even cut short.
func isGoFrame(text []byte) bool {
	open := bytes.IndexByte(scan.Head(text, 400), '(')
	if open < 2 || bytes.IndexByte(text[:open], ' ') >= 0 {
		return false
	}
	function, rest := text[:open], text[open:]
	if bytes.IndexByte(function, '.') < 0 && string(function) != "panic" {
		return false
	}
	return scan.HasSuffix(function, ".") || string(rest) == "()" || scan.HasAnyPrefix(rest, "(0x", "(*", "({", "(...)", "(_")
}

// isJavaException recognises "java.io.IOException: …".
func isJavaException(text []byte) bool {
	text, _ = scan.CutPrefix(text, "! ")
	if scan.HasPrefix(text, `Exception in thread "`) || scan.HasPrefix(text, "Caused by: ") {
		return true
	}
	class := text[:scan.LongName(text)]
	isThrowable := scan.HasSuffix(class, "Exception") || scan.HasSuffix(class, "Error")
	standsApart := len(class) == len(text) || text[len(class)] == ':'
	return isThrowable && standsApart && bytes.Count(class, []byte(".")) >= 2
}

// isJavaFrame recognises "at pkg.Class.method(Class.java:12)".
func isJavaFrame(text []byte) bool {
	rest, ok := scan.CutPrefix(text, "at ")
	if !ok {
		return false
	}
	method, _, found := scan.Cut(scan.Head(rest, 400), "(")
	return found && scan.Contains(method, ".") && !scan.Contains(method, " ")
}
