// Package scan reads pieces of a line. Nothing in it allocates, and looking
// past the end of a line finds nothing and does not panic.
package scan

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/diag/diag/internal/simd"
)

// A Class is a set of kinds of byte.
type Class uint8

// The classes.
const (
	Digit Class = 1 << iota
	Upper
	Lower
	Blank
	NamePunct // what a host or unit name holds beside letters and digits
	NonASCII

	Letter = Upper | Lower
	Name   = Letter | Digit | NamePunct
)

var classes = func() (table [256]Class) {
	for c := range table {
		switch {
		case '0' <= c && c <= '9':
			table[c] = Digit
		case 'A' <= c && c <= 'Z':
			table[c] = Upper
		case 'a' <= c && c <= 'z':
			table[c] = Lower
		case c == ' ' || c == '\t':
			table[c] = Blank
		case c == '-' || c == '_' || c == '.':
			table[c] = NamePunct
		case c >= 0x80:
			table[c] = NonASCII
		}
	}
	return table
}()

// Is reports whether b has a byte of the class at i.
func Is(b []byte, i int, of Class) bool { return uint(i) < uint(len(b)) && classes[b[i]]&of != 0 }

// At returns the byte at i, or 0 past either end.
func At(b []byte, i int) byte {
	if uint(i) < uint(len(b)) {
		return b[i]
	}
	return 0
}

// Span returns how many bytes at the start of b are of the class.
func Span(b []byte, of Class) int {
	for i, c := range b {
		if classes[c]&of == 0 {
			return i
		}
	}
	return len(b)
}

// TrimLeft drops the blanks at the start of b.
func TrimLeft(b []byte) []byte {
	if len(b) == 0 || b[0] > ' ' {
		return b
	}
	return b[Span(b, Blank):]
}

// TrimRight drops the blanks at the end of b.
func TrimRight(b []byte) []byte {
	for Is(b, len(b)-1, Blank) {
		b = b[:len(b)-1]
	}
	return b
}

// TrimSpace is bytes.TrimSpace, without a call for text that starts and ends with a visible ASCII character.
func TrimSpace(b []byte) []byte {
	if len(b) > 0 && int8(b[0]) > ' ' && int8(b[len(b)-1]) > ' ' {
		return b
	}
	return bytes.TrimSpace(b)
}

// HasPrefix reports whether b starts with prefix. The first byte settles most cases without a call.
func HasPrefix(b []byte, prefix string) bool {
	return prefix == "" || len(b) >= len(prefix) && b[0] == prefix[0] && string(b[:len(prefix)]) == prefix
}

// HasSuffix reports whether b ends with suffix.
func HasSuffix(b []byte, suffix string) bool {
	return suffix == "" || len(b) >= len(suffix) && b[len(b)-1] == suffix[len(suffix)-1] && string(b[len(b)-len(suffix):]) == suffix
}

// CutPrefix cuts the first of the prefixes that b has.
func CutPrefix(b []byte, prefixes ...string) (rest []byte, found bool) {
	for _, prefix := range prefixes {
		if HasPrefix(b, prefix) {
			return b[len(prefix):], true
		}
	}
	return b, false
}

// HasAnyPrefix reports whether b starts with one of the prefixes.
func HasAnyPrefix(b []byte, prefixes ...string) bool {
	_, found := CutPrefix(b, prefixes...)
	return found
}

// Index is bytes.Index, made faster by looking for both ends of a short text at once.
func Index(b []byte, text string) int {
	last := len(text) - 1
	if last == 0 {
		return bytes.IndexByte(b, text[0])
	}
	if len(b) < vectorWidth+last {
		return indexInShort(b, text)
	}
	ends := simd.Pair{Length: len(text), Places: [2]int{0, last}, Bytes: [2]byte{text[0], text[last]}}
	for i := 0; ; i++ {
		skip := ends.Index(b[i:])
		if skip < 0 {
			return -1
		}
		i += skip
		if HasPrefix(b[i:], text) {
			return i
		}
	}
}

// vectorWidth is the length of text below which setting up a vector search costs more than it saves.
const vectorWidth = 32

func indexInShort(b []byte, text string) int {
	for i := 0; ; i++ {
		skip := bytes.IndexByte(b[i:], text[0])
		if skip < 0 {
			return -1
		}
		i += skip
		if HasPrefix(b[i:], text) {
			return i
		}
	}
}

// Contains reports whether text is in b.
func Contains(b []byte, text string) bool { return Index(b, text) >= 0 }

// Cut splits b around the first separator.
func Cut(b []byte, separator string) (before, after []byte, found bool) {
	if i := Index(b, separator); i >= 0 {
		return b[:i], b[i+len(separator):], true
	}
	return b, nil, false
}

// Head returns at most the first n bytes of b.
func Head(b []byte, n int) []byte { return b[:min(n, len(b))] }

// Token splits b at its first run of blanks.
func Token(b []byte) (word, rest []byte) {
	const shortWord = 8 // most are, and end before a vector search would have begun
	for i, c := range Head(b, shortWord) {
		if classes[c]&Blank != 0 {
			return b[:i], TrimLeft(b[i:])
		}
	}
	if i := notBlank.Span(b); i < len(b) {
		return b[:i], TrimLeft(b[i:])
	}
	return b, nil
}

var notBlank = simd.NewClass(func(c byte) bool { return classes[c]&Blank == 0 })

// LongName is Span(b, Name), made for names that are long, as those of classes and units are.
func LongName(b []byte) int { return inName.Span(b) }

var inName = simd.NewClass(func(c byte) bool { return classes[c]&Name != 0 })

// Number reads the digits at the start of b; n is how many there are, up to 18.
func Number(b []byte) (value, n int) {
	b = Head(b, 18)
	for len(b)-n >= 8 {
		part, digits := leadingDigits(binary.LittleEndian.Uint64(b[n:]))
		value, n = value*powersOfTen[digits]+part, n+digits
		if digits < 8 {
			return value, n
		}
	}
	for ; n < len(b) && b[n]-'0' <= 9; n++ {
		value = value*10 + int(b[n]-'0')
	}
	return value, n
}

var powersOfTen = [...]int{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// leadingDigits is Number for eight bytes at once, the first of them in the lowest bits.
func leadingDigits(word uint64) (value, n int) {
	const each = 0x0101010101010101
	word ^= '0' * each
	overNine := (word + (0x80-10)*each | word) & (0x80 * each)
	n = bits.TrailingZeros64(overNine) / 8
	word <<= 64 - 8*uint(n) // the rest falls off, and zeros lead
	pairs := (word*10 + word>>8) & 0x00ff00ff00ff00ff
	fours := (pairs*100 + pairs>>16) & 0x0000ffff0000ffff
	return int(uint32(fours*10000 + fours>>32)), n
}

// TwoDigits reads the two digits at i, or returns -1.
func TwoDigits(b []byte, i int) int {
	if i+1 >= len(b) {
		return -1
	}
	tens, ones := b[i]-'0', b[i+1]-'0'
	if max(tens, ones) > 9 {
		return -1
	}
	return int(tens)*10 + int(ones)
}

// Same is a == b, without the call that Go makes even for two empty strings.
func Same(a, b string) bool { return len(a) == len(b) && (a == "" || a == b) }
