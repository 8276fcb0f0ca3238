// Package parse turns the bytes of one source into records.
//
// Formats are layers. Each line is peeled from the outside in (a paste's
// prefix, a journal's envelope, a logger's header) and a line that fits nothing
// is still a record. Lines that belong together, such as a stack trace or an
// Ansible result, are then assembled into one.
package parse

// MaxRecord is the size at which a record is cut.
const MaxRecord = 16 << 20

// A Record is one thing that a program said. Its byte slices are valid only
// until the Sink's method returns.
type Record struct {
	Line, EndLine int    // in the source as the user has it
	Cursor        []byte // of a journal entry

	Time  Time // its own, or else its predecessor's
	Dated bool // the time is its own

	Host string
	Subject
	Logger  []byte // where in its program it was logged, if the format says; see SourceFile
	Command string // what a failed task ran

	Level Level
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
	// Alike marks a record that has the Time, Host, Subject and Command of the one before it,
	// under the same Frame. It spares a comparison; not every such record is marked. A sink
	// that leaves records out by their time thus keeps both of the two, or neither.
	Alike bool
}

// A Subject is what a record is about. Any part may be unknown.
type Subject struct {
	Program string
	Unit    string // a systemd unit, or its description where the log gives no name
	Pod     string // left to the reader of the record; see Pod
	Entity  string // a Brooklyn entity's id
	Task    string
	Attempt int // numbers the failed tasks of a source, from 1
}

// An Event is a turn in the life of a host, a unit, an entity or a failed task.
type Event uint8

// The events. The last three concern a record's Attempt, as Succeeded may.
const (
	Booted     Event = iota + 1
	Started          // it runs, and may die again
	Succeeded        // it did its job
	Forgiven         // the failure was ignored or rescued
	Upheld           // the failure stands after all
	Superseded       // a later run took its place
)

// A Sink receives what a Parser finds.
type Sink interface {
	Record(*Record)
	// Event reports an event of the record's subject; the record is the line that shows it.
	Event(Event, *Record)
	// Sequels is a short cut for EachSequel. r is the last record again, but for its Line, which is the first sequel's.
	Sequels(r *Record, sequels []Sequel)
}

// A Sequel is what a record has to itself, where it is one line and is otherwise the one on the line before.
type Sequel struct{ Logger, Message []byte }

// EachSequel gives sequels to a sink as records.
func EachSequel(sink Sink, r *Record, sequels []Sequel) {
	each := *r
	for i, s := range sequels {
		each.Line, each.EndLine, each.Logger, each.Message = r.Line+i, r.Line+i, s.Logger, s.Message
		sink.Record(&each)
	}
}
