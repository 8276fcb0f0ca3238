package report

import (
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/diagnose"
)

// A timeline has a lane for each node, on which its findings are marked.
type timeline struct {
	From, Middle, To string
	Lanes            []*lane
}

type lane struct {
	Host    string
	Covered stretch
	Marks   []mark
}

// A stretch is a part of the timeline, in per cent.
type stretch struct{ Left, Width float64 }

type mark struct {
	stretch
	Label, Title string
	Top          *diagnose.Finding // that it is, or is an effect of
}

const maxLanes = 200

// newTimeline returns nil if the logs have no dates.
func newTimeline(d *diagnose.Diagnosis) *timeline {
	first, last := Span(d)
	length := last.Date.Sub(first.Date)
	if length <= 0 {
		return nil
	}
	percent := func(t diagnose.Time) float64 { // a fact may be older than the logs
		return min(max(100*t.Date.Sub(first.Date).Seconds()/length.Seconds(), 0), 100)
	}
	place := func(from, to diagnose.Time) stretch { return stretch{percent(from), percent(to) - percent(from)} }
	middle := first
	middle.Date = first.Date.Add(length / 2).Round(time.Second)
	t := &timeline{From: Clock(first), Middle: Clock(middle), To: Clock(last)}
	lanes := map[string]*lane{}
	for _, n := range d.Nodes {
		if !n.First.Date.IsZero() && len(t.Lanes) < maxLanes {
			lanes[n.Host] = &lane{Host: OneLine(n.Host), Covered: place(n.First, n.Last)}
			t.Lanes = append(t.Lanes, lanes[n.Host])
		}
	}
	for i := range slices.Backward(d.Findings) { // the best, and causes, are drawn last and so on top
		for _, f := range slices.Backward(slices.Collect(diagnose.All(d.Findings[i : i+1]))) {
			label, _ := Label(f)
			for _, burst := range f.Activity {
				if lanes[burst.Host] == nil && burst.Host == "" && !burst.First.Date.IsZero() {
					lanes[""] = &lane{Host: "(no host)"}
					t.Lanes = append(t.Lanes, lanes[""])
				}
				if l := lanes[burst.Host]; l != nil && !burst.First.Date.IsZero() {
					l.add(mark{place(burst.First, burst.Last), strings.ToLower(label), OneLine(f.Title), d.Findings[i]})
				}
			}
		}
	}
	return t
}

// add draws a mark, or widens the last if the eye could not tell them apart.
func (l *lane) add(m mark) {
	if n := len(l.Marks); n > 0 {
		if last := &l.Marks[n-1]; last.Title == m.Title && m.Left >= last.Left && m.Left-(last.Left+last.Width) < 0.5 {
			last.Width = max(last.Width, m.Left+m.Width-last.Left)
			return
		}
	}
	l.Marks = append(l.Marks, m)
}
