package rule

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

func TestListsReadAsProse(t *testing.T) {
	got, err := newTemplate(`{{.a}}; {{first .a}}; {{if many .a}}are{{end}}; {{or .b "none"}}; {{times .count}}`, false, 1).
		Render(Values{"a": {"x", "y", "z"}, "count": {"1"}})
	if want := "x, y and z; x; are; none; once"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

// The commands are run, by a real shell, against a stand-in that prints its arguments.
func TestValueInACommandStaysOneArgument(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "show"), []byte("#!/bin/sh\nprintf '[%s]' \"$@\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{`./show {{.v}}`, `./show '{{.v}}'`, `./show "{{.v}}"`, `./show {{range .v}}{{.}}{{end}}`, `./show {{or .v "X"}}`} {
		for _, value := range []string{"plain", "two words", "a;touch made", "$(touch made)", "`touch made`", `it's "so"`, `\`, "*", "~", "a|b>made"} {
			rendered, err := newTemplate(command, true, 1).Render(Values{"v": {value}})
			if err != nil {
				t.Fatal(err)
			}
			shell := exec.Command("sh", "-c", rendered)
			shell.Dir = dir
			if out, err := shell.Output(); string(out) != "["+value+"]" || err != nil {
				t.Errorf("%s gave %s, %v", rendered, out, err)
			}
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "made")); err == nil {
		t.Error("a value was run")
	}
}

func TestValueIsKeptFromASecondShell(t *testing.T) {
	got, _ := newTemplate("ssh {{.a}} ls {{.b}}", true, 1).Render(Values{"a": {"web-1"}, "b": {"x;y"}})
	if got != "ssh web-1 ls VALUE" {
		t.Errorf("got %q", got)
	}
}

func TestRequiredLiterals(t *testing.T) {
	for source, want := range map[string][]string{
		`Lost (the )?Leader \d+`:       {"lost the leader ", "lost leader "},
		`a\d+(first one|second \w+)z`:  {"first one", "second "},
		`/v2/\S+/blobs/|/v1/_ping`:     {"/blobs/", "/v1/_ping"},
		`(?P<unit>\S+\.service): done`: {".service: done"},
		`(optional)?\w+`:               nil,
	} {
		pattern, err := NewPattern(source)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		if len(pattern.Literals) > 0 {
			got = pattern.Literals[0]
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
