package parse

import (
	"bytes"

	"github.com/diag/diag/internal/simd"
)

// A class is a set of kinds of byte.
type class uint8

const (
	digit class = 1 << iota
	upper
	lowerCase
	blank
	namePunct // what a host or unit name holds beside letters and digits
	nonASCII

	letter = upper | lowerCase
	name   = letter | digit | namePunct
)

var classes = func() (table [256]class) {
	for c := range table {
		switch {
		case '0' <= c && c <= '9':
			table[c] = digit
		case 'A' <= c && c <= 'Z':
			table[c] = upper
		case 'a' <= c && c <= 'z':
			table[c] = lowerCase
		case c == ' ' || c == '\t':
			table[c] = blank
		case c == '-' || c == '_' || c == '.':
			table[c] = namePunct
		case c >= 0x80:
			table[c] = nonASCII
		}
	}
	return table
}()

// is reports whether b has a byte of the class at i.
func is(b []byte, i int, of class) bool { return uint(i) < uint(len(b)) && classes[b[i]]&of != 0 }

// at returns the byte at i, or 0 past either end.
func at(b []byte, i int) byte {
	if uint(i) < uint(len(b)) {
		return b[i]
	}
	return 0
}

// span returns how many bytes at the start of b are of the class.
func span(b []byte, of class) int {
	for i, c := range b {
		if classes[c]&of == 0 {
			return i
		}
	}
	return len(b)
}

func trimLeft(b []byte) []byte { return b[span(b, blank):] }

// trimSpace is bytes.TrimSpace, made cheap for text that has none.
func trimSpace(b []byte) []byte {
	if len(b) > 0 && b[0]-'!' <= '~'-'!' && b[len(b)-1]-'!' <= '~'-'!' {
		return b
	}
	return bytes.TrimSpace(b)
}

func trimRight(b []byte) []byte {
	for is(b, len(b)-1, blank) {
		b = b[:len(b)-1]
	}
	return b
}

func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && string(b[:len(prefix)]) == prefix
}

func hasSuffix(b []byte, suffix string) bool {
	return len(b) >= len(suffix) && string(b[len(b)-len(suffix):]) == suffix
}

// cutAny cuts the first of the prefixes that b has.
func cutAny(b []byte, prefixes ...string) (rest []byte, found bool) {
	first := at(b, 0)
	for _, prefix := range prefixes {
		if prefix[0] == first && hasPrefix(b, prefix) {
			return b[len(prefix):], true
		}
	}
	return b, false
}

func startsWithAny(b []byte, prefixes ...string) bool {
	_, found := cutAny(b, prefixes...)
	return found
}

// index is bytes.Index, made faster by looking for both ends of a short text at once.
func index(b []byte, text string) int {
	last := len(text) - 1
	if last == 0 {
		return bytes.IndexByte(b, text[0])
	}
	ends := simd.Pair{Length: len(text), Places: [2]int{0, last}, Bytes: [2]byte{text[0], text[last]}}
	for i := 0; ; i++ {
		skip := ends.Index(b[i:])
		if i += skip; skip < 0 {
			return -1
		} else if last == 1 || hasPrefix(b[i:], text) {
			return i
		}
	}
}

func contains(b []byte, text string) bool { return index(b, text) >= 0 }

func cut(b []byte, separator string) (before, after []byte, found bool) {
	if i := index(b, separator); i >= 0 {
		return b[:i], b[i+len(separator):], true
	}
	return b, nil, false
}

// head returns at most the first n bytes of b.
func head(b []byte, n int) []byte { return b[:min(n, len(b))] }

// token splits b at its first run of blanks.
func token(b []byte) (word, rest []byte) {
	if i := notBlank.Span(b); i < len(b) {
		return b[:i], trimLeft(b[i:])
	}
	return b, nil
}

var notBlank = simd.NewClass(func(c byte) bool { return classes[c]&blank == 0 })

// number reads the digits at the start of b; n is how many there are, up to 18.
func number(b []byte) (value, n int) {
	b = head(b, 18)
	for n, c := range b {
		if c -= '0'; c > 9 {
			return value, n
		}
		value = value*10 + int(c)
	}
	return value, len(b)
}

// twoDigits reads the two digits at i, or returns -1.
func twoDigits(b []byte, i int) int {
	if i+1 >= len(b) || b[i]-'0' > 9 || b[i+1]-'0' > 9 {
		return -1
	}
	return int(b[i]-'0')*10 + int(b[i+1]-'0')
}
