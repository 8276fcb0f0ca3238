package secret

import (
	"slices"
	"strings"

	"github.com/diag/diag/internal/lazy"
)

// fullKeyLine is the least width of a line of a key, other than its last.
const fullKeyLine = 60

var (
	// The group is the key. A text may end before the key does.
	keyBlock = lazy.Compile(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----\s*((?s:.+?))\s*(?:-----END|\z)`)
	// The group is base64 that ends a line, or a string in it.
	base64Run  = lazy.Compile(`(?m)(?:^|[\s"':=])([A-Za-z0-9+/]{2,}={0,2})(?:[ \t\r]*$|(?:\\+r)?\\+n\\*"|\\*["'])`)
	pathPrefix = lazy.Compile(`^/?(?:[a-z][a-z0-9]+/){2}`)
)

// findPrivateKeys finds the bodies of PEM keys, and lines that could be of one.
func findPrivateKeys(text string) []Span {
	spans := keyLines(text)
	if hasKeyMarker(text) {
		spans = append(spans, groupsOf(keyBlock(), text)...)
	}
	return spans
}

// hasKeyMarker reports whether text has the first or the last line of a private key.
func hasKeyMarker(text string) bool {
	return strings.Contains(text, "PRIVATE KEY-----") || strings.Contains(text, "PRIVATE KEY BLOCK-----")
}

// base64Runs returns the runs of text that have the length and the letters of
// base64. Hashes, words and paths do not.
func base64Runs(text string) []Span {
	var runs []Span
	for _, groups := range base64Run().FindAllStringSubmatchIndex(text, -1) {
		run := text[groups[2]:groups[3]]
		mixed := run != strings.ToLower(run) && run != strings.ToUpper(run)
		rightLetters := mixed || strings.HasSuffix(run, "=")
		rightLength := len(run) >= fullKeyLine || len(run)%4 == 0
		if rightLetters && rightLength && !pathPrefix().MatchString(run) {
			runs = append(runs, Span{groups[2], groups[3]})
		}
	}
	return runs
}

// keyLines finds what could be lines of a private key. A key that is logged line
// by line is many records, and each may be shown without the others.
func keyLines(text string) []Span {
	if !isOneRun(strings.TrimSpace(text)) && !hasFullLine(text) {
		return nil
	}
	return slices.DeleteFunc(base64Runs(text), func(s Span) bool {
		run := text[s.From:s.To]
		return len(run) < fullKeyLine && (run != strings.TrimSpace(text) || !looksRandom(run))
	})
}

func isOneRun(text string) bool {
	return !slices.ContainsFunc([]byte(text), func(c byte) bool { return !isBase64(c) })
}

func isBase64(c byte) bool { return isAlphanumeric(c) || isOneOf(c, "+/=") }

// hasFullLine reports whether text has a run of base64 as long as a key's line. It saves running the regexp.
func hasFullLine(text string) bool {
	run := 0
	for _, c := range []byte(text) {
		run++
		if !isBase64(c) {
			run = 0
		}
		if run == fullKeyLine {
			return true
		}
	}
	return false
}

// isEmptySetting recognises a line of systemctl show such as "TriggeredBy=".
func isEmptySetting(run string) bool {
	name := strings.TrimSuffix(run, "=")
	return isUpper(run[0]) && consistsOf(name, lowercase+uppercase) && 4*countCapitals(name) < len(name)
}

// looksRandom tells the short last line of a key from a name in camel case or a short id.
func looksRandom(run string) bool {
	capitals := countCapitals(run)
	if strings.ContainsAny(run, "+=") && !isEmptySetting(run) {
		return true
	}
	manyCapitals := 3*capitals > len(run) || 5*capitals > len(run) && strings.ContainsAny(run, digits)
	return len(run) >= 16 && manyCapitals
}
