package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/diag/diag/internal/source"
)

// check refuses flags that do not go together.
func (a *analyze) check(paths []string) error {
	a.storeFlags.follow, a.storeFlags.config.HideQuery = a.follow, a.redact
	if err := a.resolve(paths); err != nil {
		return err
	}
	switch {
	case !a.follow && (a.address != "" || a.stateFile != ""):
		return errors.New("--listen and --state need --follow")
	case a.follow && (a.format.value == "prometheus" || a.format.value == "line"):
		return fmt.Errorf("--format %s tells of one moment; run it now and then without --follow, or use --listen", a.format.value)
	case a.stateFile != "" && filepath.Clean(a.stateFile) == filepath.Clean(a.output):
		return errors.New("--state and --output name the same file")
	case a.context < 0:
		return errors.New("--context cannot be negative")
	case a.tee && !slices.Contains(a.paths, "-"):
		return errors.New("--tee passes a pipe through, and there is none; try: COMMAND 2>&1 | diag analyze --tee")
	case a.redact && (a.follow || a.tee):
		return errors.New("--redact needs the whole input to name things consistently, so it cannot be used with --follow or --tee")
	case a.tee && a.follow && (a.output == "" || a.output == "-"):
		return errors.New("--tee with --follow needs --output, or findings would land in the middle of the input's lines")
	}
	if a.context > 0 && a.printsAsItGoes() {
		warn("--context is not shown for findings that are printed as they come")
	}
	return a.spareInputs()
}

func (a *analyze) printsAsItGoes() bool {
	return a.follow && (a.format.value == "text" || a.format.value == "jsonl")
}

// addsToOutput reports whether the output holds what an earlier run has printed, and this one will not print again.
func (a *analyze) addsToOutput() bool {
	_, err := os.Stat(a.stateFile)
	return err == nil && a.printsAsItGoes()
}

// spareInputs refuses an output that is to be read: named, piped in, or a log in a folder.
func (a *analyze) spareInputs() error {
	target, err := os.Stat(a.output)
	if err != nil || !target.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to lose, and creating the file reports any trouble
	}
	paths := slices.Concat(a.paths, a.baseline, []string{a.stateFile})
	for _, file := range a.files().All {
		paths = append(paths, string(file))
	}
	for _, path := range paths {
		if source.Holds(path, target) {
			return fmt.Errorf("--output would overwrite the input %s", a.output)
		}
	}
	return nil
}
