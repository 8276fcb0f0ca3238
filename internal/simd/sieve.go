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
	mix      = 0x85EBCA6B
)

// Hashes returns the hashes of the two grams that the first 8 bytes of b start with.
func Hashes(b []byte) (long, short uint32) {
	_, long, short = hashes(binary.LittleEndian.Uint32(b), binary.LittleEndian.Uint32(b[4:]))
	return long, short
}

func hashes(low, high uint32) (word, long, short uint32) {
	low, high = low|foldBits, high|foldBits
	start := low*spread + high<<24
	return start >> (32 - sieveBits), (start + high) * mix, start * mix
}

// marks returns a word with one bit in each byte.
func marks(hash uint32) uint32 {
	x := hash>>5 ^ hash>>16
	return 1<<(x&7) | 1<<8<<(x>>8&7) | 1<<16<<(x>>16&7) | 1<<24<<(x>>24&7)
}

// Hash returns the hash of a gram of either length.
func Hash(gram string) uint32 {
	_, hash := place(gram)
	return hash
}

func place(gram string) (word, hash uint32) {
	if len(gram) == ShortGram {
		word, _, hash = hashes(binary.LittleEndian.Uint32([]byte(gram[:4])), uint32(gram[4]))
	} else {
		word, hash, _ = hashes(binary.LittleEndian.Uint32([]byte(gram[:4])), binary.LittleEndian.Uint32([]byte(gram[4:8])))
	}
	return word, hash
}

// Add lets a gram of either length through, and returns its hash.
func (s *Sieve) Add(gram string) uint32 {
	word, hash := place(gram)
	s[word] |= marks(hash)
	return hash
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
			at, longHash, shortHash := hashes(binary.LittleEndian.Uint32(block[sample*Stride:]), binary.LittleEndian.Uint32(block[sample*Stride+4:]))
			word := s[at]
			if word == 0 { // most are
				continue
			}
			if marks(longHash)&^word == 0 {
				long[i] |= 1 << sample
			}
			if marks(shortHash)&^word == 0 {
				short[i] |= 1 << sample
			}
		}
	}
}
