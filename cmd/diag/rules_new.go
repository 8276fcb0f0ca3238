package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/draft"
)

func newRulesNew() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "new [LINE]",
		Short: "Draft a rule from a log line or an unexplained pattern",
		Example: `  diag rules new 'E0304 09:15:02.1 7 db.go:9] ledger 42 is locked by 10.8.0.7'
  sed -n 812p node.log | diag rules new -o ~/.config/diag/rules/shop/ledger-locked.yaml`,
		RunE: func(_ *cobra.Command, args []string) error {
			line, err := argsOrPipe(args, "a log line, or a pattern from `diag analyze --format json`")
			if err != nil {
				return err
			}
			text, err := draft.Rule(line)
			if err != nil {
				return err
			}
			if output == "" || output == "-" {
				_, err = fmt.Print(text)
			} else if err = create(output, text); err != nil {
				err = cannotWrite(output, err)
			}
			if err == nil {
				fmt.Fprintln(os.Stderr, "Left to write:")
				for _, item := range draft.Left {
					fmt.Fprintln(os.Stderr, "  -", item)
				}
				fmt.Fprintln(os.Stderr, "Then: diag rules test FOLDER")
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the draft to a new `FILE`")
	return cmd
}

// create writes a file that must not exist yet.
func create(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	return errors.Join(err, f.Close())
}
