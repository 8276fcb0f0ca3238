package secret

import (
	"strings"

	"github.com/diag/diag/internal/lazy"
)

var (
	secretKind = lazy.Compile(`\bkind["']?: ?u?["']?Secret\b`)
	// The group of each is the members of a data field.
	flowData  = lazy.Compile(`["'](?:data|stringData)["']: ?\{([^{}]*)`)
	blockData = lazy.Compile(`(?m)^(?:data|stringData):\n((?: .*\n?)+)`)
	// The group is a member's value.
	dataMember = lazy.Compile(`(?m)(?:["']: ?u?["']([^"'\n]+)|^ +[\w.-]+: ([^\s|>].*))`)
)

// findInManifests finds the data of a Kubernetes Secret, whose keys may be any.
func findInManifests(text string) []Span {
	if !strings.Contains(text, "Secret") || !secretKind().MatchString(text) {
		return nil
	}
	var spans []Span
	for _, data := range append(groupsOf(flowData(), text), groupsOf(blockData(), text)...) {
		for _, member := range groupsOf(dataMember(), data.in(text)) {
			spans = append(spans, Span{data.From + member.From, data.From + member.To})
		}
	}
	return spans
}
