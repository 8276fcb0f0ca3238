package secret

import (
	"path"
	"strings"
)

// A link is how a value is tied to its key. It says how surely the two are a pair.
type link int

const (
	// assigned is sure: key=x, "key": "x", <key>x</key>, a line of YAML.
	assigned link = iota
	// labelled is "key: x" within a line, which messages have too.
	labelled
	// flagged is "--key x", which a sentence about the flag has too.
	flagged
	// adjacent is "key x", as in any sentence.
	adjacent
)

// authSchemes stand between a header's name and its secret.
var authSchemes = wordSet(`basic bearer token negotiate ntlm apikey splunk ssws oauth`)

// afterFlag are the words that follow a flag in a sentence about it.
var afterFlag = wordSet(`and are argument can does expects flag flags for from given if in instead may needs on only option options
	or parameter provided requires should specified takes the to value via when will with without`)

// findAssigned finds the values of keys that have a telling word.
func findAssigned(text string) []Span {
	var spans []Span
	for key := nextWord(text, 0); key.From < len(text); {
		resume := key.To
		secret, found := secretOfKey(text, key)
		isListed := found && strings.Contains(text[key.To:secret.From], "[")
		for found {
			spans = append(spans, secret)
			resume = secret.To
			secret, found = furtherSecret(text, secret, isListed)
		}
		key = nextWord(text, resume)
	}
	return spans
}

func secretOfKey(text string, key Span) (Span, bool) {
	name := key.in(text)
	kind := kindOfKey(name)
	if endsSpacedKey(text, key) {
		kind = doubtfulKey
	}
	if kind == ordinaryKey || isTestResult(text, key) || isFileName(text, key) {
		return Span{}, false
	}
	v, how := valueOfKey(text, key)
	if credential, found := afterScheme(text, v); found && how <= labelled {
		return credential, true
	}
	if how == flagged && kind == tokenKey && isChosenToken(name) { // like a password, it may be a plain word
		kind = passwordKey
	}
	given := v.in(text)
	if len(given) > maxHarmlessLength {
		return v.Span, isSecret(given, v.quoted, kind, how)
	}
	saysNoSecret := v.quoted && isComplaint(given) || how == labelled && isErrorName(given)
	namesAnother := namesObject(name, given) || !v.quoted && isVariable(given) || kind != passwordKey && isKeyFile(given)
	if isHarmless(given) || saysNoSecret || namesAnother || isPackageVersion(name, given) {
		return Span{}, false
	}
	return v.Span, isSecret(given, v.quoted, kind, how)
}

// furtherSecret returns the string that follows a secret in a list, ["a", "b"], or
// replaces it in a plan of Terraform, "a" -> "b".
func furtherSecret(text string, secret Span, isListed bool) (Span, bool) {
	if !isOneOf(byteAt(text, secret.To), quotes) {
		return Span{}, false
	}
	var start int
	switch rest := text[secret.To+1:]; {
	case strings.HasPrefix(rest, " -> "):
		start = secret.To + 1 + len(" -> ")
	case isListed && strings.HasPrefix(rest, ","):
		start = skip(text, secret.To+2, spaces)
	default:
		return Span{}, false
	}
	v := readValue(text, start, memberEnds)
	return v.Span, v.quoted && !isHarmless(v.in(text))
}

// endsSpacedKey recognises the last word of a key that is written as in a sentence: "API key", "Secret Access Key".
func endsSpacedKey(text string, word Span) bool {
	if !strings.EqualFold(word.in(text), "key") || byteAt(text, word.From-1) != ' ' {
		return false
	}
	start := skipBack(text, word.From-1, lowercase+uppercase)
	key := text[start:word.To]
	isFingerprint := strings.EqualFold(key, "signing key") // of the kernel or a repository
	return kindOfKey(key) == tokenKey && !isFingerprint
}

