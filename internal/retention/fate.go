package retention

import (
	"slices"

	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// fateOf returns what of a log is not needed.
func (p *proposal) fateOf(source int) Fate {
	log, stale := p.Logs[source], history.Versions{}
	isNeeded := len(log.Facts) > 0 || len(log.Pods) > 0
	for _, s := range log.Series {
		if p.needs(s) {
			isNeeded = true
		} else {
			stale.Add(s.Version)
		}
	}
	for _, w := range log.Writers {
		who := p.about(&w.Clues)
		switch {
		case p.subjects[who]:
			isNeeded = isNeeded || log.IsRun || slices.ContainsFunc(slices.Concat(w.Last, w.Errors), p.isShown)
		case !log.IsRun && len(w.Last) > 0 && who.Kind != subject.Machine: // a run is known by its writer
			stale.Add(w.Version)
		}
	}
	for _, pattern := range log.Patterns {
		switch {
		case p.isShown(pattern.Last):
			isNeeded = true
		case len(pattern.Rules) > 0 && p.age(pattern.Last.At) >= keptFor: // without its rule's hits, it would pass for unexplained
			stale.Add(pattern.Version)
		}
	}
	end := history.Moment{Time: log.Span.Last, Source: int32(source)}
	return Fate{Stale: stale, Dropped: !isNeeded && !log.Deleted.IsZero() && p.age(end) >= deletedKeptFor}
}

func (p *proposal) isShown(e history.Evidence) bool { return p.shown[line{int(e.At.Source), e.Line}] }

func (p *proposal) needs(s *history.Series) bool {
	r, log := s.Rule(), p.LogOf(s.Last())
	isThere := log.Deleted.IsZero()
	switch {
	case s.OfFact:
		return true
	case isHit(s):
		return p.hits[s]
	case s.IsBoot() || s.Event == parse.RunEnded: // a host has one series of each
		return isThere || p.mayEnd(s, anyRule)
	case s.Step == r.Recovered:
		return p.mayEnd(s, r.Recovery) || isThere && p.age(s.Last()) < keptFor
	case tellsSetUp(s) && !log.IsRun:
		return true
	}
	// A lifecycle line such as "Started x.service" is kept with its subject. From a deleted
	// file it is kept only if that is a container's run, or if the line may end a fault.
	mayStillMatter := isThere || log.IsRun || p.mayEnd(s, anyRule)
	isPresentSetUp := tellsSetUp(s) && isThere
	return p.subjects[p.about(&s.Clues)] && mayStillMatter || isPresentSetUp
}

// mayEnd reports whether a series goes on after a kept hit of a rule with this recovery, or of anyRule.
func (p *proposal) mayEnd(s *history.Series, r rule.Recovery) bool {
	first, isKept := p.firstHit[r]
	return isKept && !first.After(s.Last())
}

// tellsSetUp is true of a line that a program logs once, and that advice takes a path or a name from.
func tellsSetUp(s *history.Series) bool {
	r := s.Rule()
	tellsMore := func(v history.Value) bool { return v.Name != r.Subject }
	return r.Means == rule.Configured || r.Subject != "" && slices.ContainsFunc(s.Values, tellsMore)
}

// joinRuns bounds the logs of a container that crashes for weeks, all of whose hits count, and makes one of those
// of a container that is gone. The run in which an active trouble began stays apart, since its start is what shows that.
func (p *proposal) joinRuns(fates []Fate) {
	began, inUse := map[int]bool{}, map[string]bool{} // by source, and by family
	for _, e := range p.Episodes {
		if e.State == episode.Active {
			began[int(e.Start.Source)], inUse[p.LogOf(e.Last()).Family] = true, true
		}
	}
	for shown := range p.shown {
		inUse[p.Logs[shown.source].Family] = true
	}
	lastRun := map[string]int{}
	for source, log := range p.Logs {
		lastRun[log.Family] = source
		inUse[log.Family] = inUse[log.Family] || log.Deleted.IsZero()
	}
	canJoin := func(source int) bool {
		log := p.Logs[source]
		isPlainRun := log.IsRun && len(log.Verdicts) == 0 && len(log.Facts) == 0
		return isPlainRun && !log.Deleted.IsZero() && !fates[source].Dropped && !began[source]
	}
	for source, log := range p.Logs {
		apart := 1
		if inUse[log.Family] {
			apart = latestRuns
		}
		isEarly := log.Family != "" && source+apart < lastRun[log.Family]
		fates[source].JoinsNext = isEarly && canJoin(source) && canJoin(source+1)
	}
}
