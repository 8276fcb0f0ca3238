package parse

import "strings"

// logfmt peels the time, level and msg keys of logrus, slog and go-kit. The
// other pairs stay, after the message.
func (p *Parser) logfmt(l *line, b []byte) bool {
	if b[0] != 't' && b[0] != 'l' || !startsWithAny(b, "time=", "level=", "ts=", "t=", "timestamp=", "lvl=") {
		return false
	}
	var message []byte
	others := b[:0] // the pairs between the level and the message, such as caller=
	for message == nil && len(b) > 0 {
		key, value, rest := pair(b)
		if key == nil {
			break
		}
		switch string(key) {
		case "time", "ts", "t", "timestamp":
			if !p.wantsTime(l) {
				break
			}
			if s, n := readStamp(inner(value)); n > 0 {
				l.stamped(s)
			}
		case "level", "lvl":
			l.level = LevelNamed(inner(value))
		case "msg", "message":
			message = value
		default:
			start := len(p.arena)
			p.arena = append(append(append(p.arena, others...), ' '), b[:len(key)+1+len(value)]...)
			others = p.built(start)
		}
		b = rest
	}
	start := len(p.arena)
	p.arena = append(appendDecoded(p.arena, inner(message)), others...)
	if len(b) > 0 {
		p.arena = append(append(p.arena, ' '), b...)
	}
	l.text, l.headed, l.known = p.built(start), true, true
	return true
}

// pair reads key=value or key="value"; key is nil if b starts with neither.
func pair(b []byte) (key, value, rest []byte) {
	n := span(head(b, 64), name)
	if n == 0 || at(b, n) != '=' {
		return nil, nil, b
	}
	if at(b, n+1) == '"' {
		end := stringEnd(b, n+1)
		return b[:n], b[n+1 : end], trimLeft(b[end:])
	}
	value, rest = token(b[n+1:])
	return b[:n], value, rest
}

// terminalLogrus peels "WARN[0003] ".
func terminalLogrus(l *line, b []byte) bool {
	if at(b, 4) != '[' || span(b, upper) != 4 || LevelNamed(b[:4]) == Unknown {
		return false
	}
	inside, _, found := cut(head(b, 48)[5:], "]")
	if !found {
		return false
	}
	if s, n := readStamp(inside); n > 0 {
		l.stamped(s)
	}
	l.text, l.level, l.headed, l.known = trimLeft(b[len(inside)+6:]), LevelNamed(b[:4]), true, true
	return true
}

// Field returns the value of a field in a record's message: of key=value or
// key="value" anywhere, or of "key: value" on a line of its own. It returns ""
// if there is none.
func Field(message, key string) string {
	for from := 0; key != ""; {
		i := strings.Index(message[from:], key)
		if i < 0 {
			break
		}
		i += from
		from = i + len(key)
		before, rest := byte('\n'), message[from:]
		if i > 0 {
			before = message[i-1]
		}
		if before == '\n' && strings.HasPrefix(rest, ": ") {
			value, _, _ := strings.Cut(rest[len(": "):], "\n")
			return value
		}
		if (before == '\n' || before == ' ') && strings.HasPrefix(rest, "=") {
			return fieldValue(rest[1:])
		}
	}
	return ""
}

// fieldValue reads a value whose inner quotes have lost their escapes: it ends
// at the quote before the next key.
func fieldValue(text string) string {
	if !strings.HasPrefix(text, `"`) {
		value, _, _ := strings.Cut(text, " ")
		return value
	}
	b := []byte(text)
	for i := 1; i < len(b); i++ {
		if b[i] != '"' {
			continue
		}
		if key := span(b[min(i+2, len(b)):], name); i == len(b)-1 || b[i+1] == ' ' && key > 0 && at(b, i+2+key) == '=' {
			return text[1:i]
		}
	}
	return text[1:]
}
