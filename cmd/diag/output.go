package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"github.com/diag/diag/internal/source"
)

// An output is where a diagnosis goes. An earlier report in its place stays
// whole until publish is called.
type output struct {
	io.Writer
	// replaces says that a report is there already.
	replaces bool
	// publish puts what has been written, and what will be, in its place. It may be called again.
	publish func() error
	close   func() error
}

// openOutput opens a file, or standard output. With adds, what the file holds stays.
func openOutput(path string, adds bool) (*output, error) {
	nothing := func() error { return nil }
	existing, err := os.Stat(path)
	exists := err == nil
	stdout, _ := os.Stdout.Stat() // without one, no file is the same
	if path == "" || path == "-" || exists && os.SameFile(existing, stdout) {
		return &output{Writer: os.Stdout, publish: nothing, close: nothing}, nil
	}
	if exists && (adds || !existing.Mode().IsRegular()) { // a pipe or a device has nothing to lose
		file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
		return &output{Writer: file, publish: nothing, close: file.Close}, cannotWrite(path, err)
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	pending, err := renameio.NewPendingFile(target, renameio.WithTempDir(filepath.Dir(target)),
		renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return nil, cannotWrite(path, err)
	}
	// A followed log is written to after it is published, so the file stays open across the rename.
	out := &output{Writer: pending, replaces: exists, close: pending.Cleanup}
	out.publish = func() error {
		if err := pending.Sync(); err != nil {
			return cannotWrite(path, err)
		}
		if err := os.Rename(pending.Name(), target); err != nil {
			return cannotWrite(path, err)
		}
		out.publish, out.close = nothing, pending.Close
		return nil
	}
	return out, nil
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %s", path, source.Reason(err))
}
