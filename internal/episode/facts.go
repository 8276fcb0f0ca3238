package episode

import (
	"net/netip"
	"path"
	"slices"
	"strings"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A Consulted is a fact that a rule's `consult` has found.
type Consulted struct {
	*history.Fact
	Consult *rule.Consult
}

type kindOnHost struct {
	kind *fact.Kind
	host subject.Host
}

func (s *Set) addFacts(log *history.Log) {
	for _, f := range log.Facts {
		key := kindOnHost{fact.KindOf(f.Fact), f.Host}
		s.facts[key] = append(s.facts[key], f)
		if !log.Taken.IsZero() {
			s.takenOn[f.Host] = log.Taken
		}
	}
}

// consult finds the facts of an episode's host that its rule asks for. One that ends it must be of its time or later.
func (s *Set) consult(e *Episode) {
	value := func(name string) string {
		for _, series := range slices.Backward(slices.Concat(e.Support, e.Series)) {
			if value := s.Value(series, name); value != "" {
				return value
			}
		}
		return ""
	}
	routeTo := func(ip string) string { return s.routeTo(e.Host, ip) }
	mountOf := func(file string) string { return s.MountOf(e.Host, file) }
	for _, c := range e.Rule.Consults {
		for _, f := range s.facts[kindOnHost{c.Fact, e.Host}] {
			holds, _ := s.evaluator.Holds(c.When, rule.View{Fact: f.Fact, Host: e.Host.Name, Value: value, RouteTo: routeTo, MountOf: mountOf}) // loading has checked the types
			at, last := f.Evidence.At, e.Last()
			pastedBefore := at.Source == last.Source && at.Seq < last.Seq // as in "swap is off, and yet it fails"
			isFresh := last.Since(at) < history.FactsStayFresh
			if c.Ends {
				isFresh = at.Since(last) >= 0 && !pastedBefore
			}
			if holds && isFresh {
				e.Consulted = append(e.Consulted, Consulted{f, c})
			}
		}
	}
}

// routeTo returns the network of the narrowest route of a host that covers an address, or "".
func (s *Set) routeTo(host subject.Host, ip string) string {
	var narrowest string
	longest := -1
	for _, f := range s.facts[kindOnHost{fact.KindOf(fact.Route{}), host}] {
		network := fact.Text(f.Fact, "network")
		if prefix, err := netip.ParsePrefix(network); err == nil && prefix.Bits() > longest && rule.InCIDR(ip, network) {
			narrowest, longest = network, prefix.Bits()
		}
	}
	return narrowest
}

// MountOf returns the deepest of a host's known mounts that holds an absolute path, or "". Symbolic links are not known.
func (s *Set) MountOf(host subject.Host, file string) (deepest string) {
	for _, kind := range []fact.Fact{fact.Filesystem{}, fact.Inodes{}, fact.Mount{}} {
		for _, f := range s.facts[kindOnHost{fact.KindOf(kind), host}] {
			mount := fact.Text(f.Fact, "mount")
			if len(mount) > len(deepest) && strings.HasPrefix(path.Clean(file)+"/", strings.TrimSuffix(mount, "/")+"/") {
				deepest = mount
			}
		}
	}
	return deepest
}

// factObservations returns the facts that end an episode: those that its rule consults, and a list that lacks its pod.
func (s *Set) factObservations(e *Episode) (list []observation) {
	for _, c := range e.Consulted {
		if c.Consult.Ends {
			list = append(list, observation{what: cleared, at: history.Latest(c.Evidence.At, e.Last()), evidence: &c.Evidence, standing: true})
		}
	}
	pod := e.Subject.PodName()
	if listed, isListed := s.Listed[path.Dir(pod)]; isListed {
		if _, exists := s.Pods[pod]; !exists {
			list = append(list, observation{what: deleted, at: listed, standing: true})
		}
	}
	return list
}

// standingObservations appends what a fact says of its subject: that it is so and, if it tells, since when.
func standingObservations(list []observation, series *history.Series, what happening) []observation {
	o := observation{what: what, at: series.Last(), evidence: series.Nearest(series.Last()), reported: true, standing: true}
	list = append(list, o)
	o.at = series.Began()
	if o.at.Time.Wall() {
		o.standing, o.turning = false, true
		list = append(list, o)
	}
	return list
}

// FailedAt returns when the episode was last hit or, if that is a fact which tells, when its subject failed.
func (e *Episode) FailedAt() history.Moment {
	if began := e.Latest().Began(); began.Time.Wall() {
		return began
	}
	return e.Last()
}
