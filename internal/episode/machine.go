package episode

import (
	"time"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
)

// A happening is what an observation says.
type happening uint8

// Where two come from one record, they are applied in this order.
const (
	hit        happening = iota // the episode's rule was hit
	echo                        // it was hit within its grace, which starts no trouble but shows that it goes on
	failed                      // the subject has failed
	stopping                    // it has been told to stop
	stopped                     // it no longer runs
	starting                    // it has been told to start
	started                     // it runs, and may die again
	ready                       // it works, or has done its job
	finished                    // it has done all that it was run for, and exits
	cleared                     // the rule's own `recovered` line
	deleted                     // the subject is gone for good
	booted                      // its host has started afresh
	superseded                  // a later run has taken its task's place
	laterRun                    // some playbook has run on its host
	leftBehind                  // its log, which does not say whose it is, has gone on
	alive                       // the last line that the subject wrote
)

// An observation is one thing that was seen of an episode or its subject.
type observation struct {
	at       history.Moment
	tick     *history.Tick     // nil for what is no line of a series
	evidence *history.Evidence // to show, if the observation ends the episode
	what     happening
	reported bool // it is a supervisor's word on the subject
	standing bool // it is a fact, at the time that it was collected
	turning  bool // it is a fact, at the time since which it has been so
}

func (o observation) isReportedFailure() bool { return o.reported && o.what == failed }

// recovery returns the ending that the observation shows.
func (o observation) recovery(why why) ending {
	if o.standing {
		why = foundWell
	}
	return ending{Recovered, why, o.at, o.evidence}
}

// A phase is a state of the machine.
type phase uint8

const (
	untroubled phase = iota // before the first hit
	troubled
	onTrial // its subject has been started again, or is said to be well, and has yet to hold
	over
)

const (
	// spellGap is the silence after which a hit starts a new spell.
	spellGap = time.Hour
	// A condition is over once it has been silent for so many of its own gaps, and
	// for the usual silence or, if it has kept a rhythm, the short one.
	gapsOfSilence = 3
	usualSilence  = 5 * time.Minute
	shortSilence  = 10 * time.Second
	rhythmHits    = 6
	// A start holds once it has outlived the run that failed, within these bounds.
	shortestTrial = 10 * time.Second
	longestTrial  = 2 * time.Minute
	// apart is the time between two things that are no part of one restart loop, or of one start.
	apart = time.Minute
	// longestStop is how long a subject may take to stop when it is told to.
	longestStop = 5 * time.Minute
	// A program has got over an error once it has written so many more records.
	recordsToSurvive = 12
	// A failure that names no program did not stop its log, if that has so many more records.
	recordsToOutlast = 200
	// straggling is how long requests under way still fail after a recovery.
	straggling = 5 * time.Second
)

// A machine moves an episode between its states. Nothing else does.
//
//	any phase          hit                                -> troubled
//	troubled           started, booted                    -> onTrial, or over at once
//	onTrial            failed, stopped                    -> troubled, or over if it failed for another reason or was stopped on request
//	onTrial            its trial has passed               -> over
//	troubled, onTrial  cleared, ready, deleted            -> over, or onTrial if such lines keep proving false
//	troubled, onTrial  silence, a later run…              -> over
type machine struct {
	episode *Episode
	phase   phase
	why     why
	since   history.Moment // when the thing that why names happened
	// tooCutToJudge says that its lines are from an excerpt, in which a lack of lines proves nothing.
	tooCutToJudge bool

	lastHit  history.Moment
	lastTick *history.Tick // nil before the first hit
	// survived says that its subject went on after the last hit, and then died with a reason of its own.
	survived bool
	gap      time.Duration // the longest between two hits of this spell
	beats    int           // its hits that came a second or more after the one before

	runs        runs
	trust       trust
	toldToStop  bool
	stopOrder   history.Moment
	neverCameUp bool // it had not been reported as started when it was last said to be ready
	supervised  bool // a supervisor reported its last failure, and would report a start too

	trial       time.Duration
	trialEnding ending
}

// An ending is how an episode ends.
type ending struct {
	state    State
	why      why
	at       history.Moment
	evidence *history.Evidence
}

func (m *machine) isActive() bool { return m.phase == troubled || m.phase == onTrial }

