package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// time returns a moment as its source's clock showed it.
func (w *world) time(m match.Moment) Time {
	frame := w.inputs[m.Source].Summary.Stats.Frame
	switch {
	case m.Time == 0:
		return Time{}
	case !m.Time.Wall():
		return Time{SinceBoot: m.Time.SinceBoot(), HasSinceBoot: true}
	}
	date := time.Unix(0, int64(m.Time)).In(time.FixedZone("", frame.Offset))
	return Time{Date: date, YearGuessed: !frame.YearKnown, ZoneGuessed: !frame.ZoneKnown}
}

// describe says what the input covers, and what limits the answer.
func (w *world) describe(d *Diagnosis) {
	d.Sources = w.sources()
	for _, input := range w.inputs {
		s := input.Summary
		d.Forgiven += forgivenTasks(s)
		for _, limit := range limitsOf(s) {
			d.Warnings = append(d.Warnings, input.Name+": "+limit)
		}
		if s.Outside > 0 && s.Records == 0 && len(w.inputs) == 1 {
			d.Complete = false
		}
	}
	if len(w.inputs) > 0 && len(d.Findings) == 0 && !slices.ContainsFunc(w.inputs, func(input Input) bool { return input.Summary.Stats.Recognised > 0 }) {
		d.Warnings = append(d.Warnings, "no line looked like a log; the text was searched all the same")
	}
	d.Warnings = append(d.Warnings, w.caveats()...)
	w.describeNodes(d)
	d.Warnings = append(d.Warnings, w.staleNodes()...)
}

func (w *world) sources() []Source {
	sources := make([]Source, len(w.inputs))
	for i, input := range w.inputs {
		s := input.Summary
		sources[i] = Source{
			Name: input.Name, Lines: s.Stats.Lines, Bytes: s.Stats.Bytes, Journal: input.Journal,
			First: w.time(match.Moment{Time: s.Span.First, Source: s.Source}), Last: w.time(match.Moment{Time: s.Span.Last, Source: s.Source}),
		}
		if input.Journal {
			sources[i].Lines = s.Records
		}
	}
	return sources
}

// forgivenTasks counts the ignored and rescued failures that no rule speaks of.
func forgivenTasks(s *match.Summary) int {
	spokenOf := map[int]bool{}
	for _, t := range s.Tracks {
		spokenOf[t.Attempt] = spokenOf[t.Attempt] || t.Step.Rule != nil && t.Step.Rule.EvenIfIgnored
	}
	count := 0
	for attempt, v := range s.Verdicts {
		if v.Forgiven && !spokenOf[attempt] {
			count++
		}
	}
	return count
}

func limitsOf(s *match.Summary) []string {
	var limits []string
	if stats := s.Stats; stats.Cut > 0 {
		limits = append(limits, fmt.Sprintf("%s over %d MiB cut short, the first at line %d", Plural(stats.Cut, "record"), parse.MaxRecord>>20, stats.FirstCut))
	}
	if s.Outside > 0 && s.Records == 0 {
		limits = append(limits, "no line lies between --since and --until")
	}
	if s.Stats.Omitted > 0 {
		limits = append(limits, fmt.Sprintf("journalctl left out %s; export it again with --all", Plural(s.Stats.Omitted, "message")))
	}
	if p := s.Stats.Presumed; p != nil {
		limits = append(limits, fmt.Sprintf("task %q failed at line %d and counts as rescued, since its host went on; with no PLAY RECAP that is a guess", p.Task, p.Line))
	}
	if s.Dropped > 0 {
		limits = append(limits, fmt.Sprintf("more than %d hosts or distinct keys; the oldest made room, so counts may be low", match.MaxTracks))
	}
	if s.DroppedPatterns > 0 {
		limits = append(limits, "too many distinct messages; the oldest unexplained patterns made room")
	}
	for _, r := range slices.SortedFunc(maps.Keys(s.RuleErrors), func(a, b *rule.Rule) int { return strings.Compare(a.ID, b.ID) }) {
		reason, _, _ := strings.Cut(s.RuleErrors[r].Error(), "\n")
		limits = append(limits, fmt.Sprintf("the condition of rule %s failed: %s", r.ID, reason))
	}
	return limits
}

// caveats returns what noise rules say of gaps in the log.
func (w *world) caveats() []string {
	var order []*rule.Rule
	groups := map[*rule.Rule][]*fault{}
	for _, n := range w.order {
		for _, r := range n.rules {
			if r.Caveat == nil {
				continue
			}
			if groups[r] == nil {
				order = append(order, r)
			}
			groups[r] = append(groups[r], n.group(r, n.hits[r.Main])...)
		}
	}
	var caveats []string
	for _, r := range order {
		values, count := valuesOf(groups[r]), 0
		for _, f := range groups[r] {
			if count += match.InWindow(f.ticks, 0); f.node.Host != "" && !slices.Contains(values["host"], f.node.Host) {
				values["host"] = append(values["host"], f.node.Host)
			}
		}
		values["count"], values["who"] = []string{strconv.Itoa(count)}, []string{w.who(groups[r][0])}
		if text, err := r.Caveat.Render(values); err == nil {
			caveats = append(caveats, text)
		}
	}
	return caveats
}

func (w *world) describeNodes(d *Diagnosis) {
	worstFirst := slices.SortedStableFunc(All(d.Findings), func(a, b *Finding) int {
		return cmp.Or(trueFirst(a.State == Active, b.State == Active), b.Severity.Rank()-a.Severity.Rank())
	})
	top, rank := map[string]*Finding{}, map[*Finding]int{nil: len(worstFirst)}
	for i, f := range slices.Backward(worstFirst) {
		rank[f] = i
		for _, host := range f.Hosts {
			top[host] = f
		}
	}
	for _, n := range w.order {
		if span := n.coverage.Wall; n.Host != "" {
			d.Nodes = append(d.Nodes, Node{
				Host: parse.Text([]byte(n.Host)), Top: top[n.Host],
				First: w.time(match.Moment{Time: span.First, Source: n.source}), Last: w.time(match.Moment{Time: span.Last, Source: n.source}),
			})
		}
	}
	slices.SortStableFunc(d.Nodes, func(a, b Node) int { return cmp.Compare(rank[a.Top], rank[b.Top]) })
}

// staleNodes warns of nodes whose logs end long before their bundle was made.
func (w *world) staleNodes() []string {
	const day = 24 * time.Hour
	var warnings []string
	for _, n := range w.order {
		last := n.coverage.Wall.Last
		if gap := w.inputs[n.source].Collected.Sub(time.Unix(0, int64(last))); n.Host != "" && last != 0 && gap > 2*day {
			warnings = append(warnings, fmt.Sprintf("the logs of %s end %s before the bundle was made", n.Host, Plural(int(gap/day), "day")))
		}
	}
	return warnings
}

// Plural returns a count with its noun: "1 line", "1,200 lines".
func Plural(n int, noun string) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if n == 1 {
		return digits + " " + noun
	}
	return digits + " " + noun + "s"
}
