// Package redact gives the hosts, addresses, users and e-mail addresses of a
// diagnosis pseudonyms, the same one for the same name throughout.
package redact

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/subject"
)

var (
	email  = regexp.MustCompile(`[\pL\w][\pL\w.+-]*@(?:[\w-]+\.)+[a-zA-Z]{2,}\b`)
	ipv4   = regexp.MustCompile(`\d{1,3}(?:\.\d{1,3}){3}`)
	ipv6   = regexp.MustCompile(`(?i)\b[0-9a-f]{1,4}(?::[0-9a-f]{0,4}){0,6}(?::[0-9a-f]{1,4}|::)`)
	mac    = regexp.MustCompile(`(?i)\b(?:[0-9a-f]{2}:){5}[0-9a-f]{2}\b`)
	domain = regexp.MustCompile(`(?i)(?:\b|_)((?:[a-z0-9][a-z0-9-]*\.)+(?:com|net|org|io|edu|gov|cloud|dev|app|internal|local|localdomain|lan|corp|home|example|test|` +
		`uk|de|fr|nl|it|es|ru|cn|jp|kr|br|au|ca|ch|se|eu|us))(?:\b|_)`)
	// The first group of each is a name.
	hostPlaces = regexp.MustCompile(`(?i)(?:://(?:[^\s/@]*@)?|\blookup |\b(?:host|hostname|node|nodename)(?:="?|: "|s? ")|\bnode/|system:node:|\w@)([a-z][\w.-]*\w)`)
	// An unquoted word after these is a name only if it has a digit or a dash.
	hostWords  = regexp.MustCompile(`(?i)\b(?:host|node|hostname|member):? ([a-z][\w.]*[\d-][\w.-]*)`)
	userPlaces = regexp.MustCompile(`(?i)(?:/home/|/Users/|\b(?:r?user|username|user_name|ansible_user|acct|logname|u)(?:=['"]?|"?: ?["'])|\buser ["']|` +
		`\b(?:for|invalid|of) user:? |\b(?:password|publickey) for |\bUSER: )(?:[\w.-]+\\+)?([\pL_][\pL\w.-]*[\pL\w])`)
	userAtHost = regexp.MustCompile(`(?:^|[\s\[(:'"/])([a-zA-Z_][\w.-]*)(?::\*+)?@[\w\[]`)
	memberID   = regexp.MustCompile(`^[0-9a-f]{15,16}$`) // etcd's, which names nobody
	// The lines around evidence are shown as they were logged, with their escapes.
	escape = regexp.MustCompile(`\\+[nrt"]|%[0-9A-Fa-f]{2}`)
)

// nextArgument lies between a flag and its value, in a command line or in a list of arguments.
const nextArgument = `(?:[ =]\\?["']?|\\?["'],\s*u?\\?["'])`

// A listing is a place where a program's own wording says what a name is.
// Each group is a name, or a list of names.
type listing struct {
	kind    string
	pattern *regexp.Regexp
}

// listings are compiled at their first use, since few runs redact.
var listings = sync.OnceValue(func() []listing {
	return []listing{
		// Ansible's results, with the host that a task was delegated to, and its recap.
		{"host", regexp.MustCompile(`\b(?:ok|changed|skipping|fatal|RETRYING): \[([\w.-]+)(?:\]| -> )`)},
		{"host", regexp.MustCompile(`\bfailed: \[([\w.-]+)\] (?:\(item=|=>)`)},
		{"host", regexp.MustCompile(`\b(?:ok|changed|skipping|fatal|failed|RETRYING): \[([\w.-]+) -> ([\w.-]+)(?:\(([\w.-]+)\))?`)},
		{"host", regexp.MustCompile(`([\w.-]+) +: ok=\d+ +changed=`)},
		{"host", regexp.MustCompile(`([\w.-]+) \| (?:(?:SUCCESS|CHANGED|FAILED!?|UNREACHABLE!) (?:=>|\| rc=))`)},
		{"host", regexp.MustCompile(`\bincluded: \S+ for ((?:[\w.-]+, )*[\w.-]+)`)},
		// Go's errors for a certificate with other names.
		{"host", regexp.MustCompile(`\bcertificate is valid for ((?:[\w.*:-]+, )+)not ([\w.:-]+)`)},
		{"host", regexp.MustCompile(`\bnot valid for any names, but wanted to match ([\w.-]+)`)},
		// A cluster's DNS names without their domain: a pod's by its address, and one under a headless service.
		{"host", regexp.MustCompile(`\b(\d{1,3}(?:-\d{1,3}){3}\.[a-z0-9-]+\.pod)(?:$|[^\w.-]|\.\W)`)},
		{"host", regexp.MustCompile(`\b((?:[a-z0-9-]+\.){3}svc)(?:$|[^\w.-]|\.\W)`)},
		// sudo and PAM.
		{"user", regexp.MustCompile(`(?:^|\s)([a-zA-Z_][\w.-]*) : (?:[^;\n]* ; )?(?:TTY|PWD)=`)},
		{"user", regexp.MustCompile(`\bby ([a-zA-Z_][\w.-]*)\(uid=\d`)},
		// A bare -u or --user is not enough: systemctl and pip mean something else by them.
		{"user", regexp.MustCompile(`--username` + nextArgument + `([a-zA-Z_][\w.-]*)(?:[\\"'@]|$| -| \S*[.:/])`)},
		{"user", regexp.MustCompile(`\blogin\b[^\n;|]*?[ "'](?:-u|--user|--username)` + nextArgument + `([a-zA-Z_][\w.-]*)`)},
		{"user", regexp.MustCompile(`[ "'](?:-u|--user)` + nextArgument + `([a-zA-Z_][\w.-]*):\*\*\*`)},
	}
})

