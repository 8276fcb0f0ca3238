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

var (
	// memberStart finds `,"`. It also finds a quote after a blank, a $ or a (, and so shows in passing
	// that an object may have blanks between its members. Such a one is left to the full reader.
	memberStart = simd.Pair{Length: 2, Places: [2]int{0, 1}, Bytes: [2]byte{',', '"'}, Loose: [2]byte{',' ^ ' '}}
	objectStart = simd.Pair{Length: 2, Places: [2]int{0, 1}, Bytes: [2]byte{'{', '"'}}
)

// isFlatEntry reports whether the object starts as an entry does, and holds no other.
func isFlatEntry(object []byte) bool {
	const longest = 64 << 10
	opensAsEntry := scan.HasPrefix(object, `{"`) && scan.Is(object, 2, scan.Upper|scan.NamePunct)
	if !opensAsEntry || !scan.HasSuffix(object, "}") || len(object) > longest {
		return false
	}
	brace := bytes.IndexByte(object[1:], '{')
	return brace < 0 || objectStart.Index(object[1+brace:]) < 0
}

// pick fills values, and reports whether the object is an entry that it can read.
func (p *picker) pick(values *journalValues, object []byte) bool {
	if !isFlatEntry(object) {
		return false
	}
	// The braces count as the first comma and the last.
	p.commas = memberStart.AppendAll(append(p.commas[:0], 0), object)
	p.commas = append(p.commas, int32(len(object)-1))
	padded := slices.Grow(object, keyBytes)[:len(object)+keyBytes]
	if slices.ContainsFunc(p.commas[1:len(p.commas)-1], func(at int32) bool { return object[at] != ',' }) {
		return false
	}
	ends := findKeys(padded, p.commas[:len(p.commas)-1])

	*values = journalValues{}
	for kind, n := range ends {
		if n == 0 || kind == int(otherField) {
			continue
		}
		key, start, comma := &jsonKeys[kind], int(p.commas[n-1])+len(`,"`), int(p.commas[n])
		if len(key.text) > keyBytes && !scan.HasPrefix(object[start:], key.text) {
			continue
		}
		start = min(start+len(key.text), len(object))
		value := object[min(start, comma):comma] // most often it ends at the next comma
		if text, isString := inQuotes(value); !isString || scan.At(text, len(text)-1) == '\\' {
			start = jsonscan.SkipSeparators(object, start)
			value = object[start:jsonscan.ValueEnd(object, start)]
		}
		values[kind] = value
	}
	mayHaveUserUnit := scan.Contains(values[unitField], userManagerPrefix)
	return len(values[timeField]) > 0 && len(values[messageField]) > 0 && !mayHaveUserUnit
}

// findKeys returns, for each field, the index of the comma after the one that its key follows, or 0.
// Fields come in no order that a processor could predict, so the loop has no branch.
func findKeys(padded []byte, commas []int32) (ends [journalFields]int32) {
	for n, comma := range commas {
		start := uint(uint32(comma)) + uint(len(`,"`))
		b := (*[keyBytes]byte)(padded[start : start+keyBytes])
		first, second := binary.LittleEndian.Uint64(b[:]), binary.LittleEndian.Uint64(b[8:])
		kind := fieldInSlot[keySlot(first)]
		key := &jsonKeys[kind]
		differs := (first&key.masks[0] ^ key.words[0]) | (second&key.masks[1] ^ key.words[1])
		allOnesIfEqual := (differs|-differs)>>63 - 1
		ends[uint64(kind)&allOnesIfEqual] = int32(n) + 1 // any other key goes to otherField
	}
	return ends
}

// setJSON takes the fields of an entry in JSON.
func (e *entry) setJSON(l *line, values *journalValues) {
	message, isString := inQuotes(values[messageField])
	l.literal = isString && literalStops.Index(message) < 0
	if string(values[messageField]) == "null" {
		l.omitted = true // 4 KiB or more, without --all
	}
	// The message goes last: if the entry is itself the message of another, the values lie in its buffer.
	for kind := journalFields - 1; kind >= messageField; kind-- {
		raw := values[kind]
		text, isString := inQuotes(raw)
		isNumber := kind >= timeField && kind < hostField
		switch {
		case len(raw) == 0 || string(raw) == "null":
		case isString && kind >= hostField && string(text) == e.names[kind]:
			e.has[kind] = true
		case isString && (isNumber || kind == messageField && l.literal): // there is nothing to decode
			e.set(l, kind, text)
		default:
			e.set(l, kind, e.decode(raw))
		}
	}
}

func inQuotes(raw []byte) (text []byte, isString bool) {
	if len(raw) < len(`""`) || raw[0] != '"' || raw[len(raw)-1] != '"' {
		return nil, false
	}
	return raw[1 : len(raw)-1], true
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
