package parse

import (
	"bytes"
	"encoding/binary"
	"iter"
	"math/bits"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// The JSON in logs is often cut short, wrapped, or really a Python repr, and
// most of it is never looked at. So it is scanned here, leniently and without
// decoding or recursion; encoding/json would refuse it or spend the time.

// members yields the keys and raw values of an object, as far as they can be read.
func members(object []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for i := 1; ; {
			if key, value, next := plainMember(object, i); next > 0 {
				if i = next; !yield(key, value) {
					return
				}
				continue
			}
			i = skipSeparators(object, i)
			end := valueEnd(object, i)
			if end == i {
				return
			}
			key := inner(object[i:end])
			i = skipSeparators(object, end)
			end = valueEnd(object, i)
			if end == i || !yield(key, object[i:end]) {
				return
			}
			i = end
		}
	}
}

// plainMember reads "key":"value" at i, as programs write it, and returns where
// the next member starts. It returns 0 for any other member.
func plainMember(b []byte, i int) (key, value []byte, next int) {
	if at(b, i) != '"' {
		return nil, nil, 0
	}
	colon := nextQuote(b, i+1) + 1
	if colon+1 >= len(b) || b[colon] != ':' || b[colon+1] != '"' || b[colon-2] == '\\' {
		return nil, nil, 0
	}
	end := nextQuote(b, colon+2) + 1
	if end > len(b) || b[end-2] == '\\' {
		end = stringEnd(b, colon+1)
	}
	if next = end; at(b, end) == ',' {
		next++
	}
	return b[i+1 : colon-1], b[colon+1 : end], next
}

// nextQuote returns the index of the first " from i, or len(b). Most are so
// near that reading eight bytes at a time beats a call to bytes.IndexByte.
func nextQuote(b []byte, i int) int {
	const each = 0x0101010101010101
	for near := min(i+32, len(b)-8); i <= near; i += 8 {
		w := binary.LittleEndian.Uint64(b[i:]) ^ '"'*each
		if found := (w - each) &^ w & (0x80 * each); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	if far := bytes.IndexByte(b[i:], '"'); far >= 0 {
		return i + far
	}
	return len(b)
}

// elements yields the raw values of an array.
func elements(array []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for i := 1; ; {
			i = skipSeparators(array, i)
			end := valueEnd(array, i)
			if end == i || !yield(array[i:end]) {
				return
			}
			i = end
		}
	}
}

// member returns the raw value of a key, or nil.
func member(object []byte, key string) []byte {
	for k, value := range members(object) {
		if string(k) == key {
			return value
		}
	}
	return nil
}

func skipSeparators(b []byte, i int) int {
	for i < len(b) && (b[i] == ',' || b[i] == ':' || b[i] <= ' ') {
		i++
	}
	return i
}

// valueEnd returns where the value at i ends; i if there is none.
func valueEnd(b []byte, i int) int {
	if i >= len(b) {
		return i
	}
	switch c := b[i]; {
	case c == '"' || c == '\'':
		return stringEnd(b, i)
	case (c == 'u' || c == 'b') && (at(b, i+1) == '\'' || at(b, i+1) == '"'):
		return stringEnd(b, i+1)
	case c == '{' || c == '[':
		var n nesting
		return i + n.scan(b[i:])
	}
	for i < len(b) && b[i] > ' ' && b[i] != ',' && b[i] != '}' && b[i] != ']' && b[i] != ':' {
		i++
	}
	return i
}

// stringEnd returns the index after the quote that closes the one at open.
func stringEnd(b []byte, open int) int {
	for i := open + 1; ; {
		next := bytes.IndexByte(b[i:], b[open])
		if next < 0 {
			return len(b)
		}
		i += next
		slashes := 0
		for b[i-slashes-1] == '\\' {
			slashes++
		}
		if i++; slashes%2 == 0 {
			return i
		}
	}
}

// nesting follows brackets and strings through a value that may span lines.
type nesting struct {
	depth   int
	quote   byte
	escaped bool
}

// scan returns the index after the bracket that closes the value, or len(b).
func (n *nesting) scan(b []byte) int {
	for i, c := range b {
		switch {
		case n.escaped:
			n.escaped = false
		case n.quote != 0:
			if n.escaped = c == '\\'; c == n.quote {
				n.quote = 0
			}
		case c == '"' || c == '\'':
			n.quote = c
		case c == '{' || c == '[':
			n.depth++
		case c == '}' || c == ']':
			if n.depth--; n.depth <= 0 {
				return i + 1
			}
		}
	}
	return len(b)
}

// inner returns a raw value without its quotes, if it has any.
func inner(raw []byte) []byte {
	if len(raw) > 1 && (raw[0] == 'u' || raw[0] == 'b') && (raw[1] == '\'' || raw[1] == '"') {
		raw = raw[1:]
	}
	if quote := at(raw, 0); quote == '"' || quote == '\'' {
		if raw = raw[1:]; at(raw, len(raw)-1) == quote {
			raw = raw[:len(raw)-1]
		}
	}
	return raw
}

// jsonText returns a raw value as text, with one level of escapes decoded.
func (p *Parser) jsonText(raw []byte) []byte {
	text := inner(raw)
	if bytes.IndexByte(text, '\\') < 0 {
		return text
	}
	start := len(p.arena)
	p.arena = appendDecoded(p.arena, text)
	return p.built(start)
}

// appendDecoded appends text with one level of escapes decoded.
func appendDecoded(dst, text []byte) []byte {
	for {
		i := bytes.IndexByte(text, '\\')
		if i < 0 {
			return append(dst, text...)
		}
		if at(text, i+1) == '"' { // nearly all
			dst, text = append(dst, text[:i+1]...), text[i+2:]
			dst[len(dst)-1] = '"'
			continue
		}
		dst, text = append(dst, text[:i]...), text[i+1:]
		if r, n := escaped(text); n > 0 {
			dst, text = utf8.AppendRune(dst, r), text[n:]
		} else {
			dst = append(dst, '\\')
		}
	}
}

// escaped reads what follows a backslash; n is 0 if it is no escape.
func escaped(b []byte) (r rune, n int) {
	switch c := at(b, 0); c {
	case '"', '\'', '\\', '/':
		return rune(c), 1
	case 'n':
		return '\n', 1
	case 't':
		return '\t', 1
	case 'r':
		return '\r', 1
	case 'u':
		if r = hex4(b[1:]); r < 0 {
			return 0, 0
		}
		if pair := utf16.DecodeRune(r, hex4(b[min(7, len(b)):])); pair != utf8.RuneError && hasPrefix(b[5:], `\u`) {
			return pair, 11
		}
		return r, 5
	}
	return 0, 0
}

func hex4(b []byte) rune {
	code, err := strconv.ParseUint(string(head(b, 4)), 16, 16)
	if err != nil || len(b) < 4 {
		return -1
	}
	return rune(code)
}
