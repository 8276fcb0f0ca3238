package export

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/scan"
)

// A table is what the header of a CSV file says.
type table struct {
	columns     []string
	separator   rune
	linesBefore int // such as a title
}

// tableAt finds a header at the start of a file: a line of names, which the next line has as many values for.
func tableAt(start []byte) (t table, found bool) {
	const mostLinesBefore = 5
	for before := range mostLinesBefore {
		for _, separator := range ",;\t" {
			reader := newCSV(bytes.NewReader(start), separator)
			header, _ := reader.Read() // what cannot be read is no header
			first, err := reader.Read()
			t = table{columnsOf(header), separator, before}
			isAlone := errors.Is(err, io.EOF) && t.has(Time) && (t.has(Line) || t.has(Message))
			isHeader := len(header) >= 2 && t.hasNames() && scan.At(start, 0) >= ' '
			if isHeader && (len(first) == len(header) || isAlone) {
				return t, true
			}
		}
		_, start, _ = scan.Cut(start, "\n")
	}
	return table{}, false
}

func newCSV(input io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(input)
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, true, -1
	return reader
}

// columnsOf gives a column the name that it has in the table of Names, in whatever case it is written.
func columnsOf(header []string) []string {
	columns := make([]string, len(header))
	for i, name := range header {
		columns[i] = unwrapped(strings.TrimSuffix(strings.TrimSpace(name), ".keyword"))
		if lower := strings.ToLower(columns[i]); meanings[columns[i]] == nil && meanings[lower] != nil {
			columns[i] = lower
		}
	}
	return columns
}

// hasNames tells a header from a line of a log that has commas: a column is known, and all are short names.
func (t table) hasNames() bool {
	isText := func(name string) bool {
		return len(name) > 80 || strings.Count(name, " ") > 3 || strings.ContainsAny(name, `={}"`)
	}
	return (t.has(Time) || t.has(Line) || t.has(Message)) && !slices.ContainsFunc(t.columns, isText)
}

func (t table) has(role Role) bool {
	return slices.ContainsFunc(t.columns, func(name string) bool { return slices.Contains(Names[role], name) })
}

// csvRows reads the rows of a table.
type csvRows struct {
	table
	reader     *csv.Reader
	lines      int
	hasMessage bool
	// The first time that could not be read, and its line.
	badTime string
	badLine int
	// The line of the first row that has run into the next.
	runOnLine int
}

func newCSVRows(input *bufio.Reader, t table) *csvRows {
	for range t.linesBefore {
		_, _ = input.ReadString('\n') // they have been peeked at
	}
	c := &csvRows{table: t, reader: newCSV(input, t.separator)}
	_, _ = c.reader.Read() // so has the header
	return c
}

func (c *csvRows) next(entries []parse.Entry) ([]parse.Entry, error) {
	values, err := c.reader.Read()
	if err != nil {
		return entries, err
	}
	first, _ := c.reader.FieldPos(0)
	last, _ := c.reader.FieldPos(len(values) - 1)
	c.lines = c.linesBefore + last + strings.Count(values[len(values)-1], "\n")

	row := c.rowOf(values)
	e := row.Entry()
	if !row.hasText() || len(values) > len(c.columns) {
		e.Message = strings.Join(values, " ")
	}
	e.Line = c.linesBefore + first
	if e.Time.IsZero() && (e.Message == "" || c.isHeader(values)) {
		return entries, nil
	}
	if c.runOnLine == 0 && slices.ContainsFunc(values, c.holdsRow) {
		c.runOnLine = e.Line
	}
	c.hasMessage = c.hasMessage || e.Message != ""
	if e.Time.IsZero() && row.Value(Time) != "" && len(values) == len(c.columns) && c.badLine == 0 {
		c.badTime, c.badLine = row.Value(Time), e.Line
	}
	return append(entries, e), nil
}

// holdsRow recognises a value that has swallowed the next row, since it starts with a quote that does not enclose it.
func (c *csvRows) holdsRow(value string) bool {
	_, rest, _ := strings.Cut(value, "\n")
	next, _, _ := strings.Cut(rest, "\n")
	values := strings.Split(next, string(c.separator))
	return len(values) == len(c.columns) && strings.Contains(value, `"`) && !c.rowOf(values).Time().IsZero()
}

// isHeader recognises that of a second export which was joined on.
func (c *csvRows) isHeader(values []string) bool { return slices.Equal(columnsOf(values), c.columns) }

func (c *csvRows) rowOf(values []string) *Row {
	var fields []Field
	for i, value := range values[:min(len(values), len(c.columns))] {
		switch name := c.columns[i]; {
		case (name == "labels" || name == "_source") && strings.HasPrefix(value, "{"): // Grafana's and Kibana's
			fields = flatten(fields, "", []byte(value), 0)
		case value == "-": // how Kibana writes that there is none
			fields = append(fields, Field{name, ""})
		case slices.Contains(Names[Line], name) || slices.Contains(Names[Message], name): // a stack trace needs its indentation
			fields = append(fields, Field{name, value})
		default:
			fields = append(fields, Field{name, strings.TrimSpace(value)})
		}
	}
	return NewRow(fields)
}

func (c *csvRows) linesRead() int { return c.lines }

func (c *csvRows) doubt(int) error {
	switch {
	case !c.has(Line) && !c.has(Message) && !slices.Contains(c.columns, "_source"):
		return errors.New(`it is a table in which no column is known to hold the message; name that one "message"`)
	case !c.hasMessage:
		return errors.New("no row of its table has a message")
	case c.runOnLine > 0:
		return fmt.Errorf("a value in line %d starts with a quote that does not enclose it, so rows run together; export the table with its values quoted", c.runOnLine)
	case c.badLine > 0:
		return fmt.Errorf("the time %q in line %d cannot be read, so the order of its rows is unknown; write times as 2025-03-04 09:15:02", c.badTime, c.badLine)
	}
	return nil
}
