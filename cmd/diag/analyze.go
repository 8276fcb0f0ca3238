package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/metrics"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/redact"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/source"
)

type analyze struct {
	inputFlags
	libraryFlags
	acceptedFlag
	follower
	format, failOn           *choice
	output                   string
	all, follow, tee, redact bool
	context                  int
	baseline                 []string
}

func newAnalyze() *cobra.Command {
	var a analyze
	cmd := &cobra.Command{
		Use:        "analyze [PATH|-]...",
		SuggestFor: []string{"analyse", "check", "scan"},
		Short:      "Say what broke first in some logs, and how to fix it",
		Long: `Say what broke first in some logs, whether it is still broken, and how to fix it.

A PATH is a log in any common format, packed or not, a .journal file, a folder
or an archive, such as a support bundle.
With no PATH, diag reads its pipe if it has one, and else this boot's journal
and this node's state: disks, units, memory, clock, network and certificates.

Credentials for a store come from DIAG_VICTORIALOGS_TOKEN, or from
DIAG_VICTORIALOGS_USER and DIAG_VICTORIALOGS_PASSWORD. With _FILE added, each
names a file that holds the value.

Exit status: 0 if no problem is active, 1 if one is, 2 if the input could not be
read in full and no problem was found in the rest, 130 after Ctrl-C.`,
		Example: `  diag analyze node.log
  sudo diag analyze -u kubelet --since -1h
  sudo diag analyze --follow
  ansible-playbook site.yml 2>&1 | diag analyze --tee
  diag analyze case-1234.zip --redact --format html -o report.html
  diag analyze --victorialogs http://logs:9428 --since 1h
  diag analyze --format json logs/ | jq -r '.findings[0].title'`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if a.format.value == "html" && !cmd.Flags().Changed("context") && !a.follow {
				a.context = report.HTMLContext
			}
			return a.run(cmd.Context(), paths)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	a.format = addChoice(cmd, "format", "how to print", "text", "json", "jsonl", "markdown", "html", "junit", "prometheus", "line")
	flags.StringVarP(&a.output, "output", "o", "", "write the diagnosis to `FILE`")
	flags.BoolVarP(&a.all, "all", "a", false, "show every finding in full")
	flags.IntVarP(&a.context, "context", "C", 0, "show `N` lines around each piece of evidence")
	flags.BoolVar(&a.redact, "redact", false, "give hosts, addresses, users and e-mail addresses pseudonyms")
	a.failOn = addChoice(cmd, "fail-on", "exit 1 from this severity up", "error", "warning", "critical", "never")
	a.addInputs(cmd)
	flags.BoolVarP(&a.follow, "follow", "f", false, "go on reading, and print findings as they come and end")
	flags.StringVar(&a.address, "listen", "", "while following, serve Prometheus's metrics at `ADDR`, such as 127.0.0.1:9817")
	flags.StringVar(&a.stateFile, "state", "", "while following, keep in `FILE` what has been printed, so that a restart prints only what has changed")
	flags.BoolVar(&a.tee, "tee", false, "pass the pipe through unchanged, then print the diagnosis")
	flags.StringArrayVar(&a.baseline, "baseline", nil, "show what differs from the good run or healthy node in `PATH`")
	a.addRules(cmd)
	a.addIgnore(cmd)
	a.addAccepted(cmd)
	return cmd
}

func (a *analyze) run(ctx context.Context, paths []string) (err error) {
	if err := a.check(paths); err != nil {
		return err
	}
	library, err := a.load()
	if err != nil {
		return err
	}
	accepted, err := a.loadAccepted()
	if err != nil {
		return err
	}
	options := a.options()
	options.Accepted = accepted.Accepts
	if err := a.resume(); err != nil {
		return err
	}
	if a.address != "" {
		stopListening, listenErr := listen(a.address, &a.metrics)
		if listenErr != nil {
			return listenErr
		}
		defer func() { err = errors.Join(err, stopListening()) }()
	}
	var tee io.Writer
	if a.tee {
		tee = os.Stdout
	}
	inputs := a.inputs(a.follow, a.context > 0, tee) // listed before the output exists, which may be among them
	out, err := openOutput(a.output, a.addsToOutput())
	if err != nil {
		return err
	}
	defer func() {
		if closeErr := out.close(); closeErr != nil {
			err = closeErr
		}
	}()
	d, err := a.read(ctx, pipeline.New(library), inputs, options, out)
	if err != nil {
		return err
	}
	if a.redact {
		redact.Diagnosis(d, a.storeFlags.hosts()...)
	}
	a.warnOnce(report.Unread(d))
	if err := a.print(out.Writer, d); err != nil {
		return err
	}
	interrupted := ctx.Err() != nil && !a.follow
	if failed := interrupted || len(d.Sources) == 0; failed && out.replaces {
		warn(a.output + " is left as it was")
	} else if err := out.publish(); err != nil {
		return err
	}
	return a.exit(ctx, d)
}

func warnOfUnread(d *diagnose.Diagnosis) {
	for _, warning := range report.Unread(d) {
		warn(warning)
	}
}

func (a *analyze) read(ctx context.Context, engine *pipeline.Engine, inputs []source.Input, options pipeline.Options, out *output) (*diagnose.Diagnosis, error) {
	reading, stop := context.WithCancel(ctx)
	defer stop()
	if a.follow {
		options.Excerpt = pipeline.ExcerptNever
	}
	for _, path := range a.baseline {
		options.Baseline = append(options.Baseline, source.Path(path, source.Options{Unlimited: a.unlimited})...)
	}
	run := engine.Start(reading, inputs, options)
	var err error
	if a.follow {
		run.Follow(reading, func(d *diagnose.Diagnosis) {
			a.warnAtOnce(d, a.store)
			if a.address != "" {
				a.metrics.Show(d)
			}
			err = a.printChanges(out.Writer, d, true)
			if err == nil && a.printsAsItGoes() && len(d.Sources) > 0 {
				err = out.publish()
			}
			if err != nil {
				stop()
			}
		})
	}
	stopProgress := func() {}
	if !a.follow && !a.tee {
		stopProgress = showProgress(run)
	}
	run.Wait(reading)
	stopProgress()
	d := run.Diagnosis()
	switch {
	case ctx.Err() != nil && !a.follow:
		d.Complete, d.Warnings = false, append(d.Warnings, "interrupted before the end of the input")
	case a.context > 0:
		if a.follow { // Ctrl-C is how that ends
			ctx = context.WithoutCancel(ctx)
		}
		pipeline.AddContext(ctx, d, a.inputs(false, true, nil), a.context)
	}
	if (len(a.units) > 0 || a.boot != "") && slices.ContainsFunc(d.Sources, func(s diagnose.Source) bool { return !s.Journal && !s.Snapshot }) {
		d.Warnings = append(d.Warnings, "--unit and --boot select from binary journals only; text logs were read whole")
	}
	if len(d.Sources) == 0 && len(d.Failed) == 0 && ctx.Err() == nil {
		d.Complete, d.Failed = false, []diagnose.Skipped{{Source: a.title(), Reason: "it holds no logs"}}
	}
	return d, err
}

func (a *analyze) print(out io.Writer, d *diagnose.Diagnosis) error {
	switch a.format.value {
	case "json":
		return report.JSON(out, d)
	case "markdown":
		return report.Markdown(out, d, a.all)
	case "html":
		return report.HTML(out, d)
	case "junit":
		return report.JUnit(out, d)
	case "prometheus":
		return metrics.Write(out, d)
	case "line":
		return report.Line(out, d)
	case "jsonl":
		for _, warning := range d.Warnings {
			warn(warning)
		}
		return a.printChanges(out, d, false)
	}
	if len(d.Sources) == 0 {
		return nil // stderr has said why
	}
	if a.follow {
		if err := a.printChanges(out, d, false); err != nil {
			return err
		}
		return report.Closing(out, d, lookOf(out))
	}
	if a.tee && a.output == "" {
		if _, err := fmt.Fprint(out, "\n--- diag ---\n"); err != nil {
			return err
		}
	}
	return report.Text(out, d, lookOf(out), a.all)
}

func (a *analyze) exit(ctx context.Context, d *diagnose.Diagnosis) error {
	switch {
	case ctx.Err() != nil:
		return exitInterrupted
	case a.failOn.value != "never" && d.Fails(rule.Severity(a.failOn.value)):
		return exitFound
	case !d.Complete:
		return exitTrouble
	}
	return nil
}
