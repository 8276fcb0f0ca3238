package secret

import (
	"slices"
	"strings"
)

// A passwordFlag takes a secret, though its name does not tell. Those whose
// names do, such as --password, are keys like any other.
type passwordFlag struct {
	// programs is a list of the words of which one must come before the flag in
	// its command. If it is empty, the flag may follow any.
	programs string
	name     string
	// attached means that the value is in the flag's own word: to mysql, -p x names a database.
	attached bool
	// detached means that it never is: to openssl, -key is another flag than -k.
	detached bool
	// separator, if set, divides a user's name from the secret: bob:x.
	separator string
}

const (
	mysqlClients = "mysql mysqladmin mysqldump mysqlcheck mysqlimport mysqlshow mysqlpump mysqlbinlog mysqlsh mariadb mariadb-admin mariadb-dump"
	mongoClients = "mongo mongosh mongodump mongorestore mongoexport mongoimport"
	ldapClients  = "ldapsearch ldapadd ldapmodify ldapdelete ldappasswd ldapwhoami"
	snmpClients  = "snmpget snmpset snmpwalk snmpbulkwalk"
)

var passwordFlags = []passwordFlag{
	{programs: mysqlClients, name: "-p", attached: true},
	{programs: "7z 7za unrar", name: "-p", attached: true},
	{programs: "login", name: "-p"}, // of docker, podman, helm, oc, az and cf
	{programs: "sshpass cqlsh rabbitmqadmin useradd usermod pcs racadm twine couchbase-cli ipa-server-install " + mongoClients, name: "-p"},
	{programs: "ipmitool kdb5_util sqlcmd bcp mosquitto_pub mosquitto_sub zip unzip", name: "-P"}, //nolint:misspell // the broker is spelt so
	{programs: "redis-cli valkey-cli keydb-cli ipa-server-install", name: "-a"},
	{programs: "ipa-client-install ipa-replica-install kadmin smbpasswd " + ldapClients, name: "-w"},
	{programs: snmpClients, name: "-c"},
	{programs: snmpClients, name: "-A"},
	{programs: snmpClients, name: "-X"},
	{programs: "SUSEConnect", name: "-r"},
	{programs: "nuget", name: "-k", detached: true},
	{programs: "keytool", name: "-new"},
	{programs: "keyvault", name: "--value"},
	{programs: "secret", name: "--from-literal", separator: "="}, // of kubectl create
	{programs: "ldappasswd slappasswd", name: "-s"},
	{programs: "ssh-keygen", name: "-N"},
	{programs: "ssh-keygen", name: "-P"},
	{programs: "openssl", name: "-k", detached: true},
	{programs: "openssl", name: "-passin", separator: "pass:"},
	{programs: "openssl", name: "-passout", separator: "pass:"},
	{programs: "k3s rke2", name: "-t"},
	{programs: "smbclient rpcclient net samba-tool", name: "-U", separator: "%"},
	{programs: "lftp", name: "-u", separator: ","},
	{programs: "curl", name: "-U", separator: ":"},
	{programs: "curl etcdctl", name: "-u", separator: ":"},
	{programs: "curl etcdctl", name: "--user", separator: ":"},
	{programs: "etcdctl", name: "--username", separator: ":"},
	{programs: "curl", name: "-b", separator: "="},
	{programs: "curl", name: "--cookie", separator: "="},
	{programs: "http https", name: "-a", separator: ":"},
	{name: "-u", separator: ":"},
	{name: "--user", separator: ":"},
	{name: "--proxy-user", separator: ":"},
	{name: "--auth", separator: ":"},
	{name: "--creds", separator: ":"},
	{name: "--screds", separator: ":"},
	{name: "--dcreds", separator: ":"},
	{name: "--src-creds", separator: ":"},
	{name: "--dest-creds", separator: ":"},
}

// flagsByProgram holds the flags of each program, and under "" those of any.
var flagsByProgram = func() map[string][]passwordFlag {
	flags := map[string][]passwordFlag{}
	for _, flag := range passwordFlags {
		for program := range strings.SplitSeq(flag.programs, " ") {
			flags[program] = append(flags[program], flag)
		}
	}
	return flags
}()

// wrapped are programs that another runs, and that mean something else by -p: sshpass -e ssh -p 22.
var wrapped = wordSet(`ssh scp sftp rsync ssh-copy-id mkdir`)

// A command is what has been read of one so far.
type command struct {
	programs []string // those that have password flags
	quote    byte     // of the argument that is open, or 0
}

// findInCommands finds the values of password flags, in command lines and in lists of arguments.
func findInCommands(text string) []Span {
	var spans []Span
	var c command
	for read := 0; read < len(text); {
		word := nextWord(text, read)
		c.readGap(text, Span{read, word.From})
		read = word.To
		switch name := word.in(text); {
		case strings.HasPrefix(name, "-") && isOneOf(byteAt(text, word.From-1), spaces+quotes+"[,"):
			if secret, found := c.secretOfFlag(text, word); found {
				spans = append(spans, secret)
				read = max(read, secret.To)
				c.readGap(text, Span{word.To, max(word.To, secret.From)})
			}
		case wrapped[name]:
			c = command{}
		case name != "" && flagsByProgram[name] != nil && byteAt(text, word.To) != ':':
			c.add(name)
		}
	}
	return spans
}

