package diagnose

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// A fault is a rule that fired on one node, for one set of its `per` values.
type fault struct {
	rule    *rule.Rule
	node    *node
	key     string         // the `per` values
	tracks  []*match.Track // of the main step
	support []*match.Track // of the other steps
	ticks   []match.Tick   // the hits that count
	first   match.Moment
	start   match.Moment  // of its last episode
	gap     time.Duration // the longest within that episode

	severity   rule.Severity
	confidence rule.Confidence
	mattered   bool // a general cause that a failure followed

	state    State
	recovery *match.Evidence
	ended    match.Moment // when it recovered

	breaks  []string // components, as is the next
	seenIn  string
	parent  *fault
	effects []*fault
}

func (f *fault) last() match.Moment { return f.ticks[len(f.ticks)-1].Last }

// failure reports whether the fault leaves its subject down.
func (f *fault) failure() bool { return slices.ContainsFunc(f.tracks, f.leavesDown) }

func (f *fault) leavesDown(t *match.Track) bool {
	return f.rule.Failure || t.Fatal || f.mattered || t.Attempt != 0 && !t.Quoted
}

// fire returns the node's faults. It takes two rounds: a rule that lost a record
// to one with a threshold gets it back if that one does not fire.
func (w *world) fire(n *node) []*fault {
	trace := w.trace
	w.trace = nil // only the second round decides
	reached := make([][]*fault, len(n.rules))
	for i, r := range n.rules {
		reached[i] = w.reached(n, r, n.hits[r.Main])
	}
	faults := w.round(reached, nil)
	fired := map[*rule.Rule]bool{}
	for _, f := range faults {
		// A warning does not take the place of what may be an error.
		fired[f.rule] = fired[f.rule] || !f.rule.General || f.severity != rule.Warning || f.tracks[0].Beat != nil
	}
	w.trace = trace
	for i, r := range n.rules {
		left := keep(n.hits[r.Main], func(t *match.Track) bool {
			if fired[t.Rival] {
				w.note(r, n, "Records went to %s, which fired.", t.Rival.ID)
			}
			return !fired[t.Rival]
		})
		if len(left) < len(n.hits[r.Main]) || trace != nil {
			reached[i] = w.reached(n, r, left)
		}
	}
	return slices.DeleteFunc(w.round(reached, faults), func(f *fault) bool { return f.rule.Kind == rule.Noise })
}

// reached returns the candidates that these tracks of its main step give a rule, if they reach its threshold.
func (w *world) reached(n *node, r *rule.Rule, tracks []*match.Track) []*fault {
	if len(r.Steps) > 1 {
		return keep(w.join(n, r, tracks), w.reaches)
	}
	return keep(n.group(r, tracks), w.reaches)
}

// round returns copies of the candidates that fire. earlier holds the faults of
// the round before, in which no symptom had lost its records yet.
func (w *world) round(candidates [][]*fault, earlier []*fault) []*fault {
	var faults, general []*fault
	for _, candidate := range slices.Concat(candidates...) {
		f := new(*candidate)
		if f.tracks = slices.Clone(f.tracks); f.rule.General {
			general = append(general, f)
		} else {
			faults = append(faults, f)
		}
	}
	faults = w.withRequired(faults)
	return w.withRequired(append(faults, w.thatMatter(general, slices.Concat(faults, earlier))...))
}

// group makes a candidate of the tracks of each identity.
func (n *node) group(r *rule.Rule, tracks []*match.Track) []*fault {
	var faults []*fault
	byKey := map[string]*fault{}
	for _, t := range tracks {
		key := identity(r, t.Value)
		if r.General { // the same errno in two programs is two faults
			key += who(t.Subject)
		}
		if byKey[key] == nil {
			byKey[key] = n.newFault(r, key)
			faults = append(faults, byKey[key])
		}
		byKey[key].tracks = append(byKey[key].tracks, t)
	}
	for _, f := range faults {
		f.ticks = ticksOf(f.tracks)
	}
	return faults
}

func (n *node) newFault(r *rule.Rule, key string) *fault {
	return &fault{rule: r, node: n, key: key, severity: r.Severity, confidence: r.Confidence, state: Active}
}

func identity(r *rule.Rule, value func(name string) string) string {
	var key strings.Builder
	for _, name := range r.Per {
		key.WriteString(value(name) + "\x00")
	}
	return key.String()
}

func (w *world) withRequired(faults []*fault) []*fault {
	for {
		all := slices.Clone(faults)
		faults = slices.DeleteFunc(faults, func(f *fault) bool {
			unmet := len(f.rule.Requires) > 0 && !slices.ContainsFunc(all, f.requires)
			if unmet {
				w.note(f.rule, f.node, "It requires %s within an hour, and none fired.", strings.Join(f.rule.Requires, " or "))
			}
			return unmet
		})
		if len(faults) == len(all) {
			return faults
		}
	}
}

// requiredWithin is how near in time a required fault must be.
const requiredWithin = time.Hour

func (f *fault) requires(other *fault) bool {
	return f.rule.Requires.Has(other.rule) &&
		other.first.Since(f.last()) <= requiredWithin && f.first.Since(other.last()) <= requiredWithin
}

// episodeGap is the silence after which a hit starts a new episode.
const episodeGap = time.Hour

