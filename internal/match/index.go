// Package match turns a record into observations: which steps of which rules it
// hits, and of whom. Where rules meet on a record it decides between them. It
// keeps no history.
package match

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pattern"
	"github.com/diag/diag/internal/rule"
)

// An Index holds a library's patterns, ready for matching. Matchers share it.
type Index struct {
	graph     rule.Graph
	component map[string]string // of each program
	// wordings has those of lifecycle rules first, since they may name a record's
	// subject for the others. Those of a step are adjacent, and in its order.
	wordings []*wording
	filter   *pattern.Filter
	users    [][]int32 // the wordings of each of the filter's literals, which start with troubleWords
	// unfiltered lists, for each level, the wordings that must be tried on every record of it.
	unfiltered [parse.Fatal + 1][]int32
	// byFact lists the steps that read each kind of fact.
	byFact map[string][]int32
	// plain turns every short cut off. It is the reference for tests.
	plain bool
}

// A wording is known by its trigger. Its rule is read only once a record has that.
type wording struct {
	rule.Trigger
	unchecked [][]string // the lists of literals that the filter does not look for
	siblings  func() []rule.Wording
	place     int          // among them
	repeated  bool         // it is a `recovered` wording that an earlier rule has too; see rule.Recovery
	misses    atomic.Int32 // records that lacked those literals
	loaded    atomic.Pointer[loadedWording]
}

// A loadedWording is a wording with its pattern, once its rule has been read.
type loadedWording struct {
	rule.Wording
	isQuick bool // see pattern.Pattern
}

// After missesToLoad records that lack a wording's literals, its rule is read anyway: its pattern may reject them faster.
const missesToLoad = 1000

// ifPossible returns the rule's own wording, or nil if a lowered message cannot match it.
func (w *wording) ifPossible(lowered []byte) *rule.Wording {
	own := w.loaded.Load()
	switch {
	case own != nil && own.isQuick:
	case !pattern.HasLiterals(lowered, w.unchecked):
		if own == nil && w.misses.Add(1) == missesToLoad {
			w.load()
		}
		return nil
	case own == nil:
		own = w.load()
	}
	return &own.Wording
}

func (w *wording) load() *loadedWording {
	own := &loadedWording{Wording: w.siblings()[w.place]}
	own.isQuick = own.Pattern != nil && own.Pattern.IsQuick()
	w.loaded.Store(own)
	return own
}

// NewIndex prepares the library for matching.
func NewIndex(library *rule.Library) *Index { return newIndex(library, false) }

// NewPlainIndex is like NewIndex, but tries every pattern on every record. It
// gives the same hits, slowly, and exists so that tests can prove that.
func NewPlainIndex(library *rule.Library) *Index { return newIndex(library, true) }

func newIndex(library *rule.Library, plain bool) *Index {
	x := &Index{graph: library.Graph, component: library.Graph.ByProgram(), plain: plain, wordings: wordingsOf(library), byFact: map[string][]int32{}}
	literals := slices.Clone(troubleWords)
	x.users = make([][]int32, len(literals))
	places := make(map[string]int, 2*len(x.wordings))
	for i, w := range x.wordings {
		if w.Fact != "" {
			x.byFact[w.Fact] = append(x.byFact[w.Fact], int32(i))
			continue
		}
		// Fatal records are so few that their level is the better filter.
		filterable := w.Level != parse.Fatal && len(w.Literals) > 0 && pattern.Shortest(w.Literals[0]) >= pattern.ShortestFiltered
		if !plain && !filterable {
			w.unchecked = w.Literals
		}
		if plain || !filterable {
			for level := w.Level; level <= parse.Fatal; level++ {
				x.unfiltered[level] = append(x.unfiltered[level], int32(i))
			}
			continue
		}
		w.unchecked = w.Literals[1:]
		for _, literal := range w.Literals[0] {
			place, known := places[literal]
			if !known {
				place = len(literals)
				places[literal], literals, x.users = place, append(literals, literal), append(x.users, nil)
			}
			x.users[place] = append(x.users[place], int32(i))
		}
	}
	x.filter = pattern.NewFilter(literals)
	return x
}

func wordingsOf(library *rule.Library) []*wording {
	var lifecycle, others []*wording
	recoveries := map[rule.Recovery]bool{}
	for _, entry := range library.Entries {
		list := &others
		if entry.Kind == rule.Lifecycle {
			list = &lifecycle
		}
		siblings := sync.OnceValue(func() []rule.Wording { return entry.Rule().Wordings() })
		for i, trigger := range entry.Triggers {
			repeated := trigger.Role == rule.RecoveredStep && recoveries[entry.Recovery]
			*list = append(*list, &wording{Trigger: trigger, siblings: siblings, place: i, repeated: repeated})
		}
		recoveries[entry.Recovery] = true
	}
	for _, name := range slices.Sorted(maps.Keys(library.Graph)) {
		starts := library.Graph[name].Starts.Wordings()
		for i, w := range starts {
			others = append(others, &wording{Trigger: w.Trigger(), siblings: func() []rule.Wording { return starts }, place: i})
		}
	}
	return append(lifecycle, others...)
}

// candidates appends, in order, the wordings that may match a record.
func (x *Index) candidates(found []int32, r *parse.Record, sightings []pattern.Sighting) []int32 {
	found = append(found, x.unfiltered[r.Level]...)
	if r.Fact != nil { // its words may match a wording too: a pod's status quotes the kubelet
		found = append(found, x.byFact[fact.KindOf(r.Fact).Name]...)
	}
	for _, s := range sightings {
		found = append(found, x.users[s.Literal]...)
		if len(found) > 2*len(x.wordings) { // a long record repeats itself
			slices.Sort(found)
			found = slices.Compact(found)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
