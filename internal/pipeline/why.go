package pipeline

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/source"
)

// Why says why a rule fired or did not.
type Why struct {
	Rule      *rule.Rule
	Diagnosis *diagnose.Diagnosis
	Sightings []Sighting
	Decisions []string // what the diagnosis made of the hits
}

// A Sighting is the records that a wording of a step matched, and that fared alike.
type Sighting struct {
	Step    *rule.Step
	Setback string // why the step did not get them; "" if it did
	Count   int
	Source  string // of the first
	Line    int
	Text    string
}

// Why diagnoses the inputs, and watches what becomes of one rule.
func (e *Engine) Why(ctx context.Context, r *rule.Rule, inputs []source.Input, options Options) *Why {
	why := &Why{Rule: r}
	var mu sync.Mutex
	options.Watch = func(name string) match.Watch {
		name = secret.MaskPath(name)
		return func(step *rule.Step, record *parse.Record, setback string) {
			if step.Rule != r {
				return
			}
			mu.Lock()
			defer mu.Unlock()
			i := slices.IndexFunc(why.Sightings, func(s Sighting) bool { return s.Step == step && s.Setback == setback && s.Source == name })
			if i < 0 {
				text := secret.Mask(shownText(record.Message))
				i, why.Sightings = len(why.Sightings), append(why.Sightings, Sighting{step, setback, 0, name, record.Line, text})
			}
			why.Sightings[i].Count++
		}
	}
	options.Trace = func(traced *rule.Rule, decision string) {
		if traced != r {
			return
		}
		decision = secret.Mask(decision)
		if !slices.Contains(why.Decisions, decision) {
			why.Decisions = append(why.Decisions, decision)
		}
	}
	why.Diagnosis = e.Diagnose(ctx, inputs, options)
	slices.SortStableFunc(why.Sightings, func(a, b Sighting) int { return cmp.Or(cmp.Compare(a.Source, b.Source), a.Line-b.Line) })
	return why
}
