package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/rules"
)

const (
	labelWidth = len("RECOVERED")
	sparkWidth = 8
)

func (m *model) listLines(width, height int) []string {
	l := m.list()
	rows := l.rows[l.top:min(len(l.rows), l.top+height)]
	var lines []string
	if m.tab == nodesTab {
		nodes := make([]diagnose.Node, len(rows))
		for i, r := range rows {
			nodes[i] = *r.node
		}
		lines = report.NodeTable(nodes, m.look(width-1))[1:]
	} else {
		for _, r := range rows {
			lines = append(lines, m.line(r, width-1))
		}
	}
	for i, line := range lines {
		lines[i] = " " + report.Pad(ansi.Truncate(line, width-1, "…"), width-1)
		if l.top+i == l.cursor {
			lines[i] = selection.Render(">" + ansi.Strip(lines[i])[1:])
		}
	}
	return lines
}

func (m *model) line(r row, width int) string {
	switch {
	case r.pattern != nil:
		return m.paint(report.Faint, fmt.Sprintf("%8d×", r.pattern.Count)) + " " + report.OneLine(strings.TrimPrefix(r.pattern.Evidence[0].Program+": ", ": ")+r.pattern.Pattern)
	case r.subject != nil:
		return subjectLine(r, m.look(width))
	case r.rule != nil:
		return m.paint(report.Faint, report.Pad("rule", labelWidth)) + "   " + report.OneLine(r.rule.Title.Outline())
	}
	f := r.finding
	if f.Accepted != nil {
		return report.Headline(f, m.look(width))
	}
	label, style := report.Label(f)
	fold := "  "
	if len(f.Effects) > 0 && m.tab == findingsTab {
		fold = map[bool]string{true: "▾ ", false: "▸ "}[r.open]
	}
	hosts, hostWidth := "", 0
	if len(r.diagnosis.Nodes) > 1 || width >= 90 {
		hosts, hostWidth = report.Hosts(f.Hosts, 2), width/7
		if len(f.Hosts) > 1 {
			hosts = diagnose.Plural(len(f.Hosts), "host")
		}
	}
	hosts = ansi.TruncateLeft(hosts, ansi.StringWidth(hosts)-hostWidth+min(1, max(0, ansi.StringWidth(hosts)-hostWidth)), "…") // names differ at the end
	right := fmt.Sprintf(" %s %5s %s", report.Pad(hosts, hostWidth), short(f.Count)+"×", sparkline(r.diagnosis, f))
	room := max(8, width-labelWidth-1-ansi.StringWidth(right))
	title := strings.Repeat(" ", r.depth) + fold + report.OneLine(f.Title)
	return m.paint(style, report.Pad(label, labelWidth)) + " " + report.Pad(ansi.Truncate(title, room, "…"), room) + m.paint(report.Faint, right)
}

func short(count int) string {
	switch {
	case count >= 1e6:
		return fmt.Sprintf("%dM", count/1e6)
	case count >= 1e4:
		return fmt.Sprintf("%dk", count/1e3)
	}
	return fmt.Sprint(count)
}

// sparkline draws a finding's hits over the whole time that the input covers.
func sparkline(d *diagnose.Diagnosis, f *diagnose.Finding) string {
	first, last := report.Span(d)
	length := last.Date.Sub(first.Date).Seconds()
	if length <= 0 || f.First.Date.IsZero() {
		return strings.Repeat(" ", sparkWidth)
	}
	slot := func(t diagnose.Time) int {
		return max(0, min(int(t.Date.Sub(first.Date).Seconds()/length*sparkWidth), sparkWidth-1))
	}
	counts := make([]float64, sparkWidth)
	for _, burst := range f.Activity {
		for i, end := slot(burst.First), slot(burst.Last); i <= end; i++ {
			counts[i] += float64(burst.Count) / float64(end-slot(burst.First)+1)
		}
	}
	bars := []rune("▁▂▃▄▅▆▇")
	line := []rune(strings.Repeat("·", sparkWidth))
	for i, count := range counts {
		if count > 0 {
			line[i] = bars[int(count/slices.Max(counts)*float64(len(bars)-1))]
		}
	}
	return string(line)
}

func detailOf(r row, look report.Look) string {
	switch {
	case r.finding != nil && r.finding.Accepted != nil:
		known := "Accepted " + report.AcceptedUntil(r.finding.Accepted.Until) + ": " + report.OneLine(r.finding.Accepted.Reason)
		return strings.Join(report.Wrap(known, look.Width), "\n") + "\n\n" + report.Detail(r.diagnosis, r.finding, look, false)
	case r.finding != nil:
		return report.Detail(r.diagnosis, r.finding, look, false) + report.Sources(r.finding.Rule, look)
	case r.pattern != nil:
		return report.PatternDetail(r.diagnosis, r.pattern, look)
	case r.rule != nil:
		return report.Rule(r.rule, rules.ProvenBy(r.rule), look)
	case r.subject != nil:
		return subjectDetail(r, look)
	case r.node == nil:
		return ""
	}
	lines := []string{look.Paint(report.Bold, report.OneLine(r.node.Host)) + "  " + look.Paint(report.Faint, report.Period(r.node.First, r.node.Last, " to ")), ""}
	for f := range diagnose.All(r.diagnosis.WithAccepted()) {
		if slices.Contains(f.Hosts, r.node.Host) {
			lines = append(lines, report.Headline(f, look))
		}
	}
	return strings.Join(lines, "\n")
}
