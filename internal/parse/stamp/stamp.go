// Package stamp reads times as logs write them. A reader returns the length of
// what it read beside the Stamp, and 0 if the text starts with no such time.
package stamp

import (
	"bytes"
	"encoding/binary"
	"strings"

	"github.com/diag/diag/internal/scan"
)

// A Stamp is a time as a log wrote it, with the parts that it gave.
// With at most four fields, the compiler keeps it in registers.
type Stamp struct {
	Kind Kind
	Date
	Zone
	Nanos int64 // since the start that Kind names
}

// A Date is the day of a Stamp.
type Date struct {
	Year       int16 // 0 if not given
	Month, Day uint8 // Month is 0 if its name is in a language unknown here
}

// A Zone is the time zone of a Stamp.
type Zone struct {
	Zoned  bool
	Offset int32 // seconds east of UTC
}

// A Kind is what a Stamp counts from.
type Kind uint8

// The kinds.
const (
	None     Kind = iota
	Calendar      // midnight of its date
	Uptime        // the boot
	Epoch         // 1970
)

// Read reads a time in any layout at the start of b, and returns its length.
func Read(b []byte) (Stamp, int) {
	if scan.Is(b, 0, scan.Digit) {
		if s, n := ISO(b); n > 0 {
			return s, n
		}
		if s, n := unix(b); n > 0 {
			return s, n
		}
		if s, n := dayFirst(b); n > 0 {
			return s, n
		}
	}
	// Most text starts with no time, and has no colon where these two have their clock.
	const clockWithin = 64
	if !scan.Is(b, 0, scan.Name|scan.NonASCII) || bytes.IndexByte(scan.Head(b, clockWithin), ':') < 0 {
		return Stamp{}, 0
	}
	if s, n := monthFirst(b); n > 0 {
		return s, n
	}
	return weekdayFirst(b)
}

// clockTime reads 09:15:02, with any fraction.
func clockTime(b []byte) (nanos int64, n int) {
	seconds := wholeSeconds(b)
	if seconds < 0 {
		return 0, 0
	}
	part, n := fraction(b[8:])
	return int64(seconds)*1e9 + part, 8 + n
}

// wholeSeconds reads 09:15:02 as seconds since midnight, or returns -1.
// Every line has one or two of these, so it takes all eight bytes at once.
func wholeSeconds(b []byte) int {
	if len(b) < 8 {
		return -1
	}
	const (
		midnight = 0x30_30_3a_30_30_3a_30_30 // "00:00:00"
		overflow = 0x76_76_7f_76_76_7f_76_76 // sets the top bit of a digit over 9, and of anything in a colon's place
		topBits  = 0x80_80_80_80_80_80_80_80
	)
	digits := binary.LittleEndian.Uint64(b) ^ midnight
	pairs := digits*10 + digits>>8
	h, m, s := int(uint8(pairs)), int(uint8(pairs>>24)), int(uint8(pairs>>48))
	if (digits+overflow|digits)&topBits != 0 || h > 24 || m > 59 || s > 60 {
		return -1
	}
	return h*3600 + m*60 + s
}

// fraction reads .123 or ,123 as nanoseconds.
func fraction(b []byte) (nanos int64, n int) {
	hasPoint := scan.At(b, 0) == '.' || scan.At(b, 0) == ','
	if !hasPoint || !scan.Is(b, 1, scan.Digit) {
		return 0, 0
	}
	value, digits := scan.Number(scan.Head(b[1:], 9))
	n = 1 + digits
	return int64(value) * lastDigitNanos[digits], n + scan.Span(b[n:], scan.Digit)
}

// lastDigitNanos is what the last digit of a fraction is worth, by their number.
var lastDigitNanos = [...]int64{1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1}

func within(n, least, most int) bool { return least <= n && n <= most }

func isYear(n int) bool { return within(n, 1969, 2199) }

// date returns a Stamp of the calendar, and whether there is such a date. The year and the month may be 0.
func date(year, month, day int, nanos int64) (Stamp, bool) {
	validYear := year == 0 || isYear(year)
	valid := validYear && within(month, 0, 12) && within(day, 1, 31)
	return Stamp{Kind: Calendar, Date: Date{Year: int16(year), Month: uint8(month), Day: uint8(day)}, Nanos: nanos}, valid
}

// ISO reads 2025-03-04T09:15:02+01:00 and its relatives.
func ISO(b []byte) (Stamp, int) {
	if len(b) < len("2025-03-04T09:15:02") {
		return Stamp{}, 0
	}
	hasDate := b[4] == b[7] && (b[4] == '-' || b[4] == '/')
	clockFollows := b[10] == 'T' || b[10] == ' ' || b[10] == '_'
	if !hasDate || !clockFollows {
		return Stamp{}, 0
	}
	year, digits := scan.Number(b)
	nanos, n := clockTime(b[11:])
	s, ok := date(year, scan.TwoDigits(b, 5), scan.TwoDigits(b, 8), nanos)
	if !ok || digits != 4 || n == 0 {
		return Stamp{}, 0
	}
	n += 11
	return s, n + s.readZone(b[n:])
}

