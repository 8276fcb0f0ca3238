package secret

import (
	"path"
	"slices"
	"strings"
)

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
	followsString := !wellClosed && isOneOf(byteAt(text, i+1), spaces+`,:)}]\"`)
	beforeFlag := strings.HasPrefix(text[i+1:], " -") // sudo -p "password:" -u root
	if followsString || beforeFlag {
		end = i + 1
	}
	return value{Span{i + 1, end}, true}
}

// stateWords are what programs say of a secret, or print instead of it.
var stateWords = wordSet(`true false nil null none yes no on off undefined unset empty set not is was has must cannot
	incorrect invalid wrong bad expired missing required denied failed failure error rejected refused unknown mismatch
	permission authentication unauthorized forbidden unable unavailable too ok valid accepted changed unchanged updated enabled disabled
	redacted hidden masked omitted filtered censored sensitive value_specified_in_no_log_parameter not_logging_password not_logging_parameter
	unbound succeeded known creating creation refreshing modifying modifications destroying destruction still`)

// complaintWords are those that a sentence about a bad secret has.
var complaintWords = wordSet(`expired incorrect invalid required`)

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

// isComplaint recognises a sentence that an API gives under the name of a bad field: "Token is invalid or expired".
func isComplaint(value string) bool {
	if !isUpper(byteAt(value, 0)) || !consistsOf(value, lowercase+uppercase+" ,.") {
		return false
	}
	words := strings.Fields(strings.TrimSuffix(value, "."))
	return len(words) >= 3 && slices.ContainsFunc(words, func(word string) bool { return complaintWords[word] })
}

// errorPrefixes are the packages of Go that start their errors with a name that is no plain word.
var errorPrefixes = wordSet(`oauth2 pkcs11 pkcs12 base64`)

// isErrorName recognises the next link in a chain of errors: "failed to get token: AccessDeniedException: ...".
func isErrorName(value string) bool {
	name, isLink := strings.CutSuffix(value, ":")
	isClass := strings.HasSuffix(name, "Exception") || strings.HasSuffix(name, "Error")
	isEntraCode := strings.HasPrefix(name, "AADSTS")
	return isClass || isLink && (isEntraCode || errorPrefixes[name])
}

// isPackageVersion recognises a package with a telling name, and its version: tiktoken==0.5.1, passwd=1:4.8.1-2.
func isPackageVersion(name, value string) bool {
	version := strings.TrimLeft(value, "=^~")
	isPackage := name == "passwd" || version != value && consistsOf(name, lowercase+"-")
	return isPackage && consistsOf(version, digits+".:-") && strings.Count(version, ".") == 2
}

// keyFileExtensions are those of the files that hold keys and credentials.
var keyFileExtensions = wordSet(`.crt .jks .json .key .p12 .pem .pfx`)

// isKeyFile recognises the name of such a file, which may be relative: certs/server.key.
func isKeyFile(value string) bool {
	return keyFileExtensions[path.Ext(value)]
}

// isPath tells /etc/tokens.csv from base64 that starts with a slash.
func isPath(value string) bool {
	if isUpper(byteAt(value, 0)) && strings.HasPrefix(value[1:], `:\`) { // a drive of Windows
		return true
	}
	rest, rooted := strings.CutPrefix(strings.TrimLeft(value, ".~"), "/")
	top, _, _ := strings.Cut(rest, "/")
	isFolder := top == "Users" || consistsOf(top, lowercase+"._-") || len(top) <= 5 && consistsOf(top, lowercase+digits)
	return rooted && isFolder && !strings.ContainsAny(value, "+=")
}

// referencePrefixes start the expressions that say where a secret comes from. Tracebacks and plans quote them.
var referencePrefixes = []string{
	"{{", "${", "$(", "$brooklyn:external(", "$brooklyn:config(", "Optional.absent(", "os.environ", "os.getenv(", "process.env.", "ENV[",
}

// isReference recognises a variable, template or placeholder: $DB_PASSWORD, {{ vault_pw }}, <token>.
func isReference(value string) bool {
	if slices.ContainsFunc(referencePrefixes, func(prefix string) bool { return strings.HasPrefix(value, prefix) }) {
		return true
	}
	if name, found := strings.CutPrefix(value, "$"); found {
		return isUpper(byteAt(name, 0)) && consistsOf(name, uppercase+"_")
	}
	return strings.HasPrefix(value, "<") && consistsOf(value, lowercase+uppercase+"<>_- ")
}

// scopes are what a variable of Python or Terraform is a member of.
var scopes = wordSet(`self var random_password`)

// isVariable recognises one that is named after the secret that it holds: self.password, var.db_password.
func isVariable(value string) bool {
	scope, _, isMember := strings.Cut(value, ".")
	return isMember && scopes[scope] && consistsOf(value, lowercase+"_.") && kindOfKey(value) != ordinaryKey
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

func isUUID(value string) bool { return len(value) == 36 && strings.Count(value, "-") == 4 }
