package fact

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/diag/diag/internal/lazy"
)

// A table reads an output in which a row gives at most one fact.
type table struct {
	of      string // the command, for errors
	heading string // its first line, if that is no row
	// filler matches the lines that belong to it and tell nothing.
	filler lazy.Regexp
	// likeRow matches what is meant for a row, even a damaged one. If it is nil, those are the lines that row matches.
	likeRow lazy.Regexp
	row     lazy.Regexp
	// read turns the groups of row into a fact, or nil.
	read func(groups []string) Fact
}

// below returns the table whose heading is first, or nil if that is another line.
func (t table) below(heading lazy.Regexp, first string) output {
	if !heading().MatchString(first) {
		return nil
	}
	t.heading = first
	return t
}

// from returns the table, which has no heading, if first is one of its rows.
func (t table) from(first string) output {
	if !t.row().MatchString(strings.TrimSpace(first)) {
		return nil
	}
	return t
}

// elision is what people put where they have left rows out.
var elision = lazy.Compile(`^\W?(\.\.\.+|…)\W?$`)

func (t table) take(l Line, emit func(Statement)) (bool, error) {
	text := strings.TrimSpace(l.Text)
	groups := t.row().FindStringSubmatch(text)
	switch {
	case text == "": // a paste may have one after each row
		return t.heading != "", nil
	case l.Text == t.heading:
	case groups != nil:
		if f := t.read(groups); f != nil {
			emit(statementOf(f, l))
		}
	case elision().MatchString(text), t.filler != nil && t.filler().MatchString(l.Text):
	case t.likeRow != nil && t.likeRow().MatchString(text):
		return true, fmt.Errorf("a row of %s is malformed", t.of)
	default:
		return false, nil
	}
	return true, nil
}

func (table) end(func(Statement)) {}

func statementOf(f Fact, l Line) Statement {
	return Statement{f, l.Number, squeezed(l.Text)}
}

// amount matches a number as df and free print it: 512, 1.5G, 1,5Gi or 0B.
const amount = `-?\d+(?:[.,]\d+)?(?:[kKMGTPE]i?)?B?`

// amountOf reads an amount. unit is that of a bare number.
func amountOf(text string, unit int) int {
	digits := strings.TrimRight(text, "kKMGTPEiB")
	value, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64) // a pattern has matched it
	if suffix := strings.ToUpper(text[len(digits):]); suffix != "" {
		unit = 1 << (10 * strings.IndexByte("BKMGTPE", suffix[0]))
	}
	const most = 1 << 62 // network file systems make up sizes
	return int(max(0, min(value*float64(unit), most)))
}
