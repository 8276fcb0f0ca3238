package accept

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"
	"go.yaml.in/yaml/v3"
	"golang.org/x/sys/unix"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// FormatVersion is the newest version of the file that this build reads.
const FormatVersion = 1

const emptyFile = "# Findings that are known. See: diag accept --help\nversion: 1\naccepted:\n"

// A File is the path of a list.
type File string

// A document is a file's content. It is changed as a tree of YAML, so that the team's comments stay.
type document struct {
	tree    yaml.Node
	items   *yaml.Node // the list in it
	entries List       // one for each of its items
}

// Read returns the file's entries. One that does not exist has none.
func (f File) Read() (List, error) {
	d, err := f.read()
	if err != nil {
		return nil, err
	}
	return d.entries, nil
}

func (f File) read() (*document, error) {
	text, err := os.ReadFile(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	d, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f, err)
	}
	return d, nil
}

func parse(text []byte) (*document, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return nil, err
	}
	d := new(document)
	if err := yaml.Unmarshal(text, &d.tree); err != nil {
		return nil, err
	}
	if len(d.tree.Content) == 0 { // nothing, or only comments
		return parse(append(append(bytes.TrimSpace(text), '\n'), emptyFile...))
	}
	// The version comes first: a newer file's keys would all look wrong.
	var head struct{ Version int }
	if err := d.tree.Decode(&head); err != nil {
		return nil, err
	}
	switch {
	case head.Version < 1:
		return nil, fmt.Errorf("line %d: `version: %d` is missing", d.tree.Content[0].Line, FormatVersion)
	case head.Version > FormatVersion:
		return nil, fmt.Errorf("it has format version %d and this diag reads up to %d; upgrade diag", head.Version, FormatVersion)
	}
	if d.entries, err = entriesIn(text); err != nil {
		return nil, err
	}
	d.items = listIn(d.tree.Content[0], "accepted")
	if len(d.items.Content) != len(d.entries) {
		return nil, fmt.Errorf("line %d: `accepted` must be a plain list of entries", d.items.Line)
	}
	for i, e := range d.entries {
		if err := e.check(); err != nil {
			return nil, fmt.Errorf("line %d: %w", d.items.Content[i].Line, err)
		}
	}
	return d, nil
}

func entriesIn(text []byte) (List, error) {
	var content struct {
		Version  int
		Accepted List
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&content); err != nil {
		return nil, err
	}
	var second yaml.Node
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		return nil, errors.Join(err, fmt.Errorf("line %d: a second YAML document is not allowed", second.Line))
	}
	return content.Accepted, nil
}

// listIn returns the list under a key of a mapping, which it adds if need be. The list is to be written an item to a line.
func listIn(mapping *yaml.Node, name string) *yaml.Node {
	for i := 0; i < len(mapping.Content); i += 2 {
		if key, list := mapping.Content[i], mapping.Content[i+1]; key.Value == name {
			key.LineComment, list.LineComment = cmp.Or(key.LineComment, list.LineComment), "" // such a list has no line of its own
			return list
		}
	}
	list := &yaml.Node{Kind: yaml.SequenceNode}
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, list)
	return list
}

// Add records an entry. Earlier ones of its id no longer cover its hosts.
func (f File) Add(added Entry) error {
	if err := added.check(); err != nil {
		return err
	}
	isReplaced := func(c Cover) bool {
		return slices.ContainsFunc(added.Covers, func(other Cover) bool { return other.Host == c.Host })
	}
	return f.change(func(d *document) error {
		item := new(yaml.Node)
		if err := item.Encode(added); err != nil {
			return err
		}
		comments, err := d.uncover(added.ID, isReplaced)
		item.HeadComment, d.items.Content = comments, append(d.items.Content, item)
		return err
	})
}

// Remove takes hosts out of the entries of an id. Without hosts, it drops those entries.
func (f File) Remove(id string, hosts ...string) error {
	return f.change(func(d *document) error {
		_, err := d.uncover(id, func(c Cover) bool { return c.IsAmong(hosts) })
		return err
	})
}

// uncover takes hosts out of the entries of an id. It drops an entry that has none left, and returns the comments above such.
func (d *document) uncover(id string, isGone func(Cover) bool) (comments string, err error) {
	for i, e := range slices.Backward(d.entries) {
		if e.ID != id || !slices.ContainsFunc(e.Covers, isGone) {
			continue
		}
		item := d.items.Content[i]
		if !slices.ContainsFunc(e.Covers, func(c Cover) bool { return !isGone(c) }) {
			comments = strings.TrimSpace(item.HeadComment + "\n" + comments)
			d.items.Content = slices.Delete(d.items.Content, i, i+1)
			continue
		}
		covers := listIn(item, "covers")
		if isShared := covers.Anchor != "" || item.Anchor != ""; isShared || len(covers.Content) != len(e.Covers) {
			return "", fmt.Errorf("line %d: `covers` must be a plain list, with no anchor or alias, for diag to change it", item.Line)
		}
		for j, c := range slices.Backward(e.Covers) {
			if isGone(c) {
				covers.Content = slices.Delete(covers.Content, j, j+1)
			}
		}
	}
	return comments, nil
}

// change reads, edits and replaces the file under a lock, so that two writers lose nothing.
// The lock is on its folder: the file itself is replaced, and a lock file would end up in git.
func (f File) change(edit func(*document) error) error {
	target := string(f)
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(target))
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := unix.Flock(int(folder.Fd()), unix.LOCK_EX); err != nil {
		return fmt.Errorf("cannot lock %s: %w", folder.Name(), err)
	}
	d, err := f.read()
	if err != nil {
		return err
	}
	if err := edit(d); err != nil {
		return err
	}
	d.items.Kind, d.items.Tag, d.items.Value, d.items.Style = yaml.SequenceNode, "", "", 0
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(&d.tree); err != nil {
		return err
	}
	if _, err := parse(text.Bytes()); err != nil { // as when another entry refers to an anchor in a removed one
		return fmt.Errorf("%s is left as it was, since the change would damage it: %w", f, err)
	}
	return renameio.WriteFile(target, text.Bytes(), 0o666, renameio.WithTempDir(folder.Name()), renameio.WithExistingPermissions())
}
