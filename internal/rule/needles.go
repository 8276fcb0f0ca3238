package rule

import (
	"math"
	"slices"

	"github.com/diag/diag/internal/simd"
)

// Needles are lists of literals, ready to be looked for in lowered text.
type Needles []needleList

type needleList struct {
	place   int // among the lists that were given
	needles []needle
}

type needle struct {
	text string
	rare simd.Pair
}

// commonness guesses how often lowered log text has each byte, in parts of a thousand.
var commonness = func() (parts [256]int) {
	const rarestFirst = "zqj[]()yw_x,k7986b5vf4g=3h2m\"-:.1/du0plcrnsoiat e"
	for i := range len(rarestFirst) {
		parts[rarestFirst[i]] = 1 + i*i/40
	}
	return parts
}()

// A place is what something that is looked for has at one offset; see simd.Pair.
type place struct {
	byte, loose byte
	commonness  int
}

func newPlace(b, loose byte) place {
	p := place{b, loose, commonness[b]}
	for unset := loose; unset != 0; unset = (unset - 1) & loose {
		p.commonness += commonness[b&^unset]
	}
	return p
}

// rarestPair picks two of the places. Neighbours often come together, and count as more common.
func rarestPair(places []place) simd.Pair {
	first, second, least := 0, 0, math.MaxInt
	for i, p := range places {
		if p.commonness < places[first].commonness {
			first = i
		}
	}
	for i, p := range places {
		cost := p.commonness
		if i == first-1 || i == first+1 {
			cost = 3*cost + 10
		}
		if i != first && cost < least {
			second, least = i, cost
		}
	}
	a, b := places[first], places[second]
	return simd.Pair{Length: len(places), Places: [2]int{first, second}, Bytes: [2]byte{a.byte, b.byte}, Loose: [2]byte{a.loose, b.loose}}
}

// NewNeedles prepares lists of literals. The shortest list will go first.
func NewNeedles(lists [][]string) Needles {
	all := make(Needles, len(lists))
	for i, list := range lists {
		all[i] = needleList{i, make([]needle, 0, len(list))}
		for _, text := range list {
			places := make([]place, 0, 64)
			for _, c := range []byte(text) {
				places = append(places, newPlace(c, 0))
			}
			all[i].needles = append(all[i].needles, needle{text, rarestPair(places)})
		}
	}
	slices.SortStableFunc(all, func(a, b needleList) int { return len(a.needles) - len(b.needles) })
	return all
}

// In reports whether the text holds one literal of each list. seen is the place of a list that it is known to, or -1.
func (all Needles) In(lowered []byte, seen int) bool {
	for _, list := range all {
		found := list.place == seen
		for i := 0; i < len(list.needles) && !found; i++ {
			found = list.needles[i].in(lowered)
		}
		if !found {
			return false
		}
	}
	return true
}

func (n *needle) in(text []byte) bool {
	for {
		i := n.rare.Index(text)
		if i < 0 || string(text[i:i+len(n.text)]) == n.text {
			return i >= 0
		}
		text = text[i+1:]
	}
}
