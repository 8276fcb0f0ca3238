package secret

import (
	"slices"
	"strings"
)

// MaskLines masks lines that are shown together. They may start or end in the
// middle of a private key, and a secret's name may be on a line before it.
func MaskLines(lines []string) []string { return MaskLogLines(lines, lines) }

// MaskLogLines is MaskLines for lines that each hold a message. A program that logs
// its settings has a header before each line of them, which hides their structure.
func MaskLogLines(lines, messages []string) []string {
	credentials := credentialsOfLog(lines, messages)
	masked := make([]string, len(lines))
	inKey := false
	for i, line := range lines {
		spans := slices.Concat(credentials[i], findPrivateKeys(line))
		switch {
		case hasKeyMarker(line):
			inKey = !strings.Contains(line, "-----END")
		case inKey:
			spans = []Span{{0, len(line)}}
		case mayEndKey(lines, i):
			spans = append(spans, base64Runs(line)...)
		}
		masked[i] = maskSpans(line, join(spans))
	}
	return masked
}

// mayEndKey reports whether line i is where the short last line of a key would be.
func mayEndKey(lines []string, i int) bool {
	afterKeyLine := i > 0 && len(keyLines(lines[i-1])) > 0
	beforeMarker := i+1 < len(lines) && hasKeyMarker(lines[i+1]) && strings.Contains(lines[i+1], "-----END")
	return afterKeyLine || beforeMarker
}

// credentialsOfLog finds the credentials of each line, and in it those of its message.
func credentialsOfLog(lines, messages []string) [][]Span {
	credentials := credentialsByLine(lines)
	if slices.Equal(lines, messages) {
		return credentials
	}
	for i, spans := range credentialsByLine(messages) {
		for _, span := range spans {
			found := span.in(messages[i])
			if at := strings.LastIndex(lines[i], found); at >= 0 {
				credentials[i] = append(credentials[i], Span{at, at + len(found)})
			}
		}
	}
	return credentials
}

// credentialsByLine searches the lines as one text, and gives each its part of what is found.
func credentialsByLine(lines []string) [][]Span {
	spans := join(findCredentials(strings.Join(lines, "\n")))
	byLine := make([][]Span, len(lines))
	start := 0
	for i, line := range lines {
		end := start + len(line)
		for len(spans) > 0 && spans[0].From < end {
			if spans[0].To > start {
				byLine[i] = append(byLine[i], Span{max(spans[0].From, start) - start, min(spans[0].To, end) - start})
			}
			if spans[0].To > end {
				break
			}
			spans = spans[1:]
		}
		start = end + 1
	}
	return byLine
}
