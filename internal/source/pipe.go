package source

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"sync"
	"sync/atomic"
)

// StdinName is what standard input is called in a diagnosis.
const StdinName = "stdin"

// Stdin returns the input for standard input. tee, if not nil, gets every byte of it.
// With again set the input can be read more than once, at the cost of keeping a
// copy in a private temporary file.
func Stdin(pipe io.Reader, tee io.Writer, again bool, options Options) Input {
	return pipeInput(StdinName, again, options, func(ctx context.Context) (io.ReadCloser, error) {
		if tee == nil {
			return io.NopCloser(pipe), nil
		}
		return passedThrough{io.TeeReader(pipe, tee), ctx}, nil
	})
}

// A passedThrough is a pipe that is copied as it is read. Close reads the rest, so that what is not a log passes too.
type passedThrough struct {
	io.Reader
	ctx context.Context
}

func (p passedThrough) Close() (err error) {
	if p.ctx.Err() == nil {
		_, err = io.Copy(io.Discard, p.Reader)
	}
	return err
}

// IsPipe reports whether a path is a named pipe, as a shell's <(command) is.
func IsPipe(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&fs.ModeNamedPipe != 0
}

// NamedPipe is Stdin for a pipe that has a path.
func NamedPipe(path string, again bool, options Options) Input {
	return pipeInput(path, again, options, func(context.Context) (io.ReadCloser, error) { return os.Open(path) })
}

// pipeInput opens a pipe at its first reading. Later readings are of the copy.
func pipeInput(name string, again bool, options Options, open func(context.Context) (io.ReadCloser, error)) Input {
	var opened atomic.Bool
	keptCopy := sync.OnceValues(privateFile)
	return Input{Name: name, Live: options.Follow, Read: func(ctx context.Context, v Visitor) {
		deliver := func(content io.Reader) {
			r := newReading(ctx, v, options, &shared{})
			defer r.readJournals()
			r.deliver(Stream{Reader: r.counted(content), Name: name, Named: true, Piped: true}, 0, 0)
		}
		if opened.Swap(true) {
			if copied, err := keptCopy(); err != nil {
				v.Fail(name, noCopy(err))
			} else {
				deliver(io.NewSectionReader(copied, 0, math.MaxInt64))
			}
			return
		}
		pipe, err := open(ctx)
		if err != nil {
			v.Fail(name, err)
			return
		}
		defer pipe.Close()
		if again {
			deliver(io.TeeReader(pipe, &copyWriter{file: keptCopy, failed: func(err error) { v.Warn(name + ": " + noCopy(err).Error()) }}))
		} else {
			deliver(pipe)
		}
	}}
}

func noCopy(err error) error {
	return fmt.Errorf("cannot keep a copy in %s to show its lines: %s", os.TempDir(), Reason(err))
}

// A copyWriter writes the copy of a pipe, and gives that up at the first error. A full disk must not cost the diagnosis.
type copyWriter struct {
	file   func() (*os.File, error)
	failed func(error)
	gaveUp bool
}

func (w *copyWriter) Write(b []byte) (int, error) {
	if w.gaveUp {
		return len(b), nil
	}
	file, err := w.file()
	if err == nil {
		_, err = file.Write(b)
	}
	if err != nil {
		w.gaveUp = true
		w.failed(err)
	}
	return len(b), nil
}

// privateFile returns a temporary file that has no name, so that it is gone however diag ends.
func privateFile() (*os.File, error) {
	f, err := os.CreateTemp("", "diag-*")
	if err != nil {
		return nil, err
	}
	return f, os.Remove(f.Name())
}
