package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pattern"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/spool"
)

// compile reads a typed pattern. It returns nil, and says why, if that is none.
func (m *model) compile(text string) *pattern.Pattern {
	p, err := pattern.New(text)
	if err != nil {
		m.status = "Not a regular expression: " + err.Error()
	}
	return p
}

func (m *model) searchLog(text string) tea.Cmd {
	v := m.log
	if text == "" {
		v.search = nil
		return v.refetch()
	}
	p := m.compile(text)
	if p == nil {
		return nil
	}
	v.search = p
	v.refilter()
	return m.nextMatch(1)
}

// filterLog adds a pattern to the filter, as less's & does. An empty one takes them all away.
func (m *model) filterLog(text string) tea.Cmd {
	f := &m.log.filter
	text, hides := strings.CutPrefix(text, "!")
	if text == "" {
		f.with, f.without = nil, nil
		return m.log.refetch()
	}
	p := m.compile(text)
	switch {
	case p == nil:
		return nil
	case hides:
		f.without = append(f.without, p)
	default:
		f.with = append(f.with, p)
	}
	return m.log.refetch()
}

// suggestedSubject returns the subject of the present line, unless one is chosen already.
func (v *logView) suggestedSubject() string {
	if r := v.present(); r != nil && v.filter.subject == "" {
		return report.OneLine(secret.Mask(cmp.Or(r.Pod, r.Unit, r.Program, r.About)))
	}
	return ""
}

// filterSubject shows the lines of a subject, under all the names that the diagnosis knows it by.
func (v *logView) filterSubject(name string) tea.Cmd {
	name = strings.TrimSpace(name)
	v.filter.subject, v.filter.names = name, nil
	if name == "" {
		return v.refetch()
	}
	names := []string{name}
	for _, s := range v.diagnosis.Subjects {
		if s.Name == name || s.Name == name+".service" {
			names = append(append(names, s.Name), s.Names...)
		}
	}
	slices.Sort(names)
	v.filter.names = slices.Compact(names)
	return v.refetch()
}

// longestLineNumber tells a line's number from a count of seconds since 1970.
const longestLineNumber = 9

func (m *model) jumpInLog(text string) tea.Cmd {
	v := m.log
	text = strings.TrimSpace(text)
	if text == "" {
		return nil
	}
	if number, err := strconv.ParseUint(text, 10, 32); err == nil && len(text) <= longestLineNumber {
		from := v.source
		if present := v.present(); present != nil {
			from = v.sourceOf(present)
		}
		return v.head(toMark(spool.Mark{Log: pipeline.LogName(from), Number: int(number)}, fmt.Sprintf("There is no line %d; this is the end.", number)))
	}
	now := v.nowFor(text)
	if now.IsZero() {
		m.status = "This log has no dates; give a line's number."
		return nil
	}
	t, err := source.ParseTime(text, now)
	if err != nil {
		m.status = err.Error()
		return nil
	}
	v.near = t
	return v.head(toTime(t))
}

// nowFor returns what a typed time counts from: the present line for 09:15 and -5m, and the log's end for "Mar 4 09:15" and today.
func (v *logView) nowFor(text string) time.Time {
	if !unicode.IsLetter(rune(text[0])) {
		if date := v.presentDate(); !date.IsZero() {
			return date
		}
	}
	isShown := map[string]bool{}
	for _, s := range v.sources() {
		isShown[pipeline.LogName(s)] = true
	}
	var end diagnose.Time
	for _, s := range v.diagnosis.Sources {
		if isShown[pipeline.LogName(s)] && s.Last.Date.After(end.Date) {
			end = s.Last
		}
	}
	return end.Date.In(v.zone())
}
