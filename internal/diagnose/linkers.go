package diagnose

import (
	"slices"
	"time"

	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A linker is one way to tell that one episode has led to another.
type linker struct {
	// candidates returns the few branches that may be the cause.
	candidates func(index *causeIndex, effect *branch) []*branch
	// reason says why one is, or returns "".
	reason func(d *diagnoser, cause, effect *branch) string
	// explainsLast says that the cause need only be there for the effect's last hit: a subject may fail again and again.
	explainsLast bool
	guess        bool
}

// linkers holds the strongest first.
var linkers = []linker{
	{candidates: (*causeIndex).ofRescuedTask, reason: byRescue, explainsLast: true},
	{candidates: (*causeIndex).nearOrShared, reason: byRule},
	{candidates: (*causeIndex).ofSubject, reason: bySubject, explainsLast: true},
	{candidates: (*causeIndex).ofTask, reason: byTask, explainsLast: true},
	{candidates: (*causeIndex).ofPods, reason: byOwner, explainsLast: true, guess: true},
	{candidates: (*causeIndex).nearOrShared, reason: byComponent},
	{candidates: (*causeIndex).ofText, reason: byText, explainsLast: true, guess: true},
}

func byRescue(*diagnoser, *branch, *branch) string { return "it failed in the rescue of that task" }

func byRule(d *diagnoser, cause, effect *branch) string {
	inReach := d.areTogether(cause, effect) || slices.ContainsFunc(cause.breaks, d.isShared) && bothDated(cause, effect)
	pod := cause.Subject.PodName()
	isNeighbour := cause.Latest().OfFact && pod != "" && pod != effect.Subject.PodName()
	if inReach && !isNeighbour && cause.Rule.Explains.Has(effect.Rule) && !d.isOnAnotherMount(cause, effect) {
		return "the rule " + cause.Rule.ID + " names it as an effect"
	}
	return ""
}

// isOnAnotherMount is true of a fact about one mount, and an error about a path that lies on another. A pod's paths are not the host's.
func (d *diagnoser) isOnAnotherMount(cause, effect *branch) bool {
	mount := cause.Latest().Value("mount")
	if !cause.Latest().OfFact || mount == "" || effect.Subject.PodName() != "" {
		return false
	}
	own := d.MountOf(effect.Host, effect.Latest().Value("path"))
	return own != "" && own != mount
}

// bySubject links two troubles of one subject, or of a container and its pod.
func bySubject(d *diagnoser, cause, effect *branch) string {
	// Two things that a running program complains of need have nothing to do with each other.
	aboutItsState := effect.Trouble == rule.Failure || effect.Named
	if !aboutItsState || cause.Survived() || !d.knowsMore(cause, effect) {
		return ""
	}
	const justBefore = 10 * time.Second
	diedOfIt := cause.Trouble != rule.Recurring || len(cause.breaks) > 0 || effect.FailedAt().Since(cause.Last()) <= justBefore
	if !effect.Subject.Writes() || cause.Named || diedOfIt || d.inOneExcerpt(cause, effect) {
		return "both are about " + effect.Subject.String()
	}
	return ""
}

// byTask links a failed task to a log that it printed, or to the unit that it names.
func byTask(d *diagnoser, cause, effect *branch) string {
	if !d.knowsMore(cause, effect) {
		return ""
	}
	return "the task shows that " + cause.Subject.String() + " had failed"
}

// byOwner links a workload to a pod that is named after it.
func byOwner(_ *diagnoser, cause, effect *branch) string {
	if effect.isCause() || cause.Severity.Rank() < effect.Severity.Rank() {
		return ""
	}
	return "the pod " + cause.Subject.PodName() + " is named after it"
}

func byComponent(d *diagnoser, cause, effect *branch) string {
	// A general rule's guess, such as at a refused connection, tells little more than a symptom.
	isGuess := !effect.isSpecific() && effect.Rule.Confidence == rule.Low && cause.isSpecific()
	if effect.isCause() && !isGuess || d.isMereWarning(cause) {
		return ""
	}
	// A table of pods need not say which of them are on a node that is down.
	mayBeElsewhere := cause.Subject.Kind == subject.Node && effect.Latest().OfFact && effect.Host.Name == ""
	for _, broken := range cause.breaks {
		isNearby := d.areTogether(cause, effect) && !mayBeElsewhere
		isRemoteUser := d.isShared(broken) && bothDated(cause, effect) && effect.seenIn != broken
		inReach := isNearby || isRemoteUser
		// Of two symptoms in one component, only a failure explains the other.
		saysMore := cause.isCause() || effect.seenIn != broken || cause.Trouble == rule.Failure && effect.Trouble != rule.Failure
		switch {
		case !inReach || !saysMore:
		case effect.seenIn == broken:
			return "both are in " + broken
		case d.library.Graph.DependsOn(effect.seenIn, broken):
			return effect.seenIn + " needs " + broken
		}
	}
	return ""
}

// byText guesses that a text which seldom says who is speaking tells of one trouble.
func byText(d *diagnoser, cause, effect *branch) string {
	unattributed := cause.Subject.Nameless() || effect.Subject.Nameless() || effect.Subject.Kind == subject.Task && cause.Subject.Writes()
	saysLess := !effect.isCause() || cause.isSpecific() && !effect.isSpecific()
	inReach := d.inOneExcerpt(cause, effect) || effect.Trouble == rule.Failure
	if cause.isCause() && unattributed && saysLess && inReach && d.knowsMore(cause, effect) {
		return "a guess: they are in the same text, which does not say whose lines they are"
	}
	return ""
}

// knowsMore reports whether one of two accounts of the same trouble is nearer to its root.
func (d *diagnoser) knowsMore(cause, effect *branch) bool {
	cameFirst := effect.First.After(cause.First)
	switch {
	case d.isMereWarning(cause) || effect.Rule.Explains.Has(cause.Rule) && !cause.Rule.Explains.Has(effect.Rule):
		return false
	case !effect.isCause():
		return cause.isCause() || cameFirst && (cause.Trouble == rule.Failure || cause.Subject.Kind == subject.Pod)
	case !cause.isSpecific() || cause.Rule.Confidence == rule.Low || effect.Last().Since(cause.Last()) > linkSlack:
		return false // a later run has failed for a reason of its own
	case !effect.isSpecific():
		return true
	}
	// A program that cannot start often says so twice, the reason first.
	isKnownProgram := cause.Subject.Writes() && !cause.Subject.Nameless()
	bothDown := cause.Down && effect.Down
	oneStart := isKnownProgram && bothDown && cause.Last().Since(effect.Last()) <= linkSlack
	return oneStart && cameFirst && cause.Rule != effect.Rule
}

// isMereWarning is true of what is too slight to have broken something, unless someone has picked it out.
func (d *diagnoser) isMereWarning(b *branch) bool {
	return b.Severity == rule.Warning && !d.LogOf(b.Last()).Excerpt
}

// areTogether reports whether two episodes are on one host, or may be.
func (d *diagnoser) areTogether(a, b *branch) bool {
	sameText := a.Last().Source == b.Last().Source && d.LogOf(a.Last()).Chosen
	return a.Host == b.Host || sameText && (a.Host.Name == "" || b.Host.Name == "")
}

func bothDated(a, b *branch) bool { return a.Last().Time.Wall() && b.Last().Time.Wall() }

func (d *diagnoser) isShared(component string) bool { return d.library.Graph[component].Shared }
