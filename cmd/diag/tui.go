package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/tui"
)

func newTUI() *cobra.Command {
	var rules libraryFlags
	var in inputFlags
	var known acceptedFlag
	var follow bool
	cmd := &cobra.Command{
		Use:   "tui [PATH]...",
		Short: "Browse a diagnosis on the terminal; with no path, this node's, live",
		Long: `Browse a diagnosis on the terminal. With no PATH it follows this boot's journal
and this node's state.
It takes whatever diag analyze does. Press ? for the keys.`,
		Example: "  sudo diag tui\n  diag tui sosreport.tar.xz\n  diag tui --follow ansible.log",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if !isTerminal(os.Stdout) || os.Getenv("TERM") == "dumb" {
				return errors.New("diag tui needs a terminal; use diag analyze, or ssh -t")
			}
			in.storeFlags.follow = follow
			if err := in.resolve(paths); err != nil {
				return err
			}
			library, err := rules.load()
			if err != nil {
				return err
			}
			accepted, err := known.loadAccepted()
			if err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			mayGoOn := in.journal || slices.Contains(in.paths, "-")
			followsUnasked := mayGoOn && len(in.paths) <= 1 && in.until.IsZero()
			live := follow || followsUnasked
			options := in.options()
			options.Subjects, options.Accepted = true, oneAtATime(accepted.Accepts)
			run := pipeline.New(library).Start(ctx, in.inputs(live, true, nil), options)
			d, err := tui.Show(ctx, &tui.Session{
				Title: in.title(), Live: live, Colour: lookOf(os.Stdout).Colour, Library: library, Run: run, AcceptedFile: accepted.Target,
				Inputs: func(follow bool) []source.Input { return in.inputs(follow, true, nil) },
			})
			stop()
			run.Wait(ctx) // so that temporary files are removed
			if d != nil && len(d.Failed) > 0 && err == nil {
				warnOfUnread(d)
				return exitTrouble
			}
			return err
		},
	}
	cmd.Flags().SortFlags = false
	in.addInputs(cmd)
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "follow files too")
	rules.addRules(cmd)
	rules.addIgnore(cmd)
	known.addAccepted(cmd)
	return cmd
}

// oneAtATime lets a key ask for a diagnosis while another is being made.
func oneAtATime(read func() (diagnose.Accepts, error)) func() (diagnose.Accepts, error) {
	var mu sync.Mutex
	return func() (diagnose.Accepts, error) {
		mu.Lock()
		defer mu.Unlock()
		return read()
	}
}
