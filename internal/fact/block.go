package fact

import (
	"strings"

	"github.com/diag/diag/internal/lazy"
)

// A block reads an output of labelled lines, which give one fact together.
type block struct {
	// line matches each of them, with the label and the value as its groups.
	line lazy.Regexp
	// read returns the fact, or nil, and the label of the line that shows it best.
	read func(values map[string]string) (f Fact, shownBy string)

	values map[string]string
	lines  map[string]Line
}

// from returns the block if first is one of its lines.
func (b block) from(first string) output {
	if !b.line().MatchString(strings.TrimSpace(first)) {
		return nil
	}
	b.values, b.lines = map[string]string{}, map[string]Line{}
	return b
}

func (b block) take(l Line, _ func(Statement)) (bool, error) {
	groups := b.line().FindStringSubmatch(strings.TrimSpace(l.Text))
	if groups == nil {
		return false, nil
	}
	label, value := groups[1], groups[2]
	if _, startsAnother := b.values[label]; startsAnother {
		return false, nil
	}
	b.values[label], b.lines[label] = value, l
	return true, nil
}

func (b block) end(emit func(Statement)) {
	if f, label := b.read(b.values); f != nil {
		emit(statementOf(f, b.lines[label]))
	}
}
