package scan_test

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diag/diag/internal/scan"
)

func TestLookingPastTheEndFindsNothing(t *testing.T) {
	b := []byte("12")
	for _, i := range []int{-1, 2} {
		if scan.At(b, i) != 0 || scan.Is(b, i, scan.Digit) {
			t.Errorf("there is something at %d", i)
		}
	}
	if got := scan.TwoDigits(b, 1); got != -1 {
		t.Errorf("one digit reads as %d", got)
	}
}

func TestIndexAgreesWithTheLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, wanted := rapid.StringMatching(`[abc]{0,100}`).Draw(t, "text"), rapid.StringMatching(`[abc]{1,5}`).Draw(t, "wanted")
		if got, want := scan.Index([]byte(text), wanted), strings.Index(text, wanted); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestToken(t *testing.T) {
	for text, want := range map[string][2]string{"a \t b c": {"a", "b c"}, "a": {"a", ""}, " a": {"", "a"}, "": {}} {
		if word, rest := scan.Token([]byte(text)); [2]string{string(word), string(rest)} != want {
			t.Errorf("%q splits into %q and %q", text, word, rest)
		}
	}
}

func TestNumber(t *testing.T) {
	for text, want := range map[string][2]int{"042x": {42, 3}, "-1": {}, strings.Repeat("9", 30): {1e18 - 1, 18}} {
		if value, n := scan.Number([]byte(text)); [2]int{value, n} != want {
			t.Errorf("%q reads as %d, of %d digits", text, value, n)
		}
	}
}

func TestNumberAgreesWithTheLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		digits := rapid.StringMatching(`[0-9]{0,18}`).Draw(t, "digits")
		rest := rapid.SampledFrom([]string{"", "/", ":", " 12345678", "\xb0\xff123456", "\x001234567"}).Draw(t, "rest")
		want, _ := strconv.Atoi(digits) // no digits are 0
		if value, n := scan.Number([]byte(digits + rest)); value != want || n != len(digits) {
			t.Fatalf("%q reads as %d, of %d digits", digits+rest, value, n)
		}
	})
}
