// Package ruletest runs the examples of rules. Each runs against the whole
// library, so that a rule that takes another's case is caught.
package ruletest

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/source"
)

// Run returns the failures of the rules' examples, in the order of the rules.
func Run(ctx context.Context, engine *pipeline.Engine, rules []*rule.Rule) rule.Problems {
	return forEach(rules, func(r *rule.Rule) (failures rule.Problems) {
		for _, example := range r.Examples() {
			if reason := try(ctx, engine, r, example).mistake(); reason != "" {
				failures = append(failures, rule.Problem{File: r.File, Line: example.Line, Reason: reason})
			}
		}
		return failures
	})
}

// forEach checks the rules on all cores, and returns their problems in order.
func forEach(rules []*rule.Rule, check func(*rule.Rule) rule.Problems) rule.Problems {
	problems := make([]rule.Problems, len(rules))
	var group sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(rules); i += workers {
				problems[i] = check(rules[i])
			}
		})
	}
	group.Wait()
	return slices.Concat(problems...)
}

// Missing returns the examples that rules lack. Each should have one that fires, and a near miss.
func Missing(rules []*rule.Rule) (problems rule.Problems) {
	isNearMiss := func(e rule.Example) bool { return e.Expect == rule.ExpectNothing }
	fires := func(e rule.Example) bool { return !isNearMiss(e) }
	for _, r := range rules {
		if !slices.ContainsFunc(r.Examples(), fires) {
			problems = append(problems, rule.Problem{File: r.File, Line: 1, Reason: "an example that fires is missing"})
		}
		if !slices.ContainsFunc(r.Examples(), isNearMiss) {
			problems = append(problems, rule.Problem{File: r.File, Line: 1, Reason: "a near miss is missing: an example with `expect: nothing`"})
		}
	}
	return problems
}

// A trial is an example that has been run.
type trial struct {
	rule      *rule.Rule
	example   rule.Example
	diagnosis *diagnose.Diagnosis
	hits      []rule.Wording // of the rule, one for each record that a step of it got, in order
}

func try(ctx context.Context, engine *pipeline.Engine, r *rule.Rule, example rule.Example) trial {
	t := trial{rule: r, example: example}
	options := pipeline.Options{Watch: func(string) match.Watch {
		return func(step *rule.Step, record *parse.Record, setback string) {
			if step.Rule == r && setback == "" {
				t.hits = append(t.hits, wordingFor(step, record))
			}
		}
	}}
	if example.Long {
		options.Excerpt = pipeline.ExcerptNever
	}
	input := source.Stdin(strings.NewReader(example.Text()), nil, false, source.Options{})
	t.diagnosis = engine.Diagnose(ctx, []source.Input{input}, options)
	return t
}

// wordingFor returns the wording by which a step got a record: its first that matches.
func wordingFor(step *rule.Step, record *parse.Record) rule.Wording {
	lowered := pattern.AppendLower(nil, record.Message)
	for _, p := range step.Match {
		if p.FindPlainly(lowered) != nil {
			return rule.Wording{Step: step, Pattern: p}
		}
	}
	return rule.Wording{Step: step}
}

// hitsOf counts the records that a step got.
func (t trial) hitsOf(step *rule.Step) (n int) {
	for _, hit := range t.hits {
		if hit.Step == step {
			n++
		}
	}
	return n
}

// mistake returns what is wrong with the diagnosis, or "".
func (t trial) mistake() string {
	r, example, d, matched := t.rule, t.example, t.diagnosis, t.hitsOf(t.rule.Main) > 0
	if strings.HasPrefix(example.Log, rule.Unwritten) {
		return "this example is still to be written"
	}
	var own *diagnose.Finding
	for f := range diagnose.All(d.Findings) {
		if f.Rule == r && own == nil {
			own = f
		}
	}
	raisesNothing := r.Kind == rule.Noise || r.Kind == rule.Lifecycle
	switch {
	case raisesNothing && matched == (example.Expect == rule.ExpectNothing):
		return fmt.Sprintf("want %s, but the rule %s", example.Expect, map[bool]string{true: "matches", false: "does not match"}[matched])
	case example.Expect == rule.ExpectNoise && d.Fails(rule.Warning):
		return "want noise, but the log gives " + describe(d.Findings)
	case raisesNothing || example.Expect == rule.ExpectNothing && own == nil:
		return ""
	case own == nil || string(own.State) != string(example.Expect):
		return fmt.Sprintf("want %s, got %s", example.Expect, describe(d.Findings))
	case own != d.Findings[0] && example.Expect == rule.ExpectActive:
		return "want the rule to lead, got " + describe(d.Findings)
	}
	advice := own.Title + "\n" + own.Cause
	for _, action := range slices.Concat(own.Confirm, own.Fix) {
		advice += "\n" + action.Text
		for _, command := range action.Commands {
			advice += "\n" + command.Text
		}
	}
	if strings.Contains(advice, rule.Unwritten) {
		return "the rule fires, and its advice is still to be written"
	}
	for _, text := range example.Says {
		if !strings.Contains(advice, text) {
			return fmt.Sprintf("the advice does not say %q; it says: %s. %s", text, own.Title, own.Cause)
		}
	}
	return ""
}

func describe(findings []*diagnose.Finding) string {
	if len(findings) == 0 {
		return "no finding"
	}
	var parts []string
	for _, f := range findings {
		part := fmt.Sprintf("%s (%s)", f.Rule.ID, f.State)
		if len(f.Effects) > 0 {
			part += " → [" + describe(f.Effects) + "]"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}
