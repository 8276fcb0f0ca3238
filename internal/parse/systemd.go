package parse

import (
	"bytes"
	"cmp"
	"strings"
)

// systemdState follows units through systemd's messages and the output of
// systemctl status.
type systemdState struct {
	booted bool // a boot marker waits for the entry after it

	// Before version 250 systemd names a unit in some messages and only
	// describes it in others. The two are paired where they come together.
	units               map[string]string
	unit, description   string
	unitAt, describedAt Time

	status        string // the unit whose status is being printed
	statusLine    int    // the last line that belonged to it
	statusRunning bool
}

// unitName returns the unit that b starts with, or nil.
func unitName(b []byte) []byte {
	word, _ := token(head(b, 260))
	for c := at(word, len(word)-1); c == ':' || c == '.' || c == ','; c = at(word, len(word)-1) {
		word = word[:len(word)-1]
	}
	if dot := bytes.LastIndexByte(word, '.'); dot > 0 {
		switch string(word[dot+1:]) {
		case "service", "socket", "mount", "timer", "target", "scope", "slice", "path", "swap", "device", "automount":
			return word
		}
	}
	return nil
}

func (p *Parser) systemdLine(l *line) {
	s := &p.systemd
	if l.program == "kernel" && hasPrefix(l.text, "Linux version ") || s.booted && l.stamp.kind != noStamp {
		s.booted = false
		p.sink.Event(Booted, p.recordOf(l))
	}
	if (l.program == "" || s.status != "") && p.statusLine(l) {
		return
	}
	if l.program == "kernel" { // systemd writes to the kernel's log early in a boot
		if rest, ok := cutAny(l.text, "systemd[1]: "); ok {
			l.program, l.text = "systemd", rest
		}
	}
	if isManager(l.program) || l.program == "" && !l.headed {
		p.managerMessage(l)
	}
}

func isManager(program string) bool { return program == "systemd" || program == "init.scope" }

// managerMessage finds the unit that one of systemd's own messages is about.
func (p *Parser) managerMessage(l *line) {
	s := &p.systemd
	text := bytes.TrimSpace(l.text)
	subject, _ := cutAny(text, "Unit ", "Job for ")
	if unit := unitName(subject); unit != nil {
		l.unit = p.intern(unit)
		rest := trimLeft(bytes.TrimPrefix(subject[len(unit):], []byte(":")))
		if startsWithAny(rest, "Succeeded.", "Deactivated successfully.") {
			p.unitEvent(Succeeded, l)
		} else if s.unit, s.unitAt = l.unit, l.time; startsWithAny(rest, "Failed with", "failed", "entered failed", "Scheduled restart", "Service hold-off", "holdoff") {
			s.pair()
		} else if !contains(rest, "rocess exited") {
			s.unit = ""
		}
		return
	}
	event, pairs := Started, false
	description, found := cutAny(text, "Started ")
	if !found {
		event = Succeeded
		description, found = cutAny(text, "Finished ", "Mounted ")
	}
	if !found {
		event, pairs = 0, true
		description, found = cutAny(text, "Failed to start ", "Failed to mount ", "Stopped ")
	}
	if !found || !hasSuffix(text, ".") || len(description) > 200 {
		return
	}
	description = description[:len(description)-1]
	if unit := unitName(description); unit != nil {
		l.unit = p.intern(unit)
	} else if l.unit == "" || l.unit == s.status && l.program != "systemd" {
		l.unit = p.intern(description)
		if pairs {
			s.description, s.describedAt = l.unit, l.time
			s.pair()
		}
		l.unit = cmp.Or(s.units[l.unit], l.unit)
	}
	if event != 0 {
		p.unitEvent(event, l)
	}
}

// pair joins the last name and the last description if they came together.
func (s *systemdState) pair() {
	const together = Time(1e9)
	if s.unit == "" || s.description == "" || s.unitAt > s.describedAt+together || s.describedAt > s.unitAt+together {
		return
	}
	if s.units[s.description] == "" {
		remember(&s.units, s.description, s.unit)
	}
	s.description = ""
}

// unitEvent reports an event, unless the unit is one of the many that come and
// go with sessions and containers.
func (p *Parser) unitEvent(event Event, l *line) {
	unit := l.unit
	if strings.HasSuffix(unit, ".scope") || strings.HasPrefix(unit, "Session ") || strings.HasPrefix(unit, "libcontainer ") ||
		strings.HasSuffix(unit, ".mount") && (strings.HasPrefix(unit, "run-") || strings.HasPrefix(unit, "var-lib-")) {
		return
	}
	p.sink.Event(event, p.recordOf(l))
}

// statusLine gives the lines of systemctl status their unit. It reports whether
// the line was one of the fields above the journal's entries.
func (p *Parser) statusLine(l *line) bool {
	s := &p.systemd
	text := trimLeft(l.text)
	if glyph, rest := token(head(text, 400)); l.program == "" {
		if len(glyph) > len("\ufffd") {
			rest = text // the glyph was lost
		}
		if unit := unitName(rest); unit != nil && (hasPrefix(rest[len(unit):], " - ") || len(unit) == len(rest) && len(rest) < len(text)) {
			s.status, s.statusLine, s.statusRunning = p.intern(unit), l.number, false
			if description := bytes.TrimPrefix(rest[len(unit):], []byte(" - ")); len(description) > 0 {
				remember(&s.units, p.intern(trimRight(description)), s.status)
			}
			l.unit = s.status
			p.stats.Recognised++
			return true
		}
	}
	indented := len(text) < len(l.text) || startsWithAny(text, "Active: ", "Loaded: ", "Process: ", "Main PID: ", "Docs: ", "Drop-In: ", "└", "├")
	if s.status == "" || l.number > s.statusLine+3 || l.program == "" && !indented {
		s.status = ""
		return false
	}
	if s.statusLine = l.number; l.program != "" {
		if l.unit == "" {
			l.unit = s.status
		}
		return false
	}
	l.unit = s.status
	if state, ok := cutAny(text, "Active: "); ok {
		p.statusState(l, state)
	}
	// A helper that failed without stopping the unit is not news.
	l.drop = s.statusRunning && hasPrefix(text, "Process: ")
	return true
}

func (p *Parser) statusState(l *line, state []byte) {
	if _, since, found := cut(state, " since "); found {
		if s, n := readStamp(since); n > 0 {
			l.stamp, l.time = s, p.clock.place(s)
		}
	}
	if p.systemd.statusRunning = hasPrefix(state, "active "); p.systemd.statusRunning {
		p.unitEvent(Started, l)
	}
}
