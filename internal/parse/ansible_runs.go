package parse

import (
	"slices"
	"strings"

	"github.com/diag/diag/internal/scan"
)

// runs follows Ansible through plays and tasks, and decides what becomes of each
// failure. A failure is reported when it is printed; whether it was ignored,
// rescued or put right is known only later, and is then reported as an Event.
type runs struct {
	out *output
	run // the present one

	suspended map[int]run // by pid, those that another has interrupted in a log_path file

	banners  int                   // how many there have been
	attempts int                   // likewise
	inferred int                   // how many there had been when a recap alone last showed one
	earlier  map[string][]*attempt // that stand from earlier runs, by host
}

// A run is where one run of Ansible has got to.
type run struct {
	pid            int    // if it is writing a log_path file
	task, play     string // "" if no banner has named them
	taskBefore     string // in the present play
	taskNo, playNo int    // number banners, since names repeat
	origin         string // the present task's file:line
	isDry          bool   // the present play is in check mode
	inRecap        bool

	plays map[string]bool      // the names of its plays
	tasks map[string]namesakes // by taskKey

	current map[string][]*attempt // by host
	ofTask  []*attempt            // of the last task that failed, on every host
	isLent  bool                  // it was taken to have ended, so its attempts are among the earlier ones too
}

// namesakes counts the tasks of one name in a play, and numbers the last of them.
type namesakes struct{ playNo, taskNo, count int }

func taskKey(play, task string) string { return play + "\n" + task }

// An attempt is one failed task on one host. An error that stopped Ansible itself has no host.
type attempt struct {
	Task
	host, play     string
	taskNo, playNo int
	nth            int // among the tasks of its name in its play
	line           int
	isDry          bool
	unreachable    bool
	ofItem         bool // see failure
	ignored        bool
	rescued        bool
	after          string // the task before it, unless that is the one with which every play starts
	reached        bool   // a later run of its play has come to its place
	passed         bool   // a task of its name has worked since, in a paste that may be of two runs

	wentOn     int // how many tasks of its play the host has passed since
	lastPassed int // the taskNo of the last of them
}

// Presumed is a failed task after which its host went on, and of which no recap has spoken.
// A rescue and an always section look the same.
type Presumed struct {
	Task    string
	Line    int
	Rescued bool // the guess that was made
}

const (
	// maxAttempts is how many failures of a host can still have their verdict changed.
	maxAttempts = 256
	// longestRescue is how many tasks after a failure are taken to be of its rescue section.
	longestRescue = 6
	// longestAlways is how many tasks a host may pass after a failure, and still be taken to be in an always section.
	longestAlways = 10
)

// startPlay ends the run before it, if there are signs that this is a new one.
func (r *runs) startPlay(name string, l *line) {
	if isSameProcess := l.logPID != 0 && l.logPID == r.pid && !r.inRecap; !isSameProcess {
		for _, t := range r.current[""] { // Ansible stopped at these, so it has been run again
			r.report(Superseded, t, l)
		}
		delete(r.current, "")
	}
	if r.inRecap || l.logPID != r.pid {
		r.lend()
		for host := range r.current {
			r.endRun(host)
		}
		r.run = run{pid: l.logPID}
	}
	remember(&r.plays, name, true)
	r.startTask("")
	r.play, r.playNo, r.taskBefore = name, r.taskNo, ""
	r.isDry = scan.Contains(scan.Head(l.text, 400), checkModeMark)
}

func (r *runs) startTask(name string) {
	r.taskBefore = r.task
	if r.task == "Gathering Facts" || r.task == "setup" {
		r.taskBefore = ""
	}
	r.banners++
	r.task, r.taskNo, r.origin, r.inRecap = name, r.banners, "", false
	remember(&r.tasks, taskKey(r.play, name), namesakes{r.playNo, r.taskNo, r.nth() + 1})
}

// nth returns how many tasks of the present one's name its play has had.
func (r *runs) nth() int {
	if seen := r.tasks[taskKey(r.play, r.task)]; seen.playNo == r.playNo {
		return seen.count
	}
	return 0
}

// setOrigin takes the file:line of the present task.
func (r *runs) setOrigin(path []byte) { r.origin = Text(scan.Head(path, maxOrigin)) }

