package fact

import (
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/lazy"
)

// A description reads what kubectl describe says of one object, as pkg/describe of kubectl prints it.
// What may hold a secret is dropped. Its events, and whatever is not understood, stay messages.
type description struct {
	indent int  // of its outermost keys
	flat   bool // a paste has lost its indentation, so only its keys show its sections

	section    string          // the last of its outermost keys
	values     map[string]Line // the first of each key, but for those of containers
	conditions []describedCondition
	containers describedContainers
	age        time.Duration // since the scheduler first saw it, if its events tell
	backsOff   bool          // its events show that the kubelet has only just put off a restart
	passes     bool          // the last line was a message, and the description goes on
}

var (
	describedName = lazy.Compile(`^\s*Name:(\s+)\S+\s*$`)
	describedKey  = lazy.Compile(`^([A-Z][A-Za-z -]*):(?: (.*))?$`)
	// alwaysIndented matches a label, an annotation and a container's name.
	alwaysIndented = lazy.Compile(`^([\w./-]+=[\w.-]*|[\w.-]+/[\w.-]+: .*|[a-z0-9-]+:)$`)
	// An event's age is "5m", or "3s (x7 over 5m)".
	describedEvent = lazy.Compile(`^(?:Normal|Warning) (\S+) (\S+)(?: \(x\d+ over (\S+)\))?`)

	containerSections = []string{"Init Containers", "Containers"}
	// droppedSections may hold a secret, or have words of trouble when all is well.
	droppedSections = []string{
		"Labels", "Annotations", "Pod Template", "Ephemeral Containers", "Volumes", "Replicas", "RollingUpdateStrategy", "Taints", "Tolerations",
	}
	// afterContainers holds the outermost keys that may follow a list of containers or volumes.
	afterContainers = []string{"Containers", "Ephemeral Containers", "Readiness Gates", "Conditions", "Volumes", "QoS Class", "Events"}
)

func openDescription(first string) output {
	m := describedName().FindStringSubmatch(first)
	if m == nil {
		return nil
	}
	return &description{indent: indentOf(first), flat: m[1] == " ", values: map[string]Line{}}
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// keyOf splits a squeezed line such as "Exit Code: 1". key is "" for any other.
func keyOf(text string) (key, value string) {
	if m := describedKey().FindStringSubmatch(text); m != nil {
		return m[1], m[2]
	}
	return "", ""
}

func (d *description) take(l Line, _ func(Statement)) (bool, error) {
	text := squeezed(l.Text)
	key, value := keyOf(text)
	d.passes = false
	if indentOf(l.Text) <= d.indent && !d.containers.isQuoting(key) && alwaysIndented().MatchString(text) {
		d.flat = true
	}
	switch {
	case len(d.values) == 1 && text != "" && !slices.Contains([]string{"Namespace", "Roles", "Role"}, key):
		return false, nil // many programs print "Name:"
	case text == "":
		return true, nil
	case d.containers.isQuoting(key):
		d.containers.quote(text)
	case d.isInner(l.Text, key):
		return d.takeInner(Line{l.Number, text}, key, value), nil
	case key == "" || d.section == "Events" || key == "Name" && len(d.values) > 0:
		return false, nil
	default:
		d.section = key
		d.note(key, Line{l.Number, value})
		// kubectl pads its values, where "Error: ..." after a paste that was cut short does not.
		isKubectls := value == "" || !strings.Contains(l.Text, key+": "+value) || slices.Contains([]string{"Status", "Reason", "Message"}, key)
		d.passes = !slices.Contains(droppedSections, key) && (d.kind() == "" || !isKubectls)
	}
	return !d.passes, nil
}

func (d *description) goesOn() bool { return d.passes }

// isInner reports whether a line belongs to the section that is open.
func (d *description) isInner(line, key string) bool {
	hasInnerKeys := strings.HasSuffix(d.section, "Containers") || d.section == "Pod Template" || d.section == "Volumes"
	switch {
	case !d.flat:
		return indentOf(line) > d.indent
	case openListing(line) != nil:
		return false
	case hasInnerKeys:
		isOfTemplate := d.section == "Pod Template" && key != "Conditions" && key != "Events"
		return !slices.Contains(afterContainers, key) || isOfTemplate
	}
	return key == ""
}

func (d *description) takeInner(l Line, key, value string) bool {
	switch {
	case slices.Contains(droppedSections, d.section):
	case slices.Contains(containerSections, d.section):
		d.containers.take(l, key, value)
	case d.section == "Events":
		d.noteEvent(l.Text)
		d.passes = true
	case d.kind() == "":
		d.passes = true
	case d.section == "Conditions" && conditionRow().MatchString(l.Text):
		d.conditions = append(d.conditions, conditionOf(l))
	default:
		d.note(key, Line{l.Number, value})
		d.passes = d.flat
	}
	return !d.passes
}

func (d *description) noteEvent(row string) {
	m := describedEvent().FindStringSubmatch(row)
	if m == nil {
		return
	}
	switch reason, last, first := m[1], ageOf(m[2]), ageOf(m[3]); reason {
	case "Scheduled", "FailedScheduling":
		d.age = max(d.age, last, first)
	case "BackOff":
		d.backsOff = d.backsOff || last > 0 && last < holdsAfter
	}
}

func (d *description) note(key string, value Line) {
	const mostKeys = 100 // kubectl has fewer, so these are of some other text
	if _, isKnown := d.values[key]; !isKnown && len(d.values) < mostKeys {
		d.values[key] = value
	}
}

func (d *description) value(key string) string { return unlessNone(d.values[key].Text) }

const daemonSetsAvailable = "Number of Nodes Scheduled with Available Pods"

// tellingKeys holds, for each kind that gives facts, a key that only its description has.
var tellingKeys = [...]struct{ key, kind string }{
	{"Roles", "Node"}, {"Role", "Node"}, {"Node", "Pod"}, {"StorageClass", "PersistentVolumeClaim"},
	{"StrategyType", "Deployment"}, {daemonSetsAvailable, "DaemonSet"},
}

// kind returns the kind of the object, or "" while its keys have not shown it.
func (d *description) kind() string {
	if _, isCustom := d.values["API Version"]; isCustom {
		return ""
	}
	for _, telling := range tellingKeys {
		if _, has := d.values[telling.key]; has {
			return telling.kind
		}
	}
	return ""
}

// holds reports whether a line is the description's, whatever it looks like: a value may read as a line of a log.
func (d *description) holds(line string) bool {
	isIndented := len(d.values) > 1 && !d.flat && indentOf(line) > d.indent
	return isIndented || d.containers.isQuoting("")
}

// pod returns the pod that the last line is about, if that was one of its events.
func (d *description) pod() string {
	if d.kind() != "Pod" || d.section != "Events" {
		return ""
	}
	return d.fullName()
}

func (d *description) fullName() string { return Qualified(d.value("Namespace"), d.value("Name")) }

func (d *description) end(emit func(Statement)) {
	switch kind := d.kind(); kind {
	case "Pod":
		d.emitPod(emit)
	case "Node":
		d.emitNode(emit)
	case "PersistentVolumeClaim":
		d.emitClaim(emit)
	case "Deployment", "DaemonSet":
		d.emitWorkload(kind, emit)
	}
}
