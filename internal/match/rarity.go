package match

import (
	"math"

	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/simd"
)

// A census counts the grams in samples of the logs being read. It decides what
// the filter looks for, and so how fast it is; never what it finds. Grams that
// share a count only look more common than they are.
type census [1 << 16]uint16

// sample takes about so many samples, spread evenly but out of step with what repeats.
func (c *census) sample(text []byte, samples int) {
	step := len(text)/max(samples, 1) + 1
	for from := 0; from+step+simd.LongGram <= len(text); from += step {
		i := from + int(uint64(uint32(from)*0x9E3779B1)*uint64(step)>>32)
		long, short := simd.Hashes(text[i : i+simd.LongGram])
		c[long>>16] = min(c[long>>16], math.MaxUint16-1) + 1
		c[short>>16] = min(c[short>>16], math.MaxUint16-1) + 1
	}
}

// of returns how often a gram was sampled.
func (c *census) of(gram string) int { return int(c[simd.Hash(gram)>>16]) }

// rarestGram returns where a literal has the gram that the fewest samples will pass,
// among the offsets from first on that are a stride apart.
func (c *census) rarestGram(literal string, first int) (offset, length int) {
	if len(literal) < first+simd.LongGram {
		return first, simd.ShortGram
	}
	// Many messages open and end alike, so the middle comes first.
	choices, least := (len(literal)-first-simd.LongGram)/simd.Stride+1, math.MaxInt
	for n, i := 0, choices/2; n < choices && least > 0; n, i = n+1, i+1 {
		if i == choices {
			i = 0
		}
		// Grams that start alike share a word of the sieve, and let each other through as it fills.
		const byChance = 4
		gram := literal[first+i*simd.Stride:]
		if count := byChance*c.of(gram[:simd.LongGram]) + c.of(gram[:simd.ShortGram]); count < least {
			offset, least = first+i*simd.Stride, count
		}
	}
	return offset, simd.LongGram
}

// rarestList returns which list of literals is best for the filter. They come
// longest first, and it must be able to take that one.
func (c *census) rarestList(lists [][]string) int {
	if len(lists) == 1 || !filterable(lists[1]) {
		return 0
	}
	best, least := 0, math.MaxInt
	for i := 0; i < len(lists) && least > 0 && filterable(lists[i]); i++ {
		if cost := c.cost(lists[i]); cost < least {
			best, least = i, cost
		}
	}
	return best
}

func filterable(literals []string) bool { return rule.Shortest(literals) >= shortestFiltered }

// cost guesses how often a text has one of the literals: each is as rare as its rarest gram.
func (c *census) cost(literals []string) (sum int) {
	for _, text := range literals {
		least := math.MaxInt
		for rest := text; len(rest) >= simd.LongGram && least > 0; rest = rest[1:] {
			least = min(least, c.of(rest[:simd.LongGram]))
		}
		for first := len(text) - simd.LongGram + 1; first < simd.Stride; first++ {
			sum += c.of(text[first:first+simd.ShortGram]) / wastedCandidate
		}
		sum += least
	}
	return sum
}
