package parse

import "bytes"

// jsonLine peels a JSON object: a journal entry, a line of Docker's json-file,
// an event of ansible-runner, or any logger's record with a message field.
func (p *Parser) jsonLine(l *line, b []byte) bool {
	if b[0] == recordSeparator {
		b = b[1:]
	}
	first := at(b, skipSeparators(b, 1))
	if at(b, 0) != '{' || first != '"' {
		return false
	}
	fields := &p.journal.json
	if p.journal.inJSON && !l.headed && fields.pick(b) {
		p.journalJSON(l, fields)
		return true
	}
	var r jsonRecord
	clear(fields.values[:])
	p.others = p.others[:0]
	for key, value := range members(b) {
		if kind := journalFieldNamed(key); kind != otherField {
			fields.values[kind] = value
			r.journal = r.journal || key[0] == '_' || kind == messageField
		}
		if (!r.journal || r.message != nil) && !r.take(key, value) {
			p.others = append(p.others, [2][]byte{key, value})
		}
	}
	p.journal.inJSON = !p.plain && (p.journal.inJSON || r.journal)
	switch {
	case r.journal && !l.headed:
		p.journalJSON(l, fields)
	case r.event != nil && r.eventData != nil:
		p.runnerEvent(l, &r)
	case r.log != nil && r.message == nil && !l.headed:
		p.dockerLine(l, &r)
	case r.message != nil && (r.level != nil || r.time != nil || r.caller != nil):
		p.structured(l, &r)
	default:
		return false
	}
	l.known = true
	return true
}

// A jsonRecord holds the raw values that tell what a JSON line is.
type jsonRecord struct {
	message, level, time, log, stream, event, eventData []byte
	caller                                              []byte
	journal, verbosity, err                             bool
}

// take notes a member, and reports whether it belongs to the header.
func (r *jsonRecord) take(key, value []byte) bool {
	switch string(key) {
	case "msg", "message", "Message", "@message", "_msg":
		if r.message != nil {
			return false
		}
		r.message = value
	case "level", "severity", "lvl", "levelname", "log.level", "@level", "Level":
		r.level = value
	case "ts", "time", "timestamp", "@timestamp", "created", "Time":
		r.time = value
	case "caller":
		r.caller = value
	case "v":
		r.verbosity = true
	case "err":
		r.err = true
		return false
	case "log":
		r.log = value
		return false
	case "stream":
		r.stream = value
		return false
	case "event":
		r.event = value
		return false
	case "event_data":
		r.eventData = value
	case "stacktrace":
	default:
		return false
	}
	return true
}

func (r *jsonRecord) stamp() stamp {
	if s, n := readStamp(inner(r.time)); n > 0 {
		return s
	}
	return epochNumber(inner(r.time))
}

func (p *Parser) dockerLine(l *line, r *jsonRecord) {
	text, complete := bytes.CutSuffix(p.jsonText(r.log), []byte("\n"))
	if hasControls(text) {
		text = bytes.TrimRight(p.stripControls(text), "\r")
	}
	l.stamped(r.stamp())
	l.text, l.partial, l.stderr = text, !complete && r.stream != nil, string(r.stream) == `"stderr"`
	l.wrappers++
}

// structured rewrites a logger's object as its message followed by key=value.
func (p *Parser) structured(l *line, r *jsonRecord) {
	if p.wantsTime(l) {
		l.stamped(r.stamp())
	}
	switch {
	case r.level != nil:
		l.level = LevelNamed(inner(r.level))
	case r.verbosity: // Kubernetes gives only informational entries a "v"
		l.level = Info
	case r.err || r.caller != nil:
		l.level = Error
	}
	start := len(p.arena)
	p.arena = appendDecoded(p.arena, inner(r.message))
	for _, member := range p.others {
		p.arena = append(append(append(append(p.arena, ' '), member[0]...), '='), member[1]...)
	}
	l.text, l.logger, l.headed = p.built(start), inner(r.caller), true
}
