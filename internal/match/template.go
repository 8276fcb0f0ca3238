package match

import (
	"bytes"
	"slices"
	"strings"
)

// Wildcard stands for a masked word in a template.
const Wildcard = "<*>"

// maxTemplated is how much of a message makes its template.
const maxTemplated = 1024

const (
	inWord    = 1 << iota
	variable  // a word that holds one of these is an id, a number, an address or a path
	separator // blanks, of which a run counts as one
)

var templateClasses = func() (table [256]uint8) {
	for c := range table {
		switch {
		case '0' <= c && c <= '9' || c == '/' || c == '@':
			table[c] = inWord | variable
		case 'a' <= c|0x20 && c|0x20 <= 'z' || c >= 0x80 || strings.IndexByte("._-+%~", byte(c)) >= 0:
			table[c] = inWord
		case c <= ' ':
			table[c] = separator
		}
	}
	return table
}()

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
	message = templated(message)
	masked := -1 // where the last wildcard ends
	copied := 0  // what lies between this and i stays as it is
	for i := 0; i < len(message); {
		start, class := i, templateClasses[message[i]]
		if i++; class == separator {
			for i < len(message) && templateClasses[message[i]] == separator {
				i++
			}
			if start == 0 {
				copied = i
			} else if i > start+1 || message[start] != ' ' {
				dst, copied = append(append(dst, message[copied:start]...), ' '), i
			}
		}
		if class&inWord == 0 {
			continue
		}
		for ; i < len(message) && templateClasses[message[i]]&inWord != 0; i++ {
			class |= templateClasses[message[i]]
		}
		if word := message[start:i]; class&variable == 0 && string(word) != host || fixedWord(word) {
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
