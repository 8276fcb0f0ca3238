package parse

import (
	"bytes"
	"unicode/utf8"

	"github.com/diag/diag/internal/scan"
)

// A paragraph is a run of lines that may be one line, wrapped by a terminal or
// a mail program. Nothing proves that, so each line is a record of its own, and
// their join is offered as one more.
//
//	E0304 09:15:02.000000 1 a.go:1] open /etc/app/app.conf: no such fi
//	le or directory
type paragraph struct {
	out    *output
	clock  *clock
	layers *layers
	stacks *stacks // asked whether one is open, since its lines are not wrapped text

	first        []byte   // as it was read, and in the chunk until detach; empty if no terminal is as wide
	copied       []byte   // holds the first line once it is detached
	rest         [][]byte // peeled
	number, last int      // of its first and last line
	width        int      // of its longest line
	time         Time
}

const (
	minWrap, maxWrap = 56, 400 // columns
	maxWrapped       = 40      // lines
)

// follow adds the line to the open paragraph, or starts the next with it.
func (g *paragraph) follow(raw []byte, l *line) {
	adjoins := len(g.first) > 0 && l.number == g.last+1
	mayContinue := !l.known && adjoins && !g.stacks.anyOpen()
	if mayContinue {
		g.width = max(g.width, utf8.RuneCount(g.lastLine()), utf8.RuneCount(raw))
	}
	if mayContinue && g.wrapsInto(raw, scan.TrimLeft(l.text)) {
		if len(g.rest) == 0 {
			g.time = g.clock.last
		}
		g.rest, g.last = append(g.rest, bytes.Clone(l.text)), l.number
		return
	}
	if len(g.rest) > 0 {
		g.endBefore(l)
	}
	g.number, g.last, g.width = l.number, l.number, 0
	g.first = raw
	if len(raw) < minWrap || len(raw) > maxWrap {
		g.first = raw[:0]
	}
}

// detach must be called before the memory of the lines so far is used again.
func (g *paragraph) detach() {
	g.copied = append(g.copied[:0], g.first...)
	g.first = g.copied
}

func (g *paragraph) lastLine() []byte {
	if len(g.rest) == 0 {
		return g.first
	}
	return g.rest[len(g.rest)-1]
}

// wrapsInto reports whether the last line was too full for the next one's first word.
func (g *paragraph) wrapsInto(raw, text []byte) bool {
	word, rest := scan.Token(text)
	last := g.lastLine()
	wouldFit := utf8.RuneCount(last)+len(word)+2 <= g.width
	if len(word) == 0 || wouldFit || len(g.rest) >= maxWrapped {
		return false
	}
	second, _ := scan.Token(rest)
	isLabel := (scan.HasSuffix(word, ":") || scan.HasSuffix(second, ":")) && scan.Is(raw, 0, scan.Blank) // "   Active: ", " Main PID: "
	isNewSentence := scan.Is(word, 0, scan.Upper) && (scan.HasSuffix(last, ".") || isLabel)
	return !isNewSentence && !standsAlone(text)
}

// standsAlone recognises lines that are never the rest of the one before.
func standsAlone(text []byte) bool {
	isJournals := scan.HasAnyPrefix(text, "-- ", "░", `{"`)
	isAnsibles := scan.Contains(text, " : ok=") || ansibleHeader(text) != noHeader
	hasLevel := leadingLevel(text) != Unknown
	return isJournals || isAnsibles || hasLevel || IsShellPrompt(text)
}

// endBefore is end while a later line is under way. That may lie in a layer's buffer, which peeling the join overwrites.
func (g *paragraph) endBefore(l *line) {
	l.text, l.cursor, l.logger = bytes.Clone(l.text), bytes.Clone(l.cursor), bytes.Clone(l.logger)
	g.end()
}

// end reports the join both ways: as wrapped at a column, and as wrapped between words.
func (g *paragraph) end() {
	if len(g.rest) > 0 && ansibleHeader(scan.TrimLeft(g.first)) == noHeader {
		atColumn, atWords := bytes.Clone(g.first), bytes.Clone(scan.TrimRight(g.first))
		for _, text := range g.rest {
			atColumn = append(atColumn, text...)
			atWords = append(append(atWords, ' '), bytes.TrimSpace(text)...)
		}
		g.emit(atColumn)
		g.emit(atWords)
	}
	g.first, g.rest = g.first[:0], g.rest[:0]
}

func (g *paragraph) emit(text []byte) {
	l := newLine(text, g.number)
	l.end, l.time, l.rejoined = g.last, g.time, true
	g.layers.peel(&l)
	if l.content == aMessage || l.content == aPiece {
		g.out.emit(&l)
	}
}
