package parse

import "bytes"

// A burst is the lines that one writer logs in one second. They make up nine
// tenths of a busy journal, and share all that their envelope says. The two
// commonest kinds are read here, at a third of the cost of asking every layer. A
// line that is in any way special is left to route, and a property test holds
// that the records are the same.
type burst struct {
	open   bool // every line since line and record were set has been read here
	line   line
	record Record
	// start is the last line up to the end of its klog clock, if that line became the record.
	start []byte
}

func (b *burst) end() { b.open, b.start = false, b.start[:0] }

// burstLine reports whether it has read the line, which has no control characters.
func (p *Parser) burstLine(raw []byte, holds oddity) bool {
	b, r := &p.burst, &p.burst.record
	if len(raw) == 0 || raw[len(raw)-1] == 'm' { // which may end a colour code
		return false
	}
	var logger, message []byte
	if len(b.start) > 0 && bytes.HasPrefix(raw, b.start) {
		if logger, message = klogPlace(raw[len(b.start):]); mayBeMore(message) {
			return false
		}
		r.Alike, p.lastHeader.line = true, p.countInBurst(raw)
	} else {
		same, changed := p.syslog.reopen(raw)
		if b.open, b.start = b.open && !changed, b.start[:0]; !same {
			return false
		}
		text := raw[len(p.syslog.opening):]
		if len(p.stacks) > 0 {
			return p.burstFrame(raw, text)
		}
		var level Level
		if level, logger, message = klogHeader(text); mayBeMore(message) || !p.inBurst(raw) {
			return false
		}
		b.start = append(b.start, raw[:len(p.syslog.opening)+klogClockEnd]...)
		r.Alike, r.Level, p.lastHeader = false, level, header{p.countInBurst(raw), level, b.line.writer}
	}
	if message = trimSpace(message); holds == escapeBytes {
		p.arena = p.arena[:0]
		message = p.unescape(message)
	}
	r.Line, r.EndLine, r.Logger, r.Message = p.stats.Lines, p.stats.Lines, logger, message
	p.sink.Record(r)
	return true
}

// mayBeMore reports whether a message is missing, or may be another layer or a marker, or open a value that spans lines.
func mayBeMore(message []byte) bool {
	c := at(message, 0)
	return c == 0 || c == '{' || c == '[' || c == '=' || klogLevels[c] != 0 && is(message, 1, digit) || message[len(message)-1] == '<'
}

// burstFrame reads a line of a goroutine dump, if the only open stack is its writer's.
func (p *Parser) burstFrame(raw, text []byte) bool {
	s := p.stacks[0]
	if len(p.stacks) > 1 || s.kind != goStack {
		return false
	}
	indent, isHeader := span(text, blank), false
	switch {
	case indent > 0 && at(text, indent) == '/':
	case !is(text, 0, lowerCase):
		return false
	case text[len(text)-1] == ')' && goFrame(text), hasPrefix(text, "created by ") && startsWithWords(text):
	default:
		if isHeader = goroutineHeader(text) && !mayHoldStamp(text); !isHeader {
			return false
		}
	}
	if !p.inBurst(raw) || s.first.writer != p.burst.line.writer {
		return false
	}
	l := &p.burst.line
	l.text, l.end = text, p.countInBurst(raw)
	if isHeader {
		p.arena, l.number = p.arena[:0], l.end
		return p.stackLine(l)
	}
	p.extend(s, l)
	return true
}

// inBurst is false if something is open that may want the line.
func (p *Parser) inBurst(raw []byte) bool { return p.burst.open || p.startBurst(raw) }

// countInBurst returns the line's number.
func (p *Parser) countInBurst(raw []byte) int {
	p.stats.Lines++
	p.stats.Recognised++
	p.paragraph.start(raw, p.stats.Lines)
	return p.stats.Lines
}

func (p *Parser) startBurst(raw []byte) bool {
	switch p.syslog.opened.writer.program {
	case "", ownReports, "kernel", "systemd", "init.scope", "kernel.service", "systemd.service", "init.scope.service":
		return false
	}
	b := &p.burst
	if p.plain || !p.journal.inLog || p.journal.entry.open || p.ansible.open != nil || p.document.lines > 0 || len(p.partials) > 0 ||
		len(p.paragraph.rest) > 0 || p.systemd.status != "" || p.systemd.booted {
		return false
	}
	b.line = line{text: raw, level: Unknown}
	if p.syslog.peelAgain(&b.line); !b.line.known {
		return false
	}
	b.line.time = p.clock.place(b.line.stamp)
	p.journalContext(&b.line)
	b.record, b.open = *p.recordOf(&b.line), true
	return true
}
