package parse

import (
	"cmp"
	"strings"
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
	timeField // it and the next two are numbers
	pidField
	priorityField
	hostField // it and those below it are names
	identifierField
	commandField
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

	message, cursor []byte // reused from entry to entry

	// names holds the last value of each field that is a name, since the next entry's is most often the same.
	names [journalFields]string
	has   [journalFields]bool // those of them that this entry has given
}

func (e *entry) reset() {
	e.message, e.cursor, e.has = e.message[:0], e.cursor[:0], [journalFields]bool{}
}

// name returns the value of a field that is a name, or "".
func (e *entry) name(kind journalField) string {
	if !e.has[kind] {
		return ""
	}
	return e.names[kind]
}

// unit is name for a field with the writer's unit. A scope is a session or a container, which holds many programs.
func (e *entry) unit(kind journalField) string {
	if unit := e.name(kind); !strings.HasSuffix(unit, ".scope") {
		return unit
	}
	return ""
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
	case pidField:
		l.pid, _ = scan.Number(value)
	case priorityField:
		if priority, n := scan.Number(value); n == 1 {
			l.level, l.critical = priorityLevel(priority), priority <= priorityCrit
		}
	case otherField:
	default:
		if e.names[kind] != string(value) {
			e.names[kind] = e.mem.name(value)
		}
		e.has[kind] = true
	}
}

// setAll takes the fields of an Entry.
func (e *entry) setAll(l *line, from *Entry) {
	e.message = append(e.message, from.Message[:min(len(from.Message), MaxRecord)]...)
	e.cursor = append(e.cursor, from.Cursor...)
	e.names[aboutField], e.has[aboutField] = from.About, true
	e.names[bootField], e.has[bootField] = from.Boot, true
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
	if e.has[hostField] {
		l.host = e.names[hostField]
	}
	if e.has[identifierField] {
		l.program = e.names[identifierField]
	}
	if l.program == "" {
		l.program = e.name(commandField)
	}
	l.unit, l.manager = e.unitOf(cmp.Or(e.unit(unitField), l.unit))
	e.boots.note(l.host, e.name(bootField))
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
	if id == "" || scan.Same(id, b.id) && scan.Same(host, b.host) {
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
