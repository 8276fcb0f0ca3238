package pattern

import (
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/diag/diag/internal/simd"
)

// A node is a step of a pattern as the backtracker runs it. Where package regexp
// takes a step for each character, a node takes a whole literal or a whole run.
type node struct {
	op        op
	next, alt *node // alt is tried if next fails
	text      string
	set       *byteSet
	sure      *simd.Class // the bytes for which the set says yes
	stop      int         // the one byte that the set does not take, or -1
	min, max  int         // of a run; max is -1 if there is none
	lazy      bool
	slot      int            // of a capture
	empty     syntax.EmptyOp // what an assertion asks for
	first     *lead          // what may come after a run or start a choice's next
	after     *opening       // of what comes after a run such as .*, if that can be searched for
}

type op uint8

const (
	opMatch op = iota
	opText
	opRun
	opChoice
	opCapture
	opAssert
)

// A byteSet says which bytes a class takes.
type byteSet [256]answer

type answer uint8

const (
	no answer = iota
	yes
	unsure // it depends on the character that the byte is part of
)

var assertions = map[syntax.Op]syntax.EmptyOp{
	syntax.OpBeginLine: syntax.EmptyBeginLine, syntax.OpEndLine: syntax.EmptyEndLine,
	syntax.OpBeginText: syntax.EmptyBeginText, syntax.OpEndText: syntax.EmptyEndText,
	syntax.OpWordBoundary: syntax.EmptyWordBoundary, syntax.OpNoWordBoundary: syntax.EmptyNoWordBoundary,
}

// A compiler turns a pattern's tree into nodes.
type compiler struct {
	nodes   []*node
	refused bool // the pattern has a part that is left to package regexp
}

// compile returns the first node of the pattern, or nil.
func compile(tree *syntax.Regexp) *node {
	var c compiler
	start := c.compile(tree, c.add(node{op: opMatch}))
	if c.refused {
		return nil
	}
	for _, n := range c.nodes {
		if n.op == opRun || n.op == opChoice {
			n.first = leadOf(n.next)
		}
		if n.op == opRun && n.stop >= 0 {
			if after := openingOf(n.next); after.rare != nil {
				n.after = after
			}
		}
	}
	return start
}

func (c *compiler) add(n node) *node {
	c.nodes = append(c.nodes, &n)
	return &n
}

// compile returns the nodes that match re and go on to next.
func (c *compiler) compile(re *syntax.Regexp, next *node) *node {
	if ranges := classOf(re); ranges != nil {
		return c.run(ranges, node{min: 1, max: 1, next: next})
	}
	switch re.Op {
	case syntax.OpEmptyMatch:
		return next
	case syntax.OpLiteral:
		c.refused = c.refused || slices.Contains(re.Rune, utf8.RuneError) // it matches any byte that is not UTF-8
		return c.add(node{op: opText, text: string(re.Rune), next: next})
	case syntax.OpCapture:
		inner := c.compile(re.Sub[0], c.add(node{op: opCapture, slot: 2*re.Cap + 1, next: next}))
		return c.add(node{op: opCapture, slot: 2 * re.Cap, next: inner})
	case syntax.OpConcat:
		for _, sub := range slices.Backward(re.Sub) {
			next = c.compile(sub, next)
		}
		return next
	case syntax.OpAlternate:
		rest := c.compile(re.Sub[len(re.Sub)-1], next)
		for _, sub := range slices.Backward(re.Sub[:len(re.Sub)-1]) {
			rest = c.add(node{op: opChoice, next: c.compile(sub, next), alt: rest})
		}
		return rest
	case syntax.OpStar:
		return c.repeat(re, 0, -1, next)
	case syntax.OpPlus:
		return c.repeat(re, 1, -1, next)
	case syntax.OpQuest:
		return c.repeat(re, 0, 1, next)
	case syntax.OpRepeat:
		return c.repeat(re, re.Min, re.Max, next)
	}
	c.refused = c.refused || assertions[re.Op] == 0
	return c.add(node{op: opAssert, empty: assertions[re.Op], next: next})
}

func (c *compiler) repeat(re *syntax.Regexp, least, most int, next *node) *node {
	sub, lazy := re.Sub[0], re.Flags&syntax.NonGreedy != 0
	if ranges := classOf(sub); ranges != nil {
		return c.run(ranges, node{min: least, max: most, lazy: lazy, next: next})
	}
	if most != 1 && mayBeEmpty(sub) { // what such a loop captures is regexp's own business
		c.refused = true
		return next
	}
	optional := func(choice, body *node) *node {
		choice.next, choice.alt = body, next
		if lazy {
			choice.next, choice.alt = next, body
		}
		return choice
	}
	rest := next
	if most < 0 {
		rest = c.add(node{op: opChoice})
		optional(rest, c.compile(sub, rest))
	}
	for range most - least {
		rest = optional(c.add(node{op: opChoice}), c.compile(sub, rest))
	}
	for range least {
		rest = c.compile(sub, rest)
	}
	return rest
}

// run completes a node that repeats a class.
func (c *compiler) run(ranges []rune, n node) *node {
	n.op, n.set = opRun, new(byteSet)
	beyond := no // ASCII
	for i := 0; i < len(ranges); i += 2 {
		from, to := ranges[i], ranges[i+1]
		for r := from; r <= min(to, unicode.MaxASCII); r++ {
			n.set[r] = yes
		}
		if from <= utf8.RuneSelf && to == unicode.MaxRune && n.min <= 1 && n.max < 0 { // bytes then count as well as characters
			beyond = yes
		} else if to >= utf8.RuneSelf {
			for r := max(from, utf8.RuneSelf); r <= to && beyond == no; r++ {
				if r-from > 8 || r == utf8.RuneError {
					beyond = unsure
				}
				n.set[string(r)[0]] = unsure
			}
		}
	}
	for b := utf8.RuneSelf; b < len(n.set) && beyond != no; b++ {
		n.set[b] = beyond
	}
	n.stop = slices.Index(n.set[:], no)
	if n.stop >= 0 && (slices.Contains(n.set[n.stop+1:], no) || slices.Contains(n.set[:], unsure)) {
		n.stop = -1
	}
	if n.stop < 0 {
		n.sure = simd.NewClass(func(b byte) bool { return n.set[b] == yes })
	}
	return c.add(n)
}

// classOf returns the ranges of a part that matches one character, or nil.
func classOf(re *syntax.Regexp) []rune {
	switch {
	case re.Op == syntax.OpCharClass:
		return re.Rune
	case re.Op == syntax.OpAnyChar:
		return []rune{0, unicode.MaxRune}
	case re.Op == syntax.OpAnyCharNotNL:
		return []rune{0, '\n' - 1, '\n' + 1, unicode.MaxRune}
	case re.Op == syntax.OpLiteral && re.Flags&syntax.FoldCase != 0: // lower leaves these one letter each
		ranges := []rune{re.Rune[0], re.Rune[0]}
		for r := unicode.SimpleFold(re.Rune[0]); r != re.Rune[0]; r = unicode.SimpleFold(r) {
			ranges = append(ranges, r, r)
		}
		return ranges
	}
	return nil
}

func mayBeEmpty(re *syntax.Regexp) bool {
	switch re.Op {
	case syntax.OpLiteral, syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return false
	case syntax.OpAlternate, syntax.OpCapture, syntax.OpPlus:
		return slices.ContainsFunc(re.Sub, mayBeEmpty)
	case syntax.OpRepeat:
		return re.Min == 0 || mayBeEmpty(re.Sub[0])
	case syntax.OpConcat:
		return !slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return !mayBeEmpty(sub) })
	}
	return true
}
