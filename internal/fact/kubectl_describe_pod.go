package fact

import (
	"cmp"
	"fmt"
	"strings"
	"time"
)

// A describedContainer is what the description of a pod says of one.
type describedContainer struct {
	name            string
	state, last     describedState
	ready           string // True or False; "" if the paste ends before it
	restarts, limit string
}

type describedState struct {
	line                            int
	name, reason, message, exitCode string
	startedAt, endedAt              string
}

// describedContainers reads the sections "Init Containers" and "Containers". It goes by keys, since a paste may have lost their depth.
type describedContainers struct {
	all      []*describedContainer
	previous string          // line
	state    *describedState // whose keys come next; nil if none's
	part     string          // of the container: Limits, Environment and so on
	quoted   int             // lines so far of a message that may have more
}

func (cs *describedContainers) take(l Line, key, value string) {
	name, followsName := strings.CutSuffix(cs.previous, ":")
	cs.previous, cs.quoted = l.Text, 0
	if followsName && name == strings.ToLower(name) && (key == "Container ID" || key == "Image") {
		cs.all, cs.state, cs.part = append(cs.all, &describedContainer{name: name}), nil, ""
	}
	if len(cs.all) == 0 || cs.part == "Environment" {
		return
	}
	switch c := cs.all[len(cs.all)-1]; {
	case key == "State":
		c.state, cs.state = describedState{line: l.Number, name: strings.ToLower(value)}, &c.state
	case key == "Last State":
		c.last, cs.state = describedState{name: strings.ToLower(value)}, &c.last
	case key == "Ready":
		c.ready, cs.state = value, nil
	case key == "Restart Count":
		c.restarts = value
	case key == "Limits" || key == "Requests" || key == "Environment":
		cs.part, cs.state = key, nil
	case cs.part == "Limits" && strings.HasPrefix(l.Text, "memory: "):
		c.limit = strings.TrimPrefix(l.Text, "memory: ")
	case cs.state != nil:
		cs.takeOfState(l.Number, key, value)
	}
}

func (cs *describedContainers) takeOfState(line int, key, value string) {
	switch key {
	case "Reason":
		cs.state.reason, cs.state.line = value, line
	case "Message":
		cs.state.message = value
		if cs.state.name == "terminated" {
			cs.quoted = 1
		}
	case "Exit Code":
		cs.state.exitCode = value
	case "Started":
		cs.state.startedAt = value
	case "Finished":
		cs.state.endedAt = value
	}
}

// isQuoting reports whether a line with this key goes on with the message of a container that has ended.
// That is often the end of its log, of which the kubelet keeps 80 lines, and kubectl does not indent them.
func (cs *describedContainers) isQuoting(key string) bool {
	return cs.quoted > 0 && cs.quoted <= 80 && key != "Exit Code"
}

func (cs *describedContainers) quote(line string) {
	cs.state.message += " " + line
	cs.quoted++
}

// isWell reports whether the container is ready or done, or the paste does not show otherwise.
func (c *describedContainer) isWell() bool {
	isDone := c.state.exitCode == "0" && countOf(c.restarts) < LoopRestarts
	return c.ready == "True" || isDone || c.state.name == "" || c.state.name == "running" && c.ready == ""
}

func (c *describedContainer) holdsAt() time.Time {
	if c.state.name != "running" {
		return time.Time{}
	}
	return Restart{
		Count: countOf(c.restarts), Reason: c.last.reason,
		Began: describedTime(c.last.startedAt), Ended: describedTime(c.last.endedAt), Resumed: describedTime(c.state.startedAt),
	}.HoldsAt()
}

func (c *describedContainer) lastRun() describedState {
	if c.state.name == "terminated" {
		return c.state
	}
	return c.last
}

