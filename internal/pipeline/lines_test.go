package pipeline_test

import (
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
)

func TestEntriesAreShownOnLinesWithoutGaps(t *testing.T) {
	app := parse.Writer{Host: "a", Program: "app"}
	for name, c := range map[string]struct {
		entries []parse.Entry
		want    []string
	}{
		"rows of a store": {
			[]parse.Entry{{Writer: app, Message: "one", Cursor: "x"}, {Writer: app, Message: "two", Cursor: "y"}},
			[]string{"1x a app: one", "2y a app: two"},
		},
		"a list of events": {
			[]parse.Entry{{Line: 2, Writer: app, Message: "one"}, {Line: 2, Writer: app, Message: "two"}, {Line: 4, Writer: app, Message: "three"}},
			[]string{"1 ", "2 a app: one | a app: two", "3 ", "4 a app: three"},
		},
	} {
		var got []string
		stream := source.Stream{Entries: func() ([]parse.Entry, error) { return c.entries, io.EOF }}
		pipeline.EachLine(stream, func(line pipeline.Line) bool {
			got = append(got, fmt.Sprintf("%d%s %s", line.Number, line.Cursor, line.Text))
			return true
		})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
