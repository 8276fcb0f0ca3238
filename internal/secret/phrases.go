package secret

import (
	"strings"

	"github.com/diag/diag/internal/lazy"
)

// A phrase is a fixed wording around a secret.
type phrase struct {
	// hints are in lower case, and of two bytes or more. The pattern is tried only on a text that has one.
	hints []string
	// needs, if set, is what that text must have too. It serves where the hints are common.
	needs string
	// pattern has the secret in its groups.
	pattern lazy.Regexp
	// looks, if set, tells the secret from what else may stand in its place, as in "bearer authentication".
	looks func(string) bool
}

const (
	sqlString = `(?:"((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.|'')+)')`
	argument  = `(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'\\;|-][^\s"'\\;|]*))`
	noPort    = `([^\d\s"$%{<][^\s"@]*|\d[^\s"@:]{6,})`
	// gap lies between two arguments of a command line, or of a list.
	gap = `(?:["']?, ?| +)`
	// cookieStart leads from a header's name to the value of its first cookie.
	cookieStart = `["']?:[ \t]*\[?["']?[\w.-]+=`
	// printed comes before the text that a script writes to a pipe.
	printed = `\b(?:echo(?: -\w+)?|printf(?: ["']?%s(?:\\n)?["']?)?) `
	pipe    = ` ?\| ?(?:sudo )?`
	// twoAnswers are a password and its confirmation.
	twoAnswers = `["']([^"'\n]+)\n([^"'\n]+)\n?["']`
	// passwordReader is a command that reads a secret from its input.
	passwordReader = `(?:sudo -S\w*|(?:smb)?passwd|kinit|realm join|cryptsetup)\b`
	// inputFlag makes any command do so.
	inputFlag = `--(?:(?:password-)?stdin|with-token|passphrase-fd)`
	// secretName is a key that surely holds a secret.
	secretName = `(?i:[\w.-]*(?:password|passwd|_pass|token|api_key|secret_key))`
)

