package parse

import (
	"bytes"
	"unicode/utf8"

	"github.com/diag/diag/internal/simd"
)

const (
	escape       = 0x1b
	noBreakSpace = "\u00a0" // what a web page or a chat leaves of a space
)

// controls are the bytes that stripControls has to do with. The last ends a no-break space.
const controls = "\r\x1b\x00\xa0"

// escapeMarks start what unescape decodes.
const escapeMarks = `\#`

var controlSet, escapeStarts = simd.NewSet(controls), simd.NewSet(escapeMarks)

func hasControls(b []byte) bool {
	for from := 0; ; {
		i := controlSet.Index(b[from:])
		if from += i + 1; i < 0 || b[from-1] < utf8.RuneSelf || hasSuffix(b[:from], noBreakSpace) {
			return i >= 0
		}
	}
}

// stripControls drops NULs and the codes that colour or erase text, and makes
// spaces plain. Other control characters stay, to be made visible when they are printed.
func (p *Parser) stripControls(b []byte) []byte {
	start := len(p.arena)
	for i := 0; i < len(b); i++ {
		switch {
		case b[i] == escape && styleCode(b[i+1:]) > 0:
			i += styleCode(b[i+1:])
		case hasPrefix(b[i:], noBreakSpace):
			p.arena = append(p.arena, ' ')
			i++
		case b[i] != 0:
			p.arena = append(p.arena, b[i])
		}
	}
	return p.built(start)
}

// styleCode returns the length of "[1;31m" or "[K" at the start of b, or 0.
func styleCode(b []byte) int {
	if at(b, 0) != '[' {
		return 0
	}
	n := 1
	for n < 24 && (is(b, n, digit) || at(b, n) == ';') {
		n++
	}
	if c := at(b, n); c != 'm' && c != 'K' {
		return 0
	}
	return n + 1
}

// lostEscapes are what editors, rsyslog and copying leave of the ESC byte.
var lostEscapes = []string{"#033", "^[", `\033`, `\x1b`, `\u001b`, `\e`, "\ufffd", "␛", "←", "ESC"}

// stripLostColours drops colour codes whose ESC byte is gone or spelt out.
// It acts only on a line with a reset code, which no message holds by chance.
func (p *Parser) stripLostColours(b []byte) []byte {
	if !hasColourReset(b) {
		return b
	}
	start := len(p.arena)
	for i := 0; i < len(b); i++ {
		n := styleCode(b[i:])
		if n < len("[0m") || b[i+n-1] != 'm' || is(b, i+n, lowerCase) && b[i+n] == 's' && at(b, i+n+1) == ']' {
			p.arena = append(p.arena, b[i])
			continue
		}
		for _, lost := range lostEscapes {
			if hasSuffix(p.arena[start:], lost) {
				p.arena = p.arena[:len(p.arena)-len(lost)]
				break
			}
		}
		i += n - 1
	}
	return p.built(start)
}

func hasColourReset(b []byte) bool { return contains(b, "[0m") || contains(b, "[0;3") }

// unescape decodes the escapes of a message at any depth, and rsyslog's #012
// and #011, so that one pattern serves however the line was wrapped.
func (p *Parser) unescape(b []byte) []byte {
	first := escapeStarts.Index(b)
	if first < 0 {
		return b
	}
	if bytes.IndexByte(b[first:], '\\') >= 0 {
		start := len(p.arena)
		p.arena = appendUnescaped(p.arena, b)
		b = p.built(start)
	}
	if i := bytes.IndexByte(b, '#'); i >= 0 && contains(b[i:], "#01") {
		b = bytes.ReplaceAll(bytes.ReplaceAll(b, []byte("#012"), []byte("\n")), []byte("#011"), []byte("\t"))
	}
	return b
}

// commonEscapes are nearly all.
var commonEscapes = [256]byte{'"': '"', 'n': '\n', 't': '\t'}

func appendUnescaped(dst, b []byte) []byte {
	for {
		i := bytes.IndexByte(b, '\\')
		if i < 0 {
			return append(dst, b...)
		}
		if c := commonEscapes[at(b, i+1)]; c != 0 {
			dst, b = append(dst, b[:i+1]...), b[i+2:]
			dst[len(dst)-1] = c
			continue
		}
		dst, b = append(dst, b[:i]...), b[i:]
		slashes := 1
		for at(b, slashes) == '\\' {
			slashes++
		}
		r, n := escaped(b[slashes:])
		switch {
		case n == 0 || r == '/' || r == '\r' && (at(b, slashes+n) == '\'' || hasPrefix(b[slashes+n:], "’")): // 'bash\r' is about the \r
			dst, n = append(dst, '\\'), 0
		case r != '\r':
			dst = utf8.AppendRune(dst, r)
		}
		b = b[slashes+n:]
	}
}

// Plain returns a line of input for showing: as Text does, and without its colours or its end.
func Plain(line []byte) string {
	if line = bytes.TrimRight(line, "\r\n"); hasControls(line) {
		line = new(Parser).stripControls(line)
	}
	return Text(line)
}

// Text returns b as valid UTF-8. Bytes that are not UTF-8 are read as Latin-1.
func Text(b []byte) string {
	if utf8.Valid(b) {
		return string(b)
	}
	text := make([]byte, 0, len(b)+len(b)/4)
	for len(b) > 0 {
		r, n := utf8.DecodeRune(b)
		if r == utf8.RuneError && n == 1 {
			r = rune(b[0])
		}
		text, b = utf8.AppendRune(text, r), b[n:]
	}
	return string(text)
}
