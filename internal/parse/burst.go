package parse

import "bytes"

// A burst is the lines that one writer logs in one instant. They make up nine
// tenths of a busy journal, and share all that their envelope says. The three
// commonest kinds are read here, at a fraction of the cost of asking every layer.
// A line that is in any way special is left to route, and a property test holds
// that the records are the same.
type burst struct {
	open    bool // every line since line and record were set has been read here
	manager bool // the writer's messages may be about units or a boot
	dumping bool // the open stack is known to be the writer's
	line    line
	record  Record
	// start is the last line up to the end of its klog clock, if it had one.
	start []byte
}

func (b *burst) end() { b.open, b.start = false, b.start[:0] }

// burstLine reports whether it has read the line, which has no control characters.
func (p *Parser) burstLine(raw []byte, holds oddity) bool {
	b := &p.burst
	if len(raw) == 0 || raw[len(raw)-1] == 'm' { // which may end a colour code
		return false
	}
	if len(b.start) > 0 && bytes.HasPrefix(raw, b.start) {
		logger, message := klogPlace(raw[len(b.start):])
		if mayBeMore(message) {
			return false
		}
		p.lastHeader.line, b.record.Logger = p.countInBurst(raw), logger
		p.emitInBurst(message, holds)
		return true
	}
	same, changed := p.syslog.reopen(raw)
	if b.open, b.start = b.open && !changed, b.start[:0]; !same {
		return false
	}
	text := raw[len(p.syslog.opening):]
	if len(p.stacks) > 0 {
		return p.burstFrame(raw, text)
	}
	level, logger, message := klogHeader(text)
	if level == 0 {
		return p.burstMessage(raw, text, holds)
	}
	if mayBeMore(message) || !p.inBurst() || b.manager {
		return false
	}
	b.start = append(b.start, raw[:len(p.syslog.opening)+klogClockEnd]...)
	b.record.Level, b.record.Logger, p.lastHeader = level, logger, header{p.countInBurst(raw), level, b.line.writer}
	p.emitInBurst(message, holds)
	return true
}

// mayBeMore reports whether a message is missing, or may be another layer or a marker, or open a value that spans lines.
func mayBeMore(message []byte) bool {
	c := at(message, 0)
	return c == 0 || c == '{' || c == '[' || c == '=' || klogLevels[c] != 0 && is(message, 1, digit) || message[len(message)-1] == '<'
}

// emitInBurst is emit for the burst's record.
func (p *Parser) emitInBurst(message []byte, holds oddity) {
	r := &p.burst.record
	if message = trimSpace(message); holds == escapeBytes {
		p.arena = p.arena[:0]
		message = p.unescape(message)
	}
	if r.Line, r.EndLine, r.Message = p.stats.Lines, p.stats.Lines, message; r.Level == Unknown {
		r.Level = leadingLevel(message)
	}
	p.sink.Record(r)
	r.Alike = true
}

// burstMessage reads an ordinary message.
func (p *Parser) burstMessage(raw, text []byte, holds oddity) bool {
	b, words := &p.burst, trimLeft(text)
	if p.syslog.opened.writer.host == "" || !ordinary(words) || omitted(text) || !p.inBurst() {
		return false
	}
	number := p.countInBurst(raw)
	if !b.manager || isProse(words) {
		b.record.Level, b.record.Logger = Unknown, nil
		p.emitInBurst(text, holds)
		return true
	}
	l := b.line
	l.text, l.number, l.end, p.arena, b.record.Alike = text, number, number, p.arena[:0], false
	p.systemdLine(&l)
	p.emit(&l)
	return true
}

// burstFrame reads a line of a goroutine dump, if the only open stack is its writer's.
func (p *Parser) burstFrame(raw, text []byte) bool {
	s := p.stacks[0]
	if len(p.stacks) > 1 || s.kind != goStack {
		return false
	}
	isHeader := false
	switch {
	case hasPrefix(text, "        /"), hasPrefix(text, "\t/"): // journalctl writes the tab as blanks
	case !is(text, 0, lowerCase):
		return false
	case text[len(text)-1] == ')' && goFrame(text), hasPrefix(text, "created by ") && is(text, len("created by "), letter):
	default:
		if isHeader = goroutineHeader(text) && !mayHoldStamp(text); !isHeader {
			return false
		}
	}
	l := &p.burst.line
	if p.burst.dumping = p.inBurst() && (p.burst.dumping || s.first.writer == l.writer); !p.burst.dumping {
		return false
	}
	if number := p.countInBurst(raw); isHeader {
		l.text, l.number, l.end, p.arena, p.burst.record.Alike = text, number, number, p.arena[:0], false
		p.stackLine(l)
	} else {
		p.addLine(s, text, number)
	}
	return true
}

// inBurst is false if something is open that may want the line.
func (p *Parser) inBurst() bool { return p.burst.open || p.startBurst() }

// countInBurst returns the line's number.
func (p *Parser) countInBurst(raw []byte) int {
	p.stats.Lines++
	p.stats.Recognised++
	p.paragraph.start(raw, p.stats.Lines)
	return p.stats.Lines
}

func (p *Parser) startBurst() bool {
	b, opened := &p.burst, &p.syslog.opened
	if p.plain || !p.journal.inLog || p.journal.entry.open || p.ansible.open != nil || p.document.lines > 0 || len(p.partials) > 0 ||
		len(p.paragraph.rest) > 0 || p.systemd.status != "" || p.systemd.booted || opened.writer.program == "" || opened.writer.program == ownReports {
		return false
	}
	l := &b.line // only these of its fields are ever set
	l.writer, l.stamp, l.time, l.unit, l.level, l.known = opened.writer, opened.stamp, p.clock.place(opened.stamp), "", Unknown, true
	p.journalContext(l)
	p.fill(&b.record, l)
	b.open, b.dumping, b.record.Alike, b.manager = true, false, false, l.program == "kernel" || isManager(l.program)
	return true
}
