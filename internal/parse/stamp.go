package parse

import (
	"strings"
	"time"

	"github.com/diag/diag/internal/simd"
)

// A stamp is a time as a log wrote it, with the parts that it gave.
type stamp struct {
	kind       stampKind
	zoned      bool
	month, day uint8 // month is 0 if its name is in a language unknown here
	year       int16 // 0 if not given
	offset     int32 // seconds east of UTC
	nanos      int64 // since midnight, boot or 1970
}

type stampKind uint8

const (
	noStamp stampKind = iota
	calendar
	uptime
	epoch
)

// readStamp reads a time in any layout at the start of b, and returns its length.
func readStamp(b []byte) (stamp, int) {
	if is(b, 0, digit) {
		if s, n := isoStamp(b); n > 0 {
			return s, n
		}
		if s, n := epochStamp(b); n > 0 {
			return s, n
		}
		if s, n := dayFirstStamp(b); n > 0 {
			return s, n
		}
	}
	if s, n := monthStamp(b); n > 0 {
		return s, n
	}
	return weekdayStamp(b)
}

// mayHoldStamp is false for most text that readStamp would fail on, and far cheaper.
func mayHoldStamp(b []byte) bool {
	if is(b, 0, digit) || len(b) < 12 {
		return true
	}
	const furthest = 56 // a weekday, a month, a day and a year
	return clockColons.Index(head(b, furthest)) >= 0
}

var clockColons = simd.Pair{Length: len(":15:"), Places: [2]int{0, 3}, Bytes: [2]byte{':', ':'}}

// clockTime reads 09:15:02, with any fraction.
func clockTime(b []byte) (nanos int64, n int) {
	if len(b) < 8 || b[2] != ':' || b[5] != ':' {
		return 0, 0
	}
	h, m, s := twoDigits(b, 0), twoDigits(b, 3), twoDigits(b, 6)
	if h|m|s < 0 || h > 24 || m > 59 || s > 60 {
		return 0, 0
	}
	part, n := fraction(b[8:])
	return int64(h*3600+m*60+s)*1e9 + part, 8 + n
}

// fraction reads .123 or ,123 as nanoseconds.
func fraction(b []byte) (nanos int64, n int) {
	if c := at(b, 0); c != '.' && c != ',' || !is(b, 1, digit) {
		return 0, 0
	}
	scale := [...]int64{1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1}
	for n = 1; is(b, n, digit); n++ {
		if n <= len(scale) {
			nanos += int64(b[n]-'0') * scale[n-1]
		}
	}
	return nanos, n
}

func date(year, month, day int, nanos int64) (stamp, bool) {
	valid := (year == 0 || 1969 <= year && year < 2200) && 0 <= month && month <= 12 && 1 <= day && day <= 31
	return stamp{kind: calendar, year: int16(year), month: uint8(month), day: uint8(day), nanos: nanos}, valid
}

// isoStamp reads 2025-03-04T09:15:02+01:00 and its relatives.
func isoStamp(b []byte) (stamp, int) {
	if len(b) < 19 || b[4] != b[7] || b[4] != '-' && b[4] != '/' || b[10] != 'T' && b[10] != ' ' && b[10] != '_' {
		return stamp{}, 0
	}
	year, digits := number(b)
	nanos, n := clockTime(b[11:])
	s, ok := date(year, twoDigits(b, 5), twoDigits(b, 8), nanos)
	if !ok || digits != 4 || n == 0 {
		return stamp{}, 0
	}
	n += 11
	return s, n + s.readZone(b[n:])
}

// readZone reads Z, +01:00, +0100, " +0100" or " UTC".
func (s *stamp) readZone(b []byte) int {
	n := 0
	switch {
	case at(b, 0) == 'Z':
		s.zoned = true
		return 1
	case startsWithAny(b, " UTC", " GMT") && !is(b, 4, letter):
		s.zoned = true
		return 4
	case at(b, 0) == ' ':
		n++
	}
	sign, hours := at(b, n), twoDigits(b, n+1)
	if n += 3; at(b, n) == ':' {
		n++
	}
	minutes := twoDigits(b, n)
	if sign != '+' && sign != '-' || hours|minutes < 0 || hours > 14 || is(b, n+2, digit) {
		return 0
	}
	s.zoned, s.offset = true, int32(hours*3600+minutes*60)
	if sign == '-' {
		s.offset = -s.offset
	}
	return n + 2
}

