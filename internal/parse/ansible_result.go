package parse

import (
	"bytes"
	"slices"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
)

// results assembles what Ansible prints of one task on one host, which may take many lines.
//
//	[ERROR]: Task failed: no such unit        a preamble, from 2.19 on
//	Origin: /srv/site.yml:12:7
//	fatal: [web-1]: FAILED! => {              the result
//	    "msg": "no such unit"
//	}
type results struct {
	mem      *memory
	stats    *Stats
	runs     *runs
	layers   *layers
	outcomes *outcomes

	open     *result // the one that is being read
	preamble *result // an error text that may belong to the next result

	retries map[string]*result // by host: the last try of a task that has not ended
}

// start opens "fatal: [host]: FAILED! => …" and its relatives.
func (s *results) start(l *line, text []byte, kind headerKind) {
	hostName, status, rest := splitResult(text, kind)
	host := s.mem.name(hostName)
	body, form := resultBody(rest)
	delete(s.retries, host)
	delete(s.retries, "") // before 2.12 a retry names no host
	failed := scan.HasAnyPrefix(status, "fatal", "failed", "FAILED", "UNREACHABLE")
	var task *attempt
	switch {
	case failed:
		unreachable := scan.Contains(scan.Head(rest, 24), "UNREACHABLE!")
		task = s.runs.fail(failure{host: host, line: l.number, unreachable: unreachable, item: scan.HasPrefix(status, "failed")})
	case !scan.HasPrefix(status, "skipping"):
		s.endPreamble()
		s.runs.pass(host, l)
	case !scan.Contains(scan.Head(rest, 24), "(item="): // the whole task is skipped
		s.runs.skip(host, l)
	}
	hasFields := form == inJSON || form == inYAML
	if !failed && !hasFields {
		return // what a command printed on success is read as any other text
	}
	r := &result{first: l.detached(), indent: scan.Span(l.text, scan.Blank), form: form, failed: failed, title: bytes.Clone(scan.Head(text, 300))}
	r.first.task = task
	s.begin(r, body)
}

// splitResult takes apart "fatal: [web-1 -> localhost]: rest" or "web-1 | FAILED rest", or what a paste has left of them.
func splitResult(text []byte, kind headerKind) (host, status, rest []byte) {
	if kind == adHoc {
		host, rest = scan.Token(text)
		return host, rest[len("| "):], rest
	}
	if kind == bareResult {
		host, rest = splitBareResult(text)
		return host, rest, rest
	}
	status, rest, _ = scan.Cut(text, ": [")
	host, rest, _ = scan.Cut(rest, "]")
	if scan.HasPrefix(rest, "]") { // a masked name, [[HOST]]
		host = bytes.TrimPrefix(host, []byte("["))
	}
	host, _, _ = scan.Cut(host, " -> ")
	return host, status, rest
}

// splitBareResult takes apart "FAILED! => …" and "[web-1]: FAILED! => …". rest is nil for any other text.
func splitBareResult(text []byte) (host, rest []byte) {
	if scan.HasAnyPrefix(text, bareFailed, bareUnreachable) {
		return nil, text
	}
	word, rest := scan.Token(text)
	if !scan.HasSuffix(word, ":") || !scan.HasAnyPrefix(rest, bareFailed, bareUnreachable) {
		return nil, nil
	}
	if string(word) == "fatal:" {
		return nil, rest
	}
	return bytes.Trim(word, "[]:"), rest
}

// resultBody finds where the result starts, after any item, and in what form it is.
func resultBody(b []byte) ([]byte, resultForm) {
	if item, ok := scan.CutPrefix(b, " => (item=", " (item="); ok {
		end := scan.Index(item, ") => {")
		if end < 0 {
			end = bytes.LastIndex(item, []byte(") =>"))
		}
		if end < 0 {
			return nil, afterJSON
		}
		b = item[end+1:]
	}
	_, body, found := scan.Cut(b, "=>")
	marker := scan.Index(b, " >>") // "web-1 | FAILED | rc=1 >>"
	markerIsFirst := marker >= 0 && marker < len(b)-len(body)
	if markerIsFirst {
		body, found = b[marker+len(" >>"):], true
		if !scan.HasPrefix(scan.TrimLeft(body), "{") {
			return bytes.TrimPrefix(b[:marker], []byte("| ")), inText
		}
	}
	body = bytes.TrimSpace(body)
	switch {
	case !found && scan.HasPrefix(b, "| "): // the oneline callback
		return b[len("| "):], inText
	case !found:
		return nil, afterJSON
	case scan.HasPrefix(body, "{"):
		return body, inJSON
	case len(body) == 0 || scan.HasPrefix(body, "changed="):
		return nil, inYAML
	}
	return body, inText
}

