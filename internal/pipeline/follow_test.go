//go:build unix

package pipeline_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/synth"
)

const unitFails = "2025-03-01T00:00:01.000000+00:00 cp-1 systemd[1]: shop.service: Failed with result 'exit-code'.\n"

func chatter(lines int) string {
	return strings.Repeat("2025-03-01T00:00:01.000000+00:00 cp-1 kernel: all is well\n", lines)
}

func replay(t *testing.T, path string) *diagnose.Diagnosis {
	return builtIn().Diagnose(t.Context(), source.Path(path, source.Options{}), pipeline.Options{Excerpt: pipeline.ExcerptNever})
}

// The replay is of every line that the node wrote, with nothing rotated, deleted or forgotten.
func TestForgettingChangesNothingActive(t *testing.T) {
	for seed, path := range []string{synth.Syslog, ""} {
		t.Run(fmt.Sprintf("%q", path), func(t *testing.T) {
			builtIn()
			synctest.Test(t, func(t *testing.T) {
				time.Sleep(time.Until(march.AddDate(0, 1, 0))) // the fake clock starts in 2000
				node := &synth.Node{Seed: uint64(seed), Now: march, LinesAnHour: 10, PodsAnHour: 8, PodHours: 2}
				log, whole := &followedLog{TB: t, folder: t.TempDir(), path: path}, t.TempDir()
				for hour := range 48 {
					changes := node.Hour()
					log.change(changes...)
					if hour%4 == 0 {
						log.run.Interim()
					}
					for _, c := range changes {
						if c.Action == synth.Append {
							must(t, c.Apply(whole))
						}
					}
				}
				followed, replayed := log.end(), replay(t, filepath.Join(whole, path))
				if got, want := activeIn(followed), activeIn(replayed); got != want || !strings.Contains(got, synth.StuckPod) {
					t.Errorf("followed:\n%s\nreplayed:\n%s", got, want)
				}
				if path != "" {
					return
				}
				if 2*len(followed.Sources) > len(replayed.Sources) {
					t.Errorf("%d sources are left of %d", len(followed.Sources), len(replayed.Sources))
				}
				if !slices.ContainsFunc(followed.Sources, func(s diagnose.Source) bool { return strings.Contains(s.Name, "and earlier runs") }) {
					t.Error("no runs of the stuck pod were joined")
				}
			})
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEvidenceHasTheLineOfItsOwnFile(t *testing.T) {
	const cronStarts = "2025-03-01T00:00:01.000000+00:00 cp-1 systemd[1]: Started cron.service - Cron.\n"
	builtIn()
	synctest.Test(t, func(t *testing.T) {
		log := &followedLog{TB: t, folder: t.TempDir(), path: synth.Syslog, subjects: true}
		rotate := synth.Change{Action: synth.Rotate, Path: synth.Syslog}
		want := func(places ...string) {
			t.Helper()
			synctest.Wait()
			d := log.run.Interim()
			for i, e := range []*diagnose.Evidence{&d.Findings[0].Evidence[0], d.Subjects[1].Evidence} {
				s := d.Sources[e.Source]
				if got := fmt.Sprintf("%s:%d of %d", filepath.Base(s.Name), e.Line, s.Lines); got != places[i] {
					t.Errorf("got %s, want %s", got, places[i])
				}
			}
		}
		log.change(synth.Change{Path: synth.Syslog, Text: chatter(5)})
		log.change(rotate, synth.Change{Path: synth.Syslog, Text: chatter(1) + cronStarts + unitFails})
		want("syslog:3 of 3", "syslog:2 of 3")
		log.change(rotate, synth.Change{Path: synth.Syslog, Text: chatter(1)})
		want("syslog (rotated):3 of 8", "syslog (rotated):2 of 8")
		log.end()
	})
}

func TestDeletingAPodEndsOnlyWhatItsLogsSaid(t *testing.T) {
	const pod = "pods/shop_web-1_0b1c5d1f-1111-4222-8333-44445555aaaa"
	const fatal = `2025-03-01T00:00:02.000000000Z stderr F level=fatal msg="open /data/db: permission denied"` + "\n"
	builtIn()
	synctest.Test(t, func(t *testing.T) {
		log := &followedLog{TB: t, folder: t.TempDir()}
		want := func(states ...string) {
			t.Helper()
			for range 3 { // two listings must lack a file, and it is then read to its end
				log.change()
			}
			var got []string
			for _, f := range log.run.Interim().Findings {
				got = append(got, fmt.Sprint(f.Subject.Kind, " ", f.State))
			}
			if slices.Sort(got); !slices.Equal(got, states) {
				t.Errorf("got %q, want %q", got, states)
			}
		}
		log.change(synth.Change{Path: "old.log", Text: unitFails})
		log.change(synth.Change{Path: pod + "/app/0.log", Text: fatal}, synth.Change{Path: pod + "/app/1.log", Text: fatal})
		want("container active", "unit active")
		must(t, os.Remove(filepath.Join(log.folder, pod, "app/0.log")))
		want("container active", "unit active")
		log.change(synth.Change{Action: synth.Remove, Path: pod}, synth.Change{Action: synth.Remove, Path: "old.log"})
		want("container quiet", "unit active")
		log.end()
	})
}

func TestFirstDiagnosisWaitsForText(t *testing.T) {
	builtIn()
	for delay, findings := range map[time.Duration]int{2 * time.Second: 1, time.Minute: 0} {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			reader, writer := io.Pipe()
			defer func() { must(t, writer.Close()) }()
			defer time.AfterFunc(delay, func() { _, _ = io.WriteString(writer, unitFails) }).Stop()
			builtIn().Start(ctx, []source.Input{inputOf("slow", reader)}, pipeline.Options{}).Follow(ctx, func(d *diagnose.Diagnosis) {
				if stop(); len(d.Findings) != findings {
					t.Errorf("with text after %s, the first diagnosis has %d findings", delay, len(d.Findings))
				}
			})
		})
	}
}
