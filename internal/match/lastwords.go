package match

import "github.com/diag/diag/internal/parse"

// lastWords holds the last records that were no errors. They become patterns if a failure follows, or the log ends.
type lastWords struct {
	ring [12]keptRecord
	next int
}

type keptRecord struct {
	parse.Record
	at   Moment // has no Seq if there is no record
	text []byte
}

// collect copies the last of some entries of a batch that were marked for it.
func (l *lastWords) collect(b *Batch, from, to int) {
	first := to
	for room := len(l.ring); first > from && room > 0; {
		if first--; b.entries[first].lastWords > 0 {
			room--
		}
	}
	for i := first; i < to; i++ {
		if seq := b.entries[i].lastWords; seq > 0 {
			k := &l.ring[l.next]
			l.next = (l.next + 1) % len(l.ring)
			b.load(i, &k.Record)
			k.text = append(append(k.text[:0], k.Cursor...), k.Message[:min(len(k.Message), maxTemplated)]...)
			k.Cursor, k.Message, k.Logger = k.text[:len(k.Cursor)], k.text[len(k.Cursor):], nil
			k.at = Moment{Time: k.Time, Line: k.Line, Seq: seq}
		}
	}
}
