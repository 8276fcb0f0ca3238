package fact

import (
	"fmt"
	"strings"
	"time"

	"github.com/diag/diag/internal/lazy"
)

// A listingKind is one of the tables of kubectl get, as pkg/printers/internalversion of Kubernetes defines them.
// Its patterns see squeezed lines, from the column after NAME on.
type listingKind struct {
	name        string
	header, row lazy.Regexp
	fact        func(listedRow) Fact
	// lenient says that a row of another shape is no damage: custom resources have the same header, or any cell may be empty.
	lenient bool
}

func columns(pattern string) lazy.Regexp {
	return lazy.Compile(`^(?:` + strings.ReplaceAll(pattern, "{age}", `(?P<age>`+agePattern+`)`) + `)(?: |$)`)
}

const readyOfWanted = `(?P<ready>\d+)/(?P<wanted>\d+)`

var listingKinds = []listingKind{
	{
		name: "Pod", fact: listedRow.pod,
		header: columns(`READY STATUS RESTARTS AGE`),
		row:    columns(readyOfWanted + ` (?P<status>\D.*?) (?P<restarts>\d+)(?: \((?P<restarted>\S+) ago\))? {age}(?: \S+ (?P<node>\S+))?`),
	},
	{
		name: "Node", fact: listedRow.node,
		header: columns(`STATUS (ROLES )?AGE VERSION`),
		row: columns(`(?P<status>Ready|NotReady|Unknown)(?P<cordoned>,SchedulingDisabled)? (?:(?P<roles>\S+) )?{age}(?: (?P<kubelet>v\S+))?` +
			`(?: (?P<address>\S+) \S+ (?P<os>.+?) (?P<kernel>[\d<]\S*)(?: \(\w+\))? (?P<runtime>\S+://\S*|<unknown>))?`),
	},
	{
		name: "Deployment", fact: listedRow.workload,
		header: columns(`READY UP-TO-DATE AVAILABLE AGE`),
		row:    columns(readyOfWanted + ` \d+ \d+ {age}`),
	},
	{
		name: "StatefulSet", fact: listedRow.workload, lenient: true,
		header: columns(`READY AGE`),
		row:    columns(readyOfWanted + ` {age}`),
	},
	{
		name: "DaemonSet", fact: listedRow.workload,
		header: columns(`DESIRED CURRENT READY UP-TO-DATE AVAILABLE NODE[ -]SELECTOR AGE`),
		row:    columns(`(?P<wanted>\d+) \d+ (?P<ready>\d+) \d+ \d+ \S+ {age}`),
	},
	{
		name: "Job", fact: listedRow.workload,
		header: columns(`(STATUS )?COMPLETIONS DURATION AGE`),
		row:    columns(`(?:(?P<status>[A-Z]\w+) )?` + readyOfWanted + `(?: of \d+)?(?: ` + agePattern + `)? {age}`),
	},
	{
		name: "PersistentVolumeClaim", fact: listedRow.claim,
		header: columns(`STATUS VOLUME CAPACITY ACCESS ?MODES STORAGECLASS (VOLUMEATTRIBUTESCLASS )?AGE`),
		row:    columns(`(?P<status>Pending|Bound|Lost|Terminating) (?:\S+ \d[\d.]*(?:[kKMGTPE]i?)? (?:R[WO][OX]\S* )?)?(?:(?P<class>\S+) )?(?:\S+ )?{age}`),
	},
	{
		name: "ClusterOperator", fact: listedRow.operator, lenient: true,
		header: columns(`VERSION AVAILABLE PROGRESSING DEGRADED SINCE`),
		row:    columns(`(?:\d\S* )?(?P<available>True|False|Unknown) (?:True|False|Unknown) (?P<degraded>True|False|Unknown) {age}(?: (?P<note>.*))?`),
	},
}

// A listing reads one table of kubectl get.
type listing struct {
	kind                   *listingKind
	hasEvent, hasNamespace bool   // columns before NAME
	namespace              string // of its rows, where it has no such column and the command tells
	hasNode                bool
	pastHeader             bool
	strays                 int // lines since its last row
	rows                   []Statement
	places                 map[string]int // in rows, by namespace/name
}

func openListing(first string) output {
	header, hasEvent := strings.CutPrefix(squeezed(first), "EVENT ")
	header, hasNamespace := strings.CutPrefix(header, "NAMESPACE ")
	header, hasName := strings.CutPrefix(header, "NAME ")
	for i, kind := range listingKinds {
		if hasName && kind.header().MatchString(header) {
			hasNode := strings.Contains(header, " AGE IP NODE")
			return &listing{kind: &listingKinds[i], hasEvent: hasEvent, hasNamespace: hasNamespace, hasNode: hasNode, places: map[string]int{}}
		}
	}
	return nil
}

var namespaceFlag = lazy.Compile(`^[^|;&]*\s(?:-n|--namespace)[=\s]\s*([a-z][a-z0-9-]*)(?:\s|$)`)

// namespaceOf returns the namespace that a command gives to kubectl get, or "".
func namespaceOf(command string) string {
	if !strings.Contains(command, " get ") {
		return ""
	}
	if m := namespaceFlag().FindStringSubmatch(command); m != nil {
		return m[1]
	}
	return ""
}

// alignedRow matches a row of any kind, unless it is cut short: a name, a gap between columns, and further on an age.
var alignedRow = lazy.Compile(`^\s*[a-z0-9][\w./-]*(\t|  ).*\s` + agePattern + `(\s|$)`)

