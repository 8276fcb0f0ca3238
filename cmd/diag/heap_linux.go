package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useHugePages asks for the next stretch of the heap to be in huge pages, as it is anyway on
// many systems. On a virtual machine, faults on small pages are a twentieth of a large log's cost.
func useHugePages() {
	_ = unix.Madvise(make([]byte, firstHeap), unix.MADV_HUGEPAGE) // a kernel may have none
	runtime.GC()                                                  // frees the stretch, untouched, for what is allocated next
}
