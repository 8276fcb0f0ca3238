package parse_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/diag/diag/internal/parse"
)

var update = flag.Bool("update", false, "rewrite the expected records in testdata")

// transcript writes down what a parser reports, one line each.
type transcript struct {
	records []parse.Record
	events  []parse.Event // of each record; 0 for none
}

func (t *transcript) Record(r *parse.Record) { t.Event(0, r) }

func (t *transcript) Event(event parse.Event, r *parse.Record) {
	kept := *r
	kept.Message, kept.Cursor, kept.Logger = []byte(string(r.Message)), []byte(string(r.Cursor)), []byte(string(r.Logger))
	t.records, t.events = append(t.records, kept), append(t.events, event)
}

func (t *transcript) text(frame parse.Frame) string {
	var out strings.Builder
	for i, r := range t.records {
		fmt.Fprintf(&out, "%d-%d", r.Line, r.EndLine)
		switch {
		case r.Dated && r.Time.Wall():
			out.WriteString(" " + frame.Instant(r.Time).Format(time.RFC3339Nano))
			if ahead := frame.Ahead(r.Time); ahead > 0 {
				out.WriteString(" ahead=" + ahead.String())
			}
		case r.Dated:
			out.WriteString(" +" + r.Time.SinceBoot().String())
		}
		for _, part := range [][2]string{
			{"host", r.Host}, {"program", r.Program}, {"unit", r.Unit}, {"entity", r.Entity}, {"pod", r.Pod},
			{"task", r.Name}, {"command", r.Command}, {"origin", r.Origin}, {"rescues", strconv.Itoa(r.Rescues)},
			{"attempt", strconv.Itoa(r.Attempt)}, {"repeats", strconv.Itoa(r.Repeats)}, {"level", r.Level.String()}, {"cursor", string(r.Cursor)},
			{"quoted", strconv.FormatBool(r.Quoted)}, {"rejoined", strconv.FormatBool(r.Rejoined)},
		} {
			if value := part[1]; value != "" && value != "0" && value != "false" {
				fmt.Fprintf(&out, " %s=%s", part[0], value)
			}
		}
		if event := t.events[i]; event != 0 {
			fmt.Fprintf(&out, " EVENT %s\n", [...]string{"", "booted", "passed", "forgiven", "upheld", "superseded", "run ended"}[event])
		} else {
			fmt.Fprintf(&out, " | %s\n", strings.ReplaceAll(parse.Text(r.Message), "\n", " ⏎ "))
		}
	}
	return out.String()
}

// read parses text in pieces of the given size. Each piece is overwritten
// afterwards, as a reader's buffer is.
func read(text []byte, size int) (string, parse.Stats) {
	var t transcript
	p := parse.New(&t, parse.Hints{Latest: time.Date(2025, 6, 1, 0, 0, 0, 0, time.UTC)})
	buffer := make([]byte, size)
	for len(text) > 0 {
		n := copy(buffer, text)
		_, _ = p.Write(buffer[:n])
		clear(buffer[:n])
		text = text[n:]
	}
	p.Close()
	return t.text(*p.Frame()), p.Stats()
}

// input returns a case's log. <ESC>, <NUL>, <CR>, <RS> and <LEN n> stand for
// bytes, and <-> for a dash that txtar would misread.
func input(f txtar.File) []byte {
	return []byte(strings.NewReplacer("<ESC>", "\x1b", "<NUL>", "\x00", "<CR>", "\r", "<RS>", "\x1e", "<->", "-", "<E9>", "\xe9",
		"<LEN 7>", "\x07\x00\x00\x00\x00\x00\x00\x00").Replace(string(f.Data)))
}

