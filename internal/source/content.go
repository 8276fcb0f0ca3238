package source

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/mikelolasagasti/xz"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/diag/diag/internal/bundle"
)

const (
	sniffSize = 4096
	maxLayers = 4       // of compression on one file
	maxWindow = 1 << 27 // what a decompressor may allocate; enough for xz -9 and zstd --long
)

var (
	errNotText = errors.New("not text")
	errDamaged = errors.New("it is damaged")
)

// A reading is one pass over an input.
type reading struct {
	ctx     context.Context
	visitor Visitor
	options Options
	shared  *shared

	journals []journalFile // met so far, and left for readJournals
}

func newReading(ctx context.Context, v Visitor, options Options, shared *shared) *reading {
	return &reading{ctx: ctx, visitor: v, options: options, shared: shared}
}

// shared is what the files of one folder or archive have in common.
type shared struct {
	catalogue                 bundle.Catalogue
	stored, expanded, entries atomic.Int64
}

// newShared returns it for a folder or a file as the user named it.
func newShared(top string) *shared { return &shared{catalogue: bundle.Catalogue{Top: top}} }

func (s *shared) placeOf(name string) func() bundle.Place {
	return func() bundle.Place { return s.catalogue.Place(name) }
}

// counted returns a reader of stored bytes.
func (r *reading) counted(stored io.Reader) io.Reader { return &counter{stored, r} }

// deliver hands a stream to the visitor by what it holds, whatever its name
// says. depth counts the archives around it, and layers its compressions.
func (r *reading) deliver(s Stream, depth, layers int) {
	content := bufio.NewReaderSize(s.Reader, sniffSize)
	s.Reader = content
	start, err := peek(content, sniffSize, func(start []byte) bool { return r.isLive(s) && hasLogLine(start) })
	if err != nil {
		r.visitor.Fail(s.Name, err)
		return
	}
	for _, c := range compressions {
		if bytes.HasPrefix(start, []byte(c.magic)) {
			r.unpack(s, c, depth, layers)
			return
		}
	}
	s = s.judgedBy(start)
	switch order, isUTF16 := utf16Order(start); {
	case !isUTF16 && isJournal(s.Name, start):
		r.spoolJournal(s)
	case isTar(start):
		if r.enter(s, depth) {
			r.untar(s, depth)
		}
	case bytes.HasPrefix(start, []byte(zipMagic)):
		if r.enter(s, depth) {
			r.unzip(s, depth)
		}
	case isUTF16:
		s.Reader = transform.NewReader(content, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
		r.text(s)
	case isText(start) || startsAsText(start):
		r.text(s)
	case s.Named:
		r.visitor.Fail(s.Name, errNotText)
	default:
		r.visitor.Skip(s.Name, errNotText.Error(), s.Place)
	}
}

// isLive reports whether a stream may keep its reader waiting. Once it has given a line of a log, that is judged by.
func (r *reading) isLive(s Stream) bool { return r.options.Follow || s.Name == StdinName }

// peek returns so much of the start of the content, or less if that is enough.
func peek(content *bufio.Reader, size int, isEnough func([]byte) bool) ([]byte, error) {
	for {
		_, err := content.Peek(min(content.Buffered()+1, size))
		start, _ := content.Peek(content.Buffered())
		switch {
		case errors.Is(err, io.EOF) || len(start) == size || err == nil && isEnough(start):
			return start, nil
		case err != nil && len(start) == 0:
			return nil, err
		case err != nil:
			// Keep what came, and let the error come again after it.
			kept := bytes.Clone(start)
			content.Reset(io.MultiReader(bytes.NewReader(kept), failing{err}))
			return kept, nil //nolint:nilerr // see above
		}
	}
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

func (r *reading) unpack(s Stream, c compression, depth, layers int) {
	if layers == maxLayers {
		r.visitor.Fail(s.Name, fmt.Errorf("it is compressed more than %d times over", maxLayers))
		return
	}
	if s.Named && s.Plain && !r.options.Unlimited {
		var tooFar bool
		s.Reader, tooFar = startsPastTheLimit(s.Reader, c)
		if tooFar {
			r.visitor.Fail(s.Name, errExpansion)
			return
		}
	}
	unpacked, err := c.open(bufio.NewReaderSize(s.Reader, 64<<10))
	if err != nil {
		r.visitor.Fail(s.Name, damage(err))
		return
	}
	s.Reader, s.Plain = &expansion{unpacked, r}, false
	r.deliver(s, depth, layers+1)
	if r.ctx.Err() == nil { // otherwise a read may still be under way
		_ = unpacked.Close() // reading has reported any damage
	}
}

// damage words a decompressor's error.
func damage(err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, xz.ErrBuf):
		return io.ErrUnexpectedEOF
	case errors.Is(err, errExpansion) || errors.Is(err, errEntries) || errors.Is(err, errEncrypted) || errors.Is(err, errDamaged) || errors.Is(err, context.Canceled):
		return err
	}
	return fmt.Errorf("%w: %w", errDamaged, err)
}