// epochStamp reads journalctl's short-unix form, 1741076102.123456.
func epochStamp(b []byte) (stamp, int) {
	seconds, digits := number(b)
	part, n := fraction(b[digits:])
	if digits != 10 || n < 4 || b[0] > '2' {
		return stamp{}, 0
	}
	return stamp{kind: epoch, zoned: true, nanos: int64(seconds)*1e9 + part}, digits + n
}

// epochNumber reads a bare number as seconds, milli-, micro- or nanoseconds
// since 1970, whichever gives a date in this age.
func epochNumber(b []byte) stamp {
	whole, digits := number(b)
	part, _ := fraction(b[digits:])
	if hasSuffix(b, "e+09") || hasSuffix(b, "e9") { // zap's default
		rest, n := number(b[min(2, len(b)):])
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
		return stamp{}
	}
	return stamp{kind: epoch, zoned: true, nanos: int64(whole)*unit + part*unit/1e9}
}

// dayFirstStamp reads 04-Mar-2025 09:15:02.
func dayFirstStamp(b []byte) (stamp, int) {
	if len(b) < 20 || b[2] != '-' || b[6] != '-' || b[11] != ' ' {
		return stamp{}, 0
	}
	year, _ := number(b[7:])
	nanos, n := clockTime(b[12:])
	if s, ok := date(year, monthNamed(b[3:6]), twoDigits(b, 0), nanos); ok && n > 0 && s.month > 0 {
		return s, 12 + n
	}
	return stamp{}, 0
}

// monthStamp reads syslog's "Mar  4 09:15:02", with any word for the month.
func monthStamp(b []byte) (stamp, int) {
	word := span(head(b, 20), letter|digit|nonASCII|namePunct)
	i := word + span(b[word:], blank)
	day, digits := number(b[i:])
	if word == 0 || i == word || digits == 0 || digits > 2 || at(b, i+digits) != ' ' {
		return stamp{}, 0
	}
	i += digits + 1
	year := 0
	if at(b, i+4) == ' ' { // some syslogs add the year here
		year, _ = number(b[i:])
		i += 5
	}
	nanos, n := clockTime(b[min(i, len(b)):])
	if n == 0 {
		return stamp{}, 0
	}
	s, ok := date(year, monthNamed(b[:word]), day, nanos)
	if !ok {
		return stamp{}, 0
	}
	return s, i + n
}

// weekdayStamp reads "Tue 2025-03-04 09:15:02 CET" and "Tue Mar  4 09:15:02 2025".
func weekdayStamp(b []byte) (stamp, int) {
	i := span(head(b, 12), letter|nonASCII|namePunct) + 1
	if i < 3 || at(b, i-1) != ' ' {
		return stamp{}, 0
	}
	if s, n := isoStamp(b[i:]); n > 0 && i <= len("周二 ") && !is(b, 3, letter) {
		i += n
		zone := span(b[min(i+1, len(b)):], upper|digit)
		if !s.zoned && at(b, i) == ' ' && zone >= 2 && zone <= 5 { // a zone's name does not give its offset
			i += 1 + zone
		} else if sign := at(b, i+1); !s.zoned && (sign == '+' || sign == '-') && twoDigits(b, i+2) >= 0 {
			i += len(" +03")
		}
		return s, i
	}
	s, n := monthStamp(b[i:])
	i += n
	if year, digits := number(b[min(i+1, len(b)):]); n > 0 && digits == 4 && 1969 <= year && year < 2200 {
		s.year = int16(year)
		return s, i + 5
	}
	return stamp{}, 0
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
	if month, digits := number(word); digits > 0 && month <= 12 { // 10月, 10월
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

// Timestamp reads a date with its year, in any layout that logs use. It returns
// the zero time for other text.
func Timestamp(text string) time.Time {
	s, n := readStamp([]byte(text))
	switch {
	case n > 0 && s.kind == epoch:
		return time.Unix(0, s.nanos).UTC()
	case n == 0 || s.year == 0:
		return time.Time{}
	}
	return time.Date(int(s.year), time.Month(s.month), int(s.day), 0, 0, -int(s.offset), 0, time.UTC).Add(time.Duration(s.nanos))
}