// In each file of testdata, a log is followed by the records that it must give.
func TestFormats(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < len(archive.Files); i += 2 {
			t.Run(filepath.Base(path)+"/"+archive.Files[i].Name, func(t *testing.T) {
				for _, size := range []int{1 << 16, 1, 150} {
					got, _ := read(input(archive.Files[i]), size)
					if want := &archive.Files[i+1].Data; *update && size == 1<<16 {
						*want = []byte(got)
					} else if got != string(*want) {
						t.Errorf("in reads of %d bytes:\n%s\nwant:\n%s", size, got, *want)
					}
				}
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestOverlongRecordIsCutAndReadingGoesOn(t *testing.T) {
	got, stats := read([]byte("first\n"+strings.Repeat("x", parse.MaxRecord+5)+"\nlast\n"), 1<<16)
	if stats.Cut != 1 || stats.FirstCut != 2 || !strings.HasSuffix(got, "3-3 | last\n") {
		t.Errorf("cut %d at line %d; the records end with %q", stats.Cut, stats.FirstCut, got[len(got)-20:])
	}
}

func TestTruncatedEntries(t *testing.T) {
	for text, want := range map[string]bool{
		"__CURSOR=a\nMESSAGE=whole\n\n":           false,
		"__CURSOR=a\nMESSAGE=cut o":               true,
		"__CURSOR=a\nMESSAGE\n\x09\x00\x00":       true,
		`{"__CURSOR":"a","MESSAGE":"whole"}`:      false,
		`{"__CURSOR":"a","MESSAGE":"cut o`:        true,
		"Mar 04 09:15:02 a b[1]: no last newline": false,
	} {
		if _, stats := read([]byte(text), 64); stats.Truncated != want {
			t.Errorf("%q: truncated is %v", text, stats.Truncated)
		}
	}
}

func TestField(t *testing.T) {
	const message = `"command failed" err="open "a b": denied" pod="shop/web" rc=3` + "\nstatus: 400"
	for key, want := range map[string]string{"err": `open "a b": denied`, "pod": "shop/web", "status": "400", "od": "", "absent": ""} {
		if got := parse.Field(message, key); got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
}

func TestPod(t *testing.T) {
	for message, want := range map[string]string{
		`"Error syncing pod" pod="shop/web-1" podUID="x"`:                         "shop/web-1",
		`probe for "web-1_shop(0d6f3c1e-7a52-4b8e-9c11-5e2a7b90c4d8):web" failed`: "shop/web-1",
		`2m Warning BackOff pod/web-1 Back-off restarting`:                        "web-1",
		`call my_func(12) failed`:                                                 "",
	} {
		if got := parse.Pod([]byte(message)); got != want {
			t.Errorf("%s: got %q, want %q", message, got, want)
		}
	}
}

func TestABootBelongsToItsHost(t *testing.T) {
	var got transcript
	p := parse.New(&got, parse.Hints{})
	for _, entry := range []string{"a 1", "b 2", "a 1", "b 2", "a 3", "b 2", "a 3"} {
		host, boot, _ := strings.Cut(entry, " ")
		_, _ = fmt.Fprintf(p, "__REALTIME_TIMESTAMP=1741079702000000\n_HOSTNAME=%s\n_BOOT_ID=%s\nMESSAGE=In boot %[2]s.\n\n", host, boot)
	}
	if text := got.text(*p.Frame()); strings.Count(text, "EVENT booted") != 1 || !strings.Contains(text, "21-24 2025-03-04T09:15:02Z host=a EVENT booted") {
		t.Error(text)
	}
}

func TestAResultWithManyValuesIsReadWholeOrSaidToBeCut(t *testing.T) {
	listing := func(lines int) []byte {
		return []byte(`ok: [web-1] => {"stdout_lines": [` + strings.Repeat(`"a", `, lines) + `"Mar 04 09:15:01 web-1 app[7]: first\nMar 04 09:15:02 web-1 app[7]: last"]}` + "\n")
	}
	if got, stats := read(listing(20_000), 1<<16); !strings.Contains(got, "| last") || stats.Cut != 0 {
		t.Errorf("%d cut, and the records %q", stats.Cut, got)
	}
	if _, stats := read(listing(parse.MaxFields), 1<<16); stats.Cut != 1 {
		t.Errorf("%d cut, want 1", stats.Cut)
	}
}
