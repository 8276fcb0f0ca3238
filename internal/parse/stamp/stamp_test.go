package stamp_test

import (
	"regexp"
	"testing"

	"github.com/diag/diag/internal/parse/stamp"
)

const morning, unixMorning = (9*3600 + 15*60 + 2) * 1e9, 1741079702 * 1e9

func TestRead(t *testing.T) {
	yearless := stamp.Stamp{Kind: stamp.Calendar, Date: stamp.Date{Month: 3, Day: 4}, Nanos: morning}
	dated := yearless
	dated.Year = 2025
	zoned := dated
	zoned.Zoned, zoned.Offset, zoned.Nanos = true, -5400, morning+25e7
	west, east := dated, dated
	west.Zoned, west.Offset = true, -3*3600
	east.Zoned, east.Offset = true, 5*3600+45*60
	for text, want := range map[string]stamp.Stamp{
		"Tue 2025-03-04 09:15:02 -03":   west,
		"2025-03-04 09:15:02-03":        west,
		"Tue 2025-03-04 09:15:02 +0545": east,
		"Mar  4 09:15:02":               yearless,
		"mär 04 09:15:02":               yearless,
		"2025/03/04 09:15:02":           dated,
		"04-Mar-2025 09:15:02":          dated,
		"Tue Mar  4 09:15:02 2025":      dated,
		"Tue 2025-03-04 09:15:02 CET":   dated,
		"2025-03-04T09:15:02,25-01:30":  zoned,
		"1741079702.000000":             {Kind: stamp.Epoch, Zone: stamp.Zone{Zoned: true}, Nanos: unixMorning},
	} {
		if got, n := stamp.Read([]byte(text + " rest")); got != want || n != len(text) {
			t.Errorf("%q: %d bytes read as %+v", text, n, got)
		}
		for end := range len(text) {
			if _, n := stamp.Read([]byte(text[:end])); n > end {
				t.Errorf("%q: %d bytes read", text[:end], n)
			}
		}
	}
}

func TestReadRefusesWhatIsNoTime(t *testing.T) {
	for _, text := range []string{"", "2025-13-04T09:15:02", "Mar 32 09:15:02", "Mar 04 09:75:02", "1741079702", "took 4 seconds"} {
		if got, n := stamp.Read([]byte(text)); n != 0 {
			t.Errorf("%q reads as %+v", text, got)
		}
	}
}

func TestFromNumberGuessesTheUnit(t *testing.T) {
	for _, text := range []string{"1741079702", "1741079702000", "1741079702000000", "1741079702000000000", "1.741079702e+09"} {
		if got := stamp.FromNumber([]byte(text)); got.Nanos != unixMorning {
			t.Errorf("%s reads as %+v", text, got)
		}
	}
}

func TestANumberAfterATimeIsNoZone(t *testing.T) {
	for _, rest := range []string{" -3 left", " -15 left", "-03.log", " +03s", " -03000"} {
		if got, _ := stamp.Read([]byte("2025-03-04 09:15:02" + rest)); got.Zoned {
			t.Errorf("%q reads as %+v", rest, got)
		}
	}
}

func TestSinceBoot(t *testing.T) {
	for text, isUptime := range map[string]bool{
		"12.500000": true, "12.500000                ": true, "12.500000 <    0.250000 >": true, "12.500000 <86400.000000*>": true,
		"12.5": false, "12.500000 seconds": false,
	} {
		if got := stamp.SinceBoot([]byte(text)); (got == stamp.Stamp{Kind: stamp.Uptime, Nanos: 125e8}) != isUptime {
			t.Errorf("%q reads as %+v", text, got)
		}
	}
}

func TestAClockIsKnownByEachOfItsBytes(t *testing.T) {
	clock := regexp.MustCompile(`^([01]\d|2[0-4]):[0-5]\d:([0-5]\d|60)$`)
	for _, base := range []string{"00:00:00", "24:59:60"} {
		for i := range base {
			for c := range 256 {
				text := []byte(base)
				text[i] = byte(c)
				if got := stamp.IsClock(text); got != clock.Match(text) {
					t.Errorf("%q: got %t", text, got)
				}
			}
		}
	}
}