// readZone reads Z, +01:00, +0100, " +0100", " UTC", or " -03", which is the name of a zone that has no other.
func (s *Stamp) readZone(b []byte) int {
	n := 0
	switch {
	case scan.At(b, 0) == 'Z':
		s.Zoned = true
		return 1
	case scan.HasAnyPrefix(b, " UTC", " GMT") && !scan.Is(b, 4, scan.Letter):
		s.Zoned = true
		return 4
	case scan.At(b, 0) == ' ':
		n++
	}
	sign, hours := scan.At(b, n), scan.TwoDigits(b, n+1)
	if !isSign(sign) || !within(hours, 0, 14) {
		return 0
	}
	n += len("+01")
	minutes, length := offsetMinutes(b[n:])
	if minutes < 0 {
		return 0
	}
	s.Zoned, s.Offset = true, int32(hours*3600+minutes*60)
	if sign == '-' {
		s.Offset = -s.Offset
	}
	return n + length
}

// offsetMinutes reads what follows the hours of an offset: ":30", "30" or nothing. It returns -1 for anything else.
func offsetMinutes(b []byte) (minutes, n int) {
	if len(b) == 0 || strings.IndexByte(" \t;]", b[0]) >= 0 {
		return 0, 0
	}
	if b[0] == ':' {
		n++
	}
	if scan.Is(b, n+2, scan.Digit) {
		return -1, 0
	}
	return scan.TwoDigits(b, n), n + 2
}

func isSign(c byte) bool { return c == '+' || c == '-' }

// unix reads journalctl's short-unix form, 1741076102.123456, and whole seconds before a colon: "1741076102: starting".
func unix(b []byte) (Stamp, int) {
	seconds, digits := scan.Number(b)
	part, n := fraction(b[digits:])
	isWhole := n == 0 && scan.HasPrefix(b[digits:], ": ")
	if digits != 10 || n < 4 && !isWhole || b[0] > '2' {
		return Stamp{}, 0
	}
	return Stamp{Kind: Epoch, Zone: Zone{Zoned: true}, Nanos: int64(seconds)*1e9 + part}, digits + n
}

// FromNumber reads a bare number as seconds, milli-, micro- or nanoseconds
// since 1970, whichever gives a date in this age.
func FromNumber(b []byte) Stamp {
	whole, digits := scan.Number(b)
	part, _ := fraction(b[digits:])
	if scan.HasSuffix(b, "e+09") || scan.HasSuffix(b, "e9") { // zap's default
		rest, n := scan.Number(b[min(2, len(b)):])
		for ; n < 9; n++ {
			rest *= 10
		}
		for ; n > 9; n-- {
			rest /= 10
		}
		whole, digits, part = whole*1e9+rest, 10, 0
	}
	unit := [19]int64{10: 1e9, 13: 1e6, 16: 1e3, 18: 10}[digits] // number stops one digit short of nanoseconds
	if unit == 0 || b[0] > '2' {
		return Stamp{}
	}
	return Stamp{Kind: Epoch, Zone: Zone{Zoned: true}, Nanos: int64(whole)*unit + part*unit/1e9}
}

// dayFirst reads 04-Mar-2025 09:15:02 and 04 Mar 2025 09:15:02.
func dayFirst(b []byte) (Stamp, int) {
	between := scan.At(b, 2)
	hasDate := (between == '-' || between == ' ') && scan.At(b, 6) == between && scan.At(b, 11) == ' '
	if !hasDate {
		return Stamp{}, 0
	}
	year, _ := scan.Number(b[7:])
	nanos, n := clockTime(b[12:])
	if s, ok := date(year, monthNamed(b[3:6]), scan.TwoDigits(b, 0), nanos); ok && n > 0 && s.Month > 0 {
		return s, 12 + n
	}
	return Stamp{}, 0
}

// monthFirst reads syslog's "Mar  4 09:15:02", with any word for the month.
func monthFirst(b []byte) (Stamp, int) {
	word := scan.Span(scan.Head(b, 20), scan.Letter|scan.Digit|scan.NonASCII|scan.NamePunct)
	i := word + scan.Span(b[word:], scan.Blank)
	day, digits := scan.Number(b[i:])
	hasMonth := word > 0 && i > word
	hasDay := within(digits, 1, 2) && scan.At(b, i+digits) == ' '
	if !hasMonth || !hasDay {
		return Stamp{}, 0
	}
	i += digits + 1
	year := 0
	if scan.At(b, i+4) == ' ' { // some syslogs add the year here
		year, _ = scan.Number(b[i:])
		i += 5
	}
	nanos, n := clockTime(b[min(i, len(b)):])
	if n == 0 {
		return Stamp{}, 0
	}
	s, ok := date(year, monthNamed(b[:word]), day, nanos)
	if !ok {
		return Stamp{}, 0
	}
	return s, i + n
}

