package parse

import "bytes"

// A tag is a "host program[pid]: " that can be nothing else.
type tag struct {
	text   []byte
	writer writer
}

type syslogState struct {
	hosts map[string]bool
	tags  *[slots]tag // those seen lately, by hash

	// Most lines start just as the one before did, or differ only in their writer.
	opening []byte // the time and the tag of the last line that started with them
	opened  struct {
		stamp             stamp
		clockAt, clockEnd int // both 0 if the time has no clock
		tagAt             int
		writer            writer
	}
}

// open remembers how a line opens: with a time, and from tagAt on with a writer's tag.
func (s *syslogState) open(opening []byte, tagAt int, time stamp, w writer) {
	o := &s.opened
	s.opening, o.stamp, o.tagAt, o.writer, o.clockAt, o.clockEnd = append(s.opening[:0], opening...), time, tagAt, w, 0, 0
	if at := bytes.IndexByte(opening[:tagAt], ':') - len("09"); at > 0 && time.kind == calendar {
		if nanos, n := clockTime(opening[at:tagAt]); nanos == time.nanos {
			o.clockAt, o.clockEnd = at, at+n
		}
	}
}

// reopen reports whether the line starts with the opening. If it has another
// time of the same day or another known tag, those become the opening.
func (s *syslogState) reopen(raw []byte) (same, changed bool) {
	if len(s.opening) == 0 || bytes.HasPrefix(raw, s.opening) {
		return len(s.opening) > 0, false
	}
	o := &s.opened
	if len(raw) <= o.tagAt {
		return false, false
	}
	nanos, n := o.stamp.nanos, len(s.opening)-o.tagAt
	sameTime := bytes.Equal(raw[:o.tagAt], s.opening[:o.tagAt])
	if !sameTime {
		var length int
		if nanos, length = clockTime(raw[o.clockAt:]); o.clockAt+length != o.clockEnd ||
			!bytes.Equal(raw[:o.clockAt], s.opening[:o.clockAt]) || !bytes.Equal(raw[o.clockEnd:o.tagAt], s.opening[o.clockEnd:o.tagAt]) {
			return false, false
		}
	}
	if tagged := raw[o.tagAt:]; sameTime || !bytes.HasPrefix(tagged, s.opening[o.tagAt:]) {
		var w *writer
		if w, n = s.knownTag(tagged); n == 0 {
			return false, false
		}
		o.writer = *w
	}
	s.opening, o.stamp.nanos = append(s.opening[:0], raw[:o.tagAt+n]...), nanos
	return true, true
}

// knownTag returns the writer whose tag b starts with, and the tag's length or 0.
func (s *syslogState) knownTag(b []byte) (*writer, int) {
	if n := bytes.IndexByte(head(b, 160), ':') + len(": "); n > 1 && n <= len(b) {
		if t := s.tagFor(b[:n]); bytes.Equal(t.text, b[:n]) {
			return &t.writer, n
		}
	}
	return nil, 0
}

// tagFor returns the slot in which such a tag would be.
func (s *syslogState) tagFor(text []byte) *tag {
	if s.tags == nil {
		s.tags = new([slots]tag)
	}
	return &s.tags[slotOf(text)]
}

// peelAgain peels a line's envelope if that is known from the lines before.
func (s *syslogState) peelAgain(l *line) {
	if same, _ := s.reopen(l.text); same && !omitted(l.text[len(s.opening):]) {
		l.text, l.stamp, l.writer, l.known, l.wrappers = l.text[len(s.opening):], s.opened.stamp, s.opened.writer, true, 1
	}
}

// omitted recognises what journalctl prints in place of a message that it cannot show.
func omitted(b []byte) bool {
	return len(b) < len("[1023.9K blob data] ") && hasSuffix(b, " blob data]")
}

