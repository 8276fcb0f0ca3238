package source

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
)

// StdinName is what standard input is called in a diagnosis.
const StdinName = "stdin"

// Stdin returns the input for a pipe. tee, if not nil, gets every byte of it.
// With again set the input can be read more than once, at the cost of keeping a
// copy in a private temporary file.
func Stdin(pipe io.Reader, tee io.Writer, again bool, options Options) Input {
	if tee != nil {
		pipe = io.TeeReader(pipe, tee)
	}
	var first sync.Once
	var copied *os.File
	return Input{Name: StdinName, Live: options.Follow, Read: func(ctx context.Context, v Visitor) {
		var content io.Reader
		var err error
		first.Do(func() {
			content = pipe
			if !again {
				return
			}
			copied, err = privateFile()
			if err == nil {
				content = io.TeeReader(pipe, copied)
			}
		})
		if content == nil && copied != nil {
			content = io.NewSectionReader(copied, 0, 1<<62)
		} else if tee != nil {
			defer func() {
				if ctx.Err() == nil { // what is not a log still passes through
					_, _ = io.Copy(io.Discard, pipe) // a read error has been reported, and a closed pipe ends diag
				}
			}()
		}
		if err != nil || content == nil {
			v.Fail(StdinName, fmt.Errorf("cannot keep a copy to read it again: %w", err))
			return
		}
		r := newReading(ctx, v, options, &shared{})
		defer r.readJournals()
		r.deliver(Stream{Reader: r.counted(content), Name: StdinName, Named: true}, 0, 0)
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
