package victorialogs

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxQuery is the longest query that a store takes unless it is told otherwise.
const maxQuery = 16384

// quote makes any text a string of LogsQL, whose escapes are Go's.
func quote(text string) string { return strconv.Quote(text) }

func equals(field, value string) string { return quote(field) + ":=" + quote(value) }

func anyOf(filters ...string) string { return "(" + strings.Join(filters, " OR ") + ")" }

// anyEquals returns a filter for the rows that have the value in one of the fields.
func anyEquals(fields []string, value string) string {
	filters := make([]string, len(fields))
	for i, field := range fields {
		filters[i] = equals(field, value)
	}
	return anyOf(filters...)
}

func fieldList(fields []string) string {
	quoted := make([]string, len(fields))
	for i, field := range fields {
		quoted[i] = quote(field)
	}
	return strings.Join(quoted, ",")
}

// A span is a stretch of time, without its end.
type span struct{ from, to time.Time }

func (s span) filter() string {
	return fmt.Sprintf("_time:[%s,%s)", s.from.UTC().Format(time.RFC3339Nano), s.to.UTC().Format(time.RFC3339Nano))
}

func earliest(a, b time.Time) time.Time { return slices.MinFunc([]time.Time{a, b}, time.Time.Compare) }
func latest(a, b time.Time) time.Time   { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }

// checkFilter makes sure that a user's filter stays inside the brackets that it is put in.
func checkFilter(filter string) error {
	depth := 0
	for i := 0; i < len(filter); i++ {
		switch c := filter[i]; c {
		case '"', '\'', '`':
			for i++; i < len(filter) && filter[i] != c; i++ {
				if filter[i] == '\\' && c != '`' {
					i++
				}
			}
			if i >= len(filter) {
				return errors.New("a quote is not closed")
			}
		case '#':
			i += strings.IndexByte(filter[i:]+"\n", '\n')
		case '(', '[': // a range may start with one kind and end with the other
			depth++
		case ')', ']':
			depth--
			if depth < 0 {
				return errors.New("a bracket closes that was not opened")
			}
		case '|':
			if depth == 0 {
				return errors.New("it takes a filter without pipes, since diag adds its own")
			}
		}
	}
	if depth > 0 {
		return errors.New("a bracket is not closed")
	}
	return nil
}
