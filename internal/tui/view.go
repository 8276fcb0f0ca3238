package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/report"
)

// These work without colour, and on a light terminal as on a dark one.
var (
	selection = lipgloss.NewStyle().Reverse(true)
	highlight = lipgloss.NewStyle().Reverse(true).Bold(true)
)

const (
	headerHeight = 2
	footerHeight = 1
	// wideScreen is the width from which the detail goes beside the list.
	wideScreen = 150
)

func (m *model) bodyHeight() int { return m.height - headerHeight - footerHeight }

// listSize returns the room that the list has.
func (m *model) listSize() (width, height int) {
	switch {
	case m.zoomed:
		return m.width, 0
	case m.width >= wideScreen:
		return m.width - min(m.width/2, 100) - 3, m.bodyHeight()
	case m.tab == nodesTab || m.tab == subjectsTab:
		return m.width, min(len(m.list().rows), m.bodyHeight()*2/3)
	}
	return m.width, min(len(m.list().rows), m.bodyHeight()/3)
}

func (m *model) overList(x, y int) bool {
	width, height := m.listSize()
	return x < width && y >= headerHeight && y < headerHeight+height
}

func (m *model) layOut() {
	if m.log != nil {
		m.logScreen().scrollInto()
		return
	}
	width, height := m.listSize()
	m.list().scrollInto(max(1, height))
	if width < m.width {
		width, height = m.width-width-3, m.bodyHeight()
	} else {
		height = m.bodyHeight() - height - min(height, 1)
	}
	m.detail.SetWidth(width)
	m.detail.SetHeight(height)
	// A long command is wrapped here, since a key copies it.
	m.detail.SetContent(ansi.Hardwrap(strings.TrimRight(detailOf(m.list().selected(), m.look(min(width, 110))), "\n"), width, true))
}

func (m *model) View() tea.View {
	lines := append(m.header(), m.body()...)
	for len(lines) < m.height-footerHeight {
		lines = append(lines, "")
	}
	lines = append(lines[:m.height-footerHeight], m.footer())
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.width, "…")
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	view.Cursor = m.prompt.Cursor()
	if view.Cursor != nil {
		view.Cursor.Y = m.height - 1
	}
	return view
}

func (m *model) header() []string {
	mode := ""
	switch {
	case m.paused:
		mode = m.paint(report.Yellow, "PAUSED")
	case m.session.Live && m.ended:
		mode = m.paint(report.Yellow, "ended")
	case m.session.Live:
		mode = m.paint(report.Green, "live")
	}
	d := m.diagnosis
	if d == nil {
		return []string{m.paint(report.Bold, "diag ") + report.OneLine(m.session.Title), ""}
	}
	if !d.Complete {
		mode = m.paint(report.Red, "not read in full ") + mode
	}
	verdict, _, _ := strings.Cut(report.Verdict(d), ". ") // the list shows what is over
	if m.log != nil {
		return []string{m.spread(m.paint(report.Bold, verdict), mode), m.spread(m.logScreen().heading())}
	}
	var names []string
	for t, name := range []string{"Findings", "Unexplained", "Nodes", "Subjects"} {
		count := len(m.lists[t].rows)
		if tab(t) == findingsTab {
			count = len(d.Findings)
		}
		names = append(names, fmt.Sprintf(" %d %s (%d) ", t+1, name, count))
	}
	if m.tab == searchTab {
		names = append(names, " /"+report.OneLine(m.query)+" ")
	}
	names[m.tab] = selection.Render(names[m.tab])
	return []string{
		m.spread(m.paint(report.Bold, verdict), mode),
		m.spread(strings.Join(names, ""), m.paint(report.Yellow, m.filter.String())),
	}
}

// spread puts two texts at the ends of a line. The left one gives way.
func (m *model) spread(left, right string) string {
	room := m.width - ansi.StringWidth(right)
	return report.Pad(ansi.Truncate(left, max(0, room-min(1, len(right))), "…"), room) + right
}

