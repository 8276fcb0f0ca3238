package match

import (
	"bytes"
	"slices"
	"strings"

	"github.com/diag/diag/internal/pattern"
)

// These words mark a line as an error where it has no level. They are English,
// and belong to no product. None is shorter than the filter can take.
var (
	// vagueWords say that something failed.
	vagueWords = []string{
		" failed ", " failed\n", " failed:", " failed!", " failed.", " failed,", "failed to", "not running", " failure", " error: ", ": error ", " error=\"", "an error", "unable to", " cannot ", "could not", "couldn't", " can't be",
		"error while", " [error]", "terminated with", "link is down", "exception", " exiting", "aborting",
	}
	// tellingWords hint at why.
	tellingWords = []string{
		"n denied", "s denied", " refused", "rejected", "forbidden", "unauthorized", "not permitted", "not allowed", "not found", "no such ", "not exist", " missing",
		"invalid ", "unknown ", "unrecognized", "unsupported", "not supported", "incompatible", "mismatch", "not match", "conflict", "already ", "overlaps",
		"timed out", " timeout", " expired", "exceeded", "exhausted", "overflow", "too many", "too small", "too large", "no space", "out of memory",
		" corrupt", "unexpected", "unreachable", "unavailable", "not available", "not connected", "read-only file", "segfault", " killed ", "required",
	}
	troubleWords = slices.Concat(vagueWords, tellingWords)
)

// noneFailed takes out the counts that say that all went well.
var noneFailed = strings.NewReplacer(" failures: 0", " ", " failed: 0", " ", " 0 failed", " ", " 0 failures", " ")

// Headline returns the part of a message that says what it is about: the start of its first line.
func Headline(message []byte) []byte {
	const longest = 1024
	line, _, _ := bytes.Cut(message[:min(len(message), longest)], []byte("\n"))
	return line
}

func hasTroubleWord(message []byte, sightings []pattern.Sighting) bool {
	return slices.ContainsFunc(sightings, func(s pattern.Sighting) bool {
		return int(s.Literal) < len(troubleWords) && s.At >= 0 && int(s.At)+len(troubleWords[s.Literal]) <= len(Headline(message))+len("\n")
	})
}

// Trouble counts the words of a line that say that something failed, and those that hint at why.
func Trouble(line []byte) (vague, telling int) {
	lowered := noneFailed.Replace(" " + strings.ToLower(string(line)) + " ")
	count := func(words []string) (n int) {
		for _, word := range words {
			if strings.Contains(lowered, word) {
				n++
			}
		}
		return n
	}
	return count(vagueWords), count(tellingWords)
}
