package parse

import (
	"strings"

	"github.com/diag/diag/internal/scan"
)

// journalText reads what journalctl prints between the entries of its short
// modes: markers, explanations, and the further lines of a message.
type journalText struct {
	stats *Stats
	clock *clock
	boots *boots

	inLog bool   // the line before was an entry, or belonged to one
	last  writer // of that entry

	inCatalog bool // the line before was part of an explanation
}

// ownReports is the name under which diag's units log. They quote the errors of
// others, which must not count again.
const ownReports = "diag-report"

// admit completes a line's writer, and reports whether the line is something that a program said.
func (j *journalText) admit(l *line) bool {
	if mayBeJournalctls(l) && j.takeOwn(l) {
		return false
	}
	j.inCatalog = false
	if l.program == "" {
		return j.admitBare(l)
	}
	j.last.become(&l.writer)
	j.inLog = true
	if l.program == ownReports {
		return false
	}
	takeUserUnit(l)
	// The with-unit mode has the unit in place of the program: "web-1 app.service[7]: ".
	if program, isUnit := strings.CutSuffix(l.program, ".service"); isUnit && l.unit == "" {
		l.unit, l.program = l.program, program
	}
	return true
}

// admitBare is admit for a line that names no program.
func (j *journalText) admitBare(l *line) bool {
	text := scan.TrimLeft(l.text)
	if j.takeNotice(text) {
		return false
	}
	switch {
	case !j.inLog || l.known:
		j.inLog = false
	case len(l.text)-len(text) >= len("Mar 04 09:15:02 "): // a message's further lines are indented to its first
		l.writer = j.last
	case len(text) > 0:
		j.inLog = false
	}
	return true
}

// mayBeJournalctls recognises the marks that start journalctl's own lines.
func mayBeJournalctls(l *line) bool { return !l.headed && hasCatalogMark(scan.TrimLeft(l.text)) }

// hasCatalogMark recognises how each line of an explanation of journalctl -x starts. Markers start so too.
func hasCatalogMark(text []byte) bool {
	return scan.HasPrefix(text, "-- ") || scan.HasPrefix(text, "░░") || string(text) == "--"
}

// takeOwn reports whether a line with such a mark is a marker or part of an explanation.
//
//	░░ Subject: Unit failed            -- Subject: Unit app.service has failed
//	░░ Defined-By: systemd             -- Defined-By: systemd
func (j *journalText) takeOwn(l *line) bool {
	text := scan.TrimLeft(l.text)
	if l.program == "" && j.takeMarker(text) {
		return true
	}
	// Dashes alone prove nothing, since SQL and CMake print them too.
	followsEntry := j.inLog && l.program == "" && !l.known
	j.inCatalog = j.inCatalog || followsEntry || scan.HasAnyPrefix(text, "░░", "-- Subject: ", "-- Defined-By: ")
	return j.inCatalog
}

// takeMarker reports whether the text is one of journalctl's markers.
func (j *journalText) takeMarker(text []byte) bool {
	if dates, found := scan.CutPrefix(text, "-- Logs begin at ", "-- Journal begins at "); found {
		j.noteDates(dates)
		return true
	}
	if scan.HasAnyPrefix(text, "-- Boot ", "-- Reboot --") {
		j.clock.reboot()
		j.boots.pending = true
		return true
	}
	return scan.HasAnyPrefix(text, "-- No entries --", "-- cursor: ")
}

// takeNotice reports whether the text is what journalctl says when it has nothing to show.
func (j *journalText) takeNotice(text []byte) bool {
	if scan.HasAnyPrefix(text, "Hint: You are currently not seeing messages from other users", "No journal files were opened due to insufficient permissions") {
		j.stats.Forbidden = true
		return true
	}
	return string(text) == "No journal files were found."
}

// noteDates takes the year from "Fri 2021-12-31 23:00:00 UTC, end at Sat 2022-01-01 01:00:00 UTC. --".
func (j *journalText) noteDates(dates []byte) {
	_, end, _ := scan.Cut(dates, " at ")
	if last := Timestamp(string(end)); !last.IsZero() {
		j.clock.endsBy(last)
	} else if first := Timestamp(string(dates)); !first.IsZero() {
		j.clock.endsBy(first.AddDate(1, 0, -2))
	}
}
