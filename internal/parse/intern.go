package parse

import "hash/maphash"

var seed = maphash.MakeSeed()

// An Interner spares the allocation of a string that it has made lately.
type Interner struct{ recent *[512]string }

// String returns b as one.
func (in *Interner) String(b []byte) string {
	if len(b) == 0 {
		return ""
	}
	if in.recent == nil {
		in.recent = new([512]string)
	}
	s := &in.recent[maphash.Bytes(seed, b)%uint64(len(in.recent))]
	if *s != string(b) {
		*s = string(b)
	}
	return *s
}

// intern returns a name, cut if it is too long for one.
func (p *Parser) intern(b []byte) string { return p.names.String(head(b, 256)) }

// internAs is intern for a name that is most often the same as last time.
func (p *Parser) internAs(last *string, b []byte) string {
	if *last != string(b) {
		*last = p.intern(b)
	}
	return *last
}
