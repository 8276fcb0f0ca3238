package diagnose

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/subject"
)

// A fault is the episodes that make one finding, each list in its order of rank.
type fault struct {
	// current holds those in the finding's state. Its advice speaks of these alone.
	current []*branch
	// past holds those of other subjects on the same hosts, which have ended otherwise.
	past []*branch
}

// findings merges the episodes of one fault, on however many subjects and hosts, and ranks the findings.
func (d *diagnoser) findings(branches []*branch) []*Finding {
	type onHost struct {
		rule *rule.Rule
		key  string
		host subject.Host
	}
	type inState struct {
		rule  *rule.Rule
		key   string
		state episode.State
	}
	slices.SortFunc(branches, compareBranches)
	var order []*fault
	states, faults := map[onHost]episode.State{}, map[inState]*fault{}
	for _, b := range branches {
		state, known := states[onHost{b.Rule, b.Key, b.Host}]
		if !known { // the best ranked episode on a host gives it its state
			state = b.State
			states[onHost{b.Rule, b.Key, b.Host}] = state
		}
		f := faults[inState{b.Rule, b.Key, state}]
		if f == nil {
			f = &fault{}
			faults[inState{b.Rule, b.Key, state}], order = f, append(order, f)
		}
		if b.State == state {
			f.current = append(f.current, b)
		} else {
			f.past = append(f.past, b)
		}
	}
	findings := make([]*Finding, len(order))
	for i, f := range order {
		findings[i] = d.finding(f)
	}
	return findings
}

func (d *diagnoser) finding(f *fault) *Finding {
	lead := f.current[0]
	out := &Finding{
		ID: idOf(lead), Rule: lead.Rule, Confidence: lead.Rule.Confidence, Severity: lead.Severity,
		Subject: Subject{lead.Subject.Kind, shown(lead.Subject.Name)}, State: State(lead.State),
		StateReason: shown(d.Reason(lead.Episode)), Link: shown(lead.link),
	}
	d.count(out, f)
	out.down = d.downIn(f.current)
	if lead.cause == nil && lead.isActive() {
		out.Reach = reachOf(f.current)
	}
	if lead.EndedBy != nil {
		out.Recovery = new(evidenceOf(d.History, lead.EndedBy))
	}
	out.Evidence, out.Values = d.evidence(f.current), d.values(f.current)
	if lead.cause == nil && !lead.isCause() {
		d.quote(out, lead)
	}

	var effects []*branch
	for _, b := range slices.Concat(f.current, f.past) {
		effects = append(effects, b.effects...)
	}
	out.Effects = d.findings(effects)
	out.weighEffects()
	d.advise(out, f.current)
	if lead.cause == nil {
		d.noteOtherReasons(out, f.current)
		out.namePods(f.current)
	}
	return out
}

// namePods says which pods a finding is about, if its rule's words do not.
func (f *Finding) namePods(branches []*branch) {
	var pods []string
	text := f.Title + f.Cause
	for _, b := range branches {
		pod := b.Subject.PodName()
		if pod == "" {
			continue
		}
		if strings.Contains(text, path.Base(pod)) {
			return
		}
		pods = append(pods, pod)
	}
	slices.Sort(pods)
	pods = slices.Compact(pods)
	switch {
	case len(pods) == 1:
		f.Cause = strings.TrimSpace(fmt.Sprintf("%s This is about the pod %s.", f.Cause, shown(pods[0])))
	case len(pods) > 1:
		f.Cause = strings.TrimSpace(fmt.Sprintf("%s This is about the pod %s and %d more.", f.Cause, shown(pods[0]), len(pods)-1))
	}
}

// count gives a finding its hosts, its hits and its severity.
func (d *diagnoser) count(out *Finding, f *fault) {
	var first, last history.Moment
	all, bursts := slices.Concat(f.current, f.past), 0
	for _, b := range all {
		bursts += len(b.Ticks)
	}
	out.Activity = make([]Burst, 0, bursts)
	for _, b := range all {
		for _, t := range b.Ticks {
			if b.Latest().OfFact {
				t.First, t.Last = b.Latest().Since(), b.Latest().Since()
			}
			if first.Time == 0 {
				first = t.First
			}
			out.Count += t.Count
			out.Activity = append(out.Activity, Burst{b.Host.Name, timeOf(d.History, t.First), timeOf(d.History, t.Last), t.Count})
			last = history.Latest(last, t.Last)
			if t.First.Time != 0 {
				first = history.Earliest(first, t.First)
			}
		}
	}
	out.First, out.Last = timeOf(d.History, first), timeOf(d.History, last)
	for _, b := range f.current {
		if b.Host.Name != "" {
			out.Hosts = append(out.Hosts, b.Host.Name)
		}
		out.Severity = worse(out.Severity, b.Severity)
	}
	slices.Sort(out.Hosts)
	out.Hosts = slices.Compact(out.Hosts)
}

// GivesReason reports whether the finding says why: it is a cause, or quotes its program.
func (f *Finding) GivesReason() bool { return f.Rule.Kind == rule.Cause || f.Said != "" }

// weighEffects makes a finding as serious as what it has led to, and marks that as explained.
func (f *Finding) weighEffects() {
	for effect := range All(f.Effects) {
		effect.Explained = effect.Explained || f.GivesReason()
		if f.Rule.Kind == rule.Cause && (effect.State == Active || f.State != Active) {
			f.Severity = worse(f.Severity, effect.Severity)
		}
	}
}

func worse(a, b rule.Severity) rule.Severity {
	if b.Rank() > a.Rank() {
		return b
	}
	return a
}

// who names the subject of an episode for its advice. Of a unit's own lines, that is their program.
func (d *diagnoser) who(b *branch) string {
	last := b.Latest()
	namesItself := last.Program != "" && !d.Directory.IsReporter(last.Program) && !d.library.Graph.IsWrapper(last.Program)
	switch pod, isContainer := b.Subject.Pod(); {
	case isContainer:
		return shown(pod.String())
	case b.Subject.Kind == subject.Unit && namesItself, b.Subject.Kind == subject.Machine:
		return shown(last.Program)
	}
	return shown(b.Subject.String())
}

// shown returns text from a log as valid text, with its secrets masked.
func shown(text string) string { return secret.Mask(parse.Text([]byte(text))) }
