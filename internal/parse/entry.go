package parse

import (
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
)

// An Entry is one thing that a program said, from a source that has it in fields:
// a row of a log store, or a Kubernetes Event. Any field may be left out.
type Entry struct {
	Line   int    // in the source as the user has it, if that has lines
	Cursor string // whatever finds the entry again

	Time time.Time
	Boot string // the id of the host's boot; when it changes, the host has Booted

	// Writer's Unit is the journal's _SYSTEMD_UNIT. In a container's log, Program is the container.
	Writer
	PID   int
	About string // the unit that one of systemd's own messages is about: UNIT or USER_UNIT

	// Priority is syslog's, from "0" to "7". Level, unless it is 0 or Unknown, counts
	// in its place; a logger's header in the message counts above both.
	Priority string
	Level    Level

	Message string // as it was logged, with any header
	Repeats int    // how often the writer says it happened
	Piece   bool   // the message goes on in its writer's next entry

	// Fact, if set, is what the message states. Only Line counts beside them.
	Fact fact.Fact
}

// A journalField is a field of a journal entry that the parser reads.
type journalField uint8

const (
	otherField journalField = iota
	messageField
	cursorField
	timeField
	hostField
	identifierField
	commandField
	pidField
	priorityField
	unitField
	userUnitField
	aboutField
	aboutUserField
	bootField
	journalFields // how many there are
)

var journalFieldNames = map[string]journalField{
	"MESSAGE": messageField, "__CURSOR": cursorField, "__REALTIME_TIMESTAMP": timeField, "_HOSTNAME": hostField,
	"SYSLOG_IDENTIFIER": identifierField, "_COMM": commandField, "_PID": pidField, "PRIORITY": priorityField,
	"_SYSTEMD_UNIT": unitField, "UNIT": aboutField, "USER_UNIT": aboutUserField, "_BOOT_ID": bootField,
	"_SYSTEMD_USER_UNIT": userUnitField,
}

func journalFieldNamed(key []byte) journalField {
	if scan.Is(key, 0, scan.Lower) { // as the keys of other loggers are
		return otherField
	}
	return journalFieldNames[string(key)]
}

// An entry collects the fields of one journal entry, which come in any order.
// Every form of the journal is read through one: export, verbose, JSON and Entry.
type entry struct {
	mem   *memory
	boots *boots

	message, cursor        []byte // reused from entry to entry
	about, aboutUser, boot string
	userUnit               string

	names [journalFields]string // the last value of each field that is a name
}

// name returns a field's value, which most often is that of the entry before.
func (e *entry) name(kind journalField, value []byte) string {
	if e.names[kind] != string(value) {
		e.names[kind] = e.mem.name(value)
	}
	return e.names[kind]
}

func (e *entry) reset() {
	e.message, e.cursor = e.message[:0], e.cursor[:0]
	e.about, e.aboutUser, e.boot, e.userUnit = "", "", "", ""
}

// latestMicros bounds a time, so that it can be counted in nanoseconds. It is in the year 2191.
const latestMicros = 7e15

func epochStamp(nanos int64) stamp.Stamp {
	return stamp.Stamp{Kind: stamp.Epoch, Zone: stamp.Zone{Zoned: true}, Nanos: nanos}
}

// set takes one field of the entry that l is to become.
func (e *entry) set(l *line, kind journalField, value []byte) {
	switch kind {
	case messageField:
		e.message = append(e.message[:0], value...)
	case cursorField:
		e.cursor = append(e.cursor[:0], value...)
	case timeField:
		micros, _ := scan.Number(scan.Head(value, 16))
		l.stamp = epochStamp(min(int64(micros), latestMicros) * 1000)
	case hostField:
		l.host = e.name(kind, value)
	case identifierField:
		l.program = e.name(kind, value)
	case commandField:
		if l.program == "" {
			l.program = e.name(kind, value)
		}
	case pidField:
		l.pid, _ = scan.Number(value)
	case priorityField:
		if priority, n := scan.Number(value); n == 1 {
			l.level, l.critical = priorityLevel(priority), priority <= priorityCrit
		}
	case unitField:
		if !scan.HasSuffix(value, ".scope") { // a session or a container, which holds many programs
			l.unit = e.name(kind, value)
		}
	case userUnitField:
		if !scan.HasSuffix(value, ".scope") {
			e.userUnit = e.name(kind, value)
		}
	case aboutField:
		e.about = e.name(kind, value)
	case aboutUserField:
		e.aboutUser = e.name(kind, value)
	case bootField:
		e.boot = e.name(kind, value)
	}
}

// setAll takes the fields of an Entry.
func (e *entry) setAll(l *line, from *Entry) {
	e.message = append(e.message, from.Message[:min(len(from.Message), MaxRecord)]...)
	e.cursor = append(e.cursor, from.Cursor...)
	e.about, e.boot = from.About, from.Boot
	l.host, l.program, l.pod = from.Host, from.Program, from.Pod
	l.pid, l.repeats, l.rowLine = from.PID, from.Repeats, int32(from.Line)
	if from.Piece {
		l.content = aPiece
	}
	e.set(l, unitField, []byte(from.Unit))
	e.set(l, priorityField, []byte(from.Priority))
	if from.Level != 0 && from.Level != Unknown {
		l.level = from.Level
	}
	if from.Time.After(time.Unix(0, 0)) && from.Time.Before(time.UnixMicro(latestMicros)) {
		l.stamp = epochStamp(from.Time.UnixNano())
	}
}

// finish leaves the entry's message in l, yet to be peeled.
func (e *entry) finish(l *line) {
	l.unwrap(e.message)
	if !l.literal {
		l.text = e.mem.withoutControls(l.text)
	}
	l.cursor, l.known = e.cursor, true
	l.unit, l.manager = e.unitOf(l.unit)
	e.boots.note(l.host, e.boot)
}

// boots notices that a host has booted, and waits for the first line after that.
type boots struct {
	pending   bool
	ids       map[string]string // of each host's present boot
	host, id  string            // the last pair noted
	announced string            // the id of the last new boot
}

// note takes the host and the boot of a journal's entry. A journal may hold many
// hosts, and a host may change its name as it boots.
func (b *boots) note(host, id string) {
	if id == "" || id == b.id && host == b.host {
		return
	}
	before, known := b.ids[host]
	if known && id != before && id != b.announced {
		b.pending, b.announced = true, id
	}
	b.host, b.id = host, id
	remember(&b.ids, host, id)
}

// firstOfBoot is true once after each boot, for the first line that has a time.
func (b *boots) firstOfBoot(l *line) bool {
	if !b.pending || !l.dated() {
		return false
	}
	b.pending = false
	return true
}
