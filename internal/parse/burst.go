package parse

import "bytes"

// A burst is a run of lines in a journal that can be read without asking every
// layer, at a fraction of the cost. Nine tenths of a busy journal are: klog lines,
// ordinary messages and goroutine dumps. A line that is in any way special is left
// to route, and a property test holds that the records are the same.
type burst struct {
	open bool // every line since it was set has been read here

	// These follow the opening of the line at hand.
	tag     *tag
	nanos   int64
	line    line
	record  Record
	manager bool // the writer's messages may be about units or a boot
	dumping bool // the open stack is known to be the writer's
	headed  bool // the last header is known to be the writer's

	// start is how the next lines are likely to start, if it is set: with the last one's opening
	// in a dump, and up to the end of its klog clock once its writer has logged two in a row.
	start     []byte
	sequels   []Sequel               // scratch
	klogClock [klogClockEnd - 1]byte // the last that was found valid
}

// burstLine reports whether it has read the line, which has no control characters.
func (p *Parser) burstLine(raw []byte, holds oddity) bool {
	b := &p.burst
	if len(raw) == 0 || raw[len(raw)-1] == 'm' { // which may end a colour code
		return false
	}
	text, ok := p.syslog.reopen(raw)
	if b.start = b.start[:0]; !ok || len(text) == 0 {
		return false
	}
	if len(p.stacks) > 0 {
		return p.burstFrame(raw, text)
	}
	level := klogLevels[text[0]]
	if level == 0 || len(text) < klogClockEnd {
		return p.burstMessage(raw, text, holds)
	}
	if clock := (*[len(b.klogClock)]byte)(text[1:]); *clock != b.klogClock {
		if !isKlog(text) {
			return p.burstMessage(raw, text, holds)
		}
		b.klogClock = *clock
	}
	logger, message := klogPlace(text[klogClockEnd:])
	if mayBeMore(message) || !p.inBurst() || b.manager {
		return false
	}
	if !b.headed {
		b.headed, p.lastHeader.writer = true, b.line.writer
	} else {
		b.start = append(b.start, raw[:len(raw)-len(text)+klogClockEnd]...)
	}
	b.record.Level, b.record.Logger, p.lastHeader.level, p.lastHeader.line = level, logger, level, p.countInBurst(raw)
	p.emitInBurst(message, holds)
	return true
}

// continueBurst reads the lines from an offset on while they have the burst's start.
// It returns how many it has read, and the offset of the next.
func (p *Parser) continueBurst(chunk []byte, from int, ends []lineEnd) (lines, next int) {
	b := &p.burst
	p.arena, b.sequels = p.arena[:0], b.sequels[:0]
	last := from
	for _, end := range ends {
		skip := from + len(b.start)
		if end.at <= skip || end.at-from > MaxRecord || end.holds == controlBytes || chunk[end.at-1] == 'm' || !bytes.Equal(chunk[from:skip], b.start) {
			break
		}
		if text := chunk[skip:end.at]; len(p.stacks) > 0 {
			if !isDumpLine(text) {
				break
			}
			p.addLine(p.stacks[0], text, p.stats.Lines+lines+1)
		} else {
			logger, message := klogPlace(text)
			if mayBeMore(message) {
				break
			}
			if message = trimSpace(message); end.holds == escapeBytes {
				message = p.unescape(message)
			}
			b.sequels = append(b.sequels, Sequel{logger, message})
		}
		lines, last, from = lines+1, from, end.at+1
	}
	if lines > 0 {
		p.stats.Lines += lines
		p.stats.Recognised += lines
		p.paragraph.start(chunk[last:from-1], p.stats.Lines)
	}
	if len(b.sequels) > 0 {
		b.record.Line, p.lastHeader.line = p.stats.Lines-lines+1, p.stats.Lines
		p.sink.Sequels(&b.record, b.sequels)
	}
	return lines, from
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
	if p.syslog.tag.writer.host == "" || !ordinary(words) || omitted(text) || !p.inBurst() {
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
	isHeader := !isDumpLine(text)
	if isHeader && (!goroutineHeader(text) || mayHoldStamp(text)) {
		return false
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
	p.burst.start = append(p.burst.start, raw[:len(raw)-len(text)]...)
	return true
}

// isDumpLine recognises most of what stands under a goroutine's header.
func isDumpLine(text []byte) bool {
	if !is(text, 0, lowerCase) {
		return hasPrefix(text, "        /") || hasPrefix(text, "\t/") // journalctl writes the tab as blanks
	}
	return text[len(text)-1] == ')' && goFrame(text) || hasPrefix(text, "created by ") && is(text, len("created by "), letter)
}

// inBurst is false if something is open that may want the line.
func (p *Parser) inBurst() bool {
	b := &p.burst
	return b.open && b.tag == p.syslog.tag && b.nanos == p.syslog.stamp.nanos || p.followOpening()
}

// countInBurst returns the line's number.
func (p *Parser) countInBurst(raw []byte) int {
	p.stats.Lines++
	p.stats.Recognised++
	p.paragraph.start(raw, p.stats.Lines)
	return p.stats.Lines
}

// followOpening opens the burst, or gives it the line's time and writer.
func (p *Parser) followOpening() bool {
	b, o := &p.burst, &p.syslog.openings
	l, r := &b.line, &b.record
	if program := o.tag.writer.program; program == "" || program == ownReports || !b.open && !p.mayBurst() {
		return false
	}
	if !b.open || b.nanos != o.stamp.nanos {
		l.stamp, l.time = o.stamp, p.clock.place(o.stamp)
		b.nanos, r.Time, r.Alike = o.stamp.nanos, l.time, false
	}
	if !b.open || b.tag != o.tag {
		b.tag, l.writer, l.unit = o.tag, o.tag.writer, ""
		p.journalContext(l)
		r.Host, r.Program, r.Unit, r.Alike = l.host, l.program, l.unit, false
		b.manager, b.dumping, b.headed = l.program == "kernel" || isManager(l.program), false, false
	}
	if !b.open {
		b.open, l.level, l.known = true, Unknown, true
		p.fill(r, l)
	}
	return true
}

func (p *Parser) mayBurst() bool {
	return !p.plain && p.journal.inLog && !p.journal.entry.open && p.ansible.open == nil && p.document.lines == 0 && len(p.partials) == 0 &&
		len(p.paragraph.rest) == 0 && p.systemd.status == "" && !p.systemd.booted
}
