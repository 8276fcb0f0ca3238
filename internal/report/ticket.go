package report

import (
	"slices"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/subject"
)

// This file holds what the two reports for a ticket, HTML and Markdown, have in common.

// inOrder returns records in the order of their times, if they all have one.
func inOrder(records []diagnose.Evidence) []diagnose.Evidence {
	if slices.ContainsFunc(records, func(e diagnose.Evidence) bool { return e.Time.Date.IsZero() }) {
		return records
	}
	return slices.SortedStableFunc(slices.Values(records), func(a, b diagnose.Evidence) int { return a.Time.Date.Compare(b.Time.Date) })
}

// caption says when a record was logged, and where it is.
func caption(d *diagnose.Diagnosis, e diagnose.Evidence) string {
	if when := timeAlone(e.Time); when != "" && e.Cursor == "" {
		return when + "  " + Location(d, e)
	}
	return Location(d, e)
}

func timeAlone(t diagnose.Time) string { return Period(t, t, "") }

// downName returns "pod shop/web-1".
func downName(down diagnose.Down) string {
	if down.Subject.Kind == subject.Workload { // its name says which kind
		return OneLine(down.Subject.Name)
	}
	return OneLine(string(down.Subject.Kind) + " " + down.Subject.Name)
}
