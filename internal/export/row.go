// Package export reads logs that a shipper or a store has put into fields: the
// rows of a store's answer, and the JSON and CSV files that people export from one.
package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/diag/diag/internal/parse"
)

// A Field has a name, with dots where it lay in an object, and a value.
type Field struct{ Name, Value string }

// A Row is one line of a log, in fields.
type Row struct {
	fields []Field
	byRole [roles]Field
}

// NewRow works out which field has which role.
func NewRow(fields []Field) *Row {
	r := &Row{fields: fields}
	var places [roles]int
	for _, f := range fields {
		for _, m := range meanings[f.Name] {
			if f.Value != "" && (r.byRole[m.role].Name == "" || m.place < places[m.role]) {
				r.byRole[m.role], places[m.role] = f, m.place
			}
		}
	}
	r.dropLookalikes()
	return r
}

// dropLookalikes takes their roles from the fields that a program itself has logged.
func (r *Row) dropLookalikes() {
	has := func(role Role) bool { return r.byRole[role].Name != "" }
	isOrdinary := func(role Role) bool { return slices.Contains(ordinary, r.byRole[role].Name) }
	// Promtail labels a line with all three. The kubelet logs pod="shop/web-1".
	if isOrdinary(Pod) && (!has(Namespace) || !has(Container) || strings.Contains(r.Value(Pod), "/")) {
		r.byRole[Pod] = Field{}
	}
	if !has(Pod) {
		r.byRole[Namespace] = Field{}
	}
	if r.byRole[Host].Name == "host" && (has(Request) || has(Pod)) { // the site that was asked for
		r.byRole[Host] = Field{}
	}
	if isOrdinary(Unit) && !strings.Contains(r.Value(Unit), ".") {
		r.byRole[Unit] = Field{}
	}
	isOneWord := !strings.ContainsAny(r.Value(Line), " \t{")
	if isOneWord && r.Value(Message) != "" { // a line's number, a place in the source, or the name of a log
		r.byRole[Line] = Field{}
	}
}

// Value returns that of the field with a role, or "".
func (r *Row) Value(role Role) string { return r.byRole[role].Value }

// Writer returns who logged the row.
func (r *Row) Writer() parse.Writer {
	w := parse.Writer{Host: r.Value(Host), Program: cmp.Or(r.Value(Program), strings.TrimPrefix(r.Value(Container), "/")), Unit: r.Value(Unit)}
	if pod := r.Value(Pod); pod != "" {
		w.Pod, w.Program = strings.TrimPrefix(r.Value(Namespace)+"/"+pod, "/"), cmp.Or(r.Value(Container), w.Program)
	}
	return w
}

// Time returns when the row was logged, or the zero time.
func (r *Row) Time() time.Time {
	text := r.Value(Time)
	if at := parse.Timestamp(text); !at.IsZero() {
		return at
	}
	var found time.Time
	for _, layout := range shownTimes {
		if at, err := time.Parse(layout, text); err == nil && !found.IsZero() && !at.Equal(found) {
			return time.Time{} // 3/4/2025 may be in March or in April
		} else if err == nil {
			found = at
		}
	}
	return found
}

// shownTimes are the layouts of Kibana, and of spreadsheets.
var shownTimes = []string{"Jan 2, 2006 @ 15:04:05", "2 Jan 2006 15:04:05", "2.1.2006 15:04:05", "2/1/2006 15:04:05", "1/2/2006 15:04:05", "1/2/2006 3:04:05 PM"}

// Entry returns the row as the parser takes it.
func (r *Row) Entry() parse.Entry {
	e := parse.Entry{Time: r.Time(), Boot: r.Value(Boot), Writer: r.Writer(), About: r.Value(About), Message: r.text(), Piece: r.Value(Piece) == "P"}
	e.PID, _ = strconv.Atoi(r.Value(PID)) // it may have none
	// Beside a priority, the word is only the store's name for it, and "info" would say too much.
	// Cloud Logging's severity for plain text says only whether that went to stderr.
	if priority := r.Value(Priority); len(priority) == 1 {
		e.Priority = priority
	} else if r.byRole[Line].Name != "textPayload" {
		e.Level = parse.LevelNamed([]byte(r.Value(Level)))
	}
	return e
}

// text returns what was logged. What a shipper has split into fields is put together again, as the parser would have it.
func (r *Row) text() string {
	message := strings.TrimRight(cmp.Or(r.Value(Line), r.Value(Message)), "\r\n")
	hasLoggersField := r.Value(Level) != "" && len(r.Value(Priority)) != 1 || slices.ContainsFunc(r.fields, isError)
	if r.Value(Line) != "" || !hasLoggersField || strings.HasPrefix(message, "{") {
		return message
	}
	var rest strings.Builder
	for _, f := range r.fields {
		hasRole := slices.Contains(r.byRole[:Request], f)
		if f.Value != "" && !hasRole && mayBeLogged(f.Name) {
			rest.WriteString(" " + strings.TrimSuffix(f.Name, ".message") + "=" + strconv.Quote(f.Value))
		}
	}
	if r.Value(Caller) != "" && rest.Len() > 0 { // klog quotes a message that has fields
		message = `"` + message + `"`
	}
	return message + rest.String()
}

func isError(f Field) bool { return f.Name == "error" || f.Name == "err" || f.Name == "error.message" }

// hasText reports whether the row has a field for its text, though that may be blank.
func (r *Row) hasText() bool { return slices.ContainsFunc(r.fields, holdsText) }

func holdsText(f Field) bool {
	known := meanings[f.Name]
	return known != nil && known[0].role <= Message
}

// isShipped tells a shipper's row from a line that a program logged as JSON.
func (r *Row) isShipped() bool {
	isLoggers := r.Value(Level) != "" || r.byRole[Message].Name == "msg"
	isDatedText := r.hasText() && !isLoggers && r.Value(Time) != ""
	isWholeLine := r.Value(Line) != "" && r.Value(Message) == ""
	if isDatedText || isWholeLine {
		return true
	}
	return r.hasText() && slices.ContainsFunc(r.fields, func(f Field) bool {
		known := meanings[f.Name]
		namesWriter := known != nil && known[0].role >= Host && known[0].role <= Boot && !slices.Contains(ordinary, f.Name)
		return namesWriter || slices.Contains([]string{"_msg", "_index", "source_type", "insertId", "logStreamName"}, f.Name)
	})
}
