package secret

import (
	"strings"

	"github.com/diag/diag/internal/lazy"
)

var (
	secretKind = lazy.Compile(`\bkind["']?: ?u?["']?Secret\b`)
	// The group is the members of a data field.
	flowData = lazy.Compile(`["'](?:data|stringData)["']: ?\{([^{}]*)`)
	// The group of each is a member's value.
	flowMember      = lazy.Compile(`["']: ?u?["']([^"'\n]+)`)
	flattenedMember = lazy.Compile(`(?m)^(?:[\w.-]+\.)?(?:data|stringData)\.\S+: (.+)`)
)

// findInManifests finds the data of a Kubernetes Secret, whose keys may be any.
func findInManifests(text string) []Span {
	if !strings.Contains(text, "Secret") || !secretKind().MatchString(text) {
		return nil
	}
	spans := append(blockData(text), groupsOf(flattenedMember(), text)...)
	for _, data := range groupsOf(flowData(), text) {
		for _, member := range groupsOf(flowMember(), data.in(text)) {
			spans = append(spans, Span{data.From + member.From, data.From + member.To})
		}
	}
	return spans
}

// blockData finds the values under each data field of YAML, those of several lines too.
func blockData(text string) []Span {
	var spans []Span
	const none = -1
	fieldIndent, memberIndent := none, none
	next := 0
	for line := range strings.Lines(text) {
		indent := skip(line, 0, " ")
		content := strings.TrimRight(line[indent:], spaces)
		value := Span{next + indent, next + indent + len(content)}
		next += len(line)
		switch {
		case content == "":
		case fieldIndent == none || indent <= fieldIndent:
			fieldIndent, memberIndent = none, none
			if content == "data:" || content == "stringData:" {
				fieldIndent = indent
			}
		case memberIndent != none && indent > memberIndent:
			spans = append(spans, value)
		default:
			memberIndent = indent
			key, rest, _ := strings.Cut(content, ": ")
			if rest != "" && !isOneOf(rest[0], "|>") {
				spans = append(spans, Span{value.From + len(key) + len(": "), value.To})
			}
		}
	}
	return spans
}
