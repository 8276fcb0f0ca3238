package pipeline_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
)

var (
	nine = time.Date(2025, 3, 4, 9, 0, 0, 0, time.UTC)

	anyMinute = rapid.Map(rapid.IntRange(0, 3), func(n int) time.Time { return nine.Add(time.Duration(n) * time.Minute) })

	// anyRun is some klog lines of one writer and one instant.
	anyRun = rapid.Custom(func(t *rapid.T) string {
		at := anyMinute.Draw(t, "time")
		opening := fmt.Sprintf("%s %s[812]: %s%s     812", at.Format("2006-01-02T15:04:05-0700"),
			rapid.SampledFrom([]string{"a kubelet", "b kubelet", "b kube-apiserver"}).Draw(t, "writer"),
			rapid.SampledFrom([]string{"I", "E", "F"}).Draw(t, "level"), at.Format("0102 15:04:05.000000"))
		var run strings.Builder
		for _, message := range rapid.SliceOfN(rapid.SampledFrom([]string{
			`main.go:7] "Finished syncing" key="shop/web"`,
			`gadget.go:12] the gadget is "out of \"order\""`,
			`server.go:274] failed to run Kubelet: running with swap on is not supported, please disable swap!`,
			`store.go:3] write /var/lib/kubelet/state: no space left on device`,
		}), 1, 8).Draw(t, "messages") {
			fmt.Fprintln(&run, opening, message)
		}
		return run.String()
	})
)

// A line that ends in CRLF takes none of the parser's short cuts, so its record owes nothing to the one before.
func TestShortCutsNeverChangeWhatAWindowHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(anyRun, 1, 12).Draw(t, "runs"), "")
		var options pipeline.Options
		if rapid.Bool().Draw(t, "since") {
			options.Since = anyMinute.Draw(t, "from")
		}
		if rapid.Bool().Draw(t, "until") {
			options.Until = anyMinute.Draw(t, "to")
		}
		read := func(text string, plain bool) string {
			stream := source.Stream{Reader: strings.NewReader(text), Name: "log", Plain: plain}
			input := source.Input{Name: "log", Read: func(_ context.Context, v source.Visitor) { v.Visit(stream) }}
			d := builtIn().Diagnose(context.Background(), []source.Input{input}, options)
			for i := range d.Sources {
				d.Sources[i].Bytes = 0
			}
			return asJSON(t, d)
		}
		if got, want := read(text, true), read(strings.ReplaceAll(text, "\n", "\r\n"), false); got != want {
			t.Fatalf("%s\nby short cuts: %s\nwithout: %s", text, got, want)
		}
	})
}
