package simd

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a command line may still override it
	os.Exit(m.Run())
}

// anyText is mostly one byte, so that what is looked for may be anywhere or nowhere.
var anyText = rapid.Custom(func(t *rapid.T) []byte {
	text := bytes.Repeat([]byte("."), rapid.IntRange(0, 200).Draw(t, "length"))
	for range rapid.IntRange(0, min(len(text), 12)).Draw(t, "others") {
		c := rapid.OneOf(rapid.Byte(), rapid.SampledFrom([]byte("\n\x00\xa0#@AZ[ab"))).Draw(t, "byte")
		text[len(text)-1-rapid.IntRange(0, len(text)-1).Draw(t, "from the end")] = c
	}
	return text
})

func TestLower(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyText.Draw(t, "text")
		want := bytes.Clone(text)
		for i, c := range want {
			if 'A' <= c && c <= 'Z' {
				want[i] = c | 0x20
			}
		}
		got, plain := AppendLower([]byte("A"), text), make([]byte, len(text))
		if lower(plain, text); string(got) != "A"+string(want) || !bytes.Equal(plain, want) {
			t.Fatalf("got %q, and in Go %q; want %q", got, plain, want)
		}
	})
}

func TestPair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, length := anyText.Draw(t, "text"), rapid.IntRange(1, 40).Draw(t, "length")
		places := [2]int{rapid.IntRange(0, length-1).Draw(t, "first"), rapid.IntRange(0, length-1).Draw(t, "second")}
		for _, p := range []Pair{{Bytes: [2]byte{'a', '.'}}, {Bytes: [2]byte{'.', 0xa0}}, {Bytes: [2]byte{'c', '/'}, Loose: [2]byte{0x23, 1}}} {
			p.Length, p.Places = length, places
			var want []int32
			for i := 0; i+length <= len(text); i++ {
				if text[i+places[0]]|p.Loose[0] == p.Bytes[0] && text[i+places[1]]|p.Loose[1] == p.Bytes[1] {
					want = append(want, int32(i))
				}
			}
			agree(t, want, p.Index(text), p.index(text))
			want = append([]int32{-7}, want...)
			if got, plain := p.AppendAll([]int32{-7}, text), p.appendAll([]int32{-7}, text); !slices.Equal(got, want) || !slices.Equal(plain, want) {
				t.Fatalf("got %v, and in Go %v; want %v", got, plain, want)
			}
		}
	})
}

// agree checks that both twins have found the first of the offsets.
func agree(t *rapid.T, offsets []int32, got, plain int) {
	if want := int(append(offsets, -1)[0]); got != want || plain != want {
		t.Fatalf("got %d, and in Go %d; want %d", got, plain, want)
	}
}

func TestSet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyText.Draw(t, "text")
		for _, members := range []string{"\n\x00\xa0#", "#", "ab", "."} {
			var want []int32
			for i, c := range text {
				if strings.IndexByte(members, c) >= 0 {
					want = append(want, int32(i))
				}
			}
			s := NewSet(members)
			agree(t, want, s.Index(text), s.index(text))
		}
	})
}

func TestClass(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, members := anyText.Draw(t, "text"), append(rapid.SliceOfN(rapid.Byte(), 0, 300).Draw(t, "members"), '.')
		isMember := func(b byte) bool { return slices.Contains(members, min(b, 0x80)) }
		if rapid.Bool().Draw(t, "beyond ASCII") {
			members = append(members, 0x80)
		}
		want := slices.IndexFunc(text, func(b byte) bool { return !isMember(b) })
		if want < 0 {
			want = len(text)
		}
		if c := NewClass(isMember); c.Span(text) != want || c.span(text) != want {
			t.Fatalf("got %d, and in Go %d; want %d", c.Span(text), c.span(text), want)
		}
	})
}

func TestSiftPassesWhatWasAdded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		blocks := rapid.IntRange(1, 3).Draw(t, "blocks")
		text := rapid.SliceOfN(rapid.Byte(), blocks*Block+Overrun, -1).Draw(t, "text")
		sample, gram := rapid.IntRange(0, blocks*64-1).Draw(t, "sample"), rapid.SampledFrom([]int{ShortGram, LongGram}).Draw(t, "gram")
		var s Sieve
		s.Add(string(text[sample*Stride:][:gram]))
		got, want := make([]uint64, 2*blocks), make([]uint64, 2*blocks)
		s.Sift(text, got[:blocks], got[blocks:])
		s.sift(text, want[:blocks], want[blocks:])
		passes := map[int][]uint64{LongGram: got[:blocks], ShortGram: got[blocks:]}[gram]
		if !slices.Equal(got, want) || passes[sample/64]>>(sample%64)&1 == 0 {
			t.Fatalf("got %x, and in Go %x", got, want)
		}
	})
}
