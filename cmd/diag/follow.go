package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/metrics"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/source"
)

// A follower is what `diag analyze --follow` keeps from one diagnosis to the next.
type follower struct {
	address, stateFile string // its flags

	changes     report.Changes
	metrics     metrics.Handler
	state       []byte   // as it was last stored
	stateFailed bool     // the last try to store it has failed
	warnings    []string // those of the last diagnosis that have been printed
}

// resume reads what an earlier run has told, if there was one.
func (f *follower) resume() error {
	if f.stateFile == "" {
		return nil
	}
	stored, err := os.ReadFile(f.stateFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = f.changes.Resume(stored)
	}
	if err != nil {
		return fmt.Errorf("--state: cannot read %s: %s", f.stateFile, source.Reason(err))
	}
	return nil
}

// storeState goes on after a failure, and tries again at the next diagnosis: a full disk is when diag is needed.
func (f *follower) storeState() {
	if f.stateFile == "" {
		return
	}
	state, err := f.changes.State()
	if err == nil && !bytes.Equal(state, f.state) {
		err = renameio.WriteFile(f.stateFile, state, 0o600, renameio.WithTempDir(filepath.Dir(f.stateFile)))
	}
	if err == nil {
		f.state = state
	} else if !f.stateFailed {
		warn("--state: " + cannotWrite(f.stateFile, err).Error())
	}
	f.stateFailed = err != nil
}

// warnAtOnce prints the new warnings that cannot wait for the end, which may never come.
// store is nil if none is read.
func (f *follower) warnAtOnce(d *diagnose.Diagnosis, store *source.Input) {
	canWait := func(warning string) bool {
		isOfStore := store != nil && strings.HasPrefix(warning, store.Name+": ")
		return !isOfStore && !strings.HasPrefix(warning, source.NodeName+": ") && !strings.HasPrefix(warning, "the accepted findings ")
	}
	f.warnOnce(append(report.Unread(d), slices.DeleteFunc(slices.Clone(d.Warnings), canWait)...))
}

// warnOnce prints the warnings that the last call did not have.
func (f *follower) warnOnce(warnings []string) {
	for _, warning := range warnings {
		if !slices.Contains(f.warnings, warning) {
			warn(warning)
		}
	}
	f.warnings = warnings
}

// printChanges prints what is new, in the formats that can be added to. goesOn is false at the end of the input.
func (a *analyze) printChanges(out io.Writer, d *diagnose.Diagnosis, goesOn bool) error {
	changes := a.changes.Next(d)
	for _, change := range changes {
		var err error
		switch a.format.value {
		case "text":
			err = change.Text(out, lookOf(out), a.all)
		case "jsonl":
			change.Existing = change.Existing && a.follow
			err = change.JSON(out)
		}
		if err != nil {
			return err
		}
	}
	a.storeState()
	if goesOn && a.format.value == "text" && len(changes) > 0 && changes[0].Existing {
		return report.EndOfExisting(out, lookOf(out))
	}
	return nil
}
