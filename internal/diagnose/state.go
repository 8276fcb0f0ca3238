package diagnose

import (
	"cmp"
	"slices"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

const (
	// quietAfter is how long a host must log on before a condition counts as over.
	quietAfter = 5 * time.Minute
	// settleTime is how long a boot or a new run must last to show that an old failure is gone.
	settleTime = 2 * time.Minute
)

// An outcome is what became of a fault, or of its hits on one subject.
type outcome struct {
	state    State
	recovery *match.Evidence
	ended    match.Moment
}

// settle decides the state of each fault of a node.
func (w *world) settle(n *node) {
	for _, f := range n.faults {
		w.settleFault(f)
	}
	for _, f := range n.faults {
		if len(f.rule.Requires) == 0 || f.state == Recovered {
			continue
		}
		// What it observes is a fault only while one that it requires is.
		required := keep(n.faults, f.requires)
		lead := slices.MinFunc(required, func(a, b *fault) int {
			return cmp.Or(trueFirst(a.state == Active, b.state == Active), b.last().Compare(a.last()))
		})
		f.state, f.recovery, f.ended = lead.state, lead.recovery, lead.ended
	}
}

// settleFault makes the fault active if any of its subjects is still down, and
// then speaks of those alone. Otherwise it ends as the last of them did.
func (w *world) settleFault(f *fault) {
	if o, found := recoveredBy(f.recoveries(), f.last()); found {
		f.state, f.recovery, f.ended = o.state, o.recovery, o.ended
		return
	}
	slices.SortStableFunc(f.tracks, func(a, b *match.Track) int { return a.Last().Compare(b.Last()) })
	var active []*match.Track
	var last outcome
	for _, t := range f.tracks {
		if last = w.outcomeOf(f, t); last.state == Active {
			active = append(active, t)
		}
	}
	if len(active) == 0 && last.state == Quiet {
		w.note(f.rule, f.node, "It is quiet: it stopped, or a later run or boot took its place, and the log went on for %s.", f.node.wentOn(f.last()).Round(time.Second))
	}
	if len(active) == 0 {
		f.state, f.recovery, f.ended = last.state, last.recovery, last.ended
	} else if f.failure() {
		f.tracks = active
	}
}

func (w *world) outcomeOf(f *fault, t *match.Track) outcome {
	switch v := w.verdict(t); {
	case v.Event == parse.Succeeded:
		return outcome{Recovered, &v.Evidence, v.Evidence.At}
	case v.Event == parse.Superseded:
		return outcome{state: Quiet}
	case t.Attempt != 0 && !t.Quoted:
		return outcome{state: Active}
	case w.outlived(t):
		return outcome{state: Quiet}
	case f.leavesDown(t):
		return w.failureOutcome(f, t)
	case !t.Evidence[len(t.Evidence)-1].Dated && w.within(t.Last(), shortRecords):
		// In a paste, the time of the line before may be from long before.
	case f.node.wentOn(match.Earliest(t.Last(), f.last())) >= cmp.Or(f.rule.QuietAfter, max(quietAfter, 3*f.gap)):
		return outcome{state: Quiet}
	}
	return outcome{state: Active}
}

// outlived reports whether the track is of an earlier run of a container, and the
// next run has lasted longer than that one or has got past its start.
func (w *world) outlived(t *match.Track) bool {
	input := w.inputs[t.Last().Source]
	next, own := input.NextRun, input.Summary
	if next == nil {
		return false
	}
	return next.Span.Last-next.Span.First > min(own.Span.Last-own.Span.First, parse.Time(settleTime)) || next.Records > own.Records ||
		input.Collected.Sub(time.Unix(0, int64(next.Span.First))) > settleTime && !slices.ContainsFunc(next.Tracks, func(t *match.Track) bool { return t.Fatal })
}

// failureOutcome looks for a sign that the track's subject is up again.
func (w *world) failureOutcome(f *fault, t *match.Track) outcome {
	n := f.node
	own := n.service(t.Subject)
	if t.Entity != "" {
		same := func(other *match.Track) bool { return t.Entity == other.Entity }
		own = service{keep(n.events, same), keep(n.exits, same)}
	}
	if t.Fatal && !slices.Contains(own.exits, t) { // it names no service
		own.exits = []*match.Track{t}
	}
	exits := ticksOf(own.exits)
	down := t.Last() // "Started" is no recovery if it dies again
	if len(exits) > 0 {
		down = match.Latest(down, exits[len(exits)-1].Last)
	}
	var successes, starts []*match.Track
	for _, e := range own.events {
		switch {
		case isBoot(e) || e.Step != nil:
		case e.Event == parse.Succeeded:
			successes = append(successes, e)
		default:
			starts = append(starts, e)
		}
	}
	cycle := restartCycle(exits)
	if o, found := recoveredBy(starts, down); found && stayedUp(n.wentOn(o.ended), o.ended.Since(down), cycle) {
		return o
	}
	if o, found := recoveredBy(successes, down); found && (t.Entity != "" || o.ended.Since(down) >= time.Second) {
		return o
	}
	if boot, found := firstAfter(n.boots, t.Last()); found && n.wentOn(boot) >= settleTime {
		return outcome{state: Quiet}
	}
	ranOn := len(exits) > 0 && t.Entity == "" && !w.within(down, shortRecords) && n.loggedOn(t.Subject, down) >= max(settleTime, 3*cycle)
	if ranOn || f.rule.QuietAfter > 0 && n.wentOn(t.Last()) >= f.rule.QuietAfter || replaced(f, t, starts) {
		return outcome{state: Quiet}
	}
	return outcome{state: Active}
}

// stayedUp reports whether a start can be trusted: the log goes on for longer
// than the subject used to live, or the start came too late to be one more turn
// of the same loop.
func stayedUp(wentOn, sinceFailure, cycle time.Duration) bool {
	return wentOn >= max(10*time.Second, min(2*cycle, settleTime)) || sinceFailure > max(time.Minute, 3*cycle)
}

// restartCycle returns the time between the last two failures.
func restartCycle(exits []match.Tick) time.Duration {
	for i := len(exits) - 1; i > 0; i-- {
		if gap := exits[i].First.Since(exits[i-1].Last); gap >= time.Second {
			return min(gap, quietAfter)
		}
	}
	return 0
}

// loggedOn returns how long the subject's program logged after a moment.
func (n *node) loggedOn(s parse.Subject, m match.Moment) time.Duration {
	var longest time.Duration
	if own := n.coverage.Programs[match.Writer{Program: s.Program, Pod: s.Pod}]; own != nil && s.Pod != "" {
		return max(0, match.Moment{Time: *own}.Since(m)) // another pod's container of that name proves nothing
	}
	for writer, last := range n.coverage.Programs {
		if other := (parse.Subject{Program: writer.Program}); sameService(s, other) || anonymous(s) && anonymous(other) {
			longest = max(longest, match.Moment{Time: *last}.Since(m))
		}
	}
	return longest
}

// replaced reports whether a later run of the subject got past this cause and
// failed for another reason.
func replaced(f *fault, t *match.Track, starts []*match.Track) bool {
	start, found := firstAfter(ticksOf(starts), t.Last())
	return found && slices.ContainsFunc(f.node.faults, func(other *fault) bool {
		if other == f || other.rule.Kind != rule.Cause || !other.failure() || other.last().Since(t.Last()) < time.Minute {
			return false
		}
		return other.last().After(start) && sameSubject(f, other)
	})
}

// recoveredBy returns the first hit of the tracks after m, with the nearest record kept to quote.
func recoveredBy(tracks []*match.Track, m match.Moment) (outcome, bool) {
	ended, found := firstAfter(ticksOf(tracks), m)
	if !found {
		return outcome{}, false
	}
	o := outcome{state: Recovered, ended: ended}
	for _, t := range tracks {
		for i := range t.Evidence {
			if e := &t.Evidence[i]; e.At.After(m) && (o.recovery == nil || o.recovery.At.After(e.At)) {
				o.recovery = e
			}
		}
	}
	return o, o.recovery != nil
}

// keep returns the items that are wanted, in a new list.
func keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// trueFirst orders true before false.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
