// Package secret finds passwords, tokens and keys in text and masks them.
package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Masked stands in for a secret.
const Masked = "***"

const (
	secretName = `[\w.-]*(?:passw(?:or)?d|passphrase|[_-]pass|[_-]pwd|secret|token|api[_-]?key|access[_-]?key|private[_-]?key|` +
		`client[_-]?key[_-]data|certificate[_-]key|account[_-]?key|encryption[_-]key|secret[_-]?(?:access[_-]?)?key|credential)`
	value = `(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"',;&)}\]]+))`
	// The quotes of JSON that lies inside a JSON string are escaped.
	quote  = `\\?["']`
	quoted = `u?(?:"((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.|'')+)'|\\"([^"\n]+?)\\")`
	// nextItem ends one string of a list, or one member of an object.
	nextItem = quote + `\s*,\s*`
	// afterFlag are the words that follow a flag in a sentence about it.
	afterFlag = `and|are|argument|can|cannot|flags?|for|has|if|in|instead|is|may|must|not|on|options?|or|parameter|require[ds]|should|to|value|via|was|when|will|with|without`
	// cookieStart leads from a header's name to the value of its first cookie.
	cookieStart = `(?:` + quote + `)?:[ \t]*\[?(?:` + quote + `)?[\w.-]+=`
)

// A shape is a pattern whose groups are secret. Its hint is in every match.
type shape struct {
	hints   []string
	pattern func() *regexp.Regexp
	// prose marks a shape that ordinary sentences have too ("token: expired"),
	// so its value must not be a plain word.
	prose bool
	// spared, if set, matches the values that are not secrets in this shape.
	spared *regexp.Regexp
	// sign, if set, follows a secretName in every match, with at most quotes and blanks between.
	sign string
}

func newShape(pattern string, prose bool, hints ...string) shape {
	return shape{hints: hints, pattern: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) }), prose: prose}
}

func (s shape) signed(sign string) shape {
	s.sign = sign
	return s
}

// mayBeIn is far cheaper than the pattern. signs are those that follow names in the text.
func (s *shape) mayBeIn(lowered, signs string) bool {
	return strings.Contains(signs, s.sign) && slices.ContainsFunc(s.hints, func(hint string) bool { return strings.Contains(lowered, hint) })
}

// signsAfterNames returns the first byte after each word that may end a secretName, but for quotes and blanks.
func signsAfterNames(lowered string) string {
	var signs []byte
	for _, end := range []string{"pass", "passwd", "password", "passphrase", "pwd", "secret", "token", "key", "key_data", "key-data", "credential"} {
		for _, rest, found := strings.Cut(lowered, end); found; _, rest, found = strings.Cut(rest, end) {
			if after := strings.TrimLeft(rest, "\"'\\ \t\n\f\r"); after != "" {
				signs = append(signs, after[0])
			}
		}
	}
	return string(signs)
}

func (s shape) except(values string) shape {
	s.spared = regexp.MustCompile(`^(?:` + values + `)$`)
	return s
}

func (s *shape) isSecret(value string) bool {
	return !harmless(value, s.prose) && (s.spared == nil || !s.spared.MatchString(value))
}

var nameHints = []string{"pass", "pwd", "secret", "token", "credential", "_key", "-key", "apikey", "accesskey", "privatekey", "clientkey", "accountkey"}

