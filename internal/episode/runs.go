package episode

import (
	"time"

	"github.com/diag/diag/internal/history"
)

// runs follows the starts and ends of an episode's subject, and tells from them how long a start takes to hold.
type runs struct {
	// Of the present run.
	running        bool
	startedAt      history.Moment
	reportedUp     bool // its supervisor has said that it has started
	followsFailure bool

	// Of those that have ended.
	endedStart   history.Moment // of the last
	shortRun     time.Duration  // how long the last short one lasted
	slowLoop     time.Duration  // how long the last one lasted, if that was long, and followed a failure
	hasStopped   bool
	stoppedAt    history.Moment
	hasFailed    bool
	lastFailure  history.Moment
	failedLast   bool // the subject has neither succeeded nor been stopped since
	failedOnceUp bool // the last that failed had been reported as started
	restartCycle time.Duration
}

func (r *runs) start(o observation) {
	r.reportedUp = o.reported || r.reportedUp && r.running
	if !r.running || o.at.Since(r.startedAt) > apart { // one start is announced several times
		r.running, r.startedAt, r.followsFailure = true, o.at, r.failedLast
	}
}

func (r *runs) isReportedUp() bool { return r.running && r.reportedUp }

func (r *runs) succeed() { r.failedLast = false }

func (r *runs) stop(at history.Moment) {
	r.hasStopped, r.stoppedAt = true, at
	if r.running { // a run that was stopped has not failed
		r.followsFailure, r.failedLast = false, false
		r.end(at)
	}
}

func (r *runs) fail(at history.Moment) {
	if r.running {
		r.failedOnceUp = r.reportedUp
		r.end(at)
	}
	if gap := at.Since(r.lastFailure); r.hasFailed && gap >= time.Second {
		r.restartCycle = min(gap, usualSilence)
	}
	r.lastFailure, r.hasFailed, r.failedLast = at, true, true
}

func (r *runs) end(at history.Moment) {
	switch length := at.Since(r.startedAt); {
	case length < longestTrial:
		r.shortRun, r.slowLoop = length, 0
	case length >= spellGap:
		r.shortRun, r.slowLoop = 0, 0
	case r.followsFailure:
		r.slowLoop = length
	}
	r.running, r.endedStart = false, r.startedAt
}

// trial returns how long the next run must last to show that the failures are over.
func (r *runs) trial() time.Duration {
	return max(min(max(2*r.shortRun, shortestTrial), longestTrial), r.slowLoop)
}

// holdsAtOnce reports whether a start is too late to be one more turn of a restart loop. A unit's exported log often
// ends on such a start. It proves nothing of a job that keeps failing long after it has started.
func (r *runs) holdsAtOnce(start history.Moment) bool {
	isPastLoop := start.Since(r.lastFailure) > max(apart, gapsOfSilence*r.restartCycle)
	keepsFailingLate := r.failedOnceUp && r.slowLoop > 0
	return isPastLoop && !keepsFailingLate
}
