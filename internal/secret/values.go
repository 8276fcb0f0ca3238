package secret

import "strings"

// A value is what follows a key or a flag, without its quotes.
type value struct {
	Span
	quoted bool
}

// What ends a value without quotes.
const (
	argumentEnds = spaces + "`\x1b"
	memberEnds   = argumentEnds + ",;&)}]"
)

// readValue reads the value that starts at i. It is empty if there is none.
func readValue(text string, i int, ends string) value {
	if isOneOf(byteAt(text, i), "ub") && isOneOf(byteAt(text, i+1), quotes) { // Python's u'x' and b'x'
		i++
	}
	if isOneOf(byteAt(text, i), quotes) {
		return readQuoted(text, i)
	}
	end := i
	for end < len(text) && !endsBareValue(text, end, ends) {
		end++
	}
	return value{Span: Span{i, end}}
}

func endsBareValue(text string, i int, ends string) bool {
	c, next := text[i], byteAt(text, i+1)
	goesOn := isAlphanumeric(next) || isOneOf(next, "!#$*+?@^_~")
	switch {
	case c == '\\': // what is escaped is left to the next layer
		return isOneOf(next, quotes+spaces+`\nrt`) || strings.HasPrefix(text[i:], `\u00`)
	case isOneOf(c, quotes):
		return !goesOn
	case c == '<':
		return next == '/'
	case !isOneOf(c, ends):
		return false
	case isOneOf(c, ",;&)}]") && goesOn: // a=x&b=y has two values, and a=x&y one
		return isOneOf(byteAt(text, nextWord(text, i).To), "=:[%")
	}
	return true
}

// readQuoted reads the string whose quote is at i. A line that is cut may not close it.
func readQuoted(text string, i int) value {
	quote := text[i]
	end := i + 1
	for end < len(text) && text[end] != '\n' {
		next := byteAt(text, end+1)
		isEscape := text[end] == '\\' && next != '\n'
		isDoubled := text[end] == '\'' && next == '\'' && end > i+1 // as in SQL and YAML
		if isEscape || isDoubled && quote == '\'' {
			end++
		} else if text[end] == quote {
			break
		}
		end++
	}
	// In {"msg": "password=", "rc": 1} the quote closes the string that holds the key.
	wellClosed := byteAt(text, end) == quote && !isAlphanumeric(byteAt(text, end+1))
	if !wellClosed && isOneOf(byteAt(text, i+1), spaces+`,:)}]\"`) {
		end = i + 1
	}
	return value{Span{i + 1, end}, true}
}

// stateWords are what programs say of a secret, or print instead of it.
var stateWords = wordSet(`true false nil null none yes no on off undefined unset empty set not is was has must cannot
	incorrect invalid wrong bad expired missing required denied failed failure error rejected refused unknown mismatch
	permission authentication unauthorized forbidden unable too ok valid accepted changed unchanged updated enabled disabled
	redacted hidden masked omitted filtered censored sensitive value_specified_in_no_log_parameter not_logging_password not_logging_parameter`)

// maxHarmlessLength is the length past which a doubtful value is masked. One that
// is spared is read again for keys within it, so this keeps the cost linear.
const maxHarmlessLength = 512

// isHarmless recognises values that are not secrets, wherever they stand.
func isHarmless(value string) bool {
	if len(value) > maxHarmlessLength {
		return false
	}
	core := strings.Trim(value, spaces+`*<>[]().,:;!\`)
	return core == "" || stateWords[strings.ToLower(core)] || isPath(value) || isReference(value)
}

// isPath tells /etc/tokens.csv from base64 that starts with a slash.
func isPath(value string) bool {
	rest, rooted := strings.CutPrefix(strings.TrimLeft(value, ".~"), "/")
	top, _, _ := strings.Cut(rest, "/")
	isFolder := top == "Users" || consistsOf(top, lowercase+"._-") || len(top) <= 5 && consistsOf(top, lowercase+digits)
	return rooted && isFolder && !strings.ContainsAny(value, "+=")
}

// isReference recognises a variable, template or placeholder: $DB_PASSWORD, {{ vault_pw }}, <token>.
func isReference(value string) bool {
	if name, isVariable := strings.CutPrefix(value, "$"); isVariable {
		return isOneOf(byteAt(name, 0), "{(") || isUpper(byteAt(name, 0)) && consistsOf(name, uppercase+"_")
	}
	isPlaceholder := strings.HasPrefix(value, "<") && consistsOf(value, lowercase+uppercase+"<>_- ")
	return isPlaceholder || strings.HasPrefix(value, "{{")
}

// isProse reports whether a value could be the next word of a sentence, or a quantity.
func isProse(value string) bool {
	word := strings.Trim(value, ".,:;()[]")
	if len(value) > maxHarmlessLength {
		return false
	}
	return len(word) < 6 || consistsOf(word[1:], lowercase+"-/_.' ") || consistsOf(word, digits+".hmsµn")
}

// looksGenerated tells a random string from a word, a name or a number.
func looksGenerated(value string) bool {
	if isProse(value) || strings.ContainsAny(value, " {") {
		return false
	}
	hasDigit := strings.ContainsAny(value, digits)
	mixedCase := strings.ContainsAny(value, uppercase) && strings.ContainsAny(value, lowercase)
	longAndUnbroken := len(value) >= 16 && !strings.ContainsAny(value, "-./:")
	if hasDigit {
		return mixedCase || longAndUnbroken
	}
	return mixedCase && 3*countCapitals(value) > len(value)
}