func (m *model) body() []string {
	switch {
	case m.helping:
		lines, keys := []string{""}, keyHelp
		if m.log != nil {
			keys = logKeyHelp
		}
		for _, key := range keys {
			lines = append(lines, "  "+m.paint(report.Cyan, report.Pad(key[0], 17))+key[1])
		}
		return lines
	case m.diagnosis == nil:
		return []string{"  " + report.Progress(m.session.Run.Progress())}
	case m.log != nil:
		return m.logScreen().lines()
	case len(m.list().rows) == 0:
		return m.nothing()
	}
	width, height := m.listSize()
	rows, detail := m.listLines(width, height), m.detail.View()
	switch {
	case height == 0:
		return strings.Split(detail, "\n")
	case width < m.width:
		rule := m.paint(report.Faint, " │ ") + strings.Repeat("\n"+m.paint(report.Faint, " │ "), height-1)
		return strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(rows, "\n"), rule, detail), "\n")
	}
	return append(append(rows, m.divider(height)), strings.Split(detail, "\n")...)
}

func (m *model) divider(listed int) string {
	note := ""
	if l := m.list(); len(l.rows) > listed {
		note = fmt.Sprintf(" %d of %d ", l.cursor+1, len(l.rows))
	}
	if !m.detail.AtBottom() {
		note += "─ PgDn or d for more "
	}
	return m.paint(report.Faint, strings.Repeat("─", max(0, m.width-ansi.StringWidth(note)-2))+note+"──")
}

// nothing says why a list is empty.
func (m *model) nothing() []string {
	d := m.diagnosis
	text := [tabs]string{"Nothing wrong that diag knows of.", "No unexplained errors.", "The input names no host.", "The input names no unit, program or pod.", "Nothing has these words."}[m.tab]
	switch {
	case m.tab == searchTab && m.searching:
		text = "Searching…"
	case m.tab <= unexplainedTab && m.filter.String() != "", m.tab == subjectsTab && m.filter.host != "":
		text = "Nothing fits the filters; x clears them."
	case m.tab == findingsTab && d.Complete:
		text = m.paint(report.Green, text)
	}
	lines := []string{"", "  " + m.paint(report.Bold, text), ""}
	if m.tab != findingsTab {
		return lines
	}
	notes := append([]string{"Read " + report.Coverage(d) + " from " + m.session.Title + "."}, report.Limits(d)...)
	if n := len(d.Unexplained); n > 0 {
		notes = append(notes, "No rule explains "+diagnose.Plural(n, "pattern")+" of errors, which may be harmless; 2 lists them.")
	}
	for _, note := range notes {
		for _, line := range report.Wrap(report.OneLine(note), m.width-4) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

func (m *model) footer() string {
	hints := "↑↓ move  Enter log  c copy  a accept  d detail  / search  ? keys  q quit"
	switch {
	case m.prompt.Focused():
		return m.prompt.View()
	case m.status != "":
		return m.paint(report.Bold, report.OneLine(m.status))
	case m.helping:
		hints = "Any key goes back."
	case m.diagnosis == nil:
		hints = "q quit"
	case m.log != nil:
		hints = "/ search  n next  & s v filter  t time  F tail  m merge  r raw  S wrap  ? keys"
	case m.zoomed:
		hints = "↑↓ scroll  Enter log  c copy  Esc back  ? keys  q quit"
	case m.tab == nodesTab:
		hints = "↑↓ move  Enter its findings  L its logs  Tab next view  ? keys  q quit"
	case m.tab == subjectsTab:
		hints = "↑↓ move  Enter its lines  L the host's logs  Tab next view  ? keys  q quit"
	case len(m.list().rows) == 0:
		hints = "L log  Tab next view  / search  w save  ? keys  q quit"
	}
	return m.paint(report.Faint, hints)
}
