package pattern

import (
	"bytes"
	"regexp/syntax"
	"slices"
	"unicode/utf8"

	"github.com/diag/diag/internal/scan"
)

// A backtracker finds the match that package regexp would, in a tenth of the
// time, by reading bytes and remembering nothing. It gives up where that will
// not do: at a character that a class must decode, and when it has worked so
// long that regexp's linear time is the better deal.
type backtracker struct {
	text   []byte
	groups []int
	budget int // of steps; below 0 once it has given up
}

const (
	stepsPerByte = 20
	maxDepth     = 1000
)

// A program is a pattern made ready for the backtracker.
type program struct {
	start   *node
	opening *opening
	groups  int
	// leading is the run that every match starts with, if it has no upper bound.
	leading *node
	// atLine says that every match starts a line.
	atLine bool
	// quick says that it is as quick to find no match as to look for the literals.
	quick bool
}

// newProgram returns nil for a pattern that the backtracker cannot run.
func newProgram(tree *syntax.Regexp) *program {
	start := compile(tree)
	if start == nil {
		return nil
	}
	p := &program{start: start, opening: openingOf(start), groups: tree.MaxCap() + 1}
	for start.op == opCapture {
		start = start.next
	}
	p.atLine = start.empty == syntax.EmptyBeginLine
	if start.op == opRun && start.max < 0 {
		p.leading = start
	}
	p.quick = p.atLine || start.op == opText && p.opening.rare != nil
	return p
}

// find is like regexp's FindSubmatchIndex, but fills the memory that it is given.
// Its answer counts only if it is sure.
func (p *program) find(memory []int, text []byte) (groups []int, sure bool) {
	groups = slices.Grow(memory[:0], 2*p.groups)[:2*p.groups]
	for i := range groups {
		groups[i] = -1
	}
	b := backtracker{text, groups, stepsPerByte * (len(text) + 50)}
	for i := 0; i <= len(text) && b.budget >= 0; i++ {
		if !p.atLine {
			i = p.opening.next(text, i)
			if i < 0 {
				break
			}
		}
		if b.between(i) && b.match(p.start, i, 0) {
			groups[0] = i
			return groups, b.budget >= 0
		}
		if p.atLine {
			end := bytes.IndexByte(text[i:], '\n')
			if end < 0 {
				break
			}
			i += end
		} else if p.leading != nil { // a match from within the run would have been one from its start
			i += p.leading.span(text[i:])
		}
	}
	return nil, b.budget >= 0
}

// span returns how many bytes at the start of text a run takes for certain.
func (n *node) span(text []byte) int {
	if n.stop >= 0 {
		if i := bytes.IndexByte(text, byte(n.stop)); i >= 0 {
			return i
		}
		return len(text)
	}
	return n.sure.Span(text)
}

func (b *backtracker) giveUp() bool {
	b.budget = -1
	return false
}

// between reports whether i lies between characters, and gives up if it may not.
func (b *backtracker) between(i int) bool {
	return i == len(b.text) || utf8.RuneStart(b.text[i]) || b.giveUp()
}

// match reports whether the text matches from node n and offset i on.
func (b *backtracker) match(n *node, i, depth int) bool {
	for ; ; n = n.next {
		b.budget--
		if b.budget < 0 || depth > maxDepth {
			return b.giveUp()
		}
		switch n.op {
		case opMatch:
			b.groups[1] = i
			return true
		case opText:
			if !scan.HasPrefix(b.text[i:], n.text) {
				return false
			}
			i += len(n.text)
		case opAssert:
			if n.empty&syntax.EmptyOpContext(b.runeAt(i-1), b.runeAt(i)) == 0 {
				return false
			}
		case opCapture:
			before := b.groups[n.slot]
			b.groups[n.slot] = i
			if b.match(n.next, i, depth+1) {
				return true
			}
			b.groups[n.slot] = before
			return false
		case opChoice:
			return b.choose(n, i, depth+1)
		case opRun:
			return b.run(n, i, depth+1)
		}
	}
}

// runeAt is right for assertions, which know only ASCII.
func (b *backtracker) runeAt(i int) rune {
	if i < 0 || i == len(b.text) {
		return -1
	}
	return rune(b.text[i])
}

func (b *backtracker) choose(n *node, i, depth int) bool {
	for ; n.op == opChoice; n = n.alt {
		if n.first.allows(b.text, i) && b.match(n.next, i, depth) {
			return true
		}
	}
	return b.match(n, i, depth)
}

func (b *backtracker) run(n *node, i, depth int) bool {
	limit := len(b.text)
	if n.max >= 0 {
		limit = min(limit, i+n.max)
	}
	end := i + n.span(b.text[i:limit])
	b.budget -= end - i
	if end < limit && n.set[b.text[end]] == unsure {
		return b.giveUp()
	}
	if n.after != nil {
		return b.runTo(n, i+n.min, end, depth)
	}
	if n.lazy {
		for at := i + n.min; at <= end; at++ {
			if n.first.allows(b.text, at) && b.endsRun(n, at, depth) {
				return b.budget >= 0
			}
		}
		return false
	}
	least := i + n.min
	for at := n.first.last(b.text, least, end); at >= least; at = n.first.last(b.text, least, at-1) {
		if b.endsRun(n, at, depth) {
			return b.budget >= 0
		}
	}
	return false
}

// endsRun reports whether the rest matches if the run ends at an offset, or the backtracker has given up.
func (b *backtracker) endsRun(n *node, at, depth int) bool {
	return b.between(at) && b.match(n.next, at, depth) || b.budget < 0
}

// runTo ends a run only where what comes after it may open.
func (b *backtracker) runTo(n *node, least, most, depth int) bool {
	ends, text := make([]int, 0, 8), b.text[:min(len(b.text), most+n.after.length)]
	for at := n.after.next(text, least); at >= 0; at = n.after.next(text, at+1) {
		ends = append(ends, at)
	}
	if !n.lazy {
		slices.Reverse(ends)
	}
	for _, at := range ends {
		if b.endsRun(n, at, depth) {
			return b.budget >= 0
		}
	}
	return false
}
