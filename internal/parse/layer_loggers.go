package parse

import (
	"bytes"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
)

var capnslogLevels = [256]Level{'C': Fatal, 'E': Error, 'W': Warning, 'N': Info, 'I': Info, 'D': Debug, 'T': Debug}

// capnslog peels "W | ", which follows the time in the log of an old etcd.
func capnslog(l *line, b []byte) bool {
	level := capnslogLevels[scan.At(b, 0)]
	if level == 0 || !scan.HasPrefix(b[1:], " | ") {
		return false
	}
	l.behead(b[len("W | "):], level)
	return true
}

// dateAsRedis takes the time from "299:M 04 Mar 2025 09:15:02.100 # Bad file format". The header stays in
// the message: its mark is no reliable level, and without the rest "# Bad file format" would read as a comment.
func dateAsRedis(l *line, b []byte) {
	pid := scan.Span(b, scan.Digit)
	if hasRole := pid > 0 && scan.At(b, pid) == ':' && scan.Is(b, pid+1, scan.Upper) && scan.At(b, pid+2) == ' '; !hasRole {
		return
	}
	if when, n := stamp.Read(b[pid+len(":M "):]); n > 0 {
		l.known = true
		l.stamped(when)
	}
}

// levelAmongWords peels the layouts of logback, log4j and Python's logging, in
// which a PID, a thread or a task may come before the level: "812 [main] WARN - ".
// It returns the last such word.
func levelAmongWords(l *line, b []byte) (context []byte, found bool) {
	for range 4 {
		word, rest := scan.Token(b)
		if level, glued := levelWord(word); level != Unknown {
			if len(glued) > 0 && !scan.HasPrefix(glued, "[") { // the message starts inside the word
				rest = b[len(word)-len(glued):]
			}
			if scan.HasPrefix(b, "FATAL:  ") { // PostgreSQL says this of one session
				level = Error
			}
			rest, _ = scan.CutPrefix(rest, "- ", "| ")
			l.behead(rest, level)
			return context, true
		}
		isNumber := len(word) > 0 && scan.Span(word, scan.Digit) == len(word)
		isLogin := bytes.IndexByte(word, '@') > 0                                                                     // PostgreSQL's user@database
		isZone := scan.Span(word, scan.Upper) == len(word) && scan.At(rest, 0) == '[' && scan.Is(rest, 1, scan.Digit) // and its "CEST [812]"
		if !isNumber && !isLogin && !isZone && !scan.HasSuffix(word, "]") && !scan.HasSuffix(word, "-") {
			break
		}
		context, b = word, rest
	}
	return nil, false
}

// levelWord reads "WARN", "WARN:", "[warn]" or "[WARNING][6012]", and zap's "warn".
// It also returns what follows a bracket.
func levelWord(word []byte) (level Level, glued []byte) {
	if inside, found := scan.CutPrefix(word, "["); found {
		inside, glued, _ = scan.Cut(inside, "]")
		return LevelNamed(inside), bytes.TrimPrefix(glued, []byte(":"))
	}
	word = bytes.TrimSuffix(word, []byte(":"))
	switch string(word) {
	case "error", "fatal", "panic": // these may be the first word of a message
		return Unknown, nil
	}
	if scan.Span(word, scan.Upper) == len(word) || scan.Span(word, scan.Lower) == len(word) {
		return LevelNamed(word), nil
	}
	return Unknown, nil
}

// zapConsole peels "error\t". The tab tells it from the first word of a message.
func zapConsole(l *line, b []byte) bool {
	word, _, found := scan.Cut(scan.Head(b, 8), "\t")
	if !found || LevelNamed(word) == Unknown {
		return false
	}
	l.behead(b[len(word)+1:], LevelNamed(word))
	return true
}

// rubyLogger peels "W, [2025-03-04T09:15:02.123456 #812]  WARN -- name: ".
func rubyLogger(l *line, b []byte) bool {
	if !scan.HasPrefix(b[1:], ", [") {
		return false
	}
	when, n := stamp.ISO(b[len("W, ["):])
	_, rest, _ := scan.Cut(b[len("W, [")+n:], "] ")
	word, rest := scan.Token(scan.TrimLeft(rest))
	message, found := scan.CutPrefix(rest, "-- : ", "-- ")
	if n == 0 || !found {
		return false
	}
	l.stamped(when)
	l.behead(message, min(LevelNamed(word), Error)) // Rails says FATAL of one request
	return true
}

