package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/rule"
)

// prose escapes what Markdown, or a ticket system, would act on: markup, HTML, addresses, mentions and issue numbers.
var prose = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "#", `\#`, "@", "@<!---->", "://", ":<!---->//", "www.", "www<!---->.", "\n", " ")

// link returns a rule's reference as a link, if it is an address.
func link(reference string) string {
	reference = Visible(reference)
	if strings.HasPrefix(reference, "http") && !strings.ContainsAny(reference, "<> \t\n") {
		return "<" + reference + ">"
	}
	return prose.Replace(reference)
}

type markdown struct {
	strings.Builder
	d *diagnose.Diagnosis
}

func (m *markdown) printf(format string, texts ...string) {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = prose.Replace(Visible(text))
	}
	fmt.Fprintf(&m.Builder, format, args...)
}

// code writes a block that its text cannot close.
func (m *markdown) code(indent, language, text string) {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	for line := range strings.SplitSeq(fence+language+"\n"+Visible(text)+"\n"+fence, "\n") {
		m.WriteString(indent + line + "\n")
	}
}

// Markdown writes the diagnosis for a ticket. Without all, problems that are over take a line each.
func Markdown(w io.Writer, d *diagnose.Diagnosis, all bool) error {
	m := &markdown{d: d}
	m.printf("## Diagnosis\n\n%s\n", Verdict(d))
	if note := excerptNote(d); note != "" {
		m.printf("%s\n", note)
	}
	m.nodes(all)
	m.down(all)
	full, brief := arrange(d.Findings, all)
	for len(brief) > 0 && brief[0].State == diagnose.Active {
		full, brief = append(full[:len(full):len(full)], brief[0]), brief[1:]
	}
	for _, f := range full {
		m.finding(f)
	}
	if len(brief) > 0 {
		m.WriteString("\n### Over\n\n")
	}
	for _, f := range brief {
		m.printf("- %s (%s)\n", f.Title, Facts(f))
	}
	if len(d.Accepted) > 0 {
		m.WriteString("\n### Accepted\n\n")
	}
	for _, f := range d.Accepted {
		m.printf("- %s\n", acceptedSentence(f))
	}
	m.unexplained(all)
	if limits := Limits(d); len(limits)+len(d.Skipped) > 0 {
		m.WriteString("\n### Limits of this report\n\n")
		for _, limit := range limits {
			m.printf("- %s\n", limit)
		}
		if len(d.Skipped) > 0 {
			m.printf("- Skipped %s\n", SkippedSummary(d.Skipped))
		}
	}
	_, err := io.WriteString(w, m.String())
	return err
}

func (m *markdown) nodes(all bool) {
	writeTable(m, "| Node | State | Top finding | Covered |", NodeRows(m.d), all, func(n diagnose.Node) []string {
		label, _, title := NodeState(n)
		return []string{n.Host, strings.ToLower(label), title, Period(n.First, n.Last, " to ")}
	})
	writeTable(m, "| Node | System | Versions | Fullest disks |", describedNodes(m.d), all, func(n diagnose.Node) []string {
		return []string{n.Host, nodeSystem(n), nodeVersions(n), nodeDisks(n)}
	})
}

func (m *markdown) down(all bool) {
	writeTable(m, "| Down | On | Since | Finding |", m.d.Down, all, func(down diagnose.Down) []string {
		return []string{downName(down), down.Host, timeAlone(down.Since), down.Cause.Title}
	})
}

// writeTable writes a table of four columns, unless it has no rows.
func writeTable[T any](m *markdown, heading string, rows []T, all bool, cells func(T) []string) {
	if len(rows) == 0 {
		return
	}
	m.WriteString("\n" + heading + "\n|---|---|---|---|\n")
	rows, rest := firstRows(rows, all)
	for _, row := range rows {
		m.printf("| %s | %s | %s | %s |\n", cells(row)...)
	}
	if rest != "" {
		m.printf("\n%s\n", rest)
	}
}

