package rule

import (
	"regexp"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// Expectation is what an example must give.
type Expectation string

// The expectations. The first three are the states of a finding.
const (
	ExpectActive    Expectation = "active"
	ExpectRecovered Expectation = "recovered"
	ExpectQuiet     Expectation = "quiet"
	ExpectNoise     Expectation = "noise"
	ExpectLifecycle Expectation = "lifecycle"
	ExpectNothing   Expectation = "nothing"
)

// An Example is a log and what its rule must make of it.
type Example struct {
	Expect Expectation
	Log    string
	Repeat int           // how many times Log comes; at least 1
	Every  time.Duration // the time from one of them to the next
	Then   string        // the lines after the last of them
	Says   []string      // the rendered advice holds each of these
	Long   bool          // read it as part of a long log, not as an excerpt
	From   []string      // where its wording was read
	Line   int
}

// maxRepeat keeps an example quick to run.
const maxRepeat = 10_000

// timeOfDay finds hours, minutes and seconds, and the characters around them, which tell a time from a MAC address.
var timeOfDay = regexp.MustCompile(`(?m)(^|[^:\d])([01]\d|2[0-3]):[0-5]\d:[0-5]\d($|[^:\d]|: )`)

// Text returns the example's whole log. Each repetition has its times of day moved on.
func (e Example) Text() string {
	if e.Repeat <= 1 && e.Then == "" {
		return e.Log
	}
	var text strings.Builder
	for i := range e.Repeat {
		text.WriteString(timeOfDay.ReplaceAllStringFunc(strings.TrimSuffix(e.Log, "\n"), func(found string) string {
			start := len(timeOfDay.FindStringSubmatch(found)[1])
			end := start + len(time.TimeOnly)
			at, _ := time.Parse(time.TimeOnly, found[start:end]) // the pattern admits only valid times
			return found[:start] + at.Add(time.Duration(i)*e.Every).Format(time.TimeOnly) + found[end:]
		}))
		text.WriteByte('\n')
	}
	return text.String() + e.Then
}

// Examples returns the rule's examples. A built-in rule's are read at the first call.
func (r *Rule) Examples() []Example {
	if r.readExamples != nil {
		return r.readExamples()
	}
	return r.examples
}

func (r *reader) examples(to *[]Example) func(*yaml.Node) {
	return each(func(node *yaml.Node) {
		example := Example{Line: node.Line, Repeat: 1}
		lines := r.mapping(node, keys{
			"expect": oneOf(r, &example.Expect, ExpectActive, ExpectRecovered, ExpectQuiet, ExpectNoise, ExpectLifecycle, ExpectNothing),
			"log":    r.text(&example.Log),
			"repeat": r.positive(&example.Repeat),
			"every":  r.duration(&example.Every),
			"then":   r.text(&example.Then),
			"says":   r.texts(&example.Says),
			"long":   r.flag(&example.Long),
			"from":   r.texts(&example.From),
		})
		r.need(lines, node.Line, "expect", "log")
		if example.Repeat > 1 {
			r.need(lines, node.Line, "every")
		}
		*to = append(*to, example)
	})
}

func (r *reader) validateExamples(rule *Rule) {
	for _, example := range rule.examples {
		fitsKind := (example.Expect == ExpectNoise) == (rule.Kind == Noise) && (example.Expect == ExpectLifecycle) == (rule.Kind == Lifecycle)
		if !fitsKind && example.Expect != ExpectNothing {
			r.fail(example.Line, "a %s rule cannot expect %s", rule.Kind, example.Expect)
		}
		if example.Repeat > maxRepeat {
			r.fail(example.Line, "`repeat` may be at most %d", maxRepeat)
		}
	}
}