var phrases = []phrase{
	// Headers.
	{hints: []string{"bearer", "basic"}, pattern: lazy.Compile(`(?i)\b(?:bearer|basic)[ \t]+([\w.~+/=-]{8,})`), looks: isNoProse},
	{hints: []string{"set-cookie"}, pattern: lazy.Compile(`(?i)\bset-cookie` + cookieStart + `([^\s;"'\\]+)`)},
	{hints: []string{"cookie"}, pattern: lazy.Compile(`(?i)(?:^|[^\w-])cookie` + cookieStart + `([^\s;"'\\]+(?:; ?[\w.-]+=[^\s;"'\\]*)*)`)},
	{hints: []string{`authorization: `, `authorization": `, `authorization': `}, pattern: lazy.Compile(`\bAuthorization["']?: \[?["']?(?:[A-Za-z-]+ )?(?:[\w-]+:)?([\w+][\w+/=.-]{19,})`), looks: isGeneratedOrUUID},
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
	// Python too takes a password for a port.
	{hints: []string{"nonnumeric port"}, pattern: lazy.Compile(`nonnumeric port: '([^\s']+)@`)},
	{hints: []string{"port could not be cast"}, pattern: lazy.Compile(`Port could not be cast to integer value as '([^\d\s'$%{<:][^\s']*)'`), looks: isNoProse},
	// A proxy may be given without a scheme.
	{hints: []string{"_proxy", "proxy=", "--proxy ", "proxy syntax", `proxy":`, " -x "}, needs: "@", pattern: lazy.Compile(`(?:(?i:proxy)["']?(?:[ =:]+| syntax in )| -x )["']?[\w.%\\-]+:([^\s"'/][^\s"']*)@[\w.-]+(?::\d{2,5}\b|[\s"'/]|$)`)},
	{hints: []string{"etcdctl_user"}, pattern: lazy.Compile(`\bETCDCTL_USER(?:NAME)?["']?(?:=|: )["']?[\w.-]+:([^\s"'\\]+)`)},
	{hints: []string{"/v3/import/"}, pattern: lazy.Compile(`/v3/import/([a-z0-9]{40,})`)}, // Rancher
	{hints: []string{"@tcp(", "@unix("}, pattern: lazy.Compile(`\b[\w-]+:([^\s:"]+)@(?:tcp|unix)\(`)},
	{hints: []string{"jdbc:oracle", "sqlplus", "impdp ", "expdp ", "rman target"}, pattern: lazy.Compile(`(?:jdbc:oracle:\w+:|(?:sqlplus|impdp|expdp|rman target) (?:-\w+ )*["']?)\w+/([^\s@"']+)`)},

	// SQL, and files of settings with no sign between key and value.
	{hints: []string{"identified"}, pattern: lazy.Compile(`(?i)\bidentified\s+(?:with\s+\S+\s+)?(?:by|as)\s+(?:password\s+)?` + sqlString)},
	{hints: []string{"password '", `password "`, "password e'"}, pattern: lazy.Compile(`(?i)\b(?:with|encrypted|login|(?:user|role)\s[^;\n]{0,200}?)\s+password\s+e?` + sqlString)},
	{hints: []string{"password("}, pattern: lazy.Compile(`(?i)\b(?:set|with)?password\(` + sqlString)},
	{hints: []string{"set password for"}, pattern: lazy.Compile(`(?i)\bset password for \S+ ?= ?` + sqlString)},
	{hints: []string{"identified by"}, pattern: lazy.Compile(`(?i)\b(?:create|alter) user \S+ identified by ([\w#$]+)(?:;|$| [a-z])`), looks: looksGenerated},
	{hints: []string{"machine "}, needs: "login ", pattern: lazy.Compile(`\bmachine \S+\s+login \S+\s+password ([^\s"'\\]+)`)},
	{hints: []string{"requirepass", "masterauth", "auth_pass", "auth-pass"}, pattern: lazy.Compile(`\b(?:requirepass|masterauth|auth_pass|sentinel auth-pass \S+) ` + argument)},
	{hints: []string{"stats auth"}, pattern: lazy.Compile(`\bstats auth [\w.-]+:([^\s"'\\]+)`)}, // HAProxy

	// Commands that take a secret by its position, or from a pipe.
	{hints: []string{"htpasswd"}, pattern: lazy.Compile(`\bhtpasswd` + gap + `["']?-[a-mo-zA-Z]*b[a-mo-zA-Z]*` + gap + `["']?[^\s"',]+` + gap + `["']?[^\s"',]+` + gap + argument)},
	{hints: []string{"rabbitmqctl"}, pattern: lazy.Compile(`\b(?:add_user|change_password|authenticate_user)` + gap + `["']?[^\s"',]+` + gap + argument)},
	{hints: []string{"mysqladmin"}, pattern: lazy.Compile(`\bmysqladmin(?: -\S+(?: \w+)?)* password ` + argument)},
	{hints: []string{"vault"}, pattern: lazy.Compile(`\bvault (?:login|operator unseal) ` + argument), looks: isNoProse},
	{hints: []string{"user add"}, pattern: lazy.Compile(`\betcdctl [^\n]{0,400}?user add [\w.-]+:([^\s"'\\]+)`)},
	{hints: []string{"br login", "alias set", "config host add"}, pattern: lazy.Compile(`\b(?:br login|mc (?:alias set|config host add) \S+) \S+://\S+ \w\S* ` + argument)},
	{hints: []string{"pro attach", "ua attach"}, pattern: lazy.Compile(`\b(?:pro|ua) attach ` + argument), looks: looksGenerated},
	{hints: []string{"openssl passwd"}, pattern: lazy.Compile(`\bopenssl passwd(?: -salt \S+| -[156]| -apr1| -crypt)* ` + argument)},
	{hints: []string{"user set password"}, pattern: lazy.Compile(`\buser set password \d+ ` + argument)}, // ipmitool
	{hints: []string{"auth.password"}, pattern: lazy.Compile(`\.auth\.password(?:_in)? -v ` + argument)}, // iscsiadm
	{hints: []string{"net user "}, pattern: lazy.Compile(`\bnet user \S+ ` + argument + ` /`)},
	{hints: []string{"convertto-securestring"}, pattern: lazy.Compile(`(?i)\bConvertTo-SecureString(?: -(?:String|AsPlainText|Force))* ` + sqlString)},
	{hints: []string{"chpasswd"}, pattern: lazy.Compile(printed + `["']?[\w.-]+:([^\s"']+)["']?` + pipe + `chpasswd`)},
	{hints: []string{"sudo -s", "passwd", "kinit", "realm join", "cryptsetup"}, needs: "|", pattern: lazy.Compile(printed + `(?:` + twoAnswers + `|` + argument + `)` + pipe + passwordReader)},
	{hints: []string{"-stdin", "--with-token", "--passphrase-fd"}, needs: "|", pattern: lazy.Compile(printed + argument + pipe + `[^|\n]{0,200}?` + inputFlag)},
	{hints: []string{"chpasswd <<<"}, pattern: lazy.Compile(`\bchpasswd <<< ?["']?[\w.-]+:([^\s"']+)`)},
	{hints: []string{"<<<"}, pattern: lazy.Compile(`(?:^|[\s"'])(?:` + passwordReader + `|` + inputFlag + `)[^|;<\n]*<<< ?` + argument)},
	{hints: []string{"pgpass"}, pattern: lazy.Compile(`[\w.*-]:(?:\d+|\*):[\w.*-]+:[\w.*-]+:([^\s"'\\]+)`)},
	// The shell quotes a whole assignment whose value has a space or a symbol.
	{hints: []string{"password=", "passphrase="}, needs: "PASS", pattern: lazy.Compile(`(?:\bexport | -e | --env |\bEnvironment=)(?:'\w*PASS(?:WORD|PHRASE)=([^'=\n]+)'|"\w*PASS(?:WORD|PHRASE)=([^"=\n]+)")`)},

	// Secrets that a program has made, and announces.
	{hints: []string{"generated password for", "password is generated"}, pattern: lazy.Compile(`(?:generated password for [\w -]+? is ?:?|password is generated for \S+:) ([^\s"\\]{8,})`), looks: isNoProse},
	{hints: []string{"certificate key:", "unseal key ", "recovery key "}, pattern: lazy.Compile(`(?:certificate key|(?:Unseal|Recovery) Key \d+):[\s"',]*([A-Za-z0-9+/=]{32,})`)},

	// Calls in a traceback, and Ansible's items and arguments whose value is not right after its name.
	{hints: []string{"auth(", "auth=(", "credentials("}, pattern: lazy.Compile(`(?:[Aa]uth=?|PlainCredentials|PasswordCredentials)\(["'][^"'\n]*["'], ?` + sqlString)},
	{hints: []string{"'value': "}, pattern: lazy.Compile(`'value': u?` + sqlString + `, u?'(?:name|key)': u?'` + secretName + `'`)},
	{hints: []string{`"option": `}, pattern: lazy.Compile(`"option": "` + secretName + `",[^{}]*?"value": ` + sqlString)},

	// Shapes that have no prefix. Of a bootstrap token, the id before the dot is public.
	{hints: []string{"token", "join"}, pattern: lazy.Compile(`(?:^|[^\w/.-])[a-z0-9]{6}\.([a-z0-9]{16})\b`), looks: isNoProse},
	{hints: []string{"::"}, needs: "K10", pattern: lazy.Compile(`\b(K10[0-9a-f]{64}::[^\s"'\\]+)`)},
	{hints: []string{"aqa", "aqb", "aqc", "aqd"}, needs: "==", pattern: lazy.Compile(`(?:^|[^\w+/])(AQ[A-D][A-Za-z0-9+/]{35}==)`)}, // Ceph
	{hints: []string{"$argon2"}, pattern: lazy.Compile(`\$argon2\w+\$([\w+/$=,]{20,})`)},
	{hints: []string{"scram-sha-256$"}, pattern: lazy.Compile(`SCRAM-SHA-256\$\d+:([\w+/$=:]{20,})`)},
	{hints: []string{".atlasv1."}, pattern: lazy.Compile(`\.atlasv1\.([\w=-]{40,})`)},
	{hints: []string{"q~"}, pattern: lazy.Compile(`([\w~.]{3}\dQ~[\w~.-]{30,})`)}, // a client secret of Microsoft Entra
	{hints: []string{"$1$", "$2a$", "$2b$", "$2y$", "$5$", "$6$", "$y$", "$apr1$"}, pattern: lazy.Compile(`\$(?:[156y]|2[aby]|apr1)\$([\w./$=]{20,})`)},
}

// findInPhrases finds the secrets of the phrases.
func findInPhrases(text string) []Span {
	var spans []Span
	hinted := hintedPhrases(text)
	for i, p := range phrases {
		if !hinted[i] || !strings.Contains(text, p.needs) {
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
	if p.looks != nil && !p.looks(value) {
		return false
	}
	return !isHarmless(value)
}

func isNoProse(value string) bool { return !isProse(value) }

func isGeneratedOrUUID(value string) bool { return looksGenerated(value) || isUUID(value) }
