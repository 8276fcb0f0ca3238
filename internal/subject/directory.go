package subject

import (
	"cmp"
	"path"
	"strings"
)

// A Directory knows which names stand for one subject. Give it all the evidence
// first, and then ask it; the order of the evidence does not matter.
type Directory struct {
	roles               Roles
	reporters, wrappers map[string]bool // what roles has answered

	units     map[local]bool
	managers  map[local]Manager // all that are seen to have a unit of that name
	described claims[local]     // the unit with each description
	runsIn    claims[local]     // the unit of each program
	pods      claims[string]    // the namespace/name of each pod, by its name alone and by its UID
}

// Roles knows the programs whose names tell nothing of whose line it is.
type Roles interface {
	IsReporter(program string) bool // it speaks of other things, as systemd and the kernel do
	IsWrapper(program string) bool  // it passes on what others say, as a shell does
}

// A local is a name that means something on one host.
type local struct {
	host Host
	name string
}

// claims holds what each name is said to stand for. A name that is said to
// stand for two things stands for neither.
type claims[Name comparable] map[Name]string

func (c claims[Name]) add(name Name, meaning string) {
	if before, claimed := c[name]; claimed && before != meaning {
		meaning = ""
	}
	c[name] = meaning
}

// NewDirectory returns an empty directory.
func NewDirectory(roles Roles) *Directory {
	return &Directory{roles, map[string]bool{}, map[string]bool{}, map[local]bool{}, map[local]Manager{}, claims[local]{}, claims[local]{}, claims[string]{}}
}

// IsReporter reports whether a program speaks of other things.
func (d *Directory) IsReporter(program string) bool {
	return remembered(d.reporters, program, d.roles.IsReporter)
}

func remembered(answers map[string]bool, program string, ask func(string) bool) bool {
	answer, known := answers[program]
	if !known {
		answer = ask(program)
		answers[program] = answer
	}
	return answer
}

// Learn takes note of the units and pods that a record names.
func (d *Directory) Learn(c *Clues) {
	if IsUnitName(c.Unit) {
		d.units[local{c.Host, c.Unit}] = true
		d.managers[local{c.Host, c.Unit}] |= c.Manager
	}
	for _, pod := range [...]string{c.Pod, c.NamedPod} {
		if strings.Contains(pod, "/") {
			d.pods.add(path.Base(pod), pod)
		}
	}
}

// Describe says that systemd also calls a unit by this description.
func (d *Directory) Describe(host Host, description, unit string) {
	d.described.add(local{host, description}, unit)
}

// IdentifyPod says that a pod has this UID.
func (d *Directory) IdentifyPod(uid, pod string) { d.pods.add(uid, d.Pod(pod)) }

// RunsIn says that a program runs in a unit.
func (d *Directory) RunsIn(host Host, program, unit string) {
	d.runsIn.add(local{host, programName(program)}, unit)
}

// Unit returns the name of the unit that goes by a name or a description, or else that same text.
func (d *Directory) Unit(host Host, called string) string {
	if called == "" || strings.HasSuffix(called, ".service") && d.units[local{host, called}] {
		return called
	}
	if isOneWord := !strings.Contains(called, " "); isOneWord {
		if name := strings.ToLower(called) + ".service"; d.units[local{host, name}] {
			return name
		}
	}
	return cmp.Or(d.described[local{host, called}], called)
}

// UnitOf returns the unit that a program runs in, or "".
func (d *Directory) UnitOf(host Host, program string) string {
	name := programName(program)
	if d.units[local{host, name + ".service"}] && !remembered(d.wrappers, name, d.roles.IsWrapper) {
		return name + ".service"
	}
	return d.runsIn[local{host, name}]
}

// Pod returns a pod's name with its namespace, if the logs show that.
func (d *Directory) Pod(name string) string { return cmp.Or(d.pods[name], name) }

// Writer returns the subject that wrote a record. For what systemd says of a unit, that is the unit.
func (d *Directory) Writer(c *Clues) Subject {
	switch {
	case c.Pod != "":
		return Subject{Kind: Container, Name: d.Pod(c.Pod) + "/" + programName(c.Program)}
	case c.Unit != "":
		return d.unitSubject(c, d.Unit(c.Host, c.Unit))
	case d.IsReporter(c.Program):
		return Subject{Kind: Machine, Name: c.Host.Name, Host: c.Host}
	}
	if unit := d.UnitOf(c.Host, c.Program); unit != "" {
		return d.unitSubject(c, unit)
	}
	return Subject{Kind: Process, Name: programName(c.Program), Host: c.Host}
}

// unitSubject returns a record's unit. If the record does not say whose that is,
// it is the system's, unless only a user is seen to have one of that name.
func (d *Directory) unitSubject(c *Clues, name string) Subject {
	manager := cmp.Or(c.Manager, d.managers[local{c.Host, name}])
	return Subject{Kind: Unit, Name: name, Host: c.Host, OfUser: manager == UserManager}
}

// About returns the subject that a record is about. named is false if it names
// none, and so is about its own writer.
func (d *Directory) About(c *Clues) (s Subject, named bool) {
	switch {
	case c.InTask():
		return Subject{Kind: Task, Name: c.Task, Host: c.Host, Attempt: c.Attempt}, true
	case c.Named.Name != "" && c.Shared:
		return c.Named, true
	case c.Named.Name != "":
		return Subject{Kind: c.Named.Kind, Name: c.Named.Name, Host: c.Host}, true
	case c.NamedPod != "":
		return Subject{Kind: Pod, Name: d.Pod(c.NamedPod)}, true
	case c.Entity != "":
		return Subject{Kind: Entity, Name: c.Entity}, true
	}
	return d.Writer(c), d.Reports(c)
}

// Reports says whether a record is what systemd, or a tool of it, says of a unit.
func (d *Directory) Reports(c *Clues) bool {
	return c.Unit != "" && (c.Program == "" || d.IsReporter(c.Program))
}
