package pipeline

import (
	"cmp"
	"slices"
	"time"

	"github.com/diag/diag/internal/bundle"
	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/search"
	"github.com/diag/diag/internal/secret"
)

// A placed stream is one with what its bundle says of it.
type placed struct {
	*stream
	place bundle.Place
}

// wasTakenForLog reports whether it was read as a log, before its bundle's layout showed that it is none.
func (p placed) wasTakenForLog() bool { return p.place.Skip != "" && p.isText && !p.Hints.OnlyFacts }

// wasOpenedInVain reports whether it would have been skipped, had its bundle's layout been known in time.
func (p placed) wasOpenedInVain() bool {
	isClosed := p.place.Skip != "" && p.place.Closed && !fact.Tells(p.Name)
	return isClosed || p.wasTakenForLog() && !p.hasFacts()
}

// A view says at what point the streams are looked at.
type view int

const (
	atEnd   view = iota // they are not looked at again
	asOfNow             // they go on, and the silence of live ones counts as time passing
	asRead              // they go on, and are taken as a replay of what has been read would be
)

// placeStreams returns the user's own streams and those of the baseline, and notes those that are no logs after all.
func (r *Run) placeStreams() (own, good []placed, skipped []note) {
	r.mu.Lock()
	streams := slices.Clone(r.streams)
	r.mu.Unlock()
	for _, s := range streams {
		p := placed{stream: s}
		if s.Place != nil {
			p.place = s.Place()
		}
		switch {
		case p.wasOpenedInVain():
			skipped = append(skipped, note{name: s.Name, reason: p.place.Skip})
		case s.input < r.own:
			own = append(own, p)
		default:
			good = append(good, p)
		}
	}
	return own, good, skipped
}

func (r *Run) diagnosis(at view) *diagnose.Diagnosis {
	own, good, skipped := r.placeStreams()
	r.mu.Lock()
	skipped = append(skipped, r.skipped...)
	failed, warned := slices.Clone(r.failed), listed(r.warned)
	r.mu.Unlock()
	options := diagnose.Options{Trace: r.options.Trace, Baseline: r.logsOf(good, at), Subjects: r.options.Subjects}
	if r.options.Accepted != nil {
		var err error
		if options.Accepts, err = r.options.Accepted(); err != nil {
			warned = append(warned, diagnose.Skipped{Reason: "the accepted findings are as they were last read: " + secret.Mask(err.Error())})
		}
	}
	d := diagnose.Diagnose(r.engine.Library, r.logsOf(own, at), options)
	for i := range d.Sources {
		d.Sources[i].Input, d.Sources[i].Stream, d.Sources[i].LinesBefore = own[i].input, own[i].Name, own[i].Hints.LinesBefore
		d.Sources[i].Lines, d.Sources[i].Stored = max(d.Sources[i].Lines, own[i].linesRead()), own[i].Stored
		if snapshot := own[i].Snapshot; snapshot != nil {
			d.Sources[i].OnlyUnits = snapshot.OnlyUnits
			for _, gap := range snapshot.Gaps {
				d.Warnings = append(d.Warnings, own[i].Name+": "+secret.Mask(gap))
			}
		}
	}
	for _, warning := range warned {
		d.Warnings = append(d.Warnings, warning.Reason)
	}
	d.Warnings = append(d.Warnings, r.memory.warnings()...)
	for _, u := range d.Unexplained {
		if len(u.Matched) == 0 {
			u.Similar = slices.DeleteFunc(r.engine.similar(u.Pattern), func(similar *rule.Rule) bool {
				return !r.engine.Library.Graph.MayBe(u.Evidence[0].Program, similar.Programs)
			})
		}
	}
	pointToFiles(d, own, skipped)
	splitRotated(d, own)
	d.Skipped, d.Failed = listed(skipped), listed(failed)
	d.Complete = d.Complete && len(failed) == 0
	return d
}