// isChosenToken reports whether a key's secret may be plain words, as the token that an operator gives to k3s.
func isChosenToken(key string) bool {
	return strings.HasSuffix(key, "token")
}

// isTestResult recognises the PASS in Go's "--- PASS: TestLogin".
func isTestResult(text string, key Span) bool {
	return strings.HasSuffix(text[:key.To], "--- PASS")
}

// fileExtensions end the name of a source file or a unit.
var fileExtensions = wordSet(`.c .cc .cpp .go .java .js .php .py .rb .rs .sh .ts .service .timer`)

// isFileName recognises such a name before a line's number or a message: password.go:42.
func isFileName(text string, key Span) bool {
	return byteAt(text, key.To) == ':' && fileExtensions[path.Ext(key.in(text))]
}

// isSecret weighs a value's looks against what its key and its link say.
func isSecret(value string, quoted bool, kind keyKind, how link) bool {
	switch {
	case len(value) > maxHarmlessLength && !quoted:
		return true
	case how == adjacent: // the next word may be a flag, a type or another key
		return looksGenerated(value) && isAlphanumeric(value[0]) && !strings.ContainsAny(value, ":=")
	case kind == doubtfulKey:
		return looksGenerated(value)
	case how == assigned || how == flagged && quoted:
		return true
	case kind == tokenKey:
		return !isProse(value)
	case how == flagged:
		return !afterFlag[strings.TrimRight(value, ".,:")]
	}
	return quoted || !isProse(value) || strings.ContainsAny(value, digits)
}

// namesObject recognises Kubernetes' secret="kube-system/registry-login" and Secret:&SecretVolumeSource{.
func namesObject(key, value string) bool {
	if !strings.HasSuffix(strings.ToLower(key), "secret") {
		return false
	}
	isBareKey := len(key) == len("secret")
	isName := consistsOf(value, lowercase+digits+"-./:") && strings.ContainsAny(value, "-/")
	return isBareKey && isName && !isUUID(value) || strings.Contains(value, "SecretVolumeSource")
}

// afterScheme returns the credential of a value such as "Bearer x".
func afterScheme(text string, v value) (Span, bool) {
	scheme, _, _ := strings.Cut(v.in(text), " ")
	end := v.From + len(scheme)
	if !authSchemes[strings.ToLower(scheme)] || byteAt(text, end) != ' ' {
		return Span{}, false
	}
	credential := readValue(text, end+1, memberEnds)
	return credential.Span, !isProse(credential.in(text)) && !isHarmless(credential.in(text))
}

// valueOfKey reads what follows a key. The value is empty if the key has none.
func valueOfKey(text string, key Span) (value, link) {
	isFlag := text[key.From] == '-'
	inPath := byteAt(text, key.From-1) == '/'
	closed := endOfName(text, key.To)
	sign := skip(text, closed, blanks)

	if start, found := valueMember(text, closed); found {
		return readMember(text, start), assigned
	}
	if v, found := elementText(text, key); found {
		return v, assigned
	}
	switch c := byteAt(text, sign); {
	case c == '=':
		return valueAfterEquals(text, closed, sign), assigned
	case c == ':' && closed > key.To:
		v := readMember(text, skip(text, sign+1, blanks))
		if !v.quoted { // cannot get secret "api-token": forbidden
			return v, labelled
		}
		return v, assigned
	case inPath: // open /run/secrets/token: no such file
		return value{}, adjacent
	case c == ':':
		return valueAfterColon(text, key, sign+1)
	case isFlag:
		return nextArgument(text, key.To), flagged
	case c == ',' && closed > key.To: // a pair: ('X-Auth-Token', 'x')
		return nextArgument(text, key.To), adjacent
	case strings.HasPrefix(text[key.To:], " is "):
		v := readValue(text, key.To+len(" is "), memberEnds)
		if v.quoted { // Terraform's var.db_password is "x"
			return v, labelled
		}
		return v, adjacent
	case sign > closed && closed == key.To:
		return readValue(text, sign, memberEnds), adjacent
	}
	return value{}, adjacent
}

