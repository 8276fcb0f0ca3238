package parse

import (
	"bytes"
	"fmt"
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse/escape"
	"github.com/diag/diag/internal/scan"
)

// Hints is what is known of a source before it is read.
type Hints struct {
	// Latest is a time that no record is later than. Years are guessed from it.
	Latest time.Time
	// Ordered says that its entries come as they were written, so that a time that goes back is a clock that was set.
	Ordered bool
	// LinesBefore counts the lines of its file that come before it.
	LinesBefore int
	// Command is what printed it, or the name of its file. Some facts are known only by that.
	Command string
	// OnlyFacts says that it is no log, so that its other lines mean nothing.
	OnlyFacts bool
}

// Stats describes what a Parser has read so far.
type Stats struct {
	Lines      int
	Bytes      int64
	Recognised int   // lines in a known log format
	Cut        int   // records longer than MaxRecord, or with more than MaxFields
	FirstCut   int   // the line of the first of them
	Opaque     int   // lines that are JSON or XML in no known layout
	Omitted    int   // journal messages that journalctl left out
	Truncated  bool  // the input ends inside a structured entry
	Forbidden  bool  // journalctl said that its user may not read the system journal
	Damaged    error // the first row of a table that could not be read
	Presumed   *Presumed
	Unfinished string // the task in which a playbook's output ends without a recap or a failure
	Frame      Frame
}

func (s *Stats) noteCut(line int) {
	if s.Cut == 0 {
		s.FirstCut = line
	}
	s.Cut++
}

// A Parser reads one source. Write gives it bytes, cut anywhere; Entry gives it
// what a source with structure has taken apart already.
//
// The Parser knows no format. It splits lines and passes each on in three steps:
// route offers it to the assemblers that take lines as they were read, the
// layers peel it, and accept offers it to those that take messages.
type Parser struct {
	stats       Stats
	clock       clock
	mem         memory
	out         output
	splitter    splitter
	layers      layers
	line        line // the present one; kept here to spare an allocation for each
	unpeeled    bool
	linesBefore int

	// The assemblers.
	entries     journalEntries
	documents   documents
	partials    partials
	paragraph   paragraph
	stacks      stacks
	facts       facts
	ansibleText ansibleText
	ansibleJSON ansibleJSON
	results     results
	runs        runs

	// What a line takes from those before it.
	boots   boots
	journal journalText
	systemd systemdText
	klog    klogFile
}

// New returns a Parser that reports to sink.
func New(sink Sink, hints Hints) *Parser {
	p := new(Parser)
	p.clock.latest, p.clock.boots, p.clock.steps.ordered = hints.Latest, &p.boots, hints.Ordered
	p.linesBefore, p.stats.Lines = hints.LinesBefore, hints.LinesBefore
	if hints.Latest.IsZero() {
		p.clock.latest = time.Now()
	}
	stats, clock, mem, out := &p.stats, &p.clock, &p.mem, &p.out
	p.out = output{sink: sink, mem: mem}

	fields := entry{mem: mem, boots: &p.boots}
	p.layers = layers{
		prefixes: prefixes{mem: mem, stacks: &p.stacks, learned: learnedPrefixes{mem: mem}},
		syslog:   syslog{mem: mem},
		json:     jsonLines{mem: mem, clock: clock, entry: fields},
		logfmt:   logfmt{mem: mem, clock: clock},
		brooklyn: brooklyn{mem: mem},
		partials: &p.partials,
	}

	p.entries = journalEntries{stats: stats, entry: fields, deliver: p.acceptEntry}
	p.documents = documents{stats: stats, layers: &p.layers, deliver: p.acceptDocument}
	p.partials = partials{stats: stats, deliver: p.acceptJoined}
	p.paragraph = paragraph{out: out, clock: clock, layers: &p.layers, stacks: &p.stacks}
	p.stacks = stacks{out: out, stats: stats}
	p.facts = facts{out: out, stats: stats}
	p.facts.reader = fact.Reader{Emit: p.facts.emit, OnlyFacts: hints.OnlyFacts}
	p.facts.reader.Expect(hints.Command)

	p.runs = runs{out: out}
	outcomes := &outcomes{out: out, mem: mem, stats: stats, runs: &p.runs, layers: &p.layers, stacks: &p.stacks, deliver: p.accept}
	p.results = results{mem: mem, stats: stats, runs: &p.runs, layers: &p.layers, outcomes: outcomes}
	p.ansibleText = ansibleText{out: out, mem: mem, stats: stats, runs: &p.runs, results: &p.results, stacks: &p.stacks}
	p.ansibleJSON = ansibleJSON{out: out, mem: mem, runs: &p.runs, results: &p.results, outcomes: outcomes, deliver: p.acceptEntry}

	p.journal = journalText{stats: stats, clock: clock, boots: &p.boots}
	p.systemd = systemdText{mem: mem, stats: stats, clock: clock}
	return p
}

