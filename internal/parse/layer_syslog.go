package parse

import (
	"bytes"

	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
)

// syslog peels the envelopes of syslog and of journalctl's short modes.
type syslog struct {
	mem   *memory
	hosts map[string]bool // those seen in an envelope
	last  envelope
}

// An envelope is what "Mar 04 09:15:02 web-1 app[7]: " says.
type envelope struct {
	text          []byte // as it was read; empty if it is not to be recognised again
	when          stamp.Stamp
	timeEnd       int // in the text
	host, program string
	pid           int
}

// peel takes the envelope off a line, and leaves the text that it held.
func (e *envelope) peel(l *line, text []byte) {
	if e.host != "" {
		l.host = e.host
	}
	l.program, l.pid = e.program, e.pid
	// journalctl prints this in place of a message that it cannot show.
	l.omitted = len(text) < len("[1023.9K blob data] ") && scan.HasSuffix(text, " blob data]")
	l.unwrap(text)
}

// date gives a line the envelope's time, which says when the host logged it.
// A time around the envelope says only when it was printed.
func (e *envelope) date(l *line) {
	l.stamp, l.witness, l.known = e.when, l.stamp, true
}

// syslogOdds is what the layout of a line's time says of its being syslog's.
type syslogOdds uint8

const (
	unlikelySyslog syslogOdds = iota // 2025-03-04 09:15:02
	likelySyslog                     // 2025-03-04T09:15:02+01:00
	surelySyslog                     // Mar  4 09:15:02
)

// envelope peels "host program[pid]: ", which follows the time.
func (s *syslog) envelope(l *line, b []byte, odds syslogOdds) bool {
	t, text, ok := readTag(b)
	isAnsibles := len(t.host) == 0 && !t.hasPID && (scan.HasPrefix(text, "[") || scan.At(t.program, 0) == '"') // behind the time that ts prints
	if !ok || isAnsibles && string(t.program) != "kernel" || !s.believes(&t, odds) {
		return false
	}
	if len(t.host) > 0 && string(t.host) != s.last.host {
		remember(&s.hosts, s.mem.name(t.host), true)
	}
	s.last = envelope{text: s.last.text[:0], host: s.mem.name(t.host), program: s.mem.name(t.program), pid: t.pid}
	s.last.peel(l, text)
	return true
}

// readTime is stamp.Read, but knows the time and host of the last envelope when they come again.
func (s *syslog) readTime(b []byte) (stamp.Stamp, int) {
	last := &s.last
	afterHost := last.timeEnd + len(" ") + len(last.host) + len(" ")
	if last.host != "" && afterHost <= len(last.text) && bytes.HasPrefix(b, last.text[:afterHost]) {
		return last.when, last.timeEnd
	}
	return stamp.Read(b)
}

// date completes the envelope that was just peeled off b with the time that b starts with, which is n bytes long.
func (s *syslog) date(l *line, b []byte, when stamp.Stamp, n int) {
	s.last.when, s.last.timeEnd = when, n
	s.last.date(l)
	if len(l.text) > 0 { // otherwise the tag may lack the blank that shows its end
		s.last.text = append(s.last.text, b[:len(b)-len(l.text)]...)
	}
}

// sameEnvelope peels the last envelope again, if b starts with it. A busy program
// writes many lines in a second, and reading each one's envelope is a third of parsing.
func (s *syslog) sameEnvelope(l *line, b []byte) bool {
	if len(s.last.text) == 0 || b[0] != s.last.text[0] || !bytes.HasPrefix(b, s.last.text) {
		return false
	}
	s.last.peel(l, b[len(s.last.text):])
	s.last.date(l)
	return true
}

// A tag is "host program[pid]:". The host and the PID may be left out.
type tag struct {
	host, program []byte
	pid           int
	hasPID        bool
}

// readTag returns the tag that b seems to start with, and the text after it.
func readTag(b []byte) (t tag, text []byte, ok bool) {
	host, rest := scan.Token(b)
	if scan.HasSuffix(host, ":") {
		host, rest = nil, b
	}
	word, _ := scan.Token(rest)
	fits := len(word) >= 2 && len(word) <= 200 && len(host) <= 255
	if !fits || !scan.HasSuffix(word, ":") {
		return tag{}, nil, false
	}
	t = tag{host: host, program: word[:len(word)-1]}
	if scan.HasSuffix(t.program, "]") {
		if open := bytes.LastIndexByte(t.program, '['); open > 0 {
			pid, digits := scan.Number(t.program[open+1:])
			t.pid, t.hasPID = pid, digits > 0 && open+digits+2 == len(t.program)
			t.program = t.program[:open]
		}
	}
	return t, rest[min(len(word)+1, len(rest)):], true
}

// believes reports whether a tag is one. Prose can look the same ("ERROR etcd: no
// leader"), so the less the time looks like syslog's, the more the tag must prove.
func (s *syslog) believes(t *tag, odds syslogOdds) bool {
	if odds != surelySyslog && LevelNamed(bytes.Trim(t.host, "[]")) != Unknown {
		return false
	}
	if t.hasPID || string(t.program) == "kernel" || s.hosts[string(t.host)] {
		return true
	}
	hasLevel := LevelNamed(t.host) != Unknown || LevelNamed(t.program) != Unknown
	if hasLevel || scan.Span(t.host, scan.Name) < len(t.host) {
		return false
	}
	return odds == surelySyslog || odds == likelySyslog && t.host != nil
}

// priority peels <30>, and the rest of an RFC 5424 header after it.
func (s *syslog) priority(l *line, b []byte) bool {
	value, n := scan.Number(b[1:])
	if n == 0 || n > 3 || scan.At(b, n+1) != '>' {
		return false
	}
	l.level, l.critical = priorityLevel(value), value&7 <= priorityCrit
	l.text, l.known = b[n+2:], true
	if rest, ok := scan.CutPrefix(l.text, "1 "); ok {
		s.rfc5424(l, rest)
	}
	return true
}

// rfc5424 peels "time host app procid msgid structured-data ". A "-" stands for a part left out.
func (s *syslog) rfc5424(l *line, b []byte) {
	var fields [5][]byte
	for i := range fields {
		fields[i], b = scan.Token(b)
		if string(fields[i]) == "-" {
			fields[i] = nil
		}
	}
	when, n := stamp.ISO(fields[0])
	if n == 0 && fields[0] != nil {
		return
	}
	l.stamp, l.host, l.program = when, s.mem.name(fields[1]), s.mem.name(fields[2])
	l.pid, _ = scan.Number(fields[3])
	text, _ := scan.CutPrefix(afterStructuredData(b), byteOrderMark)
	l.unwrap(text)
}

// afterStructuredData skips "- " or `[a b="c\]d"][e f="g"] `.
func afterStructuredData(b []byte) []byte {
	b, _ = scan.CutPrefix(b, "-")
	for scan.HasPrefix(b, "[") {
		end := 1
		for ; end < len(b) && b[end] != ']'; end++ {
			if b[end] == '\\' {
				end++
			}
		}
		b = b[min(end+1, len(b)):]
	}
	b, _ = scan.CutPrefix(b, " ")
	return b
}

// repeated peels rsyslog's "message repeated 5 times: [ text]".
func repeated(l *line, b []byte) bool {
	rest, ok := scan.CutPrefix(b, "message repeated ")
	if !ok {
		return false
	}
	count, n := scan.Number(rest)
	text, found := scan.CutPrefix(rest[n:], " times: [ ")
	if !found {
		return false
	}
	l.text, l.repeats = bytes.TrimSuffix(text, []byte("]")), count
	return true
}