// endOfName skips what closes a name whose key ends at i: "key", user[key], or a
// prompt that is given its answer, "Enter key: ": "x".
func endOfName(text string, i int) int {
	if quote := skip(text, i, ": "); strings.HasPrefix(text[quote:], `": "`) {
		return quote + 1
	}
	return skip(text, i, quotes+"]")
}

// valueAfterEquals reads the x of key=x, key = x and key => x, but not of "key= x".
func valueAfterEquals(text string, keyEnd, sign int) value {
	start := sign + 1
	isArrow := byteAt(text, start) == '>'
	if isArrow || strings.HasPrefix(text[start:], "= ") {
		start++
	}
	if sign > keyEnd || isArrow || isOneOf(byteAt(text, skip(text, start, blanks)), quotes) {
		start = skip(text, start, blanks)
	}
	return readMember(text, start)
}

// readMember reads a value, or the first of a list. An object is no value: its members have keys of their own.
func readMember(text string, i int) value {
	if byteAt(text, i) == '[' {
		i++
		if first := skip(text, i, spaces); isOneOf(byteAt(text, first), quotes) {
			i = first
		}
	}
	switch {
	case byteAt(text, i) == '{':
		return readBraced(text, i)
	case byteAt(text, i) == '(' && byteAt(text, i+1) == '*': // Go's (*T)(nil)
		return value{}
	case strings.HasPrefix(text[i:], "map["):
		return value{}
	}
	return readValue(text, i, memberEnds)
}

// readBraced reads ODBC's {a;b}, or a value with its cipher's name: {AES}x.
func readBraced(text string, i int) value {
	end := skipTo(text, i+1, "{}:\n")
	switch {
	case byteAt(text, end) != '}':
		return value{}
	case isAlphanumeric(byteAt(text, end+1)):
		return readValue(text, end+1, memberEnds)
	}
	return value{Span: Span{i + 1, end}}
}

// valueMember returns where x starts after the name in name: KEY, value: x. The
// two may be members in JSON, YAML or Go's notation, attributes in XML, or flags.
func valueMember(text string, keyEnd int) (int, bool) {
	start := skip(text, keyEnd, spaces+",")
	if strings.HasPrefix(text[start:], "u'") {
		start++
	}
	start = skip(text, start, quotes)
	word := nextWord(text, start)
	switch name := word.in(text); {
	case word.From != start:
	case name == "--value":
		return skip(text, word.To, blanks+"="), true
	case strings.HasSuffix(name, ".value"), name == "ParameterValue": // a flattened result, CloudFormation
		start = word.To - len("value")
	}
	end := start + len("value")
	if end > len(text) || !strings.EqualFold(text[start:end], "value") {
		return 0, false
	}
	sign := skip(text, end, quotes+blanks)
	return skip(text, sign+1, blanks), isOneOf(byteAt(text, sign), ":=")
}

// elementText reads the x of <key>x</key>, with any attributes and name space.
func elementText(text string, key Span) (value, bool) {
	start := key.From
	if byteAt(text, start-1) == ':' {
		start = skipBack(text, start-1, lowercase+uppercase+digits)
	}
	if byteAt(text, start-1) != '<' {
		return value{}, false
	}
	from := skipTo(text, key.To, "<>\n") + 1
	if byteAt(text, from-1) != '>' {
		return value{}, false
	}
	const cdata = "<![CDATA["
	if strings.HasPrefix(text[from:], cdata) {
		from += len(cdata)
		content, _, _ := strings.Cut(text[from:min(len(text), from+maxHarmlessLength)], "]]>")
		return value{Span: Span{from, from + len(content)}}, true
	}
	to := skipTo(text, from, "<\n")
	return value{Span: Span{from, to}}, strings.HasPrefix(text[to:], "</")
}
