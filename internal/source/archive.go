package source

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
)

// Archives are refused past these.
const (
	MaxNesting = 4
	MaxEntries = 1_000_000
)

const zipMagic = "PK\x03\x04"

var errEntries = fmt.Errorf("refused: it has over %d entries", MaxEntries)

func isTar(start []byte) bool {
	const magicAt = 257
	return len(start) > magicAt && bytes.HasPrefix(start[magicAt:], []byte("ustar"))
}

// memberName puts a member below its archive, whatever path it claims. The name is only ever shown.
func memberName(archive, member string) string { return archive + path.Clean("/"+member) }

// enter reports whether an archive may be opened at this depth.
func (r *reading) enter(s Stream, depth int) bool {
	if depth >= MaxNesting {
		r.visitor.Fail(s.Name, fmt.Errorf("refused: archives are nested more than %d deep", MaxNesting))
	}
	return depth < MaxNesting
}

// tarBlocks is the content of a tar file. A whole one ends with a mark, so to run out of it is an error.
type tarBlocks struct{ content *bufio.Reader }

func (t tarBlocks) Read(b []byte) (int, error) {
	n, err := t.content.Read(b)
	if n == 0 && errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// next reports whether another archive was joined on after the mark. If not it reads to the end, where a checksum may be.
func (t tarBlocks) next() (bool, error) {
	const blockSize = 512
	for {
		block, err := t.content.Peek(blockSize)
		switch {
		case isTar(block):
			return true, nil
		case errors.Is(err, io.EOF):
			return false, nil
		case err != nil:
			return false, err
		}
		_, _ = t.content.Discard(blockSize) // it has been peeked at
	}
}

// untar reads the members as they stream past. Nothing is unpacked.
func (r *reading) untar(s Stream, depth int) {
	blocks := tarBlocks{bufio.NewReader(s)}
	archive := tar.NewReader(blocks)
	events := newJobEvents()
	defer events.deliver(r)
	for r.ctx.Err() == nil {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			var more bool
			more, err = blocks.next()
			if more {
				archive = tar.NewReader(blocks)
				continue
			}
		}
		if err == nil && header != nil && r.shared.entries.Add(1) > MaxEntries {
			err = errEntries
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			r.visitor.Fail(s.Name, damage(err))
			return
		}
		if header == nil {
			return
		}
		mode := header.FileInfo().Mode()
		if header.Typeflag == tar.TypeLink {
			mode = fs.ModeSymlink
		}
		content := io.Reader(archive)
		if header.Typeflag == tar.TypeGNUSparse || header.PAXRecords["GNU.sparse.major"] != "" || header.PAXRecords["GNU.sparse.size"] != "" {
			content = &expansion{archive, r} // its holes are not stored
		}
		name := memberName(s.Name, header.Name)
		switch isEvent, err := events.takeStreamed(name, header.FileInfo(), content); {
		case err != nil:
			r.visitor.Fail(name, err)
		case isEvent:
			r.shared.catalogue.Add(name)
		case header.Typeflag != tar.TypeXGlobalHeader:
			r.member(name, mode, header.ModTime, depth+1, func() (io.ReadCloser, error) { return io.NopCloser(content), nil })
		}
	}
}

// zipFile returns an input for each member of a zip file, so that they are read in parallel.
func zipFile(path string, size int64, options Options) []Input {
	f, err := os.Open(path) // it stays open while diag runs, since its members may be read again
	if err != nil {
		return []Input{failed(path, err)}
	}
	shared := newShared(path)
	members, err := zipMembers(path, f, size, shared)
	if err != nil {
		return []Input{failed(path, err)}
	}
	members, events := zipJobEvents(path, members)
	var inputs []Input
	var journals []*zip.File // they are read together
	for _, member := range members {
		if isJournalName(member.Name) {
			journals = append(journals, member)
		} else {
			inputs = append(inputs, zipInput(path, size, []*zip.File{member}, shared, options))
		}
	}
	if len(journals) > 0 {
		inputs = append(inputs, zipInput(path, size, journals, shared, options))
	}
	return append(inputs, events.inputs(shared, options)...)
}

// zipJobEvents takes the events of ansible-runner out of the members.
func zipJobEvents(archive string, members []*zip.File) ([]*zip.File, *jobEvents) {
	events := newJobEvents()
	isEvent := func(member *zip.File) bool {
		return events.take(memberName(archive, member.Name), member.FileInfo(), func(r *reading) (io.ReadCloser, error) { return r.openZipped(member) })
	}
	return slices.DeleteFunc(members, isEvent), events
}

// zipInput returns one input for some members of a zip file of the given size.
func zipInput(path string, size int64, members []*zip.File, shared *shared, options Options) Input {
	var stored int64
	for _, member := range members {
		stored = min(stored+int64(min(member.CompressedSize64, uint64(size))), size)
	}
	return Input{Name: memberName(path, members[0].Name), Size: stored, Read: func(ctx context.Context, v Visitor) {
		if shared.stored.Load() < size { // members can be made to overlap
			shared.stored.Add(stored)
		}
		r := newReading(ctx, v, options, shared)
		for _, member := range members {
			r.zipMember(path, member, 1)
		}
		r.readJournals()
		v.Progress(int(stored))
	}}
}

func zipMembers(name string, f io.ReaderAt, size int64, shared *shared) ([]*zip.File, error) {
	archive, err := zip.NewReader(f, size)
	if errors.Is(err, zip.ErrFormat) {
		return nil, errors.New("the zip file is cut off or damaged: it has no list of members at its end")
	} else if archive == nil {
		return nil, damage(err)
	}
	if shared.entries.Add(int64(len(archive.File))) > MaxEntries {
		return nil, errEntries
	}
	for _, member := range archive.File {
		shared.catalogue.Add(memberName(name, member.Name))
	}
	return archive.File, nil
}

func (r *reading) zipMember(archive string, member *zip.File, depth int) {
	r.member(memberName(archive, member.Name), member.Mode(), member.Modified, depth, func() (io.ReadCloser, error) { return r.openZipped(member) })
}

func (r *reading) openZipped(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, errEncrypted
	}
	content, err := member.Open()
	return readCloser{&expansion{content, r}, content}, err
}

var errEncrypted = errors.New("it is encrypted; unpack the archive with its password first")

// unzip reads a zip file that comes as a stream. Its list of members is at its
// end, so it is first kept, still packed, in a private temporary file.
func (r *reading) unzip(s Stream, depth int) {
	f, err := privateFile()
	if err != nil {
		r.visitor.Fail(s.Name, fmt.Errorf("cannot make a temporary file for it: %w", err))
		return
	}
	defer f.Close()
	size, err := io.Copy(f, s)
	var members []*zip.File
	if err == nil {
		members, err = zipMembers(s.Name, f, size, r.shared)
	}
	if err != nil {
		r.visitor.Fail(s.Name, err)
	}
	members, events := zipJobEvents(s.Name, members)
	for _, member := range members {
		r.zipMember(s.Name, member, depth+1)
	}
	events.deliver(r)
}
