// Package report shows a diagnosis. It decides nothing.
package report

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// Location says where a record is: "node.log:7", or its time in the journal.
func Location(d *diagnose.Diagnosis, e diagnose.Evidence) string {
	if _, origin, named := strings.Cut(d.Sources[e.Source].Name, "/"); named && d.Sources[e.Source].Stored {
		return OneLine(origin) + " " + Clock(e.Time)
	}
	if e.Cursor != "" {
		return Clock(e.Time)
	}
	if e.Line == 0 {
		return OneLine(d.Sources[e.Source].Name)
	}
	return OneLine(d.Sources[e.Source].Name) + ":" + strconv.Itoa(e.Line)
}

// shortLocation drops folders from a location until it fits.
func shortLocation(location string, width int) string {
	for ansi.StringWidth(location) > width {
		_, rest, found := strings.Cut(strings.TrimPrefix(location, "…/"), string(filepath.Separator))
		if !found {
			return ansi.TruncateLeft(location, ansi.StringWidth(location)-width+1, "…")
		}
		location = "…/" + rest
	}
	return location
}

// Quote returns the line of a record that matched, split around the match and
// shortened to width. What matched is the last to go.
func Quote(e diagnose.Evidence, width int) (before, match, after string) {
	start := strings.LastIndexByte(e.Text[:e.From], '\n') + 1
	end := len(e.Text)
	if i := strings.IndexByte(e.Text[e.To:], '\n'); i >= 0 {
		end = e.To + i
	}
	before = Visible(strings.TrimLeft(e.Text[start:e.From], " \t"))
	match, after = Visible(strings.ReplaceAll(e.Text[e.From:e.To], "\n", " ")), Visible(e.Text[e.To:end])
	left, middle, right := ansi.StringWidth(before), ansi.StringWidth(match), ansi.StringWidth(after)
	room := width - middle
	if room < 2 {
		if left > 0 {
			before, width = "…", width-1
		}
		if over := middle - width; over > 0 { // its end holds the reason as often as its start does
			match = ansi.Truncate(match, width/2, "…") + ansi.TruncateLeft(match, over+width/2, "")
		}
		return before, match, ""
	}
	if keep := max(room-right, room/3, 1); left > keep {
		before, left = ansi.TruncateLeft(before, left-keep+1, "…"), keep
	}
	return before, match, ansi.Truncate(after, room-left, "…")
}

// Clock prints a time. A year that was guessed is left out.
func Clock(t diagnose.Time) string {
	switch {
	case t.HasSinceBoot:
		return "boot+" + t.SinceBoot.Round(time.Second).String()
	case t.Date.IsZero():
		return ""
	case t.YearGuessed:
		return t.Date.Format("Jan 2 15:04:05")
	}
	return t.Date.Format(time.DateTime)
}

// Period prints the time from first to last, with the day said once if it is the same.
func Period(first, last diagnose.Time, between string) string {
	from, to := Clock(first), Clock(last)
	switch {
	case from == "" || from == to:
		return to
	case to == "":
		return from
	case !first.Date.IsZero() && first.Date.Format(time.DateOnly) == last.Date.Format(time.DateOnly):
		to = last.Date.Format(time.TimeOnly)
	}
	return from + between + to
}

// Hosts names the hosts of a finding, or a few and how many more.
func Hosts(hosts []string, most int) string {
	if len(hosts) > most {
		return OneLine(strings.Join(hosts[:most-1], ", ")) + fmt.Sprintf(" and %d more", len(hosts)-most+1)
	}
	return OneLine(strings.Join(hosts, ", "))
}

// Facts lists where and when a finding is, and how sure.
func Facts(f *diagnose.Finding) string {
	var parts []string
	if len(f.Hosts) > 0 {
		parts = append(parts, Hosts(f.Hosts, 4))
	}
	parts = append(parts, string(f.State))
	if period := Period(f.First, f.Last, "–"); period != "" {
		parts = append(parts, period)
	}
	if f.Count > 1 {
		parts = append(parts, fmt.Sprintf("%d×", f.Count))
	}
	switch {
	case f.Said != "":
		parts = append(parts, "in its own words")
	case f.Rule.Kind == rule.Symptom && !f.Explained:
		parts = append(parts, "cause not found")
	case f.Confidence == rule.Low:
		parts = append(parts, "a guess")
	}
	return strings.Join(parts, " · ")
}

// failedTask names the task that a finding is about, and where it is written, or returns "".
func failedTask(f *diagnose.Finding) string {
	if f.Subject.Kind != subject.Task {
		return ""
	}
	task := strings.Join(f.Values["task"], "; ")
	if origins := f.Values["origin"]; len(origins) > 0 {
		task += " (" + strings.Join(origins, ", ") + ")"
	}
	return OneLine(strings.TrimSpace(task))
}

// stateSentence says why a finding has its state.
func stateSentence(f *diagnose.Finding) string {
	state := string(f.State)
	return OneLine(strings.ToUpper(state[:1]) + state[1:] + ": " + f.StateReason + ".")
}

// Progress says how far reading has come: as a bar, if the total is known.
func Progress(read, total int64) string {
	const width = 24
	if total == 0 || read > total {
		return fmt.Sprintf("reading: %d MB", read/1e6)
	}
	full := int(width * read / total)
	return fmt.Sprintf("%s%s %d%% of %d MB", strings.Repeat("█", full), strings.Repeat("░", width-full), 100*read/total, total/1e6)
}
