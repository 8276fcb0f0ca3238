package parse

import (
	"bytes"

	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
)

// layers peels lines from the outside in. A layer is one of:
//
//   - a prefix, which a paste or a tool put before each line: "etcd-1  | "
//   - an envelope, in which a line was stored: "Mar 04 09:15:02 web-1 app[7]: "
//   - a logger's header, which the program wrote: "E0304 09:15:02.123456 7 run.go:72] "
//
// Prefixes and envelopes are wrappers: every line of a writer has them, those
// of a stack trace too. Only the first line of a record has a header.
//
// Each layer is a function, or a method if it remembers something, that is given
// the line and the text to read. It changes the line only if it reports true,
// and never reports a record.
type layers struct {
	prefixes prefixes
	syslog   syslog
	json     jsonLines
	logfmt   logfmt
	brooklyn brooklyn

	partials *partials // asked whether a line starts in mid-text
}

// maxLayers bounds how many layers one line can have.
const maxLayers = 12

// peel takes layers off the line until none fits.
func (s *layers) peel(l *line) { s.peelTo(l, maxLayers) }

// peelTo is peel, but stops when the line has lost so many wrappers.
func (s *layers) peelTo(l *line, wrappers int) {
	for range maxLayers {
		done := l.wrappers >= wrappers || l.content != aMessage || s.partials.awaits(l)
		if done || !s.peelOne(l) {
			return
		}
	}
}

// peelOne takes off one layer, and reports whether there may be another.
// Indentation goes only if a layer follows it: stack traces and YAML need theirs.
func (s *layers) peelOne(l *line) bool {
	b := scan.TrimLeft(l.text)
	switch {
	case len(b) == 0:
		return false
	case l.headed:
		return s.nested(l, b)
	case s.syslog.sameEnvelope(l, b):
		return true
	case hasCatalogMark(b): // what follows is prose, whatever it quotes
		return false
	case b[0] == '{' || b[0] == recordSeparator:
		return s.json.peel(l, b) || s.prefixes.peel(l, b)
	case klog(l, b), s.logfmt.peel(l, b), s.afterTime(l, b):
		return true
	case b[0] == '<' && s.syslog.priority(l, b):
		return true
	case b[0] == '[' && (s.brooklyn.stream(l, b) || s.bracketedTime(l, b)):
		return true
	case terminalLogrus(l, b), rubyLogger(l, b), cloudInit(l, b), repeated(l, b), s.prefixes.peel(l, b):
		return true
	}
	return bareLine(l, b)
}

// nested peels what a logger's message may hold: another logger's whole record, or a script's output.
func (s *layers) nested(l *line, b []byte) bool {
	switch b[0] {
	case '{':
		return s.json.peel(l, b)
	case '[':
		if s.brooklyn.stream(l, b) {
			return true
		}
	}
	return klog(l, b) || s.prefixes.peelRelayed(l, b)
}

// afterTime peels a time and whichever envelope or header follows it.
func (s *layers) afterTime(l *line, b []byte) bool {
	if scan.HasPrefix(b, "raft") { // etcd 3.4 glues this to the date
		b = b[len("raft"):]
	}
	when, n := s.syslog.readTime(b)
	standsApart := n == len(b) || scan.Is(b, n, scan.Blank) || b[n] == ':'
	if n == 0 || !standsApart {
		return false
	}
	rest, _ := scan.CutPrefix(b[n:], ": ", " ", "\t", ":")
	isISO := scan.Is(b, 3, scan.Digit) && when.Kind == stamp.Calendar
	odds := unlikelySyslog
	switch {
	case !isISO:
		odds = surelySyslog
	case when.Zoned && b[n-1] != 'Z':
		odds = likelySyslog
	}

	l.known = true
	switch {
	case isISO && criEnvelope(l, rest):
		l.stamp = when
	case !isISO && scan.HasPrefix(rest, "[s="):
		l.text, l.stamp, l.content = bytes.Trim(rest, "[]"), when, aVerboseEntry
	case s.syslog.envelope(l, rest, odds):
		s.syslog.date(l, b, when, n)
	case ansibleLogPath(l, rest), s.levelled(l, rest):
		l.stamped(when)
	default:
		l.stamped(when)
		l.unwrap(rest)
	}
	return true
}

// bracketedTime peels a time in brackets: dmesg's, journalctl's short-monotonic,
// or that of a CI system or an application.
func (s *layers) bracketedTime(l *line, b []byte) bool {
	inside, _, found := scan.Cut(scan.Head(b, 48)[1:], "]")
	if !found {
		return false
	}
	rest, _ := scan.CutPrefix(b[len(inside)+2:], ": ", " ")
	inside = scan.TrimLeft(inside)
	date, n := stamp.Read(inside)
	isDate := n > 0 && n == len(inside)
	uptime := stamp.SinceBoot(inside)

	switch {
	case isDate && scan.Is(inside, 0, scan.Digit): // [2025-03-04 09:15:02]
		l.stamped(date)
		if !s.levelled(l, rest) {
			l.unwrap(rest)
		}
	case isDate: // [Tue Mar  4 09:15:02 2025]
		kernelEnvelope(l, rest, date)
	case uptime.Kind == stamp.Uptime: // [   12.345678]
		if !l.dated() && s.syslog.envelope(l, rest, unlikelySyslog) {
			l.stamp = uptime
		} else {
			kernelEnvelope(l, rest, uptime)
		}
	case isRelativeTime(inside) || stamp.Minute(inside).Kind != stamp.None:
		kernelEnvelope(l, rest, stamp.Minute(inside))
	default:
		return false
	}
	l.known = true
	return true
}

// levelled peels what follows the time in the many layouts that give a level.
func (s *layers) levelled(l *line, b []byte) bool {
	b = scan.TrimLeft(b)
	undashed, _ := scan.CutPrefix(b, "- ")
	if capnslog(l, b) || cloudInit(l, undashed) || zapConsole(l, b) {
		return true
	}
	context, found := levelAmongWords(l, b)
	if found {
		s.brooklyn.header(l, context)
	}
	return found
}

// bareLine reads what it can from a line that starts with no time, and reports
// whether there may be a further layer. An envelope has said all that these could.
func bareLine(l *line, b []byte) bool {
	if l.dated() && l.host != "" || eventRow(l, b) {
		return false
	}
	if dmesgDecoded(l, b) {
		return true
	}
	trimmedKlog(l, b)
	dateAsRedis(l, b)
	return false
}

// startsLayer reports whether b starts with something that only a log has.
func startsLayer(b []byte) bool {
	switch {
	case len(b) < 12:
		return false
	case isKlog(b), isHostFailure(b), scan.HasAnyPrefix(b, `time="`, "level=", `{"level"`, `{"ts"`, `{"log"`, "TASK ["):
		return true
	case b[0] == '[':
		inside, _, _ := scan.Cut(scan.Head(b, 48)[1:], "]")
		return stamp.SinceBoot(scan.TrimLeft(inside)).Kind == stamp.Uptime
	}
	when, n := stamp.Read(b)
	isDate := when.Month > 0 && scan.Is(b, n, scan.Blank)
	return isDate && !scan.HasSuffix(b[:scan.Span(b, scan.Name)], ".log") // a file's name is no month
}