// apply takes the next observation, in the order of time.
func (m *machine) apply(o observation) {
	if o.what != hit && m.isActive() && m.lastHit.After(o.at) {
		return // it lies among hits that were merged
	}
	if !o.standing { // a fact says nothing of the time since the log's end
		m.advance(o.at)
	}
	switch o.what {
	case hit:
		m.hit(o.tick)
	case echo:
		if m.isActive() {
			m.lastHit, m.since = o.at, o.at
		}
	case failed:
		m.failed(o)
	case stopping:
		// In a restart with nothing to wait for, systemd logs the order after the stop.
		isLate := m.runs.hasStopped && !m.runs.running && o.at.Since(m.runs.stoppedAt) <= time.Second
		m.toldToStop, m.stopOrder = !isLate, o.at
	case stopped:
		m.stopped(o.at)
	case starting:
		m.starting(o.at)
	case started:
		m.started(o)
	case ready:
		m.ready(o)
	case finished:
		if m.episode.Trouble != rule.Latched {
			m.end(o.recovery(didItsJob))
		}
	case cleared:
		m.cleared(o)
	case deleted:
		m.believe(o, ending{Quiet, wasDeleted, o.at, nil})
	case booted:
		m.runs.running, m.toldToStop = false, false
		m.try(apart, ending{Quiet, rebooted, o.at, nil})
	case superseded:
		m.end(ending{Quiet, runReplaced, o.at, nil})
	case laterRun:
		if o.at.Since(m.lastHit) >= spellGap {
			m.end(ending{Quiet, runsSince, o.at, nil})
		}
	case leftBehind:
		if m.episode.Trouble != rule.Latched {
			m.end(ending{Quiet, wentSilent, m.lastHit, nil})
		}
	case alive:
		m.alive(o.at)
	}
}

// advance lets time pass.
func (m *machine) advance(to history.Moment) {
	switch {
	case m.phase == onTrial && m.why != stillStarting && to.Since(m.since) >= m.trial:
		m.end(m.trialEnding)
	case m.isActive() && m.endsBySilence() && to.Since(m.lastHit) >= m.silenceNeeded():
		m.end(ending{Quiet, wentSilent, m.lastHit, nil})
	}
}

func (m *machine) endsBySilence() bool {
	e := m.episode
	ruleAllows := e.Rule.QuietAfter > 0 && e.Trouble != rule.Latched
	return ruleAllows || !e.Down && (e.Trouble == rule.Recurring || e.Trouble == rule.Event)
}

func (m *machine) silenceNeeded() time.Duration {
	least := usualSilence
	switch {
	case m.episode.Rule.QuietAfter > 0:
		return m.episode.Rule.QuietAfter
	case m.tooCutToJudge:
		least = spellGap
	case m.beats >= rhythmHits:
		least = shortSilence
	}
	return max(least, gapsOfSilence*m.gap)
}

func (m *machine) hit(t *history.Tick) {
	e, gap := m.episode, t.First.Since(m.lastHit)
	onItsWayOut := e.Trouble == rule.Failure && !e.Latest().OfFact && !m.isActive() && m.excusesFailure(t.Last)
	goesOn := (m.isActive() || m.why == wentSilent) && gap <= spellGap
	if !goesOn {
		e.Start, m.gap, m.beats, gap = t.First, 0, 0, 0
	}
	if gap >= time.Second {
		m.beats++
	}
	if length := t.Last.Since(t.First); length > 0 { // many hits, merged
		gap = max(gap, length/time.Duration(max(1, t.Count-1)))
		m.beats += min(t.Count, int(length.Seconds()))
	}
	m.lastHit, m.lastTick, m.survived, m.gap = t.Last, t, false, max(m.gap, gap)
	e.Down = t.Fatal || e.Trouble == rule.Failure || e.Down && goesOn && !m.runs.running
	if e.Trouble == rule.Failure && !onItsWayOut {
		m.runs.fail(t.Last)
	}
	m.trust.cameBack(t.First)
	m.trouble(lastSeen, t.Last)
	if onItsWayOut {
		m.end(ending{Quiet, failedStopping, t.Last, nil})
	}
}

func (m *machine) isStopping(at history.Moment) bool {
	return m.toldToStop && at.Since(m.stopOrder) <= longestStop
}

