// Package secret finds passwords, tokens and keys in text and masks them.
//
// A secret is known by the key that it is given to (keys.go, assignments.go),
// by its place in a command (commands.go), a URL (urls.go) or a fixed phrase
// (phrases.go), by lying in a Kubernetes Secret (manifests.go), or by its own
// shape (tokens.go, privatekeys.go). The finders know nothing of encodings:
// they run again on the text with each layer of escapes removed (escapes.go).
package secret

import (
	"slices"
	"strings"
)

// Masked stands in for a secret.
const Masked = "***"

// A Span is where a secret lies in a text.
type Span struct{ From, To int }

func (s Span) in(text string) string { return text[s.From:s.To] }

// Find returns the secrets of text, in order and without overlap.
func Find(text string) []Span {
	return join(append(findCredentials(text), findPrivateKeys(text)...))
}

// findCredentials finds every secret but private keys, under any escapes.
func findCredentials(text string) []Span {
	var spans []Span
	for l := range layersOf(text) {
		found := slices.Concat(
			findAssigned(l.text), findInCommands(l.text), findInURLs(l.text),
			findInPhrases(l.text), findTokens(l.text), findInManifests(l.text),
		)
		for _, span := range found {
			spans = append(spans, l.original(span))
		}
	}
	return spans
}

// join sorts the spans, and makes one of those that touch.
func join(spans []Span) []Span {
	slices.SortFunc(spans, func(a, b Span) int { return a.From - b.From })
	var joined []Span
	for _, span := range spans {
		if n := len(joined); n > 0 && span.From <= joined[n-1].To {
			joined[n-1].To = max(joined[n-1].To, span.To)
		} else {
			joined = append(joined, span)
		}
	}
	return joined
}

// Mask returns text with its secrets masked. Each of the offsets is moved to
// where its place is in the result.
func Mask(text string, offsets ...*int) string {
	spans := Find(text)
	for _, span := range slices.Backward(spans) {
		for _, offset := range offsets {
			if *offset > span.From {
				*offset = max(*offset, span.To) - (span.To - span.From) + len(Masked)
			}
		}
	}
	return maskSpans(text, spans)
}

// MaskPath masks the name of a file, which has the query of its URL if it was downloaded.
// A path may look like a line of a private key, and never is one.
func MaskPath(path string) string { return maskSpans(path, join(findCredentials(path))) }

// maskSpans takes spans that are in order and do not overlap.
func maskSpans(text string, spans []Span) string {
	if len(spans) == 0 {
		return text
	}
	var masked strings.Builder
	copied := 0
	for _, span := range spans {
		masked.WriteString(text[copied:span.From])
		masked.WriteString(Masked)
		copied = span.To
	}
	masked.WriteString(text[copied:])
	return masked.String()
}