// begin makes r the open result. One that another writer left open ends here.
func (s *results) begin(r *result, text []byte) {
	s.end()
	s.open = r
	s.add(text)
}

func (s *results) add(text []byte) {
	r := s.open
	isFirst, wasFull := r.size == 0, r.size > MaxRecord
	r.size += len(text) + len("\n")
	switch {
	case isFirst || r.size <= MaxRecord:
		r.add(text)
	case !wasFull:
		s.stats.noteCut(r.first.number)
	}
}

// take reports whether an open result took the line, which has not been peeled.
func (s *results) take(unpeeled *line) bool {
	r := s.open
	if r == nil {
		return false
	}
	l := *unpeeled
	s.layers.peelTo(&l, r.first.wrappers)
	if l.writer != r.first.writer && l.wrappers == r.first.wrappers { // another writer's line
		if l.number > r.first.end+patience {
			s.end()
		}
		return false
	}
	if body, ok := r.wrappedBody(l.text); ok {
		r.first.end = l.end
		l.text, r.form = resultBody(body)
		s.add(l.text)
		return true
	}
	if l.headed || isAnsibleEvent(l.text) || !r.takes(l.text) {
		s.end()
		return false
	}
	r.afterBlank = isBlank(l.text)
	if !r.afterBlank {
		r.first.end = l.end
	}
	matters := !r.afterBlank || r.form == inYAML
	if matters && !r.block.omitting {
		s.add(l.text)
	}
	return true
}

// end reports the open result or, if it is a preamble, keeps it.
func (s *results) end() {
	r, preamble := s.open, s.preamble
	s.open = nil
	switch {
	case r == nil:
	case r.form == inWarning:
		s.reportWarning(r)
	case r.retry != nil:
		remember(&s.retries, r.retry.host, r)
	case r.isPreamble && preamble != nil && preamble.size < MaxRecord:
		preamble.extra = append(preamble.extra, r.extra...)
		preamble.first.end = r.first.end
		preamble.size += r.size
	case r.isPreamble:
		s.preamble = r
	case r.failed:
		s.preamble = nil
		s.reportFailure(r, preamble)
	default:
		s.outcomes.report(r.outcome(nil))
	}
}

// endPreamble reports an error text that no failed result followed.
func (s *results) endPreamble() {
	if r := s.preamble; r != nil {
		s.preamble = nil
		s.reportFailure(r, nil)
	}
}

// endAll reports all that is open, since the output has ended.
func (s *results) endAll() {
	s.end()
	s.endPreamble()
	s.reportRetries()
}

func (s *results) reportFailure(r, preamble *result) {
	if r.first.task == nil { // an error of Ansible itself
		r.first.task = s.runs.fail(failure{line: r.first.number})
	}
	s.outcomes.report(r.outcome(preamble))
}

func (s *results) peek() {
	switch r := s.open; {
	case r != nil && r.form == inWarning:
		s.reportWarning(r)
	case r == nil || !r.failed:
	case r.isPreamble:
		s.outcomes.peek(r.outcome(nil))
	default:
		s.outcomes.peek(r.outcome(s.preamble))
	}
}

// A result is what Ansible printed for one host, or an error or a warning, while it is being read.
type result struct {
	first      line
	failed     bool
	isPreamble bool
	retry      *retry // set if the task will be tried again
	indent     int    // of its first line
	title      []byte // its first line, shown if nothing in it says more

	form    resultForm
	lines   [][]byte // the body, in JSON or YAML
	extra   [][]byte // plain text after the body, or in its place
	size    int
	nesting jsonscan.Nesting

	block      block // of an error or a warning
	afterBlank bool  // the line before was blank
}

// A resultForm is what the next line of a result would be.
type resultForm uint8

const (
	inJSON resultForm = iota
	inYAML
	inText    // up to the next header
	afterJSON // only a callback's labelled sections can follow
	inError
	inWarning
)

