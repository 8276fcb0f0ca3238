package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/rule"
)

// What the text shows without --all.
const (
	mostInFull   = 3
	mostInBrief  = 8
	mostEvidence = 3
	mostEffects  = 6
	mostLimits   = 5
)

// Text writes the diagnosis for a person. With all set, nothing is left out or shortened to a line.
func Text(w io.Writer, d *diagnose.Diagnosis, look Look, all bool) error {
	p := &page{Look: look}
	p.line(p.Paint(Bold, Verdict(d)))
	p.line("")
	p.nodes(d, all)
	full, brief := arrange(d.Findings, all)
	for _, f := range full {
		p.finding(d, f, all)
		p.line("")
	}
	for _, f := range brief[:min(len(brief), mostInBrief)] {
		p.line(Headline(f, look))
	}
	if more := len(brief) - mostInBrief; more > 0 {
		p.line(p.Paint(Faint, fmt.Sprintf("%s… and %d more", strings.Repeat(" ", margin-2), more)))
	}
	for _, f := range d.Accepted {
		p.line(Headline(f, look))
	}
	if len(brief)+len(d.Accepted) > 0 {
		p.line("")
	}
	p.comparison(d)
	p.unexplained(d, all)
	p.footer(d, full, len(brief) > 0, all)
	_, err := io.WriteString(w, strings.TrimRight(p.String(), "\n")+"\n")
	return err
}

// arrange picks the findings to show in full: the first active problems, or if
// there is none the latest that is over, since that is what the reader came for.
func arrange(findings []*diagnose.Finding, all bool) (full, brief []*diagnose.Finding) {
	if all || len(findings) == 0 {
		return findings, nil
	}
	if findings[0].State != diagnose.Active {
		latest := slices.MaxFunc(findings, func(a, b *diagnose.Finding) int { return a.Last.Date.Compare(b.Last.Date) })
		return []*diagnose.Finding{latest}, slices.DeleteFunc(slices.Clone(findings), func(f *diagnose.Finding) bool { return f == latest })
	}
	n := 1
	for n < min(len(findings), mostInFull) && findings[n].State == diagnose.Active &&
		findings[n].Severity != rule.Warning && findings[n].GivesReason() {
		n++
	}
	return findings[:n], findings[n:]
}

// Headline returns a finding as one line.
func Headline(f *diagnose.Finding, look Look) string {
	if f.Accepted != nil {
		return acceptedLine(f, look)
	}
	label, style := Label(f)
	title, where := OneLine(f.Title), Hosts(f.Hosts, 2)
	room := look.Width - (margin - 2)
	for _, note := range []string{strings.Trim(where+" · "+Clock(f.Last), " ·"), Clock(f.Last), where} {
		if gap := room - ansi.StringWidth(title) - ansi.StringWidth(note); gap >= 2 && note != "" {
			title += strings.Repeat(" ", gap) + look.Paint(Faint, note)
			break
		}
	}
	return look.Paint(style, Pad(label, margin-3)) + " " + ansi.Truncate(title, room, "…")
}

// Detail returns a finding in full.
func Detail(d *diagnose.Diagnosis, f *diagnose.Finding, look Look, all bool) string {
	p := &page{Look: look}
	p.finding(d, f, all)
	return p.String()
}

// withID adds an id to a finding's facts, on a line of its own if it would otherwise be parted from its label.
func withID(facts, id string, width int) string {
	joined := facts + " · id " + id
	if len(Wrap(joined, width)) > len(Wrap(facts, width)) {
		return facts + "\nid " + id
	}
	return joined
}

func (p *page) finding(d *diagnose.Diagnosis, f *diagnose.Finding, all bool) {
	label, style := Label(f)
	lead := p.Paint(style, Pad(label, margin-3)) + " "
	for _, line := range Wrap(Visible(f.Title), p.Width-margin+2) {
		p.line(lead + p.Paint(Bold, line))
		lead = strings.Repeat(" ", margin-2)
	}
	facts := Facts(f)
	if canBeAccepted := len(f.Reach) > 0; canBeAccepted {
		facts = withID(facts, f.ID, p.Width-len(lead))
	}
	p.wrap(lead, Faint, facts)
	p.line("")
	p.wrap("  ", Plain, Visible(f.Cause))
	p.line("")

	evidence := f.Evidence
	if !all {
		evidence = evidence[:min(len(evidence), evidenceShown(f))]
	}
	if task := failedTask(f); task != "" {
		p.section("Task")
		p.wrapBeside("", task)
	}
	p.section("Evidence")
	p.evidence(d, evidence)
	p.ending(d, f)
	p.section("Leads")
	p.evidence(d, f.Leads)
	if len(f.Effects) > 0 {
		p.section("Led to")
		p.effects(d, f, all)
	}
	p.section("Confirm")
	p.actions(f.Confirm, all)
	p.section(FixHeading(f.Rule))
	p.actions(f.Fix, all)
	if all {
		p.WriteString(Sources(f.Rule, p.Look))
	}
	p.section("")
}

