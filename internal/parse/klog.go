package parse

import "bytes"

var klogLevels = [256]Level{'I': Info, 'W': Warning, 'E': Error, 'F': Fatal}

// klog peels "E0304 09:15:02.123456    812 file.go:42] ".
func klog(l *line, b []byte) bool {
	if !isKlog(b) {
		return false
	}
	logger, message := klogPlace(b[klogClockEnd:])
	if l.stamp.kind == noStamp { // with no year, it is of no use as a witness
		nanos, _ := clockTime(b[6:])
		l.stamp, _ = date(0, twoDigits(b, 1), twoDigits(b, 3), nanos)
	}
	if logger != nil {
		l.logger = logger
	}
	l.text, l.level, l.headed, l.known = message, klogLevels[b[0]], true, true
	return true
}

// isKlog reports whether b starts with a level, a date and a clock.
func isKlog(b []byte) bool {
	if len(b) < klogClockEnd || klogLevels[b[0]] == 0 || b[5] != ' ' || b[8] != ':' || b[11] != ':' {
		return false
	}
	within := func(i, least, most int) bool { return uint(twoDigits(b[:klogClockEnd], i)-least) <= uint(most-least) }
	return within(1, 1, 12) && within(3, 1, 31) && within(6, 0, 24) && within(9, 0, 59) && within(12, 0, 60)
}

const (
	klogClockEnd     = len("E0304 09:15:02")
	longestKlogPlace = 107
)

// klogPlace splits what follows the clock of a header.
func klogPlace(b []byte) (logger, message []byte) {
	if end := bytes.IndexByte(head(b, longestKlogPlace), ']'); end >= 0 {
		return b[:end], trimLeft(b[end+1:])
	}
	_, n := fraction(b)
	return nil, trimLeft(b[n:])
}

// SourceFile returns the file's name in a record's Logger, such as ".123456   812 file.go:42".
func SourceFile(logger []byte) string {
	file, _, _ := cut(logger[bytes.LastIndexByte(logger, ' ')+1:], ":")
	return string(file)
}

// trimmedKlog peels what people leave of a klog header: "run.go:72] " or
// "E run.go:72] ". Further into a line, it reads only the level.
func trimmedKlog(l *line, b []byte) {
	i := index(head(b, 200), ".go:")
	if i < 0 {
		return
	}
	_, digits := number(b[i+len(".go:"):])
	end := i + len(".go:") + digits
	if digits == 0 || at(b, end) != ']' {
		return
	}
	words := bytes.Fields(b[:i])
	l.known = true
	if len(words) <= 2 {
		l.text, l.headed = trimLeft(b[end+1:]), true
	}
	for _, word := range words[max(0, len(words)-4):max(0, len(words)-1)] {
		if level := klogLevels[word[0]]; level != 0 && span(word[1:], digit) == len(word)-1 {
			l.level = level
		}
	}
}