func (r *runs) startRecap() {
	r.task, r.origin, r.inRecap = "", "", true
}

// A failure is how the present task went wrong on a host.
type failure struct {
	host        string
	line        int
	unreachable bool
	item        bool // only one item of a loop is known to have failed
}

// fail returns the attempt for a failure. The items of a loop share one.
func (r *runs) fail(f failure) *attempt {
	r.inRecap = false
	list := r.current[f.host]
	// Without a banner, two results in a row may be of any two tasks.
	mayShare := f.host != "" && (f.item || r.task != "")
	if mayShare && len(list) > 0 {
		if last := list[len(list)-1]; last.taskNo == r.taskNo && !last.passed {
			return last
		}
	}
	r.attempts++
	t := &attempt{
		Task: Task{Attempt: r.attempts, Name: r.task, Origin: r.origin},
		host: f.host, play: r.play, taskNo: r.taskNo, playNo: r.playNo, line: f.line, unreachable: f.unreachable, ofItem: f.item, after: r.taskBefore,
		nth: r.nth(), isDry: r.isDry,
	}
	remember(&r.current, f.host, append(lastAttempts(list), t))
	isNewTask := len(r.ofTask) > 0 && r.ofTask[0].taskNo != r.taskNo
	if isNewTask || len(r.ofTask) >= maxNames {
		r.ofTask = nil
	}
	r.ofTask = append(r.ofTask, t)
	return t
}

func lastAttempts(list []*attempt) []*attempt { return list[max(0, len(list)-maxAttempts):] }

// locate notes the file:line that the error text of an attempt gives.
func (r *runs) locate(t *attempt, origin string) {
	switch {
	case origin == "":
	case t.host == "": // the error is not the task's that ran last
		t.Origin = origin
	case t.Origin == "":
		t.Origin = origin
		if t.Name != "" && t.taskNo == r.taskNo {
			r.origin = origin // Ansible prints an error once, however many hosts have it
		}
	}
}

// linkRescue notes that t, which raises an error on purpose, ends the rescue of
// its host's failure before, if that was only a few tasks ago.
func (r *runs) linkRescue(t *attempt) {
	if t.host == "" || t.unreachable {
		return
	}
	for _, before := range slices.Backward(r.current[t.host]) {
		if before.Attempt >= t.Attempt || before.ignored {
			continue
		}
		near := before.playNo == t.playNo && t.taskNo-before.taskNo <= longestRescue
		if near && before.Name != t.Name && !before.unreachable {
			t.Rescues = before.Attempt
		}
		return
	}
}

// ignore reads "...ignoring". It names no host, and comes once for each whose failure is ignored.
func (r *runs) ignore(l *line) {
	for _, t := range slices.Backward(r.ofTask) {
		if !t.ignored && t.taskNo == r.taskNo {
			t.ignored = true
			r.report(Forgiven, t, l)
			return
		}
	}
}

// pass notes that the present task worked on a host.
func (r *runs) pass(host string, l *line) {
	earlier := r.earlier[host]
	for i, t := range slices.Concat(earlier, r.current[host]) {
		if r.isDry && !t.isDry && !t.unreachable {
			continue
		}
		samePlay := t.playNo == r.playNo
		sameName := r.isAt(t)
		answered := t.unreachable && !t.ignored && !samePlay
		awaitsRecap := !t.ignored && !t.unreachable && i >= len(earlier)
		mayBeNewRun := r.playNo == 0 && t.wentOn == 0 // in a paste without the banners of plays
		t.reached = t.reached || i < len(earlier) && t.after != "" && t.after == r.task && t.play == r.play
		switch {
		case t.passed:
		case t.taskNo == r.taskNo && (r.task != "" || t.ofItem): // another item of the loop that failed
		case awaitsRecap && sameName && mayBeNewRun:
			t.passed = true
			r.report(Passed, t, l)
		case awaitsRecap && samePlay: // where a task of the same name is another task
			r.goOn(t, l)
		case sameName || answered:
			r.settle(Passed, t, l)
		case awaitsRecap && t.wentOn > 0: // a host that has failed is left out of later plays
			r.presumeRescue(t, l)
		}
	}
}