// ending says whether a finding has ended, and why diag thinks so.
func (p *page) ending(d *diagnose.Diagnosis, f *diagnose.Finding) {
	if f.Recovery != nil {
		p.section("Ended")
		p.evidence(d, []diagnose.Evidence{*f.Recovery})
	}
	p.section("State")
	p.wrapBeside("", stateSentence(f))
}

// evidenceShown returns how many records to show without --all: one for each step, or the reason and the failure.
func evidenceShown(f *diagnose.Finding) int {
	if f.Said != "" {
		return 2
	}
	return min(len(f.Rule.Steps), mostEvidence)
}

// Sources returns the lines that name a finding's references and its rule.
func Sources(r *rule.Rule, look Look) string {
	p := &page{Look: look}
	p.list("See", r.References...)
	p.list("Rule", r.ID)
	return p.String()
}

func (p *page) evidence(d *diagnose.Diagnosis, records []diagnose.Evidence) {
	room := p.Width - margin
	for _, e := range records {
		location := Location(d, e)
		if e.Context != nil {
			p.beside(p.Paint(Cyan, location))
			p.context(e)
			continue
		}
		location = shortLocation(location, room)
		before, match, after := Quote(e, 2*room-12) // two lines, less what wrapping wastes
		text := before + p.Paint(Bold, match) + after
		if ansi.StringWidth(location)+2+ansi.StringWidth(text) <= room {
			p.beside(p.Paint(Cyan, location) + "  " + text)
			continue
		}
		p.beside(p.Paint(Cyan, location))
		for _, line := range wrapAndBreak(text, room-2) {
			p.beside("  " + line)
		}
	}
}

func (p *page) context(e diagnose.Evidence) {
	for _, line := range e.Context {
		number, mark, style := fmt.Sprintf("%9d", line.Number), " ", Faint
		if e.Cursor != "" {
			number = strings.Repeat(" ", 9)
		}
		if line.Own {
			mark, style = ">", Plain
		}
		p.line(p.Paint(Faint, number) + " " + mark + " " + p.Paint(style, OneLine(line.Text)))
	}
}

func (p *page) effects(d *diagnose.Diagnosis, f *diagnose.Finding, all bool) {
	shown := 0
	var list func(effects []*diagnose.Finding, indent string)
	list = func(effects []*diagnose.Finding, indent string) {
		for _, effect := range effects {
			shown++
			if shown > mostEffects && !all {
				list(effect.Effects, indent)
				continue
			}
			p.wrapBeside(indent, EffectLine(f, effect))
			if all {
				p.wrapBeside(strings.Repeat(" ", ansi.StringWidth(indent)), p.Paint(Faint, "Because:")+" "+OneLine(effect.Link)+".")
				p.evidence(d, effect.Evidence[:1])
			}
			list(effect.Effects, strings.Repeat(" ", ansi.StringWidth(indent))+"→ ")
		}
	}
	list(f.Effects, "")
	if shown > mostEffects && !all {
		p.beside(p.Paint(Faint, fmt.Sprintf("… and %d more", shown-mostEffects)))
	}
}

// EffectLine names an effect, with what sets it apart from the finding that it is under.
func EffectLine(top, effect *diagnose.Finding) string {
	var notes []string
	if effect.Count > 1 {
		notes = append(notes, fmt.Sprintf("%d×", effect.Count))
	}
	if len(effect.Hosts) > 0 && !slices.Equal(effect.Hosts, top.Hosts) {
		notes = append(notes, "on "+Hosts(effect.Hosts, 3))
	}
	if effect.State != top.State {
		notes = append(notes, string(effect.State))
	}
	if len(notes) == 0 {
		return OneLine(effect.Title)
	}
	return OneLine(effect.Title) + " (" + strings.Join(notes, ", ") + ")"
}

func (p *page) footer(d *diagnose.Diagnosis, full []*diagnose.Finding, shortened, all bool) {
	if d.Forgiven > 0 {
		p.wrap("", Plain, "Not counted: "+diagnose.Plural(d.Forgiven, "failed task")+" that Ansible ignored or rescued.")
	}
	limits := Limits(d)
	if more := len(limits) - mostLimits; more > 0 && !all {
		limits = append(limits[:mostLimits], fmt.Sprintf("%d more; --all lists them", more))
	}
	for i, limit := range limits {
		lead := "Note: "
		if i < len(d.Failed) {
			lead = "Not read in full: "
		}
		p.wrap("", Yellow, lead+strings.TrimSuffix(OneLine(limit), ".")+".")
	}
	p.skipped(d.Skipped, all)
	if note := excerptNote(d); note != "" {
		p.wrap("", Faint, note)
	}
	switch {
	case all || len(full) == 0:
	case shortened:
		p.line(p.Paint(Faint, "More: --all, or diag rules show "+full[0].Rule.ID))
	default:
		p.line(p.Paint(Faint, "More: diag rules show "+full[0].Rule.ID))
	}
}
