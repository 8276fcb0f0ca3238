package diagnose

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/secret"
)

// MaxUnexplained is how many patterns a diagnosis lists, unless it has a baseline.
const MaxUnexplained = 200

// unexplainedRule speaks of an error that matters and that no other rule accounts for.
const unexplainedRule = "general/unexplained-error"

// leftovers returns the patterns of errors that no episode accounts for.
func (d *diagnoser) leftovers() []*history.Pattern {
	fired := map[*rule.Rule]bool{}
	for _, e := range d.Episodes {
		fired[e.Rule] = true
	}
	var left []*history.Pattern
	for _, log := range d.Logs {
		for _, p := range log.Patterns {
			verdict := log.Verdicts[p.Attempt.Number]
			forgiven := verdict != nil && verdict.Forgiven
			if !forgiven && isError(p) && !slices.ContainsFunc(p.Rules, func(r *rule.Rule) bool { return fired[r] }) {
				left = append(left, p)
			}
		}
	}
	return left
}

// notShownIn leaves out the patterns whose last record a finding shows already.
func (d *diagnoser) notShownIn(out *Diagnosis, patterns []*history.Pattern) []*history.Pattern {
	shown := map[Place]bool{}
	for e := range out.AllEvidence() {
		shown[e.Place()] = true
	}
	return slices.DeleteFunc(patterns, func(p *history.Pattern) bool {
		last := Evidence{Source: int(p.Last.At.Source), Line: p.Last.Line}
		if p.Last.Dated {
			last.Time = timeOf(d.History, p.Last.At)
		}
		return shown[last.Place()]
	})
}

// isError leaves out the patterns that are kept only to be compared with a baseline.
func isError(p *history.Pattern) bool {
	if p.Level != parse.Unknown {
		return p.Level >= parse.Warning
	}
	vague, telling := match.Trouble(match.Headline(p.Last.Text))
	return vague+telling > 0
}

// errorsThatStandOut makes a finding of the most telling error of each source
// that stands out, unless a finding tells of that source already. An error that
// only its writer calls critical is a warning. It returns the other patterns too.
func (d *diagnoser) errorsThatStandOut(patterns []*history.Pattern) ([]*branch, []*history.Pattern) {
	r, err := d.library.Find(unexplainedRule)
	if err != nil { // it is ignored
		return nil, patterns
	}
	toldUntil := d.toldUntil()
	type pick struct {
		pattern *history.Pattern
		weight  int
	}
	best := make([]pick, len(d.Logs))
	for _, p := range patterns {
		at := p.Last.At
		isTold := !p.Critical && at.Seq <= toldUntil[at.Source]
		if isTold || !d.StandsOut(p.Series(r.Main)) || d.isPassing(p) {
			continue
		}
		vague, telling := match.Trouble(match.Headline(p.Last.Text))
		if p.Level == parse.Unknown && vague == 0 && !d.Logs[at.Source].Excerpt {
			continue // a word such as "required" does not make the last line of a long log an error
		}
		weight := max(bestLine(&p.Last).weight, oneIf(p.Level >= parse.Warning && vague+telling > 0)) + 10*oneIf(p.Critical)
		rival := best[at.Source]
		if weight > rival.weight || rival.pattern != nil && weight == rival.weight && at.After(rival.pattern.Last.At) {
			best[at.Source] = pick{p, weight}
		}
	}
	var branches []*branch
	told := map[string][]*history.Pattern{}
	for source, pick := range best {
		if pick.pattern == nil || isCopy(pick.pattern, told[pick.pattern.Template]) {
			continue
		}
		told[pick.pattern.Template] = append(told[pick.pattern.Template], pick.pattern)
		e := d.OfError(r, pick.pattern.Series(r.Main))
		if pick.pattern.Critical && !d.Logs[source].Excerpt {
			e.Severity = rule.Warning
		}
		branches = append(branches, d.add(e))
	}
	return branches, slices.DeleteFunc(patterns, func(p *history.Pattern) bool { return best[p.Last.At.Source].pattern == p })
}

// isPassing is true of a warning or, outside an excerpt, an error after which its writer went back to its work.
func (d *diagnoser) isPassing(p *history.Pattern) bool {
	if p.Critical || p.Level != parse.Warning && d.LogOf(p.Last.At).Excerpt {
		return false
	}
	return slices.ContainsFunc(d.Writers(d.Directory.Writer(&p.Clues)), func(w *history.Writer) bool {
		return slices.ContainsFunc(w.Last, func(e history.Evidence) bool { return e.Level == parse.Info && e.At.After(p.Last.At) })
	})
}

// toldUntil returns, for each source, the record up to which its story is told: by
// an active problem, by a recovery, or by the recap of a playbook.
func (d *diagnoser) toldUntil() []int32 {
	told := make([]int32, len(d.Logs))
	for _, b := range d.branches {
		if source := b.Last().Source; b.isActive() && b.Severity != rule.Warning {
			told[source] = math.MaxInt32
			for _, w := range d.Writers(b.Subject) { // its own log may be another source
				if len(w.Last) > 0 {
					told[w.Last[0].At.Source] = math.MaxInt32
				}
			}
		} else if b.State == episode.Recovered {
			told[b.Ended.Source] = max(told[b.Ended.Source], b.Ended.Seq)
		}
	}
	for source, log := range d.Logs {
		for _, s := range log.Series {
			if s.Event == parse.RunEnded {
				told[source] = max(told[source], s.Last().Seq)
			}
		}
	}
	return told
}

