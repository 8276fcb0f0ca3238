package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/spool"
)

var logKeyHelp = [][2]string{
	{"↑ ↓  k j  wheel", "move; PgDn PgUp, Space b and d u by pages and halves"},
	{"→ ←  l h", "scroll sideways"},
	{"g G", "go to the start or the end"},
	{"F", "stay at the end as lines come; moving stops that"},
	{":  t", "go to a time (09:15, -5m, Mar 4 09:15) or a line's number"},
	{"/", "search for a regular expression; an empty one clears it"},
	{"n N", "go to the next or previous match, or hit of the finding"},
	{"e E  w W", "go to the next or previous error, or warning"},
	{"&", "show only lines that match; with ! first, hide them"},
	{"s", "show only one subject: a unit, program or pod, or a glob"},
	{"v", "show only warnings and worse; again for errors"},
	{"x  Ctrl-R", "clear the filters and the search"},
	{"m  o", "merge the host's sources by time, or part them; next host"},
	{"r", "show the raw lines, or the compact form"},
	{"S  Ctrl-W", "wrap every line, or only the present one"},
	{"p", "pause or resume"},
	{"Esc", "go back"},
	{"q  Ctrl-C", "quit"},
}

func (m *model) pressInLog(key string) tea.Cmd {
	const sideways = 16
	v := m.log
	switch key {
	case "esc", "enter", "backspace":
		m.closeLog()
	case "right", "l":
		v.column += sideways
	case "left", "h":
		v.column = max(0, v.column-sideways)
	case "S", "ctrl+w":
		v.wrapped = !v.wrapped
	case "r":
		v.raw = !v.raw
		return v.refetch()
	case "m":
		return v.toggleMerged()
	case "o":
		return v.nextHost()
	case "p":
		return m.togglePause()
	case "/":
		return m.ask("/", "", m.searchLog)
	case "&":
		return m.ask("&", "", m.filterLog)
	case ":", "t":
		return m.ask("Go to time or line: ", "", m.jumpInLog)
	case "s":
		return m.ask("Subject: ", v.suggestedSubject(), v.filterSubject)
	case "v":
		v.filter.level = after(v.filter.level, 0, parse.Warning, parse.Error)
		return v.refetch()
	case "x", "ctrl+r":
		v.filter, v.search = logFilter{}, nil
		return v.refetch()
	default:
		return m.moveInLog(key)
	}
	return nil
}

func (m *model) moveInLog(key string) tea.Cmd {
	v, way := m.log, 1
	if key != strings.ToLower(key) {
		way = -1
	}
	switch key {
	case "g", "home", "<":
		return v.head(toStart())
	case "G", "end", ">":
		return v.head(toEnd())
	case "F":
		if !m.session.Live {
			m.status = "This input is not followed; start with diag tui --follow."
		}
		return v.head(toEnd())
	case "n", "N":
		return m.nextMatch(way)
	case "e", "E":
		return v.step(v.queries.errors, way, "There is no error.")
	case "w", "W":
		return v.step(v.queries.warnings, way, "There is no warning or error.")
	case "pgdown", "space", "f", "ctrl+f":
		return v.pageDown(m.logScreen())
	case "pgup", "b", "ctrl+b":
		return v.pageUp(m.logScreen())
	case "d", "u":
		key = "ctrl+" + key
	}
	return v.move(distance(key, m.logHeight()))
}

// refetch shows the same place after a filter has changed.
func (v *logView) refetch() tea.Cmd {
	v.refilter()
	return v.fetch()
}

// move moves the cursor within the window, and moves the window when the cursor nears its edge.
func (v *logView) move(by int) tea.Cmd {
	if by == 0 || len(v.rows) == 0 || by > 0 && v.isTailing() {
		return nil
	}
	v.cursor = max(0, min(v.cursor+by, len(v.rows)-1))
	nearsStart := v.moreBefore && v.cursor < logRadius/2
	nearsEnd := v.moreAfter && v.cursor >= len(v.rows)-logRadius/2
	if v.goal != nil || v.fetched && (nearsStart || nearsEnd) {
		return v.head(nil)
	}
	return nil
}

// pageDown puts the first row that was not wholly on the screen at its top.
func (v *logView) pageDown(screen logScreen) tea.Cmd {
	v.top = max(v.top+1, screen.firstBelow(v.top))
	return v.move(max(1, v.top-v.cursor))
}

// pageUp puts the row before the screen's first at its bottom.
func (v *logView) pageUp(screen logScreen) tea.Cmd {
	cmd := v.move(min(-1, v.top-1-v.cursor))
	v.top = screen.topFor(v.cursor)
	return cmd
}

// step goes to the next or previous match of a query. Keys that come faster than their answers add up.
func (v *logView) step(query *spool.Query, way int, missing string) tea.Cmd {
	if g := v.goal; g != nil && g.query == query && !v.fetched {
		return v.head(toMatch(query, g.from, g.steps+way, missing))
	}
	var from spool.Position
	if present := v.present(); present != nil {
		from = present.Position
	}
	return v.head(toMatch(query, from, way, missing))
}

// nextMatch steps through the search, or else the hits. After the last hit it goes to the evidence in another source.
func (m *model) nextMatch(way int) tea.Cmd {
	v := m.log
	switch {
	case v.queries.matches == nil:
		m.status = "Search first, with /."
		return nil
	case v.search != nil:
		return v.step(v.queries.matches, way, "No line that is shown matches "+v.search.Source+".")
	}
	if other, has := v.evidenceElsewhere(way); has {
		return v.showEvidence(other)
	}
	return v.step(v.queries.matches, way, "No hit is shown; x clears the filters.")
}

// evidenceElsewhere returns the first evidence in the next or the previous source, if the cursor is on this one's last hit that way.
func (v *logView) evidenceElsewhere(way int) (sourcedEvidence, bool) {
	place, counted := v.placeAmongMatches()
	isLast := way > 0 && place == v.tally.total || way < 0 && place == 1
	if v.merged || !counted || !isLast {
		return sourcedEvidence{}, false
	}
	var firsts []sourcedEvidence
	var names []string
	for _, e := range v.evidence {
		if name := pipeline.LogName(e.source); !slices.Contains(names, name) {
			firsts, names = append(firsts, e), append(names, name)
		}
	}
	own := slices.Index(names, pipeline.LogName(v.source))
	return firsts[(max(own, 0)+way+len(firsts))%len(firsts)], len(firsts) > 1
}

// placeAmongMatches says which match the cursor is on, if it is on one that has been counted.
func (v *logView) placeAmongMatches() (place int, known bool) {
	present := v.present()
	if present == nil || !v.tally.known || !present.Is(v.tally.at) {
		return 0, false
	}
	return v.tally.place, v.tally.place > 0
}
