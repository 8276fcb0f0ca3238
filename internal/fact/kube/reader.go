// Package kube reads Kubernetes objects, in JSON or YAML, as facts and events.
//
// Objects are read one at a time, into structs that have only what a diagnosis
// needs. A Secret's data and a container's environment are never among that.
package kube

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/parse/jsonscan"
)

var (
	// opening matches how a text of objects starts, after a few other lines such as a prompt.
	opening = regexp.MustCompile(`\A\x{feff}?(?:[^\n{\[]*\n){0,3}?(?:\s*(\[?\s*\{)\s*"(?:kind|apiVersion|metadata|items)"|(?:apiVersion|kind|items):)`)
	// readKind finds a kind that is read, at the top of an object or of a list's item.
	readKind = regexp.MustCompile(`(?m)(?:"kind": ?"|^(?:- |  )?kind: )(?:Node|Pod|Event|Deployment|StatefulSet|DaemonSet|Job|PersistentVolumeClaim|ClusterOperator)(?:List)?(?:"|\s*$)|` +
		`involvedObject"?:|ontainerStatuses"?:|nodeInfo"?:`)
)

// Is reports whether a text that starts so holds objects of the kinds that are read.
func Is(start []byte) bool {
	return opening.Match(start[:min(len(start), 1000)]) && readKind.Match(start) && !bytes.Contains(start, []byte(`"auditID"`))
}

// An item is one piece of a text of objects.
type item struct {
	line   int
	object []byte // as JSON
	listed bool   // the object is an item of a list
	kind   string // that its list gives its items, such as Pod; an item with no object, text or damage marks that list's end
	text   string // a line that is part of no object
	damage error
}

// A Reader gives the facts and events in a text of objects.
type Reader struct {
	next  func() (item, error)
	lines func() int

	outputs fact.Reader   // of other commands, between the objects
	entries []parse.Entry // found so far

	namespaces map[string]bool // of the pods in the open list
	damaged    int
	damage     error // the first
}

// NewReader returns the reader for a text of which Is holds, and that has so many lines of its file before it.
func NewReader(text io.Reader, start []byte, linesBefore int) *Reader {
	input := &lineReader{Reader: bufio.NewReaderSize(text, 64<<10), lines: linesBefore}
	r := &Reader{namespaces: map[string]bool{}, lines: func() int { return input.lines - linesBefore }}
	r.outputs.Emit = func(s fact.Statement) {
		r.entries = append(r.entries, parse.Entry{Line: s.Line, Message: s.Text, Fact: s.Fact})
	}
	r.next = (&yamlItems{input: input}).next
	if m := opening.FindSubmatch(start); m[1] != nil {
		r.next = (&jsonItems{input: input}).next
	}
	return r
}

// Lines returns how many lines have been read.
func (r *Reader) Lines() int { return r.lines() }

// Entries returns some more, and io.EOF with the last. An object that cannot be read is passed over, and reported at the end.
func (r *Reader) Entries() (entries []parse.Entry, err error) {
	const enough = 500
	for len(r.entries) < enough && err == nil {
		var it item
		if it, err = r.next(); err == nil {
			r.add(it)
		}
	}
	if err != nil {
		r.outputs.End()
	}
	entries, r.entries = r.entries, nil
	if damaged := r.outputs.Damaged; damaged != nil {
		r.damage = cmp.Or(r.damage, fmt.Errorf("line %d: %w", r.outputs.DamagedLine, damaged))
	}
	if errors.Is(err, io.EOF) && r.damaged > 1 {
		return entries, fmt.Errorf("%w; so are %d more", r.damage, r.damaged-1)
	} else if errors.Is(err, io.EOF) {
		return entries, cmp.Or(r.damage, err)
	}
	return entries, err
}

func (r *Reader) add(it item) {
	var found []parse.Entry
	if it.text == "" {
		r.outputs.End()
	}
	switch {
	case parse.IsShellPrompt([]byte(it.text)):
		r.outputs.Expect(it.text)
		found = []parse.Entry{{Message: it.text}}
	case it.text != "":
		if !r.outputs.Take(it.line, []byte(it.text)) {
			found = []parse.Entry{{Message: it.text}}
		}
	case it.object != nil:
		found, it.damage = r.read(it)
	case it.damage == nil:
		found = r.endList(it.kind)
	}
	if it.damage != nil {
		r.damaged++
		r.damage = cmp.Or(r.damage, fmt.Errorf("the object at line %d is malformed: %w", it.line, it.damage))
	}
	for i := range found {
		found[i].Line = it.line
	}
	r.entries = append(r.entries, found...)
}

func (r *Reader) read(it item) ([]parse.Entry, error) {
	switch kind := kindOf(it); kind {
	case "Event":
		return decode(it.object, event.entries)
	case "Node":
		return decode(it.object, node.entries)
	case "Pod":
		return decode(it.object, func(p pod) []parse.Entry {
			if it.listed {
				r.namespaces[p.Metadata.Namespace] = true
			}
			return p.entries()
		})
	case "Deployment", "StatefulSet", "DaemonSet", "Job":
		return decode(it.object, func(w workload) []parse.Entry { return w.entries(kind) })
	case "PersistentVolumeClaim":
		return decode(it.object, claim.entries)
	case "ClusterOperator":
		return decode(it.object, operator.entries)
	}
	return nil, nil
}

// kindOf returns an object's own kind, or its list's, or else the one that its fields give away.
func kindOf(it item) string {
	has := func(key string) bool { return bytes.Contains(it.object, []byte(`"`+key+`"`)) }
	switch own := string(jsonscan.Unquote(jsonscan.Member(it.object, "kind"))); {
	case own != "" || it.kind != "":
		return cmp.Or(own, it.kind)
	case has("involvedObject"):
		return "Event"
	case has("nodeInfo"):
		return "Node"
	case has("containers") && !has("template"):
		return "Pod"
	}
	return ""
}

func decode[Object any](text []byte, entries func(Object) []parse.Entry) ([]parse.Entry, error) {
	var object Object
	err := json.Unmarshal(text, &object)
	if wrong, isWrong := errors.AsType[*json.UnmarshalTypeError](err); isWrong {
		return nil, fmt.Errorf("its %s cannot be a %s", wrong.Field, wrong.Value)
	} else if err != nil {
		return nil, err
	}
	return entries(object), nil
}

// endList says which namespaces a list has held in full. The API server's own answer is a PodList;
// kubectl prints a List, and that may be of the few pods that someone asked for.
func (r *Reader) endList(kind string) (entries []parse.Entry) {
	for _, namespace := range slices.Sorted(maps.Keys(r.namespaces)) {
		if kind == "Pod" {
			entries = append(entries, stated(fact.PodList{Namespace: namespace}, "these are all pods of the namespace", namespace))
		}
	}
	clear(r.namespaces)
	return entries
}

// stated returns a fact with the words that show it. Those that are empty are left out.
func stated(f fact.Fact, words ...string) parse.Entry {
	return parse.Entry{Fact: f, Message: strings.Join(strings.Fields(strings.Join(words, " ")), " ")}
}

// A lineReader counts the lines that have been read.
type lineReader struct {
	*bufio.Reader
	lines int
}

func (r *lineReader) readLine() ([]byte, error) {
	line, err := r.ReadBytes('\n')
	if len(line) == 0 {
		return nil, err
	}
	r.lines++
	return bytes.TrimPrefix(line, []byte("\xef\xbb\xbf")), nil // the error comes again
}
