package episode

import (
	"path"
	"time"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
)

// A why is the reason for a state.
type why uint8

const (
	lastSeen why = iota
	stoppedAgain
	notYetHeld
	stillStarting
	ownLine
	foundWell
	upAgain
	worksAgain
	didItsJob
	causeEnded
	restarted
	rebooted
	wasDeleted
	wentSilent
	loggedOn
	failedOtherwise
	failedStopping
	stoppedOnRequest
	twinEnded
	runReplaced
	runsSince
)

// Reason says why an episode has its state.
func (s *Set) Reason(e *Episode) string {
	m := &e.machine
	who, when := e.Subject.String(), s.when(e, m.since)
	if m.why == lastSeen {
		return s.whyActive(e, who, when)
	}
	if m.why == wentSilent && when == "" {
		return "the log goes on without it"
	}
	if pod := e.Subject.PodName(); m.why == wasDeleted && m.since == s.Listed[path.Dir(pod)] {
		return "a later list of its namespace lacks the pod " + pod
	}
	if m.why == notYetHeld && m.trust.saidWell && m.since == m.trust.saidAt {
		return "a line" + when + " says that it has ended, but it came back soon after the last two that did"
	}
	if m.why == notYetHeld && m.trialEnding.why == rebooted {
		who = "the host"
	}
	return map[why]string{
		stoppedAgain:     who + " was started, and stopped again" + when,
		notYetHeld:       who + " was started again" + when + ", too lately to tell whether that holds",
		stillStarting:    who + " was told to start" + when + ", after a boot, and has not come up",
		ownLine:          "a line" + when + " says that it has ended",
		foundWell:        "the state that was collected later shows that it has ended",
		upAgain:          who + " was started again" + when + ", and has stayed up",
		worksAgain:       who + " worked again" + when,
		didItsJob:        who + " went on, and finished its job" + when,
		causeEnded:       "its cause ended" + when + ", and it has not come back",
		restarted:        who + " was restarted" + when + ", and it has not come back",
		rebooted:         "the host rebooted" + when,
		wasDeleted:       who + " was deleted" + when,
		wentSilent:       "last seen" + when + ", and the log goes on without it",
		loggedOn:         who + " has logged on without it, last" + when,
		failedOtherwise:  "a later run of " + who + " failed" + when + " without it",
		failedStopping:   who + " had been told to stop, and failed only on its way out" + when,
		stoppedOnRequest: who + " was started again, and stopped on request" + when,
		twinEnded:        "the line names no subject, and the trouble that it was logged with ended" + when,
		runReplaced:      "a later run took its place" + when,
		runsSince:        "playbooks have run for over an hour since, last" + when,
	}[m.why]
}

func (s *Set) whyActive(e *Episode, who, when string) string {
	seen := "last seen" + when
	if when == "" {
		seen = "it is in the log"
	}
	switch {
	case e.Latest().OfFact:
		return "it was so when the state was collected"
	case e.Trouble == rule.Latched:
		return seen + ", and nothing has cleared it since"
	case e.Down:
		return seen + ", and nothing shows that " + who + " has worked since"
	}
	return seen + ", and the log ends too soon to tell that it has stopped"
}

// when returns " at 09:15:02", with the day if that is long before the end, or "" if the time is unknown.
func (s *Set) when(e *Episode, m history.Moment) string {
	switch {
	case m.Time == 0:
		return ""
	case !m.Time.Wall():
		return " at boot+" + m.Time.SinceBoot().Round(time.Second).String()
	case s.End(e.Host, m).Since(m) > 12*time.Hour:
		return s.Date(m).Format(" on Jan 2 at 15:04:05")
	}
	return s.Date(m).Format(" at 15:04:05")
}