func (m *markdown) finding(f *diagnose.Finding) {
	label, _ := Label(f)
	m.printf("\n### %s: %s\n\n*%s · rule %s*\n\n%s\n\n%s\n\n", label, f.Title, Facts(f), f.Rule.ID, f.Cause, stateSentence(f))
	if task := failedTask(f); task != "" {
		m.printf("Task: %s\n\n", task)
	}
	m.WriteString("**Evidence**\n\n")
	m.evidence(inOrder(f.Evidence))
	if f.Recovery != nil {
		m.WriteString("\n**Ended**\n\n")
		m.evidence([]diagnose.Evidence{*f.Recovery})
	}
	if len(f.Leads) > 0 {
		m.WriteString("\n**Leads**\n\n")
		m.evidence(f.Leads)
	}
	if len(f.Effects) > 0 {
		m.WriteString("\n**Led to**\n\n")
		m.effects(f, f.Effects, "")
	}
	m.actions("Confirm", f.Confirm)
	m.actions(FixHeading(f.Rule), f.Fix)
	if len(f.Rule.References) > 0 {
		m.WriteString("\nSee " + strings.Join(convert(f.Rule.References, link), ", ") + "\n")
	}
}

// FixHeading names a rule's steps: a symptom has no fix, only where to look next.
func FixHeading(r *rule.Rule) string {
	if r.Kind == rule.Symptom {
		return "Next"
	}
	return "Fix"
}

func (m *markdown) evidence(records []diagnose.Evidence) {
	const width = 300
	var lines []string
	for _, e := range records {
		before, match, after := Quote(e, width)
		lines = append(lines, caption(m.d, e), "  "+before+match+after)
		for _, line := range e.Context {
			lines = append(lines, "    "+OneLine(line.Text))
		}
	}
	m.code("", "text", strings.Join(lines, "\n"))
}

func (m *markdown) effects(top *diagnose.Finding, effects []*diagnose.Finding, indent string) {
	for _, effect := range effects {
		m.printf(indent+"- %s: %s\n", EffectLine(top, effect), effect.Link)
		before, match, after := Quote(effect.Evidence[0], 200)
		m.code(indent+"  ", "text", caption(m.d, effect.Evidence[0])+"\n  "+before+match+after)
		m.effects(top, effect.Effects, indent+"  ")
	}
}

func (m *markdown) actions(heading string, actions []diagnose.Action) {
	if len(actions) > 0 {
		m.printf("\n**%s**\n\n", heading)
	}
	for i, action := range actions {
		fmt.Fprintf(&m.Builder, "%d. ", i+1)
		if warning := riskWarning(action.Risk); warning != "" {
			m.printf("**%s** ", warning)
		}
		m.printf("%s\n", action.Text)
		if action.File != "" {
			m.printf("   In the bundle: %s\n", action.File)
		}
		for _, command := range action.Commands {
			if len(command.Hosts) > 0 {
				m.printf("   %s\n", forHosts(command))
			}
			m.code("   ", "sh", command.Text)
		}
	}
}

func (m *markdown) unexplained(all bool) {
	if c := m.d.Baseline; c != nil && len(c.Missing) > 0 {
		m.WriteString("\n### Steps of the good run that never came\n\n")
		good := markdown{d: &diagnose.Diagnosis{Sources: c.Sources}}
		good.evidence(convert(c.Missing, func(s diagnose.Step) diagnose.Evidence { return s.Evidence }))
		m.WriteString(good.String())
	}
	shown := m.d.Unexplained
	if !all {
		shown = Notable(m.d)
	}
	if len(shown) > 0 {
		m.printf("\n### %s\n\n", UnexplainedHeading(m.d))
		m.evidence(convert(shown, func(u *diagnose.Unexplained) diagnose.Evidence { return u.Evidence[0] }))
	}
}

// mostRows bounds a table in Markdown, since ticket systems bound a comment's length.
const mostRows = 30

// firstRows returns the rows to show, and a sentence on the rest or "".
func firstRows[T any](rows []T, all bool) (shown []T, rest string) {
	if all || len(rows) <= mostRows {
		return rows, ""
	}
	return rows[:mostRows], fmt.Sprintf("… and %d more; --all lists them.", len(rows)-mostRows)
}