// mostStrays is how many lines in a row a table outlasts that are none of its own: "...", or the rest of a wrapped row.
const mostStrays = 5

func (t *listing) take(l Line, _ func(Statement)) (bool, error) {
	text := squeezed(l.Text)
	switch row, isRow := t.split(text); {
	case !t.pastHeader:
		t.pastHeader = true
		return true, nil
	case isRow:
		t.strays = 0
		return t.add(row, Statement{t.kind.fact(row), l.Number, text}), nil
	case strings.HasPrefix(text, "NAME"): // another table
		t.strays = mostStrays + 1
		return false, nil
	case t.strays > 0 || !alignedRow().MatchString(l.Text):
		t.strays++
		return false, nil
	case t.kind.lenient:
		return false, nil
	}
	return false, fmt.Errorf("this row does not fit the columns of kubectl get %s", strings.ToLower(t.kind.name))
}

func (t *listing) goesOn() bool { return t.strays <= mostStrays }

// split takes a squeezed line apart, if it is a row.
func (t *listing) split(text string) (row listedRow, isRow bool) {
	row.listing, row.namespace = t, t.namespace
	if t.hasEvent {
		row.event, text, _ = strings.Cut(text, " ")
	}
	if t.hasNamespace {
		row.namespace, text, _ = strings.Cut(text, " ")
	}
	row.name, text, _ = strings.Cut(text, " ")
	if resource, name, hasKind := strings.Cut(row.name, "/"); hasKind { // deployment.apps/web
		if kind, _, _ := strings.Cut(resource, "."); t.kind.lenient && !strings.EqualFold(kind, t.kind.name) {
			return row, false
		}
		row.name = name
	}
	row.cells = t.kind.row().FindStringSubmatch(text)
	return row, row.cells != nil
}

// holdsAfter is how long a restarted pod must have run not to be just between two crashes.
const holdsAfter = 2 * time.Minute

// add keeps a row in place of an earlier one of its object, as a watch prints them.
// It reports false if the table then states nothing of the object, so that the row stays a line of text.
func (t *listing) add(row listedRow, s Statement) bool {
	key := Qualified(row.namespace, row.name)
	place, isKnown := t.places[key]
	restarted := ageOf(row.cell("restarted"))
	isBetweenCrashes := row.cell("status") == "Running" && restarted > 0 && restarted < holdsAfter
	if !isKnown {
		place, t.rows = len(t.rows), append(t.rows, Statement{})
		t.places[key] = place
	}
	switch {
	case row.event == "DELETED":
		t.rows[place] = Statement{}
	case isBetweenCrashes && (isKnown || row.isReady()): // it shows no recovery
		return t.rows[place].Fact != nil
	default:
		t.rows[place] = s
	}
	return true
}

func (t *listing) end(emit func(Statement)) {
	for _, s := range t.rows {
		if s.Fact != nil {
			emit(s)
		}
	}
}

// A listedRow is one of a listing.
type listedRow struct {
	listing                *listing
	event, namespace, name string
	cells                  []string // the groups of its kind's pattern
}

// cell returns a group of the row's pattern, or "".
func (r listedRow) cell(name string) string {
	if i := r.listing.kind.row().SubexpIndex(name); i >= 0 {
		return unlessNone(r.cells[i])
	}
	return ""
}

func (r listedRow) isReady() bool {
	return r.cell("ready") == r.cell("wanted") && r.cell("ready") != "0"
}

func (r listedRow) pod() Fact {
	pod := Pod{
		Pod: Qualified(r.namespace, r.name), Namespace: r.namespace, Name: r.name,
		Status: r.cell("status"), Restarts: countOf(r.cell("restarts")), Age: ageOf(r.cell("age")),
		Ready: r.isReady(),
	}
	if r.listing.hasNode {
		pod.Node = r.cell("node")
	}
	return pod
}

func (r listedRow) node() Fact {
	return Node{
		Node: r.name, Ready: r.cell("status") == "Ready", Cordoned: r.cell("cordoned") != "", Roles: r.cell("roles"),
		Address: r.cell("address"), OS: r.cell("os"), Kernel: r.cell("kernel"), Kubelet: r.cell("kubelet"), Runtime: r.cell("runtime"),
	}
}

func (r listedRow) workload() Fact {
	w := NewWorkload(r.listing.kind.name, r.namespace, r.name)
	w.Wanted, w.Ready, w.Age = countOf(r.cell("wanted")), countOf(r.cell("ready")), ageOf(r.cell("age"))
	if status := r.cell("status"); status == "Failed" || status == "FailureTarget" {
		w.Reason = status
	}
	return w
}

// NewWorkload returns one that has only its names.
func NewWorkload(kind, namespace, name string) Workload {
	kind = strings.ToLower(kind)
	return Workload{Workload: kind + " " + Qualified(namespace, name), Kind: kind, Namespace: namespace, Name: name}
}

func (r listedRow) claim() Fact {
	return Claim{
		Claim: Qualified(r.namespace, r.name), Namespace: r.namespace, Name: r.name,
		Phase: r.cell("status"), Class: r.cell("class"), Age: ageOf(r.cell("age")),
	}
}

func (r listedRow) operator() Fact {
	o := Operator{Operator: r.name, Available: r.cell("available") == "True", Degraded: r.cell("degraded") == "True", Note: r.cell("note")}
	if !o.Available { // SINCE is of that condition alone
		o.Age = ageOf(r.cell("age"))
	}
	return o
}
