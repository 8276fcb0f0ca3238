package rule

import (
	"maps"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
)

// defaultGrace is what `grace: true` stands for.
const defaultGrace = 2 * time.Minute

// decode reads one rule file. It returns nil if there is nothing to check further.
func (r *reader) decode(id string, text []byte) *Rule {
	root := r.document(text)
	if root == nil || !r.supported(root) {
		return nil
	}
	rule := &Rule{Identity: Identity{ID: id}, File: r.file, Text: string(text), Scope: Specific, Trouble: Recurring, Count: 1, Severity: Error, Confidence: Medium}
	plain := &Step{Rule: rule, line: root.Line}
	rule.lines = r.mapping(root, r.ruleKeys(rule, plain))
	if rule.lines == nil {
		return nil
	}
	if len(rule.Steps) == 0 {
		rule.Steps = []*Step{plain}
	} else {
		rule.When = plain.When
		for _, key := range []string{"match", "unless", "extract", "level", "fact"} {
			if line, given := rule.lines[key]; given {
				r.fail(line, "a rule with steps has `%s` in each step, not beside them", key)
			}
		}
	}
	for _, step := range rule.Steps {
		if step.Needed() && (rule.Main == nil || rule.Ordered) {
			rule.Main = step
		}
		if step.When != nil {
			step.When.bind(step.captures(), step.Fact, "")
		}
	}
	if rule.When != nil {
		rule.When.bind(rule.captures(), nil, "")
	}
	for _, c := range rule.Consults {
		if c.When != nil {
			c.When.bind(rule.captures(), c.Fact, c.Prefix())
		}
	}
	return rule
}

// supported checks the version first: a newer file's keys would all look wrong.
func (r *reader) supported(root *yaml.Node) bool {
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		if root.Content[i].Value != "version" {
			continue
		}
		r.positive(&r.version)(root.Content[i+1])
		if r.version > FormatVersion {
			r.fail(root.Content[i].Line, "the rule needs format version %d and this diag reads up to %d; upgrade diag", r.version, FormatVersion)
			return false
		}
	}
	return true
}

func (r *reader) ruleKeys(rule *Rule, plain *Step) keys {
	known := keys{
		"version":    func(*yaml.Node) {}, // read by supported
		"aliases":    r.texts(&rule.Aliases),
		"title":      r.template(&rule.Title, forProse),
		"kind":       oneOf(r, &rule.Kind, Cause, Symptom, Noise, Lifecycle),
		"means":      oneOf(r, &rule.Means, Booted, Created, Starting, Started, Ready, Finished, Stopping, Stopped, Deleted, Named, Configured),
		"subject":    r.text(&rule.Subject),
		"scope":      oneOf(r, &rule.Scope, Specific, General, Unexplained),
		"type":       oneOf(r, &rule.Trouble, Recurring, Failure, Latched, Event),
		"severity":   oneOf(r, &rule.Severity, severities...),
		"confidence": oneOf(r, &rule.Confidence, confidences...),
		"programs":   r.texts(&rule.Programs),
		"component":  r.text(&rule.Component),
		"breaks":     r.texts(&rule.Breaks),

		"steps":   func(node *yaml.Node) { r.steps(rule, node) },
		"ordered": r.flag(&rule.Ordered),
		"count":   r.positive(&rule.Count),
		"within":  r.duration(&rule.Within),
		"per":     r.texts(&rule.Per),
		"recovered": func(node *yaml.Node) {
			rule.Recovered = &Step{Rule: rule, Name: "recovered", line: node.Line}
			r.patterns(&rule.Recovered.Match)(node)
		},

		"consult":         r.consults(rule),
		"recovered_by":    r.texts(&rule.RecoveredBy),
		"quiet_after":     r.duration(&rule.QuietAfter),
		"grace":           r.grace(&rule.Grace),
		"excerpt":         r.excerpt(rule),
		"even_if_ignored": r.flag(&rule.EvenIfIgnored),

		"requires":  r.texts((*[]string)(&rule.Requires)),
		"explains":  r.texts((*[]string)(&rule.Explains)),
		"overrides": r.texts((*[]string)(&rule.Overrides)),

		"cause":      r.template(&rule.Cause, forProse),
		"caveat":     r.template(&rule.Caveat, forProse),
		"confirm":    r.actions(&rule.Confirm, forConfirming),
		"fix":        r.actions(&rule.Fix, forFixing),
		"references": r.texts(&rule.References),
		"examples":   r.examples(&rule.examples),
	}
	maps.Copy(known, r.stepKeys(plain))
	return known
}

