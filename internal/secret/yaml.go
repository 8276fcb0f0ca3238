package secret

import "strings"

// valueAfterColon reads the value of an unquoted key whose colon ends at i. It
// tells a line of YAML, where any word may be a secret, from a message.
func valueAfterColon(text string, key Span, i int) (value, link) {
	if strings.HasPrefix(text[i:], ": ") { // LDIF has two colons before base64
		i++
	}
	start := skipTag(text, skip(text, i, blanks))
	margin := skipBack(text, key.From, blanks+"-")
	startsLine := byteAt(text, margin-1) == '\n'
	if start == i && isOneOf(byteAt(text, key.From-1), ":(") { // pam_unix(gdm-password:session)
		return value{}, labelled
	}
	if isBlockHeader(text, start) {
		return blockScalar(text, start, key.From-margin), assigned
	}
	v := readMember(text, start)
	if v.From == v.To {
		return v, labelled
	}
	isCompound := strings.Contains(key.in(text), "_")
	endsLine := isOneOf(byteAt(text, v.To), "\r\n")
	isSetting := startsLine && (margin < key.From || isCompound)
	switch {
	case kindOfKey(key.in(text)) != passwordKey:
		isWholeLine := startsLine && endsLine
		if isSetting && isCompound || isWholeLine && isChosenToken(key.in(text)) {
			return v, assigned
		}
	case isSetting && !v.quoted && !isHarmless(v.in(text)): // the value may have several words
		return value{Span: Span{start, endOfScalar(text, start)}}, assigned
	case endsLine && (startsLine || isCompound):
		return v, assigned
	case start == i: // Go's {User:bob Password:x}
		return v, assigned
	}
	return v, labelled
}

// skipTag returns where the value at i starts, after any tag that says how to read it.
func skipTag(text string, i int) int {
	for _, tag := range []string{"!unsafe ", "!!str ", "!!binary "} {
		if strings.HasPrefix(text[i:], tag) {
			return i + len(tag)
		}
	}
	return i
}

// endOfScalar returns the end of the line, or of the string that holds it.
func endOfScalar(text string, i int) int {
	for i < len(text) && !endsBareValue(text, i, "\r\n") {
		i++
	}
	return i
}

// isBlockHeader recognises the | or >- that announces a value on the lines below.
func isBlockHeader(text string, i int) bool {
	return isOneOf(byteAt(text, i), "|>") && byteAt(text, skip(text, i+1, "+-\r")) == '\n'
}

// blockScalar reads the lines after a header that are indented by more than the key.
func blockScalar(text string, header, keyIndent int) value {
	var block Span
	for line := skipTo(text, header, "\n") + 1; line < len(text); line = block.To + 1 {
		start := skip(text, line, " ")
		if start-line <= keyIndent {
			break
		}
		if block.From == 0 {
			block.From = start
		}
		block.To = endOfScalar(text, start)
		if byteAt(text, block.To) != '\n' {
			break
		}
	}
	return value{Span: block}
}
