// Command diag reads logs and says what broke first, whether it is still
// broken, and how to fix it.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/secret"
)

// An exitCode is an error that has been reported already, and only ends the program.
type exitCode int

const (
	exitFound       exitCode = 1
	exitTrouble     exitCode = 2
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends diag at once
	root := newRoot()
	root.SetArgs(joinBoot(os.Args[1:]))
	err := root.ExecuteContext(ctx)
	if code, reported := errors.AsType[exitCode](err); reported {
		return int(code)
	}
	if err != nil {
		for line := range strings.SplitSeq(strings.TrimSpace(err.Error()), "\n") {
			warn(line)
		}
		if ctx.Err() == nil && slices.Contains(os.Args, "--tee") && piped(os.Stdin) {
			stop()
			passOn()
		}
		return int(exitTrouble)
	}
	return 0
}

// passOn copies the rest of the pipe, so that diag's failure does not end the program that writes to it.
func passOn() {
	if _, err := io.Copy(os.Stdout, os.Stdin); err != nil {
		warn("--tee: " + err.Error())
	}
}

// warn prints a line on stderr.
func warn(text string) { fmt.Fprintln(os.Stderr, "diag:", report.OneLine(secret.Mask(text))) }

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "diag",
		Short: "Find the cause of a failure in its logs",
		Long: `diag reads journald, Kubernetes, Ansible and Brooklyn logs and says what broke
first, whether it is still broken, how to confirm that and how to fix it.
It changes nothing on the node, and uses the network only if it is given a URL or an address.`,
		Example: `  diag analyze node.log
  sudo diag analyze                     # this boot's journal
  ansible-playbook site.yml 2>&1 | diag analyze --tee`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if _, err := os.Stat(args[0]); err == nil {
				return fmt.Errorf("unknown command %q; did you mean: diag analyze %s", args[0], args[0])
			}
			return unknownCommand(cmd, args)
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(newAnalyze(), newTUI(), newAccept(), newSearch(), newRules(), newVersion(), newMan(), newJournalExport())
	return root
}

func unknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q; did you mean: %s %s", args[0], cmd.CommandPath(), near[0])
	}
	return fmt.Errorf("unknown command %q; see %s --help", args[0], cmd.CommandPath())
}