func (c *describedContainer) statement(of Pod) (Container, string) {
	f := Container{
		Pod: of.Pod, Namespace: of.Namespace, Name: of.Name, Node: of.Node, Owner: of.Owner,
		Container: c.name, State: c.state.name, Reason: c.state.reason, Restarts: countOf(c.restarts), MemoryLimit: c.limit,
	}
	if c.state.name == "waiting" {
		f.Note = c.state.message
	}
	last := c.lastRun()
	text := fmt.Sprintf("container %s of %s is %s", c.name, of.Pod, f.State) + Details(f.Reason, f.Note)
	if last.name != "terminated" {
		return f, text
	}
	f.ExitCode, f.ExitReason, f.Since = countOf(last.exitCode), last.reason, describedTime(last.endedAt)
	return f, text + fmt.Sprintf("; %d restarts, last exit code %d", f.Restarts, f.ExitCode) + Details(last.reason, last.message)
}

// stuckAfter is how long a pod may go on terminating after its grace period.
const stuckAfter = 5 * time.Minute

func (d *description) emitPod(emit func(Statement)) {
	phase, ready := d.phase(), d.condition("Ready")
	pod := Pod{
		Pod: d.fullName(), Namespace: d.value("Namespace"), Name: d.value("Name"), Ready: ready.holds(),
		Status: cmp.Or(d.value("Reason"), phase), Reason: d.value("Reason"), Note: d.value("Message"),
	}
	pod.Node, _, _ = strings.Cut(d.value("Node"), "/")
	pod.Owner, _, _ = strings.Cut(d.value("Controlled By"), "/")
	switch phase {
	case "":
		return
	case "Succeeded":
		pod.Status = "Completed"
	case "Failed":
		pod.Status = cmp.Or(pod.Reason, "Error")
	case "Terminating":
		pod.Status = phase
		if lasts := ageOf(d.value("Status")); lasts < stuckAfter { // with an age it is not taken for stuck
			pod.Age = max(lasts, time.Second)
		}
	default:
		isUnwell := d.emitContainers(&pod, emit)
		isCutShort := phase == "Running" && ready.status == ""
		if isCutShort && !isUnwell && d.containers.exits() == "" {
			return
		}
		pod.Ready = !isUnwell && (pod.Ready || isCutShort)
		if !pod.Ready {
			pod.Age = d.age
		}
	}
	text := "pod " + pod.Pod + " is " + pod.Status
	if pod.Status == "Running" && !pod.Ready {
		text += ", and not ready"
	}
	text += Details(pod.Note)
	if !pod.Explained || pod.Status == "Running" {
		text += d.containers.exits()
	}
	emit(Statement{pod, d.values["Status"].Number, text})
}

// emitContainers emits those that may be unwell, and gives the pod their restarts and status.
func (d *description) emitContainers(pod *Pod, emit func(Statement)) (isUnwell bool) {
	for _, c := range d.containers.all {
		pod.Restarts += countOf(c.restarts)
		isBetweenCrashes := d.backsOff && c.state.name == "running" && c.last.name == "terminated"
		f, text := c.statement(*pod)
		if !isBetweenCrashes { // then its events have settled that
			f.HoldsAt = c.holdsAt()
		}
		seemsWell := c.isWell() && !isBetweenCrashes
		if seemsWell && f.HoldsAt.IsZero() {
			continue
		}
		pod.Add(f)
		pod.Explained = pod.Explained || isBetweenCrashes
		emit(Statement{f, c.state.line, text})
		isUnwell = isUnwell || !seemsWell
	}
	return isUnwell
}

// exits tells of the containers whose last run has failed, where the pod's status does not.
func (cs *describedContainers) exits() (text string) {
	for _, c := range cs.all {
		if last := c.lastRun(); countOf(last.exitCode) != 0 || last.reason == "OOMKilled" {
			text += fmt.Sprintf("; container %s last ended with Reason: %s, Exit Code: %s", c.name, last.reason, last.exitCode) + Details(last.message)
		}
	}
	return text
}
