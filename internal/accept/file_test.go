package accept_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/diag/diag/internal/accept"
)

// version1 is a file as the first release with `diag accept` wrote it, and a team then edited. It must always open.
const version1 = `# Ask the storage team before you remove one.
version: 1
accepted:
  # ticket 4711
  - id: 3b15d2ef46fe
    finding: /srv is full
    reason: a disk is on order
    until: 2099-01-01T09:15:00Z
    covers:
      - host: db-1
        subjects:
          - host
          - unit backup.service
      - host: db-2
`

func fileWith(t *testing.T, text string) accept.File {
	path := filepath.Join(t.TempDir(), "accepted.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return accept.File(path)
}

func entry(id int, hosts ...string) accept.Entry {
	return accept.Entry{ID: fmt.Sprintf("%012d", id), Reason: "known: #1\nsee"}.OnHosts(hosts)
}

func TestFileOpensHoweverItIsSaved(t *testing.T) {
	want := accept.List{{
		ID: "3b15d2ef46fe", Finding: "/srv is full", Reason: "a disk is on order", Until: accept.Time{Time: time.Date(2099, 1, 1, 9, 15, 0, 0, time.UTC)},
		Covers: []accept.Cover{{Host: "db-1", Subjects: []string{"host", "unit backup.service"}}, {Host: "db-2"}},
	}}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(version1, ""), "\x00") + "\x00"
	for _, text := range []string{version1, "\ufeff" + version1, strings.ReplaceAll(version1, "\n", "\r\n"), utf16} {
		if got, err := fileWith(t, text).Read(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%.30q: got %+v, %v", text, got, err)
		}
	}
}

func TestWhatAnEntryCovers(t *testing.T) {
	list, err := fileWith(t, version1).Read()
	if err != nil {
		t.Fatal(err)
	}
	accepts := list.At(time.Now())
	for _, c := range []struct {
		host     string
		subjects []string
		want     bool
	}{
		{"db-1", []string{"host"}, true},
		{"db-1", []string{"host", "unit postgresql.service"}, false},
		{"db-2", []string{"unit postgresql.service"}, true},
		{"db-3", []string{"host"}, false},
	} {
		if _, got := accepts("3b15d2ef46fe", c.host, c.subjects); got != c.want {
			t.Errorf("%s, %q: got %t", c.host, c.subjects, got)
		}
	}
	if list.At(list[0].Until.Time) != nil {
		t.Error("the entry outlasts its time")
	}
}

func TestChangesKeepCommentsAndOtherHosts(t *testing.T) {
	file := fileWith(t, version1)
	again := entry(0, "db-2")
	again.ID = "3b15d2ef46fe"
	for _, err := range []error{file.Add(entry(1, "a")), file.Add(again), file.Remove(entry(1).ID)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	text, _ := os.ReadFile(string(file))
	list, err := file.Read()
	if err != nil || len(list) != 2 || len(list[0].Covers) != 1 || list[0].Covers[0].Host != "db-1" || !reflect.DeepEqual(list[1], again) {
		t.Errorf("got %+v, %v", list, err)
	}
	if !strings.Contains(string(text), "# Ask the storage team") || !strings.Contains(string(text), "# ticket 4711") {
		t.Errorf("a comment is lost:\n%s", text)
	}
}

func TestAcceptingAgainKeepsTheComment(t *testing.T) {
	file := fileWith(t, version1)
	again := entry(0, "db-1", "db-2")
	again.ID = "3b15d2ef46fe"
	err := file.Add(again)
	if text, _ := os.ReadFile(string(file)); err != nil || !strings.Contains(string(text), "# ticket 4711") {
		t.Errorf("%v:\n%s", err, text)
	}
}

func TestCommentsAtTheEndsOfLinesStay(t *testing.T) {
	again := entry(0, "db-2")
	again.ID = "3b15d2ef46fe"
	for _, before := range []string{
		"version: 1\naccepted: [] # kept\n",
		"version: 1\naccepted: # kept\n",
		strings.Replace(version1, "on order", "on order # kept", 1),
		strings.Replace(version1, "covers:", "covers: # kept", 1),
		strings.Replace(version1, "host: db-1", "host: db-1 # kept", 1),
	} {
		file := fileWith(t, before)
		err := file.Add(again)
		if text, _ := os.ReadFile(string(file)); err != nil || !strings.Contains(string(text), "# kept") {
			t.Errorf("%v:\n%s", err, text)
		}
	}
}

func TestHostsThatEntriesShareAreNotChanged(t *testing.T) {
	shared := strings.Replace(version1, "covers:", "covers: &both", 1) + "  - {id: bbbbbbbbbbbb, reason: too, covers: *both}\n"
	for _, id := range []string{"3b15d2ef46fe", "bbbbbbbbbbbb"} {
		file := fileWith(t, shared)
		err := file.Remove(id, "db-2")
		if text, _ := os.ReadFile(string(file)); err == nil || string(text) != shared {
			t.Errorf("%s: %v:\n%s", id, err, text)
		}
	}
}

func TestWritersLoseNothing(t *testing.T) {
	const writers = 20
	file := accept.File(filepath.Join(t.TempDir(), "new", "accepted.yaml"))
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			if err := file.Add(entry(i, "a")); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if list, err := file.Read(); len(list) != writers || err != nil {
		t.Errorf("got %d entries, %v", len(list), err)
	}
}

func TestDamagedFileIsNamedAndKept(t *testing.T) {
	for want, text := range map[string]string{
		"line 7: field reson not found":    strings.Replace(version1, "reason", "reson", 1),
		"line 2: `version: 1` is missing":  strings.Replace(version1, "version: 1\n", "", 1),
		"reads up to 1; upgrade diag":      strings.Replace(version1, "version: 1", "version: 2\nmore: 1", 1),
		"line 15: a second YAML document":  version1 + "---\nversion: 1\n",
		"line 15: could not find expected": version1 + "<<<<<<< HEAD\nx: 1\n",
		"line 8: ":                         strings.Replace(version1, "2099-01-01T09:15:00Z", "next week", 1),
	} {
		file := fileWith(t, text)
		err := file.Add(entry(1, "a"))
		if after, _ := os.ReadFile(string(file)); err == nil || !strings.Contains(err.Error(), want) || string(after) != text {
			t.Errorf("want %q and no change, got %v", want, err)
		}
	}
}

func TestListThatIsDamagedMeanwhileKeepsCounting(t *testing.T) {
	file := fileWith(t, version1)
	files := accept.Files{All: []accept.File{file}}
	if _, err := files.Accepts(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(string(file), []byte("["), 0o600); err != nil {
		t.Fatal(err)
	}
	if accepts, err := files.Accepts(); accepts == nil || err == nil {
		t.Errorf("want the earlier list and an error, got %v", err)
	}
}
