package report

import (
	"testing"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/rule"
)

func TestWhatBeganBeforeTheLogsStartsAtTheEdgeOfTheTimeline(t *testing.T) {
	at := func(hour int) diagnose.Time {
		return diagnose.Time{Date: time.Date(2025, 3, 4, hour, 0, 0, 0, time.UTC)}
	}
	d := &diagnose.Diagnosis{
		Sources:  []diagnose.Source{{First: at(8), Last: at(12)}},
		Nodes:    []diagnose.Node{{Host: "n1", First: at(8), Last: at(12)}},
		Findings: []*diagnose.Finding{{Rule: new(rule.Rule), Activity: []diagnose.Burst{{Host: "n1", First: at(1), Last: at(9)}}}},
	}
	if got := newTimeline(d).Lanes[0].Marks[0].stretch; got != (stretch{Left: 0, Width: 25}) {
		t.Errorf("got %+v", got)
	}
}
