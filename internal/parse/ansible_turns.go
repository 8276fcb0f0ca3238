package parse

import "slices"

// Runs that overlap write to one log_path file, and only their pids tell their lines apart. When a
// new one begins, nothing shows whether the last was killed or will go on. It is taken to have ended,
// so that the new one can put its failures right, and is kept in case it speaks again.

// maxSuspended is how many such runs are kept.
const maxSuspended = 64

// lend keeps the present run, which is about to be ended, unless it has had its recap.
func (r *runs) lend() {
	kept := r.run
	kept.current, kept.isLent = map[string][]*attempt{}, true
	for host, list := range r.current {
		kept.current[host] = slices.Clone(list)
	}
	r.suspend(kept)
}

func (r *runs) suspend(interrupted run) {
	if interrupted.pid == 0 || interrupted.inRecap && len(interrupted.current) == 0 {
		return
	}
	if r.suspended == nil || len(r.suspended) >= maxSuspended {
		r.suspended = map[int]run{}
	}
	r.suspended[interrupted.pid] = interrupted
}

// turnTo goes back to the run of a pid, if that was interrupted.
func (r *runs) turnTo(pid int) {
	resumed, isKnown := r.suspended[pid]
	if !isKnown {
		return
	}
	delete(r.suspended, pid)
	r.suspend(r.run)
	r.run = resumed
	if !r.isLent {
		return
	}
	r.isLent = false
	for host, own := range r.current {
		if earlier := r.earlier[host]; len(earlier) > 0 {
			r.earlier[host] = slices.DeleteFunc(earlier, func(t *attempt) bool { return slices.Contains(own, t) })
		}
	}
}