// weekdayFirst reads "Tue 2025-03-04 09:15:02 CET" and "Tue Mar  4 09:15:02 2025".
func weekdayFirst(b []byte) (Stamp, int) {
	i := scan.Span(scan.Head(b, 12), scan.Letter|scan.NonASCII|scan.NamePunct) + 1
	if i < 3 || scan.At(b, i-1) != ' ' {
		return Stamp{}, 0
	}
	if s, n := ISO(b[i:]); n > 0 && i <= len("周二 ") && !scan.Is(b, 3, scan.Letter) {
		i += n
		if !s.Zoned {
			i += zoneName(b[i:])
		}
		return s, i
	}
	s, n := monthFirst(b[i:])
	i += n
	if year, digits := scan.Number(b[min(i+1, len(b)):]); n > 0 && digits == 4 && isYear(year) {
		s.Year = int16(year)
		return s, i + 5
	}
	return Stamp{}, 0
}

// zoneName returns the length of " CET". A zone's name does not give its offset.
func zoneName(b []byte) int {
	name := scan.Span(b[min(1, len(b)):], scan.Upper|scan.Digit)
	if scan.At(b, 0) == ' ' && within(name, 2, 5) {
		return 1 + name
	}
	return 0
}

// IsKlog reports whether b starts as "0304 09:15:02.123456" does, which follows the level in klog's header.
func IsKlog(b []byte) bool {
	if len(b) < len("0304 09:15:02") || b[4] != ' ' {
		return false
	}
	return within(scan.TwoDigits(b, 0), 1, 12) && within(scan.TwoDigits(b, 2), 1, 31) && wholeSeconds(b[5:]) >= 0
}

// Klog reads the time for which IsKlog is true.
func Klog(b []byte) (Stamp, int) {
	nanos, n := clockTime(b[5:])
	s, _ := date(0, scan.TwoDigits(b, 0), scan.TwoDigits(b, 2), nanos)
	return s, 5 + n
}

// SinceBoot reads the whole of b as the kernel's 12.345678, or else returns no Stamp.
// The time since the line before may follow, as in journalctl's short-delta mode.
func SinceBoot(b []byte) Stamp {
	seconds, digits := scan.Number(b)
	part, n := fraction(b[digits:])
	if !within(digits, 1, 9) || n != len(".345678") || !isDelta(b[digits+n:]) {
		return Stamp{}
	}
	return Stamp{Kind: Uptime, Nanos: int64(seconds)*1e9 + part}
}

// isDelta recognises " <    0.000123 >", and the blanks that the first line has in its place.
func isDelta(b []byte) bool {
	b = scan.TrimLeft(b)
	return len(b) == 0 || b[0] == '<' && scan.HasSuffix(b, ">")
}

// Minute reads the whole of b as "Mar 4 09:15" or "Mar14 09:15", which dmesg -e prints, or else returns no Stamp.
func Minute(b []byte) Stamp {
	if len(b) != len("Mar 4 09:15") || b[8] != ':' {
		return Stamp{}
	}
	day, _ := scan.Number(scan.TrimLeft(b[3:]))
	hour, minute := scan.TwoDigits(b, 6), scan.TwoDigits(b, 9)
	s, ok := date(0, monthNamed(b[:3]), day, int64(hour*3600+minute*60)*1e9)
	if !ok || s.Month == 0 || hour < 0 || minute < 0 {
		return Stamp{}
	}
	return s
}

// IsClock reports whether the whole of b is a time of day, 09:15:02.
func IsClock(b []byte) bool {
	_, n := clockTime(b)
	return n > 0 && n == len(b)
}

// monthPrefixes holds how each month's name starts in the common locales.
var monthPrefixes = [12][]string{
	{"jan", "jän", "ene", "gen", "sty", "led", "oca", "янв", "січ"},
	{"feb", "fév", "fev", "lut", "úno", "şub", "фев", "лют"},
	{"mar", "mär", "mrz", "mrt", "bře", "мар", "бер"},
	{"apr", "avr", "abr", "kwi", "dub", "nis", "апр", "кві"},
	{"may", "mai", "mag", "mei", "maj", "kvě", "мая", "май", "тра"},
	{"jun", "juin", "giu", "cze", "haz", "июн", "чер"},
	{"jul", "juil", "lug", "lip", "tem", "июл", "лип"},
	{"aug", "aoû", "ago", "sie", "srp", "ağu", "авг", "сер"},
	{"sep", "set", "wrz", "zář", "eyl", "сен", "вер"},
	{"oct", "okt", "ott", "out", "paź", "říj", "eki", "окт", "жов"},
	{"nov", "lis", "kas", "ноя", "лис"},
	{"dec", "dez", "déc", "dic", "des", "gru", "pro", "ara", "дек", "гру"},
}

// monthNamed returns the month from 1 to 12, or 0.
func monthNamed(word []byte) int {
	const english = "JanFebMarAprMayJunJulAugSepOctNovDec"
	for i := 0; len(word) == 3 && i < len(english); i += 3 {
		if string(word) == english[i:i+3] {
			return i/3 + 1
		}
	}
	if month, digits := scan.Number(word); digits > 0 && month <= 12 { // 10月, 10월
		return month
	}
	lowered := strings.ToLower(string(word))
	for month, prefixes := range monthPrefixes {
		for _, prefix := range prefixes {
			if strings.HasPrefix(lowered, prefix) {
				return month + 1
			}
		}
	}
	return 0
}
