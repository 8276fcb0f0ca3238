package tui

import (
	"cmp"
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/spool"
)

// A logView shows one source, or a host's sources merged by time. It holds only
// the rows around its cursor, and fetches others from the spool in the background.
type logView struct {
	session   *Session
	browser   *pipeline.Browser
	diagnosis *diagnose.Diagnosis

	// What is shown.
	source diagnose.Source // alone, unless merged is set; times are shown in its zone
	merged bool
	host   string    // whose sources are merged; "" if the input names none
	near   time.Time // the part of a store's log that is read
	filter logFilter
	search *pattern.Pattern

	// What it was opened for, if that has evidence.
	finding  *diagnose.Finding
	evidence []sourcedEvidence // the most telling first
	hits     *spool.Hits

	// How it is shown.
	raw, wrapped bool
	column       int // how far it is scrolled sideways

	queries logQueries
	goal    *goal // where the cursor is to go; nil once it is there
	ctx     context.Context
	cancel  context.CancelFunc // of the fetch, count or wait that is under way
	fetched bool               // the latest fetch has answered

	window
	top   int // the first of the rows that is on the screen
	tally tally
}

// sourcedEvidence is evidence with its source, whose index holds for one diagnosis only.
type sourcedEvidence struct {
	diagnose.Evidence
	source diagnose.Source
}

func (e sourcedEvidence) mark() spool.Mark {
	return spool.Mark{Log: pipeline.LogName(e.source), Number: e.Line, Cursor: e.Cursor, Time: e.Time.Date}
}

// inLogs leaves out the evidence that rests on this machine's facts, which are in no log.
func inLogs(d *diagnose.Diagnosis, evidence []diagnose.Evidence) (kept []sourcedEvidence) {
	for _, e := range evidence {
		if s := d.Sources[e.Source]; !s.Snapshot {
			kept = append(kept, sourcedEvidence{e, s})
		}
	}
	return kept
}

func (m *model) newLog() *logView {
	if m.browser == nil {
		m.browser = m.session.Run.Browse(m.session.ctx, func() []source.Input { return m.session.Inputs(m.session.Live) })
	}
	return &logView{session: m.session, browser: m.browser, diagnosis: m.diagnosis, cancel: func() {}}
}

func (m *model) closeLog() {
	m.log.cancel()
	m.log, m.logClosed = nil, time.Now()
}

// keepCopies is how long sources are still followed and copied after the log view has been left.
const keepCopies = 10 * time.Minute

func (m *model) dropIdleCopies() {
	if m.browser != nil && m.log == nil && time.Since(m.logClosed) > keepCopies {
		m.browser.Close()
		m.browser = nil
	}
}

// openLog opens the log at a row's evidence.
func (m *model) openLog(r row) tea.Cmd {
	var evidence []sourcedEvidence
	switch {
	case r.subject != nil:
		return m.openLogOfSubject(r.subject)
	case r.finding != nil:
		evidence = inLogs(r.diagnosis, slices.Concat(r.finding.Evidence, r.finding.Leads))
	case r.pattern != nil:
		evidence = inLogs(r.diagnosis, r.pattern.Evidence)
	}
	if len(evidence) == 0 {
		m.zoomed = r.finding != nil || r.rule != nil
		return nil
	}
	v := m.newLog()
	v.finding, v.evidence, v.hits = r.finding, evidence, new(spool.Hits)
	if r.finding != nil {
		v.hits.Rule, v.hits.NotHosts = r.finding.Rule.ID, v.hostsOtherThan(r.finding.Hosts...)
	}
	for _, e := range evidence {
		if !e.source.RotatedAway {
			v.hits.Marks = append(v.hits.Marks, e.mark())
		}
	}
	m.log = v
	return v.showEvidence(evidence[0])
}

func (v *logView) showEvidence(e sourcedEvidence) tea.Cmd {
	v.source, v.near, v.merged, v.window = e.source, e.Time.Date, false, window{}
	v.refilter()
	if e.source.RotatedAway {
		g := toTime(e.Time.Date)
		g.note = "The file has been rotated since; this is the nearest line that is left."
		return v.head(g)
	}
	return v.head(toMark(e.mark(), "The line is no longer there; the log was rotated or has changed."))
}

// openLogOfHost opens all that a host has logged, at its end.
func (m *model) openLogOfHost(host string) tea.Cmd {
	if !m.startLogOfHost(host) {
		return nil
	}
	return m.log.head(toEnd())
}

// openLogOfSubject opens a subject's own lines, where its status began.
func (m *model) openLogOfSubject(s *diagnose.SubjectState) tea.Cmd {
	host := s.Host
	if host == "" && s.Evidence != nil { // a pod, which is where it was last seen
		if hosts := m.diagnosis.Sources[s.Evidence.Source].Hosts; len(hosts) == 1 {
			host = hosts[0]
		} else {
			host = s.Evidence.Host
		}
	}
	if !m.startLogOfHost(host) {
		return nil
	}
	v := m.log
	v.filter.subject, v.filter.names = s.Name, append([]string{s.Name}, s.Names...)
	v.refilter()
	if s.Since.Date.IsZero() {
		return v.head(toEnd())
	}
	v.near = s.Since.Date
	return v.head(toTime(s.Since.Date))
}

