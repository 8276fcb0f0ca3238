package parse

import (
	"slices"

	"github.com/diag/diag/internal/scan"
)

// partials joins the pieces of a line that a container runtime split.
//
//	2025-03-04T09:15:02Z stderr P the first 16 KiB of a li
//	2025-03-04T09:15:02Z stderr F ne, and its end
type partials struct {
	stats   *Stats
	deliver func(*line) // takes a joined line, whose text is yet to be peeled
	open    []*line     // at most one for each writer
}

const maxPartials = 8

// take keeps a piece, or completes the pieces kept. It reports whether it took the line.
func (p *partials) take(l *line) bool {
	if len(p.open) == 0 && l.content != aPiece {
		return false
	}
	i := slices.IndexFunc(p.open, func(kept *line) bool { return kept.writer == l.writer })
	if i < 0 {
		if l.content != aPiece {
			return false
		}
		if len(p.open) == maxPartials {
			p.endOne(0)
		}
		first := l.detached()
		i = len(p.open)
		p.open = append(p.open, &first)
	}
	kept := p.open[i]
	room := MaxRecord - len(kept.text)
	if len(l.text) > room && room > 0 {
		p.stats.noteCut(kept.number)
	}
	kept.text, kept.end = append(kept.text, scan.Head(l.text, room)...), l.end
	if l.content != aPiece {
		p.endOne(i)
	}
	return true
}

// awaits reports whether the line is the last piece of one that is kept. It
// must not be peeled further, since it starts in mid-text.
func (p *partials) awaits(l *line) bool {
	return len(p.open) > 0 && slices.ContainsFunc(p.open, func(kept *line) bool { return kept.wrappers == l.wrappers && kept.writer == l.writer })
}

func (p *partials) endOne(i int) {
	l := p.open[i]
	p.open = slices.Delete(p.open, i, i+1)
	l.content = aMessage
	p.deliver(l)
}

func (p *partials) end() {
	for len(p.open) > 0 {
		p.endOne(0)
	}
}