// excusesFailure reports whether a failure now is only one on the way out. One that someone has cut out is not.
func (m *machine) excusesFailure(at history.Moment) bool { return m.isStopping(at) && !m.tooCutToJudge }

func (m *machine) failed(o observation) {
	if m.excusesFailure(o.at) && !o.standing {
		return
	}
	e := m.episode
	brokeNothing := e.Trouble == rule.Recurring && len(e.Rule.Breaks) == 0 && !e.Down
	wroteOn := m.lastTick != nil && o.at.Source == m.lastHit.Source && o.tick != nil && o.tick.Nth-m.lastTick.Nth > recordsToSurvive
	diedLater := wroteOn && !o.reported
	if brokeNothing && diedLater && !m.tooCutToJudge {
		m.survived = true
	}
	// A unit that fails while it starts is never said to have started.
	bothReported := o.reported && m.supervised
	writerWasDown := e.Down && !e.Named
	isNewFailure := !m.tooCutToJudge && o.at.Since(m.runs.lastFailure) >= apart
	wasTriedAgain := bothReported && writerWasDown && isNewFailure
	hasRunAgain := m.phase == onTrial || wasTriedAgain && e.Trouble != rule.Latched
	ranWithoutIt := hasRunAgain && !o.standing && o.at.Since(m.lastHit) >= apart
	m.runs.fail(o.at)
	m.supervised = o.reported
	switch {
	case ranWithoutIt:
		m.end(ending{Quiet, failedOtherwise, o.at, nil})
	case m.isActive():
		e.Down = e.Down || !m.survived && o.at.Since(m.lastHit) <= max(apart, m.gap)
		m.trouble(lastSeen, m.lastHit)
	}
}

func (m *machine) stopped(at history.Moment) {
	isRequested := m.isStopping(at) && m.runs.running && !m.tooCutToJudge
	// systemd says "Deactivated successfully" of a start that it has broken off, too.
	onlyGaveWay := m.phase == over && m.why == worksAgain && at.Since(m.since) <= time.Second && m.neverCameUp
	m.toldToStop = false
	m.runs.stop(at)
	m.answerStart()
	switch isOnTrial := m.phase == onTrial && m.trialEnding.why != rebooted; {
	case isOnTrial && isRequested:
		m.end(ending{Quiet, stoppedOnRequest, at, nil})
	case isOnTrial || onlyGaveWay:
		m.trouble(stoppedAgain, at)
	}
}

// starting holds up the trial that a boot has begun, until the start is answered: the subject is wanted, and may hang.
func (m *machine) starting(at history.Moment) {
	m.toldToStop = false
	m.resumeIfRestarted(at)
	if m.phase == onTrial && m.trialEnding.why == rebooted && m.episode.Down {
		m.why, m.since = stillStarting, at
	}
}

// resumeIfRestarted takes back the ending of a stop on request, if that was only the first half of a restart.
func (m *machine) resumeIfRestarted(start history.Moment) {
	if m.why == stoppedOnRequest && start.Since(m.since) <= apart {
		m.trouble(lastSeen, m.lastHit)
	}
}

// answerStart lets a trial that starting has held up go on.
func (m *machine) answerStart() {
	if m.why == stillStarting {
		m.why, m.since = notYetHeld, m.trialEnding.at
	}
}

func (m *machine) started(o observation) {
	if o.standing && (!m.episode.Down || m.phase == onTrial) {
		return // that it runs is news only of what was down
	}
	m.toldToStop = false
	m.runs.start(o)
	if o.reported {
		m.answerStart()
	}
	m.resumeIfRestarted(o.at)
	if m.phase != troubled || m.episode.Trouble == rule.Latched {
		return
	}
	trial := m.runs.trial()
	switch {
	case m.episode.Trouble == rule.Event && !m.episode.Down:
		m.end(o.recovery(upAgain))
	case !m.episode.Down:
		m.try(max(trial, gapsOfSilence*m.gap), ending{Quiet, restarted, o.at, nil})
	case m.runs.holdsAtOnce(o.at):
		m.end(o.recovery(upAgain))
	default:
		m.try(trial, ending{Recovered, upAgain, o.at, o.evidence})
	}
}

