//go:build !purego

package simd

import "golang.org/x/sys/cpu"

var vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

//go:noescape
func lowerAVX2(dst *byte, text []byte)

//go:noescape
func indexPairAVX2(p *Pair, text []byte) int

//go:noescape
func listPairAVX2(p *Pair, text []byte, offsets *int32) int

//go:noescape
func indexSetAVX2(s *Set, text []byte) int

//go:noescape
func spanAVX2(c *Class, text []byte) int

//go:noescape
func siftAVX2(s *Sieve, text *byte, long []uint64, short *uint64)