var shapes = []shape{
	newShape(`-----BEGIN [A-Z ]*PRIVATE KEY-----\s*((?s:.+?))\s*(?:-----END|\z)`, false, "private key"),
	newShape(`://[^\s:/@"]*:([^\s/"]+)@`, false, "@"),
	newShape(`\b[\w-]+:([^\s:@/"]+)@tcp\(`, false, "@tcp("),
	newShape(`(?i)`+secretName+`["']?\s*=\s*`+value, false, nameHints...).signed("="),
	newShape(`(?i)["']`+secretName+`["']\s*:\s*u?`+value, false, nameHints...).signed(":"),
	newShape(`(?i)\s--?`+secretName+`\s+(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"',;-][^\s"',;]*))`, true, nameHints...),
	newShape(`(?im)^\s*[\w.-]*(?:password|passphrase|_pass)\s*:[ \t]+(\S+)$`, false, "pass").signed(":"),
	newShape(`(?i)`+secretName+`:[ \t]*`+value, true, nameHints...).signed(":"),
	newShape(`(?i)Name:`+secretName+`,? ?Value:([^\s,]+)`, false, "value:"),
	newShape(`(?i)\b(?:bearer|basic)\s+([\w.~+/=-]{8,})`, true, "bearer", "basic"),
	newShape(`(?i)[?&](?:sig|signature|x-amz-signature|key|auth)=([^\s"&]+)`, false, "sig=", "signature=", "key=", "auth="),
	newShape(`\b(?:sshpass\s+-p|mysql\s.*?\s-p|docker login\s.*?-p)\s?([^\s"']+)`, false, "sshpass", "mysql", "docker login"),
	newShape(`\s(?:-u|--user)[ =]["']?[^\s:"']+:([^\s"']+)`, true, " -u", "--user"),
	newShape(`(?i)\s--[\w-]*(?:password|passphrase) ([a-z][a-z/-]*)(?:\s|$)`, false, "pass").except(afterFlag),
	// A command as a list of arguments.
	newShape(`(?i)["']--?`+secretName+nextItem+quoted, false, nameHints...).signed(",").except(`--[a-z-]+`),
	newShape(`["'/](?:login`+quote+`,[^\]]*?["']-p|sshpass`+nextItem+`u?`+quote+`-p)`+nextItem+quoted, false, "sshpass", "login"),
	newShape(`["'/]mysql\w*`+quote+`,[^\]]*?["']-p([^"'\n]*[^"'\\\n])`, false, "mysql"),
	newShape(`["'](?:-u|--user)`+nextItem+`u?`+quote+`[^\s:"']+:([^"'\n]*[^"'\\\n])`, true, `-u"`, "-u'", `-u\`, "--user"),
	// An environment variable of a container, a registry's login, XML, cookies and SQL.
	newShape(`(?i)["']name`+quote+`\s*:\s*u?`+quote+secretName+nextItem+`u?`+quote+`value`+quote+`\s*:\s*`+quoted, false, "value").signed(","),
	newShape(`["']auth`+quote+`\s*:\s*u?`+quote+`([A-Za-z0-9+/]{8,}={0,2})`+quote, true, `"auth`, "'auth"),
	newShape(`(?i)<(?:\w+:)?`+secretName+`(?:\s[^<>]*)?>(?:<!\[CDATA\[(.+?)\]\]>|([^<\n]+))</`, false, "</"),
	newShape(`(?i)\bset-cookie`+cookieStart+`([^\s;"'\\]+)`, false, "set-cookie"),
	newShape(`(?i)(?:^|[^\w-])cookie`+cookieStart+`([^\s;"'\\]+(?:; ?[\w.-]+=[^\s;"'\\]*)*)`, false, "cookie"),
	newShape(`(?i)\bidentified\s+(?:with\s+\S+\s+)?(?:by|as)\s+(?:password\s+)?`+quoted, false, "identified"),
	newShape(`(?i)\b(?:with|encrypted|login|(?:create|alter)\s+(?:user|role)\s[^;\n]*?)\s+password\s+e?`+quoted, false, "password"),
	newShape(`\b[a-z0-9]{6}\.([a-z0-9]{16})\b`, true, "token", "join"), // a kubeadm bootstrap token
	newShape(`\b(K10[0-9a-f]{64}::\S+|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_\w{30,}|`+
		`github_pat_\w{30,}|glpat-[\w-]{20,}|xox[abpr]-[\w-]{10,}|hvs\.[\w-]{20,}|sha256~[\w-]{40,})`, false,
		"k10", "eyj", "akia", "asia", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat", "glpat", "xox", "hvs.", "sha256~"),
}

// A Span is where a secret lies in a text.
type Span struct{ From, To int }

// Find returns the secrets of text, in order and without overlap.
func Find(text string) []Span {
	lowered := strings.ReplaceAll(strings.ToLower(text), "ſ", "s") // as the patterns fold it
	spans, signs := keyLines(text), signsAfterNames(lowered)
	for i := range shapes {
		s := &shapes[i]
		if !s.mayBeIn(lowered, signs) {
			continue
		}
		for _, groups := range s.pattern().FindAllStringSubmatchIndex(text, -1) {
			for i := 2; i < len(groups); i += 2 {
				if from, to := groups[i], groups[i+1]; from >= 0 && s.isSecret(text[from:to]) {
					spans = append(spans, Span{from, to})
				}
			}
		}
	}
	return join(spans)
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

// harmless recognises values that are not secrets, and that a reader needs.
func harmless(value string, prose bool) bool {
	switch strings.ToLower(value) {
	case "true", "false", "nil", "<nil>", "null", "none", "yes", "no":
		return true
	}
	if strings.HasPrefix(value, "/") && strings.Count(value, "/") > 1 && !strings.ContainsAny(value, "+=") {
		return true // a path
	}
	word := strings.TrimRight(value, ".:")
	return prose && (len(word) < 6 || strings.IndexFunc(word[1:], func(c rune) bool { return (c < 'a' || c > 'z') && c != '-' && c != '/' }) < 0)
}

// Mask returns text with its secrets masked. Each of the offsets is moved to
// where its place is in the result.
func Mask(text string, offsets ...*int) string {
	return maskSpans(text, Find(text), offsets...)
}

func maskSpans(text string, spans []Span, offsets ...*int) string {
	for _, span := range slices.Backward(spans) {
		text = text[:span.From] + Masked + text[span.To:]
		for _, offset := range offsets {
			if *offset > span.From {
				*offset = max(*offset, span.To) - (span.To - span.From) + len(Masked)
			}
		}
	}
	return text
}
