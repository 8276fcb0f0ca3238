package history

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/subject"
)

// aliases returns the name that each host of the source goes by, where that is
// another: a machine that took its name while it ran, and the nameless host of
// a source that has only one other.
func (c *Recorder) aliases() map[subject.Host]subject.Host {
	names := slices.SortedFunc(maps.Keys(c.hosts), func(a, b string) int {
		return cmp.Or(c.linesOf(a).oldest-c.linesOf(b).oldest, cmp.Compare(a, b))
	})
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	aliases, running := map[subject.Host]subject.Host{}, c.lastProcesses()
	logged := map[string]bool{} // by itself; Ansible's log only names its hosts
	for k := range c.writers {
		logged[k.Host] = logged[k.Host] || k.Program != ""
	}
	for i := len(names) - 2; i >= 0; i-- {
		old, next := names[i], subject.Host{Name: names[i+1]}
		bothLogged := logged[old] && logged[next.Name]
		if sameButForDomain(old, next.Name) || bothLogged && c.tookName(old, next.Name, running[old]) {
			aliases[subject.Host{Name: old}] = cmp.Or(aliases[next], next)
		}
	}
	if len(names)-len(aliases) == 1 && c.dropped == 0 {
		aliases[subject.Host{}] = subject.Host{Name: names[len(names)-1]}
	}
	return aliases
}

// hostLines bounds a host's lines, by numbers that grow with time.
type hostLines struct{ oldest, newest int }

func (c *Recorder) linesOf(name string) hostLines {
	host := c.hosts[name]
	if c.runsNewestFirst() {
		return hostLines{-host.lastLine, -host.firstLine}
	}
	return hostLines{host.firstLine, host.lastLine}
}

// sameButForDomain reports whether one name is the other with a domain added.
func sameButForDomain(a, b string) bool {
	return strings.HasPrefix(a, b+".") || strings.HasPrefix(b, a+".")
}

// lastProcesses lists the writers of each host whose last record gave a process id.
func (c *Recorder) lastProcesses() map[string][]writerKey {
	running := map[string][]writerKey{}
	for k, w := range c.writers {
		if w.pid() > 1 { // every machine has a process 1
			running[k.Host] = append(running[k.Host], k)
		}
	}
	return running
}

// tookName reports whether one name gives way to the next, and is that of a
// machine that has none yet or has a process that goes on under the new name.
func (c *Recorder) tookName(old, next string, running []writerKey) bool {
	const overlap = 200 // lines: writers learn the new name one by one
	before, after := c.hosts[old], c.hosts[next]
	gap := time.Duration(after.Wall.First - before.Wall.Last)
	givesWay := before.Wall.First != 0 && c.linesOf(old).newest < c.linesOf(next).oldest+overlap && gap > -10*time.Second && gap < time.Minute
	if !givesWay || isLocalhost(old) {
		return givesWay
	}
	return slices.ContainsFunc(running, func(k writerKey) bool {
		pid := c.writers[k].pid()
		k.Host = next
		goesOn := c.writers[k]
		return goesOn != nil && goesOn.firstPID == pid && c.linesOf(next).oldest > c.linesOf(old).oldest+1
	})
}
