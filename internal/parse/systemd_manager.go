package parse

import (
	"cmp"
	"strings"

	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/subject"
)

// userManagerPrefix starts the name of the system's unit in which a user's manager and all its units run.
const userManagerPrefix = "user@"

// unitOf returns the unit that an entry is from or about, given its _SYSTEMD_UNIT.
func (e *entry) unitOf(systemUnit string) (string, subject.Manager) {
	about, userUnit := e.name(aboutField), e.name(aboutUserField)
	if strings.HasPrefix(systemUnit, userManagerPrefix) {
		userUnit = cmp.Or(userUnit, about, e.unit(userUnitField))
	}
	switch {
	case userUnit != "":
		return userUnit, subject.UserManager
	case systemUnit != "":
		return cmp.Or(about, systemUnit), subject.SystemManager
	}
	return about, 0
}

// managerSpeaking returns the manager that wrote one of systemd's lines, or 0. Another PID than 1
// is a user's manager, or else either manager's child, which says only why it cannot run a unit's program.
func managerSpeaking(l *line) subject.Manager {
	if l.pid == 1 {
		return subject.SystemManager
	}
	text := l.text
	if unit := unitName(text); unit != nil {
		text, _ = scan.CutPrefix(text[len(unit):], ": ", " ")
	}
	onlyManagersSay := scan.HasAnyPrefix(text,
		"Starting ", "Started ", "Finished ", "Stopping ", "Stopped ", "Listening on ", "Failed to start ", "Dependency failed for ",
		"Main process exited", "Control process exited", "Failed with result", "Unit entered failed state",
		"Scheduled restart job", "Start request repeated", "Succeeded.", "Deactivated successfully.")
	if l.pid > 1 && onlyManagersSay {
		return subject.UserManager
	}
	return 0
}

// managerLoading returns the manager that loads unit files from the place in
// "loaded (/usr/lib/systemd/user/app.service; enabled)", or 0.
func managerLoading(loaded []byte) subject.Manager {
	switch {
	case scan.Contains(loaded, "/systemd/system"):
		return subject.SystemManager
	case scan.Contains(loaded, "/systemd/user"), scan.Contains(loaded, "(/run/user/"), scan.Contains(loaded, "/.config/"):
		return subject.UserManager
	}
	return 0
}

// takeUserUnit reads "user@1000.service/app.service", which journalctl's with-unit mode has in place of the program.
func takeUserUnit(l *line) {
	if !strings.HasPrefix(l.program, userManagerPrefix) {
		return
	}
	if _, unit, found := strings.Cut(l.program, "/"); found {
		l.program, l.manager = unit, subject.UserManager
	}
}

// takeUserHint reads what systemctl prints after "Job for app.service failed".
func (s *systemdText) takeUserHint(l *line) {
	rest, found := scan.CutPrefix(l.text, `See "systemctl --user status `)
	if unit, _, _ := scan.Cut(rest, `"`); found && unitName(unit) != nil {
		l.unit, l.manager = s.mem.name(unit), subject.UserManager
	}
}
