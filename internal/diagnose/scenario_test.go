package diagnose_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/source"
)

// TestScenarios runs the files of testdata/scenarios. testdata/README.md says how to write one.
func TestScenarios(t *testing.T) {
	topics, err := filepath.Glob("testdata/scenarios/*.txtar")
	if err != nil || len(topics) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	for _, topic := range topics {
		t.Run(strings.TrimSuffix(filepath.Base(topic), ".txtar"), func(t *testing.T) {
			files := readArchive(t, topic)
			e := engine(t, slices.DeleteFunc(slices.Clone(files), func(f txtar.File) bool { return !isRule(f) })...)
			for _, file := range slices.DeleteFunc(files, isRule) {
				t.Run(file.Name, func(t *testing.T) { parseScenario(t, string(file.Data)).run(t, e) })
			}
		})
	}
}

func isRule(f txtar.File) bool { return strings.HasSuffix(f.Name, ".yaml") }

func readArchive(t *testing.T, path string) []txtar.File {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

// engine loads testdata/rules.txtar and some more rules, so that the tests describe the engine and not the built-in library.
func engine(t *testing.T, more ...txtar.File) *pipeline.Engine {
	files, err := txtar.FS(&txtar.Archive{Files: append(readArchive(t, "testdata/rules.txtar"), more...)})
	if err != nil {
		t.Fatal(err)
	}
	library, err := rule.Load(rule.Folder{FS: files, BuiltIn: true}) // these need neither advice nor examples
	if err != nil {
		t.Fatal(err)
	}
	return pipeline.New(library)
}

// A scenario is an input, and what its diagnosis must be.
type scenario struct {
	excerpt pipeline.ExcerptPolicy
	log     string
	folder  map[string]string // in place of the log: the text of each file
	good    string            // the baseline
	outline string
	details []string
}

func parseScenario(t *testing.T, text string) scenario {
	input, expected, found := strings.Cut(text, "\n=>")
	if !found {
		t.Fatal(`the line that starts with "=>" is missing`)
	}
	lines := strings.Split(strings.TrimRight(expected, "\n"), "\n")
	s := scenario{excerpt: pipeline.ExcerptNever, folder: map[string]string{}, outline: strings.TrimSpace(lines[0]), details: lines[1:]}
	for _, part := range strings.Split("\n@ log\n"+input, "\n@ ")[1:] {
		header, body, _ := strings.Cut(part, "\n")
		body = expand(strings.TrimRight(body, "\n") + "\n")
		switch word, path, _ := strings.Cut(header, " "); word {
		case "log":
			s.log = body
		case "excerpt":
			s.excerpt, s.log = pipeline.ExcerptAlways, body
		case "auto":
			s.excerpt, s.log = pipeline.ExcerptAuto, body
		case "file":
			s.folder[path] = body
		case "baseline":
			s.good = body
		default:
			t.Fatalf("unknown header %q", header)
		}
	}
	return s
}

var (
	seconds     = regexp.MustCompile(`(?m)^(\d+)(?:\.\.(\d+)/(\d+))? (.*\n)`)
	journalLine = regexp.MustCompile(`^(\S+Z) (\S+) \S+\]: `)
	withoutPID  = regexp.MustCompile(`(?m)^([\d./]+ [a-z][\w.]* [\w/]+): `)
)

// expand dates a line "90 text" 90 seconds after 09:00:00, and repeats a line "0..60/10 text" every 10 seconds.
// It gives "host program: " the process id 1, which makes the line a journal's.
func expand(log string) string {
	log = withoutPID.ReplaceAllString(log, "$1[1]: ")
	return seconds.ReplaceAllStringFunc(log, func(line string) string {
		m := seconds.FindStringSubmatch(line)
		first, _ := strconv.Atoi(m[1])
		last, _ := strconv.Atoi(cmp.Or(m[2], m[1]))
		step, _ := strconv.Atoi(cmp.Or(m[3], "1"))
		var lines strings.Builder
		for second := first; second <= last; second += step {
			lines.WriteString(time.Date(2025, 3, 4, 9, 0, second, 0, time.UTC).Format(time.RFC3339) + " " + m[4])
		}
		return lines.String()
	})
}

func pipes(logs ...string) []source.Input {
	var inputs []source.Input
	for _, log := range logs {
		if log != "" {
			inputs = append(inputs, source.Stdin(strings.NewReader(log), nil, false, source.Options{}))
		}
	}
	return inputs
}

func (s scenario) inputs(t *testing.T) []source.Input {
	if len(s.folder) == 0 {
		return pipes(s.log)
	}
	root := t.TempDir()
	for name, text := range s.folder {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return source.Path(root, source.Options{})
}

func (s scenario) run(t *testing.T, e *pipeline.Engine) {
	d := e.Diagnose(t.Context(), s.inputs(t), pipeline.Options{Excerpt: s.excerpt, Baseline: pipes(s.good)})
	if got := outline(d.Findings); got != s.outline {
		t.Fatalf("\ngot  %s\nwant %s", got, s.outline)
	}
	known := details(d)
	for _, line := range s.details {
		name, want, _ := strings.Cut(line, ":")
		if got, exists := known[name]; !exists {
			t.Errorf("there is no detail %q", name)
		} else if got != strings.TrimSpace(want) {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, strings.TrimSpace(want))
		}
	}
	for form, logs := range s.otherForms() {
		d := e.Diagnose(t.Context(), pipes(logs...), pipeline.Options{Excerpt: s.excerpt})
		if got := outline(d.Findings); got != s.outline {
			t.Errorf("%s:\ngot  %s\nwant %s", form, got, s.outline)
		}
	}
}

// otherForms returns the ways to paste the log that must not change its findings. Only times and hosts make those possible.
func (s scenario) otherForms() map[string][]string {
	lines := slices.Collect(strings.Lines(s.log))
	var times, hosts []string
	for _, line := range lines {
		m := journalLine.FindStringSubmatch(line)
		if m == nil || s.excerpt == pipeline.ExcerptAuto || s.good != "" {
			return nil
		}
		times, hosts = append(times, m[1]), append(hosts, m[2])
	}
	forms := map[string][]string{"in two files": {s.log, s.log}}
	if len(slices.Compact(times)) < 3 { // nothing shows which way the log runs
		return forms
	}
	slices.Reverse(lines)
	forms["newest first"] = []string{strings.Join(lines, "")}
	if len(slices.Compact(hosts)) == 1 { // between two hosts, a step back may be a clock that lags
		forms["twice"] = []string{s.log + s.log}
	}
	return forms
}

// outline writes findings as "corrupt active ×1 on a [unit-failed active ×2 on a]".
func outline(findings []*diagnose.Finding) string {
	return list(findings, ", ", func(f *diagnose.Finding) string {
		text := fmt.Sprintf("%s %s ×%d", f.Rule.ID, f.State, f.Count)
		if len(f.Hosts) > 0 {
			text += " on " + strings.Join(f.Hosts, "+")
		}
		if len(f.Effects) > 0 {
			text += " [" + outline(f.Effects) + "]"
		}
		return text
	})
}

// details returns all else that a scenario can check, by name. Of a rule's findings, the first counts.
func details(d *diagnose.Diagnosis) map[string]string {
	all := map[string]string{
		"warnings": strings.Join(d.Warnings, " | "),
		"forgiven": strconv.Itoa(d.Forgiven),
		"nodes":    list(d.Nodes, " | ", func(n diagnose.Node) string { return n.Host }),
		"unexplained": list(d.Unexplained, " | ", func(u *diagnose.Unexplained) string {
			if u.GoesOn {
				return fmt.Sprintf("%s ×%d, goes on", u.Pattern, u.Count)
			}
			return fmt.Sprintf("%s ×%d", u.Pattern, u.Count)
		}),
	}
	if d.Baseline != nil {
		all["left"] = textOf(d.Baseline.Left)
		all["missing"] = list(d.Baseline.Missing, " | ", func(s diagnose.Step) string {
			return strings.TrimSuffix(s.Pattern+" after "+textOf(s.After), " after ")
		})
	}
	for _, f := range slices.Backward(slices.Collect(diagnose.All(d.Findings))) {
		for name, value := range map[string]string{
			"subject":      strings.TrimSpace(string(f.Subject.Kind) + " " + f.Subject.Name),
			"state_reason": f.StateReason,
			"link":         f.Link,
			"severity":     string(f.Severity),
			"explained":    strconv.FormatBool(f.Explained),
			"said":         f.Said,
			"cause":        f.Cause,
			"fix":          list(f.Fix, " | ", commandsOf),
			"recovery":     textOf(f.Recovery),
			"match":        f.Evidence[0].Text[f.Evidence[0].From:f.Evidence[0].To],
			"evidence":     list(f.Evidence, " | ", func(e diagnose.Evidence) string { return e.Text }),
			"leads":        list(f.Leads, " | ", func(e diagnose.Evidence) string { return e.Text }),
		} {
			all[f.Rule.ID+" "+name] = value
		}
	}
	return all
}

func textOf(e *diagnose.Evidence) string {
	if e == nil {
		return ""
	}
	return e.Text
}

func commandsOf(a diagnose.Action) string {
	return list(a.Commands, "; ", func(c diagnose.Command) string {
		return strings.TrimSuffix(c.Text+" on "+strings.Join(c.Hosts, "+"), " on ")
	})
}

func list[T any](items []T, separator string, text func(T) string) string {
	var texts []string
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return strings.Join(texts, separator)
}