// isAt reports whether the present task is the one of an attempt. Names such as "Install packages"
// or "command" repeat within a play and across plays, but a role's task is the same in any.
func (r *runs) isAt(t *attempt) bool {
	isOfRole := strings.Contains(t.Name, " : ")
	mayBeSamePlay := t.play == r.play || t.play == "" || r.play == ""
	return t.Name == r.task && (mayBeSamePlay || isOfRole) && (t.Name == "" || r.nth() >= t.nth)
}

// goOn notes that a host has passed a task of the play in which it failed.
func (r *runs) goOn(t *attempt, l *line) {
	if t.lastPassed != r.taskNo {
		t.wentOn++
	}
	t.lastPassed = r.taskNo
	if t.wentOn > longestAlways {
		r.presumeRescue(t, l)
	}
}

// presumeRescue forgives a failure for now. The recap has the last word.
func (r *runs) presumeRescue(t *attempt, l *line) {
	if t.stands() {
		t.rescued = true
		r.report(Forgiven, t, l)
	}
}

// stands reports whether nothing has forgiven the failure.
func (t *attempt) stands() bool { return !t.ignored && !t.rescued && !t.passed }

// standsSince reports whether any failure stands, of those after the first n.
func (r *runs) standsSince(n int) bool {
	for _, table := range []map[string][]*attempt{r.current, r.earlier} {
		for _, list := range table {
			if slices.ContainsFunc(list, func(t *attempt) bool { return t.Attempt > n && t.stands() }) {
				return true
			}
		}
	}
	return false
}

// skip notes that the present task was skipped for a host, and so is no longer wanted there.
func (r *runs) skip(host string, l *line) {
	if r.task == "" {
		return
	}
	for _, t := range slices.Concat(r.earlier[host], r.current[host]) {
		ofEarlierRun := t.playNo != r.playNo || slices.Contains(r.earlier[host], t)
		if r.isAt(t) && t.stands() && ofEarlierRun && (t.isDry || !r.isDry) {
			r.settle(Superseded, t, l)
		}
	}
}

// endRun keeps the failures of a host that stand, for a later run to put right.
func (r *runs) endRun(host string) {
	standing := slices.DeleteFunc(r.current[host], func(t *attempt) bool { return !t.stands() })
	if len(standing) > 0 {
		remember(&r.earlier, host, lastAttempts(append(r.earlier[host], standing...)))
	}
	delete(r.current, host)
}

// report tells what the line shows of an attempt.
func (r *runs) report(event Event, t *attempt, l *line) {
	shown := *l
	shown.task, shown.text = t, scan.TrimLeft(l.text)
	r.out.event(event, &shown)
}

// settle reports the last that there is to say of an attempt.
func (r *runs) settle(event Event, t *attempt, l *line) {
	r.report(event, t, l)
	r.forget(t)
}

// forget may be called while one of the lists is ranged over, so it changes a copy.
func (r *runs) forget(t *attempt) {
	for _, table := range []map[string][]*attempt{r.current, r.earlier} {
		if i := slices.Index(table[t.host], t); i >= 0 {
			table[t.host] = slices.Delete(slices.Clone(table[t.host]), i, i+1)
		}
	}
}

// presumed returns the first failure of which it is a guess whether it was rescued; nil if there is none.
func (r *runs) presumed() *Presumed {
	var first *attempt
	for _, list := range r.current {
		for _, t := range list {
			isFirst := first == nil || t.Attempt < first.Attempt
			if t.wentOn > 0 && !t.passed && isFirst {
				first = t
			}
		}
	}
	if first == nil {
		return nil
	}
	return &Presumed{Task: first.Name, Line: first.line, Rescued: first.rescued}
}

// unfinished returns the task in which the output ends, if its run has neither a recap nor a failure to show for that.
func (r *runs) unfinished() string {
	if r.playNo == 0 || r.inRecap || r.hasFailure() {
		return ""
	}
	return r.task
}

func (r *run) hasFailure() bool {
	for _, list := range r.current {
		if slices.ContainsFunc(list, (*attempt).stands) {
			return true
		}
	}
	return false
}
