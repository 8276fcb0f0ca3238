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
	for i := 0; i < len(message); {
		class := templateClasses[message[i]]
		if class&inWord == 0 {
			if class != separator {
				dst = append(dst, message[i])
			} else if i > 0 && templateClasses[message[i-1]] != separator {
				dst = append(dst, ' ')
			}
			i++
			continue
		}
		start := i
		for _, c := range message[start:] {
			next := templateClasses[c]
			if next&inWord == 0 {
				break
			}
			i, class = i+1, class|next
		}
		switch word := message[start:i]; {
		case class&variable == 0 && string(word) != host || fixedWord(word):
			dst = append(dst, word...)
		case masked >= 0 && len(dst) == masked+1 && dst[masked] == ':': // one address or time, not two
			dst = dst[:masked]
		default:
			dst = append(dst, Wildcard...)
			masked = len(dst)
		}
	}
	return dst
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