// syslogEnvelope peels "host program[pid]: ", which follows the time in syslog
// and in journalctl's short modes. Prose can look the same, so unless the time's
// layout is sure or likely to be syslog's, the rest must give proof.
func (p *Parser) syslogEnvelope(l *line, b []byte, sure, likely bool) bool {
	var w writer
	known, n := p.syslog.knownTag(b)
	if n > 0 {
		w = *known
	} else if w, n = p.syslogTag(b, sure, likely); n == 0 {
		return false
	}
	if w.host != "" {
		l.host = w.host
	}
	b = b[n:]
	l.text, l.program, l.pid = b, w.program, w.pid
	l.wrappers++
	if omitted(b) {
		p.stats.Omitted++
	}
	return true
}

// syslogTag reads the writer, and returns how many bytes named it or 0.
func (p *Parser) syslogTag(b []byte, sure, likely bool) (writer, int) {
	host, rest := token(b)
	tag, _ := token(rest)
	if hasSuffix(host, ":") { // the host was left out
		host, tag, rest = nil, host, b
	}
	n := min(len(b)-len(rest)+len(tag)+1, len(b))
	if len(tag) < 2 || len(tag) > 200 || len(host) > 255 || !hasSuffix(tag, ":") {
		return writer{}, 0
	}
	program, pid, hasPID := tag[:len(tag)-1], 0, false
	if open := bytes.LastIndexByte(program, '['); open > 0 && hasSuffix(program, "]") {
		var digits int
		pid, digits = number(program[open+1:])
		program, hasPID = program[:open], digits > 0 && open+digits+2 == len(program)
	}
	proven := hasPID || string(program) == "kernel" || p.syslog.hosts[string(host)]
	plausible := span(host, name) == len(host) && LevelNamed(host) == Unknown && LevelNamed(program) == Unknown
	if !proven && (!plausible || !sure && (!likely || host == nil)) || !sure && LevelNamed(bytes.Trim(host, "[]")) != Unknown {
		return writer{}, 0
	}
	w := writer{host: p.intern(host), program: p.intern(program), pid: pid}
	if w.host != "" && !p.syslog.hosts[w.host] {
		if len(p.syslog.hosts) >= maxNames {
			p.syslog.tags = nil // the hosts that proved some of them are forgotten now
		}
		remember(&p.syslog.hosts, w.host, true)
	}
	if proven && !p.plain && b[n-1] == ' ' && LevelNamed(bytes.Trim(host, "[]")) == Unknown {
		t := p.syslog.tagFor(b[:n])
		t.text, t.writer = append(t.text[:0], b[:n]...), w
	}
	return w, n
}

// priority peels <30>, and the rest of an RFC 5424 header after it.
func (p *Parser) priority(l *line, b []byte) bool {
	value, n := number(b[1:])
	if n == 0 || n > 3 || at(b, n+1) != '>' {
		return false
	}
	l.level, l.text, l.known = priorityLevel(value), b[n+2:], true
	if rest, ok := cutAny(l.text, "1 "); ok {
		p.rfc5424(l, rest)
	}
	return true
}

// rfc5424 peels "time host app procid msgid structured-data ".
func (p *Parser) rfc5424(l *line, b []byte) {
	var fields [5][]byte
	for i := range fields {
		if fields[i], b = token(b); string(fields[i]) == "-" {
			fields[i] = nil
		}
	}
	s, n := isoStamp(fields[0])
	if n == 0 && fields[0] != nil {
		return
	}
	b, _ = cutAny(b, "-")
	for hasPrefix(b, "[") {
		end := 1
		for ; end < len(b) && b[end] != ']'; end++ {
			if b[end] == '\\' {
				end++
			}
		}
		b = b[min(end+1, len(b)):]
	}
	b, _ = cutAny(b, " ")
	l.text, _ = cutAny(b, "\xef\xbb\xbf")
	l.stamp, l.host, l.program = s, p.intern(fields[1]), p.intern(fields[2])
	l.pid, _ = number(fields[3])
	l.wrappers++
}

// repeated peels rsyslog's "message repeated 5 times: [ text]".
func repeated(l *line, b []byte) bool {
	rest, ok := cutAny(b, "message repeated ")
	if !ok {
		return false
	}
	count, n := number(rest)
	text, found := cutAny(rest[n:], " times: [ ")
	if !found {
		return false
	}
	l.text, l.repeats = bytes.TrimSuffix(text, []byte("]")), count
	return true
}
