package rule

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// A Problem is one mistake in a rule file.
type Problem struct {
	File   string
	Line   int
	Reason string
}

func (p Problem) Error() string { return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Reason) }

// Problems is every mistake that loading found.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// A reader walks one YAML file strictly, and goes on after a mistake so that
// all of them are reported at once.
type reader struct {
	version  int // that the file states; 0 if it does not
	file     string
	graph    Graph // what a rule's advice may draw on
	problems Problems
}

// keys says how to read each key that a mapping may have.
type keys map[string]func(*yaml.Node)

func (r *reader) fail(line int, format string, args ...any) {
	r.problems = append(r.problems, Problem{r.file, max(line, 1), fmt.Sprintf(format, args...)})
}

var yamlError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

// document returns the file's root, or nil if it is not YAML.
func (r *reader) document(text []byte) *yaml.Node {
	var doc, next yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(&doc)
	if err == nil {
		err = decoder.Decode(&next)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		line, reason := 1, err.Error()
		if m := yamlError.FindStringSubmatch(reason); m != nil {
			line, _ = strconv.Atoi(m[1])
			reason = m[2]
		}
		r.fail(line, "not valid YAML: %s", reason)
		return nil
	}
	if len(doc.Content) == 0 {
		r.fail(1, "the file is empty")
		return nil
	}
	if len(next.Content) > 0 && next.Content[0].Tag != "!!null" {
		r.fail(next.Line, "a second document starts here; give it a file of its own")
	}
	return doc.Content[0]
}

// entries calls read for each key of a mapping, and returns the keys' lines.
func (r *reader) entries(node *yaml.Node, read func(key, value *yaml.Node)) map[string]int {
	node = resolved(node)
	if node.Kind != yaml.MappingNode {
		r.fail(node.Line, "want keys with values here")
		return nil
	}
	lines := make(map[string]int, len(node.Content)/2)
	for i := 0; i < len(node.Content); i += 2 {
		key := node.Content[i]
		if first, seen := lines[key.Value]; seen {
			r.fail(key.Line, "%q is already given on line %d", key.Value, first)
			continue
		}
		lines[key.Value] = key.Line
		read(key, resolved(node.Content[i+1]))
	}
	return lines
}

func (r *reader) mapping(node *yaml.Node, known keys) map[string]int {
	return r.entries(node, func(key, value *yaml.Node) {
		if read, ok := known[key.Value]; ok {
			read(value)
			return
		}
		names := slices.Sorted(maps.Keys(known))
		if near := Nearest(key.Value, names); near != "" {
			r.fail(key.Line, "unknown key %q; did you mean %q?", key.Value, near)
		} else {
			r.fail(key.Line, "unknown key %q; known here: %s", key.Value, strings.Join(names, ", "))
		}
	})
}

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// each reads a list, or a single value as a list of one.
func each(read func(*yaml.Node)) func(*yaml.Node) {
	return func(node *yaml.Node) {
		if node.Kind != yaml.SequenceNode {
			read(node)
			return
		}
		for _, item := range node.Content {
			read(resolved(item))
		}
	}
}

// scalar calls read unless the node is something other than text.
func (r *reader) scalar(read func(text string, line int)) func(*yaml.Node) {
	return func(node *yaml.Node) {
		switch {
		case node.Kind != yaml.ScalarNode:
			r.fail(node.Line, "want text here; put quotes around text that starts with { or [ or holds \": \"")
		case strings.TrimSpace(node.Value) == "":
			r.fail(node.Line, "the value is empty")
		default:
			read(node.Value, node.Line)
		}
	}
}

func (r *reader) text(to *string) func(*yaml.Node) {
	return r.scalar(func(text string, _ int) { *to = text })
}

func (r *reader) texts(to *[]string) func(*yaml.Node) {
	return each(r.scalar(func(text string, _ int) { *to = append(*to, text) }))
}

func (r *reader) flag(to *bool) func(*yaml.Node) {
	return func(node *yaml.Node) {
		var word string
		oneOf(r, &word, "false", "true")(node)
		*to = word == "true"
	}
}

func oneOf[T ~string](r *reader, to *T, options ...T) func(*yaml.Node) {
	return r.scalar(func(text string, line int) {
		*to = T(text)
		if !slices.Contains(options, *to) {
			r.fail(line, "%q is not one of %v", text, options)
		}
	})
}

func (r *reader) positive(to *int) func(*yaml.Node) {
	return r.scalar(func(text string, line int) {
		if n, err := strconv.Atoi(text); err == nil && n > 0 {
			*to = n
		} else {
			r.fail(line, "%q is not a whole number above 0", text)
		}
	})
}

func (r *reader) duration(to *time.Duration) func(*yaml.Node) {
	return r.scalar(func(text string, line int) {
		if d, err := time.ParseDuration(text); err == nil && d > 0 {
			*to = d
		} else {
			r.fail(line, "%q is not a duration such as 90s, 2m or 1h", text)
		}
	})
}

// Nearest returns the name that word is most likely a slip for, or "".
func Nearest(word string, names []string) string {
	best, least := "", min(2+len(word)/16, len(word)/2)+1
	for _, name := range names {
		if d := editDistance(word, name); d < least {
			best, least = name, d
		}
	}
	return best
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
