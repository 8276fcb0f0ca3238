package match

import (
	"testing"

	"github.com/diag/diag/internal/parse"
)

// One wording that the filter cannot take is tried on every line, and slows every diagnosis.
func TestTheFilterTakesEveryBuiltInWording(t *testing.T) {
	x := NewIndex(builtIn(t))
	for _, i := range x.unfiltered[parse.Unknown] {
		w := x.wordings[i].siblings()[x.wordings[i].place]
		t.Errorf("%s needs %d fixed characters in a row, or a level", w.Pattern.Source, shortestFiltered)
	}
}
