package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/rule"
)

// A filter hides findings. Its zero value hides none.
type filter struct {
	host     string
	state    diagnose.State
	severity rule.Severity // the least
	muted    []*rule.Rule
}

func (f filter) admits(finding *diagnose.Finding) bool {
	fitsHost := f.host == "" || slices.Contains(finding.Hosts, f.host)
	fitsState := f.state == "" || finding.State == f.state
	isWanted := finding.Severity.Rank() >= f.severity.Rank() && !slices.Contains(f.muted, finding.Rule)
	return fitsHost && fitsState && isWanted
}

func (f filter) String() string {
	var parts []string
	for _, part := range []string{report.OneLine(f.host), string(f.state)} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	if f.severity != "" {
		parts = append(parts, "≥"+string(f.severity))
	}
	if len(f.muted) > 0 {
		parts = append(parts, fmt.Sprintf("%d muted", len(f.muted)))
	}
	return strings.Join(parts, " ")
}

// after returns the option that follows the present one, going round.
func after[T comparable](present T, options ...T) T {
	return options[(slices.Index(options, present)+1)%len(options)]
}

// findingRows lists the findings that the filter admits. The effects of one
// that it hides take its place. The first finding starts open, and others shut.
func (m *model) findingRows() []row {
	var rows []row
	var add func(findings []*diagnose.Finding, under string, depth int)
	add = func(findings []*diagnose.Finding, under string, depth int) {
		for _, f := range findings {
			if !m.filter.admits(f) {
				add(f.Effects, under, depth)
				continue
			}
			r := row{key: under + "/" + f.ID, diagnosis: m.diagnosis, finding: f, depth: depth}
			if _, decided := m.open[r.key]; !decided {
				m.open[r.key] = depth > 0 || len(rows) == 0
			}
			r.open = m.open[r.key]
			rows = append(rows, r)
			if r.open {
				add(f.Effects, r.key, depth+1)
			}
		}
	}
	add(m.diagnosis.Findings, "", 0)
	for _, f := range m.diagnosis.Accepted { // one line each, without their effects
		if m.filter.admits(f) {
			rows = append(rows, row{key: "accepted/" + f.ID, diagnosis: m.diagnosis, finding: f})
		}
	}
	return rows
}

func (m *model) unexplainedRows() []row {
	var rows []row
	for _, u := range m.diagnosis.Unexplained {
		if host := m.filter.host; host == "" || slices.ContainsFunc(u.Evidence, func(e diagnose.Evidence) bool { return e.Host == host }) {
			rows = append(rows, row{key: u.Pattern, diagnosis: m.diagnosis, pattern: u})
		}
	}
	return rows
}

func (m *model) nodeRows() []row {
	var rows []row
	for _, n := range m.diagnosis.Nodes {
		rows = append(rows, row{key: n.Host, diagnosis: m.diagnosis, node: &n})
	}
	return rows
}
