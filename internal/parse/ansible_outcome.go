package parse

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/parse/escape"
	"github.com/diag/diag/internal/scan"
)

// An outcome is what Ansible printed of one task on one host, whichever callback printed it.
type outcome struct {
	line      line // has the attempt, if the task failed
	failed    bool
	fields    []field
	errorText []byte // Ansible's own words before or in place of a result
	action    string // the task's module, if the callback names it
}

// outcomes makes one record of a failed task, and records of the logs that any task printed.
type outcomes struct {
	out     *output
	mem     *memory
	stats   *Stats
	runs    *runs
	layers  *layers
	stacks  *stacks
	deliver func(*line) // takes a peeled line of such a log
}

// textFields hold what a module or a command said, in the order that they are shown.
var textFields = []string{"msg", "reason", "stderr", "module_stderr", "stdout", "module_stdout", "exception"}

// rank returns a field's place among the textFields; any other comes after them.
func (f field) rank() int {
	if i := slices.Index(textFields, strings.TrimSuffix(f.key, "_lines")); i >= 0 {
		return i
	}
	return len(textFields)
}

// report reads an outcome that is complete.
func (s *outcomes) report(o *outcome) {
	if len(o.fields) >= MaxFields {
		s.stats.noteCut(o.line.number)
	}
	fields := s.shownFields(o)
	for i := range fields {
		fields[i].value = s.liftLogs(o, fields[i].value)
	}
	if o.failed {
		s.emit(o, fields)
	}
}

// peek reports a failure as it stands. The logs in it are left for report, since reading them moves the clock.
func (s *outcomes) peek(o *outcome) { s.emit(o, s.shownFields(o)) }

// shownFields returns the fields that say something, in order and without colours. It completes the attempt on the way.
func (s *outcomes) shownFields(o *outcome) []field {
	has := map[string]bool{}
	for _, f := range o.fields {
		has[f.key] = true
	}
	var shown []field
	var command [][]byte
	for _, f := range o.fields {
		value := bytes.TrimSpace(f.value)
		if escape.HasControls(value) {
			value = bytes.ReplaceAll(s.mem.withoutControls(value), []byte("\r"), nil)
		}
		whole, isLines := strings.CutSuffix(f.key, "_lines")
		switch {
		case len(value) == 0, string(value) == "(traceback unavailable)":
		case isLines && has[whole]: // stdout_lines beside stdout
		case f.key == "cmd":
			command = append(command, value)
		default:
			shown = append(shown, field{f.key, value})
		}
	}
	slices.SortStableFunc(shown, func(a, b field) int { return cmp.Compare(a.rank(), b.rank()) })
	if o.failed && o.line.task != nil {
		s.describe(o.line.task, o, bytes.Join(command, []byte(" ")))
	}
	return shown
}

// describe gives an attempt what only its outcome tells.
func (s *outcomes) describe(t *attempt, o *outcome, command []byte) {
	if len(command) > 0 {
		t.Command = Text(scan.Head(command, 500))
	}
	s.runs.locate(t, o.origin())
	if o.deliberate(t.Name) {
		s.runs.linkRescue(t)
	}
}

// emit reports a failure: first what was said, as plain lines, then the other fields as "key: value".
func (s *outcomes) emit(o *outcome, fields []field) {
	var message []byte
	for _, f := range fields {
		if len(f.value) == 0 {
			continue
		}
		if f.rank() == len(textFields) {
			message = append(append(message, f.key...), ": "...)
		}
		message = append(append(message, f.value...), '\n')
	}
	if len(message) == 0 {
		message = []byte("FAILED!")
	}
	o.line.text, o.line.level = message, Fatal
	s.out.emit(&o.line)
}

// liftLogs reads the lines of text that carry a time as records, and returns
// the others. Of a task that passed it reads only journal entries: what else it
// printed did not matter to it.
func (s *outcomes) liftLogs(o *outcome, text []byte) []byte {
	var kept []byte
	var l line
	for raw := range bytes.Lines(text) {
		l = newLine(bytes.TrimSuffix(raw, []byte("\n")), o.line.number)
		l.end, l.task = o.line.end, o.line.task
		if startsLayer(scan.TrimLeft(l.text)) {
			s.layers.peel(&l)
			l.quoted = l.host != ""
		}
		isLog := l.dated() && l.content == aMessage
		if isLog && (l.quoted || o.failed) {
			s.deliver(&l)
		} else {
			kept = append(kept, raw...)
		}
	}
	s.stacks.end()
	return bytes.TrimSpace(kept)
}
