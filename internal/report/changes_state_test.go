package report_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/report"
	"github.com/diag/diag/internal/rule"
)

// stateOfVersion1 is a follower's state as the first release with --state wrote it. It must always open.
const stateOfVersion1 = `{"version":1,"findings":[
	{"id":"same","state":"active","hosts":["n1"],"rule":"a/b","kind":"cause","title":"It is","severity":"error","confidence":"high","subject":{"kind":"unit","name":"a.service"}},
	{"id":"mended","state":"active","hosts":["n1"],"rule":"a/b"},
	{"id":"gone","state":"active","hosts":["n1"],"rule":"a/b"},
	{"id":"past","state":"recovered","hosts":["n1"],"rule":"a/b"}]}`

// with returns a diagnosis of findings such as "same active".
func with(findings ...string) *diagnose.Diagnosis {
	d := new(diagnose.Diagnosis)
	for _, text := range findings {
		id, state, _ := strings.Cut(text, " ")
		d.Findings = append(d.Findings, &diagnose.Finding{ID: id, State: diagnose.State(state), Rule: new(rule.Rule), Hosts: []string{"n1"}})
	}
	return d
}

func TestRestartedFollowerTellsOnlyWhatHasChanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var changes report.Changes
		expect := func(d *diagnose.Diagnosis, want string) {
			t.Helper()
			var got string
			for _, c := range changes.Next(d) {
				got += fmt.Sprintf("%s %s %t; ", c.ID, c.State, c.Existing)
				if c.State == diagnose.Withdrawn && (c.Text(io.Discard, report.Look{Width: 80}, true) != nil || c.JSON(io.Discard) != nil) {
					t.Error("a withdrawn finding cannot be printed")
				}
			}
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		if err := changes.Resume([]byte(stateOfVersion1)); err != nil {
			t.Fatal(err)
		}
		expect(with(), "") // the input has yet to be read
		now := with("same active", "mended recovered", "new active")
		expect(now, "mended recovered false; new active false; ")
		time.Sleep(2 * time.Minute)
		expect(now, "gone withdrawn false; ")

		stored, err := changes.State()
		changes = report.Changes{}
		if err != nil || changes.Resume(stored) != nil {
			t.Fatalf("%s, %v", stored, err)
		}
		expect(now, "")

		changes = report.Changes{}
		expect(with("same active"), "same active true; ")
		expect(with("same active", "new active"), "new active false; ")
	})
}

func TestAFaultAcceptedForTwoReasonsIsToldOnce(t *testing.T) {
	d := &diagnose.Diagnosis{Accepted: with("same active", "same active").Findings}
	d.Accepted[0].Accepted = &diagnose.Acceptance{Reason: "being retired"}
	d.Accepted[1].Accepted, d.Accepted[1].Hosts = &diagnose.Acceptance{Reason: "a test node"}, []string{"n2"}
	var changes report.Changes
	if first, second := changes.Next(d), changes.Next(d); len(first) != 2 || len(second) != 0 {
		t.Errorf("%d changes, and then %d", len(first), len(second))
	}
}

func TestAFindingIsWithdrawnThoughAnotherHostHasHadIt(t *testing.T) {
	var changes report.Changes
	before := with("task active", "task recovered")
	before.Findings[0].Hosts, before.Findings[0].Rule.Main = []string{"n2"}, new(rule.Step)
	changes.Next(before)
	got := changes.Next(with("task recovered"))
	if len(got) != 1 || got[0].State != diagnose.Withdrawn || strings.Join(got[0].Hosts, " ") != "n2" {
		t.Errorf("got %+v", got)
	}
}
