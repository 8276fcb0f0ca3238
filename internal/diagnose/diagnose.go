package diagnose

import (
	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// Options asks for more than the findings.
type Options struct {
	// Baseline is a good run to compare with. All logs must then hold patterns of every level.
	Baseline []*history.Log
	Trace    episode.Trace
	Accepts  Accepts // nil if nothing is accepted
	// Subjects asks for the state of every subject, and for the hosts and the calendar of every source.
	Subjects bool
}

// A diagnoser holds what one diagnosis works from.
type diagnoser struct {
	*episode.Set
	library     *rule.Library
	branches    []*branch
	lastFailure map[subject.Host]history.Moment        // of those that are active
	reports     map[subject.Subject][]*history.Pattern // systemd's errors about each unit that no rule knows
	secrets     map[string][]string                    // those in each text that has been searched; the hosts of a fleet say the same
}

// A branch is an episode in the tree of causes and effects.
type branch struct {
	*episode.Episode
	breaks []string // the components that it takes down
	seenIn string   // the component in which it is seen

	cause   *branch
	link    string // why it is an effect of its cause
	effects []*branch
	rank    rank
}

// Diagnose explains, links and ranks the episodes of some logs, which it takes over.
func Diagnose(library *rule.Library, logs []*history.Log, options Options) *Diagnosis {
	d := &diagnoser{Set: episode.Find(library.Graph, history.Combine(logs), options.Trace), library: library, secrets: map[string][]string{}}
	d.indexReports()
	d.indexLastFailures()
	for _, e := range d.Episodes {
		d.add(e)
	}
	roots := d.link()
	leftovers := d.leftovers()
	var added []*group
	var comparison *Comparison
	if len(options.Baseline) > 0 {
		added, comparison = compare(d.History, history.Combine(options.Baseline))
		leftovers = among(added, leftovers) // an error that the good run has too is no problem
	}
	errors, leftovers := d.errorsThatStandOut(leftovers)

	accepted, roots := d.setAsideAccepted(append(roots, errors...), options.Accepts)
	out := &Diagnosis{Complete: true, Findings: d.findings(roots), Accepted: accepted, Baseline: comparison}
	d.describe(out)
	if options.Subjects {
		d.describeSubjects(out)
	}
	if comparison != nil {
		out.Unexplained = d.unexplained(added, len(added))
		return out
	}
	groups := groupPatterns(d.notShownIn(out, leftovers))
	out.Unexplained, out.MoreUnexplained = d.unexplained(groups, MaxUnexplained), max(0, len(groups)-MaxUnexplained)
	return out
}

func (d *diagnoser) add(e *episode.Episode) *branch {
	b := &branch{Episode: e, breaks: e.Rule.Breaks, seenIn: d.SeenIn(e.Latest())}
	if component := d.ComponentOf(&e.Latest().Clues); len(b.breaks) == 0 && component != "" && e.Trouble == rule.Failure && e.Subject.Writes() {
		b.breaks = []string{component} // it has taken its own program down
	}
	b.rank = d.rankOf(b)
	d.branches = append(d.branches, b)
	return b
}

func (b *branch) isActive() bool { return b.State == episode.Active }

func (b *branch) isCause() bool { return b.Rule.Kind == rule.Cause }

func (b *branch) isSpecific() bool { return b.isCause() && b.Rule.Scope == rule.Specific }
