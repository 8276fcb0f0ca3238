package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/report"
)

func (m *model) subjectRows() []row {
	var rows []row
	for i := range m.diagnosis.Subjects {
		s := &m.diagnosis.Subjects[i]
		host := m.filter.host
		wasSeenThere := s.Host == "" && s.Evidence != nil && s.Evidence.Host == host
		if host == "" || host == s.Host || wasSeenThere {
			rows = append(rows, row{key: s.Host + " " + string(s.Kind) + " " + s.Name, diagnosis: m.diagnosis, subject: s})
		}
	}
	return rows
}

func statusLabel(s *diagnose.SubjectState) (string, report.Style) {
	switch s.Status {
	case episode.Down:
		return "DOWN", report.Red
	case episode.Up:
		return "UP", report.Green
	}
	return string(s.Status), report.Faint
}

// sinceText returns "since Mar 4 09:15:02", or "" if the input does not say.
func sinceText(s *diagnose.SubjectState) string {
	clock := report.Clock(s.Since)
	switch {
	case clock == "":
		return ""
	case s.Status == episode.Seen:
		return "last " + clock
	case s.Status == episode.Done:
		return "at " + clock
	}
	return "since " + clock
}

func subjectLine(r row, look report.Look) string {
	const statusWidth, kindWidth, sinceWidth = len("stopped "), len(" replicaset "), len(" since 2006-01-02 15:04:05")
	s, hostWidth := r.subject, 0
	if len(r.diagnosis.Nodes) > 1 {
		hostWidth = look.Width / 7
	}
	column := func(text string, width int) string {
		return report.Pad(ansi.Truncate(report.OneLine(text), width, "…"), width)
	}
	label, style := statusLabel(s)
	since := strings.Repeat(" ", max(0, sinceWidth-len(sinceText(s)))) + sinceText(s)
	name := column(s.Name, max(8, look.Width-statusWidth-kindWidth-hostWidth-sinceWidth))
	return look.Paint(style, report.Pad(label, statusWidth)) + name + look.Paint(report.Faint, column(" "+string(s.Kind), kindWidth)+column(s.Host, hostWidth)+since)
}

func subjectDetail(r row, look report.Look) string {
	s := r.subject
	label, style := statusLabel(s)
	name := string(s.Kind) + " " + s.Name
	if s.Host != "" {
		name += " on " + s.Host
	}
	lines := []string{look.Paint(report.Bold, report.OneLine(name)), look.Paint(style, label) + " " + sinceText(s), ""}
	switch {
	case s.Cause != nil:
		lines = append(lines, report.Detail(r.diagnosis, s.Cause, look, false))
	case s.Evidence != nil:
		lines = append(lines, look.Paint(report.Cyan, report.Location(r.diagnosis, *s.Evidence)), report.OneLine(s.Evidence.Text))
	}
	return strings.Join(lines, "\n")
}
