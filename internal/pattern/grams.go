package pattern

import (
	"math"

	"github.com/diag/diag/internal/simd"
)

// gramCounts says how often the literals of a filter hold each gram. A gram
// that many of them hold, such as "failed t", is common in logs too, and a poor
// one to look for. Grams that share a count only look more common than they are.
type gramCounts [1 << 16]uint16

func gramsOf(literals []string) *gramCounts {
	var counts gramCounts
	for _, text := range literals {
		for rest := text; len(rest) >= simd.ShortGram; rest = rest[1:] {
			counts[simd.ShortHash(rest)>>16]++
		}
	}
	return &counts
}

func (c *gramCounts) of(text string) int { return int(c[simd.ShortHash(text)>>16]) }

// withinWord is how much more common a gram is taken to be if it joins no two words. A
// word that few literals have may still be on every line of a log, as a program's name is.
const withinWord = 4096

// rarestGram returns where a literal has its rarest gram, among the offsets
// from first on that are a stride apart.
func (c *gramCounts) rarestGram(literal string, first int) (offset, length int) {
	if len(literal) < first+simd.LongGram {
		return first, simd.ShortGram
	}
	least := math.MaxInt
	for i := first; i+simd.LongGram <= len(literal); i += simd.Stride {
		count := c.of(literal[i:]) * c.of(literal[i+simd.LongGram-simd.ShortGram:])
		if !joinsWords(literal[i:]) {
			count *= withinWord
		}
		if count < least {
			offset, least = i, count
		}
	}
	return offset, simd.LongGram
}

// joinsWords reports whether the long gram that text starts with has a blank in its middle half.
func joinsWords(text string) bool {
	return text[2] == ' ' || text[3] == ' ' || text[4] == ' ' || text[5] == ' '
}
