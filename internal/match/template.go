package match

import (
	"bytes"
	"slices"
	"strings"

	"github.com/diag/diag/internal/simd"
)

// Wildcard stands for a masked word in a template.
const Wildcard = "<*>"

// maxTemplated is how much of a message makes its template.
const maxTemplated = 1024

var (
	inWord = simd.NewClass(isInWord)
	// A word that holds any other byte than these is an id, a number, an address or a path.
	constant     = simd.NewClass(func(c byte) bool { return c-'0' > 9 && c != '/' && c != '@' })
	betweenWords = simd.NewClass(func(c byte) bool { return !isInWord(c) })
	notControl   = simd.NewClass(func(c byte) bool { return c >= ' ' })
	twoBlanks    = simd.Pair{Length: 2, Places: [2]int{0, 1}, Bytes: [2]byte{' ', ' '}}
)

func isInWord(c byte) bool {
	return c-'0' <= 9 || c|0x20-'a' < 26 || c >= 0x80 || strings.IndexByte("/@._-+%~", c) >= 0
}

// templated returns the part of a message that makes its template.
func templated(message []byte) []byte {
	message = message[:min(len(message), maxTemplated)]
	if end := bytes.IndexByte(message, '\n'); end >= 0 {
		return message[:end]
	}
	return message
}

// AppendTemplate appends what stays the same between repeats of a message: its
// first line, with ids, numbers, addresses, paths and the host's name masked.
func AppendTemplate(dst, message []byte, host string) []byte {
	message = withSingleBlanks(templated(message))
	skipped := constant
	if host != "" && bytes.Contains(message, []byte(host)) { // it may be any word
		skipped = betweenWords
	}
	masked := -1 // where the last wildcard ends
	copied := 0  // what lies between this and i stays as it is
	for i := skipped.Span(message); i < len(message); i += skipped.Span(message[i:]) {
		start := i
		for start > 0 && inWord.Has(message[start-1]) {
			start--
		}
		i += inWord.Span(message[i:])
		if word := message[start:i]; fixedWord(word) || skipped != constant && string(word) != host && constant.Span(word) == len(word) {
			continue
		}
		if dst, copied = append(dst, message[copied:start]...), i; masked >= 0 && len(dst) == masked+1 && dst[masked] == ':' {
			dst = dst[:masked] // one address or time, not two
		} else {
			dst = append(dst, Wildcard...)
			masked = len(dst)
		}
	}
	return append(dst, message[copied:]...)
}

// withSingleBlanks returns text with one space for each run of blanks and control characters, and none at its start.
func withSingleBlanks(text []byte) []byte {
	if len(text) == 0 || text[0] != ' ' && notControl.Span(text) == len(text) && twoBlanks.Index(text) < 0 {
		return text
	}
	single := make([]byte, 0, len(text))
	for i, c := range text {
		if c > ' ' || i > 0 && text[i-1] > ' ' {
			single = append(single, max(c, ' '))
		}
	}
	return single
}

// fixedWord recognises the few words with a digit or a slash that are not values.
func fixedWord(word []byte) bool {
	switch string(word) {
	case "x509", "i/o", "I/O", "k8s", "k3s", "rke2", "ipv4", "ipv6", "IPv4", "IPv6", "sha256", "ext4", "http2", "input/output":
		return true
	}
	return false
}

// troubleWords mark a line as an error where it has no level. They are English,
// and belong to no product. The first few say that something failed, and the rest hint at why.
var troubleWords = []string{
	" failed ", "failed to", " failed:", " failure", " error: ", " error=\"", "an error", "unable to", " cannot ", "could not", "couldn't", " can't be", "error while", "exception", " exiting", "aborting",
	"n denied", "s denied", " refused", "rejected", "forbidden", "unauthorized", "not permitted", "not allowed", "not found", "no such ", "not exist", " missing",
	"invalid ", "unknown ", "unrecognized", "unsupported", "not supported", "incompatible", "mismatch", "conflict", "already ", "overlaps",
	"timed out", " timeout", " expired", "exceeded", "exhausted", "overflow", "too many", "too small", "too large", "no space", "out of memory",
	" corrupt", "unexpected", "unreachable", "unavailable", "not available", "read-only file", "segfault", " killed ", "required",
}

const vagueTroubleWords = 16

// TroubleWords returns the words that make a line without a level an error.
func TroubleWords() []string { return slices.Clone(troubleWords) }

// isTrouble reports whether a sighting in a message is of a trouble word, in the part that makes its template.
func isTrouble(s sighting, message []byte) bool {
	return int(s.literal) < len(troubleWords) && s.at >= 0 && int(s.at)+len(troubleWords[s.literal]) <= len(templated(message))
}
