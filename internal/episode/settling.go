package episode

import (
	"cmp"
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// settling is how long a new pod may wait for a node, a volume or an image without being in trouble.
const settling = 2 * time.Minute

// newestPods returns the pod of each workload that was made last, of those that have yet to run.
func newestPods(pods map[string]history.ListedPod) map[string]history.ListedPod {
	newest := map[string]history.ListedPod{}
	for name, pod := range pods {
		for _, owner := range (subject.Subject{Kind: subject.Pod, Name: name}).Owners() {
			if rival, known := newest[owner]; pod.Pending && (!known || pod.Began().After(rival.Began())) {
				newest[owner] = pod
			}
		}
	}
	return newest
}

// isSettling reports whether a series is of something that, when its state was collected, had had too little time to become well.
func (s *Set) isSettling(series *history.Series) bool {
	began, collected, grace := series.Began(), series.Last(), series.Rule().Grace
	who, _ := s.Directory.About(&series.Clues)
	if pod := cmp.Or(s.Pods[who.PodName()], s.newestPods[who.WorkloadName()]); pod.Pending && !series.Fatal {
		began, collected, grace = pod.Began(), pod.At, max(grace, settling)
	} else if made, isNew := s.lives.created[who]; isNew && !series.Fatal && made.Time.Wall() {
		began, collected.Time, grace = made, max(collected.Time, s.LogOf(made).Span.Last), settling
	}
	log, tellsAge := s.LogOf(collected), series.Fact != nil && fact.Text(series.Fact, "age") != ""
	if log.Bundle == "" && !tellsAge { // in a quiet cluster, the latest time that objects mention is that of the trouble itself
		collected.Time = max(collected.Time, parse.Time(log.Saved.UnixNano()))
	}
	// In an excerpt, a row that names a failure counts however new its pod is.
	knowsNow := !log.Excerpt || tellsAge && series.Rule().Grace > 0
	return knowsNow && began != history.Moment{} && time.Duration(collected.Time-began.Time) < grace
}

// isMisleading is true of two facts about a pod that has been crashing and now runs: that it is ready,
// while it may be between two crashes, and its container's last crash, once the present run has held.
func (s *Set) isMisleading(series *history.Series) bool {
	holdsAt := fact.HoldsAt(series.Fact)
	if holdsAt.IsZero() {
		return false
	}
	collected := max(series.Last().Time, parse.Time(s.LogOf(series.Last()).Saved.UnixNano()))
	hasHeld := collected >= parse.Time(holdsAt.UnixNano())
	if _, isContainer := series.Fact.(fact.Container); isContainer {
		return hasHeld
	}
	return !hasHeld && series.Rule() != nil && series.Rule().Means == rule.Ready
}
