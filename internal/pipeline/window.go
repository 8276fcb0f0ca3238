package pipeline

import (
	"time"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
)

// A window passes on the records between --since and --until. One without a
// date cannot be judged, and passes.
type window struct {
	sink         *match.Batch
	frame        *parse.Frame
	since, until time.Time
	bounded      bool // one of them is set
	outside      int
	// noCursors says that the source is not the journal, so that its records are found by their lines.
	noCursors bool
}

// hints makes a log without years be read in the year that the user asks about.
func (w *window) hints(hints parse.Hints) parse.Hints {
	asked := w.since
	if asked.IsZero() {
		asked = w.until
	}
	latest := hints.Latest
	if latest.IsZero() {
		latest = time.Now()
	}
	if soon := asked.AddDate(0, 6, 0); !asked.IsZero() && soon.Before(latest) {
		hints.Latest = soon
	}
	return hints
}

func (w *window) holds(r *parse.Record) bool { return !w.bounded || w.withinBounds(r) }

func (w *window) withinBounds(r *parse.Record) bool {
	if !r.Time.Wall() {
		return true
	}
	frame := *w.frame
	if !frame.ZoneKnown { // the user reads the log's clock as their own
		_, frame.Offset = w.since.Zone()
		if w.since.IsZero() {
			_, frame.Offset = w.until.Zone()
		}
	}
	at := frame.AsLogged(r.Time)
	return !at.Before(w.since) && (w.until.IsZero() || !at.After(w.until))
}

func (w *window) Record(r *parse.Record) {
	if w.noCursors {
		r.Cursor = nil
	}
	if w.holds(r) {
		w.sink.Record(r)
	} else {
		w.outside++
	}
}

func (w *window) Event(event parse.Event, r *parse.Record) {
	if w.holds(r) {
		w.sink.Event(event, r)
	}
}
