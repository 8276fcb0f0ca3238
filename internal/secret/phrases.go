package secret

import "github.com/diag/diag/internal/lazy"

// A phrase is a fixed wording around a secret.
type phrase struct {
	// hints are in lower case, and of two bytes or more. The pattern is tried only on a text that has one.
	hints []string
	// pattern has the secret in its groups.
	pattern lazy.Regexp
	// prose marks a wording that sentences have too ("bearer authentication"),
	// so that its secret must not be a plain word.
	prose bool
}

const (
	sqlString = `(?:"((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.|'')+)')`
	argument  = `(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'\\;|-][^\s"'\\;|]*))`
	noPort    = `([^\d\s"$%{<][^\s"@]*|\d[^\s"@:]{6,})`
	// gap lies between two arguments of a command line, or of a list.
	gap = `(?:["']?, ?| +)`
	// cookieStart leads from a header's name to the value of its first cookie.
	cookieStart = `["']?:[ \t]*\[?["']?[\w.-]+=`
)

var phrases = []phrase{
	// Headers.
	{hints: []string{"bearer", "basic"}, pattern: lazy.Compile(`(?i)\b(?:bearer|basic)[ \t]+([\w.~+/=-]{8,})`), prose: true},
	{hints: []string{"set-cookie"}, pattern: lazy.Compile(`(?i)\bset-cookie` + cookieStart + `([^\s;"'\\]+)`)},
	{hints: []string{"cookie"}, pattern: lazy.Compile(`(?i)(?:^|[^\w-])cookie` + cookieStart + `([^\s;"'\\]+(?:; ?[\w.-]+=[^\s;"'\\]*)*)`)},
	{hints: []string{"digest "}, pattern: lazy.Compile(`\bDigest [^\n]{0,400}?\bresponse="(\w+)`)},
	{hints: []string{"signature="}, pattern: lazy.Compile(`\b(?:SharedAccess)?Signature=([\w%+/=]{16,})`)},

	// URLs whose query or path is a credential, and connection strings that are not URLs.
	{hints: []string{"sig=", "signature=", "key=", "auth="}, pattern: lazy.Compile(`(?i)[?&](?:sig|(?:x-amz-|x-goog-)?signature|key|auth)=([^\s"'&\\]+)`)},
	{hints: []string{"code=", "session"}, pattern: lazy.Compile(`(?i)[?&;](?:code|j?session(?:_?id)?)=([\w.~%=-]{16,})`)},
	{hints: []string{"hooks.slack.com", "/webhook"}, pattern: lazy.Compile(`(?:hooks\.slack\.com/\w+|discord(?:app)?\.com/api/webhooks|\.office\.com/webhookb2)/([\w/@-]{16,})`)},
	{hints: []string{"api.telegram.org"}, pattern: lazy.Compile(`/bot\d+:([\w-]{16,})`)},
	// Go takes a password with # or / in it for a port, and cuts the URL at the #. A mistyped port starts with a digit.
	{hints: []string{"invalid port"}, pattern: lazy.Compile(`://[^\s:"/]*:` + noPort + `": invalid port "`)},
	{hints: []string{"invalid port"}, pattern: lazy.Compile(`\binvalid port ":` + noPort + `" after host`)},
	{hints: []string{"@tcp(", "@unix("}, pattern: lazy.Compile(`\b[\w-]+:([^\s:"]+)@(?:tcp|unix)\(`)},
	{hints: []string{"jdbc:oracle", "sqlplus"}, pattern: lazy.Compile(`(?:jdbc:oracle:\w+:|sqlplus (?:-\w+ )*)\w+/([^\s@"']+)`)},

	// SQL, and files of settings with no sign between key and value.
	{hints: []string{"identified"}, pattern: lazy.Compile(`(?i)\bidentified\s+(?:with\s+\S+\s+)?(?:by|as)\s+(?:password\s+)?` + sqlString)},
	{hints: []string{"password '", `password "`, "password e'"}, pattern: lazy.Compile(`(?i)\b(?:with|encrypted|login|(?:user|role)\s[^;\n]{0,200}?)\s+password\s+e?` + sqlString)},
	{hints: []string{"password("}, pattern: lazy.Compile(`(?i)\bpassword\(` + sqlString)},
	{hints: []string{"machine "}, pattern: lazy.Compile(`\bmachine \S+\s+login \S+\s+password ([^\s"'\\]+)`)},
	{hints: []string{"requirepass", "masterauth", "auth_pass"}, pattern: lazy.Compile(`\b(?:requirepass|masterauth|auth_pass) ` + argument)},

	// Commands that take a secret by its position, or from a pipe.
	{hints: []string{"htpasswd"}, pattern: lazy.Compile(`\bhtpasswd` + gap + `["']?-[a-mo-zA-Z]*b[a-mo-zA-Z]*` + gap + `["']?[^\s"',]+` + gap + `["']?[^\s"',]+` + gap + argument)},
	{hints: []string{"rabbitmqctl"}, pattern: lazy.Compile(`\b(?:add_user|change_password|authenticate_user)` + gap + `["']?[^\s"',]+` + gap + argument)},
	{hints: []string{"mysqladmin"}, pattern: lazy.Compile(`\bmysqladmin(?: -\S+(?: \w+)?)* password ` + argument)},
	{hints: []string{"vault"}, pattern: lazy.Compile(`\bvault (?:login|operator unseal) ` + argument), prose: true},
	{hints: []string{"user add"}, pattern: lazy.Compile(`\betcdctl [^\n]{0,400}?user add [\w.-]+:([^\s"'\\]+)`)},
	{hints: []string{"chpasswd"}, pattern: lazy.Compile(`\becho (?:-\w )?["']?[\w.-]+:([^\s"']+)["']? ?\| ?(?:sudo )?chpasswd`)},
	{hints: []string{"-stdin", "sudo -s"}, pattern: lazy.Compile(`\becho (?:-\w )?` + argument + ` ?\| ?(?:sudo -S|[^|\n]{0,200}?--(?:password-)?stdin)`)},

	// Shapes that have no prefix. Of a bootstrap token, the id before the dot is public.
	{hints: []string{"token", "join"}, pattern: lazy.Compile(`(?:^|[^\w/.-])[a-z0-9]{6}\.([a-z0-9]{16})\b`), prose: true},
	{hints: []string{"::"}, pattern: lazy.Compile(`\b(K10[0-9a-f]{64}::[^\s"'\\]+)`)},
	{hints: []string{".atlasv1."}, pattern: lazy.Compile(`\.atlasv1\.([\w=-]{40,})`)},
	{hints: []string{"q~"}, pattern: lazy.Compile(`([\w~.]{3}\dQ~[\w~.-]{30,})`)}, // a client secret of Microsoft Entra
	{hints: []string{"$1$", "$2a$", "$2b$", "$2y$", "$5$", "$6$", "$y$", "$apr1$"}, pattern: lazy.Compile(`\$(?:[156y]|2[aby]|apr1)\$([\w./$=]{20,})`)},
}

// findInPhrases finds the secrets of the phrases.
func findInPhrases(text string) []Span {
	var spans []Span
	hinted := hintedPhrases(text)
	for i, p := range phrases {
		if !hinted[i] {
			continue
		}
		for _, span := range groupsOf(p.pattern(), text) {
			if p.isSecret(span.in(text)) {
				spans = append(spans, span)
			}
		}
	}
	return spans
}

func (p phrase) isSecret(value string) bool {
	if p.prose && isProse(value) {
		return false
	}
	return !isHarmless(value)
}
