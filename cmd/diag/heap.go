package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/diag/diag/internal/journal"
)

// firstHeap is more than most runs allocate in all.
const firstHeap = 64 << 20

// prepareHeap puts the first garbage collection off until the heap has that size, unless the
// user has set GOGC. It must come before anything is loaded, and so goes by the bare arguments.
func prepareHeap(args []string) {
	const leastHeap = 4 << 20 // the runtime takes its percentage of no less
	// The journal's child keeps nothing: collecting costs it less than new pages do.
	if os.Getenv("GOGC") != "" || slices.Contains(args, journal.ChildCommand) {
		return
	}
	usual := debug.SetGCPercent(-1)
	if slices.ContainsFunc(args, isLargeFile) {
		useHugePages()
	}
	debug.SetGCPercent(100 * firstHeap / leastHeap)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func isLargeFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() >= 64<<20
}
