package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// Notable returns the few unexplained patterns that are worth a tired reader's
// eye: none that is shown as a lead, and unless a problem is active without a cause,
// no mere warnings. Chatter explains no failure, but where there is none, it may be the trouble.
func Notable(d *diagnose.Diagnosis) []*diagnose.Unexplained {
	most, least := 3, parse.Unknown
	switch {
	case d.Baseline != nil:
		return d.Unexplained[:min(len(d.Unexplained), 5)]
	case len(d.Findings) > 0 && d.Findings[0].State == diagnose.Active && d.Findings[0].Rule.Kind == rule.Cause:
		most, least = 2, parse.Error
	case d.Fails(rule.Error):
		least = 0
	}
	isError := func(u *diagnose.Unexplained) bool { return u.Level >= least && u.Level != parse.Warning }
	var notable []*diagnose.Unexplained
	for _, u := range d.Unexplained {
		isLead := slices.ContainsFunc(d.Findings, func(f *diagnose.Finding) bool {
			return slices.ContainsFunc(f.Leads, func(e diagnose.Evidence) bool { return e.Place() == u.Evidence[0].Place() })
		})
		isLoudEnough := least == 0 || isError(u)
		isNews := !isLead && !u.Chatter
		if len(notable) < most && isNews && isLoudEnough {
			notable = append(notable, u)
		}
	}
	lasting := slices.IndexFunc(d.Unexplained, func(u *diagnose.Unexplained) bool { return u.GoesOn && isError(u) })
	if lasting >= 0 && !d.Fails(rule.Error) {
		return append(notable[:min(len(notable), most-1)], d.Unexplained[lasting])
	}
	return notable
}

// UnexplainedHeading says what the unexplained patterns of a diagnosis are.
func UnexplainedHeading(d *diagnose.Diagnosis) string {
	if d.Baseline != nil {
		return "Not in the good run"
	}
	if slices.ContainsFunc(d.Unexplained, func(u *diagnose.Unexplained) bool { return u.Critical }) {
		return "Errors that no rule explains"
	}
	return "Errors that no rule explains; they may be harmless"
}

func (p *page) unexplained(d *diagnose.Diagnosis, all bool) {
	shown := d.Unexplained
	if !all {
		shown = Notable(d)
	}
	if len(shown) == 0 {
		return
	}
	heading := p.Paint(Bold, UnexplainedHeading(d))
	if total := len(d.Unexplained) + d.MoreUnexplained; len(shown) < total {
		heading += p.Paint(Faint, fmt.Sprintf(" (%d of %d)", len(shown), total))
	}
	p.line(heading)
	for _, u := range shown {
		p.section(fmt.Sprintf("%7s", fmt.Sprintf("%d×", u.Count)))
		p.evidence(d, u.Evidence[:1])
		if u.GoesOn {
			p.wrapBeside("  ", p.Paint(Faint, "It runs through the log, and has not stopped at its end."))
		}
		if len(u.Similar) > 0 {
			p.wrapBeside("  ", p.Paint(Faint, "Resembles")+" "+u.Similar[0].ID+" (a likeness of words, not a diagnosis)")
		}
	}
	p.line("")
}

// PatternDetail returns an unexplained pattern in full.
func PatternDetail(d *diagnose.Diagnosis, u *diagnose.Unexplained, look Look) string {
	p := &page{Look: look}
	last, first := u.Evidence[0], u.Evidence[len(u.Evidence)-1]
	p.wrap("", Faint, strings.Join(slices.DeleteFunc([]string{
		fmt.Sprintf("%d×", u.Count), u.Level.String(), OneLine(last.Host), OneLine(last.Program), Period(first.Time, last.Time, "–"), "no rule explains it",
	}, func(part string) bool { return part == "" }), " · "))
	p.line("")
	p.wrap("  ", Plain, Visible(last.Text))
	p.line("")
	p.list("Last", Location(d, last))
	if len(u.Evidence) > 1 {
		p.list("First", Location(d, first))
	}
	p.section("Resembles")
	for _, r := range u.Similar {
		p.wrapBeside("", r.ID+": "+OneLine(r.Title.Outline())+" (a likeness of words, not a diagnosis)")
	}
	return p.String()
}

func (p *page) comparison(d *diagnose.Diagnosis) {
	c := d.Baseline
	switch {
	case c == nil:
		return
	case c.Left == nil:
		p.wrap("", Bold, "This run has no start in common with the good one.")
	case len(c.Missing) == 0:
		p.wrap("", Bold, "This run went as far as the good one.")
	default:
		p.line(p.Paint(Bold, "Where it left the path of the good run"))
		p.section("After")
		p.evidence(d, []diagnose.Evidence{*c.Left})
		p.missing(d)
		p.beside(p.Paint(Faint, diagnose.Plural(c.MissingCount, "pattern")+" of the good run never came."))
	}
	p.line("")
}

// missing shows the part of the program that stalled first with all its steps
// that never came, and the others with their first.
func (p *page) missing(d *diagnose.Diagnosis) {
	var stalls []*diagnose.Evidence
	steps := map[int][]string{} // by the line of the stall; 0 for none
	for _, step := range d.Baseline.Missing {
		line := 0
		if step.After != nil {
			line = step.After.Line
			if steps[line] == nil {
				stalls = append(stalls, step.After)
			}
		}
		_, _, text := Quote(step.Evidence, p.Width-margin)
		steps[line] = append(steps[line], text)
	}
	for i, stall := range stalls {
		p.section("Stuck at")
		p.evidence(d, []diagnose.Evidence{*stall})
		if i > 0 {
			steps[stall.Line] = steps[stall.Line][:1]
		}
		p.list("→ never", steps[stall.Line]...)
	}
	p.list("Missing", steps[0][:min(len(steps[0]), 3)]...)
}
