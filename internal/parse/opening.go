package parse

import "bytes"

// openings remembers how the lines of a journal open: with a time and a tag. Most
// open just as the one before did, or differ only in the clock or the writer.
type openings struct {
	tags *[slots]tag // those seen lately that can be nothing else

	time              []byte // of the last line that opened so, up to its tag
	stamp             stamp
	clockAt, clockEnd int // in time; both 0 if it has no clock
	tag               *tag
	opened            tag // the one given to open, which may not be among the tags
}

// A tag is "host program[pid]: ".
type tag struct {
	text   []byte
	writer writer
}

// open remembers a line's opening.
func (o *openings) open(time, tag []byte, s stamp, w writer) {
	o.time, o.stamp, o.clockAt, o.clockEnd = append(o.time[:0], time...), s, 0, 0
	o.tag, o.opened.text, o.opened.writer = &o.opened, append(o.opened.text[:0], tag...), w
	if at := bytes.IndexByte(time, ':') - len("09"); at > 0 && s.kind == calendar {
		if nanos, n := clockTime(time[at:]); nanos == s.nanos {
			o.clockAt, o.clockEnd = at, at+n
		}
	}
}

// reopen returns what follows the opening, if the line has the last one or differs
// from it only in its clock and a known tag. Those then become the last.
func (o *openings) reopen(raw []byte) (text []byte, ok bool) {
	if o.tag == nil || len(raw) <= len(o.time) {
		return nil, false
	}
	time, text := raw[:len(o.time)], raw[len(o.time):]
	if !bytes.Equal(time, o.time) && !o.setClock(time) {
		return nil, false
	}
	if !bytes.HasPrefix(text, o.tag.text) {
		known := o.knownTag(text)
		if known == nil {
			return nil, false
		}
		o.tag = known
	}
	return text[len(o.tag.text):], true
}

func (o *openings) setClock(time []byte) bool {
	nanos, n := clockTime(time[o.clockAt:])
	if o.clockAt+n != o.clockEnd || !bytes.Equal(time[:o.clockAt], o.time[:o.clockAt]) || !bytes.Equal(time[o.clockEnd:], o.time[o.clockEnd:]) {
		return false
	}
	o.stamp.nanos = nanos
	copy(o.time, time)
	return true
}

// knownTag returns the tag that b starts with, or nil.
func (o *openings) knownTag(b []byte) *tag {
	if n := bytes.IndexByte(head(b, 160), ':') + len(": "); n > 1 && n <= len(b) {
		if t := o.tagFor(b[:n]); bytes.Equal(t.text, b[:n]) {
			return t
		}
	}
	return nil
}

// tagFor returns the slot in which such a tag would be.
func (o *openings) tagFor(text []byte) *tag {
	if o.tags == nil {
		o.tags = new([slots]tag)
	}
	return &o.tags[slotOf(text)]
}

// peelAgain peels a line's envelope if that is known from the lines before.
func (o *openings) peelAgain(l *line) {
	if text, ok := o.reopen(l.text); ok && !omitted(text) {
		l.text, l.stamp, l.writer, l.known, l.wrappers = text, o.stamp, o.tag.writer, true, 1
	}
}
