package journal

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
)

// An entryWriter passes on whole entries of the export format only, and keeps
// the cursor of the last, so that a child may die at any byte.
type entryWriter struct {
	out     io.Writer
	pending []byte // starts at an entry
	scanned int    // the fields before this offset are whole
	cursor  string
}

func (w *entryWriter) Write(b []byte) (int, error) {
	w.pending = append(w.pending, b...)
	lastStart, end := 0, 0
	for {
		size := fieldSize(w.pending[w.scanned:])
		if size == 0 {
			break
		}
		if isMarker(w.pending[w.scanned:]) {
			w.pending = slices.Delete(w.pending, w.scanned, w.scanned+size)
			continue
		}
		w.scanned += size
		if size == 1 { // a blank line ends an entry
			lastStart, end = end, w.scanned
		}
	}
	if end == 0 {
		return len(b), nil
	}
	if rest, ok := bytes.CutPrefix(w.pending[lastStart:], []byte("__CURSOR=")); ok {
		w.cursor = string(rest[:bytes.IndexByte(rest, '\n')])
	}
	_, err := w.out.Write(w.pending[:end])
	w.pending, w.scanned = w.pending[:copy(w.pending, w.pending[end:])], w.scanned-end
	return len(b), err
}

// isMarker recognises "-- Logs begin at …" and "-- Reboot --", which an old journalctl prints in every mode.
func isMarker(b []byte) bool { return b[0] == '-' }

// fieldSize returns the size of the field, marker or blank line that b starts with, or 0 if it is not all there.
func fieldSize(b []byte) int {
	line := bytes.IndexByte(b, '\n') + 1
	if line <= 1 || bytes.IndexByte(b[:line], '=') >= 0 || isMarker(b) {
		return line
	}
	const lengthSize = 8
	if len(b) < line+lengthSize {
		return 0
	}
	if length := binary.LittleEndian.Uint64(b[line:]); length < uint64(len(b)-line-lengthSize) {
		return line + lengthSize + int(length) + 1
	}
	return 0
}
