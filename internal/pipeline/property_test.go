package pipeline_test

import (
	"bytes"
	"context"
	"flag"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/rules"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a command line may still override it
	os.Exit(m.Run())
}

var builtIn = sync.OnceValue(func() *pipeline.Engine {
	library, err := rule.Load(rules.Folder())
	if err != nil {
		panic(err)
	}
	return pipeline.New(library)
})

// logs holds the samples and every rule's examples.
var logs = sync.OnceValue(func() []string {
	var all []string
	samples, _ := filepath.Glob("../../testdata/*.log")
	for _, sample := range samples {
		text, _ := os.ReadFile(sample)
		all = append(all, string(text))
	}
	for _, r := range builtIn().Library.Rules() {
		for _, example := range r.Examples() {
			all = append(all, strings.TrimSuffix(example.Log, "\n")+"\n")
		}
	}
	return all
})

// anyLog joins some logs and damages them a little, in ways that move literals
// about, change their case and cut them.
var anyLog = rapid.Custom(func(t *rapid.T) []byte {
	text := []byte(strings.Join(rapid.SliceOfN(rapid.SampledFrom(logs()), 1, 6).Draw(t, "logs"), ""))
	for range rapid.IntRange(0, 6).Draw(t, "edits") {
		i := rapid.IntRange(0, len(text)-1).Draw(t, "at")
		switch end := min(i+rapid.IntRange(1, 30).Draw(t, "length"), len(text)-1); rapid.IntRange(0, 2).Draw(t, "edit") {
		case 0:
			copy(text[i:], bytes.ToUpper(text[i:end]))
		case 1:
			text = slices.Delete(text, i, end)
		default:
			text = slices.Insert(text, i, []byte(rapid.SampledFrom([]string{" ", "\n", "x", "\r\n", "\x1b[0m", "é", `\"`, "\u212a"}).Draw(t, "insert"))...)
		}
	}
	return text
})

func inputOf(name string, r io.Reader) source.Input {
	return source.Input{Name: name, Read: func(_ context.Context, v source.Visitor) { v.Visit(source.Stream{Reader: r, Name: name}) }}
}

func diagnosis(e *pipeline.Engine, r io.Reader) *diagnose.Diagnosis {
	return e.Diagnose(context.Background(), []source.Input{inputOf("log", r)}, pipeline.Options{})
}

func asJSON(t rapid.TB, d *diagnose.Diagnosis) string {
	var out strings.Builder
	if err := report.JSON(&out, d); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestFilterNeverChangesAResult(t *testing.T) {
	plain := &pipeline.Engine{Library: builtIn().Library, Index: match.NewPlainIndex(builtIn().Library)}
	same := func(t rapid.TB, text []byte) {
		if got, want := asJSON(t, diagnosis(builtIn(), bytes.NewReader(text))), asJSON(t, diagnosis(plain, bytes.NewReader(text))); got != want {
			t.Fatalf("%s\nfiltered: %s\nplain: %s", text, got, want)
		}
	}
	for _, text := range logs() {
		same(t, []byte(text))
	}
	rapid.Check(t, func(t *rapid.T) { same(t, anyLog.Draw(t, "log")) })
}

// pieces gives its text in reads of the given sizes, and calls between before each.
type pieces struct {
	text    []byte
	sizes   []int
	between func()
}

func (p *pieces) Read(b []byte) (int, error) {
	if p.between(); len(p.text) == 0 {
		return 0, io.EOF
	}
	n := copy(b, p.text[:min(len(p.text), p.sizes[0])])
	p.text, p.sizes = p.text[n:], append(p.sizes[1:], p.sizes[0])
	return n, nil
}

func TestReadsNeverChangeAResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyLog.Draw(t, "log")
		split := &pieces{text, rapid.SliceOfN(rapid.IntRange(1, 300), 1, 8).Draw(t, "sizes"), func() {}}
		if got, want := asJSON(t, diagnosis(builtIn(), split)), asJSON(t, diagnosis(builtIn(), bytes.NewReader(text))); got != want {
			t.Fatalf("in pieces: %s\nwhole: %s", got, want)
		}
	})
}

func TestFollowingEndsWhereReplayingDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyLog.Draw(t, "log")
		started := make(chan *pipeline.Run, 1)
		run := sync.OnceValue(func() *pipeline.Run { return <-started })
		followed := inputOf("log", &pieces{text, rapid.SliceOfN(rapid.IntRange(40, 300), 1, 8).Draw(t, "sizes"), func() { run().Interim() }})
		followed.Live = true
		started <- builtIn().Start(context.Background(), []source.Input{followed}, pipeline.Options{})
		<-run().Done()
		if got, want := asJSON(t, run().Diagnosis()), asJSON(t, diagnosis(builtIn(), bytes.NewReader(text))); got != want {
			t.Fatalf("followed: %s\nreplayed: %s", got, want)
		}
	})
}

func TestCoresNeverChangeAResult(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOfN(anyLog, 1, 5).Draw(t, "logs")
		on := func(cores int) string {
			runtime.GOMAXPROCS(cores)
			var inputs []source.Input
			for i, text := range texts {
				inputs = append(inputs, inputOf(string(rune('a'+i)), bytes.NewReader(text)))
			}
			return asJSON(t, builtIn().Diagnose(context.Background(), inputs, pipeline.Options{}))
		}
		if one, many := on(1), on(4); one != many {
			t.Fatalf("one core: %s\nfour: %s", one, many)
		}
	})
}
