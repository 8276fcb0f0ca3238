package secret

import (
	"regexp"
	"slices"
	"strings"
)

// Classes of bytes.
const (
	blanks    = " \t"
	spaces    = " \t\r\n"
	quotes    = `"'`
	digits    = "0123456789"
	lowercase = "abcdefghijklmnopqrstuvwxyz"
	uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

func isLower(c byte) bool        { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool        { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool        { return '0' <= c && c <= '9' }
func isLetter(c byte) bool       { return isLower(c) || isUpper(c) }
func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }
func inWord(c byte) bool         { return isAlphanumeric(c) || c == '_' || c == '-' || c == '.' }

func isOneOf(c byte, class string) bool { return strings.IndexByte(class, c) >= 0 }

// consistsOf reports whether every byte of text is in the class.
func consistsOf(text, class string) bool { return skip(text, 0, class) == len(text) }

func countCapitals(text string) int {
	capitals := 0
	for i := range len(text) {
		if isUpper(text[i]) {
			capitals++
		}
	}
	return capitals
}

// byteAt returns text[i], as if there were line ends on both sides of the text.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return '\n'
	}
	return text[i]
}

// skip returns the first index from i on whose byte is not in the class.
func skip(text string, i int, class string) int {
	for i < len(text) && isOneOf(text[i], class) {
		i++
	}
	return i
}

// skipBack returns the start of the run of the class that ends at i.
func skipBack(text string, i int, class string) int {
	for i > 0 && isOneOf(text[i-1], class) {
		i--
	}
	return i
}

// skipTo returns the first index from i on whose byte is in the class, or the end.
func skipTo(text string, i int, class string) int {
	for i < len(text) && !isOneOf(text[i], class) {
		i++
	}
	return i
}

// nextWord returns the first run of letters, digits and "_-." from i on. It is
// empty at the end of the text.
func nextWord(text string, i int) Span {
	for i < len(text) && !inWord(text[i]) {
		i++
	}
	word := Span{i, i}
	for word.To < len(text) && inWord(text[word.To]) {
		word.To++
	}
	return word
}

// containsAny reports whether text holds one of the parts.
func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// wordSet returns the set of the words, which are separated by spaces.
func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// groupsOf returns the groups of every match that hold any text.
func groupsOf(pattern *regexp.Regexp, text string) []Span {
	var spans []Span
	for _, groups := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for i := 2; i < len(groups); i += 2 {
			if groups[i] < groups[i+1] {
				spans = append(spans, Span{groups[i], groups[i+1]})
			}
		}
	}
	return spans
}
