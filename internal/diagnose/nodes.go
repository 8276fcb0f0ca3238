package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/subject"
)

// A Node is a host that the input speaks of. What no fact tells of it is left empty.
type Node struct {
	Host        string
	First, Last Time     // of its logs
	Top         *Finding // the first active one that names it; nil if none does

	OS, Kernel, Roles string
	Uptime            time.Duration
	Versions          []string // each with its program's name
	Disks             []Disk   // the fullest few
	HasAccepted       bool     // an accepted finding is active on it
}

// A Disk is the use of a file system.
type Disk struct {
	Mount       string
	Size        fact.Bytes
	UsedPercent int
}

const maxDisks = 3

// describeNodes lists the hosts, the worst first, and warns of those whose logs end long before their bundle was made.
func (d *diagnoser) describeNodes(out *Diagnosis) {
	const day = 24 * time.Hour
	top, place := topFindings(out.Findings)
	accepted, _ := topFindings(out.Accepted)
	facts := map[subject.Host][]fact.Fact{}
	for _, log := range d.Logs {
		for _, f := range log.Facts {
			facts[f.Host] = append(facts[f.Host], f.Fact)
		}
	}
	for _, host := range slices.SortedFunc(maps.Keys(d.Hosts), func(a, b subject.Host) int { return cmp.Compare(a.Name, b.Name) }) {
		if host.Name == "" {
			continue
		}
		coverage := d.Hosts[host]
		node := Node{Host: parse.Text([]byte(host.Name)), Top: top[host.Name], HasAccepted: accepted[host.Name] != nil}
		node.First, node.Last = timesOf(d.History, coverage.Wall, coverage.Source)
		node.describe(facts[host])
		out.Nodes = append(out.Nodes, node)
		if gap := d.Logs[coverage.Source].Collected.Sub(node.Last.Date); coverage.Wall.Last != 0 && gap > 2*day {
			out.Warnings = append(out.Warnings, fmt.Sprintf("the logs of %s end %s before the bundle was made", node.Host, Plural(int(gap/day), "day")))
		}
	}
	slices.SortStableFunc(out.Nodes, func(a, b Node) int { return cmp.Compare(place[a.Top], place[b.Top]) })
}

// topFindings returns the active finding that an operator reads first of each host, and the place of each finding in that order.
// An effect counts only for a host that no finding above it names.
func topFindings(findings []*Finding) (top map[string]*Finding, place map[*Finding]int) {
	inOrder := slices.DeleteFunc(slices.Collect(All(findings)), func(f *Finding) bool { return f.State != Active })
	top, place = map[string]*Finding{}, map[*Finding]int{nil: len(inOrder)}
	for i, f := range slices.Backward(inOrder) {
		place[f] = i
		for _, host := range f.Hosts {
			top[host] = f
		}
	}
	return top, place
}

func (n *Node) describe(facts []fact.Fact) {
	versions := map[string]string{}
	for _, f := range facts {
		switch f := f.(type) {
		case fact.System:
			n.OS, n.Kernel, n.Uptime = cmp.Or(n.OS, f.OS), cmp.Or(n.Kernel, f.Kernel), cmp.Or(n.Uptime, f.Uptime)
		case fact.Node:
			n.OS, n.Kernel, n.Roles = cmp.Or(n.OS, f.OS), cmp.Or(n.Kernel, f.Kernel), cmp.Or(n.Roles, f.Roles)
			runtime, version, _ := strings.Cut(f.Runtime, "://")
			versions["kubelet"], versions[runtime] = cmp.Or(f.Kubelet, versions["kubelet"]), version
		case fact.Version:
			versions[f.Name] = f.Version
		case fact.Filesystem:
			n.addDisk(f)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		if versions[name] != "" {
			n.Versions = append(n.Versions, shown(name+" "+versions[name]))
		}
	}
	n.OS, n.Kernel, n.Roles = shown(n.OS), shown(n.Kernel), shown(n.Roles)
}

// addDisk keeps the fullest. Bind mounts and containers' layers repeat a disk, and an image is always full.
func (n *Node) addDisk(f fact.Filesystem) {
	isRepeat := slices.ContainsFunc(n.Disks, func(d Disk) bool { return d.Size == f.Size && d.UsedPercent == f.UsedPercent })
	if isRepeat || !f.HoldsData() {
		return
	}
	n.Disks = append(n.Disks, Disk{shown(f.Mount), f.Size, f.UsedPercent})
	slices.SortStableFunc(n.Disks, func(a, b Disk) int { return b.UsedPercent - a.UsedPercent })
	n.Disks = n.Disks[:min(len(n.Disks), maxDisks)]
}
