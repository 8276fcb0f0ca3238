package report_test

import (
	"testing"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/rule"
)

func TestAnErrorThatGoesOnIsShownUnlessAProblemIsActive(t *testing.T) {
	patterns := []*diagnose.Unexplained{
		{Pattern: "a", Level: parse.Error},
		{Pattern: "b", Level: parse.Error},
		{Pattern: "c", Level: parse.Error},
		{Pattern: "stopped", Level: parse.Error, Chatter: true},
		{Pattern: "warning", Level: parse.Warning, Chatter: true, GoesOn: true},
		{Pattern: "lasting", Level: parse.Unknown, Chatter: true, GoesOn: true},
	}
	for state, want := range map[string]string{"recovered": "a b lasting ", "active": "a b c "} {
		d := with("id " + state)
		d.Findings[0].Severity, d.Unexplained = rule.Error, patterns
		got := ""
		for _, u := range report.Notable(d) {
			got += u.Pattern + " "
		}
		if got != want {
			t.Errorf("beside a problem that is %s: got %q, want %q", state, got, want)
		}
	}
}