// startLogOfHost reports whether there is a log to show.
func (m *model) startLogOfHost(host string) bool {
	v := m.newLog()
	v.host, v.merged = host, len(m.diagnosis.Sources) > 1
	sources := v.sourcesOfHost()
	if len(sources) == 0 {
		m.status = "There is no log of " + cmp.Or(host, "this host") + "."
		return false
	}
	v.source = slices.MaxFunc(sources, func(a, b diagnose.Source) int { return a.Last.Date.Compare(b.Last.Date) })
	v.near = v.source.Last.Date
	v.refilter()
	m.log = v
	return true
}

func (v *logView) sources() []diagnose.Source {
	if v.merged {
		return v.sourcesOfHost()
	}
	return []diagnose.Source{v.source}
}

// sourcesOfHost returns the logs to merge. One that names no host is taken
// to be of the only one. One without dates has no place among the others.
func (v *logView) sourcesOfHost() []diagnose.Source {
	var all, dated []diagnose.Source
	for _, s := range v.diagnosis.Sources {
		isOfOnlyHost := len(s.Hosts) == 0 && len(v.diagnosis.Nodes) == 1
		isOfHost := v.host == "" || isOfOnlyHost || slices.Contains(s.Hosts, v.host)
		if s.Snapshot || !isOfHost {
			continue
		}
		all = append(all, s)
		if !s.Last.Date.IsZero() {
			dated = append(dated, s)
		}
	}
	if len(dated) == 0 {
		return all
	}
	return dated
}

// sourceOf returns the source that a row is from.
func (v *logView) sourceOf(r *spool.Row) diagnose.Source {
	for _, s := range v.sources() {
		if pipeline.LogName(s) == r.Log.Name {
			return s
		}
	}
	return v.source
}

// hostsOtherThan names the rest of the input's hosts. A line is left out only for one of
// these, since a host's own lines may call it by a former name, or by none.
func (v *logView) hostsOtherThan(hosts ...string) map[string]bool {
	others := map[string]bool{}
	for _, n := range v.diagnosis.Nodes {
		others[n.Host] = true
	}
	for _, host := range hosts {
		delete(others, host)
	}
	return others
}

// toggleMerged goes from one source to all of the present line's host, or back to the present line's source.
func (v *logView) toggleMerged() tea.Cmd {
	present := v.present()
	if present != nil {
		v.source = v.sourceOf(present)
	}
	v.merged, v.host = !v.merged, ""
	switch hosts := v.source.Hosts; {
	case !v.merged:
	case present != nil && slices.Contains(hosts, present.Host):
		v.host = present.Host
	case len(hosts) == 1:
		v.host = hosts[0]
	case len(v.diagnosis.Nodes) == 1:
		v.host = v.diagnosis.Nodes[0].Host
	}
	return v.rescope()
}

// nextHost merges the sources of the next host that has some.
func (v *logView) nextHost() tea.Cmd {
	var hosts []string
	for _, s := range v.diagnosis.Sources {
		if !s.Snapshot {
			hosts = append(hosts, s.Hosts...)
		}
	}
	slices.Sort(hosts)
	if len(hosts) > 0 {
		v.host = after(v.host, slices.Compact(hosts)...)
	}
	v.merged = true
	return v.rescope()
}

// rescope fetches after the sources have changed, and keeps the cursor's place in time.
func (v *logView) rescope() tea.Cmd {
	v.refilter()
	if present := v.present(); present != nil && !v.isTailing() {
		return v.head(toSamePlace(*present))
	}
	return v.fetch()
}

// present returns the row at the cursor, or nil.
func (v *logView) present() *spool.Row {
	if v.cursor >= len(v.rows) {
		return nil
	}
	return &v.rows[v.cursor]
}

// A logFilter is what the user has chosen to see of a log. Its zero value is all of it.
type logFilter struct {
	level         parse.Level // the least
	subject       string      // as it was typed
	names         []string    // of that subject
	with, without []*pattern.Pattern
}

// logQueries select the lines that are shown, and among them those that keys step through.
type logQueries struct {
	shown            *spool.Query
	matches          *spool.Query // of the search or else the hits; nil if there is neither
	warnings, errors *spool.Query
}

// refilter makes the queries anew, after something that they depend on has changed.
func (v *logView) refilter() {
	shown := spool.Filter{Level: v.filter.level, Subject: v.filter.names, With: v.filter.with, Without: v.filter.without, Unfolded: !v.raw}
	if v.merged && v.host != "" {
		shown.NotHosts = v.hostsOtherThan(v.host)
	}
	warnings, errors := shown, shown
	warnings.Level, errors.Level = max(shown.Level, parse.Warning), parse.Error
	v.queries = logQueries{shown: spool.NewQuery(shown), warnings: spool.NewQuery(warnings), errors: spool.NewQuery(errors)}
	v.tally = tally{}

	matches := shown
	switch {
	case v.search != nil:
		matches.With = append(slices.Clone(shown.With), v.search)
	case v.hits != nil:
		matches.Hits = v.hits
	default:
		return
	}
	v.queries.matches = spool.NewQuery(matches)
}
