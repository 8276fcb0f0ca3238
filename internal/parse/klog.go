package parse

import "bytes"

var klogLevels = [256]Level{'I': Info, 'W': Warning, 'E': Error, 'F': Fatal}

// klog peels "E0304 09:15:02.123456    812 file.go:42] ".
func klog(l *line, b []byte) bool {
	level, logger, message := klogHeader(b)
	if level == 0 {
		return false
	}
	if l.stamp.kind == noStamp { // with no year, it is of no use as a witness
		nanos, _ := clockTime(b[6:])
		l.stamp, _ = date(0, twoDigits(b, 1), twoDigits(b, 3), nanos)
	}
	if logger != nil {
		l.logger = logger
	}
	l.text, l.level, l.headed, l.known = message, level, true, true
	return true
}

// klogHeader returns the level 0 unless b starts with a header.
func klogHeader(b []byte) (level Level, logger, message []byte) {
	if len(b) < klogClockEnd || klogLevels[b[0]] == 0 || b[5] != ' ' || b[8] != ':' || b[11] != ':' {
		return 0, nil, nil
	}
	pair := func(i int) uint { // past 99 unless both are digits
		tens, ones := uint(b[i]-'0'), uint(b[i+1]-'0')
		return 10*tens + ones + (ones+6)>>4<<7
	}
	if pair(1)-1 >= 12 || pair(3)-1 >= 31 || pair(6) > 24 || pair(9) > 59 || pair(12) > 60 {
		return 0, nil, nil
	}
	logger, message = klogPlace(b[klogClockEnd:])
	return klogLevels[b[0]], logger, message
}

const klogClockEnd = len("E0304 09:15:02")

// klogPlace splits what follows the clock of a header.
func klogPlace(b []byte) (logger, message []byte) {
	if end := bytes.IndexByte(head(b, 107), ']'); end >= 0 {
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
