package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/secret"
)

const maxEvidence = 5

// evidence picks a finding's records: the most telling of each episode and each
// step before any second one, and no message twice.
func (d *diagnoser) evidence(branches []*branch) []Evidence {
	type candidate struct {
		record *history.Evidence
		series *history.Series
		round  int
	}
	var all []candidate
	for _, b := range branches[:min(len(branches), maxValues)] {
		var main []candidate
		for _, s := range b.Series[max(0, len(b.Series)-maxValues):] {
			for i := range s.Evidence {
				main = append(main, candidate{record: &s.Evidence[i], series: s})
			}
		}
		// A failure tells most, and then the last spell; within it, the first record.
		merit := func(c candidate) int { return 2*oneIf(c.series.Fatal) + oneIf(!b.Start.After(c.record.At)) }
		slices.SortStableFunc(main, func(x, y candidate) int { return cmp.Or(merit(y)-merit(x), x.record.At.Compare(y.record.At)) })
		for i, c := range main {
			c.round = 2 * i
			all = append(all, c)
		}
		for _, c := range b.Consulted {
			if !c.Consult.Ends {
				all = append(all, candidate{&c.Evidence, new(history.Series), 1})
			}
		}
		for _, s := range b.Support {
			all = append(all, candidate{s.Nearest(main[0].record.At), s, 1})
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.round - b.round })
	var records []Evidence
	seen := map[string]bool{}
	for _, c := range all {
		if gist := gistOf(c.record, c.series); !seen[gist] && len(records) < maxEvidence {
			seen[gist], records = true, append(records, evidenceOf(d.History, c.record))
		}
	}
	return records
}

// gistOf returns what sets a record apart: its host, its words, and the values that its rule took from it.
func gistOf(e *history.Evidence, s *history.Series) string {
	text := string(e.Text)
	start := strings.LastIndexByte(text[:e.From], '\n') + 1
	gist := []string{e.Host, s.NamedPod, s.Unit, string(history.AppendTemplate(nil, e.Text[start:], e.Host))}
	for _, v := range s.Values {
		if strings.Contains(text, v.Text) {
			gist = append(gist, v.Text)
		}
	}
	return strings.Join(gist, "\x00")
}

// evidenceOf makes a kept record fit to be shown. It masks secrets first, and only then cuts off the margins.
func evidenceOf(h *history.History, e *history.Evidence) Evidence {
	offsets := []int{e.Start, e.From, e.To, e.End}
	var valid strings.Builder
	copied := 0
	for i, offset := range offsets {
		offset = max(offset, copied)
		valid.WriteString(parse.Text(e.Text[copied:offset]))
		copied, offsets[i] = offset, valid.Len()
	}
	valid.WriteString(parse.Text(e.Text[copied:]))
	text := secret.Mask(valid.String(), &offsets[0], &offsets[1], &offsets[2], &offsets[3])

	before, after := "", ""
	if e.Start > 0 {
		before = "…"
	}
	if e.End < len(e.Text) {
		after = "…"
	}
	shift := len(before) - offsets[0]
	out := Evidence{
		Source: int(e.At.Source), Line: e.Line, EndLine: e.EndLine, Host: shown(e.Host), Program: shown(e.Program),
		Text: before + text[offsets[0]:offsets[3]] + after, From: offsets[1] + shift, To: offsets[2] + shift,
	}
	if e.Dated {
		out.Time = timeOf(h, e.At)
	}
	if h.LogOf(e.At).Journal {
		out.Cursor = string(e.Cursor)
	}
	return out
}

// timeOf returns a moment as its source's clock showed it.
func timeOf(h *history.History, m history.Moment) Time {
	switch {
	case m.Time == 0:
		return Time{}
	case !m.Time.Wall():
		return Time{SinceBoot: m.Time.SinceBoot(), HasSinceBoot: true}
	}
	frame := h.LogOf(m).Stats.Frame
	if h.LogOf(m).Span.Last == 0 { // it has only facts, whose times are whole
		return Time{Date: h.Date(m)}
	}
	return Time{Date: h.Date(m), YearGuessed: !frame.YearKnown, ZoneGuessed: !frame.ZoneKnown}
}

// A Place tells one record from another. It has the time, since an export may have all its rows on one line.
type Place struct {
	source, line int
	nanos        int64
}

// Place returns that of the record.
func (e *Evidence) Place() Place { return Place{e.Source, e.Line, e.Time.Date.UnixNano()} }
