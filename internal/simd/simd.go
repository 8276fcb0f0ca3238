// Package simd holds the few loops that every byte of input passes through.
//
// Each is written twice: in Go, which defines it and runs anywhere, and in AVX2
// for the processors that have that. A test holds the two equal. The build tag
// purego leaves the assembly out.
package simd

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// width is the bytes in a vector. Shorter texts are left to Go.
const width = 32

// AppendLower appends text with its ASCII letters made small.
func AppendLower(dst, text []byte) []byte {
	start := len(dst)
	dst = slices.Grow(dst, len(text))[:start+len(text)]
	if vectors && len(text) >= width {
		lowerAVX2(&dst[start], text)
	} else {
		lower(dst[start:], text)
	}
	return dst
}

func lower(dst, text []byte) {
	for ; len(text) >= 8; dst, text = dst[8:], text[8:] {
		const each = 0x0101010101010101
		w := binary.LittleEndian.Uint64(text)
		ascii := w &^ (0x80 * each)
		upper := (ascii + (0x80-'A')*each) &^ (ascii + (0x7f-'Z')*each) &^ w & (0x80 * each)
		binary.LittleEndian.PutUint64(dst, w|upper>>2)
	}
	for i, c := range text {
		dst[i] = c
		if 'A' <= c && c <= 'Z' {
			dst[i] += 'a' - 'A'
		}
	}
}

// A Pair is two bytes of something that is looked for, and their places in it.
type Pair struct {
	Length int
	Places [2]int // both are less than the length
	// A byte of a text fits if it equals the pair's once the loose bits are set in it.
	Bytes, Loose [2]byte
}

// Index returns the first offset at which the text has room for the length and has the pair, or -1.
func (p *Pair) Index(text []byte) int {
	if vectors && len(text)-p.Length >= width-1 {
		return indexPairAVX2(p, text)
	}
	return p.index(text)
}

func (p *Pair) index(text []byte) int {
	starts := len(text) - p.Length + 1
	if starts <= 0 {
		return -1
	}
	first, second := text[p.Places[0]:][:starts], text[p.Places[1]:][:starts]
	for i := 0; i < starts; i++ {
		if p.Loose[0] == 0 {
			skip := bytes.IndexByte(first[i:], p.Bytes[0])
			if skip < 0 {
				break
			}
			i += skip
		}
		if first[i]|p.Loose[0] == p.Bytes[0] && second[i]|p.Loose[1] == p.Bytes[1] {
			return i
		}
	}
	return -1
}

// AppendAll appends every offset that Index could return, in order.
func (p *Pair) AppendAll(offsets []int32, text []byte) []int32 {
	if !vectors || len(text)-p.Length < 2*width-1 {
		return p.appendAll(offsets, text)
	}
	const overrun = 4 // the assembly writes past the last offset
	n := len(offsets)
	offsets = slices.Grow(offsets, len(text)+overrun)[:n+1]
	return offsets[:n+listPairAVX2(p, text, &offsets[n])]
}

func (p *Pair) appendAll(offsets []int32, text []byte) []int32 {
	for i := 0; ; i++ {
		skip := p.index(text[i:])
		if skip < 0 {
			return offsets
		}
		i += skip
		offsets = append(offsets, int32(i))
	}
}

// A Set is some bytes to look for at once.
type Set struct {
	byNibble [16]byte // the ASCII member with these low four bits, or a byte with others
	high     byte     // the member beyond ASCII, or any other member
	members  string
}

// NewSet panics unless the members differ in their low four bits, and are ASCII; one may be neither.
func NewSet(members string) *Set {
	s := &Set{members: members, high: members[0]}
	for i := range s.byNibble {
		s.byNibble[i] = byte(i + 1)
	}
	for _, c := range []byte(members) {
		if c >= 0x80 {
			s.high = c
		} else {
			s.byNibble[c%16] = c
		}
	}
	for _, c := range []byte(members) {
		if c != s.high && s.byNibble[c%16] != c {
			panic("simd: the members of " + strings.ToValidUTF8(members, "?") + " clash")
		}
	}
	return s
}

// Index returns the offset of the first member in text, or -1.
func (s *Set) Index(text []byte) int {
	if vectors && len(text) >= width {
		return indexSetAVX2(s, text)
	}
	return s.index(text)
}

func (s *Set) index(text []byte) int {
	if len(text) < width {
		for i, c := range text {
			if s.byNibble[c%16] == c || c == s.high {
				return i
			}
		}
		return -1
	}
	found := -1
	for i := range len(s.members) { // so the commonest member should come first
		if at := bytes.IndexByte(text, s.members[i]); at >= 0 {
			found, text = at, text[:at]
		}
	}
	return found
}
