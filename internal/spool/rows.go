package spool

import (
	"slices"
	"time"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/secret"
)

// A Row is a line made fit to be shown: it is plain UTF-8, and its secrets are masked.
type Row struct {
	Position
	Line
	Date time.Time // on its log's clock; zero if its Time is not a date
}

// neighbours is how many lines on each side are searched for secrets with
// those shown. A secret's key, or the start of a private key, may be there.
const neighbours = 8

// Rows returns the rows at some positions, which must be in order.
func (m *Merge) Rows(positions []Position) ([]Row, error) {
	rows := make([]Row, len(positions))
	byLog := map[*Log][]*Row{}
	for i, p := range positions {
		rows[i].Position = p
		byLog[p.Log] = append(byLog[p.Log], &rows[i])
	}
	for _, s := range m.logs {
		reader := lineReader{snapshot: s, scratch: &m.scratch}
		for rest := byLog[s.log]; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Index-rest[n-1].Index <= 2*neighbours {
				n++
			}
			if err := reader.fill(rest[:n]); err != nil {
				return nil, err
			}
			rest = rest[n:]
		}
	}
	return rows, nil
}

// A lineReader reads the lines of a log by their index, and keeps the last block.
type lineReader struct {
	*snapshot
	scratch *buffers
	held    *block
	lines   []Line
}

// fill gives rows that lie near each other their lines.
func (r *lineReader) fill(rows []*Row) error {
	from := max(0, rows[0].Index-neighbours)
	lines, err := r.between(from, rows[len(rows)-1].Index+neighbours)
	if err != nil {
		return err
	}
	mask(lines)
	for _, row := range rows {
		row.Line = lines[row.Index-from]
		for _, name := range []*string{&row.Host, &row.Program} {
			*name = secret.Mask(parse.Text([]byte(*name)))
		}
		if row.Time.Wall() {
			row.Date = r.frame.AsLogged(row.Time)
		}
	}
	return nil
}

// between returns copies of the lines from one index to another, as far as the log has them.
func (r *lineReader) between(from, to int) (lines []Line, err error) {
	for index := from; index <= to; index++ {
		b := r.blockAt(index)
		if b == nil {
			break
		}
		if b != r.held {
			if r.lines, err = b.read(r.scratch); err != nil {
				return nil, err
			}
			r.held = b
		}
		lines = append(lines, r.lines[index-b.start])
	}
	return lines, nil
}

// mask makes neighbouring lines plain, and masks their secrets.
func mask(lines []Line) {
	texts, messages := make([]string, len(lines)), make([]string, len(lines))
	for i, l := range lines {
		texts[i], messages[i] = parse.Plain([]byte(l.Text)), parse.Plain([]byte(l.Message))
		if l.Message == "" {
			messages[i] = texts[i]
		}
	}
	maskedTexts := secret.MaskLogLines(texts, messages)
	maskedMessages := maskedTexts
	if !slices.Equal(texts, messages) {
		maskedMessages = secret.MaskLines(messages)
	}
	for i := range lines {
		l := &lines[i]
		// What shows a word to be a secret may be in the part of the text that the message lacks.
		onlyTextShowsSecret := maskedTexts[i] != texts[i] && maskedMessages[i] == messages[i]
		l.Text = maskedTexts[i]
		if l.Message == "" || onlyTextShowsSecret {
			l.Message = ""
		} else {
			l.Message = maskedMessages[i]
		}
	}
}