func (r *reader) stepKeys(step *Step) keys {
	return keys{
		"match":   r.patterns(&step.Match),
		"unless":  r.patterns(&step.Unless),
		"extract": r.patterns(&step.Extract),
		"fact":    r.factKind(&step.Fact),
		"when":    r.condition(&step.When),
		"level": func(node *yaml.Node) {
			var name string
			oneOf(r, &name, "warning", "error", "fatal")(node)
			step.Level = parse.LevelNamed([]byte(name))
		},
	}
}

func (r *reader) condition(to **Condition) func(*yaml.Node) {
	return r.scalar(func(text string, line int) { *to = &Condition{Source: text, line: line} })
}

func (r *reader) factKind(to **fact.Kind) func(*yaml.Node) {
	return func(node *yaml.Node) {
		var name string
		oneOf(r, &name, fact.KindNames()...)(node)
		*to = fact.KindNamed(name)
	}
}

func (r *reader) consults(rule *Rule) func(*yaml.Node) {
	return each(func(node *yaml.Node) {
		c := new(Consult)
		r.need(r.mapping(node, keys{"fact": r.factKind(&c.Fact), "when": r.condition(&c.When), "ends": r.flag(&c.Ends)}), node.Line, "fact")
		if c.Fact != nil {
			rule.Consults = append(rule.Consults, c)
		}
	})
}

func (r *reader) steps(rule *Rule, node *yaml.Node) {
	r.entries(node, func(name, body *yaml.Node) {
		step := &Step{Rule: rule, Name: name.Value, line: name.Line}
		known := r.stepKeys(step)
		known["absent"], known["optional"] = r.flag(&step.Absent), r.flag(&step.Optional)
		r.mapping(body, known)
		rule.Steps = append(rule.Steps, step)
	})
}

func (r *reader) grace(to *time.Duration) func(*yaml.Node) {
	return func(node *yaml.Node) {
		switch node.Value {
		case "true":
			*to = defaultGrace
		case "false":
		default:
			r.duration(to)(node)
		}
	}
}

func (r *reader) excerpt(rule *Rule) func(*yaml.Node) {
	return func(node *yaml.Node) {
		if node.Value == "only" {
			rule.Excerpt, rule.ExcerptOnly = true, true
		} else {
			r.flag(&rule.Excerpt)(node)
		}
	}
}

func (r *reader) patterns(to *[]*Pattern) func(*yaml.Node) {
	return each(r.scalar(func(text string, line int) {
		compiled, err := pattern.New(text)
		if err != nil {
			r.fail(line, "bad pattern: %v", err)
			return
		}
		*to = append(*to, &Pattern{compiled, line})
	}))
}

func (r *reader) template(to **Template, p purpose) func(*yaml.Node) {
	return r.scalar(func(text string, line int) {
		if p != forProse && r.version < 2 {
			text = bracketCapitals(text)
		}
		*to = newTemplate(text, p, line)
	})
}

func (r *reader) actions(to *[]Action, p purpose) func(*yaml.Node) {
	return each(func(node *yaml.Node) {
		var action Action
		if isUse := node.Kind == yaml.MappingNode && len(node.Content) == 2 && node.Content[0].Value == "use"; isUse {
			action = r.sharedAction(node.Content[1], p)
		} else {
			action = r.action(node, p)
		}
		action.Command = r.graph.withClients(action.Command)
		action.InCase.Text, action.InCase.Command = action.Text.onlyIf(action.If), action.Command.onlyIf(action.If)
		*to = append(*to, action)
	})
}

func (r *reader) action(node *yaml.Node, p purpose) (action Action) {
	lines := r.mapping(node, keys{
		"text":             r.template(&action.Text, forProse),
		"command":          r.template(&action.Command, p),
		"if":               r.text(&action.If),
		"destructive":      r.flag(&action.Destructive),
		"weakens_security": r.flag(&action.WeakensSecurity),
	})
	r.need(lines, node.Line, "text")
	return action
}

// need reports the keys that a mapping lacks.
func (r *reader) need(given map[string]int, line int, names ...string) {
	for _, name := range names {
		if _, ok := given[name]; !ok && given != nil {
			r.fail(line, "`%s` is missing", name)
		}
	}
}

// captures lists the names that the step can give a value.
func (s *Step) captures() []string {
	var names []string
	if s.Fact != nil {
		names = slices.Clone(s.Fact.Fields)
	}
	for _, pattern := range slices.Concat(s.Match, s.Extract) {
		for _, name := range pattern.Names {
			if name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (r *Rule) captures() []string {
	var names []string
	for _, step := range r.Steps {
		if !step.Absent {
			names = append(names, step.captures()...)
		}
	}
	return names
}
