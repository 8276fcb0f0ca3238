package pipeline_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
)

func TestAStoreThatGivesNoContextIsAskedOnceAndReported(t *testing.T) {
	asked := 0
	store := source.Input{Name: "store", Around: func(context.Context, string, time.Time, int) (source.Stream, error) {
		asked++
		return source.Stream{}, errors.New("it is down")
	}}
	d := &diagnose.Diagnosis{
		Sources:  []diagnose.Source{{Name: "store/n1", Stream: "store/n1"}},
		Findings: []*diagnose.Finding{{Evidence: make([]diagnose.Evidence, 3)}},
	}
	pipeline.AddContext(t.Context(), d, []source.Input{store}, 2)
	if want := []string{"store/n1: no more context: it is down"}; asked != 1 || !slices.Equal(d.Warnings, want) {
		t.Errorf("asked %d times, and warned %q", asked, d.Warnings)
	}
}
