package report

import (
	"slices"
	"strings"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/rule"
)

// Verdict sums up the diagnosis and what it covers, in one sentence.
func Verdict(d *diagnose.Diagnosis) string {
	active, warnings, over := 0, 0, 0
	for _, f := range d.Findings {
		switch {
		case f.State != diagnose.Active:
			over++
		case f.WorstActive() != rule.Warning:
			active++
		default:
			warnings++
		}
	}
	var found []string
	switch {
	case len(d.Sources) == 0 && !d.Complete:
		return "Nothing could be read."
	case active > 0:
		found = append(found, diagnose.Plural(active, "active problem"))
	case warnings == 0 && len(d.Accepted) > 0:
		found = append(found, "No new problem")
	case warnings == 0 && over > 0:
		found = append(found, "No active problem")
	case warnings == 0:
		found = append(found, "No known problem")
	}
	if warnings > 0 {
		found = append(found, diagnose.Plural(warnings, "warning"))
	}
	verdict := strings.Join(found, " and ") + " in " + Coverage(d) + "."
	if over > 0 {
		verdict += " " + diagnose.Plural(over, "earlier problem") + " ended."
	}
	if len(d.Accepted) > 0 {
		verdict += " " + diagnose.Plural(len(d.Accepted), "problem") + " accepted."
	}
	return verdict
}

// excerptNote says which sources were taken for excerpts, or returns "".
func excerptNote(d *diagnose.Diagnosis) string {
	count := 0
	for _, s := range d.Sources {
		if s.Excerpt {
			count++
		}
	}
	switch {
	case count == 0:
		return ""
	case len(d.Sources) == 1:
		return "Read as an excerpt, so an error in it counts; see --excerpt."
	}
	return "Read " + diagnose.Plural(count, "source") + " as excerpts, so an error in them counts; see --excerpt."
}

// Coverage says how much was read, and of when.
func Coverage(d *diagnose.Diagnosis) string {
	facts := "this node's state"
	if slices.ContainsFunc(d.Sources, func(s diagnose.Source) bool { return s.OnlyUnits }) {
		facts = "the units' state"
	}
	lines, logs := 0, logsOf(d)
	if len(logs) == 0 && len(d.Sources) > 0 {
		return facts
	}
	for _, s := range logs {
		lines += s.Lines
	}
	first, last := Span(d)
	text := diagnose.Plural(lines, "line")
	if len(logs) > 1 {
		text += " of " + diagnose.Plural(len(logs), "source")
	}
	if len(logs) < len(d.Sources) {
		text = facts + " and " + text
	}
	if period := Period(first, last, " to "); period != "" {
		text += ", " + period
	}
	return text
}

// logsOf returns the sources other than this machine's facts.
func logsOf(d *diagnose.Diagnosis) []diagnose.Source {
	return slices.DeleteFunc(slices.Clone(d.Sources), func(s diagnose.Source) bool { return s.Snapshot })
}

// Span returns the first and the last date of the input.
func Span(d *diagnose.Diagnosis) (first, last diagnose.Time) {
	for _, s := range d.Sources {
		if !s.First.Date.IsZero() && (first.Date.IsZero() || s.First.Date.Before(first.Date)) {
			first = s.First
		}
		if s.Last.Date.After(last.Date) {
			last = s.Last
		}
	}
	return first, last
}

// Limits lists what limits the answer, unread input first.
func Limits(d *diagnose.Diagnosis) []string { return append(Unread(d), d.Warnings...) }

// Unread says of each input that could not be read why that was. It is never nil.
func Unread(d *diagnose.Diagnosis) []string {
	return convert(d.Failed, func(f diagnose.Skipped) string { return f.Source + ": " + f.Reason })
}
