package parse

import (
	"bytes"
	"encoding/binary"
	"strings"
)

// recordSeparator precedes each entry of journalctl's json-seq mode.
const recordSeparator = 0x1e

// ownReports is the name under which diag's units log. They quote the errors of
// others, which must not count again.
const ownReports = "diag-report"

type journalState struct {
	entry                                 entry
	binary                                binaryField
	fromJSON                              entry                     // reused for each entry in JSON
	json                                  jsonFields                // likewise
	inJSON                                bool                      // there has been such an entry
	host, identifier, command, unit, boot string                    // of the entry before
	boots                                 map[string]string         // the id of each host's
	booted                                struct{ host, id string } // the last of them that was looked at
	announced                             string                    // the last boot that was reported
	last                                  writer                    // of the line before, if it was an entry in a short mode
	inLog                                 bool
}

// An entry collects the fields of one journal entry, which come in any order.
type entry struct {
	open, verbose   bool
	line            line
	message, cursor []byte
	inMessage       bool // the last field was MESSAGE, which verbose mode continues on further lines
	about, boot     string
}

// A binaryField is an export field that gives its length, since it may hold newlines.
type binaryField struct {
	wanted bool
	kind   journalField
	data   []byte // the length, then as much of the value as a record holds
	read   uint64
}

func (e *entry) start(l *line) {
	e.line = *l
	e.message, e.cursor, e.about, e.boot = e.message[:0], e.cursor[:0], "", ""
	e.open, e.verbose, e.inMessage = false, false, false
}

// finish returns the entry's line, whose message is yet to be peeled.
func (p *Parser) finish(e *entry) *line {
	l := &e.line
	l.text, l.cursor, l.known = e.message, e.cursor, true
	if hasControls(l.text) {
		l.text = p.stripControls(l.text)
	}
	if e.about != "" {
		l.unit = e.about
	}
	l.wrappers++
	if j := &p.journal; e.boot != "" && (e.boot != j.booted.id || l.host != j.booted.host) {
		// A journal may hold many hosts, and a host may change its name as it boots.
		if before, known := j.boots[l.host]; known && before != e.boot && j.announced != e.boot {
			p.systemd.booted, j.announced = true, e.boot
		}
		j.booted.host, j.booted.id = l.host, e.boot
		remember(&j.boots, l.host, e.boot)
	}
	return l
}

// entryLine reads a line of journalctl's export or verbose mode.
func (p *Parser) entryLine(raw []byte) bool {
	e := &p.journal.entry
	if e.open && e.verbose && p.verboseField(raw) {
		return true
	}
	if !e.open {
		if !hasPrefix(raw, "__") || !startsWithAny(raw, "__CURSOR=", "__REALTIME_TIMESTAMP=") {
			return false
		}
		e.start(&line{number: p.stats.Lines, level: Unknown})
		e.open = true
	}
	key, value, hasValue := cut(raw, "=")
	switch {
	case len(key) == 0 || span(key, upper|digit|namePunct) < len(key):
		p.endEntry()
		return len(raw) == 0
	case hasValue:
		p.field(e, journalFieldNamed(key), value)
	default:
		p.journal.binary = binaryField{wanted: true, kind: journalFieldNamed(key), data: p.journal.binary.data[:0]}
	}
	e.line.end = p.stats.Lines
	return true
}

// binaryField takes what an open field needs of chunk, and returns how many bytes that is.
func (p *Parser) binaryField(chunk []byte) (n int) {
	for p.journal.binary.wanted && n < len(chunk) {
		n += p.binaryPart(chunk[n:])
	}
	return n
}

