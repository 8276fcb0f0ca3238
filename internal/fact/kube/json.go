package kube

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
)

// jsonItems splits JSON into objects: those at its top, and those of a list. Between values there may be other lines.
type jsonItems struct {
	input   *lineReader
	decoder *json.Decoder // nil between values
	// uncounted is what the decoder has read, from the offset counted on.
	uncounted bytes.Buffer
	counted   int64

	inList, inObject, hadList bool
	members                   map[string]json.RawMessage // of the open object, but for its list
	line                      int                        // where that starts
}

func (j *jsonItems) next() (item, error) {
	for j.decoder == nil {
		line, err := j.input.readLine()
		if err != nil {
			return item{}, err
		}
		text := bytes.TrimSpace(line)
		if opensValue := scan.HasAnyPrefix(text, "{", "[{") || string(text) == "["; opensValue && !isLogged(text) {
			j.start(line)
		} else if len(text) > 0 {
			return item{line: j.input.lines, text: string(text)}, nil
		}
	}
	it, err := j.nextOfValue()
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return it, io.ErrUnexpectedEOF
	case err != nil:
		return it, fmt.Errorf("its JSON is malformed after line %d: %w", j.lineAt(j.decoder.InputOffset()), err)
	}
	return it, nil
}

// isLogged tells a line of a log in JSON from an object.
func isLogged(line []byte) (hasMessage bool) {
	for key := range jsonscan.Members(line) {
		switch string(key) {
		case "kind", "apiVersion", "metadata", "items", "involvedObject":
			return false
		case "msg", "message", "MESSAGE", "log":
			hasMessage = true
		}
	}
	return hasMessage && scan.HasSuffix(line, "}")
}

// start opens the value that starts on a line which has been read.
func (j *jsonItems) start(line []byte) {
	j.line, j.counted, j.members, j.hadList = j.input.lines, 0, map[string]json.RawMessage{}, false
	j.input.lines--
	j.uncounted.Reset()
	j.decoder = json.NewDecoder(io.TeeReader(io.MultiReader(bytes.NewReader(line), lineByLine{j.input.Reader}), &j.uncounted))
	opening, _ := j.decoder.Token() // it has been looked at
	j.inObject, j.inList = opening == json.Delim('{'), opening == json.Delim('[')
}

// lineByLine keeps a decoder from reading past the line on which its value ends.
type lineByLine struct{ input *bufio.Reader }

func (l lineByLine) Read(b []byte) (int, error) {
	if _, err := l.input.Peek(1); err != nil {
		return 0, err
	}
	ahead, _ := l.input.Peek(min(len(b), l.input.Buffered()))
	if end := bytes.IndexByte(ahead, '\n'); end >= 0 {
		b = b[:end+1]
	}
	return l.input.Read(b)
}

func (j *jsonItems) lineAt(offset int64) int {
	j.input.lines += bytes.Count(j.uncounted.Next(int(offset-j.counted)), []byte("\n"))
	j.counted = offset
	return j.input.lines + 1
}

func (j *jsonItems) nextOfValue() (item, error) {
	for j.inList || j.inObject {
		var value json.RawMessage
		more := j.decoder.More()
		if more && j.inList {
			err := j.decoder.Decode(&value)
			return item{line: j.lineAt(max(j.counted, j.decoder.InputOffset()-int64(len(value)))), object: value, listed: true, kind: j.kindOfItems()}, err
		}
		token, err := j.decoder.Token()
		switch key, _ := token.(string); {
		case err != nil:
		case !more:
			j.inObject, j.inList, j.hadList = j.inObject && j.inList, false, j.hadList || j.inList
		case key == "items":
			token, err = j.decoder.Token()
			j.inList, j.hadList = token == json.Delim('['), true
		default:
			err = j.decoder.Decode(&value)
			j.members[key] = value
		}
		if err != nil {
			return item{}, err
		}
	}
	last := j.lineAt(j.decoder.InputOffset())
	j.input.lines, j.decoder = last, nil
	if _, err := j.input.Peek(1); err == nil && !bytes.HasSuffix(j.uncounted.Bytes(), []byte("\n")) {
		j.input.lines-- // the end of its last line is yet to be read
	}
	if j.hadList {
		return item{line: last, kind: j.kindOfItems()}, nil
	}
	object, err := json.Marshal(j.members)
	return item{line: j.line, object: object}, err
}

func (j *jsonItems) kindOfItems() string {
	return strings.TrimSuffix(strings.Trim(string(j.members["kind"]), `"`), "List")
}