func (m *machine) ready(o observation) {
	if o.reported && !o.standing && m.isStopping(o.at) {
		return // it has obeyed, as a broken one does too
	}
	m.answerStart()
	if m.isActive() {
		m.neverCameUp = !m.runs.isReportedUp()
	}
	e := m.episode
	// A program that gives up and exits with status 0 has "succeeded" in the same breath.
	sameBreath := !o.standing && e.Subject.Writes() && o.at.Since(m.runs.lastFailure) < time.Second && m.runs.hasFailed && !m.runs.running
	// That a program works says nothing of a condition that it only reports.
	concernsIt := m.phase == onTrial || e.Down || e.Named || e.Trouble == rule.Event || o.turning
	if o.reported && !sameBreath {
		m.runs.succeed()
	}
	if concernsIt && !sameBreath && e.Trouble != rule.Latched {
		m.believe(o, o.recovery(worksAgain))
	}
}

// cleared takes the rule's own `recovered` line, unless that very record is a hit.
func (m *machine) cleared(o observation) {
	isHit := o.tick != nil && m.lastTick != nil && o.tick.IsOfRecord(m.lastTick)
	if !isHit {
		m.believe(o, o.recovery(ownLine))
	}
}

// believe ends the episode on the word of a line, or puts it on trial if such lines are no longer trusted.
func (m *machine) believe(o observation, end ending) {
	isFirst := m.isActive() && m.trust.hear(o.at)
	isPodsEnd := o.what == deleted && m.episode.Subject.PodName() != "" // the next of that name is another
	switch isCertain := o.reported || o.standing || isPodsEnd; {
	case isCertain || m.trust.trial() == 0 || !m.isActive():
		m.end(end)
	case isFirst:
		m.try(m.trust.trial(), end)
	}
}

// alive ends the trouble of a program that has gone on logging for long enough.
func (m *machine) alive(at history.Moment) {
	e := m.episode
	wentOn := at.Since(history.Latest(m.lastHit, m.runs.lastFailure))
	switch {
	case m.tooCutToJudge:
	case e.Trouble == rule.Event && !e.Down && wentOn >= time.Second:
		m.end(ending{Quiet, loggedOn, at, nil})
	case e.Trouble == rule.Latched || !e.Down || m.supervised:
	case wentOn >= max(longestTrial, gapsOfSilence*max(m.gap, m.runs.restartCycle)):
		m.end(ending{Quiet, loggedOn, at, nil})
	}
}

// causeRecovered ends an effect with its cause. Another subject's failure needs evidence of its own.
func (m *machine) causeRecovered(cause *Episode) {
	e := m.episode
	sameSubject := e.Subject == cause.Subject
	if e.State == Recovered || e.Trouble == rule.Latched || e.Down && !sameSubject {
		return
	}
	stragglers := !e.Down && e.Last().Time != 0 && e.Last().Since(cause.Ended) <= straggling
	if cause.Ended.After(e.Last()) || stragglers {
		m.phase = troubled // one that had only gone quiet is now known to be over
		m.end(ending{Recovered, causeEnded, cause.Ended, cause.EndedBy})
	}
}

func (m *machine) trouble(why why, since history.Moment) {
	m.trust.saidWell = false
	m.phase, m.why, m.since = troubled, why, since
	m.episode.State, m.episode.EndedBy = Active, nil
}

// try puts the episode on trial: it ends so, unless it comes back within that time.
func (m *machine) try(trial time.Duration, end ending) {
	if m.isActive() {
		m.phase, m.why, m.since = onTrial, notYetHeld, end.at
		m.trial, m.trialEnding = trial, end
	}
}

func (m *machine) end(end ending) {
	// A line that shows a recovery is better than the silence or the boot before it.
	betterProof := m.phase == over && m.episode.State == Quiet && (end.why == ownLine || end.why == foundWell)
	if m.isActive() || betterProof {
		m.phase, m.why, m.since = over, end.why, end.at
		m.episode.State, m.episode.Ended, m.episode.EndedBy = end.state, end.at, end.evidence
	}
}

// activity is 1 for an active episode, and 0 for another.
func (m *machine) activity() int {
	if m.isActive() {
		return 1
	}
	return 0
}

// follow takes over another machine's state.
func (m *machine) follow(lead *machine, why why) {
	m.trouble(lastSeen, m.lastHit)
	if e := lead.episode; !lead.isActive() {
		m.end(ending{e.State, why, e.Ended, e.EndedBy})
	}
}
