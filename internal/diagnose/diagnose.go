package diagnose

import (
	"fmt"
	"slices"
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// An Input is one source that was read, in whole or in part.
type Input struct {
	Name    string
	Summary *match.Summary
	Journal bool
	// Long says that the source is a whole log, however few records it has.
	Long bool
	// Collected is when the bundle that holds it was made, if that is known.
	Collected time.Time
	// NextRun is the log of the container's next run, if this is of an earlier one.
	NextRun *match.Summary
}

const (
	// An excerpt is so short that someone must have cut it out because it shows the trouble.
	excerptRecords = 40
	// A short log is one whose last words count.
	shortRecords = 200
)

// A world is everything that was read, arranged by node.
type world struct {
	graph     rule.Graph
	byProgram map[string]string // the graph's components
	inputs    []Input
	nodes     map[match.Node]*node
	order     []*node
	trace     func(*rule.Rule, string)
	evaluator rule.Evaluator

	failures  map[int32][]int32 // where in each source active faults start and end
	causeless map[int32]bool    // the sources with an active symptom that nothing explains
	left      []*match.Pattern  // the errors that no fault accounts for
}

// A node is what is known of one host, from all sources.
type node struct {
	match.Node
	coverage match.Coverage
	source   int32 // the first that covers it
	hits     map[*rule.Step][]*match.Track
	rules    []*rule.Rule   // those whose main step was hit
	events   []*match.Track // with the start lines of components
	exits    []*match.Track // the hits that are failures
	boots    []match.Tick
	services *services // once one is asked for
	faults   []*fault
}

// Options asks for more than the findings.
type Options struct {
	// Baseline is a good run to compare with. All summaries must then hold patterns of every level.
	Baseline []Input
	// Trace is told why rules with hits did not fire, and why findings have their states.
	Trace func(r *rule.Rule, decision string)
}

// Diagnose reads the inputs, whose summaries it takes over.
func Diagnose(library *rule.Library, inputs []Input, options Options) *Diagnosis {
	w := newWorld(library, inputs, options.Trace)
	for _, n := range w.order {
		n.faults = w.fire(n)
		w.settle(n)
	}
	d := &Diagnosis{Complete: true}
	roots := w.link()
	w.noteFailures()
	w.left = w.leftovers()
	d.Findings = w.findings(roots)
	w.describe(d)
	if options.Baseline != nil {
		var added []*group
		added, d.Baseline = w.compare(newWorld(library, options.Baseline, nil))
		d.Unexplained = w.rank(added, len(added))
		return d
	}
	groups := groupPatterns(w.left)
	if d.Unexplained = w.rank(groups, MaxUnexplained); len(groups) > MaxUnexplained {
		d.MoreUnexplained = len(groups) - MaxUnexplained
	}
	return d
}

// note tells the trace of a decision about a rule on a node.
func (w *world) note(r *rule.Rule, n *node, format string, args ...any) {
	if w.trace == nil {
		return
	}
	decision := fmt.Sprintf(format, args...)
	if n.Host != "" {
		decision = "On " + n.Host + ": " + decision
	}
	w.trace(r, decision)
}

func newWorld(library *rule.Library, inputs []Input, trace func(*rule.Rule, string)) *world {
	w := &world{graph: library.Graph, byProgram: library.Graph.ByProgram(), inputs: inputs, trace: trace, nodes: map[match.Node]*node{}}
	summaries := make([]*match.Summary, len(inputs))
	for i, input := range inputs {
		summaries[i] = input.Summary
	}
	match.Combine(summaries)
	for _, s := range summaries {
		for _, t := range s.Tracks {
			if n := w.node(t.Node, s.Source); w.forgiven(t) {
				w.note(t.Step.Rule, n, "Ansible ignored or rescued the task, and the rule does not set `even_if_ignored`.")
			} else {
				n.add(t)
			}
		}
		for _, t := range s.Events {
			n := w.node(t.Node, s.Source)
			n.events = append(n.events, t)
		}
		for key, coverage := range s.Nodes {
			w.node(key, s.Source).coverage.Join(coverage)
		}
	}
	slices.SortFunc(w.order, compareNodes)
	for _, n := range w.order {
		n.boots = ticksOf(keep(n.events, isBoot))
		n.reconcileDmesg()
	}
	return w
}

func (w *world) node(key match.Node, source int32) *node {
	n := w.nodes[key]
	if n == nil {
		n = &node{Node: key, source: source}
		w.nodes[key], w.order = n, append(w.order, n)
	}
	return n
}

func (n *node) add(t *match.Track) {
	r := t.Step.Rule
	if r == nil {
		n.events = append(n.events, t)
		return
	}
	if n.hits == nil {
		n.hits = map[*rule.Step][]*match.Track{}
	}
	if t.Step == r.Main && n.hits[t.Step] == nil {
		n.rules = append(n.rules, r)
	}
	if t.Fatal {
		n.exits = append(n.exits, t)
	}
	n.hits[t.Step] = append(n.hits[t.Step], t)
}

// reconcileDmesg sets dmesg, which counts from the boot, against the node's dated
// logs: they repeat its lines, and they show how long the node has run since.
func (n *node) reconcileDmesg() {
	if n.coverage.Uptime.Last == 0 || n.coverage.Wall.Last == 0 {
		return
	}
	for step, tracks := range n.hits {
		n.hits[step] = slices.DeleteFunc(slices.Clone(tracks), func(t *match.Track) bool {
			return !t.First().Time.Wall() && slices.ContainsFunc(tracks, func(dated *match.Track) bool { return dated.First().Time.Wall() && dated.Repeats(t) })
		})
	}
	var boot match.Moment
	for _, e := range n.events {
		if isBoot(e) {
			boot = match.Latest(boot, e.Last())
		}
	}
	if boot.Time.Wall() {
		n.coverage.Uptime.Last = max(n.coverage.Uptime.Last, parse.SinceBoot(n.wentOn(boot)))
	}
}

// verdict returns what became of the task that a track belongs to.
func (w *world) verdict(t *match.Track) match.Verdict {
	if t.Attempt == 0 || t.Quoted {
		return match.Verdict{}
	}
	return w.inputs[t.First().Source].Summary.Verdicts[t.Attempt]
}

func (w *world) forgiven(t *match.Track) bool {
	return w.verdict(t).Forgiven && (t.Step.Rule == nil || !t.Step.Rule.EvenIfIgnored)
}

// within reports whether the source of a moment is no longer than so many records.
func (w *world) within(m match.Moment, records int) bool {
	input := w.inputs[m.Source]
	return !input.Long && input.Summary.Records <= records
}

// wentOn returns how long the node's log goes on after a moment.
func (n *node) wentOn(m match.Moment) time.Duration {
	return max(0, match.Moment{Time: n.coverage.End(m.Time)}.Since(m))
}
