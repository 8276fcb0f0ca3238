package parse

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/diag/diag/internal/simd"
)

// jsonFields holds the raw values of an entry of journalctl's JSON.
type jsonFields struct {
	values [journalFields][]byte
	commas []int32 // scratch
}

// A jsonKey is a field that the parser reads, as it is written after its opening quote.
type jsonKey struct {
	words, masks [2]uint64 // its first 16 bytes
	text         string
	kind         journalField
}

// keySlot hashes six bytes, which is the shortest key with its quote and colon.
func keySlot(word uint64) uint64 { return word << 16 * 0x9E3779B97F4A7C15 >> 56 }

// jsonKeys holds a key that matches nothing, and then the others. keyAt leads to them from a slot.
var jsonKeys, keyAt = func() (keys [16]jsonKey, at [256]uint8) {
	keys[0].words[0] = 1
	for i, name := range slices.Sorted(maps.Keys(journalFieldNames)) {
		key := &keys[i+1]
		key.text, key.kind = name+`":`, journalFieldNames[name]
		for n, c := range head([]byte(key.text), 16) {
			key.words[n/8] |= uint64(c) << (n % 8 * 8)
			key.masks[n/8] |= 0xff << (n % 8 * 8)
		}
		if at[keySlot(key.words[0])] != 0 {
			panic("parse: the slot of " + name + " is taken")
		}
		at[keySlot(key.words[0])] = uint8(i + 1)
	}
	return keys, at
}()

// place notes, for each key, after which of the commas it seems to come. Fields
// come in no order that could be predicted, so it takes no branch.
func place(after *[len(jsonKeys)]int32, commas []int32, padded []byte) {
	for n, comma := range commas {
		b := (*[2 + 16]byte)(padded[comma : int(comma)+2+16])
		first, second := binary.LittleEndian.Uint64(b[2:]), binary.LittleEndian.Uint64(b[10:])
		i := keyAt[keySlot(first)] % 16
		key := &jsonKeys[i]
		differs := first&key.masks[0] ^ key.words[0] | (second&key.masks[1] ^ key.words[1])
		after[uint64(i)&((differs|-differs)>>63-1)] = int32(n) + 1
	}
}

func beforeQuote(c byte) *simd.Pair {
	return &simd.Pair{Length: 2, Places: [2]int{0, 1}, Bytes: [2]byte{c, '"'}}
}

var memberStart, objectStart, spacedString = beforeQuote(','), beforeQuote('{'), beforeQuote(' ')

// pick finds the fields without reading the others, which are three quarters of
// an entry. journalctl writes no blanks and no objects inside one, so that a comma
// and a quote before a key can be nothing else. pick reports whether the object is such an entry.
func (f *jsonFields) pick(object []byte) bool {
	const longest, padding = 64 << 10, 16
	if at(object, 1) != '"' || !is(object, 2, upper|namePunct) || object[len(object)-1] != '}' || len(object) > longest ||
		objectStart.Index(object[1:]) >= 0 || spacedString.Index(object) >= 0 {
		return false
	}
	// The braces count as the first comma and the last.
	f.commas = slices.Insert(append(memberStart.List(f.commas, object), int32(len(object)-1)), 0, 0)
	var after [len(jsonKeys)]int32
	place(&after, f.commas[:len(f.commas)-1], slices.Grow(object, padding)[:len(object)+padding])
	clear(f.values[:])
	for k := 1; k < len(after); k++ {
		if after[k] == 0 {
			continue
		}
		key, start, end := &jsonKeys[k], int(f.commas[after[k]-1])+len(`,"`), int(f.commas[after[k]])
		i := start + len(key.text)
		if i >= len(object) || len(key.text) > 16 && !hasPrefix(object[start:], key.text) {
			continue
		}
		if end < i+2 || object[i] != '"' || object[end-1] != '"' || object[end-2] == '\\' { // not a string that ends at the next comma
			i = skipSeparators(object, i)
			end = valueEnd(object, i)
		}
		f.values[key.kind] = object[i:end]
	}
	return f.values[timeField] != nil && f.values[messageField] != nil
}

// isWord marks the fields in which journald allows nothing that needs an escape.
var isWord = [journalFields]bool{cursorField: true, timeField: true, hostField: true, pidField: true, priorityField: true, bootField: true}

func (p *Parser) journalJSON(l *line, fields *jsonFields) {
	e := &p.journal.fromJSON
	e.start(l)
	for kind := range journalFields {
		switch value := fields.values[kind]; {
		case len(value) == 0:
		case value[0] == '"' && len(value) > 1 && value[len(value)-1] == '"' && isWord[kind]:
			p.field(e, kind, value[1:len(value)-1])
		case string(value) != "null":
			p.field(e, kind, p.journalValue(value))
		case kind == messageField:
			p.stats.Omitted++ // 4 KiB or more, without --all
		}
	}
	*l = *p.finish(e)
}

// journalValue decodes a value of journalctl's JSON: a string, an array of
// bytes, or an array of either for a repeated field, of which the first counts.
func (p *Parser) journalValue(raw []byte) []byte {
	if at(raw, 0) != '[' {
		return p.jsonText(raw)
	}
	start := len(p.arena)
	for item := range elements(raw) {
		if at(item, 0) == '"' || at(item, 0) == '[' && at(trimLeft(item[1:]), 0) != '[' {
			return p.journalValue(item)
		}
		c, _ := number(item)
		p.arena = append(p.arena, byte(c))
	}
	return p.built(start)
}

// cutJournalJSON recognises a journal entry in JSON that lacks its end.
func cutJournalJSON(b []byte) bool {
	return hasPrefix(b, `{"`) && !hasSuffix(bytes.TrimSpace(b), "}") && (contains(b, `"__`) || contains(b, `"_BOOT_ID"`))
}
