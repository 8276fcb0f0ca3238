package parse

import (
	"bytes"
	"iter"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
)

// documents collects a JSON object that is printed over many lines: an entry of
// journalctl's json-pretty mode, the output of Ansible's JSON callback, or anything else.
type documents struct {
	stats   *Stats
	layers  *layers
	deliver func(*line) // takes the whole object, without its indentation

	lines   int // 0 if none is open
	first   line
	text    []byte
	nesting jsonscan.Nesting
}

// opensDocument recognises a "{" on a line of its own, and a run of Ansible that is all on one line.
func opensDocument(l *line) bool {
	if !l.known && scan.HasPrefix(l.text, `{"`) {
		return isPlaybookReport(l.text)
	}
	return (!l.headed || l.logPID != 0) && len(l.text) <= 16 && string(bytes.TrimSpace(l.text)) == "{"
}

func (d *documents) start(l *line) {
	d.lines, d.first = 1, l.detached()
	d.text = append(d.text[:0], bytes.TrimSpace(l.text)...)
	d.nesting = jsonscan.Nesting{}
	d.nesting.Scan(d.text)
	if d.nesting.Closed() {
		d.end()
	}
}

// underWay reports whether more is open than a stray brace would explain.
func (d *documents) underWay() bool {
	return d.lines > 2 || d.lines > 0 && scan.HasPrefix(d.text, `{"`)
}

// take reports whether an open document took the line, which has not been peeled.
func (d *documents) take(unpeeled *line) bool {
	if d.lines == 0 {
		return false
	}
	l := *unpeeled
	d.layers.peelTo(&l, d.first.wrappers)
	text := scan.TrimLeft(l.text)
	tooLong := len(d.text)+len(text) > MaxRecord
	if tooLong {
		d.stats.noteCut(d.first.number)
	}
	indented := len(text) < len(l.text)
	mayBeJSON := indented || len(text) == 0 || scan.HasAnyPrefix(text, `"`, "{", "}", "[", "]")
	isItsWriters := l.writer == d.first.writer || d.first.logPID != 0 // in a log_path file only the first line has a header
	if tooLong || !mayBeJSON || !isItsWriters {
		d.end()
		return false
	}
	d.lines++
	d.text = append(append(d.text, '\n'), text...)
	d.nesting.Scan(text)
	if d.nesting.Closed() {
		d.end()
	}
	return true
}

func (d *documents) end() {
	if d.lines == 0 {
		return
	}
	l := d.first
	l.text, l.end = d.text, l.number+d.lines-1
	d.lines = 0
	d.deliver(&l)
}

// documentLines yields the lines of a document that is in no known format. Of a
// Kubernetes object only the messages are events; the rest is what someone asked for.
func documentLines(document *line) iter.Seq[*line] {
	return func(yield func(*line) bool) {
		isObject := jsonscan.Member(document.text, "kind") != nil && jsonscan.Member(document.text, "apiVersion") != nil
		var l line
		number := document.number
		for text := range bytes.SplitSeq(document.text, []byte("\n")) {
			l = *document
			l.text, l.number, l.end = text, number, number
			wanted := !isObject || scan.HasAnyPrefix(text, `"message"`, `"reason"`)
			if wanted && !yield(&l) {
				return
			}
			number++
		}
	}
}