// services are names in the certificates of every cluster, and words of the advice too.
var services = strings.Fields(`kubernetes kubernetes.default kubernetes.default.svc openshift openshift.default openshift.default.svc etcd kube-apiserver`)

// public are names that identify nobody, and that advice needs.
var public = strings.Fields(`localhost root nobody system invalid unknown k8s.io x-k8s.io kubernetes.io docker.io docker.com quay.io gcr.io ghcr.io
	github.com etcd.io golang.org google.com containerd.io k3s.io rke2.io cattle.io cilium.io projectcalico.org openshift.io redhat.com ansible.com
	ubuntu.com debian.org centos.org fedoraproject.org python.org pypi.org cluster.local localhost.localdomain java.net java.io sha256 tcp`)

// A redactor holds the names found so far.
type redactor struct {
	kinds      map[string]string // of each name
	pseudonyms map[string]string
	nodes      map[string][]string // the hosts that logged, by their short names
}

// Diagnosis redacts every text of d. hosts are known to be such, whether or not d has their logs.
func Diagnosis(d *diagnose.Diagnosis, hosts ...string) {
	r := &redactor{kinds: map[string]string{}, pseudonyms: map[string]string{}, nodes: map[string][]string{}}
	for _, n := range d.Nodes {
		r.addNode(n.Host)
	}
	if d.Baseline != nil {
		for _, host := range d.Baseline.Hosts {
			r.addNode(host)
		}
	}
	for _, host := range hosts {
		r.add("host", host)
	}
	for f := range diagnose.All(d.WithAccepted()) {
		for _, host := range slices.Concat(f.Hosts, f.Values["node"], f.Values["hostname"]) {
			r.add("host", host)
		}
		for _, user := range f.Values["user"] {
			r.add("user", user)
		}
	}
	d.Rewrite(func(text string) string {
		r.find(text)
		if plain := escape.ReplaceAllStringFunc(text, unescaped); plain != text {
			r.find(plain)
		}
		return text
	})
	r.name()
	d.Rewrite(r.replace)
}

func unescaped(escape string) string {
	if decoded, err := url.PathUnescape(escape); err == nil && escape[0] == '%' {
		return decoded
	}
	if strings.HasSuffix(escape, `"`) {
		return `"`
	}
	return " "
}

// addNode adds a host that logged, with its short name: that of its pods and of its Kubernetes node.
func (r *redactor) addNode(host string) {
	r.add("host", host)
	host = strings.ToLower(host)
	if short := subject.ShortName(host); r.kinds[host] == "host" && !slices.Contains(services, short) {
		r.add("host", short)
		r.nodes[short] = append(r.nodes[short], host)
	}
}

func (r *redactor) add(kind, name string) {
	lowered := strings.ToLower(name)
	if addr, err := netip.ParseAddr(name); err == nil {
		kind = "ip"
		if addr.IsLoopback() || addr.IsUnspecified() || name == "169.254.169.254" {
			return
		}
	}
	if len(name) > 1 && r.kinds[lowered] == "" && !isPublic(lowered) {
		r.kinds[lowered] = kind
	}
}

