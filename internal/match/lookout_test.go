package match

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/rules"
)

func builtIn(t *testing.T) *rule.Library {
	t.Helper()
	library, err := rule.Load(rules.Folder())
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// hitsIn returns the steps that match each line of a log, and the work that was wasted on it.
func hitsIn(x *Index, log []byte) (hits []recentHit, wasted int) {
	m := NewMatcher(x)
	m.Observe = func(step *rule.Step, r *parse.Record, _ string) { hits = append(hits, recentHit{step, r.Line}) }
	b := m.NewBatch(&parse.Frame{})
	p := parse.New(b, parse.Hints{})
	_, _ = p.Write(log)
	p.Close()
	m.Match(b)
	return hits, m.wasted
}

func TestLearningNeverChangesAHit(t *testing.T) {
	library := builtIn(t)
	var examples []byte
	for _, r := range library.Rules() {
		examples = append(examples, r.Examples[0].Log...)
	}
	x := NewIndex(library)
	want, _ := hitsIn(NewIndex(library), examples)
	if len(want) < len(library.Entries) {
		t.Fatalf("only %d hits", len(want))
	}
	lessons := rapid.SliceOfN(rapid.SampledFrom(bytes.Split(examples, []byte("\n"))), 1, 400)
	for seed := range 8 {
		before := x.tuner.current.Load()
		x.tuner.learn(x.wordings, bytes.Join(lessons.Example(seed), nil), x.tuner.patience)
		if x.tuner.current.Load() == before {
			t.Fatal("the lookout was not replaced")
		}
		if got, _ := hitsIn(x, examples); !slices.Equal(got, want) {
			t.Fatalf("after lesson %d there are %d hits, and there were %d", seed, len(got), len(want))
		}
	}
}

func TestLearningSavesWork(t *testing.T) {
	x := NewIndex(builtIn(t))
	var log strings.Builder // of near misses: the middles of long literals
	for _, literal := range x.tuner.current.Load().filter.literals {
		if middle := len(literal) / 2; middle > 20 && log.Len() < 1000 {
			log.WriteString("about " + literal[middle-8:middle+8] + "\n")
		}
	}
	text := []byte(strings.Repeat(log.String(), 1000))
	_, before := hitsIn(x, text)
	if _, after := hitsIn(x, text); before < firstPatience || after > before/2 {
		t.Errorf("the waste went from %d to %d", before, after)
	}
}
