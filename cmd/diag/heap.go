package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/diag/diag/internal/source"
)

// firstHeap is more than most runs allocate in all.
const firstHeap = 48 << 20

// prepareHeap puts the first garbage collection off until the heap has grown by that much, unless the user has set GOGC.
func prepareHeap(inputs []source.Input) {
	const (
		large     = 64 << 20 // bytes of input
		leastHeap = 4 << 20  // the runtime takes its percentage of no less
	)
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(-1)
	if slices.ContainsFunc(inputs, func(input source.Input) bool { return input.Size >= large }) {
		useHugePages()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	debug.SetGCPercent(max(usual, int(100*firstHeap/max(memory.HeapAlloc, leastHeap))))
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
