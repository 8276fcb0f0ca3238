package fact

import (
	"slices"

	"github.com/diag/diag/internal/lazy"
)

const (
	ipForward    = "net.ipv4.ip_forward"
	bridgeFilter = "net.bridge.bridge-nf-call-iptables"
)

// What Kubernetes needs of the kernel.
var (
	NeededSysctls = []string{ipForward, "net.ipv6.conf.all.forwarding", bridgeFilter, "net.bridge.bridge-nf-call-ip6tables"}
	neededModules = []string{"br_netfilter", "overlay"}
)

var sysctls = table{
	row: lazy.Compile(`^([a-z]+\.\S+) =\s*(.*)$`),
	read: func(g []string) Fact {
		if !slices.Contains(NeededSysctls, g[1]) {
			return nil
		}
		return Sysctl{Key: g[1], Value: g[2]}
	},
}

var onOrOff = lazy.Compile(`^[01]$`)

// sysctlFile reads a setting's file in /proc/sys.
func sysctlFile(key string) table {
	return table{row: onOrOff, read: func(g []string) Fact { return Sysctl{Key: key, Value: g[0]} }}
}

var (
	lsmodHeading = lazy.Compile(`^\s*Module\s+Size\s+Used by\b`)
	lsmodRow     = lazy.Compile(`^(\w+)\s+\d+\s+-?\d+(\s+\S+)?(\s+\[permanent\])?$`)
)

// lsmod reads the list of modules, which also tells of those that it lacks.
type lsmod struct {
	table
	missing []string
	start   int // its first line
	rows    int
}

func openLsmod(first string) output {
	if !lsmodHeading().MatchString(first) {
		return nil
	}
	m := &lsmod{missing: slices.Clone(neededModules)}
	m.table = table{heading: first, row: lsmodRow, read: m.read}
	return m
}

func (m *lsmod) take(l Line, emit func(Statement)) (bool, error) {
	if m.start == 0 {
		m.start = l.Number
	}
	if elision().MatchString(l.Text) {
		m.missing = nil
	}
	return m.table.take(l, emit)
}

func (m *lsmod) read(groups []string) Fact {
	m.rows++
	name := groups[1]
	if !slices.Contains(neededModules, name) {
		return nil
	}
	m.missing = slices.DeleteFunc(m.missing, func(other string) bool { return other == name })
	return Module{Module: name, Loaded: true}
}

func (m *lsmod) end(emit func(Statement)) {
	const cutByHead = 10 // a list no longer than this is a part of one, or that of a kernel with all built in
	if m.rows <= cutByHead {
		return
	}
	for _, name := range m.missing {
		emit(Statement{Module{Module: name}, m.start, "lsmod does not list " + name})
	}
}
