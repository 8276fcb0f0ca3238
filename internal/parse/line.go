package parse

import (
	"bytes"

	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/subject"
)

// A line is one line of input on its way to becoming a record.
type line struct {
	text        []byte // what the layers peeled so far have left
	number, end int    // its first and last line in the source; of entries, their count
	rowLine     int32  // where its entry is in a file, which may have them in any order
	writer
	unit     string
	namedPod string
	repeats  int
	logPID   int // of the run of Ansible that wrote it to a log_path file
	cursor   []byte
	logger   []byte

	stamp   stamp.Stamp // the time that counts
	witness stamp.Stamp // another on the line, which may know the year or the zone
	time    Time

	task *attempt // the failed task that printed it

	wrappers int // layers peeled that a writer's every line carries
	content  content
	manager  subject.Manager // of the unit
	level    Level
	critical bool
	headed   bool // it has a logger's header, so it starts a record
	known    bool // some layer was a log format
	omitted  bool // journalctl left its message out
	literal  bool // its text is known to have no escapes and no control characters
	quoted   bool // see Record
	rejoined bool // likewise
}

// content is what the text of a line is. Only a message has further layers.
type content uint8

const (
	aMessage      content = iota
	aPiece                // of a line that a container runtime split; more follows
	aVerboseEntry         // the cursor that opens an entry of journalctl's verbose mode
	aRunnerEvent          // a JSON object from ansible-runner, or from Ansible's JSONL callback
)

// A writer is one stream of lines, where several are interleaved.
type writer struct {
	host, program, entity, pod string
	pid                        int
	stderr                     bool
}

// is reports whether two writers are equal. It is several times faster than ==, and is asked of every line while a stack is open.
func (w *writer) is(other *writer) bool {
	return w.pid == other.pid && w.stderr == other.stderr && scan.Same(w.program, other.program) && scan.Same(w.host, other.host) &&
		scan.Same(w.entity, other.entity) && scan.Same(w.pod, other.pod)
}

// become is *w = *other. That would read 16 bytes at a time, and stall on fields that were written a moment ago.
func (w *writer) become(other *writer) {
	w.host, w.program, w.entity, w.pod = other.host, other.program, other.entity, other.pod
	w.pid, w.stderr = other.pid, other.stderr
}

func newLine(text []byte, number int) (l line) {
	l.reset(text, number)
	return l
}

// reset makes it a new line, without the cost of copying one.
func (l *line) reset(text []byte, number int) {
	*l = line{}
	l.text, l.number, l.end, l.level = text, number, number, Unknown
}

func (l *line) dated() bool { return l.stamp.Kind != stamp.None }

// isSystemds reports whether the system's manager wrote it, which relays no program's output.
func (l *line) isSystemds() bool { return l.pid == 1 && l.program == "systemd" }

// stamped notes a layer's time. The outermost counts, since it is on every line.
func (l *line) stamped(s stamp.Stamp) {
	switch {
	case !l.dated():
		l.stamp = s
	case hasYear(s):
		l.witness = s
	}
}

// unwrap leaves the text that a prefix or an envelope held.
func (l *line) unwrap(text []byte) {
	l.text = text
	l.wrappers++
}

// behead leaves the message that follows a logger's header.
func (l *line) behead(message []byte, level Level) {
	l.text, l.level = message, level
	l.headed, l.known = true, true
}

// detached returns a copy of the line's header that outlives the input buffer.
func (l *line) detached() line {
	kept := *l
	kept.text, kept.logger, kept.cursor = nil, nil, bytes.Clone(l.cursor)
	kept.literal = false // the text that it will be given comes from other lines too
	return kept
}
