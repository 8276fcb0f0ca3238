package simd

import "encoding/binary"

// A Sieve is a Bloom filter of grams, which are pieces of text of two lengths.
// The first bytes of a gram choose a word, so one look-up serves both lengths.
// Case is folded by setting one bit of each byte, which also merges some
// punctuation; that can only let more through.
type Sieve [1 << sieveBits]uint32

// Sift samples a text every Stride bytes.
const (
	Stride    = 4
	LongGram  = 8
	ShortGram = 5

	sieveBits = 15
)

// The assembly has these too.
const (
	foldBits = 0x20202020
	spread   = 0x9E3779B1
	stir     = 0xCA6B85EB
)

const mix = 0x85EBCA6B

// Hashes returns the hashes of the two grams that the first 8 bytes of b start with.
func Hashes(b []byte) (long, short uint32) {
	long, short = keys(binary.LittleEndian.Uint32(b), binary.LittleEndian.Uint32(b[4:]))
	return long * mix, short * mix
}

// keys are hashes that are half done. The short one also chooses the word.
func keys(low, high uint32) (long, short uint32) {
	low, high = low|foldBits, high|foldBits
	short = low*spread + high<<24
	return short + high, short
}

func (s *Sieve) wordFor(short uint32) *uint32 { return &s[short>>(32-sieveBits)] }

// marks returns a word with one bit in each byte.
func marks(key uint32) uint32 {
	low, high := key&0xffff*(stir&0xffff)>>16, key>>16*(stir>>16)>>16
	return 1<<(low&7) | 1<<8<<(low>>8&7) | 1<<16<<(high&7) | 1<<24<<(high>>8&7)
}

// ShortHash returns the hash of the short gram that text starts with.
func ShortHash(text string) uint32 {
	_, short := keys(binary.LittleEndian.Uint32([]byte(text[:4])), uint32(text[4]))
	return short * mix
}

func keysOf(gram string) (own, short uint32) {
	low := binary.LittleEndian.Uint32([]byte(gram[:4]))
	if len(gram) == ShortGram {
		_, short = keys(low, uint32(gram[4]))
		return short, short
	}
	return keys(low, binary.LittleEndian.Uint32([]byte(gram[4:8])))
}

// Add lets a gram of either length through, and returns its hash.
func (s *Sieve) Add(gram string) uint32 {
	own, short := keysOf(gram)
	*s.wordFor(short) |= marks(own)
	return own * mix
}

// Block is the bytes of text that make one word of passes, and Overrun is how far Sift reads past the last block.
const (
	Block   = 64 * Stride
	Overrun = LongGram - Stride
)

// Sift sets a bit of long or of short for each sample whose gram of that length
// may have been added. It reads as many blocks as each of them has words.
func (s *Sieve) Sift(text []byte, long, short []uint64) {
	text, short = text[:len(long)*Block+Overrun], short[:len(long)]
	if vectors && len(long) > 0 {
		siftAVX2(s, &text[0], long, &short[0])
	} else {
		s.sift(text, long, short)
	}
}

func (s *Sieve) sift(text []byte, long, short []uint64) {
	for i := range long {
		block := (*[Block + Overrun]byte)(text[i*Block:])
		long[i], short[i] = 0, 0
		for sample := range 64 {
			longKey, shortKey := keys(binary.LittleEndian.Uint32(block[sample*Stride:]), binary.LittleEndian.Uint32(block[sample*Stride+4:]))
			word := *s.wordFor(shortKey)
			if word == 0 { // most are
				continue
			}
			if marks(longKey)&^word == 0 {
				long[i] |= 1 << sample
			}
			if marks(shortKey)&^word == 0 {
				short[i] |= 1 << sample
			}
		}
	}
}
