// Package parse turns the bytes of one source into records.
//
// Formats are layers. Each line is peeled from the outside in (a paste's
// prefix, a journal's envelope, a logger's header) and a line that fits nothing
// is still a record. Lines that belong together, such as a stack trace or an
// Ansible result, are then assembled into one.
package parse

import (
	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/subject"
)

// MaxRecord is the size at which a record is cut.
const MaxRecord = 16 << 20

// A Record is one thing that a program said. Its byte slices are valid only
// until the Sink's method returns.
type Record struct {
	Line, EndLine int    // in the source as the user has it
	Order         int    // grows from line to line as they were logged, which an export's do not
	Cursor        []byte // of a journal entry

	Time  Time // its own, or else its predecessor's
	Dated bool // the time is its own

	Writer
	PID int // of the writer; 0 if unknown

	NamedPod string // that it is about, where the lines around it tell
	Entity   string // the id of the Brooklyn entity that it is about
	Task            // set if it is, or is part of, a failed task's result

	Logger []byte // where in its program it was logged, if the format says; see SourceFile
	Level  Level
	// Critical says that the writer gave it syslog's priority crit, or a worse one.
	Critical bool
	// Message has its escapes decoded. The fields of a structured record follow
	// the text as key=value; see Field.
	Message []byte
	Repeats int // how often the writer says it happened; 0 if it does not say

	// Quoted marks an entry of a journal that a task printed. It stands whatever
	// becomes of the task.
	Quoted bool
	// Rejoined marks a guess: lines that were each a record already, joined
	// because they look hard-wrapped.
	Rejoined bool
	// Fact is set if the record is no message, but states what was so when its source was collected.
	Fact fact.Fact
}

// SharesOrigin reports whether two records are messages of one process about the same thing, and belong to no task.
func (r *Record) SharesOrigin(other *Record) bool {
	areMessages := r.Fact == nil && other.Fact == nil && !r.hasTask() && !other.hasTask()
	return areMessages && r.PID == other.PID && r.is(&other.Writer) && scan.Same(r.NamedPod, other.NamedPod) && scan.Same(r.Entity, other.Entity)
}

// A Writer is who logged a record. Any part may be unknown.
type Writer struct {
	Host, Program string
	Unit          string // the systemd unit that it runs in or, on one of systemd's own lines, is about
	Pod           string // set only in a container's log; Program is then the container

	Manager subject.Manager // of the Unit
}

// is reports whether two writers are equal. It is several times faster than ==, and is asked of every record.
func (w *Writer) is(other *Writer) bool {
	return w.Manager == other.Manager && scan.Same(w.Program, other.Program) && scan.Same(w.Host, other.Host) &&
		scan.Same(w.Unit, other.Unit) && scan.Same(w.Pod, other.Pod)
}

// SpeaksOfUnit reports whether it is systemd that speaks, of the unit.
func (w *Writer) SpeaksOfUnit() bool { return w.Unit != "" && w.Program == "systemd" }

// A Task is one failure of an Ansible task on one host.
type Task struct {
	Attempt int // numbers the failed tasks of a source, from 1
	Name    string
	Command string // what it ran
	Origin  string // its file:line, if the log gives that
	Rescues int    // the attempt in whose rescue it failed, or 0
}

// hasTask is t != Task{}, without a call for each string.
func (t *Task) hasTask() bool {
	return t.Attempt != 0 || t.Rescues != 0 || len(t.Name)+len(t.Command)+len(t.Origin) > 0
}

// An Event is what the structure of a log shows, where no message says it.
type Event uint8

// The events. From Passed to Superseded they concern the record's Attempt.
const (
	Booted     Event = iota + 1 // a journal marks a new boot
	Passed                      // the task has worked since
	Forgiven                    // the failure was ignored or rescued
	Upheld                      // the failure stands after all
	Superseded                  // a later run took its place
	RunEnded                    // a playbook's run has ended on the record's Host
)

// A Sink receives what a Parser finds.
type Sink interface {
	Record(*Record)
	// Event reports an event; the record is the line that shows it.
	Event(Event, *Record)
}
