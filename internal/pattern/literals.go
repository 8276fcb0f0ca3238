package pattern

import (
	"cmp"
	"regexp/syntax"
	"slices"
	"unicode/utf8"
)

// maxSpellings bounds how many strings a part of a pattern is expanded into.
const maxSpellings = 24

// requiredLiterals returns lists of strings such that every match of re holds
// one string of each list. The most selective list comes first.
func requiredLiterals(re *syntax.Regexp) [][]string {
	lists := slices.DeleteFunc(required(re), func(list []string) bool { return Shortest(list) == 0 })
	slices.SortStableFunc(lists, func(a, b []string) int { return cmp.Compare(Shortest(b), Shortest(a)) })
	return lists
}

// MinLiteral is the least fixed text that tells a log line from most others.
const MinLiteral = 6

// Shortest returns the length of the shortest string of a list of literals.
func Shortest(list []string) int {
	return len(slices.MinFunc(list, func(a, b string) int { return cmp.Compare(len(a), len(b)) }))
}

func required(re *syntax.Regexp) [][]string {
	if all := spellings(re); all != nil {
		return [][]string{all}
	}
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return required(re.Sub[0])
	case syntax.OpRepeat:
		if re.Min > 0 {
			return required(re.Sub[0])
		}
	case syntax.OpAlternate:
		var either []string
		for _, sub := range re.Sub {
			lists := requiredLiterals(sub)
			if len(lists) == 0 {
				return nil
			}
			either = append(either, lists[0]...)
		}
		return [][]string{either}
	case syntax.OpConcat:
		return requiredInSequence(flattened(re))
	}
	return nil
}

// flattened returns the parts of a sequence, with the sequences in its groups laid out.
func flattened(re *syntax.Regexp) (parts []*syntax.Regexp) {
	if re.Op != syntax.OpConcat && re.Op != syntax.OpCapture || spellings(re) != nil {
		return []*syntax.Regexp{re}
	}
	for _, sub := range re.Sub {
		parts = append(parts, flattened(sub)...)
	}
	return parts
}

// requiredInSequence joins neighbours with few spellings into longer literals.
func requiredInSequence(parts []*syntax.Regexp) [][]string {
	var lists [][]string
	run := []string{""}
	for _, part := range parts {
		next := spellings(part)
		if joined := product(run, next); joined != nil {
			run = joined
			continue
		}
		lists = append(lists, run)
		if next == nil && part.Op == syntax.OpAlternate && len(run) == 1 && len(run[0]) < MinLiteral {
			part = prefixed(run[0], part)
		}
		run = next
		if next == nil {
			lists = append(lists, required(part)...)
			run = []string{""}
		}
	}
	return append(lists, run)
}

// prefixed puts a prefix back before each alternative, out of which package syntax has factored it.
func prefixed(prefix string, either *syntax.Regexp) *syntax.Regexp {
	whole := &syntax.Regexp{Op: syntax.OpAlternate}
	for _, sub := range either.Sub {
		parts := []*syntax.Regexp{{Op: syntax.OpLiteral, Rune: []rune(prefix)}, sub}
		if sub.Op == syntax.OpConcat {
			parts = append(parts[:1], sub.Sub...)
		}
		whole.Sub = append(whole.Sub, &syntax.Regexp{Op: syntax.OpConcat, Sub: parts})
	}
	return whole
}

// spellings returns every string that re can match, or nil if there are many.
func spellings(re *syntax.Regexp) []string {
	switch re.Op {
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText,
		syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return []string{""}
	case syntax.OpLiteral:
		// U+FFFD also matches any byte that is not UTF-8.
		if re.Flags&syntax.FoldCase == 0 && !slices.Contains(re.Rune, utf8.RuneError) {
			return []string{string(re.Rune)}
		}
	case syntax.OpCharClass:
		return classSpellings(re.Rune)
	case syntax.OpCapture:
		return spellings(re.Sub[0])
	case syntax.OpQuest:
		if all := spellings(re.Sub[0]); all != nil {
			return append(all, "")
		}
	case syntax.OpAlternate:
		var all []string
		for _, sub := range re.Sub {
			more := spellings(sub)
			all = append(all, more...)
			if more == nil || len(all) > maxSpellings {
				return nil
			}
		}
		return all
	case syntax.OpConcat:
		all := []string{""}
		for _, sub := range re.Sub {
			all = product(all, spellings(sub))
			if all == nil {
				return nil
			}
		}
		return all
	}
	return nil
}

func classSpellings(ranges []rune) []string {
	const most = 4
	var all []string
	for i := 0; i < len(ranges); i += 2 {
		for r := ranges[i]; r <= ranges[i+1]; r++ {
			if 'A' <= r && r <= 'Z' {
				continue // lowered text has none
			}
			all = append(all, string(r))
			if len(all) > most || r == utf8.RuneError {
				return nil
			}
		}
	}
	return all
}

func product(heads, tails []string) []string {
	if len(tails) == 0 || len(heads)*len(tails) > maxSpellings {
		return nil
	}
	all := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}