func (r *result) add(text []byte) {
	switch r.form {
	case inJSON:
		r.lines = append(r.lines, bytes.Clone(text))
		r.nesting.Scan(text)
		if r.nesting.Closed() {
			r.form = afterJSON
		}
	case inYAML:
		r.lines = append(r.lines, bytes.Clone(text))
	default:
		r.extra = append(r.extra, bytes.Clone(text))
	}
}

// wrappedBody recognises "FAILED! => …" on the line after its "fatal: [web-1]:".
func (r *result) wrappedBody(text []byte) ([]byte, bool) {
	text = scan.TrimLeft(text)
	isEmpty := r.failed && r.form == afterJSON && len(r.lines) == 0
	return text, isEmpty && scan.HasAnyPrefix(text, bareFailed, bareUnreachable)
}

// takes moves on by a line, and reports whether it belongs to the result.
func (r *result) takes(raw []byte) bool {
	text := scan.TrimLeft(raw)
	if len(text) == 0 {
		return true
	}
	indented := len(raw)-len(text) > r.indent
	if r.form == inYAML {
		return r.takesYAML(text, indented && !scan.HasPrefix(raw, " [WARNING]: ")) // old releases put a space before a warning
	}
	insideJSON := r.form == inJSON && indented
	isNextHeader := !insideJSON && ansibleHeader(text) != noHeader
	if isNextHeader || IsShellPrompt(text) {
		return false
	}
	switch r.form {
	case inJSON:
		return indented || r.mayBeWrappedJSON(text)
	case afterJSON:
		if r.failed && scan.HasAnyPrefix(text, "MSG:", "STDERR:", "STDOUT:", "MODULE_STDERR:", "MODULE_STDOUT:", "msg: ", "stderr: ", "stdout: ", "invalid output was: ", "Traceback (") {
			r.form = inText
		}
		return r.form == inText
	case inError:
		return r.takesError(text, indented)
	case inWarning:
		return r.takesWarning(text, indented)
	}
	return r.takesText(text)
}

// takesText takes any line that is not Ansible's own, up to a limit.
func (r *result) takesText(text []byte) bool {
	const longestText = 2000 // lines
	isLogPath, isRecap := scan.Contains(scan.Head(text, 60), " p="), scan.Contains(scan.Head(text, 300), " : ok=")
	return len(r.extra) < longestText && !isLogPath && !isRecap
}

func (r *result) takesYAML(text []byte, indented bool) bool {
	if indented {
		return true
	}
	lacksBody := r.failed && len(r.lines) <= 1
	if lacksBody && ansibleHeader(text) == noHeader && !startsLayer(text) {
		r.form = inText // the paste lost its indentation
	}
	return r.form == inText
}

// mayBeWrappedJSON reports whether a line without indentation goes on with JSON that is still open.
func (r *result) mayBeWrappedJSON(text []byte) bool {
	const longestGuess = 40 // lines
	switch {
	case startsLayer(text):
		return false
	case bytes.ContainsAny(text[:1], `"'{}[]`):
		return true
	}
	return !r.afterBlank && (r.nesting.InString() || len(r.lines) < longestGuess)
}

// IsShellPrompt recognises the line on which someone typed the next command: "root@web-1:~# ls" or "$ ls".
func IsShellPrompt(text []byte) bool {
	prompt, _, found := scan.Cut(scan.Head(text, 100), "# ")
	if !found {
		prompt, _, found = scan.Cut(scan.Head(text, 100), "$ ")
	}
	if !found {
		return false
	}
	namesUser := scan.Contains(prompt, "@") && !scan.Contains(prompt, `"`)
	return namesUser || len(prompt) == 0 && text[0] == '$'
}

// outcome decodes the result, with the preamble that belongs to it, if any.
func (r *result) outcome(preamble *result) *outcome {
	o := &outcome{line: r.first, failed: r.failed, fields: r.decode()}
	extra := r.extra
	if preamble != nil {
		extra = slices.Concat(extra, preamble.extra)
		o.line.number = preamble.first.number
		o.errorText = bytes.Join(preamble.extra, []byte("\n"))
	}
	text := bytes.Join(extra, []byte("\n"))
	if r.form == inError {
		o.errorText = text
	}
	if len(extra) > 0 {
		o.fields = append(o.fields, field{"stdout", text})
	}
	if len(o.fields) == 0 && r.failed {
		o.fields = []field{{"msg", r.title}}
	}
	return o
}
