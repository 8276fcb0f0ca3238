// Package escape undoes what terminals, editors and layers of quoting do to the text of a log.
package escape

import (
	"bytes"
	"unicode/utf8"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/simd"
)

const (
	esc          = 0x1b
	noBreakSpace = "\u00a0" // what a web page or a chat leaves of a space
)

// ControlBytes holds a byte of everything that HasControls finds. The last ends a no-break space.
const ControlBytes = "\r\x1b\x00\xa0"

// StartBytes holds the first byte of everything that AppendUnescaped decodes.
const StartBytes = `\#`

// Caret starts "^[", which editors and cat -v write for an ESC.
const Caret = "^"

var controlSet, escapeStarts = simd.NewSet(ControlBytes), simd.NewSet(StartBytes)

// HasControls reports whether b holds a carriage return, an ESC, a NUL or a no-break space.
func HasControls(b []byte) bool {
	for from := 0; ; {
		i := controlSet.Index(b[from:])
		if i < 0 {
			return false
		}
		from += i + 1
		if b[from-1] < utf8.RuneSelf || scan.HasSuffix(b[:from], noBreakSpace) {
			return true
		}
	}
}

// AppendWithoutControls drops NULs and the codes that colour or erase text, and makes
// spaces plain. Other control characters stay, to be made visible when they are printed.
func AppendWithoutControls(dst, b []byte) []byte {
	for i := 0; i < len(b); i++ {
		switch {
		case b[i] == esc && styleCode(b[i+1:]) > 0:
			i += styleCode(b[i+1:])
		case scan.HasPrefix(b[i:], noBreakSpace):
			dst = append(dst, ' ')
			i++
		case b[i] != 0:
			dst = append(dst, b[i])
		}
	}
	return dst
}

// styleCode returns the length of "[1;31m" or "[K" at the start of b, or 0.
func styleCode(b []byte) int {
	if scan.At(b, 0) != '[' {
		return 0
	}
	n := 1
	for n < 24 && (scan.Is(b, n, scan.Digit) || scan.At(b, n) == ';') {
		n++
	}
	if c := scan.At(b, n); c != 'm' && c != 'K' {
		return 0
	}
	return n + 1
}

// lostEscapes are what editors, rsyslog and copying leave of the ESC byte.
var lostEscapes = []string{"#033", "^[", `\033`, `\x1b`, `\u001b`, `\e`, "\ufffd", "␛", "←", "ESC"}

// HasLostColours reports whether b has a code that resets the colour, which no message holds by chance.
func HasLostColours(b []byte) bool {
	return scan.Contains(b, "[0m") || scan.Contains(b, "[0;3") || scan.Contains(b, "#033[")
}

// AppendWithoutLostColours drops colour codes whose ESC byte is gone or spelt out, as in "^[[1;32mok^[[0m".
func AppendWithoutLostColours(dst, b []byte) []byte {
	start := len(dst)
	for i := 0; i < len(b); i++ {
		n := styleCode(b[i:])
		isColour := n >= len("[0m") && b[i+n-1] == 'm'
		if !isColour || scan.HasPrefix(b[i+n:], "s]") { // "[20ms]" is a duration
			dst = append(dst, b[i])
			continue
		}
		for _, lost := range lostEscapes {
			if scan.HasSuffix(dst[start:], lost) {
				dst = dst[:len(dst)-len(lost)]
				break
			}
		}
		i += n - 1
	}
	return dst
}

// MayHaveEscapes is false for text that AppendUnescaped would not change.
func MayHaveEscapes(b []byte) bool { return escapeStarts.Index(b) >= 0 }

// AppendUnescaped decodes backslash escapes at any depth, and rsyslog's #012
// and #011, so that one pattern serves however often the line was quoted.
func AppendUnescaped(dst, b []byte) []byte {
	for {
		if scan.At(b, 0) != '\\' { // one escape often follows another
			i := escapeStarts.Index(b)
			if i < 0 {
				return append(dst, b...)
			}
			dst, b = append(dst, b[:i]...), b[i:]
		}
		switch {
		case b[0] == '\\' && startsWindowsPath(dst, b):
			dst, b = appendWindowsPath(dst, b)
		case b[0] == '\\':
			dst, b = appendEscape(dst, b)
		case scan.HasPrefix(b, "#012"):
			dst, b = append(dst, '\n'), b[len("#012"):]
		case scan.HasPrefix(b, "#011"):
			dst, b = append(dst, '\t'), b[len("#011"):]
		default:
			dst, b = append(dst, '#'), b[1:]
		}
	}
}

// startsWindowsPath reports whether the backslash that b starts with follows a drive, as in C:\temp, or is before a letter that no escape has.
func startsWindowsPath(before, b []byte) bool {
	n := len(before)
	afterDrive := n >= 2 && before[n-1] == ':' && scan.Is(before, n-2, scan.Upper) && (n == 2 || !scan.Is(before, n-3, scan.Letter|scan.Digit))
	name := afterBackslashes(b)
	if afterDrive {
		return scan.Is(name, 0, scan.Letter)
	}
	_, escaped := jsonscan.Escaped(name)
	return escaped == 0 && scan.Is(name, 0, scan.Letter) && scan.Is(name, 1, scan.Letter)
}

func afterBackslashes(b []byte) []byte {
	for scan.At(b, 0) == '\\' {
		b = b[1:]
	}
	return b
}

// appendWindowsPath copies the path that b starts with, and returns what follows it. Its separators all have
// as many backslashes as the first, and the escapes of a quoted text around it have fewer.
func appendWindowsPath(dst, b []byte) (appended, rest []byte) {
	separator := b[:len(b)-len(afterBackslashes(b))]
	for bytes.HasPrefix(b, separator) && scan.Is(b, len(separator), scan.Name) {
		end := len(separator) + scan.Span(b[len(separator):], scan.Name)
		dst, b = append(dst, b[len(separator)-1:end]...), b[end:]
	}
	return dst, b
}

// appendEscape decodes the escape that b starts with, however many backslashes it has, and returns what follows it.
func appendEscape(dst, b []byte) (appended, rest []byte) {
	b = afterBackslashes(b)
	r, n := jsonscan.Escaped(b)
	isComplaint := r == '\r' && scan.HasAnyPrefix(b[n:], "'", "’") // "'bash\r': No such file" is about the \r
	switch {
	case n == 0 || r == '/' || isComplaint:
		return append(dst, '\\'), b
	case r == '\r':
		return dst, b[n:]
	}
	return utf8.AppendRune(dst, r), b[n:]
}
