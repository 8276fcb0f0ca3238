package parse

import (
	"github.com/diag/diag/internal/parse/escape"
	"github.com/diag/diag/internal/scan"
)

// output turns finished lines into records, and hands them to the sink.
type output struct {
	sink   Sink
	mem    *memory
	record Record // reused for each
}

// emit reports a line as a record.
func (o *output) emit(l *line) {
	l.text = scan.TrimSpace(l.text)
	if !l.literal && escape.MayHaveEscapes(l.text) {
		l.text = o.mem.rewrite(l.text, escape.AppendUnescaped)
	}
	if l.level == Unknown {
		l.level = leadingLevel(l.text)
	}
	o.sink.Record(o.recordOf(l))
}

// event reports an event that the line shows.
func (o *output) event(event Event, l *line) { o.sink.Event(event, o.recordOf(l)) }

// recordOf returns the line as a record, valid until the next call.
func (o *output) recordOf(l *line) *Record {
	r := &o.record
	r.Line, r.EndLine, r.Cursor = l.number, l.end, l.cursor
	r.Order = l.number
	if l.rowLine > 0 {
		r.Line, r.EndLine = int(l.rowLine), int(l.rowLine)
	}
	r.Time, r.Dated = l.time, l.dated()
	r.Host, r.Program, r.PID = l.host, l.program, l.pid
	r.Unit, r.Pod, r.Entity = l.unit, l.pod, l.entity
	r.Manager, r.NamedPod = l.manager, l.namedPod
	r.Logger, r.Level, r.Critical = l.logger, l.level, l.critical
	r.Message, r.Repeats = l.text, l.repeats
	r.Quoted, r.Rejoined = l.quoted, l.rejoined
	switch {
	case l.task == nil:
		r.Task = Task{}
	case l.quoted:
		r.Task = Task{Attempt: l.task.Attempt}
	default:
		r.Task, r.Host = l.task.Task, l.task.host
	}
	return r
}
