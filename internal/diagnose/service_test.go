package diagnose

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
)

func TestRosterFindsWhatComparingFinds(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	anySubject := rapid.Custom(func(t *rapid.T) parse.Subject {
		return parse.Subject{
			Program: rapid.SampledFrom([]string{"", "systemd", "sshd", "kubelet"}).Draw(t, "program"),
			Unit:    rapid.SampledFrom([]string{"", "ssh.service", "ssh.socket", "sshd@7.service", "kubelet.service", "var-lib-kubelet.mount"}).Draw(t, "unit"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		var tracks []*match.Track
		for _, s := range rapid.SliceOfN(anySubject, 0, 20).Draw(t, "tracks") {
			tracks = append(tracks, &match.Track{Key: match.Key{Subject: s}})
		}
		s := anySubject.Draw(t, "subject")
		want := keep(tracks, func(t *match.Track) bool { return sameService(s, t.Subject) })
		if got := rosterOf(tracks).of(s); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