// NewUnpeeled returns a Parser for the journal's export format that reports each
// entry as one record, with its message as it was logged.
func NewUnpeeled(sink Sink) *Parser {
	p := New(sink, Hints{})
	p.unpeeled = true
	return p
}

// Write parses the complete lines of chunk and keeps the rest. It never fails.
func (p *Parser) Write(chunk []byte) (int, error) {
	p.stats.Bytes += int64(len(chunk))
	for rest := chunk; len(rest) > 0; {
		if p.entries.wantsBytes() {
			rest = rest[p.entries.takeBytes(rest):]
			continue
		}
		raw, n := p.splitter.next(rest)
		if n == 0 {
			break
		}
		p.read(raw)
		rest = rest[n:]
	}
	p.paragraph.detach()
	return len(chunk), nil
}

// Entry reads one entry as if it had come in the journal's export format: its
// message is peeled, and joins a stack trace that earlier entries began.
func (p *Parser) Entry(e *Entry) {
	p.stats.Lines++
	p.stats.Bytes += int64(len(e.Message))
	if e.Fact != nil {
		p.stats.Recognised++
		p.facts.emitAt(fact.Statement{Fact: e.Fact, Line: e.Line, Text: e.Message}, p.stats.Lines)
		return
	}
	p.mem.nextLine()
	p.entries.takeWhole(e, p.stats.Lines)
}

// Close ends the source: the last line and every open record are reported.
func (p *Parser) Close() {
	if last := p.splitter.rest(); len(last.text) > 0 {
		p.stats.Truncated = p.entries.inExport() || isCutJournalJSON(last.text)
		p.read(last)
	}
	if p.entries.wantsBytes() || p.documents.underWay() {
		p.stats.Truncated = true
	}
	p.entries.end()
	p.documents.end()
	p.partials.end()
	p.results.endAll()
	p.stacks.end()
	p.paragraph.end()
	p.facts.reader.End()
}

// Peek reports the records that are still open to sink, as they stand. They
// stay open, so that what follows them is read as if nobody had looked.
func (p *Parser) Peek(sink Sink) {
	own := p.out.sink
	p.out.sink = sink
	p.results.peek()
	p.stacks.peek()
	p.facts.reader.Peek()
	p.out.sink = own
}

// Stats returns the counts so far.
func (p *Parser) Stats() Stats {
	stats := p.stats
	stats.Lines -= p.linesBefore
	stats.Frame = p.clock.Frame
	if err := p.facts.reader.Damaged; err != nil {
		stats.Damaged = fmt.Errorf("line %d: %w", p.facts.reader.DamagedLine, err)
	}
	stats.Presumed, stats.Unfinished = p.runs.presumed(), p.runs.unfinished()
	return stats
}

// Frame returns what is known of the source's calendar. The parser updates it as it reads.
func (p *Parser) Frame() *Frame { return &p.clock.Frame }

const byteOrderMark = "\xef\xbb\xbf"

// read counts the next line of the source, and routes it.
func (p *Parser) read(raw rawLine) {
	p.stats.Lines++
	p.mem.nextLine()
	if raw.truncated {
		p.stats.noteCut(p.stats.Lines)
	}
	text := raw.text
	if p.stats.Lines == 1 {
		text, _ = scan.CutPrefix(text, byteOrderMark)
	}
	hasControls := !raw.plain && escape.HasControls(text)
	hasColours := p.mayHaveLostColours(text, raw.literal) && escape.HasLostColours(text)
	if hasControls || hasColours {
		p.routeAsShown(text)
	} else {
		p.route(text, raw.literal)
	}
	if inChunk := raw.plain && !hasColours; !inChunk {
		p.paragraph.detach()
	}
}