func (r *redactor) find(text string) {
	r.findShapes(text)
	for _, listing := range listings() {
		for _, m := range listing.pattern.FindAllStringSubmatch(text, -1) {
			for _, name := range strings.FieldsFunc(strings.Join(m[1:], " "), func(c rune) bool { return c == ' ' || c == ',' }) {
				name = strings.Trim(name, "*.")
				if !slices.Contains(services, name) {
					r.add(listing.kind, strings.TrimSuffix(name, ":"))
				}
			}
		}
	}
}

func (r *redactor) findShapes(text string) {
	for _, shape := range []struct {
		kind    string
		pattern *regexp.Regexp
	}{{"email", email}, {"mac", mac}, {"", ipv4}, {"", ipv6}, {"host", domain}, {"host", hostPlaces}, {"host", hostWords}, {"user", userPlaces}, {"user", userAtHost}} {
		for _, m := range shape.pattern.FindAllStringSubmatch(text, -1) {
			name := m[len(m)-1]
			isUnit := strings.HasSuffix(m[0], ".service")
			if fits(shape.kind, name) && !isUnit && !memberID.MatchString(name) {
				r.add(shape.kind, name)
			}
		}
	}
}

// fits reports whether what a pattern found can be a name of its kind. No kind stands for an address.
func fits(kind, name string) bool {
	switch kind {
	case "":
		_, err := netip.ParseAddr(name)
		return err == nil
	case "host": // DC01 and ACME.COM are hosts; HOST and NODE_NAME are placeholders
		return name != strings.ToUpper(name) || strings.ContainsAny(name, ".0123456789")
	}
	return true
}

// isPublic reports whether a name in lower case identifies nobody.
func isPublic(name string) bool {
	if inCluster, found := strings.CutSuffix(name, ".cluster.local"); found {
		return slices.Contains(services, inCluster) || inCluster == "svc" || strings.HasSuffix(inCluster, ".kube-system.svc")
	}
	return slices.ContainsFunc(public, func(p string) bool { return name == p || strings.HasSuffix(name, "."+p) })
}

// name numbers the names in their order, so that the same input gives the same pseudonyms.
func (r *redactor) name() {
	counts := map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(r.kinds)) {
		kind := r.kinds[name]
		short, _, qualified := strings.Cut(name, ".")
		hasNamesake := len(r.nodes[short]) > 1 && slices.Contains(r.nodes[short], name) // in another domain
		if kind == "host" && qualified && r.kinds[short] == "host" && !hasNamesake {
			r.pseudonyms[name] = r.pseudonyms[short]
			continue
		}
		counts[kind]++
		r.pseudonyms[name] = fmt.Sprintf("%s_%d", kind, counts[kind])
	}
}

func (r *redactor) replace(text string) string {
	known := func(name string) string { return cmp.Or(r.pseudonyms[strings.ToLower(name)], name) }
	for _, pattern := range []*regexp.Regexp{email, mac, ipv6, ipv4} {
		text = pattern.ReplaceAllStringFunc(text, known)
	}
	var out strings.Builder
	for i := 0; i < len(text); {
		if pseudonym, length := r.nameAt(text, i); length > 0 {
			out.WriteString(pseudonym)
			i += length
			continue
		}
		out.WriteByte(text[i])
		i++
	}
	return out.String()
}

var endsInEscape = regexp.MustCompile(`(?:` + escape.String() + `)$`)

// nameAt finds the longest name that starts at an offset. It may be part of a word, as the node is in etcd-cp-1 or cp-1.log.
func (r *redactor) nameAt(text string, start int) (pseudonym string, length int) {
	const longestName = 255
	isBreak := func(i int) bool { return i < 0 || i >= len(text) || !isAlphanumeric(text[i]) }
	if !isBreak(start-1) && !endsInEscape.MatchString(text[max(0, start-len("%2F")):start]) {
		return "", 0
	}
	for end := start + 1; end <= min(len(text), start+longestName) && mayBeInName(text[end-1]); end++ {
		if !isBreak(end) {
			continue
		}
		if found := r.pseudonyms[strings.ToLower(text[start:end])]; found != "" {
			pseudonym, length = found, end-start
		}
	}
	return pseudonym, length
}

func isAlphanumeric(c byte) bool { return scan.Is([]byte{c}, 0, scan.Letter|scan.Digit) }

func mayBeInName(c byte) bool { return scan.Is([]byte{c}, 0, scan.Name|scan.NonASCII) }
