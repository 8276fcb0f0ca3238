package parse

import "slices"

// A tally is a host's row of the recap; -1 stands for a count not printed.
type tally struct{ ok, failed, unreachable, rescued, ignored int }

func (row tally) clean() bool { return row.failed <= 0 && row.unreachable <= 0 }

// answered reports whether the host was reached throughout, and ran something.
func (row tally) answered() bool { return row.unreachable <= 0 && (row.ok > 0 || row.failed > 0) }

// recap ends a host's run.
func (r *runs) recap(host string, row tally, l *line) {
	upheld := r.judgeCurrent(host, row, l)
	r.judgeEarlier(host, row, upheld, l)

	isUnshown := !row.clean() && len(upheld) == 0 && len(r.current[""]) == 0
	if isUnshown && (r.attempts == r.inferred || !r.standsSince(r.inferred)) { // the row is all that there is to show
		shown := *l
		shown.task = r.fail(failure{host: host, line: l.number, unreachable: row.failed <= 0})
		shown.level = Fatal
		r.inferred = r.attempts
		r.out.emit(&shown)
	}
	ended := *l
	ended.host = host
	r.out.event(RunEnded, &ended)
	r.endRun(host)
	r.inRecap = true
}

// judgeCurrent returns the failures of this run that stand: as many as the row counts, the last ones.
func (r *runs) judgeCurrent(host string, row tally, l *line) (upheld []*attempt) {
	var strays []*attempt
	for _, t := range slices.Backward(r.current[host]) {
		left := &row.failed
		if t.unreachable {
			left = &row.unreachable
		}
		switch {
		case t.ignored:
		case *left > 0:
			*left--
			t.rescued, t.passed = false, false
			upheld = append(upheld, t)
			r.report(Upheld, t, l)
		case t.passed:
		case row.rescued == 0 && row.ignored == 0:
			strays = append(strays, t)
		default:
			t.rescued = true
			r.report(Forgiven, t, l)
		}
	}
	// The row has no place for these, so they are of an earlier run that has no recap.
	for _, t := range slices.Backward(strays) {
		if t.rescued {
			t.rescued = false
			r.report(Upheld, t, l)
		}
		r.forget(t)
		remember(&r.earlier, host, append(lastAttempts(r.earlier[host]), t))
	}
	return upheld
}

// judgeEarlier settles the failures of earlier runs of which a row says something. That
// a play of the same name went well says nothing of a task that it may not have run,
// unless it came to that task's place: the task has then been renamed or taken out.
func (r *runs) judgeEarlier(host string, row tally, upheld []*attempt, l *line) {
	for _, t := range r.earlier[host] {
		playRan := t.play == "" || r.plays[t.play]
		playFailed := playRan && !row.clean()
		if t.play != "" && len(upheld) > 0 { // the log shows in which plays
			playFailed = slices.ContainsFunc(upheld, func(u *attempt) bool { return u.play == t.play })
		}
		hadBanner := r.tasks[taskKey(t.play, t.Name)].taskNo > t.taskNo // and was rescued, or printed no result
		switch {
		case t.unreachable && row.answered():
			r.settle(Passed, t, l)
		case r.isDry && !t.isDry:
		case t.Name == "" && playRan && row.clean():
			r.settle(Passed, t, l)
		case playFailed || (t.reached || hadBanner) && row.clean():
			r.settle(Superseded, t, l)
		}
	}
}
