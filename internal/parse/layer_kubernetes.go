package parse

import (
	"bytes"

	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
)

// criEnvelope peels "stdout F ", which follows the time in a CRI log. P in place of F marks a piece.
func criEnvelope(l *line, b []byte) bool {
	rest, ok := scan.CutPrefix(b, "stdout ", "stderr ")
	if !ok {
		return false
	}
	tags, text, _ := scan.Cut(rest, " ")
	switch first, _, _ := scan.Cut(tags, ":"); string(first) {
	case "F":
	case "P":
		l.content = aPiece
	default:
		return false
	}
	l.stderr = scan.HasPrefix(b, "stderr")
	l.unwrap(text)
	return true
}

var klogLevels = [256]Level{'I': Info, 'W': Warning, 'E': Error, 'F': Fatal}

// klog peels "E0304 09:15:02.123456    812 file.go:42] ".
func klog(l *line, b []byte) bool {
	const clockEnd, longestLogger = len("E0304 09:15:02"), 107
	if !isKlog(b) {
		return false
	}
	rest := b[clockEnd:]
	end := bytes.IndexByte(scan.Head(rest, longestLogger), ']')
	if end >= 0 {
		l.logger, rest = rest[:end], rest[end+1:]
	}
	if needsTime := end < 0 || !l.dated(); needsTime { // it has no year to add to an envelope's
		when, n := stamp.Klog(b[1:])
		l.stamped(when)
		if end < 0 {
			rest = b[1+n:]
		}
	}
	l.behead(scan.TrimLeft(rest), klogLevels[b[0]])
	return true
}

func isKlog(b []byte) bool { return klogLevels[b[0]] != 0 && stamp.IsKlog(b[1:]) }

// trimmedKlog peels what people leave of a klog header: "run.go:72] " or
// "E run.go:72] ". Further into a line, it reads only the level.
func trimmedKlog(l *line, b []byte) {
	i := scan.Index(scan.Head(b, 200), ".go:")
	if i < 0 {
		return
	}
	_, digits := scan.Number(b[i+len(".go:"):])
	end := i + len(".go:") + digits
	if digits == 0 || scan.At(b, end) != ']' {
		return
	}
	words := bytes.Fields(b[:i])
	l.known = true
	if len(words) <= 2 {
		l.text, l.headed = scan.TrimLeft(b[end+1:]), true
	}
	// The level is in one of the three words before the file's name.
	for _, word := range words[max(0, len(words)-4):max(0, len(words)-1)] {
		if level := klogLevels[word[0]]; level != 0 && scan.Span(word[1:], scan.Digit) == len(word)-1 {
			l.level = level
		}
	}
}

// eventRow reads the level and the repeat count of a row in the event tables of
// kubectl get and kubectl describe. The row stays whole: rules want its reason.
//
//	Warning  BackOff  2m (x12 over 7m)  kubelet  Back-off restarting
func eventRow(l *line, b []byte) bool {
	if isProse(b) {
		return false
	}
	level, rest := eventType(b)
	reason, _ := scan.Token(rest)
	isReason := scan.Is(reason, 0, scan.Upper) && scan.Span(reason, scan.Letter) == len(reason)
	if !isReason {
		return false
	}
	l.level, l.known = level, true
	if _, count, found := scan.Cut(scan.Head(rest, 100), " (x"); found {
		l.repeats, _ = scan.Number(count)
	}
	return true
}

// eventType finds the type in a row, and returns what follows it; nil if there is none.
func eventType(b []byte) (Level, []byte) {
	for range 7 { // the namespace, ages and a count may come first
		var word []byte
		word, b = scan.Token(b)
		switch string(word) {
		case "Warning":
			return Warning, b
		case "Normal":
			return Info, b
		}
	}
	return Unknown, nil
}

// isProse reports whether b starts as a sentence in lower case does, and no row of a table: "saw a Warning Event".
func isProse(b []byte) bool {
	if !scan.Is(b, 0, scan.Lower) {
		return false
	}
	for range 2 {
		n := scan.Span(b, scan.Letter)
		if n == 0 || scan.At(b, n) != ' ' {
			return false
		}
		b = b[n+1:]
	}
	return !scan.Is(b, 0, scan.Digit|scan.Blank)
}
