package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/secret"
)

// describe says what the input covers, and what limits the answer.
func (d *diagnoser) describe(out *Diagnosis) {
	out.Sources = sourcesOf(d.History)
	for _, log := range d.Logs {
		out.Forgiven += forgivenTasks(log)
		for _, limit := range limitsOf(log) {
			out.Warnings = append(out.Warnings, log.Name+": "+limit)
		}
		if log.Outside > 0 && log.Records == 0 && len(d.Logs) == 1 {
			out.Complete = false
		}
	}
	isLog := func(log *history.Log) bool { return log.Stats.Recognised > 0 }
	if len(d.Logs) > 0 && len(out.WithAccepted()) == 0 && !slices.ContainsFunc(d.Logs, isLog) {
		out.Warnings = append(out.Warnings, "no line looked like a log; the text was searched all the same")
	}
	for _, r := range byID(d.Capped) {
		out.Warnings = append(out.Warnings, "the steps of rule "+r.ID+" have too many hits to try every combination; the latest were tried")
	}
	out.Warnings = append(out.Warnings, d.caveats()...)
	if len(d.library.Ignored) > 0 {
		out.Warnings = append(out.Warnings, "rules are switched off by --ignore: "+strings.Join(d.library.Ignored, ", "))
	}
	d.describeNodes(out)
	out.Down = whatIsDown(out.Findings)
}

func byID[V any](rules map[*rule.Rule]V) []*rule.Rule {
	return slices.SortedFunc(maps.Keys(rules), func(a, b *rule.Rule) int { return strings.Compare(a.ID, b.ID) })
}

func sourcesOf(h *history.History) []Source {
	sources := make([]Source, len(h.Logs))
	for i, log := range h.Logs {
		sources[i] = Source{Name: secret.MaskPath(log.Name), Section: shown(log.Section), Lines: log.Stats.Lines, Bytes: log.Stats.Bytes, Journal: log.Journal, Excerpt: log.Excerpt}
		sources[i].First, sources[i].Last = timesOf(h, log.Span, int32(i))
		if !log.Taken.IsZero() {
			sources[i].Snapshot, sources[i].Lines = true, 0
		}
		if log.Journal {
			sources[i].Lines = log.Records
		}
	}
	return sources
}

func timesOf(h *history.History, span history.Span, source int32) (first, last Time) {
	return timeOf(h, history.Moment{Time: span.First, Source: source}), timeOf(h, history.Moment{Time: span.Last, Source: source})
}

// forgivenTasks counts the ignored and rescued failures that no finding speaks of.
func forgivenTasks(log *history.Log) int {
	spokenOf := map[int]bool{}
	for _, s := range log.Series {
		spokenOf[s.Rescues] = true
		if r := s.Rule(); r != nil && r.EvenIfIgnored {
			spokenOf[s.Attempt.Number] = true
		}
	}
	count := 0
	for attempt, v := range log.Verdicts {
		count += oneIf(v.Forgiven && !spokenOf[attempt])
	}
	return count
}

func limitsOf(log *history.Log) []string {
	var limits []string
	stats := log.Stats
	if stats.Cut > 0 {
		limits = append(limits, fmt.Sprintf("%s over %d MiB or %s cut short, the first at line %d",
			Plural(stats.Cut, "record"), parse.MaxRecord>>20, Plural(parse.MaxFields, "value"), stats.FirstCut))
	}
	if log.Outside > 0 && log.Records == 0 {
		limits = append(limits, "no line lies between --since and --until")
	}
	if stats.Omitted > 0 {
		limits = append(limits, fmt.Sprintf("journalctl left out %s; export it again with --all", Plural(stats.Omitted, "message")))
	}
	if p := stats.Presumed; p != nil {
		guess := "counts as failed, since what its host ran next may be an always section"
		if p.Rescued {
			guess = "counts as rescued, since its host went on"
		}
		limits = append(limits, fmt.Sprintf("task %q failed at line %d and %s; with no PLAY RECAP that is a guess", shown(p.Task), p.Line, guess))
	}
	if stats.Unfinished != "" {
		limits = append(limits, fmt.Sprintf("the last run has no PLAY RECAP, and ends in the task %q; it was killed, still runs, or is cut off", shown(stats.Unfinished)))
	}
	if log.Dropped > 0 {
		limits = append(limits, "too many distinct hosts, programs or values; the oldest made room, so counts may be low")
	}
	if log.DroppedPatterns > 0 {
		limits = append(limits, "too many distinct messages; the oldest unexplained patterns made room")
	}
	for _, r := range byID(log.RuleErrors) {
		reason, _, _ := strings.Cut(log.RuleErrors[r].Error(), "\n")
		limits = append(limits, fmt.Sprintf("the condition of rule %s failed: %s", r.ID, shown(reason)))
	}
	return limits
}

// caveats returns what noise rules say of gaps in the log.
func (d *diagnoser) caveats() []string {
	var caveats []string
	hits := d.Hits(func(r *rule.Rule) bool { return r.Caveat != nil })
	for _, r := range byID(hits) {
		values := rule.Values{"count": {strconv.Itoa(history.InWindow(history.TicksOf(hits[r]), 0))}}
		for _, s := range hits[r] {
			d.addValues(values, s, s.First())
			addValue(values, "who", shown(d.Directory.Writer(&s.Clues).String()))
			if s.Host.Name != "" {
				addValue(values, "host", s.Host.Name)
			}
		}
		caveats = append(caveats, prose(r.Caveat, values))
	}
	return caveats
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
