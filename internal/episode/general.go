package episode

import (
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// Healthy programs log errnos all day. A general cause weighs what became of its
// subject, and speaks only if its error mattered.

const (
	// An error is the reason for a failure if no more than this lies between them.
	beforeExit        = 10 * time.Second
	afterExit         = 2 * time.Second
	recordsBeforeExit = 6
	// closingRecords is how many records count as the end of a log.
	closingRecords = 3
	// So many hits, each with much else logged after it, show that a program works on in spite of them.
	hitsAmidWork = 5
	// An error that mattered to nothing earns a warning if it keeps coming.
	persistentCount        = 30
	persistentWithoutLevel = 300
	persistentFor          = 10 * time.Minute
)

// surroundings holds the episodes that a general cause is weighed against.
type surroundings struct {
	symptoms   map[ruleAndSubject]*Episode
	failedPods map[string][]*Episode          // the symptoms among them that are errors of a pod, by its name
	bySubject  map[subject.Subject][]*Episode // the causes that may be better than a general one
	bySource   map[int32][]*Episode           // the same causes
}

type ruleAndSubject struct {
	rule    *rule.Rule
	subject subject.Subject
}

func surroundingsOf(general, others []*Episode) surroundings {
	around := surroundings{map[ruleAndSubject]*Episode{}, map[string][]*Episode{}, map[subject.Subject][]*Episode{}, map[int32][]*Episode{}}
	for _, e := range slices.Concat(general, others) {
		switch {
		case e.Rule.Kind == rule.Symptom:
			around.symptoms[ruleAndSubject{e.Rule, e.Subject}] = e
			if e.Subject.Kind == subject.Pod && e.Severity != rule.Warning {
				around.failedPods[e.Subject.Name] = append(around.failedPods[e.Subject.Name], e)
			}
		case e.Exited() || e.Rule.Scope == rule.Specific && e.Rule.Confidence != rule.Low:
			around.bySubject[e.Subject] = append(around.bySubject[e.Subject], e)
			around.bySource[e.Last().Source] = append(around.bySource[e.Last().Source], e)
		}
	}
	return around
}

// thatMatter returns the general causes that should speak, given the other episodes.
func (s *Set) thatMatter(general, others []*Episode) []*Episode {
	around := surroundingsOf(general, others)
	reasons := map[subject.Subject][]*Episode{}
	kept := keep(general, func(e *Episode) bool {
		switch {
		case e.Exited():
			e.Series = keep(e.Series, func(series *history.Series) bool { return series.Fatal }) // the others did not matter
			e.setTicks(history.TicksOf(e.Series))
		case around.standsForSymptom(e):
		case s.hasBetterCause(e, around):
			s.note(e.Rule, e.Host, "It is a general rule, and a better cause covers the same failure.")
			return false
		case s.becomesReason(e) || s.endsRunOfFailedPod(e, around):
			reasons[e.Subject] = append(reasons[e.Subject], e)
		case slices.ContainsFunc(e.Series, s.StandsOut):
		case persists(e):
			e.Severity = rule.Warning
		default:
			s.note(e.Rule, e.Host, "It is a general rule, and its error did not matter: it was not fatal, no failure followed, and the log does not end on it.")
			return false
		}
		return true
	})
	// Of the errors before one failure, the last is its reason.
	return keep(kept, func(e *Episode) bool {
		rivals := reasons[e.Subject]
		return !slices.Contains(rivals, e) || !slices.ContainsFunc(rivals, func(other *Episode) bool {
			justAfter := other.Last().After(e.Last()) && other.Last().Since(e.Last()) <= beforeExit
			return justAfter && other.Rule.Confidence.Rank() >= e.Rule.Confidence.Rank()
		})
	})
}

// standsForSymptom reports whether the episode's records are those of a symptom
// that fired. It is then that symptom's trouble, and as serious.
func (around surroundings) standsForSymptom(e *Episode) bool {
	for _, series := range e.Series {
		if symptom := around.symptoms[ruleAndSubject{series.Replaces, e.Subject}]; symptom != nil {
			e.Severity, e.Trouble = symptom.Severity, symptom.Trouble
			return true
		}
	}
	return false
}

// hasBetterCause reports whether a specific cause, or one at least as confident, covers the same failure or excerpt as e.
func (s *Set) hasBetterCause(e *Episode, around surroundings) bool {
	isBetter := func(other *Episode) bool {
		return other != e && (other.Rule.Scope == rule.Specific || other.Rule.Confidence.Rank() >= e.Rule.Confidence.Rank())
	}
	failedOfIt := !e.Subject.Nameless() && slices.ContainsFunc(e.Series, func(series *history.Series) bool { return len(s.beforeFailure(series)) > 0 })
	if s.LogOf(e.Last()).Excerpt && !failedOfIt && slices.ContainsFunc(around.bySource[e.Last().Source], isBetter) {
		return true
	}
	return slices.ContainsFunc(around.bySubject[e.Subject], func(other *Episode) bool {
		isNear := other.Last().Since(e.Last()).Abs() <= apart
		return isBetter(other) && other.Severity != rule.Warning && isNear && !anyBetween(s.recoveriesOf(other.Series), other.Last(), e.Last())
	})
}

// becomesReason reports whether the episode's subject failed right after it. It is then that failure's trouble.
func (s *Set) becomesReason(e *Episode) bool {
	var ticks []history.Tick
	for _, series := range e.Series {
		ticks = append(ticks, s.beforeFailure(series)...)
	}
	if len(ticks) > 0 {
		e.Trouble = rule.Failure
		e.setTicks(history.Distinct(ticks))
	}
	return len(ticks) > 0
}

// endsRunOfFailedPod reports whether a container's log ends on the episode, and the kubelet then tells of that container's
// failure. No line says that it exited, and the logs of its earlier runs are removed. The episode is then that failure's trouble.
func (s *Set) endsRunOfFailedPod(e *Episode, around surroundings) bool {
	last, log := e.Latest(), s.LogOf(e.Last())
	isError := last.Level == parse.Unknown || last.Level >= parse.Error
	isItsFailure := func(failure *Episode) bool {
		return failure.Latest().Value("container") == log.Program && failure.Last().Since(e.Last()) >= 0
	}
	endsRun := log.IsRun && isError && log.Records-int(e.Last().Seq) < closingRecords
	if !endsRun || !slices.ContainsFunc(around.failedPods[e.Subject.PodName()], isItsFailure) {
		return false
	}
	e.Trouble = rule.Failure
	return true
}

// beforeFailure returns the hits of a series that are among the last words of its subject before it failed.
func (s *Set) beforeFailure(series *history.Series) []history.Tick {
	who, _ := s.Directory.About(&series.Clues)
	life := s.lives.ofSubject[who]
	switch {
	case series.Level == parse.Debug || len(life) == 0:
		return nil
	case who.Kind == subject.Task: // a log that the task printed has times of its own
		return keep(series.Ticks, func(history.Tick) bool { return series.Level >= parse.Error })
	}
	records := recordsBeforeExit
	if series.Level == parse.Info || series.Level == parse.Warning {
		records = 2
	}
	return keep(series.Ticks, func(t history.Tick) bool {
		later := from(life, t.Last)
		before := life[:len(life)-len(later)]
		if n := len(before); n > 0 && before[n-1].isReportedFailure() && isJustAfter(t.Last, before[n-1].at) {
			return true // journald got the program's line after systemd's
		}
		i := slices.IndexFunc(later, func(o observation) bool { return o.what == failed || o.what == ready })
		if i < 0 || later[i].what != failed {
			return false
		}
		// A program that refuses its arguments prints its whole usage on the way out.
		inOneSecond := t.Last.Time != 0 && later[i].at.Since(t.Last) < time.Second
		exitedAtOnce := series.Level >= parse.Error && later[i].reported && inOneSecond
		return exitedAtOnce || later[i].at.Since(t.Last) <= beforeExit && s.saidBetween(who, t.Last, later[i].at) < records
	})
}

func isJustAfter(line, exit history.Moment) bool {
	return line.Source == exit.Source && line.Seq-exit.Seq <= recordsBeforeExit && line.Since(exit) <= afterExit
}

// saidBetween counts a subject's records between two moments. Where its last
// records do not reach that far back, it counts those of the whole source.
func (s *Set) saidBetween(who subject.Subject, after, before history.Moment) int {
	count, known := 0, false
	for _, w := range s.writers[who] {
		for _, e := range w.Last {
			known = known || e.At == after
			if e.At.After(after) && before.After(e.At) {
				count++
			}
		}
	}
	switch {
	case known:
		return count
	case after.Source == before.Source:
		return int(before.Seq-after.Seq) - 1
	}
	return recordsBeforeExit
}

// StandsOut reports whether an error matters though nothing is known to have
// failed: its writer calls it critical, someone cut it out, or a log ends on it.
func (s *Set) StandsOut(series *history.Series) bool {
	const tiny = 10 // records: all of it was pasted for a reason
	log := s.LogOf(series.Last())
	if log.Excerpt {
		return series.Level > parse.Info || log.Records <= tiny
	}
	return series.Critical || s.endsLog(series)
}

// endsLog reports whether a series is the last that a program said before its
// output ended. Nothing in such a log says that the program then exited.
func (s *Set) endsLog(series *history.Series) bool {
	last := series.Last()
	log, text := s.LogOf(last), series.Nearest(last).Text
	recordsAfter := log.Records - int(last.Seq)
	if series.Pod != "" && recordsAfter == 0 && series.Level >= parse.Error && slices.Contains(text, '\n') {
		return true // a stack trace
	}
	isError := series.Level == parse.Unknown || series.Level >= parse.Error
	hits, records := history.InWindow(series.Ticks, 0), int(last.Seq-series.First().Seq)
	survivedBefore := records > log.Records/2 || hits >= hitsAmidWork && records > hits*recordsToSurvive
	return log.Chosen && isError && recordsAfter < closingRecords && !survivedBefore && s.isOneProgram(log)
}

// isOneProgram tells the output of one program, or of one unit, from the journal of a host.
func (s *Set) isOneProgram(log *history.Log) bool {
	program := ""
	for _, w := range log.Writers {
		switch {
		case w.Program == "" || s.Directory.IsReporter(w.Program):
		case program == "" || program == w.Program:
			program = w.Program
		default:
			return false
		}
	}
	return true
}

func persists(e *Episode) bool {
	level, hits := e.Level(), history.InWindow(e.Ticks, 0)
	isError := level >= parse.Error || level == parse.Unknown && hits >= persistentWithoutLevel
	return isError && hits >= persistentCount && e.Last().Since(e.First) >= persistentFor
}

// OfError returns the episode of an error that no rule explains, for the rule that speaks of such errors.
func (s *Set) OfError(r *rule.Rule, series *history.Series) *Episode {
	who, _ := s.Directory.About(&series.Clues)
	key := strings.TrimSuffix(who.String(), ".service")
	e := s.episodesOf(&candidate{rule: r, host: series.Host, key: key, series: []*history.Series{series}, ticks: series.Ticks})[0]
	s.replay(e)
	return e
}
