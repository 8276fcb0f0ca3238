package rule

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// A Folder is a tree of rule files.
type Folder struct {
	Name string // for messages
	FS   fs.FS
	// BuiltIn rules were validated by the project's tests. Loading skips
	// compiling their advice and conditions, which is most of its cost.
	BuiltIn bool
	// Digest, for built-in rules, is what Library.Digest returned for them. It
	// only saves time: a file that it does not describe is read at once.
	Digest string
}

// Load reads the folders in order; a rule replaces an earlier one with the same
// id. If the files have mistakes, the error is a Problems with all of them.
func Load(folders ...Folder) (*Library, error) {
	library := &Library{Graph: Graph{}}
	var problems Problems
	for _, folder := range folders { // first, since a rule's folder may be its component
		r := reader{file: path.Join(folder.Name, componentsFile)}
		if text, err := fs.ReadFile(folder.FS, componentsFile); err == nil {
			r.decodeGraph(text, library.Graph)
		} else if !errors.Is(err, fs.ErrNotExist) {
			r.fail(1, "%v", err)
		}
		problems = append(problems, r.problems...)
	}
	byID := map[string]*Entry{}
	for _, folder := range folders {
		entries, found, err := folder.read(library.Graph)
		if err != nil {
			return nil, err
		}
		problems = append(problems, found...)
		for _, e := range entries {
			replace(byID, e)
		}
	}
	library.Entries = slices.SortedFunc(maps.Values(byID), func(a, b *Entry) int { return cmp.Compare(a.ID, b.ID) })
	problems = append(problems, library.checkLinks()...)
	if len(problems) > 0 {
		slices.SortStableFunc(problems, func(a, b Problem) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
		})
		return nil, slices.Compact(problems)
	}
	return library, nil
}

// replace adds e. A file under a built-in rule's former id still replaces that
// rule, and what named the old rule now names the new one.
func replace(byID map[string]*Entry, e *Entry) {
	if !e.builtIn {
		for id, old := range byID {
			if old.builtIn && (id == e.ID || slices.Contains(old.Aliases, e.ID)) {
				delete(byID, id)
				e.Aliases = slices.DeleteFunc(slices.Concat(e.Aliases, old.Aliases, []string{id}), func(alias string) bool { return alias == e.ID })
				e.Rule().Aliases = e.Aliases
			}
		}
	}
	byID[e.ID] = e
}

func (f Folder) read(graph Graph) ([]*Entry, Problems, error) {
	var digest map[string]*Entry
	var group sync.WaitGroup
	group.Go(func() { digest = readDigest(f.Digest) })
	names, err := f.files()
	if group.Wait(); err != nil {
		return nil, nil, fmt.Errorf("cannot read the rules in %s: %w", f.Name, err)
	}
	entries, readers := make([]*Entry, len(names)), make([]reader, len(names))
	inParallel(len(names), func(i int) { entries[i] = f.entry(&readers[i], names[i], digest, graph) })
	var problems Problems
	for _, r := range readers {
		problems = append(problems, r.problems...)
	}
	return slices.DeleteFunc(entries, func(e *Entry) bool { return e == nil }), problems, nil
}

func inParallel(count int, work func(i int)) {
	var group sync.WaitGroup
	workers := min(count, runtime.GOMAXPROCS(0))
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < count; i += workers {
				work(i)
			}
		})
	}
	group.Wait()
}

func (f Folder) files() ([]string, error) {
	var names []string
	err := fs.WalkDir(f.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && name != componentsFile && (path.Ext(name) == ".yaml" || path.Ext(name) == ".yml"):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// entry returns nil for a file that holds no rule.
func (f Folder) entry(r *reader, name string, digest map[string]*Entry, graph Graph) *Entry {
	id := strings.TrimSuffix(name, path.Ext(name))
	if e := digest[id]; e != nil && f.hasSum(name, e.sum) {
		e.Rule = sync.OnceValue(func() *Rule { return f.builtInRule(name, id, graph) })
		return e
	}
	r.file = path.Join(f.Name, name)
	if text, err := fs.ReadFile(f.FS, name); err != nil {
		r.fail(1, "%v", err)
	} else if rule := f.rule(r, id, text, graph); rule != nil {
		return EntryOf(rule)
	}
	return nil
}

// builtInRule leaves the examples until they are asked for. They end each built-in file, and are most of it.
func (f Folder) builtInRule(name, id string, graph Graph) *Rule {
	text, _ := fs.ReadFile(f.FS, name) // it was read a moment ago
	read := func(part []byte) *Rule { return f.rule(&reader{file: path.Join(f.Name, name)}, id, part, graph) }
	start := bytes.Index(text, []byte("\nexamples:"))
	if start < 0 {
		return read(text)
	}
	rule := read(text[:start+len("\n")])
	rule.Text = string(text)
	rule.readExamples = sync.OnceValue(func() []Example { return read(text).examples })
	return rule
}

var copyBuffers = sync.Pool{New: func() any { return new([16 << 10]byte) }}

func (f Folder) hasSum(name string, sum uint32) bool {
	file, err := f.FS.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it is only read
	buffer, hash := copyBuffers.Get().(*[16 << 10]byte), crc32.NewIEEE()
	defer copyBuffers.Put(buffer)
	_, err = io.CopyBuffer(hash, file, buffer[:])
	return err == nil && hash.Sum32() == sum
}

func (f Folder) rule(r *reader, id string, text []byte, graph Graph) *Rule {
	r.graph = graph
	rule := r.decode(id, text)
	if rule == nil {
		return nil
	}
	if folder, _, _ := strings.Cut(id, "/"); rule.Component == "" && graph[folder] != nil {
		rule.Component = folder
	}
	rule.Recovery = rule.recovery()
	rule.BuiltIn = f.BuiltIn
	if !f.BuiltIn {
		r.validate(rule)
	}
	return rule
}
