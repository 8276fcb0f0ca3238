package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/accept"
	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/source"
)

// acceptedFlag is the flag that chooses the list of accepted findings.
type acceptedFlag struct{ path string }

func (a *acceptedFlag) addAccepted(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.path, "accepted", "", "keep the accepted findings in `FILE`, and not in /etc/diag or ~/.config/diag")
}

// files returns the lists. Root adds to the machine's, unless XDG_CONFIG_HOME says otherwise.
func (a *acceptedFlag) files() *accept.Files {
	if a.path != "" {
		return &accept.Files{All: []accept.File{accept.File(a.path)}, Target: accept.File(a.path)}
	}
	var files accept.Files
	for _, folder := range configFolders() {
		files.All = append(files.All, accept.File(filepath.Join(folder, "accepted.yaml")))
	}
	files.Target = files.All[len(files.All)-1]
	if os.Geteuid() == 0 && os.Getenv("XDG_CONFIG_HOME") == "" {
		files.Target = files.All[0]
	}
	// As with rules, a folder that is closed to this user has nothing for them: HOME may be another's.
	files.All = slices.DeleteFunc(files.All, func(file accept.File) bool {
		_, err := os.Stat(filepath.Dir(string(file)))
		return err != nil && !errors.Is(err, fs.ErrNotExist)
	})
	return &files
}

// loadAccepted returns the lists, or what is wrong with one.
func (a *acceptedFlag) loadAccepted() (*accept.Files, error) {
	if _, err := os.Stat(a.path); a.path != "" && err != nil {
		return nil, fmt.Errorf("--accepted: cannot read %s: %s", a.path, source.Reason(err))
	}
	files := a.files()
	_, err := files.Accepts()
	return files, err
}

type acceptCommand struct {
	inputFlags
	libraryFlags
	acceptedFlag
	reason, remove string
	end            moment
	hosts          []string
	list           bool
}

func newAccept() *cobra.Command {
	var a acceptCommand
	cmd := &cobra.Command{
		Use:   "accept ID --reason TEXT [PATH|-]...",
		Short: "Record that a fault is known",
		Long: `Record that a fault is known. It stays in the report as one line, and no longer
affects the exit status or alerts.

ID is the finding's, as diag analyze shows it. diag looks for it in the PATHs, or
on this node, and accepts the hosts and subjects that it has there. If it
spreads to another, or the time is up, it is reported again.`,
		Example: `  sudo diag accept 3b15d2ef46fe --reason 'disk is on order' --until +7d
  diag accept 3b15d2ef46fe --reason 'being retired' --accepted team.yaml logs/
  diag accept --list
  diag accept --remove 3b15d2ef46fe`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case (a.list || a.remove != "") && len(args) > 0:
				return errors.New("--list and --remove take no other argument")
			case a.list:
				return a.printList()
			case a.remove != "":
				return a.removeEntries()
			case len(args) == 0:
				return errors.New("give the id of a finding, which diag analyze shows; or --list")
			}
			return a.add(cmd.Context(), args[0], args[1:])
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&a.reason, "reason", "", "why it is accepted, as `TEXT` for the report")
	flags.Var(&a.end, "until", `accept it only until a time: "2025-03-04 09:15", tomorrow, +7d`)
	flags.StringArrayVar(&a.hosts, "host", nil, "accept it on this `HOST`, in place of those that have it")
	flags.BoolVar(&a.list, "list", false, "list the accepted findings")
	flags.StringVar(&a.remove, "remove", "", "stop accepting the finding with this `ID`, on all hosts or those of --host")
	flags.BoolVar(&a.journal, "journal", false, "look on this node too, beside the PATHs")
	a.excerpt = addChoice(cmd, "excerpt", "as for diag analyze", "auto", "always", "never")
	a.storeFlags.addTo(flags)
	a.addAccepted(cmd)
	a.addRules(cmd)
	cmd.MarkFlagsMutuallyExclusive("list", "remove", "reason")
	cmd.MarkFlagsMutuallyExclusive("list", "remove", "until")
	cmd.MarkFlagsMutuallyExclusive("list", "host")
	return cmd
}

