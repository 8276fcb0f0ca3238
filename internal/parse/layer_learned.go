package parse

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/simd"
)

// learnedPrefixes peels the prefixes of tools that diag does not know. Whatever
// stands before a header that only starts a line is such a prefix, and is taken off
// the later lines too, though its numbers change.
//
//	#12 0.41 TASK [install] ***
//	#12 3.07 ...ignoring
type learnedPrefixes struct {
	mem     *memory
	shapes  map[string]bool // each with its runs of digits as one 0
	shape   []byte          // scratch
	longest int             // of the shapes
	// fromBanner says that a shape stood before a banner of Ansible's.
	fromBanner bool
}

const (
	longestPrefix = 160
	prefixWords   = 5
)

func (p *learnedPrefixes) peel(l *line, b []byte) (rest []byte, ok bool) {
	p.learnFromBanner(b)
	end := p.known(b)
	if end == 0 {
		end = newPrefix(b)
		if end == 0 {
			return nil, false
		}
		p.learn(b[:end])
	}
	p.name(l, b[:end])
	rest, _ = scan.CutPrefix(b[end:], " ", "\t")
	return rest, true
}

// known returns the length of the longest prefix of b that has been learned, or 0.
func (p *learnedPrefixes) known(b []byte) (end int) {
	p.shape = p.shape[:0]
	for rest := b; len(rest) > 0 && len(p.shape) < p.longest; {
		word, after := scan.Token(rest)
		p.shape = appendShape(p.shape, word)
		if p.shapes[string(p.shape)] {
			end = len(b) - len(rest) + len(word)
		}
		rest = after
	}
	return end
}

func (p *learnedPrefixes) learn(prefix []byte) {
	p.shape = p.shape[:0]
	for word := range bytes.FieldsSeq(prefix) {
		p.shape = appendShape(p.shape, word)
	}
	remember(&p.shapes, string(p.shape), true)
	p.longest = max(p.longest, len(p.shape))
}

// notInHeaders leaves out the bytes of which every header that starts a line has one, as has the name of a Deployment's pod.
var notInHeaders = simd.NewClass(func(c byte) bool { return !strings.ContainsRune(`0123456789[{=*`, rune(c)) })

// newPrefix returns the length of the few words with which b starts, if a header follows them or they name a container.
func newPrefix(b []byte) int {
	if notInHeaders.Span(b) == len(b) {
		return 0
	}
	rest := b
	for words := range prefixWords {
		word, after := scan.Token(rest)
		end := len(b) - len(rest) + len(word)
		if end > longestPrefix || len(word) == 0 {
			break
		}
		if startsLine(after) || words > 0 && namesContainer(b[:end]) {
			if isProse := slices.ContainsFunc(bytes.Fields(b[:end]), isProseWord) || words >= 3 && scan.Span(word, scan.Letter) == len(word); !isProse {
				return end
			}
			break
		}
		rest = after
	}
	return 0
}

// learnFromBanner takes all that stands before "TASK [name] ***" for a prefix, whatever it looks like.
func (p *learnedPrefixes) learnFromBanner(b []byte) {
	if !scan.HasSuffix(scan.TrimRight(b), "***") {
		return
	}
	for _, banner := range []string{" PLAY [", " TASK ["} {
		if prefix, _, found := scan.Cut(scan.Head(b, longestPrefix), banner); found && ansibleHeader(b) == noHeader {
			p.learn(prefix)
			p.fromBanner = true
		}
	}
}

// isProseWord recognises what belongs to a message, and to no prefix.
func isProseWord(word []byte) bool {
	return bytes.ContainsAny(word, `"'={`) || LevelNamed(bytes.Trim(word, "[]:")) != Unknown
}

// appendShape appends a word with each run of digits as one 0, and a blank.
func appendShape(shape, word []byte) []byte {
	for i, c := range word {
		switch {
		case !scan.Is(word, i, scan.Digit):
			shape = append(shape, c)
		case !scan.Is(word, i-1, scan.Digit):
			shape = append(shape, '0')
		}
	}
	return append(shape, ' ')
}

// startsLine recognises the headers that a program puts only at the start of a line.
func startsLine(b []byte) bool {
	if len(b) < len("PLAY [a] *") || scan.Is(b, 0, scan.Lower) && !scan.HasAnyPrefix(b, "fa", "ti") {
		return false
	}
	if isKlog(b) || isHostFailure(b) || scan.HasAnyPrefix(b, "PLAY [", "TASK [", "PLAY RECAP *", `time="`, `{"level"`, `{"ts"`) {
		return true
	}
	when, n := stamp.Read(b)
	if when.Month == 0 || !scan.Is(b, n, scan.Blank) {
		return false
	}
	rest := scan.TrimLeft(b[n:])
	t, _, isTag := readTag(rest)
	next, _ := scan.Token(rest)
	return isTag && t.hasPID || len(next) > 0 && LevelNamed(bytes.Trim(next, "[]:")) != Unknown || scan.HasPrefix(rest[len(next):], " | ")
}

// generatedPod matches the name that a Deployment gives its pods, and a container's: what stern and kubetail print.
var generatedPod = regexp.MustCompile(`^\[?([a-z0-9-]+ )?[a-z0-9.-]+-[b-df-hj-np-tv-z24-9]{8,10}-[b-df-hj-np-tv-z24-9]{5} [a-z][a-z0-9-]*\]?$`)

// namesContainer recognises such a prefix by its looks alone. A row of kubectl's tables has wider gaps.
func namesContainer(prefix []byte) bool {
	return bytes.Count(prefix, []byte("-")) >= 2 && generatedPod.Match(prefix)
}

// name gives the line the pod and container of "[namespace] pod container", or the service of "[web]" or "web |".
func (p *learnedPrefixes) name(l *line, prefix []byte) {
	words := bytes.Fields(bytes.Trim(prefix, "[]|: "))
	if slices.ContainsFunc(words, func(word []byte) bool { return !isLabel(word) }) {
		return
	}
	switch n := len(words); {
	case n == 1 && l.program == "":
		l.program = p.mem.name(words[0])
	case (n == 2 || n == 3) && bytes.IndexByte(words[n-2], '-') > 0:
		l.pod, l.program = p.mem.name(bytes.Join(words[:n-1], []byte("/"))), p.mem.name(words[n-1])
	}
}

// isLabel reports whether a word may be the name of a thing in Kubernetes or Compose.
func isLabel(word []byte) bool {
	return scan.Is(word, 0, scan.Lower) && scan.Span(word, scan.Lower|scan.Digit|scan.NamePunct) == len(word)
}
