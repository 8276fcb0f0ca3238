//go:build !amd64 || purego

package simd

// vectors being a constant, the compiler drops every call of the functions below.
const vectors = false

func lowerAVX2(*byte, []byte)                   { panic("simd: no AVX2") }
func indexPairAVX2(*Pair, []byte) int           { panic("simd: no AVX2") }
func listPairAVX2(*Pair, []byte, *int32) int    { panic("simd: no AVX2") }
func indexSetAVX2(*Set, []byte) int             { panic("simd: no AVX2") }
func spanAVX2(*Class, []byte) int               { panic("simd: no AVX2") }
func siftAVX2(*Sieve, *byte, []uint64, *uint64) { panic("simd: no AVX2") }
