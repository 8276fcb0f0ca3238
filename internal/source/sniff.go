package source

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
)

// isText tolerates any encoding, and the runs of NUL that a crash leaves.
func isText(start []byte) bool {
	if bytes.HasPrefix(start, []byte("__CURSOR=")) || bytes.HasPrefix(start, []byte("__REALTIME_TIMESTAMP=")) {
		return true // journalctl's export mode has binary fields
	}
	odd, total := 0, 0
	for i, c := range start {
		if c == 0 && i > 0 && start[i-1] == 0 {
			continue
		}
		total++
		if c < ' ' && !bytes.ContainsRune([]byte("\t\n\r\f\v\b\a\x1b\x1e"), rune(c)) {
			odd++
		}
	}
	return odd <= 2+total/40
}

// startsAsText recognises a log that is damaged after its first lines.
func startsAsText(start []byte) bool {
	const enough = 3
	lines := bytes.SplitAfterN(start, []byte("\n"), enough+1)
	if len(lines) <= enough {
		return false
	}
	first := start[:len(start)-len(lines[enough])]
	return len(first) >= 20*enough && bytes.IndexByte(first, 0) < 0 && isText(first)
}

// utf16Order recognises UTF-16 by its mark, or by a zero in every other byte.
func utf16Order(start []byte) (unicode.Endianness, bool) {
	switch {
	case bytes.HasPrefix(start, []byte("\xff\xfe")):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(start, []byte("\xfe\xff")):
		return unicode.BigEndian, true
	}
	little, big, pairs := 0, 0, len(start)/2
	for i := range pairs {
		switch low, high := start[2*i], start[2*i+1]; {
		case high == 0 && low >= '\t' && low < 0x7f:
			little++
		case low == 0 && high >= '\t' && high < 0x7f:
			big++
		}
	}
	if big > little {
		return unicode.BigEndian, pairs >= 8 && big > pairs*9/10
	}
	return unicode.LittleEndian, pairs >= 8 && little > pairs*9/10
}

// hasLogLine reports whether start has a line of text.
func hasLogLine(start []byte) bool {
	return bytes.IndexByte(start, '\n') >= 0 && isText(start)
}
