package episode

import (
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A process dies with a unit if no more than this lies between its line and systemd's.
const (
	timeToExit    = 5 * time.Second
	recordsToExit = 12
)

// A pairing says that a program has died with a unit.
type pairing struct {
	clues    *subject.Clues
	unit     string
	ofSeries bool // and not of a writer
}

func (p pairing) isNamesake() bool { return firstWord(p.clues.Program) == firstWord(p.unit) }

// pairProcesses finds the units of programs that a journal's short form gives none for.
// While a host boots, many programs speak just before any one exit. If one is named like the unit, the others are not its own.
func pairProcesses(d *subject.Directory, h *history.History) {
	var pairings []pairing
	for _, log := range h.Logs {
		pairings = append(pairings, diedWithUnits(d, log)...)
	}
	hasNamesake := map[subject.Subject]bool{}
	for _, p := range keep(pairings, pairing.isNamesake) {
		hasNamesake[subject.Subject{Name: p.unit, Host: p.clues.Host}] = true
	}
	for _, p := range pairings {
		if !p.isNamesake() && hasNamesake[subject.Subject{Name: p.unit, Host: p.clues.Host}] {
			continue
		}
		d.RunsIn(p.clues.Host, p.clues.Program, p.unit)
		if p.ofSeries && p.clues.Program != "" { // a program such as python3 runs in many units, but these lines are of one
			p.clues.Unit = p.unit
		}
	}
}

// diedWithUnits pairs a process with a unit if it reports an error, systemd then says that the unit has failed,
// and the process is never heard of again. A unit whose own program was speaking at the time needs no other's words.
func diedWithUnits(d *subject.Directory, log *history.Log) []pairing {
	exits := mentionsIn(log, func(s *history.Series) bool { return s.Fatal && d.Reports(&s.Clues) })
	if len(exits) == 0 {
		return nil
	}
	isStray := func(c *subject.Clues) bool {
		who, named := d.About(c)
		return who.Kind == subject.Process && !named
	}
	writers := map[subject.Subject]*history.Writer{}
	lastSpoke := map[subject.Subject]history.Moment{} // of each unit whose program is known
	for _, w := range log.Writers {
		switch who := d.Writer(&w.Clues); {
		case isStray(&w.Clues):
			writers[who] = w
		case who.Kind == subject.Unit && !d.Reports(&w.Clues) && len(w.Last) > 0:
			lastSpoke[who] = history.Latest(lastSpoke[who], w.Last[len(w.Last)-1].At)
		}
	}
	unitThatDied := func(c *subject.Clues, at history.Moment, pid int, records int32) string {
		// A stack trace becomes a record only once it is seen to have ended, so only its line tells that it came before the exit.
		next := sort.Search(len(exits), func(i int) bool { return exits[i].at.Seq > at.Seq || exits[i].at.Line > at.Line })
		if next == len(exits) {
			return ""
		}
		exit := exits[next]
		if near := exit.series.Host == c.Host && exit.at.Seq-at.Seq <= records && exit.at.Since(at) <= timeToExit; !near {
			return ""
		}
		spoke, hasProgram := lastSpoke[d.Writer(&exit.series.Clues)]
		spokeForItself := hasProgram && exit.at.Since(spoke) <= beforeExit
		if spokeForItself || outlives(writers[d.Writer(c)], pid, exit.at) {
			return ""
		}
		return d.Unit(c.Host, exit.series.Unit)
	}
	var pairings []pairing
	pair := func(c *subject.Clues, unit string, ofSeries bool) {
		if unit != "" {
			pairings = append(pairings, pairing{c, unit, ofSeries})
		}
	}
	for _, w := range log.Writers {
		if !isStray(&w.Clues) {
			continue
		}
		for _, e := range w.Errors {
			pair(&w.Clues, unitThatDied(&w.Clues, e.At, e.PID, recordsToExit), false)
		}
		for _, e := range w.Last { // any line will do, if it is the very last before the exit
			pair(&w.Clues, unitThatDied(&w.Clues, e.At, e.PID, 1), false)
		}
	}
	for _, s := range log.Series {
		if r := s.Rule(); r == nil || r.Kind == rule.Lifecycle || s.Step == r.Recovered || !isStray(&s.Clues) {
			continue
		}
		for _, t := range s.Ticks {
			pair(&s.Clues, unitThatDied(&s.Clues, t.Last, t.PID, recordsToExit), true)
		}
	}
	return pairings
}

// firstWord returns the letters with which a name starts: "cyrus" of both cyrus/master and cyrus-imapd.service.
func firstWord(name string) string {
	return name[:len(name)-len(strings.TrimLeftFunc(name, unicode.IsLetter))]
}

// outlives reports whether a process logged well after an exit.
func outlives(w *history.Writer, pid int, exit history.Moment) bool {
	if w == nil || pid == 0 {
		return false
	}
	return slices.ContainsFunc(w.Processes, func(p history.Process) bool { return p.PID == pid && p.Last.Since(exit) > afterExit })
}
