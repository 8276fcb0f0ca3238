package episode

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// identify gathers the evidence of who is who.
func identify(graph rule.Graph, h *history.History) *subject.Directory {
	d := subject.NewDirectory(graph)
	for _, log := range h.Logs {
		for _, s := range log.Series {
			d.Learn(&s.Clues)
			if description := s.Value(match.Description); description != "" && s.Rule().Kind == rule.Lifecycle && subject.IsUnitName(s.Unit) {
				d.Describe(s.Host, description, s.Unit)
			}
		}
		for _, w := range log.Writers {
			d.Learn(&w.Clues)
			if w.Unit != "" && !d.Reports(&w.Clues) {
				d.RunsIn(w.Host, w.Program, w.Unit)
			}
		}
	}
	for _, log := range h.Logs {
		pairDescriptions(d, log)
		pairUIDs(d, log)
	}
	pairProcesses(d, h)
	pairLogFiles(d, h)
	return d
}

// pairUIDs learns the UIDs of pods. By default the kubelet tells of a pod's deletion by nothing else.
func pairUIDs(d *subject.Directory, log *history.Log) {
	for _, s := range log.Series {
		for _, v := range s.Values {
			if v.Name == "uid" && s.NamedPod != "" && s.Rule().Means == rule.Named {
				d.IdentifyPod(v.Text, s.NamedPod)
			}
		}
	}
}

// pairLogFiles gives a log whose path names its program to the one failed service of its host that is named after that:
// /var/log/redis/ to redis-server.service, and /var/log/postgresql/ to postgresql@17-main.service.
func pairLogFiles(d *subject.Directory, h *history.History) {
	failed := map[string][]string{} // the services, by host
	for _, log := range h.Logs {
		for _, s := range log.Series {
			if s.Fatal && d.Reports(&s.Clues) && strings.HasSuffix(s.Unit, ".service") && !slices.Contains(failed[s.Host.Name], s.Unit) {
				failed[s.Host.Name] = append(failed[s.Host.Name], s.Unit)
			}
		}
	}
	for _, log := range h.Logs {
		if !log.OfNode || log.Program == "" || log.Pod != "" {
			continue
		}
		namesakes := keep(failed[log.Host], func(unit string) bool {
			rest, isPrefix := strings.CutPrefix(unit, log.Program)
			return isPrefix && strings.ContainsAny(rest[:min(1, len(rest))], ".-@")
		})
		if len(namesakes) != 1 {
			continue
		}
		for _, s := range log.Series {
			s.Unit = cmp.Or(s.Unit, namesakes[0])
		}
		for _, w := range log.Writers {
			w.Unit = cmp.Or(w.Unit, namesakes[0])
		}
	}
}

// A mention is one hit of a series.
type mention struct {
	at     history.Moment
	series *history.Series
}

func mentionsIn(log *history.Log, wanted func(*history.Series) bool) []mention {
	chosen, count := keep(log.Series, func(s *history.Series) bool { return s.Step != nil && wanted(s) }), 0
	for _, s := range chosen {
		count += len(s.Ticks)
	}
	mentions := make([]mention, 0, count)
	for _, s := range chosen {
		for i := range s.Ticks {
			mentions = append(mentions, mention{s.Ticks[i].Last, s})
		}
	}
	slices.SortStableFunc(mentions, func(a, b mention) int { return int(a.at.Seq - b.at.Seq) })
	return mentions
}

// pairDescriptions joins the two names that systemd before version 250 has for a
// unit. It tells of one failure, or of one restart, in two lines in a row:
//
//	shop.service: Failed with result 'exit-code'.
//	Failed to start Web Shop.
//
// So it does of an exit that it has waited for:
//
//	shop.service: Succeeded.
//	Stopped Web Shop.
func pairDescriptions(d *subject.Directory, log *history.Log) {
	pair := func(lines []mention, isFirst func(named, described mention) bool) {
		for i := 1; i < len(lines); i++ {
			named, described := lines[i-1], lines[i]
			if !subject.IsUnitName(named.series.Unit) {
				named, described = described, named
			}
			host, description := described.series.Host, described.series.Unit
			together := lines[i].at.Seq-lines[i-1].at.Seq <= 2 && named.at.Since(described.at).Abs() <= time.Second && named.series.Host == host
			if !together || !subject.IsUnitName(named.series.Unit) || !isFirst(named, described) {
				continue
			}
			if isPaired := subject.IsUnitName(d.Unit(host, description)); !isPaired {
				d.Describe(host, description, named.series.Unit)
			}
		}
	}
	failures := mentionsIn(log, func(s *history.Series) bool { return s.Fatal && d.Reports(&s.Clues) })
	pair(failures, func(_, _ mention) bool { return true })
	restarts := mentionsIn(log, func(s *history.Series) bool {
		return d.Reports(&s.Clues) && (s.Rule().Means == rule.Stopped || s.Rule().Means == rule.Started)
	})
	pair(restarts, func(named, described mention) bool {
		return named.series.Rule().Means == rule.Stopped && described.at.After(named.at)
	})
	exits := mentionsIn(log, func(s *history.Series) bool {
		means := s.Rule().Means
		return d.Reports(&s.Clues) && (s.Fatal || means == rule.Named || means == rule.Ready || means == rule.Stopped)
	})
	pair(exits, func(named, described mention) bool {
		return described.series.Rule().Means == rule.Stopped && described.at.Seq == named.at.Seq+1
	})
}
