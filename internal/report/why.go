package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/rule"
)

// Why writes why a rule fired or did not.
func Why(w io.Writer, why *pipeline.Why, look Look) error {
	p := &page{Look: look}
	r, d := why.Rule, why.Diagnosis
	var own []*diagnose.Finding
	parents := map[*diagnose.Finding]*diagnose.Finding{}
	for f := range diagnose.All(d.Findings) {
		for _, effect := range f.Effects {
			parents[effect] = f
		}
		if f.Rule == r {
			own = append(own, f)
		}
	}
	tookRecords := slices.ContainsFunc(why.Sightings, func(s pipeline.Sighting) bool { return s.Setback == "" })
	switch {
	case len(own) > 0:
		p.line(p.Paint(Bold, r.ID+" fired."))
	case r.Kind == rule.Lifecycle && tookRecords:
		p.line(p.Paint(Bold, r.ID+" took lines to mean "+string(r.Means)+"."))
	case r.Kind == rule.Noise && tookRecords:
		p.line(p.Paint(Bold, r.ID+" marked lines as noise."))
	default:
		p.line(p.Paint(Bold, r.ID+" did not fire."))
	}
	p.line("")
	for _, step := range r.Steps {
		p.sightings(why, step)
	}
	if r.Recovered != nil {
		p.sightings(why, r.Recovered)
	}
	p.section("Because")
	for _, decision := range why.Decisions {
		p.wrapBeside("", OneLine(decision))
	}
	for _, f := range own {
		p.section("Finding")
		p.wrapBeside("", OneLine(f.Title)+" ("+Facts(f)+")")
		if parent := parents[f]; parent != nil {
			p.wrapBeside("", "It is shown as an effect of "+parent.Rule.ID+": "+OneLine(f.Link)+".")
		}
		p.ending(d, f)
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *page) sightings(why *pipeline.Why, step *rule.Step) {
	subject := "The rule"
	p.section("Match")
	switch {
	case step == why.Rule.Recovered:
		p.section("Recovery")
		subject = "`recovered`"
	case step.Name != "":
		p.section("Step")
		subject = strconv.Quote(step.Name)
	}
	seen := false
	for _, s := range why.Sightings {
		if s.Step != step {
			continue
		}
		text := fmt.Sprintf("%s matched %s, first at %s:%d", subject, diagnose.Plural(s.Count, "record"), OneLine(s.Source), s.Line)
		if slices.ContainsFunc(why.Diagnosis.Sources, func(from diagnose.Source) bool { return from.Name == s.Source && from.Journal }) { // it has no lines
			text = fmt.Sprintf("%s matched %s in %s", subject, diagnose.Plural(s.Count, "record"), OneLine(s.Source))
		}
		seen = true
		if s.Setback != "" {
			text += ", but " + s.Setback
		}
		p.wrapBeside("", OneLine(text)+":")
		_, _, quote := Quote(diagnose.Evidence{Text: s.Text}, p.Width-margin-2)
		p.beside("  " + p.Paint(Faint, quote))
	}
	if !seen {
		p.beside(subject + " matched no record. It looks for:")
		for _, source := range wordingsOf(step) {
			p.beside("  " + p.Paint(Faint, OneLine(source)))
		}
	}
}
