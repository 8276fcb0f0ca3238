package kube

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
)

type metadata struct {
	Name, Namespace                      string
	Labels                               map[string]string
	CreationTimestamp, DeletionTimestamp moment
	OwnerReferences                      []struct{ Kind string }
}

func (m metadata) fullName() string { return fact.Qualified(m.Namespace, m.Name) }

// A moment is a time that a collector may have blanked or masked. It is then the zero time.
type moment struct{ time.Time }

func (m *moment) UnmarshalJSON(text []byte) error {
	m.Time = parse.Timestamp(strings.Trim(string(text), `"`))
	return nil
}

func latest(moments ...moment) time.Time {
	return slices.MaxFunc(moments, func(a, b moment) int { return a.Compare(b.Time) }).Time
}

type condition struct {
	Type, Status, Reason, Message string
	LastTransitionTime            moment
}

func (c condition) holds() bool { return c.Status == "True" }

// why returns ": Reason: message", as far as the condition has those.
func (c condition) why() string { return fact.Details(c.Reason, c.Message) }

type conditions []condition

func (all conditions) of(name string) condition {
	if i := slices.IndexFunc(all, func(c condition) bool { return c.Type == name }); i >= 0 {
		return all[i]
	}
	return condition{}
}

type node struct {
	Metadata metadata
	Spec     struct{ Unschedulable bool }
	Status   struct {
		Conditions conditions
		Addresses  []struct{ Type, Address string }
		NodeInfo   struct{ OSImage, KernelVersion, KubeletVersion, ContainerRuntimeVersion string }
	}
}

func (n node) entries() []parse.Entry {
	ready, info := n.Status.Conditions.of("Ready"), n.Status.NodeInfo
	if ready.Type == "" { // a manifest, or another API's Node
		return nil
	}
	f := fact.Node{
		Node: n.Metadata.Name, Ready: ready.holds(), Cordoned: n.Spec.Unschedulable, Reason: ready.Reason, Note: ready.Message, Roles: n.roles(),
		OS: info.OSImage, Kernel: info.KernelVersion, Kubelet: info.KubeletVersion, Runtime: info.ContainerRuntimeVersion, Since: ready.LastTransitionTime.Time,
	}
	for _, a := range n.Status.Addresses {
		if a.Type == "InternalIP" {
			f.Address = cmp.Or(f.Address, a.Address)
		}
	}
	entries := []parse.Entry{stated(f, f.Wording())}
	for _, c := range n.Status.Conditions {
		if c.holds() && c.Type != "Ready" {
			reported := fact.NodeCondition{Node: f.Node, Condition: c.Type, Holds: true, Reason: c.Reason, Note: c.Message, Since: c.LastTransitionTime.Time}
			entries = append(entries, stated(reported, reported.Wording()))
		}
	}
	return entries
}

func (n node) roles() string {
	var roles []string
	for label := range n.Metadata.Labels {
		if role, isRole := strings.CutPrefix(label, "node-role.kubernetes.io/"); isRole {
			roles = append(roles, role)
		}
	}
	slices.Sort(roles)
	return strings.Join(roles, ",")
}

type workload struct {
	Metadata metadata
	Spec     struct{ Replicas int }
	Status   *struct {
		Conditions                                         conditions
		ReadyReplicas, DesiredNumberScheduled, NumberReady int
	}
}

func (w workload) entries(kind string) []parse.Entry {
	m, status := w.Metadata, w.Status
	if status == nil || m.CreationTimestamp.IsZero() { // a manifest
		return nil
	}
	f := fact.NewWorkload(kind, m.Namespace, m.Name)
	f.Wanted, f.Ready = w.Spec.Replicas+status.DesiredNumberScheduled, status.ReadyReplicas+status.NumberReady
	f.Since = latest(m.CreationTimestamp, status.Conditions.of("Available").LastTransitionTime)
	var failure condition
	for _, c := range status.Conditions {
		isFailure := c.holds() && (c.Type == "ReplicaFailure" || c.Type == "Failed")
		if isFailure || c.Type == "Progressing" && c.Status == "False" && failure.Type == "" {
			failure, f.Reason, f.Note = c, c.Reason, c.Message
		}
	}
	if kind == "Job" {
		return []parse.Entry{stated(f, f.Workload+failure.why())}
	}
	return []parse.Entry{stated(f, f.Workload, fmt.Sprintf("has %d of %d pods ready", f.Ready, f.Wanted)+failure.why())}
}

