package rule

import (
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
	rare pair
}

// A pair is the two rarest bytes of something that is looked for, and their places in it.
type pair struct {
	bytes  [2]byte
	places [2]int
	known  int
}

// consider offers the pair a byte. With only one, it has that one twice.
func (p *pair) consider(b byte, place int) {
	switch p.known++; {
	case p.known == 1:
		p.bytes, p.places = [2]byte{b, b}, [2]int{place, place}
	case commonness[b] < commonness[p.bytes[0]]:
		p.bytes, p.places = [2]byte{b, p.bytes[0]}, [2]int{place, p.places[0]}
	case p.known == 2 || commonness[b] < commonness[p.bytes[1]]:
		p.bytes[1], p.places[1] = b, place
	}
}

// index returns the first offset at which something of this length has the pair, or -1.
func (p *pair) index(text []byte, length int) int {
	starts := len(text) - length + 1
	if starts <= 0 {
		return -1
	}
	return simd.IndexPair(text[p.places[0]:][:starts], text[p.places[1]:], p.bytes[0], p.bytes[1])
}

// commonness ranks the bytes of lowered log text; those not listed are the rarest.
var commonness = func() (ranks [256]uint8) {
	const rarestFirst = "zqj[]()yw_x,k7986b5vf4g=3h\"2m-:.1/du0plcrnsoiat e"
	for i := range len(rarestFirst) {
		ranks[rarestFirst[i]] = uint8(i + 1)
	}
	return ranks
}()

// NewNeedles prepares lists of literals. The shortest list will go first.
func NewNeedles(lists [][]string) Needles {
	all := make(Needles, len(lists))
	for i, list := range lists {
		all[i] = needleList{i, make([]needle, 0, len(list))}
		for _, text := range list {
			n := needle{text: text}
			for at := range len(text) {
				n.rare.consider(text[at], at)
			}
			all[i].needles = append(all[i].needles, n)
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
		i := n.rare.index(text, len(n.text))
		if i < 0 || string(text[i:i+len(n.text)]) == n.text {
			return i >= 0
		}
		text = text[i+1:]
	}
}
