package parse

import "github.com/diag/diag/internal/simd"

// ordinary reports whether text, under a journal's envelope, is for certain just a
// message: no further layer, no start of a stack, and nothing of Ansible's. Most
// is, and asking each of those costs many times more. A property test holds that
// the records are the same.
func ordinary(text []byte) bool {
	if !is(text, 0, letter) && at(text, 0) != '-' && at(text, 0) != '+' {
		return false
	}
	n := ordinaryInWord.Span(text)
	word, rest := text[:n], trimLeft(text[n:])
	if n < len(text) && text[n] != ' ' || is(word, 0, upper) && is(word, 1, upper|digit) || at(rest, 0) == '|' || at(rest, 0) == ':' {
		return false
	}
	switch string(word) {
	case "message", "Traceback", "File", "panic:", "fatal", "goroutine", "Caused", "at", "An", "The",
		"ok:", "changed:", "skipping:", "fatal:", "failed:":
		return false
	}
	if hasSuffix(word, "]:") { // no month or weekday ends so
		return !hasPrefix(word, "raft") && !contains(word, ".py[")
	}
	return !mayHoldStamp(text)
}

// ordinaryInWord leaves out the marks of a frame, of logfmt and of an exception's class.
var ordinaryInWord = simd.NewClass(func(c byte) bool { return c > ' ' && c != '(' && c != '=' && c != 'E' })
