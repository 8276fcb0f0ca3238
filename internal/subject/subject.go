// Package subject says who is who. A subject is a thing that can be up or down.
// Subjects are compared with ==, and two names become one subject only by the
// evidence that a Directory has been given.
package subject

import (
	"path"
	"regexp"
	"strings"
)

// A Kind is a sort of subject. A rule may name others, such as "member" or "volume".
type Kind string

// The kinds that a record can show by itself.
const (
	Machine   Kind = "host"
	Unit      Kind = "unit"
	Process   Kind = "process" // a program in no known unit; it has no name where the log gives none
	Container Kind = "container"
	Pod       Kind = "pod"
	Node      Kind = "node"     // of Kubernetes; every host knows it by the same name
	Workload  Kind = "workload" // named "deployment shop/web"
	Task      Kind = "task"
	Entity    Kind = "entity"
)

// A Host is a machine. Records that name none belong to a nameless host of their log's own.
type Host struct {
	Name string
	Log  int32 // set only if Name is empty
}

// An Attempt is one failure of an Ansible task on one host. The zero value is none.
type Attempt struct {
	Source int32
	Number int
}

// A Subject is a thing that can be up or down.
type Subject struct {
	Kind Kind
	Name string
	// Host is zero for what every host knows by the same name: a pod or its container, an entity, a member of a cluster.
	Host    Host
	Attempt Attempt // of a task
	OfUser  bool    // it is a unit of a user's manager, and not the system's unit of that name
}

// A Manager is the systemd that runs a unit. The zero value says that the log does not show it.
type Manager uint8

// The managers.
const (
	SystemManager Manager = 1 << iota
	UserManager           // systemd --user
)

// ShortName returns a host's name without its domain.
func ShortName(host string) string {
	short, _, _ := strings.Cut(host, ".")
	return short
}

// Nameless reports whether the subject is whatever wrote the lines that name no program.
func (s Subject) Nameless() bool { return s.Kind == Process && s.Name == "" }

// Writes reports whether the subject is a thing that has a log of its own.
func (s Subject) Writes() bool { return s.Kind == Unit || s.Kind == Process || s.Kind == Container }

// Pod returns the pod that a container is in.
func (s Subject) Pod() (pod Subject, isContainer bool) {
	end := strings.LastIndexByte(s.Name, '/') // a rule may name a container without its pod
	if s.Kind != Container || end < 0 {
		return Subject{}, false
	}
	return Subject{Kind: Pod, Name: s.Name[:end]}, true
}

// PodName returns the name of the pod that the subject is, or is in, or "".
func (s Subject) PodName() string {
	if pod, isContainer := s.Pod(); isContainer {
		s = pod
	}
	if s.Kind != Pod {
		return ""
	}
	return s.Name
}

// Owners returns what the workload of the subject's pod may be called: shop/web-7d9c and shop/web for shop/web-7d9c-x2x9k.
func (s Subject) Owners() (names []string) {
	name := s.PodName()
	for range 2 {
		if end := strings.LastIndexByte(name, '-'); end > strings.IndexByte(name, '/') {
			name = name[:end]
			names = append(names, name)
		}
	}
	return names
}

// generatedEnd matches what Kubernetes adds to the name of a Deployment or a DaemonSet to name a pod.
var generatedEnd = regexp.MustCompile(`(-[b-df-hj-np-tv-z24-9]{6,10})?-[b-df-hj-np-tv-z24-9]{5}$`)

// ReplicasOf returns what a pod's name has in common with those of its replicas.
func ReplicasOf(pod string) string { return generatedEnd.ReplaceAllString(pod, "") }

// WorkloadName returns a workload's name without its kind, or "" for another subject.
func (s Subject) WorkloadName() string {
	if _, name, _ := strings.Cut(s.Name, " "); s.Kind == Workload {
		return name
	}
	return ""
}

// String names the subject for a sentence.
func (s Subject) String() string {
	switch {
	case s.Nameless():
		return "the program"
	case s.Kind == Unit || s.Kind == Process:
		return s.Name
	case s.Name == "" || s.Kind == Machine:
		return "the " + string(s.Kind)
	case s.Kind == Workload:
		return "the " + s.Name
	case s.Kind == Task:
		return `the task "` + s.Name + `"`
	}
	return "the " + string(s.Kind) + " " + strings.TrimSuffix(s.Name, "/")
}

// Clues are what a record, and the rules that match it, say of who wrote it and
// what it is about. Any part may be unknown.
type Clues struct {
	Host    Host
	Program string
	Unit    string  // a name, or a description where the log gives no name
	Manager Manager // of the Unit
	Pod     string  // whose log it is in; Program is then the container

	NamedPod string // that the message is about
	Entity   string
	Task     string
	Attempt  Attempt
	// Quoted marks an entry of a journal that a task printed. It is about its own writer.
	Quoted bool

	// Named is the subject that a rule's own capture names. Its Host is not set.
	Named Subject
	// Shared says that Named is the same thing on every host.
	Shared bool
}

// Value returns the clue that rules know by this name.
func (c *Clues) Value(name string) (value string, isClue bool) {
	if name == "pod" && c.NamedPod == "" {
		return c.Pod, true
	}
	if field := c.field(name); field != nil {
		return *field, true
	}
	return "", false
}

// Set replaces the clue that rules know by this name, if there is one.
func (c *Clues) Set(name, value string) {
	if field := c.field(name); field != nil {
		*field = value
	}
}

func (c *Clues) field(name string) *string {
	switch name {
	case "program":
		return &c.Program
	case "unit":
		return &c.Unit
	case "pod":
		return &c.NamedPod
	case "task":
		return &c.Task
	case "entity":
		return &c.Entity
	}
	return nil
}

// InTask reports whether the record is part of what a failed task said.
func (c *Clues) InTask() bool { return c.Attempt.Number != 0 && !c.Quoted }

// programName drops the folder of /usr/sbin/cron. In postfix/master, what looks like one tells whose master it is.
func programName(program string) string {
	if !strings.HasPrefix(program, "/") && !strings.HasPrefix(program, ".") {
		return program
	}
	return path.Base(program)
}

// IsUnitName tells a unit's name, such as sshd.service, from its description.
func IsUnitName(name string) bool {
	switch path.Ext(name) {
	case ".service", ".socket", ".mount", ".timer", ".target", ".scope", ".slice", ".path", ".swap", ".device", ".automount":
		return !strings.Contains(name, " ")
	}
	return false
}
