//go:build unix

package pipeline_test

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/pipeline"
	"github.com/diag/diag/internal/source"
	"github.com/diag/diag/internal/synth"
)

var march = time.Date(2025, time.March, 1, 0, 0, 0, 0, time.UTC)

// A followedLog is a file or a folder below a made-up /var/log, which is followed while it changes.
type followedLog struct {
	testing.TB
	folder   string
	path     string // below the folder; "" for all of it
	subjects bool   // see pipeline.Options
	run      *pipeline.Run
	stop     context.CancelFunc
	written  int64
	lines    int
	pace     pace
}

// A pace says when followed files are looked at, so that an hour of a log need not take an hour.
type pace struct {
	mu   sync.Mutex
	next chan time.Time
}

func (p *pace) after(time.Duration) <-chan time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.next == nil {
		p.next = make(chan time.Time)
	}
	return p.next
}

// look has each file and folder that waits looked at once.
func (p *pace) look() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.next != nil {
		close(p.next)
		p.next = nil
	}
}

// change makes the changes that touch the log, and returns when all that they wrote has been read.
func (f *followedLog) change(changes ...synth.Change) {
	f.Helper()
	for _, c := range changes {
		if !strings.HasPrefix(c.Path, f.path) {
			continue
		}
		if err := c.Apply(f.folder); err != nil {
			f.Fatal(err)
		}
		f.written += int64(len(c.Text))
		f.lines += strings.Count(c.Text, "\n")
	}
	if f.run == nil {
		ctx, stop := context.WithCancel(f.Context())
		inputs := source.Path(filepath.Join(f.folder, f.path), source.Options{Follow: true, After: f.pace.after})
		f.run, f.stop = builtIn().Start(ctx, inputs, pipeline.Options{Excerpt: pipeline.ExcerptNever, Subjects: f.subjects}), stop
	}
	const step, stepsToLook, mostSteps = 2 * time.Millisecond, 250, 30_000
	for i := range mostSteps {
		if i%stepsToLook == 0 { // again, for one that was not yet waiting
			f.pace.look()
		}
		time.Sleep(step)
		if read, _ := f.run.Progress(); read == f.written {
			return
		}
	}
	read, _ := f.run.Progress()
	f.Fatalf("%d bytes were written, and %d read", f.written, read)
}

func (f *followedLog) end() *diagnose.Diagnosis {
	f.stop()
	<-f.run.Done()
	return f.run.Diagnosis()
}

// activeIn words all that the active findings say, but for where their evidence is.
func activeIn(d *diagnose.Diagnosis) string {
	var text strings.Builder
	for f := range diagnose.All(d.Findings) {
		if f.State != diagnose.Active {
			continue
		}
		fmt.Fprintln(&text, f.ID, f.Rule.ID, f.Subject, f.Severity, f.Hosts, f.Count, f.First.Date, f.Last.Date, len(f.Effects))
		fmt.Fprintln(&text, " ", f.Title, f.Cause, f.StateReason, f.Link, f.Confirm, f.Fix)
		for _, e := range f.Evidence {
			fmt.Fprintln(&text, " ", e.Time.Date, e.Text)
		}
	}
	for _, down := range d.Down {
		fmt.Fprintln(&text, down.Subject, down.Host, down.Since.Date)
	}
	return text.String()
}

// BenchmarkMonth follows a node for 30 days, with a diagnosis after each hour: 90
// rotations, 6 boots and 7,200 pods. The last five days should cost what days 6 to 10 do.
func BenchmarkMonth(b *testing.B) {
	for _, input := range []struct{ name, path string }{{"file", synth.Syslog}, {"folder", ""}} {
		b.Run(input.name, func(b *testing.B) {
			for b.Loop() {
				followMonth(b, &followedLog{TB: b, folder: b.TempDir(), path: input.path})
			}
		})
	}
}

func followMonth(b *testing.B, log *followedLog) {
	const period = 5 // days, from one boot to the next
	node := &synth.Node{Seed: 1, Now: march, LinesAnHour: 3600, PodsAnHour: 10, PodHours: 10}
	debug.FreeOSMemory()
	var peak uint64
	for day := period; day <= 30; day += period {
		var cpu time.Duration
		linesBefore := log.lines
		for range period * 24 {
			changes := node.Hour()
			before := cpuTime(b)
			log.change(changes...)
			log.run.Interim()
			cpu += cpuTime(b) - before
			peak = max(peak, memoryInUse())
		}
		runtime.GC()
		runtime.GC() // the second empties the pools of buffers
		b.ReportMetric(float64(cpu)/float64(log.lines-linesBefore), fmt.Sprintf("day%02d-cpu-ns/line", day))
		b.ReportMetric(float64(readMetric("/gc/heap/live:bytes"))/1e6, fmt.Sprintf("day%02d-live-MB", day))
	}
	b.ReportMetric(float64(peak)/1e6, "peak-MB")
	if active := activeIn(log.end()); !strings.Contains(active, synth.StuckPod) {
		b.Errorf("%s is not among what is active:\n%s", synth.StuckPod, active)
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// memoryInUse returns what the process has taken from the system and not given back.
func memoryInUse() uint64 {
	return readMetric("/memory/classes/total:bytes") - readMetric("/memory/classes/heap/released:bytes")
}

func readMetric(name string) uint64 {
	samples := []metrics.Sample{{Name: name}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}
