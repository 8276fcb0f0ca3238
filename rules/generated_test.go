package rules_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/lab/scenario"
	"github.com/diag/diag/rules"
)

var update = flag.Bool("update", false, "rewrite the catalogue, the digest and the list of proven rules")

// provenBy returns the names of the lab's scenarios that prove each rule. The lab's own test sees to it that each has passed.
func provenBy(t *testing.T) map[string][]string {
	scenarios, err := scenario.Load(os.DirFS("../lab"))
	if err != nil {
		t.Fatal(err)
	}
	names := map[string][]string{}
	for _, s := range scenarios {
		if s.Proves() {
			names[s.Rule] = append(names[s.Rule], s.Name)
		}
	}
	return names
}

func provenList(proven map[string][]string) string {
	var list strings.Builder
	for _, id := range slices.Sorted(maps.Keys(proven)) {
		fmt.Fprintln(&list, id, strings.Join(proven[id], " "))
	}
	return list.String()
}

func catalogue(library *rule.Library, proven map[string][]string) string {
	kinds := map[rule.Kind]int{}
	var tables strings.Builder
	folder := ""
	for _, r := range library.Rules() {
		if kinds[r.Kind]++; path.Dir(r.ID) != folder {
			folder = path.Dir(r.ID)
			fmt.Fprintf(&tables, "\n## %s\n\n| Rule | Kind | Title | Proven |\n|---|---|---|---|\n", folder)
		}
		title := strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`).Replace(r.Title.Outline())
		var links []string
		for _, name := range proven[r.ID] {
			links = append(links, fmt.Sprintf("[%s](../lab/scenarios/%s.yaml)", path.Base(name), name))
		}
		fmt.Fprintf(&tables, "| [%s](../rules/%s.yaml) | %s | %s | %s |\n", path.Base(r.ID), r.ID, r.Kind, title, strings.Join(links, ", "))
	}
	return fmt.Sprintf(`# The built-in rules

%d causes, %d symptoms, %d kinds of noise and %d lifecycle rules. A rule's id is its section and name, such as `+"`etcd/election-loop`"+`.
Words in capitals stand for an incident's values. For %d rules, the last column names the scenarios of [the lab](lab.md) in
which their advice has confirmed and repaired a real fault. `+"`go test ./rules -update`"+` writes this page.
%s`, kinds[rule.Cause], kinds[rule.Symptom], kinds[rule.Noise], kinds[rule.Lifecycle], len(proven), &tables)
}

func TestGeneratedFilesAreCurrent(t *testing.T) {
	library, proven := load(t), provenBy(t)
	for path, want := range map[string]string{"../docs/catalogue.md": catalogue(library, proven), "digest.txt": library.Digest(), "proven.txt": provenList(proven)} {
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s is out of date; run: go test ./rules -update", path)
		}
	}
}

func TestDigestGivesTheSameLibrary(t *testing.T) {
	digested, err := rule.Load(rules.Folder())
	if err != nil {
		t.Fatal(err)
	}
	if digested.Digest() != load(t).Digest() {
		t.Error("the entries read from the digest are not those of the files")
	}
	lastKey := regexp.MustCompile(`(?s).*\n(\w+):`)
	for i, r := range digested.Rules() {
		if key := lastKey.FindStringSubmatch(r.Text)[1]; key != "examples" {
			t.Errorf("%s: `%s` would not be read; `examples` must come last", r.ID, key)
		}
		if whole := load(t).Rules()[i]; r.Text != whole.Text || !reflect.DeepEqual(r.Examples(), whole.Examples()) {
			t.Errorf("%s: its text or its examples are not those of its file", r.ID)
		}
	}
}
