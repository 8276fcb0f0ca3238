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
		var content io.Reader
		isFirst := !opened.Swap(true)
		if isFirst {
			pipe, err := open(ctx)
			if err != nil {
				v.Fail(name, err)
				return
			}
			defer pipe.Close()
			content = pipe
		}
		if again || !isFirst {
			copied, err := keptCopy()
			switch {
			case err != nil:
				v.Fail(name, fmt.Errorf("cannot keep a copy to read it again: %w", err))
				return
			case isFirst:
				content = io.TeeReader(content, copied)
			default:
				content = io.NewSectionReader(copied, 0, math.MaxInt64)
			}
		}
		r := newReading(ctx, v, options, &shared{})
		defer r.readJournals()
		r.deliver(Stream{Reader: r.counted(content), Name: name, Named: true, Piped: true}, 0, 0)
	}}
}

// privateFile returns a temporary file that has no name, so that it is gone however diag ends.
func privateFile() (*os.File, error) {
	f, err := os.CreateTemp("", "diag-*")
	if err != nil {
		return nil, err
	}
	return f, os.Remove(f.Name())
}
