// Package draft turns a log line into the first version of a rule file.
package draft

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/secret"
)

// Left lists what the author of a draft still has to write.
var Left = []string{
	"title: the fault in plain words",
	"match: cut it down to the part that never changes, and name the captures",
	"cause, confirm and fix",
	"a near miss: the same words in a healthy run",
}

// anySecret makes a pattern of a masked line match the real one. A secret
// between quotes or tags, or of several words in YAML, may hold spaces.
var anySecret = func() *strings.Replacer {
	masked := regexp.QuoteMeta(secret.Masked)
	return strings.NewReplacer(
		`"`+masked+`"`, `"[^"]+"`, `'`+masked+`'`, `'[^']+'`, `>`+masked+`<`, `>[^<]+<`,
		`: `+masked, `: .+?`, masked, `\S+`,
	)
}()

// Rule returns a draft that loads and matches the text: a log line in any
// format, or a pattern with <*> for the words that vary.
func Rule(text string) (string, error) {
	unmasked := strings.TrimSpace(printable(strings.ReplaceAll(text, history.Wildcard, "value1")))
	text = secret.Mask(unmasked)
	var worst worstRecord
	p := parse.New(&worst, parse.Hints{})
	_, _ = p.Write([]byte(text)) // it never fails
	p.Close()
	wording, captures := patternOf(worst.message)
	if text != unmasked {
		wording = anySecret.Replace(wording)
	}
	if compiled, err := pattern.New(wording); err != nil || len(compiled.Literals) == 0 || pattern.Shortest(compiled.Literals[0]) < pattern.MinLiteral {
		return "", errors.New("the line has too few fixed words to make a rule of")
	}
	kind, values := "condition", ""
	if worst.level == parse.Fatal {
		kind = "failure"
	}
	for _, name := range captures {
		values += " {{." + name + "}}"
	}
	return fmt.Sprintf(`title: %[1]s name the fault
kind: cause
type: %[2]s # a condition goes quiet when it stops; a failure stays until its program succeeds
severity: error
confidence: medium
match: '%[3]s'
cause: >-
  %[1]s say what the log proves, then what is likely. You can use {{.who}}%[4]s.
confirm:
  - text: %[1]s say how to be sure, with a read-only command.
    command: 'true'
fix:
  - text: %[1]s give the steps, safest first.
examples:
  - expect: active
    log: |
      %[5]s
  - expect: nothing
    log: |
      %[1]s a line with some of the same words, from a healthy run
`, rule.Unwritten, kind, strings.ReplaceAll(wording, "'", "''"), values, strings.ReplaceAll(text, "\n", "\n      ")), nil
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || 0x7f <= r && r < 0xa0 {
			return -1
		}
		return r
	}, parse.Plain([]byte(text)))
}

// worstRecord keeps the first line of the last of the most serious records.
type worstRecord struct {
	message string
	level   parse.Level
}

func (*worstRecord) Event(parse.Event, *parse.Record) {}

func (w *worstRecord) Record(r *parse.Record) {
	if r.Level >= w.level && !r.Rejoined {
		lines := strings.Split(printable(string(r.Message)), "\n")
		w.message, w.level = lines[0], r.Level
		if strings.HasPrefix(w.message, "Traceback") {
			w.message = lines[len(lines)-1]
		} else if w.message == "non-zero return code" && len(lines) > 1 {
			w.message = lines[1]
		}
	}
}

// patternOf returns a pattern for the message with a capture for each word that
// varies. Text before the first and after the last long fixed part is left out.
func patternOf(message string) (pattern string, captures []string) {
	const mostCaptures = 4
	fixed := strings.Split(string(history.AppendTemplate(nil, []byte(message), "")), history.Wildcard)
	for len(fixed) > 1 && len(strings.Trim(fixed[0], ` "'[(:`)) == 0 {
		fixed = fixed[1:]
	}
	fixed = fixed[:min(len(fixed), mostCaptures+1)]
	rest := message
	for i, part := range fixed {
		if i == 0 {
			part = strings.TrimLeft(part, ` "'])(:,`)
		}
		pattern += quoteWords(part, message)
		if _, after, found := strings.Cut(rest, part); found {
			rest = after
		}
		if i == len(fixed)-1 {
			break
		}
		name := captureName(part, rest)
		for n := 2; slices.Contains(captures, name); n++ {
			name = strings.TrimRight(name, "0123456789") + strconv.Itoa(n)
		}
		captures = append(captures, name)
		pattern += "(?P<" + name + `>\S+)`
		if fixed[i+1] != "" && fixed[i+1][0] != ' ' {
			pattern = strings.TrimSuffix(pattern, ")") + "?)"
		}
	}
	return strings.TrimRight(strings.TrimSuffix(pattern, anyBlanks), " "), captures
}

const anyBlanks = `\s+`

// quoteWords returns the pattern for a part of a template, which has one space where its message may have a tab or several.
func quoteWords(part, message string) string {
	isEven := !strings.Contains(message, "  ") && !strings.Contains(message, "\t")
	words := strings.Split(part, " ")
	pattern := regexp.QuoteMeta(words[0])
	for i, word := range words[1:] {
		isInside := words[i] != "" && word != ""
		if isEven || isInside && strings.Contains(message, words[i]+" "+word) {
			pattern += " "
		} else {
			pattern += anyBlanks
		}
		pattern += regexp.QuoteMeta(word)
	}
	return pattern
}

var (
	addressStart = regexp.MustCompile(`^(\d+\.){3}\d+|^\[?[0-9a-f]*:[0-9a-f]*:`)
	lastWord     = regexp.MustCompile(`([a-zA-Z]{4,})[\s="':(\[]*$`)
)

// captureName names a value by its shape, or by the word before it.
func captureName(before, value string) string {
	switch word := lastWord.FindStringSubmatch(before); {
	case strings.HasSuffix(before, "http:") || strings.HasSuffix(before, "https:") || addressStart.MatchString(value):
		return "address"
	case strings.HasPrefix(value, "/"):
		return "path"
	case word != nil && !rule.Reserved(strings.ToLower(word[1])):
		return strings.ToLower(word[1])
	}
	return "value"
}