// mayHaveLostColours spares most lines of a journal the search for colour codes that lost their ESC.
// There they are looked for only if one ends the line, or if the ESC may be spelt out, as #033, \e or ^[.
func (p *Parser) mayHaveLostColours(text []byte, literal bool) bool {
	maySpellEscape := !literal && scan.At(text, 0) != '{'
	return !p.journal.inLog || scan.HasSuffix(text, "m") || maySpellEscape
}

// routeAsShown routes what a terminal would show of a line.
func (p *Parser) routeAsShown(text []byte) {
	text = p.mem.withoutControls(text)
	if escape.HasLostColours(text) {
		text = p.mem.rewrite(text, escape.AppendWithoutLostColours)
	}
	// A lone carriage return redraws the line; each drawing is read.
	for drawing := range bytes.SplitSeq(bytes.TrimRight(text, "\r"), []byte("\r")) {
		p.route(drawing, false)
	}
}

// route gives a line to the record that is open for it, or peels it as a new one.
func (p *Parser) route(raw []byte, literal bool) {
	if p.entries.take(raw) {
		return
	}
	l := &p.line
	l.reset(raw, p.stats.Lines)
	l.literal = literal
	if p.results.take(l) || p.documents.take(l) {
		return
	}
	p.layers.peel(l)
	switch {
	case p.facts.take(raw, l):
		p.paragraph.end()
	case !l.known && isFlattenedRun(l.text):
		for part := range unflatten(l.text) {
			p.route(part, false)
		}
	case opensDocument(l):
		p.paragraph.endBefore(l)
		p.documents.start(l)
	default:
		p.paragraph.follow(raw, l)
		p.accept(l)
	}
}

// accept gives a peeled line its time and context, and reports it unless an assembler takes it.
func (p *Parser) accept(l *line) {
	if p.partials.take(l) {
		return
	}
	if l.known {
		p.stats.Recognised++
	}
	if !l.known && l.wrappers == 0 && isMarkup(l.text) {
		p.stats.Opaque++
	}
	if l.omitted {
		p.stats.Omitted++
	}
	p.klog.follow(l)
	l.time = p.clock.timeOf(l)
	if !p.journal.admit(l) || p.assemble(l) {
		return
	}
	if p.boots.firstOfBoot(l) {
		p.out.event(Booted, l)
	}
	if p.systemd.admit(l) {
		p.out.emit(l)
	}
}

// assemble reports whether the line is no record by itself.
func (p *Parser) assemble(l *line) bool {
	switch l.content {
	case aVerboseEntry:
		p.entries.startVerbose(l)
		return true
	case aRunnerEvent:
		p.ansibleJSON.runnerEvent(l)
		return true
	}
	return p.ansibleText.take(l) || p.stacks.take(l) || isBlank(l.text)
}

// isMarkup recognises a line of JSON or XML.
func isMarkup(text []byte) bool {
	text = scan.TrimLeft(text)
	switch scan.At(text, 0) {
	case '{', '[':
		return scan.HasAnyPrefix(text, `{"`, `{ "`, `[{"`, `["`) || len(text) <= len("{},")
	case '}', ']':
		return len(text) <= len("},")
	case '"':
		return scan.Contains(scan.Head(text, 80), `":`)
	case '<':
		return scan.HasSuffix(text, ">") && !scan.Is(text, 1, scan.Digit)
	}
	return false
}

func isBlank(text []byte) bool { return len(scan.TrimLeft(text)) == 0 }

// acceptEntry takes an entry of a journal, whose message is yet to be peeled.
func (p *Parser) acceptEntry(l *line) {
	if p.unpeeled {
		l.time = Time(l.stamp.Nanos)
		p.out.sink.Record(p.out.recordOf(l))
		return
	}
	if !p.results.take(l) {
		p.layers.peel(l)
		p.accept(l)
	}
}

// acceptJoined takes a line that was put together from its pieces.
func (p *Parser) acceptJoined(l *line) {
	p.layers.peel(l)
	if l.content == aPiece { // a piece of a piece cannot be completed
		l.content = aMessage
	}
	p.accept(l)
}

// acceptDocument takes a JSON object that was printed over many lines.
func (p *Parser) acceptDocument(l *line) {
	switch {
	case isPlaybookReport(l.text):
		p.stats.Recognised++
		l.time = p.clock.timeOf(l)
		p.ansibleJSON.playbookReport(l)
	case p.layers.json.peel(l, l.text):
		p.layers.peel(l)
		p.accept(l)
	default:
		for part := range documentLines(l) {
			p.accept(part)
		}
	}
}
