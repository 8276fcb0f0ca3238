package export

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
)

// maxDocument is the size of the largest JSON value that is read. A file with a row on each line may be of any size.
const maxDocument = 256 << 20

// lists are the members in which a store's answer has its rows.
var lists = []string{"events", "logEvents", "entries", "hits", "data", "result", "results", "streams", "rawResponse", "responses"}

// maxDepth bounds how deep a row may lie, and how deep its fields.
const maxDepth = 8

// eachRow visits the rows of a JSON value, which may be cut off, each with its text in that.
func eachRow(value []byte, depth int, visit func(raw []byte, r *Row)) {
	switch {
	case depth > maxDepth:
	case scan.At(value, 0) == '[' && isInsightsRow(value):
		var fields []Field
		for pair := range jsonscan.Elements(value) {
			fields = append(fields, Field{textOf(jsonscan.Member(pair, "field")), textOf(jsonscan.Member(pair, "value"))})
		}
		visit(value, NewRow(fields))
	case scan.At(value, 0) == '[':
		for element := range jsonscan.Elements(value) {
			eachRow(element, depth+1, visit)
		}
	case scan.At(value, 0) == '{':
		eachRowOfObject(value, depth, visit)
	}
}

// lokiValues returns the `values` of an object that is one of Loki's streams, or nil.
func lokiValues(object []byte) []byte {
	if !scan.Contains(object, `"values"`) || jsonscan.Member(object, "stream") == nil {
		return nil
	}
	return jsonscan.Member(object, "values")
}

func eachRowOfObject(object []byte, depth int, visit func(raw []byte, r *Row)) {
	row := NewRow(flatten(nil, "", object, 0))
	if values := lokiValues(object); scan.At(values, 0) == '[' {
		labels := slices.DeleteFunc(row.fields, holdsText) // `| logfmt` makes a label of each field, msg too
		for pair := range jsonscan.Elements(values) {
			if parts := slices.Collect(jsonscan.Elements(pair)); len(parts) >= 2 { // ["time", "line"]
				visit(pair, NewRow(append(slices.Clip(labels), Field{"tsNs", textOf(parts[0])}, Field{"line", textOf(parts[1])})))
			}
		}
		return
	}
	if row.hasText() {
		visit(object, row)
		return
	}
	for key, value := range jsonscan.Members(object) {
		if slices.Contains(lists, string(key)) {
			eachRow(value, depth+1, visit)
		}
	}
}

// isInsightsRow recognises a row of CloudWatch Logs Insights: [{"field": "@message", "value": "…"}].
func isInsightsRow(array []byte) bool {
	for first := range jsonscan.Elements(array) {
		return first[0] == '{' && jsonscan.Member(first, "field") != nil && jsonscan.Member(first, "value") != nil
	}
	return false
}

// flatten appends the values in an object, and in those within it. Of a list, only a single text counts.
func flatten(fields []Field, prefix string, object []byte, depth int) []Field {
	for key, value := range jsonscan.Members(object) {
		name := prefix + string(key)
		switch {
		case value[0] == '{' && depth < maxDepth:
			fields = flatten(fields, name+".", value, depth+1)
		case value[0] == '[':
			if inner := bytes.TrimSpace(value[1:]); scan.At(inner, 0) == '"' && len(bytes.TrimSpace(inner[jsonscan.ValueEnd(inner, 0):])) == len("]") {
				fields = append(fields, Field{unwrapped(name), textOf(inner[:jsonscan.ValueEnd(inner, 0)])})
			}
		case value[0] != '{' && string(value) != "null":
			fields = append(fields, Field{unwrapped(name), textOf(value)})
		}
	}
	return fields
}

func textOf(raw []byte) string { return string(jsonscan.AppendDecoded(nil, jsonscan.Unquote(raw))) }

// opensValue reports whether a line starts an object, or a list of them.
func opensValue(line []byte) bool {
	line = bytes.TrimSpace(line)
	inner := bytes.TrimLeft(line, "[ ")
	return len(line) > 0 && (len(inner) == 0 || inner[0] == '{')
}

// jsonRows reads JSON values, each of which starts a line.
type jsonRows struct {
	input *bufio.Reader
	lines int // read so far
	value []byte
	// unknown counts the values without a row, and firstUnknown is the line of the first.
	unknown, firstUnknown int
}

