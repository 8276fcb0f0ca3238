package pipeline

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/diag/diag/internal/bundle"
	"github.com/diag/diag/internal/source"
)

// A note is something that could not be read, or was not.
type note struct {
	name, reason string
	place        func() bundle.Place // may be nil
}

// A visitor takes the streams of one input into the run.
type visitor struct {
	ctx   context.Context
	run   *Run
	input int
}

func (v *visitor) Progress(n int) { v.run.stored.Add(int64(n)) }

func (v *visitor) Warn(text string) { v.note(&v.run.warned, note{reason: text}) }

func (v *visitor) Skip(name, reason string, place func() bundle.Place) {
	v.note(&v.run.skipped, note{name, reason, place})
}

func (v *visitor) Fail(name string, err error) {
	if !errors.Is(err, context.Canceled) {
		v.note(&v.run.failed, note{name: name, reason: source.Reason(err)})
	}
}

func (v *visitor) note(list *[]note, n note) {
	v.run.mu.Lock()
	defer v.run.mu.Unlock()
	*list = append(*list, n)
}

func (v *visitor) Visit(file source.Stream) {
	if file.Snapshot != nil {
		v.replace(file)
		return
	}
	isEmpty := true
	err := file.Parts(func(log source.Stream) {
		switch {
		case !v.read(log.Log()):
			isEmpty = false
		case log.Section != nil && log.Section.IsState:
			v.Skip(log.Name+" ("+log.Section.Title+")", "not a log", nil)
		}
	})
	switch {
	case err != nil:
		v.Fail(file.Name, err)
	case !isEmpty:
	case !file.Named:
		v.Skip(file.Name, "empty", file.Place)
	case file.Journal:
		v.Fail(file.Name, errors.New("it has no entries that match"))
	case file.IsEmpty():
		v.Fail(file.Name, errors.New("it is empty"))
	default:
		v.Fail(file.Name, errors.New("it holds no log entries"))
	}
}

// replace reads a snapshot, and only then lets it take the place of the one before.
func (v *visitor) replace(snapshot source.Stream) {
	r := v.run
	s := newStream(snapshot, v.input, r.engine.Index, r.options)
	var size atomic.Int64
	if err := s.read(v.ctx, r.ahead, &size); err != nil {
		v.Fail(s.Name, err)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.streams = append(slices.DeleteFunc(r.streams, func(old *stream) bool { return old.input == v.input }), s)
	r.facts.Add(size.Load()) // this is how Follow learns of it
}

// read takes one log into the run, and reports whether it was read in full and held nothing.
func (v *visitor) read(from source.Stream) (isEmpty bool) {
	r := v.run
	options := r.options
	if v.input >= r.own || from.Stored { // the good run is from another time, and a store has chosen already
		options.Since, options.Until = time.Time{}, time.Time{}
	}
	s := newStream(from, v.input, r.engine.Index, options)
	if from.Await != nil {
		s.turns = r.turns
	}
	r.mu.Lock()
	r.streams = append(r.streams, s)
	r.mu.Unlock()

	err := s.read(v.ctx, r.ahead, &r.text)
	if err != nil {
		v.Fail(s.Name, err)
	}
	if s.stats.Truncated && err == nil {
		v.Fail(s.Name, errors.New("it is cut off in the middle of an entry"))
	}
	if s.stats.Damaged != nil {
		v.Fail(s.Name, s.stats.Damaged)
	}
	if s.stats.Forbidden {
		v.Fail(s.Name, errors.New("journalctl was not allowed to read the system journal; run it again with sudo"))
	}
	isNamedFile := s.Named && s.Section == nil
	isMostlyOpaque := s.stats.Lines > 0 && 2*s.stats.Opaque > s.stats.Lines
	if isNamedFile && isMostlyOpaque && s.stats.Recognised == 0 {
		v.Fail(s.Name, errors.New(`it is JSON or XML in a layout that diag does not know, and was searched only as text; give each line of the log as it is, or as a field "message"`))
	}
	hasRecords := s.recorder.Records()+s.window.outside > 0
	isKnownFormat := s.stats.Recognised > 0 && s.stats.Lines > 2
	if hasRecords || isKnownFormat || v.ctx.Err() != nil {
		return false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, other := range slices.Backward(r.streams) { // it is among the last, of many thousands
		if other == s {
			r.streams = slices.Delete(r.streams, i, i+1)
			break
		}
	}
	return err == nil && !s.stats.Forbidden
}
