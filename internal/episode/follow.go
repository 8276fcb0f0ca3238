package episode

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// requiredWithin is how near in time a required episode must be.
const requiredWithin = time.Hour

// required returns those of the episodes that e's rule requires, and that were there with it.
func required(e *Episode, episodes []*Episode) []*Episode {
	return keep(episodes, func(other *Episode) bool {
		near := other.First.Since(e.Last()) <= requiredWithin && e.First.Since(other.Last()) <= requiredWithin
		return other.Host == e.Host && other != e && near && e.Rule.Requires.Has(other.Rule)
	})
}

func (s *Set) withRequired(episodes []*Episode) []*Episode {
	for {
		all := episodes
		episodes = keep(all, func(e *Episode) bool {
			unmet := len(e.Rule.Requires) > 0 && len(required(e, all)) == 0
			if unmet {
				s.note(e.Rule, e.Host, "It requires %s within an hour, and none fired.", strings.Join(e.Rule.Requires, " or "))
			}
			return !unmet
		})
		if len(episodes) == len(all) {
			return episodes
		}
	}
}

// followRequired gives an episode the state of those that it requires: what it
// observes is a fault only while one of them is.
func (s *Set) followRequired() {
	for _, e := range s.Episodes {
		if len(e.Rule.Requires) == 0 || e.State == Recovered {
			continue
		}
		lead := slices.MaxFunc(required(e, s.Episodes), byActivity)
		e.machine.follow(&lead.machine, causeEnded)
	}
}

func (e *Episode) lacksKey() bool { return strings.Trim(e.Key, "\x00") == "" }

// adoptKeys makes one fault of two accounts of it, where one lacks the values of its rule's `per`.
// The kubelet logs a failed pull with the image, and dockerd logs it in the same moment without.
func (s *Set) adoptKeys() {
	type moment struct {
		rule *rule.Rule
		host subject.Host
		at   time.Duration
	}
	momentOf := func(e *Episode) moment {
		return moment{e.Rule, e.Host, time.Duration(e.Last().Time).Truncate(straggling)}
	}
	keys, ofPods := map[moment]string{}, map[ruleAndSubject]string{}
	for _, e := range s.Episodes {
		if id := (ruleAndSubject{e.Rule, e.Subject}); !e.lacksKey() && e.Subject.Kind == subject.Pod {
			ofPods[id] = max(ofPods[id], e.Key)
		}
		if !e.lacksKey() && e.Last().Time != 0 {
			keys[momentOf(e)] = max(keys[momentOf(e)], e.Key)
		}
	}
	for _, e := range keep(s.Episodes, (*Episode).lacksKey) {
		now := momentOf(e)
		before, after := moment{e.Rule, e.Host, now.at - straggling}, moment{e.Rule, e.Host, now.at + straggling}
		e.Key = cmp.Or(ofPods[ruleAndSubject{e.Rule, e.Subject}], keys[now], keys[before], keys[after], e.Key)
	}
}

// endReplaced ends a cause once its subject has tried again and met another: a pod in the same component, or an ad hoc task on the same host.
func (s *Set) endReplaced() {
	type attempt struct {
		subject   subject.Subject
		component string
	}
	isAdHoc := func(e *Episode) bool {
		return e.Subject.Kind == subject.Task && e.Subject.Name == "" && e.Host.Name != ""
	}
	attemptOf := func(e *Episode) attempt {
		if isAdHoc(e) {
			return attempt{subject: subject.Subject{Host: e.Host}}
		}
		return attempt{e.Subject, e.Rule.Component}
	}
	causes := keep(s.Episodes, func(e *Episode) bool {
		isOfPod := e.Named && e.Subject.Kind == subject.Pod
		isSpecificCause := e.Rule.Kind == rule.Cause && e.Rule.Scope == rule.Specific
		return isAdHoc(e) || isOfPod && isSpecificCause && e.Rule.Component != ""
	})
	newest := map[attempt]*Episode{}
	for _, e := range causes {
		if id := attemptOf(e); newest[id] == nil || e.Start.After(newest[id].Start) {
			newest[id] = e
		}
	}
	for _, e := range causes {
		if later := newest[attemptOf(e)]; later.Start.Since(e.Last()) > straggling && e.Trouble != rule.Latched {
			e.machine.end(ending{Quiet, failedOtherwise, later.Start, nil})
		}
	}
}

// followNamed ends an episode whose lines name no subject, once the rule's episodes
// that do name one have all ended. The kubelet logs a pod's error with the pod's
// name, and containerd logs the same error without.
func (s *Set) followNamed() {
	type fault struct {
		rule *rule.Rule
		host subject.Host
		key  string
	}
	leads := map[fault]*Episode{}
	for _, e := range s.Episodes {
		id := fault{e.Rule, e.Host, e.Key}
		if lead := leads[id]; e.Named && (lead == nil || byActivity(e, lead) > 0) {
			leads[id] = e
		}
	}
	for _, e := range s.Episodes {
		lead := leads[fault{e.Rule, e.Host, e.Key}]
		mayFollow := !e.Named && !e.Exited() && e.State == Active
		leadHasEnded := lead != nil && lead.State != Active
		if !mayFollow || !leadHasEnded {
			continue
		}
		// The API server tells of a dead webhook at each request, and only a controller names a subject that then recovers.
		mendedSince := !e.lacksKey() && lead.State == Recovered && lead.Ended.SurelyAfter(e.Last())
		if mendedSince || e.Last().Since(lead.Last()).Abs() <= straggling {
			e.machine.follow(&lead.machine, twinEnded)
		}
	}
}

// byActivity puts active episodes last, and then those that were hit last.
func byActivity(a, b *Episode) int {
	return cmp.Or(cmp.Compare(a.machine.activity(), b.machine.activity()), a.Last().Compare(b.Last()))
}