type claim struct {
	Metadata metadata
	Spec     struct{ StorageClassName string }
	Status   struct{ Phase string }
}

func (c claim) entries() []parse.Entry {
	m := c.Metadata
	if c.Status.Phase == "" {
		return nil
	}
	f := fact.Claim{Claim: m.fullName(), Namespace: m.Namespace, Name: m.Name, Phase: c.Status.Phase, Class: c.Spec.StorageClassName, Since: m.CreationTimestamp.Time}
	return []parse.Entry{stated(f, "claim", f.Claim, "is", f.Phase)}
}

type operator struct {
	Metadata metadata
	Status   struct{ Conditions conditions }
}

func (o operator) entries() []parse.Entry {
	available, degraded := o.Status.Conditions.of("Available"), o.Status.Conditions.of("Degraded")
	if available.Type == "" {
		return nil
	}
	telling := available
	if available.holds() && degraded.holds() {
		telling = degraded
	}
	f := fact.Operator{
		Operator: o.Metadata.Name, Available: available.holds(), Degraded: degraded.holds(),
		Reason: telling.Reason, Note: telling.Message, Since: telling.LastTransitionTime.Time,
	}
	if f.Available && !f.Degraded {
		return []parse.Entry{stated(f, "operator", f.Operator, "is Available")}
	}
	return []parse.Entry{stated(f, "operator", f.Operator, "has", telling.Type+"="+telling.Status+telling.why())}
}

type reference struct{ Kind, Namespace, Name string }

// An event has the fields of both its APIs, core/v1 and events.k8s.io.
type event struct {
	Metadata                  metadata
	InvolvedObject, Regarding reference
	Source, DeprecatedSource  struct{ Component, Host string }

	Type, Reason, Message, Note             string
	ReportingComponent, ReportingController string

	Count, DeprecatedCount                            int
	LastTimestamp, DeprecatedLastTimestamp, EventTime moment
	Series                                            struct {
		Count            int
		LastObservedTime moment
	}
}

// entries gives an event the message `Warning BackOff: Back-off restarting pod="shop/web-1"`.
func (e event) entries() []parse.Entry {
	about, source := cmp.Or(e.InvolvedObject, e.Regarding), cmp.Or(e.Source, e.DeprecatedSource)
	if isFromNode := source.Component == "kubelet" || about.Kind == "Node" && source.Host == about.Name; !isFromNode {
		source.Host = "" // a program in a pod gives the pod's name as its host
	}
	kind := strings.ToLower(cmp.Or(about.Kind, "object"))
	name := fact.Qualified(about.Namespace, about.Name)
	entry := parse.Entry{
		Time:    cmp.Or(latest(e.Series.LastObservedTime, e.LastTimestamp, e.DeprecatedLastTimestamp, e.EventTime), e.Metadata.CreationTimestamp.Time),
		Writer:  parse.Writer{Host: source.Host, Program: cmp.Or(source.Component, e.ReportingComponent, e.ReportingController)},
		Level:   parse.Info,
		Message: fmt.Sprintf("%s %s: %s %s=%q", e.Type, e.Reason, cmp.Or(e.Message, e.Note), kind, name),
	}
	if e.Type == "Warning" {
		entry.Level = parse.Warning
	}
	if count := max(e.Count, e.DeprecatedCount, e.Series.Count); count > 1 {
		entry.Repeats = count
	}
	return []parse.Entry{entry}
}
