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

// sample takes about so many samples, evenly spread.
func (c *census) sample(text []byte, samples int) {
	step := len(text)/max(samples, 1) | 1
	for i := step / 2; i+simd.LongGram <= len(text); i += step {
		long, short := simd.Hashes(text[i : i+simd.LongGram])
		c[long>>16] = min(c[long>>16], math.MaxUint16-1) + 1
		c[short>>16] = min(c[short>>16], math.MaxUint16-1) + 1
	}
}

// of returns how often a literal's gram at an offset was sampled.
func (c *census) of(literal string, offset int) int {
	return int(c[gramAt(literal, offset)>>16])
}

// rarestGrams returns, for each way in which a literal can lie to the samples, the
// offset of its rarest gram. It starts in the middle, since many messages open and end alike.
func (c *census) rarestGrams(literal string) (offsets [simd.Stride]int) {
	last := len(literal) - gramOf(len(literal))
	for first := range offsets {
		choices, least := (last-first)/simd.Stride+1, math.MaxInt
		for n, i := 0, choices/2; n < choices && least > 0; n, i = n+1, i+1 {
			if i == choices {
				i = 0
			}
			if count := c.of(literal, first+i*simd.Stride); count < least {
				offsets[first], least = first+i*simd.Stride, count
			}
		}
	}
	return offsets
}

// rarestList returns which list of literals is best for the filter. They come
// longest first, and it must be able to take that one.
func (c *census) rarestList(lists [][]string) int {
	best, least := 0, math.MaxInt
	for i := 0; i < len(lists) && least > 0 && filterable(lists[i]); i++ {
		if i == 0 && (len(lists) == 1 || !filterable(lists[1])) {
			break
		}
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
		for offset := len(text) - gramOf(len(text)); offset >= 0 && least > 0; offset-- {
			least = min(least, c.of(text, offset))
		}
		sum += least
	}
	return sum
}
