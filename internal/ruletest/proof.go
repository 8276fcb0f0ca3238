package ruletest

import (
	"context"
	"fmt"
	"slices"

	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/rule"
)

// Unproven returns what the rules' examples do not show. The built-in library is held to this, and users' rules are not.
func Unproven(ctx context.Context, engine *pipeline.Engine, rules []*rule.Rule) rule.Problems {
	return forEach(rules, func(r *rule.Rule) (problems rule.Problems) {
		var asWritten, asLong []trial
		for _, example := range r.Examples() {
			asWritten = append(asWritten, try(ctx, engine, r, example))
			if example.Expect == rule.ExpectActive {
				example.Long = true
				if t := try(ctx, engine, r, example); t.mistake() == "" {
					asLong = append(asLong, t)
				}
			}
		}
		for _, reason := range slices.Concat(unprovenWordings(r, asWritten), lacksInLongLog(r, asLong), lacksOfRecovery(r, asLong)) {
			problems = append(problems, rule.Problem{File: r.File, Line: 1, Reason: reason})
		}
		return problems
	})
}

func unprovenWordings(r *rule.Rule, trials []trial) (reasons []string) {
	for _, w := range r.Wordings() {
		showsIt := func(t trial) bool {
			switch {
			case w.Step == r.Recovered:
				return t.example.Expect == rule.ExpectRecovered && slices.Contains(t.hits, w)
			case w.Step.Absent:
				return t.example.Expect == rule.ExpectNothing && slices.Contains(t.hits, w)
			}
			return t.example.Expect != rule.ExpectNothing && slices.Contains(t.hits, w)
		}
		citesIt := func(t trial) bool { return len(t.example.From) > 0 && slices.Contains(t.hits, w) }
		switch {
		case w.Pattern == nil:
		case !slices.ContainsFunc(trials, showsIt):
			reasons = append(reasons, fmt.Sprintf("no example shows the wording '%s'", w.Pattern.Source))
		case !slices.ContainsFunc(trials, citesIt):
			reasons = append(reasons, fmt.Sprintf("no example has a `from` for the wording '%s'", w.Pattern.Source))
		}
	}
	return reasons
}

// lacksInLongLog takes the examples that are active when they are not read as excerpts.
func lacksInLongLog(r *rule.Rule, fired []trial) []string {
	reachesCount := func(t trial) bool { return t.hitsOf(r.Main) >= r.Count }
	switch {
	case r.Kind == rule.Noise || r.Kind == rule.Lifecycle || r.ExcerptOnly || r.Scope == rule.Unexplained:
		return nil
	case len(fired) == 0:
		return []string{"no example fires it in a long log"}
	case r.Count > 1 && !slices.ContainsFunc(fired, reachesCount):
		return []string{fmt.Sprintf("no example reaches its count of %d in a long log", r.Count)}
	}
	return nil
}

// lacksOfRecovery wants a fault that stays active though a `recovered` wording follows it. One that recovers is demanded for each wording.
func lacksOfRecovery(r *rule.Rule, fired []trial) []string {
	endsOnSuccess := func(t trial) bool { return len(t.hits) > 0 && t.hits[len(t.hits)-1].Step == r.Recovered }
	if r.Recovered == nil || slices.ContainsFunc(fired, endsOnSuccess) {
		return nil
	}
	return []string{"no example stays active in a long log when another subject logs a `recovered` wording after the fault"}
}
