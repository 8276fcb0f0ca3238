package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/search"
)

func newSearch() *cobra.Command {
	var flags libraryFlags
	cmd := &cobra.Command{
		Use:   "search WORDS...",
		Short: "Find rules by plain words or a pasted error",
		Long: `Find rules by plain words or a pasted error. Typos are forgiven, and nothing is syntax.
Put -- before words that start with a dash.

Exit status: 0 if a rule is found, 1 if none is.`,
		Example: "  diag search etcd keeps holding elections\n  diag search 'x509: certificate signed by unknown authority'",
	}
	format := addChoice(cmd, "format", "how to print", "text", "json")
	most := cmd.Flags().IntP("limit", "n", 10, "list at most `N` rules")
	flags.addRules(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		text, err := argsOrPipe(args, "some words to look for")
		if err != nil {
			return err
		}
		library, err := flags.load()
		if err != nil {
			return err
		}
		found, err := findRules(library.Rules(), text, max(*most, 1))
		switch {
		case err != nil:
		case format.value == "json":
			err = report.FoundJSON(os.Stdout, found)
		case len(found) == 0:
			warn("no rule has these words")
		default:
			err = report.RuleList(os.Stdout, found, lookOf(os.Stdout))
		}
		if err == nil && len(found) == 0 {
			return exitFound
		}
		return err
	}
	return cmd
}

func findRules(rules []*rule.Rule, text string, most int) ([]*rule.Rule, error) {
	index, err := search.OfRules(rules)
	if err != nil {
		return nil, err
	}
	hits, err := index.Find(text, most)
	found := make([]*rule.Rule, len(hits))
	for i, hit := range hits {
		found[i] = rules[hit]
	}
	return found, err
}

// argsOrPipe returns the arguments as one text or, if there are none, what is piped in.
func argsOrPipe(args []string, wanted string) (string, error) {
	text := strings.Join(args, " ")
	if text == "-" || text == "" && piped(os.Stdin) {
		content, err := io.ReadAll(io.LimitReader(os.Stdin, 1<<20))
		text = string(content)
		if err != nil {
			return "", err
		}
	}
	if strings.TrimSpace(text) == "" {
		return "", fmt.Errorf("give %s", wanted)
	}
	return text, nil
}
