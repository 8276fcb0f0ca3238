package secret

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxLayers keeps the cost linear. A quote under so many layers of JSON has 4,095 backslashes.
const maxLayers = 12

// A layer is a text with some of its escapes decoded.
type layer struct {
	text string
	// origins holds the offset in the original of each byte and of the end. It is nil for the original.
	origins []int32
}

// layersOf yields text, and then text decoded once more for as long as it has escapes.
func layersOf(text string) iter.Seq[layer] {
	return func(yield func(layer) bool) {
		current := layer{text: text}
		for depth := 0; yield(current) && depth < maxLayers; depth++ {
			next, changed := current.decoded()
			if !changed {
				return
			}
			current = next
		}
	}
}

func (l layer) origin(i int) int {
	if l.origins == nil {
		return i
	}
	return int(l.origins[i])
}

// original returns the part of the original text that the span was decoded from.
func (l layer) original(s Span) Span { return Span{l.origin(s.From), l.origin(s.To)} }

// decoded returns the next layer, and whether there is one.
func (l layer) decoded() (layer, bool) {
	if !hasEscape(l.text) {
		return l, false
	}
	text := make([]byte, 0, len(l.text))
	origins := make([]int32, 0, len(l.text)+1)
	for i := 0; i < len(l.text); {
		if width := colourWidth(l.text[i:]); width > 0 {
			i += width
			continue
		}
		c, width := decodeByte(l.text, i)
		text = append(text, c)
		origins = append(origins, int32(l.origin(i)))
		i += width
	}
	return layer{string(text), append(origins, int32(l.origin(len(l.text))))}, true
}

func hasEscape(text string) bool {
	for i := range len(text) {
		if _, width := decodeByte(text, i); width > 1 || colourWidth(text[i:]) > 0 {
			return true
		}
	}
	return false
}

// colourWidth returns the length of the colour code that text starts with, or 0.
// Loggers put them between a key and its value.
func colourWidth(text string) int {
	if text[0] != '\x1b' || byteAt(text, 1) != '[' {
		return 0
	}
	end := skip(text, 2, digits+";")
	if byteAt(text, end) != 'm' {
		return 0
	}
	return end + 1
}

// namedEscapes are those of JSON and its kin, of XML, of a quote within a
// shell's single quotes or a field of CSV, and of rsyslog.
var namedEscapes = []struct {
	spelling string
	char     byte
}{
	{`\\`, '\\'}, {`\"`, '"'}, {`\'`, '\''}, {`\/`, '/'}, {`\n`, '\n'}, {`\r`, '\r'}, {`\t`, '\t'},
	{"&quot;", '"'}, {"&#34;", '"'}, {"&apos;", '\''}, {"&#39;", '\''}, {"&#x27;", '\''}, {"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'},
	{`'"'"'`, '\''}, {`'\''`, '\''}, {`""`, '"'},
	{"#012", '\n'}, {"#011", '\t'}, {"#033", '\x1b'},
}

// hexEscapes are followed by two hexadecimal digits.
var hexEscapes = []string{"%", `\x`, `\u00`}

// decodeByte returns the byte that is spelt at i, and the width of its spelling.
// Only ASCII is decoded, since only that can delimit a secret.
func decodeByte(whole string, i int) (c byte, width int) {
	text := whole[i:]
	switch text[0] {
	case '\\', '%', '&', '\'', '#':
	case '"':
		if isEmptyString(whole, i) {
			return '"', 1
		}
	default:
		return text[0], 1
	}
	for _, escape := range namedEscapes {
		if strings.HasPrefix(text, escape.spelling) {
			return escape.char, len(escape.spelling)
		}
	}
	for _, prefix := range hexEscapes {
		end := len(prefix) + 2
		if len(text) < end || !strings.HasPrefix(text, prefix) {
			continue
		}
		if code, err := strconv.ParseUint(text[len(prefix):end], 16, 8); err == nil && code < utf8.RuneSelf {
			return byte(code), end
		}
	}
	return text[0], 1
}

// isEmptyString reports whether the quotes at i, if there are two, are a value that is empty, and no escape.
func isEmptyString(text string, i int) bool {
	return isOneOf(byteAt(text, i-1), blanks+":=([,") && isOneOf(byteAt(text, i+2), spaces+",;)}]")
}
