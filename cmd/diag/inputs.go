package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
)

// inputFlags are the flags that choose what is read.
type inputFlags struct {
	journal      bool
	noFacts      bool
	units        []string
	boot         string
	since, until moment
	unlimited    bool
	excerpt      *choice
	storeFlags   storeFlags

	paths []string
	pipes map[string]source.Input // by path
	store *source.Input           // nil if none is named
}

func (in *inputFlags) addInputs(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&in.journal, "journal", false, "read this machine's journal, all boots of it")
	flags.BoolVar(&in.noFacts, "no-facts", false, "read only this machine's journal, and not its disks, units, ports and certificates")
	flags.StringArrayVarP(&in.units, "unit", "u", nil, "read only this `UNIT` of a journal; a glob is allowed")
	flags.StringVarP(&in.boot, "boot", "b", "", "read only this `BOOT` of a journal: 0, -1 or an id")
	flags.Lookup("boot").NoOptDefVal = "0"
	flags.VarP(&in.since, "since", "S", `skip lines before a time: "2025-03-04 09:15", today, -2h`)
	flags.VarP(&in.until, "until", "U", "skip lines after a time")
	flags.BoolVar(&in.unlimited, "no-expansion-limit", false, "read packed input however far it expands")
	in.excerpt = addChoice(cmd, "excerpt", "take a file or pipe for lines cut out because they show the trouble", "auto", "always", "never")
	in.storeFlags.addTo(flags)
}

var bootName = regexp.MustCompile(`^([+-]?\d{1,6}|[0-9a-f]{32}|[0-9a-f-]{36}|all)$`)

// joinBoot lets "--boot -1" mean what it does to journalctl, although the flag's value is optional.
func joinBoot(args []string) []string {
	joined := []string{}
	for i := 0; i < len(args); i++ {
		attached, short := strings.CutPrefix(args[i], "-b")
		switch {
		case args[i] == "--":
			return append(joined, args[i:]...)
		case short && bootName.MatchString(attached):
			joined = append(joined, "--boot="+attached)
		case (args[i] == "-b" || args[i] == "--boot") && i+1 < len(args) && bootName.MatchString(args[i+1]):
			i++
			joined = append(joined, "--boot="+args[i])
		default:
			joined = append(joined, args[i])
		}
	}
	return joined
}

// resolve checks the flags, and decides what no path at all stands for: a pipe
// if there is one, and otherwise this boot's journal.
func (in *inputFlags) resolve(paths []string) error {
	if in.boot != "" && !bootName.MatchString(in.boot) {
		return fmt.Errorf("--boot: %q is not a boot; give 0, -1, an id or all", in.boot)
	}
	if !in.until.IsZero() && in.since.After(in.until.Time) {
		return errors.New("--since is later than --until")
	}
	var err error
	if in.store, err = in.storeFlags.input(in.since.Time, in.until.Time); err != nil {
		return err
	}
	if in.store != nil && (len(in.units) > 0 || in.boot != "") {
		return errors.New(`--unit and --boot do not select from a store; use --query, as in --query '_SYSTEMD_UNIT:="kubelet.service"'`)
	}
	in.paths, in.pipes = nil, map[string]source.Input{}
	for _, path := range paths {
		if !slices.Contains(in.paths, path) {
			in.paths = append(in.paths, path)
		}
	}
	switch {
	case len(paths) > 0 || in.journal || in.store != nil:
	case piped(os.Stdin) && len(in.units) == 0 && in.boot == "":
		in.paths = []string{"-"}
	default:
		in.journal = true
		if in.boot == "" && in.since.IsZero() && in.until.IsZero() {
			in.boot = "0"
		}
	}
	return nil
}

func piped(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice == 0
}

// inputs returns what is to be read. again says that it will be read twice.
func (in *inputFlags) inputs(follow, again bool, tee io.Writer) []source.Input {
	options := source.Options{
		Follow: follow, Unlimited: in.unlimited,
		Journal: source.JournalFilter{Units: in.units, Boot: in.boot, Since: in.since.Time, Until: in.until.Time},
	}
	if in.boot == "all" {
		options.Journal.Boot = ""
	}
	var inputs []source.Input
	if in.journal && in.noFacts {
		inputs = append(inputs, source.Journal(options))
	} else if in.journal {
		inputs = append(inputs, source.Node(options)...)
	}
	if in.store != nil {
		inputs = append(inputs, *in.store)
	}
	for _, path := range in.paths {
		switch {
		case path == "-" || source.IsPipe(path):
			inputs = append(inputs, in.pipeAt(path, again, tee, options))
		case in.journal && source.IsOfThisNode(path):
			host, _ := os.Hostname() // without one, the logs stay nameless
			inputs = append(inputs, source.OnHost(host, source.Path(path, options))...)
		default:
			inputs = append(inputs, source.Path(path, options)...)
		}
	}
	return inputs
}

// pipeAt returns the same input at each call, since a pipe can be read only once.
func (in *inputFlags) pipeAt(path string, again bool, tee io.Writer, options source.Options) source.Input {
	if pipe, isMade := in.pipes[path]; isMade {
		return pipe
	}
	if path == "-" {
		in.pipes[path] = source.Stdin(os.Stdin, tee, again, options)
	} else {
		in.pipes[path] = source.NamedPipe(path, again, options)
	}
	return in.pipes[path]
}

func (in *inputFlags) options() pipeline.Options {
	return pipeline.Options{Since: in.since.Time, Until: in.until.Time, Excerpt: pipeline.ExcerptPolicy(in.excerpt.value)}
}

// title names what is read.
func (in *inputFlags) title() string {
	names := slices.Clone(in.paths)
	if i := slices.Index(names, "-"); i >= 0 {
		names[i] = source.StdinName
	}
	if in.journal {
		names = append(names, "the journal")
	}
	if in.store != nil {
		names = append(names, in.store.Name)
	}
	return strings.Join(names, ", ")
}
