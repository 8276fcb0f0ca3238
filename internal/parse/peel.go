package parse

// maxWrappers bounds how many layers one line can have.
const maxWrappers = 12

// peel takes layers off the line until none fits, or it has lost so many wrappers.
func (p *Parser) peel(l *line, wrappers int) {
	for range maxWrappers {
		if l.wrappers >= wrappers || l.partial || l.drop || len(p.partials) > 0 && p.awaited(l) || !p.peelOne(l) {
			return
		}
	}
}

// peelOne takes off one layer. Indentation goes only if a layer follows it:
// stack traces and YAML need theirs.
func (p *Parser) peelOne(l *line) bool {
	b := trimLeft(l.text)
	if len(b) == 0 {
		return false
	}
	if l.prose, l.ordinary = false, false; l.headed { // a message may hold another logger's whole record, and no wrapper
		return klog(l, b) || b[0] == '{' && p.jsonLine(l, b) || b[0] == '[' && p.brooklynStream(l, b)
	}
	if b[0] == '{' || b[0] == recordSeparator {
		return p.jsonLine(l, b)
	}
	if l.program != "" && len(p.stacks) > 0 && (len(b) < len(l.text) && b[0] == '/' || goFrame(b)) { // a stack trace, of which journals hold many lines
		return false
	}
	if klog(l, b) || p.logfmt(l, b) {
		return true
	}
	if l.program != "" && l.host != "" && l.stamp.kind != noStamp && !p.plain && ordinary(b) {
		l.prose, l.ordinary = isProse(b), true
		return false
	}
	if startsWithWords(b) {
		l.prose = is(b, 0, lowerCase)
		p.bareLine(l, b)
		return false
	}
	if p.stampedLayer(l, b) {
		return true
	}
	switch b[0] {
	case '<':
		if p.priority(l, b) {
			return true
		}
	case '[':
		if p.brooklynStream(l, b) || p.bracketedTime(l, b) {
			return true
		}
	}
	if terminalLogrus(l, b) || cloudInit(l, b) || repeated(l, b) || p.prefix(l, b) {
		return true
	}
	p.bareLine(l, b)
	return false
}

// startsWithWords reports whether b starts with two plain words, as most
// messages do and hardly any layer. It saves asking each layer.
func startsWithWords(b []byte) bool {
	first := span(b, letter)
	if first == 0 || at(b, first) != ' ' {
		return false
	}
	second := span(b[first+1:], letter)
	return second > 0 && at(b, first+1+second) == ' ' && !is(b, first+second+2, digit|blank) // not "Tue Mar  4"
}

func isProse(b []byte) bool { return is(b, 0, lowerCase) && startsWithWords(b) }

// stampedLayer peels a time and whichever header follows it.
func (p *Parser) stampedLayer(l *line, b []byte) bool {
	if !mayHoldStamp(b) {
		return false
	}
	b, _ = cutAny(b, "raft") // etcd 3.4 glues this to the date
	s, n := readStamp(b)
	if n == 0 || n < len(b) && !is(b, n, blank) && b[n] != ':' {
		return false
	}
	rest, _ := cutAny(b[n:], ": ", " ", "\t", ":")
	whole, outermost := l.text, l.wrappers == 0 && !l.known
	l.known = true
	isISO := is(b, 3, digit) && s.kind == calendar
	switch {
	case isISO && criEnvelope(l, rest):
		l.stamp = s
	case !isISO && hasPrefix(rest, "[s="):
		p.startVerboseEntry(l, s, rest)
	case p.syslogEnvelope(l, rest, !isISO, isISO && s.zoned && b[n-1] != 'Z'):
		// This time says when the host logged it; one around it, when it was printed.
		l.stamp, l.witness = s, l.stamp
		if tag := rest[:len(rest)-len(l.text)]; outermost && hasSuffix(tag, " ") {
			p.syslog.open(whole[:len(whole)-len(rest)], tag, s, l.writer)
		}
	case p.logPath(l, rest) || p.levelledHeader(l, rest):
		l.stamped(s)
	default:
		l.stamped(s)
		l.text = rest
		l.wrappers++
	}
	return true
}

// bareLine reads what it can from a line that starts with no known layer. It
// leaves the text whole.
func (p *Parser) bareLine(l *line, b []byte) {
	if l.stamp.kind != noStamp && l.host != "" {
		return
	}
	if l.prose || !eventRow(l, b) && !p.dmesgDecoded(l, b) {
		trimmedKlog(l, b)
	}
}