// binaryPart reads the field's length, or else its value.
func (p *Parser) binaryPart(chunk []byte) int {
	const prefix = 8
	f := &p.journal.binary
	total := uint64(prefix)
	if f.read >= prefix {
		total += min(binary.LittleEndian.Uint64(f.data), 1<<62) + uint64(len("\n"))
	}
	part := chunk[:min(uint64(len(chunk)), total-f.read)]
	p.stats.Lines += bytes.Count(part, []byte("\n"))
	f.data = append(f.data, head(part, prefix+MaxRecord+1-len(f.data))...)
	if f.read += uint64(len(part)); f.read == total && total > prefix {
		if f.wanted = false; uint64(len(f.data)) < total {
			p.noteCut(p.journal.entry.line.number)
		}
		p.field(&p.journal.entry, f.kind, f.data[prefix:len(f.data)-1])
		p.journal.entry.line.end = p.stats.Lines
	}
	return len(part)
}

func (p *Parser) startVerboseEntry(l *line, s stamp, cursor []byte) {
	if l.drop = true; l.rejoined || l.task != nil || l.quoted {
		return
	}
	e := &p.journal.entry
	e.start(&line{number: l.number, end: l.number, level: Unknown, stamp: s})
	e.open, e.verbose, e.cursor = true, true, append(e.cursor, bytes.Trim(cursor, "[]")...)
}

func (p *Parser) verboseField(raw []byte) bool {
	e := &p.journal.entry
	text, indented := cutAny(raw, "    ")
	switch key, value, _ := cut(text, "="); {
	case !indented:
		p.endEntry()
		return false
	case !is(text, 0, blank):
		p.field(e, journalFieldNamed(key), value)
		e.inMessage = string(key) == "MESSAGE"
	case e.inMessage && len(e.message) < MaxRecord:
		text, _ = cutAny(text, "        ")
		e.message = append(append(e.message, '\n'), text...)
	}
	e.line.end = p.stats.Lines
	return true
}

func (p *Parser) endEntry() {
	if e := &p.journal.entry; e.open {
		e.open = false
		l := *p.finish(e)
		if p.unpeeled {
			l.time = Time(l.stamp.nanos)
			p.sink.Record(p.recordOf(&l))
			return
		}
		p.peel(&l, maxWrappers)
		p.accept(&l)
	}
}

// journalContext reads what journalctl prints between the entries of its short
// modes: markers, explanations, and the further lines of a message.
func (p *Parser) journalContext(l *line) {
	j := &p.journal
	if l.program != "" {
		j.last, j.inLog = l.writer, true
		l.drop = l.drop || l.program == ownReports
		if unit := l.program; l.unit == "" && strings.HasSuffix(unit, ".service") { // the with-unit mode
			l.unit, l.program = unit, strings.TrimSuffix(unit, ".service")
		}
		return
	}
	text := trimLeft(l.text)
	switch {
	case hasPrefix(text, "-- ") && p.marker(l, text[len("-- "):]):
		l.drop = true
	case startsWithAny(text, "Hint: You are currently not seeing messages from other users", "No journal files were opened due to insufficient permissions"):
		p.stats.Forbidden, l.drop = true, true
	case string(text) == "No journal files were found.":
		l.drop = true
	case !j.inLog || l.known:
		j.inLog = false
	case startsWithAny(text, "-- ", "░░") || string(text) == "--":
		l.drop = true // the explanations of journalctl -x
	case len(l.text)-len(text) >= len("Mar 04 09:15:02 "):
		l.writer = j.last
	case len(text) > 0:
		j.inLog = false
	}
}

func (p *Parser) marker(l *line, text []byte) bool {
	if startsWithAny(text, "Boot ", "Reboot --") {
		p.clock.reboot()
		p.systemd.booted = true
		return true
	}
	dates, found := cutAny(text, "Logs begin at ", "Journal begins at ")
	if !found {
		return startsWithAny(text, "No entries --", "cursor: ")
	}
	_, end, hasEnd := cut(dates, " at ")
	if last := Timestamp(string(end)); hasEnd && !last.IsZero() {
		p.clock.endsBy(last)
	} else if first := Timestamp(string(dates)); !first.IsZero() {
		p.clock.endsBy(first.AddDate(1, 0, -2))
	}
	l.known = true
	return true
}