func (c *command) add(program string) {
	if !slices.Contains(c.programs, program) {
		c.programs = append(c.programs, program)
	}
}

// readGap reads what lies between two words, where the command may end.
func (c *command) readGap(text string, gap Span) {
	for i := gap.From; i < gap.To && len(c.programs) > 0; i++ {
		switch b := text[i]; {
		case b == c.quote:
			c.quote = 0
		case c.quote == 0 && isOneOf(b, quotes) && isOneOf(byteAt(text, i-1), " ="):
			c.quote = b
		case b == '\n' && !continuesCommand(text, i):
			*c = command{}
		case c.quote == 0 && isOneOf(b, ";|&]") && isOneOf(byteAt(text, i+1), spaces+",}"):
			*c = command{}
		}
	}
}

// continuesCommand reports whether the line end at i is escaped, or lies within a list in JSON or YAML.
func continuesCommand(text string, i int) bool {
	return isOneOf(byteAt(text, i-1), `\,`) || strings.HasPrefix(text[skip(text, i+1, blanks):], "- ")
}

func (c *command) secretOfFlag(text string, word Span) (Span, bool) {
	for _, program := range append(c.programs, "") {
		for _, flag := range flagsByProgram[program] {
			if secret, found := flag.secret(text, word); found {
				return secret, true
			}
		}
	}
	if name := word.in(text); slices.Contains(c.programs, "curl") && endsInUserFlag(name) {
		return passwordFlag{programs: "curl", name: name, separator: ":"}.secret(text, word)
	}
	return Span{}, false
}

// endsInUserFlag recognises a group of short flags whose last is -u, such as -fsSLu.
func endsInUserFlag(word string) bool {
	return strings.HasSuffix(word, "u") && consistsOf(word[1:], lowercase+uppercase)
}

// secret returns the flag's secret, if the word is this flag and has one.
func (f passwordFlag) secret(text string, word Span) (Span, bool) {
	if !strings.HasPrefix(word.in(text), f.name) {
		return Span{}, false
	}
	v := f.value(text, word)
	if f.separator != "" && v.To-v.From <= maxHarmlessLength {
		user, password, divided := strings.Cut(v.in(text), f.separator)
		// To docker and chown, 1000:1000 and app:app are a user and a group.
		isGroup := f.programs == "" && (isProse(password) || consistsOf(user, digits))
		if !divided || isGroup || strings.Contains(user, " ") {
			return Span{}, false
		}
		v.From = v.To - len(password)
		if !v.quoted && isOneOf(byteAt(password, 0), quotes) { // key="two words"
			v = readQuoted(text, v.From)
		}
	}
	return v.Span, !isHarmless(v.in(text))
}

func (f passwordFlag) value(text string, word Span) value {
	end := word.From + len(f.name)
	next, before := byteAt(text, end), byteAt(text, word.From-1)
	isShort := len(f.name) == 2
	isQuoted := isOneOf(before, quotes)
	standsAlone := isOneOf(next, spaces) || isQuoted && next == before
	switch {
	case standsAlone && f.attached:
		return value{}
	case standsAlone:
		return nextArgument(text, end)
	case f.detached:
		return value{}
	case next == '=':
		return readValue(text, end+1, argumentEnds)
	case isShort && isQuoted: // "-ptwo words"
		return value{Span{end, max(end, readQuoted(text, word.From-1).To)}, true}
	case isShort:
		return readValue(text, end, argumentEnds)
	}
	return value{}
}

// isAuditedArgument reports whether a name such as that of auditd's a2="x" is at i.
func isAuditedArgument(text string, i int) bool {
	sign := skip(text, i+1, digits)
	return byteAt(text, i) == 'a' && sign > i+1 && byteAt(text, sign) == '='
}

// nextArgument reads the argument after the one whose text ends at i, in a
// command line or in a list of JSON, Python, YAML or auditd. A flag is no argument.
func nextArgument(text string, i int) value {
	closed := skip(text, i, quotes)
	start := skip(text, closed, blanks)
	switch below := skip(text, start, spaces); {
	case closed > i && byteAt(text, start) == ',':
		start = skip(text, start+1, spaces)
	case below > start && strings.HasPrefix(text[below:], "- "):
		start = below + len("- ")
	case closed > i && isAuditedArgument(text, start):
		start = skip(text, start+1, digits) + 1
	case strings.HasPrefix(text[start:], "\\\n"):
		start = skip(text, start+1, spaces)
	case start == closed || closed > i:
		return value{}
	}
	if byteAt(text, start) == '-' {
		return value{}
	}
	v := readValue(text, start, argumentEnds+";")
	isFlag := strings.HasPrefix(v.in(text), "-") && consistsOf(v.in(text), lowercase+"-")
	isMemberName := v.quoted && byteAt(text, v.To+1) == ':'
	if isFlag || isMemberName {
		return value{}
	}
	return v
}
