package pipeline

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/source"
)

// eachEntry is EachLine for a stream of entries. Its lines are numbered without
// gaps: in a list of events, those on which no event starts are blank.
func eachEntry(next func() ([]parse.Entry, error), number int, visit func(Line) bool) {
	for {
		entries, err := next()
		for ; len(entries) > 0; number++ {
			n := entriesOnLine(entries, number)
			if !visit(lineOf(entries[:n], number)) {
				return
			}
			entries = entries[n:]
		}
		if err != nil {
			return
		}
	}
}

// entriesOnLine counts those of the first entries that are on a line. JSON may have a whole list on one.
func entriesOnLine(entries []parse.Entry, number int) (n int) {
	if entries[0].Line == 0 {
		return 1
	}
	for n < len(entries) && entries[n].Line <= number {
		n++
	}
	return n
}

func lineOf(entries []parse.Entry, number int) Line {
	line := Line{Line: diagnose.Line{Number: number}}
	var texts []string
	size := 0
	for _, e := range entries {
		if size > maxShownLine {
			texts = append(texts, "…")
			break
		}
		text := entryText(e.Time, e.Writer, []byte(e.Message))
		if e.Fact != nil {
			text = shownText([]byte(e.Message))
		}
		texts, size = append(texts, text), size+len(text)
		line.Cursor = e.Cursor
	}
	line.Text = strings.Join(texts, " | ")
	return line
}

// entryText words an entry as journalctl's short mode does.
func entryText(at time.Time, writer parse.Writer, message []byte) string {
	text := fmt.Sprintf("%s %s: %s", writer.Host, writer.Program, shownText(message))
	if at.IsZero() {
		return text
	}
	return at.Local().Format(time.Stamp) + " " + text
}

// maxShownLine is the length at which a line is cut for showing.
const maxShownLine = 4096

// A Line is a line of a file, or an entry as journalctl would show it.
// Its secrets are not yet masked.
type Line struct {
	diagnose.Line
	Cursor string
}

// Is reports whether the evidence starts at this line.
func (l Line) Is(e *diagnose.Evidence) bool {
	if e.Cursor != "" {
		return l.Cursor == e.Cursor
	}
	return l.Number == e.Line
}

// EachLine calls visit for each line of a stream until it returns false. The
// first reading has reported any error, so here one only ends the lines.
func EachLine(s source.Stream, visit func(Line) bool) {
	if s.Entries != nil {
		eachEntry(s.Entries, s.Hints.LinesBefore+1, visit)
		return
	}
	if s.Journal {
		entries := &entryLines{visit: visit}
		parser := parse.NewUnpeeled(entries)
		buffer := make([]byte, chunkSize)
		for !entries.stopped {
			n, err := s.Read(buffer)
			_, _ = parser.Write(buffer[:n])
			if err != nil {
				break
			}
		}
		return
	}
	reader, environment := bufio.NewReaderSize(s, chunkSize), new(secret.Environment)
	for number := s.Hints.LinesBefore + 1; ; number++ {
		raw, err := reader.ReadSlice('\n')
		raw = bytes.TrimLeft(raw, "\x00")
		text := environment.Mask(shownText(raw))
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = reader.ReadSlice('\n')
		}
		if errors.Is(err, io.EOF) && len(raw) == 0 {
			return
		}
		wantsMore := visit(Line{Line: diagnose.Line{Number: number, Text: text}})
		if !wantsMore || err != nil {
			return
		}
	}
}

// shownText returns a line as plain text.
func shownText(line []byte) string {
	if len(line) <= maxShownLine {
		return parse.Plain(line)
	}
	return parse.Plain(line[:wordEnd(line[:maxShownLine])]) + "…"
}

// wordEnd says where to cut the start of a long line: between words if it can,
// since half of a URL or of a token is not recognised as a secret.
func wordEnd(start []byte) int {
	const longestWord = 512
	if last := bytes.LastIndexAny(start, " \t\"',"); last >= len(start)-longestWord {
		return last + 1
	}
	return len(start)
}

// entryLines makes lines of the entries of a journal.
type entryLines struct {
	visit   func(Line) bool
	count   int
	stopped bool
}

func (e *entryLines) Event(parse.Event, *parse.Record) {}

func (e *entryLines) Record(r *parse.Record) {
	e.count++
	if !e.stopped {
		text := entryText(time.Unix(0, int64(r.Time)), r.Writer, r.Message)
		e.stopped = !e.visit(Line{Line: diagnose.Line{Number: e.count, Text: text}, Cursor: string(r.Cursor)})
	}
}
