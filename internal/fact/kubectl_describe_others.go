package fact

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/diag/diag/internal/lazy"
)

// A describedCondition is a row under "Conditions". Only a node's has all of these.
type describedCondition struct {
	line                       int
	name, status, reason, note string
	since                      time.Time
}

const describedTimePattern = `\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4}`

var conditionRow = lazy.Compile(`^(\S+) (True|False|Unknown)(?: ` + describedTimePattern + ` (` + describedTimePattern + `))?(?: (\S+))?(?: (.*))?$`)

// conditionOf reads a squeezed line that matches conditionRow.
func conditionOf(l Line) describedCondition {
	m := conditionRow().FindStringSubmatch(l.Text)
	return describedCondition{line: l.Number, name: m[1], status: m[2], since: describedTime(m[3]), reason: m[4], note: m[5]}
}

func (c describedCondition) holds() bool { return c.status == "True" }

func (d *description) condition(name string) describedCondition {
	for _, c := range d.conditions {
		if c.name == name {
			return c
		}
	}
	return describedCondition{}
}

// describedTime returns the zero time for a text that is none.
func describedTime(text string) time.Time {
	t, _ := time.Parse(time.RFC1123Z, text)
	return t.UTC()
}

// Details returns each text that is not empty behind ": ".
func Details(texts ...string) (joined string) {
	for _, text := range texts {
		joined += strings.TrimSuffix(": "+text, ": ")
	}
	return joined
}

// phase returns the status without what follows it in "Terminating (lasts 5m)".
func (d *description) phase() string {
	phase, _, _ := strings.Cut(d.value("Status"), " ")
	return phase
}

func (d *description) emitNode(emit func(Statement)) {
	name := d.value("Name")
	for _, c := range d.conditions {
		if c.name != "Ready" && c.holds() {
			reported := NodeCondition{Node: name, Condition: c.name, Holds: true, Reason: c.reason, Note: c.note, Since: c.since}
			emit(Statement{reported, c.line, reported.Wording()})
		}
	}
	ready := d.condition("Ready")
	node := Node{
		Node: name, Ready: ready.holds(), Cordoned: d.value("Unschedulable") == "true", Reason: ready.reason, Note: ready.note, Since: ready.since,
		Roles: cmp.Or(d.value("Roles"), d.value("Role")), Address: d.value("InternalIP"), OS: d.value("OS Image"), Kernel: d.value("Kernel Version"),
		Kubelet: d.value("Kubelet Version"), Runtime: d.value("Container Runtime Version"),
	}
	if ready.status != "" {
		emit(Statement{node, ready.line, node.Wording()})
	}
}

func (d *description) emitClaim(emit func(Statement)) {
	claim := Claim{Claim: d.fullName(), Namespace: d.value("Namespace"), Name: d.value("Name"), Phase: d.phase(), Class: d.value("StorageClass")}
	if claim.Phase != "" && claim.Namespace != "" {
		emit(Statement{claim, d.values["Status"].Number, "claim " + claim.Claim + " is " + claim.Phase})
	}
}

var deploymentReplicas = lazy.Compile(`^(\d+) desired .* (\d+) available`)

// emitWorkload counts the pods that are available, since a description does not say how many are ready.
func (d *description) emitWorkload(kind string, emit func(Statement)) {
	w, available := NewWorkload(kind, d.value("Namespace"), d.value("Name")), d.values[daemonSetsAvailable]
	w.Wanted, w.Ready = countOf(d.value("Desired Number of Nodes Scheduled")), countOf(available.Text)
	if m := deploymentReplicas().FindStringSubmatch(d.value("Replicas")); m != nil {
		w.Wanted, w.Ready, available = countOf(m[1]), countOf(m[2]), d.values["Replicas"]
	}
	w.Since = describedTime(d.value("CreationTimestamp"))
	if failure := d.condition("ReplicaFailure"); failure.holds() {
		w.Reason = failure.reason
	} else if progress := d.condition("Progressing"); progress.status == "False" {
		w.Reason = progress.reason
	}
	emit(Statement{w, available.Number, fmt.Sprintf("%s has %d of %d pods available", w.Workload, w.Ready, w.Wanted) + Details(w.Reason)})
}
