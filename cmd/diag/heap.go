package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"

	"github.com/diag/diag/internal/journal"
)

const (
	firstHeap = 64 << 20 // is more than most runs allocate in all
	mostHeap  = 80 << 20 // with its gaps and the program itself, makes under 150 MB
)

// prepareHeap puts the first garbage collection off until the heap has the first size, unless the
// user has set GOGC. It must come before anything is loaded, and so goes by the bare arguments.
func prepareHeap(args []string) {
	const leastHeap = 4 << 20 // the runtime takes its percentage of no less
	// The journal's child keeps nothing: collecting costs it less than new pages do.
	if os.Getenv("GOGC") != "" || slices.Contains(args, journal.ChildCommand) {
		return
	}
	debug.SetGCPercent(-1)
	if slices.ContainsFunc(args, isLargeFile) {
		useHugePages()
	}
	debug.SetGCPercent(100 * firstHeap / leastHeap)
	paceCollections()
}

// paceCollections sets, after each collection, how far the heap may grow before the next.
// A memory limit would do the same, but collect without pause once an input needs more.
func paceCollections() {
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(growthAfter(int(live[0].Value.Uint64())))
		paceCollections()
	}, struct{}{})
}

// growthAfter returns a percentage: Go's usual one, or less to stay under mostHeap while that is cheap.
func growthAfter(live int) int {
	const least, usual = 15, 100
	return min(max(100*(mostHeap-live)/max(live, 1), least), usual)
}

func isLargeFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() >= 64<<20
}