// reaches reports whether the candidate's hits reach its rule's threshold, and
// leaves it with those that count. A recovery starts the count again.
func (w *world) reaches(f *fault) bool {
	r, ticks := f.rule, f.ticks
	lenient := func(t match.Tick) bool { return t.Fatal || r.Excerpt && w.within(t.First, excerptRecords) }
	if r.Grace > 0 {
		starts := w.starts(f)
		if ticks = keep(ticks, func(t match.Tick) bool { return lenient(t) || !inGrace(t.Last, starts, r.Grace) }); len(ticks) < len(f.ticks) {
			w.note(r, f.node, "Hits within %s of a start do not count (`grace`).", r.Grace)
		}
	}
	recoveries := ticksOf(f.recoveries())
	var counted []match.Tick
	from, taken, open := 0, 0, false // the window starts no earlier than from; ticks before taken are counted or past
	for i, t := range ticks {
		if i > 0 {
			switch gap := t.First.Since(ticks[i-1].Last); {
			case anyBetween(recoveries, ticks[i-1].Last, t.First):
				from, open = i, false
			case gap > max(episodeGap, r.Within) || r.Count > 1 && gap > max(quietAfter, r.Within):
				open = false
			case open:
				f.gap = max(f.gap, gap)
			}
		}
		if !open && (lenient(t) || max(t.Peak, match.InWindow(ticks[from:i+1], r.Within)) >= r.Count) {
			open, taken = true, max(taken, from)
			for r.Within > 0 && t.Last.Since(ticks[taken].Last) > r.Within {
				taken++
			}
			f.start, f.gap = ticks[taken].First, 0
			for j := taken + 1; j <= i; j++ {
				f.gap = max(f.gap, ticks[j].First.Since(ticks[j-1].Last))
			}
		}
		if open && taken == len(counted) { // none was left out so far
			counted, taken = ticks[:i+1:i+1], i+1
		} else if open {
			counted, taken = append(counted, ticks[taken:i+1]...), i+1
		}
	}
	if f.ticks = counted; len(counted) == 0 {
		w.noteShortfall(f, ticks)
		return false
	}
	f.first = counted[0].First
	for _, t := range f.support {
		f.first = match.Earliest(f.first, t.First())
	}
	for _, t := range f.tracks {
		if t.Fatal && t.Beat != nil && t.Beat.Severity.Rank() > f.severity.Rank() {
			f.severity = t.Beat.Severity // it has taken a failure's place
		}
	}
	return true
}

func (w *world) noteShortfall(f *fault, ticks []match.Tick) {
	if w.trace == nil || len(ticks) == 0 {
		return
	}
	most, window := 0, ""
	for i, t := range ticks {
		most = max(most, t.Peak, match.InWindow(ticks[:i+1], f.rule.Within))
	}
	if f.rule.Within > 0 {
		window = " within " + f.rule.Within.String()
	}
	if most < f.rule.Count {
		w.note(f.rule, f.node, "It needs %d hits%s (`count`), and there were at most %d.", f.rule.Count, window, most)
	} else {
		w.note(f.rule, f.node, "It needs %d hits%s, and a `recovered` line started the count again.", f.rule.Count, window)
	}
}

// recoveries returns the hits of the rule's `recovered` that agree with the fault's values.
func (f *fault) recoveries() []*match.Track {
	var tracks []*match.Track
	for _, t := range f.node.hits[f.rule.Recovered] {
		if !slices.ContainsFunc(f.rule.Per, func(name string) bool {
			own, other := f.value(name), t.Value(name)
			return own != "" && other != "" && own != other
		}) {
			tracks = append(tracks, t)
		}
	}
	return tracks
}

func (f *fault) value(name string) string {
	if value := f.tracks[0].Value(name); value != "" {
		return value
	}
	for _, t := range f.support {
		if value := t.Value(name); value != "" {
			return value
		}
	}
	return ""
}

// starts returns when the host booted, the fault's own program started, or a component that it needs.
func (w *world) starts(f *fault) []match.Tick {
	component := w.component(f)
	var services []parse.Subject
	for _, t := range f.tracks {
		if service := (parse.Subject{Program: t.Program, Unit: t.Unit}); !slices.Contains(services, service) {
			services = append(services, service)
		}
	}
	var own []*match.Track
	for _, s := range services {
		own = append(own, f.node.service(s).events...)
	}
	return ticksOf(keep(f.node.events, func(e *match.Track) bool {
		started := w.running(e.Unit)
		if e.Step != nil {
			started = e.Step.Name
		}
		return isBoot(e) || started != "" && component != "" && w.graph.DependsOn(component, started) || slices.Contains(own, e)
	}))
}

// inGrace takes sorted starts.
func inGrace(m match.Moment, starts []match.Tick, grace time.Duration) bool {
	later := sort.Search(len(starts), func(i int) bool { return starts[i].First.After(m) })
	for i := later - 1; i >= 0; i-- {
		if m.Since(starts[i].Last) < grace {
			return true
		}
	}
	return false
}

// ticksOf returns the distinct ticks of the tracks, in order. They may be a track's own, and must not be changed.
func ticksOf(tracks []*match.Track) []match.Tick {
	if len(tracks) == 1 {
		return tracks[0].Ticks
	}
	lists := make([][]match.Tick, len(tracks))
	for i, t := range tracks {
		lists[i] = t.Ticks
	}
	return match.Distinct(slices.Concat(lists...))
}

// firstAfter returns the first of the sorted ticks' hits that is later than m.
func firstAfter(ticks []match.Tick, m match.Moment) (match.Moment, bool) {
	for _, t := range ticks {
		if t.First.After(m) {
			return t.First, true
		}
		if t.Last.After(m) {
			return t.Last, true
		}
	}
	return match.Moment{}, false
}

func anyBetween(ticks []match.Tick, from, to match.Moment) bool {
	m, found := firstAfter(ticks, from)
	return found && to.After(m)
}

func compareNodes(a, b *node) int {
	return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Source, b.Source))
}
