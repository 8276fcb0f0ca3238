package secret

import "strings"

// A hint is a part of a phrase that is quick to look for.
type hint struct {
	text   string
	phrase int // its index in phrases
}

const hintBuckets = 1024

// bucketOf hashes the first two bytes of text.
func bucketOf(text string) int { return (int(text[0])*31 + int(text[1])) % hintBuckets }

// hintsByBucket holds each hint in the bucket of its first two bytes.
var hintsByBucket = func() (index [hintBuckets][]hint) {
	for i, p := range phrases {
		for _, text := range p.hints {
			index[bucketOf(text)] = append(index[bucketOf(text)], hint{text, i})
		}
	}
	return index
}()

// hintedPhrases reports for each phrase whether text has one of its hints. It
// reads the text once, however many phrases there are.
func hintedPhrases(text string) []bool {
	hinted := make([]bool, len(phrases))
	for rest := strings.ToLower(text); len(rest) >= 2; rest = rest[1:] {
		for _, h := range hintsByBucket[bucketOf(rest)] {
			if strings.HasPrefix(rest, h.text) {
				hinted[h.phrase] = true
			}
		}
	}
	return hinted
}
