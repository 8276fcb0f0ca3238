package report

import (
	"fmt"
	"strings"

	"github.com/diag/diag/internal/diagnose"
)

// mostSkippedRows bounds a list of what was skipped. Only JSON names every file.
const mostSkippedRows = 30

func (p *page) skipped(skipped []diagnose.Skipped, all bool) {
	if all {
		for _, s := range SkippedRows(skipped) {
			p.line("Skipped " + OneLine(s.Source+": "+s.Reason))
		}
	} else if len(skipped) > 0 {
		p.wrap("", Plain, "Skipped "+SkippedSummary(skipped)+".")
	}
}

// SkippedSummary counts what was skipped, by reason.
func SkippedSummary(skipped []diagnose.Skipped) string {
	if len(skipped) == 1 {
		return OneLine(skipped[0].Source + ": " + skipped[0].Reason)
	}
	var reasons []string
	counts := map[string]int{}
	for _, s := range skipped {
		counts[s.Reason]++
		if counts[s.Reason] == 1 {
			reasons = append(reasons, s.Reason)
		}
	}
	for i, reason := range reasons {
		reasons[i] = fmt.Sprintf("%s (%d)", OneLine(reason), counts[reason])
	}
	return diagnose.Plural(len(skipped), "file") + ": " + strings.Join(reasons, ", ")
}

// SkippedRows lists what was skipped. If that is much, it sums the files up by folder, as deep down as the bound allows.
func SkippedRows(skipped []diagnose.Skipped) []diagnose.Skipped {
	if len(skipped) <= mostSkippedRows {
		return skipped
	}
	deepest := 0
	for _, s := range skipped {
		deepest = max(deepest, strings.Count(s.Source, "/"))
	}
	groups := byFolder(skipped, 0)
	for depth := 1; depth <= deepest; depth++ {
		finer := byFolder(skipped, depth)
		if len(finer) > mostSkippedRows {
			break
		}
		groups = finer
	}
	rows := make([]diagnose.Skipped, len(groups))
	for i, g := range groups {
		rows[i] = g.files[0]
		if len(g.files) > 1 {
			rows[i] = diagnose.Skipped{Source: g.folder + "*", Reason: SkippedSummary(g.files)}
		}
	}
	return rows
}

type skippedFolder struct {
	folder string
	files  []diagnose.Skipped
}

// byFolder groups files by the first so many folders of their paths.
func byFolder(skipped []diagnose.Skipped, depth int) []*skippedFolder {
	var groups []*skippedFolder
	named := map[string]*skippedFolder{}
	for _, s := range skipped {
		parts := strings.SplitAfterN(s.Source, "/", depth+1)
		folder := strings.TrimSuffix(s.Source, parts[len(parts)-1])
		if named[folder] == nil {
			named[folder] = &skippedFolder{folder: folder}
			groups = append(groups, named[folder])
		}
		named[folder].files = append(named[folder].files, s)
	}
	return groups
}
