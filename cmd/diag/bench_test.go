package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/diag/diag/internal/synth"
)

// BenchmarkAnalyze is the work from which `make profile` makes default.pgo.
func BenchmarkAnalyze(b *testing.B) {
	inputs := map[string]string{
		"text":          generated(b, synth.ControlPlane, synth.Entry.Text),
		"json":          generated(b, synth.ControlPlane, synth.Entry.JSON),
		"starting-text": generated(b, synth.Starting, synth.Entry.Text),
		"starting-json": generated(b, synth.Starting, synth.Entry.JSON),
		"errors":        generated(b, synth.Failing, synth.Entry.Text),
		"lab":           "../../lab/recordings",
	}
	for name, path := range inputs {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				root := newRoot()
				root.SetArgs([]string{"analyze", "--output", filepath.Join(b.TempDir(), "report"), path})
				err := root.ExecuteContext(b.Context())
				if _, isDiagnosed := errors.AsType[exitCode](err); err != nil && !isDiagnosed {
					b.Fatal(err)
				}
			}
		})
	}
}

func generated(b *testing.B, mix synth.Mix, form func(synth.Entry) string) (path string) {
	var text strings.Builder
	for e := range mix.Entries("cp-1", 1, time.Date(2025, 3, 4, 9, 0, 0, 0, time.UTC), 20*time.Millisecond) {
		if text.WriteString(form(e)); text.Len() > 64<<20 {
			break
		}
	}
	path = filepath.Join(b.TempDir(), "journal")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}
