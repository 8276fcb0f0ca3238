package parse

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
)

// A field is one value of a result. A nested one has a dotted key.
type field struct {
	key   string
	value []byte
}

const maxFieldDepth = 8

// MaxFields is the number of values at which an Ansible result is cut. Each line of a journal that it lists is one.
const MaxFields = 500_000

// skippedFields say nothing of why a task failed, or echo its arguments, which rules must not match.
var skippedFields = []string{"changed", "failed", "invocation", "diff", "ansible_facts", "ansible_loop_var", "start", "end",
	"delta", "elapsed", "date", "warnings", "deprecations", "action", "connection", "cookies", "cookies_string", "failed_when_result"}

// decode returns the fields of the result's body.
func (r *result) decode() []field {
	if len(r.lines) == 0 {
		return nil
	}
	if r.form != inYAML && scan.At(r.lines[0], 0) == '{' {
		return flattenJSON(nil, "", joinWrapped(r.lines), 0)
	}
	text := bytes.Join(r.lines, []byte("\n"))
	if !r.failed && !bytes.Contains(text, []byte("]: ")) {
		return nil // only a journal is wanted of a result that passed
	}
	var doc yaml.Node
	err := yaml.Unmarshal(text, &doc)
	if err != nil || len(doc.Content) == 0 || doc.Content[0].Kind != yaml.MappingNode {
		return []field{{"stdout", text}} // damaged in the paste; its words still count
	}
	return flattenYAML(nil, "", doc.Content[0], 0)
}

// joinWrapped joins the lines of a JSON result. Breaks inside a string were made
// by a terminal if the lines are all as wide, and between words if they are full.
func joinWrapped(lines [][]byte) []byte {
	width, equal := wrapWidth(lines)
	atColumn := equal && (width >= minWrap || len(lines) == 2)
	var joined []byte
	var nesting jsonscan.Nesting
	for i, text := range lines {
		joined = append(joined, text...)
		nesting.Scan(text)
		switch {
		case i == len(lines)-1:
		case nesting.InString() && atColumn:
		case nesting.InString() && utf8.RuneCount(text) > width*3/4:
			joined = append(joined, ' ')
		default:
			joined = append(joined, '\n')
		}
	}
	return joined
}

// wrapWidth returns the width of the longest line, and whether all are about as
// wide. The first has lost its header and the last is short, so they do not count.
func wrapWidth(lines [][]byte) (width int, equal bool) {
	equal = true
	for _, text := range lines[:len(lines)-1] {
		length := utf8.RuneCount(text)
		differs := length < width-1 || length > width+1
		if width > 0 && differs {
			equal = false
		}
		if !bytes.Equal(text, lines[0]) {
			width = max(width, length)
		}
	}
	return width, equal
}

// childKey returns the key of a member, or "" if it is not worth keeping.
func childKey(parent, key string) string {
	switch {
	case strings.HasPrefix(key, "_ansible") || slices.Contains(skippedFields, key):
		return ""
	case parent == "":
		return key
	}
	return parent + "." + key
}

// flattenJSON appends the values in raw. Those of an array all have its key.
func flattenJSON(fields []field, key string, raw []byte, depth int) []field {
	switch {
	case len(fields) >= MaxFields || len(raw) == 0:
	case raw[0] == '{' && depth < maxFieldDepth:
		for name, value := range jsonscan.Members(raw) {
			if child := childKey(key, string(scan.Head(name, 100))); child != "" {
				fields = flattenJSON(fields, child, value, depth+1)
			}
		}
	case raw[0] == '[' && depth < maxFieldDepth:
		for value := range jsonscan.Elements(raw) {
			fields = flattenJSON(fields, key, value, depth+1)
		}
	case raw[0] != '{' && raw[0] != '[' && string(raw) != "null":
		fields = append(fields, field{key, jsonscan.AppendDecoded(nil, jsonscan.Unquote(raw))})
	}
	return fields
}

// flattenYAML is flattenJSON for YAML.
func flattenYAML(fields []field, key string, node *yaml.Node, depth int) []field {
	switch {
	case len(fields) >= MaxFields || depth > maxFieldDepth:
	case node.Kind == yaml.MappingNode:
		for i := 0; i+1 < len(node.Content); i += 2 {
			if child := childKey(key, node.Content[i].Value); child != "" {
				fields = flattenYAML(fields, child, node.Content[i+1], depth+1)
			}
		}
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			fields = flattenYAML(fields, key, item, depth+1)
		}
	case node.Kind == yaml.ScalarNode && node.Value != "<omitted>" && node.Tag != "!!null":
		fields = append(fields, field{key, []byte(node.Value)})
	}
	return fields
}