// landmarks returns where in each source active problems start and end, and where the source ends.
func (d *diagnoser) landmarks() [][]int32 {
	const most = 64 // of each source
	marks := make([][]int32, len(d.Logs))
	for source, log := range d.Logs {
		marks[source] = []int32{int32(log.Records)}
	}
	for _, b := range d.branches {
		for _, m := range []history.Moment{b.Start, b.Last()} {
			if b.isActive() && b.Severity != rule.Warning && len(marks[m.Source]) < most {
				marks[m.Source] = append(marks[m.Source], m.Seq)
			}
		}
	}
	return marks
}

// closeness is 1 at a landmark, and falls toward 0 with the records between.
func closeness(landmarks []int32, m history.Moment) float64 {
	nearest := math.Inf(1)
	for _, seq := range landmarks {
		distance := float64(seq - m.Seq)
		if distance < 0 {
			distance *= -3 // what follows a failure is more often its effect
		}
		nearest = min(nearest, distance)
	}
	return 1 / (1 + nearest/25)
}

// weight says how likely a pattern is to matter. Being new near a failure or
// the end of the log weighs most, and running through the whole log least.
func (d *diagnoser) weight(p *history.Pattern, count int, landmarks []int32) float64 {
	vague, telling := match.Trouble(match.Headline(p.Last.Text[p.Last.From:]))
	weight := [...]float64{parse.Info: 0.5, parse.Unknown: 1.5, parse.Warning: 1.5, parse.Error: 2.5, parse.Fatal: 3.5}[p.Level]
	weight += 0.5*min(float64(vague), 1) + min(float64(telling), 1.5)
	weight += 6*closeness(landmarks, p.First.At) + 2*closeness(landmarks, p.Last.At) + 1/math.Sqrt(float64(count))
	if d.isChatter(p) {
		weight -= 20
	}
	return weight
}

func (d *diagnoser) isChatter(p *history.Pattern) bool {
	log := d.LogOf(p.Last.At)
	return p.Count >= 5 && !log.Excerpt && int(p.Last.At.Seq-p.First.At.Seq) > log.Records/2
}

// goesOn reports whether chatter is frequent, and was last seen within a few of its own gaps of the log's end, in records and in time.
func (d *diagnoser) goesOn(p *history.Pattern) bool {
	const frequent, gaps, shortestSilence = 30, 3, 5 * time.Minute
	first, last := p.First.At, p.Last.At
	recordsSince, timeSince := d.LogOf(last).Records-int(last.Seq), d.End(p.Host, last).Since(last)
	isRecent := recordsSince*p.Count <= gaps*int(last.Seq-first.Seq) &&
		timeSince <= max(shortestSilence, gaps*last.Since(first)/time.Duration(p.Count))
	return d.isChatter(p) && p.Count >= frequent && isRecent
}

// unexplained returns the groups as patterns to show, the likeliest to matter first.
func (d *diagnoser) unexplained(groups []*group, most int) []*Unexplained {
	type weighed struct {
		*group
		best   *history.Pattern
		weight float64
		count  int
	}
	all, landmarks := make([]weighed, len(groups)), d.landmarks()
	for i, g := range groups {
		all[i] = weighed{group: g, weight: math.Inf(-1), count: g.count()}
		for _, p := range g.members {
			if weight := d.weight(p, all[i].count, landmarks[p.Last.At.Source]); weight > all[i].weight {
				all[i].best, all[i].weight = p, weight
			}
		}
	}
	slices.SortStableFunc(all, func(a, b weighed) int { return cmp.Compare(b.weight, a.weight) })
	list := make([]*Unexplained, min(len(all), most))
	for i, g := range all[:len(list)] {
		list[i] = &Unexplained{
			Pattern: g.shown(&g.best.Last), Count: g.count, Level: g.level(), Critical: g.best.Critical, Matched: g.best.Rules,
			Chatter: d.isChatter(g.best), GoesOn: d.goesOn(g.best), Evidence: []Evidence{evidenceOf(d.History, &g.best.Last)},
		}
		if g.best.First.At != g.best.Last.At {
			list[i].Evidence = append(list[i].Evidence, evidenceOf(d.History, &g.best.First))
		}
	}
	return list
}

// shown returns the group's template. A template may keep a secret and lose the
// key that gives it away, so that of a record with one is made again, masked.
func (g *group) shown(sample *history.Evidence) string {
	text := parse.Text(sample.Text)
	if masked := secret.Mask(text); masked != text {
		return string(history.AppendTemplate(nil, []byte(masked[parse.Gist([]byte(masked)):]), sample.Host))
	}
	return shown(g.template())
}
