package simd

// A Class is the bytes that a run may be made of.
type Class struct {
	byNibble [16]byte // bit n is set if the byte with these low four bits, and n above them, is a member
	high     byte     // 0x80 if the bytes beyond ASCII are members
	members  [256]bool
}

// NewClass asks which bytes are members. The answer for 0x80 holds for all beyond ASCII.
func NewClass(isMember func(byte) bool) *Class {
	c := new(Class)
	for b := range byte(0x80) {
		c.members[b] = isMember(b)
		if c.members[b] {
			c.byNibble[b%16] |= 1 << (b / 16)
		}
	}
	if isMember(0x80) {
		c.high = 0x80
		for b := 0x80; b < len(c.members); b++ {
			c.members[b] = true
		}
	}
	return c
}

// Has reports whether the byte is a member.
func (c *Class) Has(b byte) bool { return c.members[b] }

// Span returns how many bytes at the start of text are members.
func (c *Class) Span(text []byte) int {
	if vectors && len(text) >= width {
		return spanAVX2(c, text)
	}
	return c.span(text)
}

func (c *Class) span(text []byte) int {
	for i, b := range text {
		if !c.members[b] {
			return i
		}
	}
	return len(text)
}