func (a *acceptCommand) add(ctx context.Context, id string, paths []string) error {
	switch err := accept.CheckID(id); {
	case err != nil:
		return err
	case strings.TrimSpace(a.reason) == "":
		return errors.New("--reason is needed: the report shows it to whoever is on call next")
	case !a.end.IsZero() && a.end.Before(time.Now()):
		return fmt.Errorf("--until: %s has passed; for a time from now, write +7d", a.end.Format(time.DateTime))
	}
	entry, err := a.entryFor(ctx, id, paths)
	if err != nil {
		return err
	}
	target := a.files().Target
	if err := target.Add(entry); err != nil {
		return err
	}
	fmt.Printf("Accepted %s, in %s.\n", report.AcceptedUntil(entry.Until.Time), target)
	if entry.Finding != "" {
		fmt.Println(" ", report.OneLine(entry.Finding))
	}
	for _, c := range entry.Covers {
		fmt.Println(" ", report.OneLine(cmp.Or(c.Host, "no host")+": "+cmp.Or(strings.Join(c.Subjects, ", "), "every subject, since the input does not have this finding")))
	}
	return nil
}

// entryFor looks for the finding in the input. With --host it need not be there.
func (a *acceptCommand) entryFor(ctx context.Context, id string, paths []string) (accept.Entry, error) {
	entry := accept.Entry{ID: id, Reason: a.reason, Until: accept.Time{Time: a.end.Round(time.Second)}}
	if len(paths) == 0 && !a.journal && a.storeFlags.config.URL == "" { // even in a script, whose standard input is a pipe
		a.journal, a.boot = true, "0"
	}
	if err := a.resolve(paths); err != nil {
		return entry, err
	}
	library, err := a.load()
	if err != nil {
		return entry, err
	}
	d := pipeline.New(library).Diagnose(ctx, a.inputs(false, false, nil), a.options())
	if ctx.Err() != nil {
		return entry, exitInterrupted
	}
	isIt := func(f *diagnose.Finding) bool { return f.ID == id && f.State == diagnose.Active }
	leadsToIt := func(f *diagnose.Finding) bool {
		return slices.ContainsFunc(slices.Collect(diagnose.All(f.Effects)), isIt)
	}
	own, cause := slices.IndexFunc(d.Findings, isIt), slices.IndexFunc(d.Findings, leadsToIt)
	switch {
	case own >= 0:
		entry = accept.For(d.Findings[own], entry.Reason, entry.Until.Time)
	case cause >= 0:
		return entry, fmt.Errorf("%s is an effect of %s (%s); accept that", id, d.Findings[cause].ID, d.Findings[cause].Title)
	case len(a.hosts) == 0 || len(paths) > 0:
		warnOfUnread(d)
		return entry, fmt.Errorf("no active finding in %s has the id %s; name the logs that show it, or give only --host", a.title(), id)
	}
	if len(a.hosts) > 0 {
		entry = entry.OnHosts(a.hosts)
	}
	return entry, nil
}

func (a *acceptCommand) removeEntries() error {
	found, what := false, a.remove
	if len(a.hosts) > 0 {
		what += " on " + strings.Join(a.hosts, ", ")
	}
	isIt := func(e accept.Entry) bool {
		return e.ID == a.remove && slices.ContainsFunc(e.Covers, func(c accept.Cover) bool { return c.IsAmong(a.hosts) })
	}
	for _, file := range a.files().All {
		list, err := file.Read()
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(list, isIt) {
			continue
		}
		if err := file.Remove(a.remove, a.hosts...); err != nil {
			return err
		}
		found = true
		fmt.Printf("Removed %s from %s.\n", what, file)
	}
	if !found {
		return fmt.Errorf("%s is not accepted; see diag accept --list", what)
	}
	return nil
}

func (a *acceptCommand) printList() error {
	files, err := a.loadAccepted()
	if err != nil {
		return err
	}
	table, heading := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0), "ID\tUNTIL\tHOSTS\tFINDING\tREASON\n"
	for _, file := range files.All {
		list, err := file.Read()
		if err != nil {
			return err
		}
		for _, e := range list {
			if _, err := fmt.Fprint(table, heading, rowOf(e)); err != nil {
				return err
			}
			heading = ""
		}
	}
	if heading != "" {
		warn("no finding is accepted")
	}
	return table.Flush()
}

func rowOf(e accept.Entry) string {
	until := "-"
	if e.HasRunOut(time.Now()) {
		until = "ran out"
	} else if !e.Until.IsZero() {
		until = e.Until.Local().Format(time.DateTime)
	}
	var hosts []string
	for _, c := range e.Covers {
		hosts = append(hosts, cmp.Or(c.Host, "-"))
	}
	return strings.Join([]string{e.ID, until, report.Hosts(hosts, 3), report.OneLine(cmp.Or(e.Finding, "-")), report.OneLine(secret.Mask(e.Reason))}, "\t") + "\n"
}
