package diagnose

import (
	"cmp"
	"slices"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// A bond is why one fault explains another. A stronger one is preferred.
type bond int

const (
	noBond      bond = iota
	byComponent      // the effect is seen in something that needs what the cause breaks
	bySubject        // the effect is a later failure of the cause's own subject
	byRule           // the cause's rule names the effect's
)

const (
	// linkSlack is how far apart a cause and its effect may be.
	linkSlack = time.Minute
	// maxCauses bounds the faults that are tried as the cause of each other one.
	maxCauses = 150
)

// link folds each fault under the one that explains it best, and returns the rest.
func (w *world) link() []*fault {
	var all, abroad []*fault
	for _, n := range w.order {
		for _, f := range n.faults {
			f.breaks, f.seenIn = w.breaks(f), w.component(f)
		}
		slices.SortStableFunc(n.faults, compareFaults)
		all = append(all, n.faults...)
		for _, f := range n.faults {
			if w.reachesAbroad(f) {
				abroad = append(abroad, f)
			}
		}
	}
	slices.SortStableFunc(abroad, compareFaults)
	causes := map[*fault][]cause{}
	for _, effect := range all {
		causes[effect] = w.causesOf(effect, abroad)
	}
	for changed := true; changed; {
		changed = false
		for _, effect := range all {
			for _, c := range causes[effect] {
				changed = shareState(c, effect) || changed
			}
		}
	}
	var roots []*fault
	for _, effect := range all {
		if effect.parent = bestCause(effect, causes); effect.parent == nil {
			roots = append(roots, effect)
		} else {
			effect.parent.effects = append(effect.parent.effects, effect)
		}
	}
	return roots
}

type cause struct {
	*fault
	bond bond
}

// reachesAbroad reports whether a fault can explain one on another node: it
// breaks a shared component, or its subject is known by more than its host.
func (w *world) reachesAbroad(f *fault) bool {
	t := f.tracks[0]
	return t.Attempt != 0 && t.Quoted || t.Entity != "" || w.within(f.last(), shortRecords) ||
		slices.ContainsFunc(f.breaks, func(name string) bool { return w.graph[name].Shared })
}

func (w *world) causesOf(effect *fault, abroad []*fault) []cause {
	var causes []cause
	local := effect.node.faults
	for _, faults := range [][]*fault{local, abroad} {
		for _, c := range faults[:min(len(faults), maxCauses)] {
			if b := w.bond(c, effect); b != noBond && w.timely(c, effect, b) && !slices.Contains(causes, cause{c, b}) {
				causes = append(causes, cause{c, b})
			}
		}
	}
	return causes
}

func (w *world) bond(c, effect *fault) bond {
	together := c.node == effect.node || w.sameShortLog(c, effect) && (c.node.Host == "" || effect.node.Host == "")
	shared := c.last().Time.Wall() && effect.last().Time.Wall()
	switch {
	case c == effect:
		return noBond
	case (together || shared && slices.ContainsFunc(c.breaks, w.isShared)) && c.rule.Explains.Has(effect.rule):
		return byRule
	case c.severity == rule.Warning && !w.within(c.last(), excerptRecords):
		return noBond
	case effect.rule.Kind == rule.Cause && (!effect.rule.General || c.rule.General || c.rule.Kind != rule.Cause || c.confidence == rule.Low):
		return noBond // only a rule's word, or a specific cause, explains a cause
	case w.failsLater(c, effect, together):
		return bySubject
	case effect.rule.Kind != rule.Symptom:
		return noBond
	}
	seenIn := effect.seenIn
	for _, broken := range c.breaks {
		if (together || shared && w.isShared(broken) && seenIn != broken) && w.graph.DependsOn(seenIn, broken) &&
			(c.rule.Kind == rule.Cause || seenIn != broken || c.failure() && !effect.failure()) {
			return byComponent
		}
	}
	return noBond
}

func (w *world) isShared(component string) bool { return w.graph[component].Shared }

func (w *world) sameShortLog(a, b *fault) bool {
	return a.last().Source == b.last().Source && w.within(a.last(), shortRecords)
}

// breaks returns the components that a fault takes down: those that its rule
// names, or else the one that exited.
func (w *world) breaks(f *fault) []string {
	if len(f.rule.Breaks) > 0 {
		return f.rule.Breaks
	}
	if t := f.tracks[0]; (t.Fatal || f.mattered && t.Pod == "") && t.Attempt == 0 {
		if component := cmp.Or(w.running(t.Unit), w.running(t.Program)); component != "" {
			return []string{component}
		}
	}
	return nil
}

// failsLater reports whether the effect is a later trouble of the cause's own subject.
func (w *world) failsLater(c, effect *fault, together bool) bool {
	isCause := c.rule.Kind == rule.Cause
	if !isCause && (!effect.first.After(c.first) || !c.failure() && !anyPair(c, effect, samePod)) {
		return false // a symptom leads only to later ones
	}
	pasted := w.sameShortLog(c, effect)
	return anyPair(c, effect, func(a, b *match.Track) bool {
		switch {
		case sameThing(a, b):
			return true
		case isCause && pasted && (anonymous(a.Subject) || anonymous(b.Subject) && together):
			return true // a paste seldom says who is speaking
		case isCause && a.Unit != "" && a.Attempt == 0 && b.Attempt != 0 && pasted:
			return sameService(a.Subject, b.Subject) // the task that started the unit
		case !together || !effect.leavesDown(b) || a.Pod != b.Pod || b.Attempt != 0 && !b.Quoted:
			return false
		}
		return leadsTo(a, b) || sameService(a.Subject, b.Subject) && (c.leavesDown(a) || len(c.rule.Breaks) > 0 || pasted)
	})
}

func samePod(a, b *match.Track) bool { return a.Pod != "" && sameThing(a, b) }

// timely reports whether the cause had begun, and had not ended, when the effect
// came. The blocks of an excerpt come in any order.
func (w *world) timely(c, effect *fault, b bond) bool {
	if c.last().Source == effect.last().Source && w.within(c.last(), excerptRecords) {
		return true
	}
	moment := effect.start
	if b == bySubject && effect.rule.Kind == rule.Cause && effect.last().Since(c.last()) > linkSlack {
		return false // a later run has failed for a reason of its own
	}
	if b == bySubject { // a subject may fail again and again; the last time is what needs a cause
		moment = effect.last()
	}
	until := c.last()
	if c.state == Recovered {
		until = match.Latest(until, c.ended)
	}
	return c.first.Since(moment) <= linkSlack && (c.state == Active || moment.Since(until) <= linkSlack)
}

// shareState passes what is known of one end of a link to the other, and
// reports whether that changed anything.
func shareState(c cause, effect *fault) bool {
	const straggling = 5 * time.Second // requests under way still fail after a recovery
	switch {
	case effect.state == Recovered:
		return false
	case c.state == Recovered && (c.bond == bySubject || !effect.failure()) &&
		(!effect.last().After(c.ended) || !effect.failure() && effect.last().Time != 0 && effect.last().Since(c.ended) <= straggling):
		effect.state, effect.recovery, effect.ended = Recovered, c.recovery, c.ended
		return true
	case c.state == Quiet && effect.state == Active && !c.failure() && c.bond >= bySubject && effect.failure() &&
		effect.last().Since(c.last()) <= linkSlack:
		c.state = Active // it went quiet because its subject died of it
		return true
	}
	return false
}

// bestCause picks the nearest link of the chain: of two causes, the one that the other explains.
func bestCause(effect *fault, causes map[*fault][]cause) *fault {
	candidates := slices.DeleteFunc(slices.Clone(causes[effect]), func(c cause) bool {
		return effect.state == Active && c.state != Active || c.descendsFrom(effect)
	})
	if len(candidates) == 0 {
		return nil
	}
	rooted := func(c cause) bool { return c.rule.Kind == rule.Cause || len(causes[c.fault]) > 0 }
	return slices.MinFunc(candidates, func(a, b cause) int {
		return cmp.Or(trueFirst(rooted(a), rooted(b)), trueFirst(a.node == effect.node, b.node == effect.node),
			cmp.Compare(b.bond, a.bond), cmp.Compare(len(causes[b.fault]), len(causes[a.fault])), compareFaults(a.fault, b.fault))
	}).fault
}

func (f *fault) descendsFrom(ancestor *fault) bool {
	for ; f != nil; f = f.parent {
		if f == ancestor {
			return true
		}
	}
	return false
}

// compareFaults puts the fault first that an operator should read first.
func compareFaults(a, b *fault) int {
	return cmp.Or(
		trueFirst(a.state == Active, b.state == Active),
		cmp.Compare(b.worst().Rank(), a.worst().Rank()),
		trueFirst(a.rule.Kind == rule.Cause, b.rule.Kind == rule.Cause),
		cmp.Compare(b.confidence.Rank(), a.confidence.Rank()),
		trueFirst(!a.rule.General, !b.rule.General),
		trueFirst(!a.rule.General || a.level() > parse.Info, !b.rule.General || b.level() > parse.Info),
		trueFirst(a.level() != parse.Warning, b.level() != parse.Warning),
		a.first.Compare(b.first),
		cmp.Compare(a.rule.ID, b.rule.ID), cmp.Compare(a.key, b.key), compareNodes(a.node, b.node),
	)
}

// worst returns the worst severity in the fault's tree. Effects that are over
// do not count for a fault that is not.
func (f *fault) worst() rule.Severity {
	worst := f.severity
	for _, effect := range f.effects {
		if s := effect.worst(); s.Rank() > worst.Rank() && (effect.state == Active || f.state != Active) {
			worst = s
		}
	}
	return worst
}
