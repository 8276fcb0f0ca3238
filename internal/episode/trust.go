package episode

import (
	"time"

	"github.com/diag/diag/internal/history"
)

// trust follows how far the lines that say that an episode is over can be believed. A program
// in a restart loop says at each turn that it is ready, and k3s that etcd has elected a leader.
type trust struct {
	saidWell   bool           // such a line has come, and the trouble has not come back since
	saidAt     history.Moment // of the first of them
	falseCalms int            // how often in a row it has come back soon
	lastCalm   time.Duration  // how soon, the last time
}

// hear takes such a line, and reports whether it is the first since the trouble.
func (t *trust) hear(at history.Moment) (isFirst bool) {
	if t.saidWell {
		return false
	}
	t.saidWell, t.saidAt = true, at
	return true
}

// cameBack takes a hit.
func (t *trust) cameBack(at history.Moment) {
	switch calm := at.Since(t.saidAt); {
	case t.saidWell && calm >= longestTrial, calm >= spellGap:
		t.falseCalms = 0
	case t.saidWell && calm > straggling:
		t.falseCalms, t.lastCalm = t.falseCalms+1, calm
	}
}

// trial returns how long the next such line must hold, or 0 if it is believed at once.
// One false calm proves little: a real fault may well follow the complaints of a start.
func (t *trust) trial() time.Duration {
	if t.falseCalms < 2 {
		return 0
	}
	return min(2*t.lastCalm, longestTrial)
}