// cloudInit peels "util.py[WARNING]: ".
func cloudInit(l *line, b []byte) bool {
	if !scan.Is(b, 0, scan.Name) {
		return false
	}
	n := bytes.IndexByte(scan.Head(b, 65), '[')
	if n < 0 || !scan.HasSuffix(b[:n], ".py") || scan.Span(b, scan.Name) < n {
		return false
	}
	word, rest, found := scan.Cut(b[n+1:], "]: ")
	if !found || len(word) > len("DEPRECATED") {
		return false
	}
	l.behead(rest, LevelNamed(word))
	if l.program == "" {
		l.program = "cloud-init"
	}
	return true
}

// terminalLogrus peels "WARN[0003] ". The brackets may hold a time.
func terminalLogrus(l *line, b []byte) bool {
	if scan.At(b, 4) != '[' || scan.Span(b, scan.Upper) != 4 || LevelNamed(b[:4]) == Unknown {
		return false
	}
	inside, _, found := scan.Cut(scan.Head(b, 48)[len("WARN["):], "]")
	if !found {
		return false
	}
	when, _ := stamp.Read(inside)
	l.stamped(when)
	l.behead(scan.TrimLeft(b[len("WARN[]")+len(inside):]), LevelNamed(b[:4]))
	return true
}

// ansibleLogPath peels "p=812 u=root n=ansible | ", which follows the time in a log_path file.
func ansibleLogPath(l *line, b []byte) bool {
	rest, ok := scan.CutPrefix(b, "p=")
	pid, n := scan.Number(rest)
	if !ok || !scan.HasPrefix(rest[n:], " u=") {
		return false
	}
	_, text, found := scan.Cut(rest, "|")
	if found {
		l.behead(scan.TrimLeft(text), l.level)
		l.logPID = pid
	}
	return found
}

// logfmt peels the time, level and msg keys of logrus, slog and go-kit. The
// other pairs stay, after the message.
//
//	time="2025-03-04T09:15:02Z" level=error caller=a.go:1 msg="no leader" id=7
type logfmt struct {
	mem    *memory
	clock  *clock // asked whether a time is still worth reading
	others []byte // the pairs before the message, such as caller=; reused for each line
}

func (f *logfmt) peel(l *line, b []byte) bool {
	mayOpen := b[0] == 't' || b[0] == 'l'
	if !mayOpen || !scan.HasAnyPrefix(b, "time=", "level=", "ts=", "t=", "timestamp=", "lvl=") {
		return false
	}
	var message []byte
	level := l.level
	f.others = f.others[:0]
	for message == nil {
		key, value, rest := logfmtPair(b)
		if key == nil {
			break
		}
		switch string(key) {
		case "time", "ts", "t", "timestamp":
			if f.clock.wantsTime(l) {
				when, _ := stamp.Read(jsonscan.Unquote(value))
				l.stamped(when)
			}
		case "level", "lvl":
			level = LevelNamed(jsonscan.Unquote(value))
		case "msg", "message":
			message = value
		default:
			f.others = append(f.others, ' ')
			f.others = append(f.others, b[:len(key)+len("=")+len(value)]...)
		}
		b = rest
	}
	m := f.mem
	start := len(m.arena)
	m.arena = jsonscan.AppendDecoded(m.arena, jsonscan.Unquote(message))
	m.arena = append(m.arena, f.others...)
	if len(b) > 0 {
		m.arena = append(append(m.arena, ' '), b...)
	}
	l.behead(m.since(start), level)
	return true
}

// logfmtPair reads key=value or key="value"; key is nil if b starts with neither.
func logfmtPair(b []byte) (key, value, rest []byte) {
	n := scan.Span(scan.Head(b, 64), scan.Name)
	if n == 0 || scan.At(b, n) != '=' {
		return nil, nil, b
	}
	if scan.At(b, n+1) == '"' {
		end := jsonscan.StringEnd(b, n+1)
		return b[:n], b[n+1 : end], scan.TrimLeft(b[end:])
	}
	value, rest = scan.Token(b[n+1:])
	return b[:n], value, rest
}
