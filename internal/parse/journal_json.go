package parse

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
	"github.com/diag/diag/internal/simd"
)

// recordSeparator precedes each entry of journalctl's json-seq mode.
const recordSeparator = 0x1e

// journalValues holds the raw value of each field that an entry in JSON has.
type journalValues [journalFields][]byte

// A picker finds the fields of an entry in journalctl's JSON without reading the
// others, which are three quarters of it. That is a second way of reading an
// object, kept because it halves the time; a test holds that the two agree.
//
// journalctl writes no blanks between members and no objects inside an entry, so
// a comma, a quote and a key can be nothing but the start of a member:
//
//	{"_UID":"0","MESSAGE":"a \",\"_PID\":\"7\"","_PID":"812"}
type picker struct {
	commas []int32 // the offsets of the commas before a quote; reused for each entry
}

// A jsonKey is a field's name as it is written after its opening quote: `_PID":`.
type jsonKey struct {
	text         string
	words, masks [2]uint64 // its first keyBytes bytes, and which of those it has
}

const keyBytes = 16

// keySlot hashes six bytes, which is the shortest key with its quote and colon.
func keySlot(word uint64) uint64 { return word << 16 * 0x9E3779B97F4A7C15 >> 56 }

// jsonKeys has the key of each field, and fieldInSlot the only field whose key can have that hash.
var jsonKeys, fieldInSlot = func() (keys [journalFields]jsonKey, fields [256]journalField) {
	for name, kind := range journalFieldNames {
		if kind == userUnitField { // it starts as _SYSTEMD_UNIT does; see pick
			continue
		}
		key := &keys[kind]
		key.text = name + `":`
		for n, c := range scan.Head([]byte(key.text), keyBytes) {
			key.words[n/8] |= uint64(c) << (n % 8 * 8)
			key.masks[n/8] |= 0xff << (n % 8 * 8)
		}
		slot := keySlot(key.words[0])
		if fields[slot] != otherField {
			panic("parse: the slot of " + name + " is taken")
		}
		fields[slot] = kind
	}
	return keys, fields
}()

func beforeQuote(c byte) *simd.Pair {
	return &simd.Pair{Length: 2, Places: [2]int{0, 1}, Bytes: [2]byte{c, '"'}}
}

var memberStart, objectStart, spacedString = beforeQuote(','), beforeQuote('{'), beforeQuote(' ')

// isCompact reports whether the object is written as journalctl writes an entry.
func isCompact(object []byte) bool {
	const longest = 64 << 10
	opensAsEntry := scan.HasPrefix(object, `{"`) && scan.Is(object, 2, scan.Upper|scan.NamePunct)
	if !opensAsEntry || !scan.HasSuffix(object, "}") || len(object) > longest {
		return false
	}
	return objectStart.Index(object[1:]) < 0 && spacedString.Index(object) < 0
}

// pick fills values, and reports whether the object is an entry that it can read.
func (p *picker) pick(values *journalValues, object []byte) bool {
	if !isCompact(object) {
		return false
	}
	// The braces count as the first comma and the last.
	p.commas = memberStart.AppendAll(append(p.commas[:0], 0), object)
	p.commas = append(p.commas, int32(len(object)-1))
	padded := slices.Grow(object, keyBytes)[:len(object)+keyBytes]
	ends := findKeys(padded, p.commas[:len(p.commas)-1])

	for kind := otherField + 1; kind < journalFields; kind++ {
		values[kind] = nil
		if n := ends[kind]; n > 0 {
			values[kind] = jsonKeys[kind].value(object, int(p.commas[n-1])+len(`,"`), int(p.commas[n]))
		}
	}
	mayHaveUserUnit := scan.Contains(values[unitField], userManagerPrefix)
	return values[timeField] != nil && values[messageField] != nil && !mayHaveUserUnit
}

// findKeys returns, for each field, the index of the comma after the one that its key follows, or 0.
// Fields come in no order that a processor could predict, so the loop has no branch.
func findKeys(padded []byte, commas []int32) (ends [journalFields]int32) {
	for n, comma := range commas {
		b := (*[keyBytes]byte)(padded[int(comma)+len(`,"`):])
		first, second := binary.LittleEndian.Uint64(b[:]), binary.LittleEndian.Uint64(b[8:])
		kind := fieldInSlot[keySlot(first)]
		key := &jsonKeys[kind]
		differs := (first&key.masks[0] ^ key.words[0]) | (second&key.masks[1] ^ key.words[1])
		allOnesIfEqual := (differs|-differs)>>63 - 1
		ends[uint64(kind)&allOnesIfEqual] = int32(n) + 1 // any other key goes to otherField
	}
	return ends
}

// value returns the raw value of the member whose key seems to be at start. It most often ends at the next comma.
func (k *jsonKey) value(object []byte, start, comma int) []byte {
	i := start + len(k.text)
	compared := len(k.text) <= keyBytes || scan.HasPrefix(object[start:], k.text)
	if i >= len(object) || !compared {
		return nil
	}
	isString := comma >= i+len(`""`) && object[i] == '"' && object[comma-1] == '"'
	if isString && object[comma-2] != '\\' {
		return object[i:comma]
	}
	i = jsonscan.SkipSeparators(object, i)
	return object[i:jsonscan.ValueEnd(object, i)]
}

// setJSON takes the fields of an entry in JSON.
func (e *entry) setJSON(l *line, values *journalValues) {
	for kind := otherField + 1; kind < journalFields; kind++ {
		switch raw := values[kind]; {
		case len(raw) == 0:
		case raw[0] == '"' && l.literal:
			e.set(l, kind, bytes.TrimSuffix(raw[1:], []byte(`"`)))
		case string(raw) != "null":
			l.literal = false // a list of numbers may spell anything
			e.set(l, kind, e.decode(raw))
		case kind == messageField:
			l.omitted = true // 4 KiB or more, without --all
		}
	}
}

// decode reads a value of journalctl's JSON: a string, an array of bytes, or an
// array of either for a repeated field, of which the first counts.
func (e *entry) decode(raw []byte) []byte {
	m := e.mem
	if scan.At(raw, 0) != '[' {
		return m.jsonText(raw)
	}
	start := len(m.arena)
	for item := range jsonscan.Elements(raw) {
		isBytes := item[0] == '[' && scan.At(scan.TrimLeft(item[1:]), 0) != '['
		if item[0] == '"' || isBytes {
			return e.decode(item)
		}
		c, _ := scan.Number(item)
		m.arena = append(m.arena, byte(c))
	}
	return m.since(start)
}

// isCutJournalJSON recognises a journal entry in JSON that lacks its end.
func isCutJournalJSON(b []byte) bool {
	isOpen := scan.HasPrefix(b, `{"`) && !scan.HasSuffix(bytes.TrimSpace(b), "}")
	return isOpen && (scan.Contains(b, `"__`) || scan.Contains(b, `"_BOOT_ID"`))
}
