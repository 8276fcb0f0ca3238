package episode

import (
	"slices"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// maxJoins bounds the combinations of series that are tried for one rule on one
// host. The latest are tried first.
const maxJoins = 20_000

// A joiner looks for hits of a rule's steps that belong together.
type joiner struct {
	set    *Set
	host   subject.Host
	rule   *rule.Rule
	chosen []*history.Series // by step; nil for one not needed or not yet chosen
	tries  int
	found  []*candidate
}

// join returns the candidates of a rule with steps. Captures with the same name
// must agree, `when` must hold, and the times must fit.
func (s *Set) join(r *rule.Rule, host subject.Host, main []*history.Series) []*candidate {
	j := &joiner{set: s, host: host, rule: r, chosen: make([]*history.Series, len(r.Steps))}
	for _, t := range slices.Backward(main) {
		j.chosen[slices.Index(r.Steps, r.Main)] = t
		j.choose(0)
	}
	for _, c := range j.found {
		c.ticks = history.Distinct(c.ticks)
	}
	return j.found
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
	if len(j.hits(step)) == 0 {
		j.note("Step %q has no hit.", step.Name)
	}
	for _, t := range slices.Backward(j.hits(step)) {
		j.tries++
		if j.tries > maxJoins {
			j.set.Capped[j.rule] = true
			break
		}
		j.chosen[i] = nil
		if j.agrees(t) {
			j.chosen[i] = t
			j.choose(i + 1)
		} else {
			j.note("A hit of step %q has other values than the other steps.", step.Name)
		}
	}
	j.chosen[i] = nil
}

func (j *joiner) hits(step *rule.Step) []*history.Series { return j.set.hits[stepOnHost{step, j.host}] }

func (j *joiner) note(format string, args ...any) { j.set.note(j.rule, j.host, format, args...) }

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
func (j *joiner) agrees(t *history.Series) bool {
	differs := func(name string) bool { return differ(t.Value(name), j.value(name)) }
	return !slices.ContainsFunc(j.rule.Per, differs) &&
		!slices.ContainsFunc(t.Values, func(v history.Value) bool { return v.Name != "command" && v.Name != "origin" && differs(v.Name) })
}

func (j *joiner) try() {
	main := j.chosen[slices.Index(j.rule.Steps, j.rule.Main)]
	holds, _ := j.set.evaluator.Holds(j.rule.When, rule.View{ // an error makes it false, and loading has checked the types
		Message: main.Evidence[0].Text, Host: j.host.Name, Level: main.Level, Ansible: main.InTask(), Value: j.value,
	})
	if !holds {
		j.note("`%s` is false%s.", j.rule.When.Source, j.rule.When.Given(j.value))
		return
	}
	var ticks []history.Tick
	var support []*history.Series
	for _, tick := range main.Ticks {
		if optional, fits := j.fits(tick.Last); fits {
			ticks, support = append(ticks, tick), optional
		}
	}
	if len(ticks) == 0 {
		return
	}
	key := faultKey(j.rule, j.host, j.value)
	i := slices.IndexFunc(j.found, func(c *candidate) bool { return c.key == key })
	if i < 0 {
		i, j.found = len(j.found), append(j.found, &candidate{rule: j.rule, host: j.host, key: key})
	}
	c := j.found[i]
	if !slices.Contains(c.series, main) {
		c.series = append(c.series, main)
	}
	for _, tick := range ticks {
		if !slices.Contains(c.ticks, tick) {
			c.ticks = append(c.ticks, tick)
		}
	}
	for _, t := range slices.Concat(j.chosen, support) {
		if t != nil && t != main && !slices.Contains(c.support, t) {
			c.support = append(c.support, t)
		}
	}
}

// fits reports whether the other steps lie as they must around a hit of the main
// step, and returns the optional ones that do.
func (j *joiner) fits(anchor history.Moment) (optional []*history.Series, ok bool) {
	r := j.rule
	at := make([]*history.Moment, len(r.Steps)) // of the needed steps
	next := anchor
	for i, t := range slices.Backward(j.chosen) {
		if t == nil {
			continue
		}
		m, found := anchor, true
		if t.Step != r.Main {
			m, found = j.latest(t, anchor, func(m history.Moment) bool { return !r.Ordered || !m.After(next) })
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
		isFact := step.Fact != nil // facts are collected together, in no order
		if isFact {
			from, to = nil, nil
		}
		between := func(m history.Moment) bool { return (from == nil || !from.After(m)) && (to == nil || !m.After(*to)) }
		came := false
		for _, t := range j.hits(step) {
			if _, found := j.latest(t, anchor, between); found && j.agrees(t) {
				came, optional = true, append(optional, t)
			}
		}
		if step.Absent && came {
			j.note("Step %q must be absent, and it came.", step.Name)
			return nil, false
		}
		if step.Absent && !isFact && to == nil && j.set.End(j.host, anchor).Since(anchor) < r.Within {
			j.note("The log ends less than %s later, which does not prove that step %q never came.", r.Within, step.Name)
			return nil, false
		}
	}
	return optional, true
}

// bounds returns the needed steps between which step i belongs; nil is no bound.
func (j *joiner) bounds(at []*history.Moment, i int, anchor history.Moment) (from, to *history.Moment) {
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
func (j *joiner) latest(t *history.Series, anchor history.Moment, allowed func(history.Moment) bool) (history.Moment, bool) {
	for _, tick := range slices.Backward(t.Ticks) {
		moments := []history.Moment{tick.Last, tick.First}
		if anchor.After(tick.First) && tick.Last.After(anchor) {
			moments = append(moments, anchor) // a span's hits are too close together to tell
		}
		for _, m := range moments {
			if allowed(m) && (j.rule.Within == 0 || m.Since(anchor).Abs() <= j.rule.Within) {
				return m, true
			}
		}
	}
	return history.Moment{}, false
}