// logsOf sorts the streams and returns their logs. Their order is that of the
// user's inputs and then of names, with the parts of one log together and oldest
// first: never that in which they happened to be read.
func (r *Run) logsOf(streams []placed, when view) []*history.Log {
	firstInput := map[string]int{}
	family := func(s placed) string { return cmp.Or(s.place.Family, s.Name) }
	for _, s := range streams {
		if first, known := firstInput[family(s)]; !known || s.input < first {
			firstInput[family(s)] = s.input
		}
	}
	slices.SortStableFunc(streams, func(a, b placed) int {
		return cmp.Or(firstInput[family(a)]-firstInput[family(b)], cmp.Compare(family(a), family(b)),
			cmp.Compare(b.place.Age, a.place.Age), cmp.Compare(a.Name, b.Name), a.input-b.input, a.Hints.LinesBefore-b.Hints.LinesBefore)
	})
	logs := make([]*history.Log, len(streams))
	for i, s := range streams {
		deleted := s.deletion() // asked first: the log of a deleted file must be whole
		logs[i] = s.log(when != atEnd, when == asOfNow && r.inputs[s.input].Live)
		if s.wasTakenForLog() {
			logs[i].KeepOnlyFacts()
		}
		at := s.place
		logs[i].Origin = history.Origin{
			Name: s.Name, Journal: s.Journal, OfNode: s.OfNode, Saved: cmp.Or(s.Hints.Latest, time.Now()), Family: at.Family, Bundle: at.Bundle, Machine: at.Machine, IsRun: at.IsRun || at.Pod != "",
			Host: at.Node, Pod: at.Pod, Program: at.Program, Collected: at.Collected, Zoned: at.Zoned, NotBefore: at.NotBefore, Deleted: deleted,
		}
		if s.Section != nil {
			logs[i].Section, logs[i].OnlyErrors = s.Section.Title, s.Section.OnlyErrors
		}
		if s.Snapshot != nil {
			logs[i].Taken = s.Snapshot.Taken
			if s.Snapshot.OnlyUnits {
				logs[i].Series = slices.DeleteFunc(logs[i].Series, func(series *history.Series) bool { return series.Unit == "" })
			}
		}
		if i > 0 && areParts(streams[i-1], s) {
			logs[i].Continues = !streams[i-1].place.Previous
			if s.Name == logs[i-1].Name && s.Section == nil {
				logs[i-1].Name += rotatedMark
			}
		}
		if !deleted.IsZero() {
			s.markDeleted(logs[i], i+1 == len(streams) || !areParts(s, streams[i+1]))
		}
	}
	orderRuns(streams, logs)
	if when == atEnd && r.options.Excerpt != ExcerptNever {
		r.markChosen(streams, logs)
	}
	return logs
}

// orderRuns sorts a container's runs by their first lines. `minikube logs` prints them in the order of their ids.
func orderRuns(streams []placed, logs []*history.Log) {
	startsEarlier := func(a, b *history.Log) bool {
		isRunInSection := a.IsRun && a.Pod == "" && a.Section != ""
		isSameContainer := a.Name == b.Name && a.Program == b.Program
		startsFirst := a.Span.First != 0 && a.Span.First < b.Span.First
		return isRunInSection && isSameContainer && startsFirst
	}
	for i := range logs {
		for ; i > 0 && startsEarlier(logs[i], logs[i-1]); i-- {
			logs[i], logs[i-1], streams[i], streams[i-1] = logs[i-1], logs[i], streams[i-1], streams[i]
		}
	}
}

// markDeleted says in a log that its file is gone. The kubelet keeps the last log of a container for as long as its pod is there.
func (p placed) markDeleted(log *history.Log, isLastPart bool) {
	if p.absorbed {
		log.Name += " and earlier runs"
	}
	log.Name += " (deleted)"
	if isLastPart && log.Pod != "" {
		log.EndContainer()
	}
}

func areParts(a, b placed) bool { return a.place.Family != "" && a.place.Family == b.place.Family }

// markChosen marks the logs that someone has picked, and the excerpts among them.
func (r *Run) markChosen(streams []placed, logs []*history.Log) {
	type tally struct {
		name          string
		manyFiles     bool
		logs, records int
	}
	tallies := map[int]tally{} // by input
	for i, s := range streams {
		t := tallies[s.input]
		isAnotherFile := t.logs > 0 && (s.Name != t.name || s.Section == nil)
		tallies[s.input] = tally{name: s.Name, manyFiles: t.manyFiles || isAnotherFile, logs: t.logs + 1, records: t.records + logs[i].Records}
	}
	for i, s := range streams {
		t := tallies[s.input]
		followsPart := i > 0 && areParts(streams[i-1], s)
		precedesPart := i+1 < len(streams) && areParts(s, streams[i+1])
		isPart := s.Section == nil && (followsPart || precedesPart)
		isOfSystem := s.Journal || s.Stored || s.OfNode
		isCollected := s.Snapshot != nil || s.place.Layout != "" || t.manyFiles
		if isOfSystem || isCollected || isPart {
			continue
		}
		logs[i].Excerpt = r.options.Excerpt == ExcerptAlways || t.records <= excerptRecords
		logs[i].Chosen = logs[i].Excerpt || t.logs == 1 // a tool has put the sections of a long file together
	}
}

func listed(notes []note) []diagnose.Skipped {
	var list []diagnose.Skipped
	for _, n := range notes {
		if n.place != nil {
			n.reason = cmp.Or(n.place().Skip, n.reason)
		}
		list = append(list, diagnose.Skipped{Source: secret.Mask(n.name), Reason: secret.Mask(n.reason)})
	}
	slices.SortFunc(list, func(a, b diagnose.Skipped) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Reason, b.Reason))
	})
	return slices.Compact(list)
}

func (e *Engine) similar(pattern string) []*rule.Rule {
	e.prepare.Do(func() { e.wordings = search.NewWordings(e.Library.Entries) })
	return e.wordings.Similar(pattern)
}
