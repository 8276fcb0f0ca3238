package history

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/subject"
)

// A machine is the logs that were collected from one.
type machine struct {
	logs   []*Log
	given  string          // the name that its bundle has for it
	spans  map[string]Span // of the names under which its programs have logged
	own    []string        // those of them that some log has for its only host
	booted map[string]bool
	name   string
}

// nameMachines gives all logs of a machine one name, and no two machines the name localhost.
func nameMachines(logs []*Log) {
	partLocalhosts(logs)
	machines := map[string]*machine{}
	for _, l := range logs {
		if l.Machine == "" {
			continue
		}
		if machines[l.Machine] == nil {
			machines[l.Machine] = &machine{spans: map[string]Span{}, booted: map[string]bool{}}
		}
		machines[l.Machine].add(l)
	}
	var localhosts []string
	for folder, m := range machines {
		m.name = m.bestName()
		if isLocalhost(m.name) {
			localhosts = append(localhosts, folder)
		}
	}
	if len(localhosts) > 1 {
		for i, label := range labels(localhosts) {
			machines[localhosts[i]].name = label
		}
	}
	byShortName := map[string][]string{}
	for _, m := range machines {
		m.rename()
		byShortName[subject.ShortName(m.name)] = append(byShortName[subject.ShortName(m.name)], m.name)
	}
	for _, l := range logs {
		if l.Machine == "" {
			l.useNames(byShortName)
		}
	}
}

func isLocalhost(host string) bool { return subject.ShortName(host) == "localhost" }

// loggingHosts returns the hosts on which the log's programs ran. Those that Ansible or a container only speaks of are not among them.
func (l *Log) loggingHosts() map[string]bool {
	hosts := map[string]bool{}
	for _, w := range l.Writers {
		if w.Host.Name != "" && w.Program != "" && l.Pod == "" {
			hosts[w.Host.Name] = true
		}
	}
	return hosts
}

func (m *machine) add(l *Log) {
	m.logs, m.given = append(m.logs, l), cmp.Or(m.given, l.Host)
	for _, s := range l.Series {
		if s.IsBoot() {
			m.booted[s.Host.Name] = true
		}
	}
	for host := range l.loggingHosts() {
		span := m.spans[host]
		if coverage := l.hosts[subject.Host{Name: host}]; coverage != nil {
			span.join(coverage.Wall)
		}
		m.spans[host] = span
		if len(l.hosts) == 1 && !slices.Contains(m.own, host) {
			m.own = append(m.own, host)
		}
	}
}

// bestName returns the bundle's name for the machine if it logs under that, or else the name under which it logged last.
func (m *machine) bestName() string {
	for host := range m.spans {
		if !isLocalhost(host) && (host == m.given || sameButForDomain(host, m.given)) {
			return m.given
		}
	}
	names := slices.DeleteFunc(slices.Clone(m.own), isLocalhost)
	if len(names) == 0 {
		return cmp.Or(m.given, cmp.Or(m.own...))
	}
	last := slices.MaxFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(m.spans[a].Last, m.spans[b].Last), cmp.Compare(a, b)) })
	holdsOthers := slices.ContainsFunc(names, func(host string) bool { return !m.isAlias(host, last, m.spans[last].First) })
	if holdsOthers && m.given == "" {
		return ""
	}
	return last
}

// isAlias reports whether a host is the machine that has had a name since some time.
// A host that logs beside it is another, whose lines were forwarded or whose log was added.
func (m *machine) isAlias(host, name string, since parse.Time) bool {
	const overlap = parse.Time(time.Minute) // writers learn the new name one by one
	span := m.spans[host]
	bootedSo := m.booted[host] && span.First < since && span.Last < since+overlap // an image has a name of its own
	hasOlderLog := slices.Contains(m.own, host) && span.Last < since
	isFormer := span.Last != 0 && (bootedSo || hasOlderLog)
	return host == name || isLocalhost(host) || sameButForDomain(host, name) || isFormer
}

func (m *machine) rename() {
	if m.name == "" {
		return
	}
	var named Span
	for host, span := range m.spans {
		if host == m.name || sameButForDomain(host, m.name) {
			named.join(span)
		}
	}
	for _, l := range m.logs {
		names := map[subject.Host]subject.Host{}
		for host := range l.loggingHosts() {
			if m.isAlias(host, m.name, named.First) {
				names[subject.Host{Name: host}] = subject.Host{Name: m.name}
			}
		}
		l.Host = m.name
		l.rename(names)
	}
}

// useNames gives the hosts of a cluster's log the names that their machines have, where these differ by a domain.
func (l *Log) useNames(byShortName map[string][]string) {
	nameOf := func(host string) string {
		if machines := byShortName[subject.ShortName(host)]; len(machines) == 1 && sameButForDomain(host, machines[0]) {
			return machines[0]
		}
		return host
	}
	names := map[subject.Host]subject.Host{}
	for host := range l.hosts {
		names[host] = subject.Host{Name: nameOf(host.Name)}
	}
	l.Host = nameOf(l.Host)
	l.rename(names)
}

// partLocalhosts takes folders for machines if they hold logs of localhost with the same file name, as a/messages and b/messages.
func partLocalhosts(logs []*Log) {
	var loose []*Log
	folderOfFile, repeats := map[string]string{}, false
	for _, l := range logs {
		hosts := slices.Collect(maps.Keys(l.loggingHosts()))
		if l.Machine != "" || l.Bundle != "" || len(hosts) != 1 || !isLocalhost(hosts[0]) {
			continue
		}
		folder, file := path.Split(l.Name)
		other, seen := folderOfFile[file]
		loose, folderOfFile[file], repeats = append(loose, l), folder, repeats || seen && other != folder
	}
	if !repeats {
		return
	}
	for _, l := range loose {
		l.Machine = path.Dir(l.Name)
	}
}

// labels returns the shortest part of each path that tells it from the others.
func labels(paths []string) []string {
	parts, longest := make([][]string, len(paths)), 0
	for i, p := range paths {
		parts[i] = strings.Split(path.Clean(p), "/")
		longest = max(longest, len(parts[i]))
	}
	for common := parts[0]; !slices.ContainsFunc(parts, func(p []string) bool { return len(p) == 1 || p[0] != common[0] }); common = parts[0] {
		for i := range parts {
			parts[i] = parts[i][1:]
		}
	}
	for depth := 1; depth <= longest; depth++ {
		short := make([]string, len(paths))
		for i, p := range parts {
			short[i] = path.Join(p[:min(depth, len(p))]...)
		}
		if len(slices.Compact(slices.Sorted(slices.Values(short)))) == len(paths) {
			return short
		}
	}
	return paths
}
