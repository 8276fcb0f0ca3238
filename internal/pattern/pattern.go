// Package pattern finds the regular expressions of rules in log text, quickly. A
// Filter finds the few records that hold a pattern's fixed words, and a
// backtracker runs the pattern on those. Package regexp is the reference for both.
package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/simd"
)

// A Pattern is a regular expression that ignores case. It runs on text whose
// ASCII letters have been lowered, which is many times faster than folding
// inside the regexp engine and leaves offsets as they were.
type Pattern struct {
	Source string
	// Literals holds what every match contains: one string of each list.
	// They are in lower case, and the most selective list comes first.
	Literals [][]string
	// Names holds the name of each group, as regexp.SubexpNames does.
	Names []string

	// Always holds the captures that take part in every match.
	Always []string

	regexp   func() *regexp.Regexp
	tree     *syntax.Regexp
	compile  sync.Once
	compiled *program // nil if the backtracker cannot run it
}

// New checks source. Compiling is left to the first use.
func New(source string) (*Pattern, error) {
	if strings.Contains(source, "(?-i") {
		return nil, errors.New("patterns always ignore case; test the case in `when`")
	}
	tree, err := syntax.Parse(source, syntax.Perl&^syntax.OneLine|syntax.FoldCase)
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "error parsing regexp: "))
	}
	lower(tree)
	literals := requiredLiterals(tree)
	return &Pattern{
		Source:   source,
		Literals: literals,
		Names:    tree.CapNames(),
		Always:   alwaysCaptured(tree),
		regexp:   sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(sourceOf(tree)) }),
		tree:     tree,
	}, nil
}

func (p *Pattern) program() *program {
	p.compile.Do(func() { p.compiled = newProgram(p.tree) })
	return p.compiled
}

// HasLiterals reports whether lowered holds one literal of each list.
func HasLiterals(lowered []byte, lists [][]string) bool {
	for _, list := range lists {
		if !slices.ContainsFunc(list, func(literal string) bool { return scan.Contains(lowered, literal) }) {
			return false
		}
	}
	return true
}

// IsQuick reports whether FindLikely is as quick to find no match as HasLiterals is.
func (p *Pattern) IsQuick() bool {
	program := p.program()
	return program != nil && program.quick
}

// Find returns the offsets of the first match in lowered and of its groups, or nil.
// It may put them in memory.
func (p *Pattern) Find(memory []int, lowered []byte) []int {
	if !p.IsQuick() && !HasLiterals(lowered, p.Literals) {
		return nil
	}
	return p.FindLikely(memory, lowered)
}

// FindLikely is Find for a caller that has looked for the literals already.
func (p *Pattern) FindLikely(memory []int, lowered []byte) []int {
	if program := p.program(); program != nil {
		if groups, sure := program.find(memory, lowered); sure {
			return groups
		}
	}
	return p.FindPlainly(lowered)
}

// FindPlainly is Find without its short cuts. It is the reference for tests.
func (p *Pattern) FindPlainly(lowered []byte) []int { return p.regexp().FindSubmatchIndex(lowered) }

// sourceOf writes a tree as a regexp. It writes the character classes itself,
// since Regexp.String spends milliseconds on each negated one.
func sourceOf(tree *syntax.Regexp) string {
	const placeholder = 0x10F000 // private use
	var classes []string
	var withoutClasses func(re *syntax.Regexp) *syntax.Regexp
	withoutClasses = func(re *syntax.Regexp) *syntax.Regexp {
		if re.Op == syntax.OpCharClass && len(re.Rune) > 0 {
			class, stand := "", rune(placeholder+len(classes))
			for i := 0; i < len(re.Rune); i += 2 {
				class += fmt.Sprintf(`\x{%x}-\x{%x}`, re.Rune[i], re.Rune[i+1])
			}
			classes = append(classes, fmt.Sprintf(`\x{%x}`, stand), "["+class+"]")
			return &syntax.Regexp{Op: syntax.OpLiteral, Rune: []rune{stand}}
		}
		c := *re
		c.Sub = nil
		for _, sub := range re.Sub {
			c.Sub = append(c.Sub, withoutClasses(sub))
		}
		return &c
	}
	source := withoutClasses(tree).String()
	return strings.NewReplacer(classes...).Replace(source)
}

// AppendLower appends text to dst as patterns expect it.
func AppendLower(dst, text []byte) []byte { return simd.AppendLower(dst, text) }

// lower rewrites the case-folding literals of re to match lowered text.
// Character classes hold both cases already.
func lower(re *syntax.Regexp) {
	for _, sub := range re.Sub {
		lower(sub)
	}
	re.Flags &^= syntax.FoldCase
	if re.Op != syntax.OpLiteral {
		return
	}
	for i, r := range re.Rune {
		if r < utf8.RuneSelf {
			re.Rune[i] = unicode.ToLower(r)
		}
	}
	if !slices.ContainsFunc(re.Rune, hasOtherCase) {
		return
	}
	var parts []*syntax.Regexp
	for _, r := range re.Rune {
		part := &syntax.Regexp{Op: syntax.OpLiteral, Rune: []rune{r}}
		if hasOtherCase(r) {
			part.Flags = syntax.FoldCase
		}
		parts = append(parts, part)
	}
	*re = syntax.Regexp{Op: syntax.OpConcat, Sub: parts}
}

func hasOtherCase(r rune) bool { return r >= utf8.RuneSelf && unicode.SimpleFold(r) != r }

func alwaysCaptured(re *syntax.Regexp) []string {
	if re.Op == syntax.OpStar || re.Op == syntax.OpQuest || re.Op == syntax.OpRepeat && re.Min == 0 {
		return nil
	}
	var names []string
	for i, sub := range re.Sub {
		inner := alwaysCaptured(sub)
		if re.Op == syntax.OpAlternate && i > 0 {
			names = slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(inner, name) })
		} else {
			names = append(names, inner...)
		}
	}
	if re.Name != "" {
		names = append(names, re.Name)
	}
	return names
}