// next appends the entries of the next value. Any other line is an entry as it stands.
func (j *jsonRows) next(entries []parse.Entry) ([]parse.Entry, error) {
	line := j.lines + 1
	isValue, err := j.readValue()
	value, before := bytes.TrimSpace(j.value), len(entries)
	if isValue {
		counted := 0
		add := func(raw []byte, r *Row) {
			offset := cap(value) - cap(raw)
			line, counted = line+bytes.Count(value[counted:offset], []byte("\n")), offset
			entries = append(entries, r.Entry())
			entries[len(entries)-1].Line = line
		}
		for rest := value; scan.HasAnyPrefix(rest, "{", "["); { // two answers that were appended may have no newline between them
			end := jsonscan.ValueEnd(rest, 0)
			eachRow(rest[:end], 0, add)
			rest = rest[jsonscan.SkipSeparators(rest, end):]
		}
	}
	if len(entries) == before && len(value) > 0 {
		entries = append(entries, parse.Entry{Line: line, Message: string(value)})
		if isValue {
			j.unknown, j.firstUnknown = j.unknown+1, cmp.Or(j.firstUnknown, line)
		}
	}
	return entries, err
}

// readValue reads a line and, if that opens a value, the further lines of that.
func (j *jsonRows) readValue() (isValue bool, err error) {
	j.value = j.value[:0]
	var nesting jsonscan.Nesting
	for {
		start := len(j.value)
		err = j.readLine()
		if start == 0 && !opensValue(j.value) {
			return false, err
		}
		nesting.Scan(j.value[start:])
		switch {
		case nesting.Closed():
			return true, err
		case errors.Is(err, io.EOF):
			return true, fmt.Errorf("it is cut off in the middle of its JSON, at line %d", j.lines)
		case err != nil:
			return true, err
		case nesting.InString() || start == 0 && !isOpening(j.value): // one row is damaged, and the next line is the next
			return true, nil
		}
	}
}

// isOpening tells the first line of a value that is printed over many from a row that lacks its end.
func isOpening(line []byte) bool {
	line = bytes.TrimSpace(line)
	return line[0] == '[' || bytes.IndexByte([]byte("{[,"), line[len(line)-1]) >= 0
}

func (j *jsonRows) readLine() error {
	for before := len(j.value); ; {
		part, err := j.input.ReadSlice('\n')
		j.value = append(j.value, part...)
		switch {
		case len(j.value) > maxDocument:
			return fmt.Errorf("it has a JSON value of over %d MiB; export it with a row on each line", maxDocument>>20)
		case !errors.Is(err, bufio.ErrBufferFull):
			j.lines += min(len(j.value)-before, 1)
			return err
		}
	}
}

func (j *jsonRows) linesRead() int { return j.lines }

func (j *jsonRows) doubt(rows int) error {
	if 2*j.unknown <= rows {
		return nil
	}
	return fmt.Errorf("%d of its JSON values, from line %d, have no field that is known to hold a message", j.unknown, j.firstUnknown)
}

// isJSONExport reports whether the first row at the start of a file is a shipper's.
func isJSONExport(start []byte) (isExport bool) {
	const mostBefore = 5 // a prompt, what logcli says of its query, rows without a message
	decided := false
	for n := 0; n < mostBefore && !decided; n++ {
		line, rest, _ := scan.Cut(start, "\n")
		if !opensValue(line) {
			start = rest
			continue
		}
		start = bytes.TrimSpace(start)
		value := start[:jsonscan.ValueEnd(start, 0)]
		eachRow(value, 0, func(raw []byte, r *Row) {
			if decided {
				return
			}
			isDatedRowOfList := len(raw) < len(value) && r.Value(Time) != ""
			isExport, decided = !isNative(raw) && (isDatedRowOfList || r.isShipped()), true
		})
		start = bytes.TrimSpace(start[len(value):])
	}
	return isExport
}

// isNative recognises the objects of journalctl and of Docker's json-file, which the parser reads by itself.
func isNative(object []byte) bool {
	has := func(key string) bool { return jsonscan.Member(object, key) != nil }
	var keys []string
	for key := range jsonscan.Members(object) {
		keys = append(keys, string(key))
	}
	isDockers := has("log") && !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains([]string{"log", "stream", "time", "attrs"}, key) })
	return isDockers || has("MESSAGE") && (has("__REALTIME_TIMESTAMP") || has("__CURSOR"))
}
