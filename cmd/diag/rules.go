package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/ruletest"
	"github.com/diag/diag/rules"
)

func newRules() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List, read, test and write rules",
		Args:  unknownCommand,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newRulesList(), newRulesShow(), newRulesTest(), newRulesNew(), newRulesWhy(), newRulesSchema())
	return cmd
}

// chosen returns the rules that the globs name, or all if there are none.
func chosen(library *rule.Library, globs []string) ([]*rule.Rule, error) {
	if len(globs) == 0 {
		return library.Rules(), nil
	}
	return library.Select(globs...)
}

func newRulesList() *cobra.Command {
	var flags libraryFlags
	cmd := &cobra.Command{
		Use:               "list [RULE]...",
		Short:             "List the rules",
		Example:           "  diag rules list\n  diag rules list etcd 'kube*'\n  diag rules list kind:noise --format json",
		ValidArgsFunction: flags.completeRule,
	}
	format := addChoice(cmd, "format", "how to print", "text", "json")
	flags.addRules(cmd)
	cmd.RunE = func(_ *cobra.Command, globs []string) error {
		library, err := flags.load()
		if err != nil {
			return err
		}
		rules, err := chosen(library, globs)
		if err != nil {
			return err
		}
		if format.value == "json" {
			return report.RuleListJSON(os.Stdout, rules)
		}
		return report.RuleList(os.Stdout, rules, lookOf(os.Stdout))
	}
	return cmd
}

func newRulesShow() *cobra.Command {
	var flags libraryFlags
	cmd := &cobra.Command{
		Use:               "show RULE",
		Short:             "Show a rule: its advice, and what it matches",
		Example:           "  diag rules show etcd/election-loop\n  diag rules show etcd/election-loop --format yaml > mine/etcd/election-loop.yaml",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: flags.completeRule,
	}
	format := addChoice(cmd, "format", "how to print", "text", "yaml")
	flags.addRules(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		library, err := flags.load()
		if err != nil {
			return err
		}
		r, err := library.Find(args[0])
		if err != nil {
			return err
		}
		text := r.Text
		if format.value == "text" {
			text = report.Rule(r, rules.ProvenBy(r), lookOf(os.Stdout))
		}
		_, err = fmt.Print(text)
		return err
	}
	return cmd
}

func newRulesSchema() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of rule files, for an editor",
		Example: "  diag rules schema > ~/.config/diag/rule.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Print(rule.Schema)
			return err
		},
	}
}

func newRulesTest() *cobra.Command {
	var flags libraryFlags
	cmd := &cobra.Command{
		Use:   "test [RULE|DIR]...",
		Short: "Run the examples of rules",
		Long: `Run the examples of rules, each against the whole library.

A DIR is loaded as --rules would load it, and its rules are tested. With no
argument every rule is, which shows whether yours take a built-in rule's case.

Exit status: 0 if all pass, 1 if one fails or is missing, 2 if the rules do not
load.`,
		Example:           "  diag rules test my-rules/\n  diag rules test --rules my-rules/\n  diag rules test etcd",
		ValidArgsFunction: flags.completeRule,
		RunE: func(cmd *cobra.Command, args []string) error {
			globs := slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
				info, err := os.Stat(arg)
				if err == nil && info.IsDir() {
					flags.folders = append(flags.folders, arg)
				}
				return err == nil && info.IsDir()
			})
			library, err := flags.load()
			if err != nil {
				return err
			}
			named, err := library.Select(globs...)
			if err != nil {
				return err
			}
			hasFolder := len(globs) < len(args)
			return testRules(cmd, library, slices.DeleteFunc(slices.Clone(library.Rules()), func(r *rule.Rule) bool {
				isWanted := len(args) == 0 || slices.Contains(named, r) || hasFolder && !r.BuiltIn
				return !isWanted
			}))
		},
	}
	flags.addRules(cmd)
	return cmd
}

func testRules(cmd *cobra.Command, library *rule.Library, rules []*rule.Rule) error {
	examples := 0
	for _, r := range rules {
		examples += len(r.Examples())
	}
	if len(rules) == 0 {
		return fmt.Errorf("there are no rules to test: a rule is a file that ends in .yaml")
	}
	missing, failures := ruletest.Missing(rules), ruletest.Run(cmd.Context(), pipeline.New(library), rules)
	for _, failure := range slices.Concat(missing, failures) {
		fmt.Println(report.OneLine(failure.Error()))
	}
	fmt.Printf("%s of %s: %d passed, %d failed\n", diagnose.Plural(examples, "example"), diagnose.Plural(len(rules), "rule"), examples-len(failures), len(failures))
	if len(missing) > 0 {
		fmt.Println(diagnose.Plural(len(missing), "example"), "missing")
	}
	if len(missing)+len(failures) > 0 {
		return exitFound
	}
	return nil
}
