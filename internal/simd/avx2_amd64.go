//go:build !purego

package simd

import "golang.org/x/sys/cpu"

var vectors = cpu.X86.HasAVX2

//go:noescape
func lowerAVX2(text []byte)

//go:noescape
func indexPairAVX2(p *Pair, text []byte) int

//go:noescape
func markPairsAVX2(marks []uint32, text *byte, a, b byte)

//go:noescape
func indexSetAVX2(s *Set, text []byte) int

//go:noescape
func siftAVX2(s *Sieve, text *byte, long []byte, short *byte)
