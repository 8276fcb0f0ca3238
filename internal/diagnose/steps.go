package diagnose

import (
	"slices"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/rule"
)

// maxJoins bounds the combinations of tracks that are tried for one rule on one
// node. The latest tracks are tried first.
const maxJoins = 20_000

// A joiner looks for hits of a rule's steps that belong together.
type joiner struct {
	world  *world
	node   *node
	rule   *rule.Rule
	chosen []*match.Track // by step; nil for one not needed or not yet chosen
	tries  int
	faults []*fault
}

// join returns the candidates of a rule with steps. Captures with the same name
// must agree, `when` must hold, and the times must fit.
func (w *world) join(n *node, r *rule.Rule, main []*match.Track) []*fault {
	j := &joiner{world: w, node: n, rule: r, chosen: make([]*match.Track, len(r.Steps))}
	for _, t := range slices.Backward(main) {
		j.chosen[slices.Index(r.Steps, r.Main)] = t
		j.choose(0)
	}
	for _, f := range j.faults {
		f.ticks = match.Distinct(f.ticks)
	}
	return j.faults
}

func (j *joiner) choose(i int) {
	if i == len(j.chosen) {
		j.try()
		return
	}
	step := j.rule.Steps[i]
	if !step.Needed() || step == j.rule.Main {
		j.choose(i + 1)
		return
	}
	if len(j.node.hits[step]) == 0 {
		j.note("Step %q has no hit.", step.Name)
	}
	for _, t := range slices.Backward(j.node.hits[step]) {
		if j.tries++; j.tries > maxJoins {
			break
		}
		if j.chosen[i] = nil; j.agrees(t) {
			j.chosen[i] = t
			j.choose(i + 1)
		} else {
			j.note("A hit of step %q has other values than the other steps.", step.Name)
		}
	}
	j.chosen[i] = nil
}

func (j *joiner) note(format string, args ...any) { j.world.note(j.rule, j.node, format, args...) }

// value returns a capture of the steps chosen, the main step's first.
func (j *joiner) value(name string) string {
	value := ""
	for _, t := range j.chosen {
		if t != nil && t.Value(name) != "" && (value == "" || t.Step == j.rule.Main) {
			value = t.Value(name)
		}
	}
	return value
}

// agrees reports whether t has the values of the steps chosen so far, for the
// names that both capture and for the rule's `per`.
func (j *joiner) agrees(t *match.Track) bool {
	differs := func(name string) bool {
		own, other := t.Value(name), j.value(name)
		return own != "" && other != "" && own != other
	}
	return !slices.ContainsFunc(j.rule.Per, differs) &&
		!slices.ContainsFunc(t.Values, func(v match.Value) bool { return v.Name != "command" && differs(v.Name) })
}

func (j *joiner) try() {
	main := j.chosen[slices.Index(j.rule.Steps, j.rule.Main)]
	holds, _ := j.world.evaluator.Holds(j.rule.When, rule.Facts{ // an error makes it false, and loading has checked the types
		Message: main.Evidence[0].Text, Host: j.node.Host, Level: main.Level, Ansible: main.Attempt != 0 && !main.Quoted, Value: j.value,
	})
	if !holds {
		j.note("`%s` is false%s.", j.rule.When.Source, j.rule.When.Given(j.value))
		return
	}
	var ticks []match.Tick
	var support []*match.Track
	for _, tick := range main.Ticks {
		if optional, fits := j.fits(tick.Last); fits {
			ticks, support = append(ticks, tick), optional
		}
	}
	if len(ticks) == 0 {
		return
	}
	key := identity(j.rule, j.value)
	i := slices.IndexFunc(j.faults, func(f *fault) bool { return f.key == key })
	if i < 0 {
		i, j.faults = len(j.faults), append(j.faults, j.node.newFault(j.rule, key))
	}
	f := j.faults[i]
	if !slices.Contains(f.tracks, main) {
		f.tracks = append(f.tracks, main)
	}
	for _, tick := range ticks {
		if !slices.Contains(f.ticks, tick) {
			f.ticks = append(f.ticks, tick)
		}
	}
	for _, t := range slices.Concat(j.chosen, support) {
		if t != nil && t != main && !slices.Contains(f.support, t) {
			f.support = append(f.support, t)
		}
	}
}

// fits reports whether the other steps lie as they must around a hit of the main
// step, and returns the optional ones that do.
func (j *joiner) fits(anchor match.Moment) (optional []*match.Track, ok bool) {
	r := j.rule
	at := make([]*match.Moment, len(r.Steps)) // of the needed steps
	next := anchor
	for i, t := range slices.Backward(j.chosen) {
		if t == nil {
			continue
		}
		m, found := anchor, true
		if t.Step != r.Main {
			m, found = j.latest(t, anchor, func(m match.Moment) bool { return !r.Ordered || !m.After(next) })
		}
		if !found {
			j.note("Step %q is out of order, or not `within` the window.", t.Step.Name)
			return nil, false
		}
		at[i], next = &m, m
	}
	for i, step := range r.Steps {
		if step.Needed() {
			continue
		}
		from, to := j.bounds(at, i, anchor)
		between := func(m match.Moment) bool { return (from == nil || !from.After(m)) && (to == nil || !m.After(*to)) }
		came := false
		for _, t := range j.node.hits[step] {
			if _, found := j.latest(t, anchor, between); found && j.agrees(t) {
				came, optional = true, append(optional, t)
			}
		}
		if step.Absent && came {
			j.note("Step %q must be absent, and it came.", step.Name)
			return nil, false
		}
		if step.Absent && to == nil && j.node.wentOn(anchor) < r.Within {
			j.note("The log ends less than %s later, which does not prove that step %q never came.", r.Within, step.Name)
			return nil, false
		}
	}
	return optional, true
}

// bounds returns the needed steps between which step i belongs; nil is no bound.
func (j *joiner) bounds(at []*match.Moment, i int, anchor match.Moment) (from, to *match.Moment) {
	if !j.rule.Ordered {
		if j.rule.Steps[i].Absent {
			return &anchor, nil
		}
		return nil, nil
	}
	for k, m := range at {
		if m != nil && k < i {
			from = m
		} else if m != nil && to == nil {
			to = m
		}
	}
	return from, to
}

// latest returns the last hit of t that is allowed and within the rule's window of the anchor.
func (j *joiner) latest(t *match.Track, anchor match.Moment, allowed func(match.Moment) bool) (match.Moment, bool) {
	for _, tick := range slices.Backward(t.Ticks) {
		moments := []match.Moment{tick.Last, tick.First}
		if anchor.After(tick.First) && tick.Last.After(anchor) {
			moments = append(moments, anchor) // a span's hits are too close together to tell
		}
		for _, m := range moments {
			if allowed(m) && (j.rule.Within == 0 || m.Since(anchor).Abs() <= j.rule.Within) {
				return m, true
			}
		}
	}
	return match.Moment{}, false
}
