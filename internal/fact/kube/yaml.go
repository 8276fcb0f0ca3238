package kube

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// yamlItems splits YAML into objects: each document, and each of its items if it has some.
// A whole list would take many times its size to decode, so it is cut up by its lines.
type yamlItems struct {
	input *lineReader
	ready []item

	object     []byte // the open one
	line       int    // where that starts
	inItems    bool
	hadItems   bool
	itemIndent string // with its dash
	listKind   string
	topKeys    []string // apiVersion and kind, once the document has had them; if one comes again, another has begun without a "---"
}

var (
	topKey    = regexp.MustCompile(`^([a-z][a-zA-Z]*):(?: (.*))?\s*$`)
	itemStart = regexp.MustCompile(`^ *- `)
	ownKind   = regexp.MustCompile(`(?m)^kind: `)
)

func (y *yamlItems) next() (item, error) {
	for len(y.ready) == 0 {
		line, err := y.input.readLine()
		if err == nil {
			y.take(line)
			continue
		}
		y.endDocument()
		if len(y.ready) == 0 {
			return item{}, err
		}
	}
	it := y.ready[0]
	y.ready = y.ready[1:]
	return it, nil
}

func (y *yamlItems) take(line []byte) {
	text := bytes.TrimSpace(line)
	if y.inItems && y.itemIndent == "" {
		y.itemIndent = string(itemStart.Find(line))
	}
	switch {
	case len(text) == 0 || line[0] == '#':
	case y.inItems && y.itemIndent != "" && bytes.HasPrefix(line, []byte(y.itemIndent)):
		y.endObject()
		y.add(line[len(y.itemIndent):])
	case y.inItems && line[0] == ' ':
		y.add(bytes.TrimPrefix(line, bytes.Repeat([]byte(" "), len(y.itemIndent))))
	case string(text) == "---":
		y.endDocument()
	case line[0] == ' ' || line[0] == '-':
		y.takeInner(line)
	default:
		y.takeTop(line)
	}
}

func (y *yamlItems) takeInner(line []byte) {
	if len(y.object) > 0 {
		y.add(line)
	} else if !y.hadItems {
		y.ready = append(y.ready, item{line: y.input.lines, text: string(bytes.TrimSpace(line))})
	}
}

// takeTop reads a line that is not indented: a key of the document, or text that is no part of it.
func (y *yamlItems) takeTop(line []byte) {
	m := topKey.FindSubmatch(bytes.TrimSpace(line))
	if m == nil || string(m[1]) == "error" {
		y.endDocument()
		y.ready = append(y.ready, item{line: y.input.lines, text: string(bytes.TrimSpace(line))})
		return
	}
	key, value := string(m[1]), string(m[2])
	if slices.Contains(y.topKeys, key) {
		y.endDocument()
	}
	if key == "apiVersion" || key == "kind" {
		y.topKeys = append(y.topKeys, key)
	}
	if y.inItems {
		y.endObject()
	}
	if key == "kind" && strings.HasSuffix(value, "List") {
		y.listKind = strings.TrimSuffix(value, "List")
	}
	y.inItems = key == "items"
	if y.inItems {
		y.object, y.hadItems, y.itemIndent = nil, true, ""
	} else if !y.hadItems {
		y.add(line)
	}
}

func (y *yamlItems) add(line []byte) {
	if len(y.object) == 0 {
		y.line = y.input.lines
	}
	y.object = append(y.object, line...)
}

func (y *yamlItems) endObject() {
	text := y.object
	y.object = y.object[:0]
	if len(text) == 0 || ownKind.Match(text) && !readKind.Match(text) {
		return
	}
	it := item{line: y.line, listed: y.hadItems, kind: y.listKind}
	var tree any // of any shape, on its way to JSON
	it.damage = yaml.Unmarshal(text, &tree)
	if it.damage == nil {
		it.object, it.damage = json.Marshal(tree)
	}
	y.ready = append(y.ready, it)
}

func (y *yamlItems) endDocument() {
	y.endObject()
	if y.hadItems {
		y.ready = append(y.ready, item{line: y.input.lines, kind: y.listKind})
	}
	y.inItems, y.hadItems, y.listKind, y.topKeys = false, false, "", nil
}
