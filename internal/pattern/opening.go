package pattern

import (
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/diag/diag/internal/simd"
)

// An opening describes the first few bytes of every match, so that the
// backtracker is started at few places.
type opening struct {
	// places has, for each byte, a bit for each place at which a match may have it.
	places [256]uint16
	length int
	rare   *simd.Pair // nil if no two places are rare enough
}

const (
	longestOpening = 16
	enoughToFit    = 4 // places, beside the rare pair; the rest is left to the match itself
)

func openingOf(start *node) *opening {
	o := &opening{length: longestOpening}
	o.follow(start, 0, map[*node]uint16{})
	var inAny, inNot [longestOpening]byte // the bits that some byte of a place has, and that some lacks
	for b := range o.places {
		o.places[b] &= 1<<o.length - 1
		for rest := o.places[b]; rest != 0 && (b < 'A' || b > 'Z'); rest &= rest - 1 { // lowered text has no capitals
			inAny[bits.TrailingZeros16(rest)] |= byte(b)
			inNot[bits.TrailingZeros16(rest)] |= ^byte(b)
		}
	}
	places := make([]place, o.length)
	for i := range places {
		places[i] = newPlace(inAny[i], inAny[i]&inNot[i])
	}
	const rareEnough = 5000 // in a million offsets
	if o.length > 0 {
		if pair := rarestPair(places); places[pair.Places[0]].commonness*places[pair.Places[1]].commonness < rareEnough {
			o.rare = &pair
		}
	}
	return o
}

// follow adds the bytes that the node may match at a place, and those after them.
func (o *opening) follow(n *node, place int, seen map[*node]uint16) {
	if place >= o.length || seen[n]&(1<<place) != 0 {
		return
	}
	seen[n] |= 1 << place
	switch n.op {
	case opMatch:
		o.length = place
	case opText:
		for i := 0; i < len(n.text) && place+i < o.length; i++ {
			o.places[n.text[i]] |= 1 << (place + i)
		}
		o.follow(n.next, place+len(n.text), seen)
	case opRun:
		var covered uint16
		longest, wide := n.max, slices.Contains(n.set[:], unsure)
		if longest < 0 {
			longest = o.length
		} else if wide {
			longest *= utf8.UTFMax
		}
		for taken := 0; taken <= longest && place+taken < o.length; taken++ {
			if taken >= n.min {
				o.follow(n.next, place+taken, seen)
			}
			if taken < longest {
				covered |= 1 << (place + taken)
			}
		}
		for b, answer := range n.set {
			if answer != no || wide && !utf8.RuneStart(byte(b)) {
				o.places[b] |= covered
			}
		}
	case opChoice:
		o.follow(n.alt, place, seen)
		fallthrough
	default:
		o.follow(n.next, place, seen)
	}
}

// next returns the first offset from i at which a match may start, or -1.
func (o *opening) next(text []byte, i int) int {
	if o.length == 0 {
		return i
	}
	if o.rare != nil {
		for ; i+o.length <= len(text); i++ {
			skip := o.rare.Index(text[i:])
			if skip < 0 {
				break
			}
			i += skip
			if o.fits(text[i : i+min(o.length, enoughToFit)]) {
				return i
			}
		}
		return -1
	}
	// Bit n of fitting says that the last n+1 bytes fit the first places.
	fitting, whole := uint(0), uint(1)<<(o.length-1)
	for n, b := range text[i:] {
		fitting = (2*fitting + 1) & uint(o.places[b])
		if fitting >= whole {
			return i + n + 1 - o.length
		}
	}
	return -1
}

func (o *opening) fits(window []byte) bool {
	for place, b := range window {
		if o.places[b]>>place&1 == 0 {
			return false
		}
	}
	return true
}

// A lead says which bytes may come first (bit 0) and second (bit 1) in what matches from some node on.
type lead [256]uint8

func leadOf(n *node) *lead {
	o, l := opening{length: 2}, new(lead)
	o.follow(n, 0, map[*node]uint16{})
	pastEnd := uint16(0b11) << o.length // anything may follow a match
	for b := range l {
		l[b] = uint8(o.places[b] | pastEnd)
	}
	return l
}

// allows reports whether the text at i can be the start of such a match.
func (l *lead) allows(text []byte, i int) bool {
	return i >= len(text) || l[text[i]]&1 != 0 && (i+1 == len(text) || l[text[i+1]]&2 != 0)
}

// last returns the last offset from least to most that it allows, or else one that is less.
func (l *lead) last(text []byte, least, most int) int {
	at := most
	for at >= least && !l.allows(text, at) {
		at--
	}
	return at
}
