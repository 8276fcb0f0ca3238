package kube

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/parse/jsonscan"
)

type pod struct {
	Metadata metadata
	Spec     struct {
		NodeName                   string
		Containers, InitContainers []container
	}
	Status struct {
		Phase, Reason, Message                   string
		Conditions                               conditions
		ContainerStatuses, InitContainerStatuses []containerStatus
	}
}

type container struct {
	Name      string
	Resources struct{ Limits struct{ Memory quantity } }
}

// A quantity is written as text or as a number.
type quantity string

func (q *quantity) UnmarshalJSON(text []byte) error {
	*q = quantity(jsonscan.Unquote(text))
	return nil
}

type containerStatus struct {
	Name             string
	Ready            bool
	RestartCount     int
	State, LastState struct {
		Waiting    *struct{ Reason, Message string }
		Running    *struct{ StartedAt moment }
		Terminated *exit
	}
}

type exit struct {
	ExitCode              int
	Reason, Message       string
	StartedAt, FinishedAt moment
}

func (p pod) entries() []parse.Entry {
	m, status := p.Metadata, p.Status
	if status.Phase == "" && p.Spec.NodeName == "" { // a manifest
		return nil
	}
	ready, scheduled := status.Conditions.of("Ready"), status.Conditions.of("PodScheduled")
	f := fact.Pod{
		Pod: m.fullName(), Namespace: m.Namespace, Name: m.Name, Node: p.Spec.NodeName, Ready: ready.holds(),
		Status: cmp.Or(status.Reason, status.Phase), Reason: status.Reason, Note: status.Message,
		Since: latest(m.CreationTimestamp, ready.LastTransitionTime),
	}
	if len(m.OwnerReferences) > 0 {
		f.Owner = m.OwnerReferences[0].Kind
	}
	if scheduled.Status == "False" {
		f.Reason, f.Note = scheduled.Reason, scheduled.Message
	}
	var entries []parse.Entry
	switch {
	case status.Phase == "Succeeded":
		f.Status = "Completed"
	case status.Phase == "Failed":
		f.Status = cmp.Or(status.Reason, "Error")
	case !m.DeletionTimestamp.IsZero():
		f.Status, f.Since = "Terminating", m.DeletionTimestamp.Time
	default:
		entries = p.containers(&f)
	}
	state := f.Status
	switch {
	case f.Ready:
		state = "ready"
	case f.Explained || f.Status == "Running": // its container's words are not to be matched twice
		state = "not ready"
	}
	return append(entries, stated(f, "pod", f.Pod, "is", state+fact.Details(f.Note)))
}

// containers returns the facts of those that may be unwell, and gives the pod their restarts and status.
func (p pod) containers(f *fact.Pod) (entries []parse.Entry) {
	for _, status := range slices.Concat(p.Status.InitContainerStatuses, p.Status.ContainerStatuses) {
		f.Restarts += status.RestartCount
		isDone := status.State.Terminated != nil && status.State.Terminated.ExitCode == 0 && status.RestartCount < fact.LoopRestarts
		holdsAt := status.holdsAt()
		if (status.Ready || isDone) && holdsAt.IsZero() {
			continue
		}
		c, words := status.fact(f)
		c.HoldsAt = holdsAt
		for _, spec := range slices.Concat(p.Spec.InitContainers, p.Spec.Containers) {
			if spec.Name == status.Name {
				c.MemoryLimit = string(spec.Resources.Limits.Memory)
			}
		}
		f.Add(c)
		entries = append(entries, stated(c, words))
	}
	return entries
}

func (s containerStatus) holdsAt() time.Time {
	now, last := s.State.Running, s.LastState.Terminated
	if now == nil || last == nil {
		return time.Time{}
	}
	return fact.Restart{
		Count: s.RestartCount, Reason: last.Reason,
		Began: last.StartedAt.Time, Ended: last.FinishedAt.Time, Resumed: now.StartedAt.Time,
	}.HoldsAt()
}

func (s containerStatus) fact(of *fact.Pod) (c fact.Container, words string) {
	c = fact.Container{
		Pod: of.Pod, Namespace: of.Namespace, Name: of.Name, Node: of.Node, Owner: of.Owner,
		Container: s.Name, State: "running", Restarts: s.RestartCount,
	}
	if waiting := s.State.Waiting; waiting != nil {
		c.State, c.Reason, c.Note = "waiting", waiting.Reason, waiting.Message
	} else if ended := s.State.Terminated; ended != nil {
		c.State, c.Reason = "terminated", cmp.Or(ended.Reason, "Error")
	}
	words = fmt.Sprintf("container %s of %s is %s%s", c.Container, c.Pod, c.State, fact.Details(c.Reason))
	last := cmp.Or(s.State.Terminated, s.LastState.Terminated)
	if last == nil {
		return c, words + fact.Details(c.Note)
	}
	c.ExitCode, c.ExitReason, c.Since = last.ExitCode, last.Reason, last.FinishedAt.Time
	if c.Reason == "CrashLoopBackOff" { // its message only repeats that
		c.Note = ""
	}
	return c, words + fact.Details(c.Note) + fmt.Sprintf("; %d restarts, last exit code %d", c.Restarts, c.ExitCode) + fact.Details(c.ExitReason, last.Message)
}
