package source

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

// Packed input is refused once it has grown past both of these.
const (
	MaxExpanded  = 1 << 30
	MaxExpansion = 500 // times the packed bytes read so far
)

var errExpansion = fmt.Errorf("refused: it expands to over %d GiB and over %d times its size; --no-expansion-limit reads it anyway",
	MaxExpanded>>30, MaxExpansion)

// An expansion is unpacked content, held to the limit.
type expansion struct {
	io.Reader
	reading *reading
}

func (e *expansion) Read(b []byte) (int, error) {
	shared := e.reading.shared
	if expanded := shared.expanded.Load(); !e.reading.options.Unlimited && expanded > MaxExpanded && expanded > MaxExpansion*shared.stored.Load() {
		return 0, errExpansion
	}
	n, err := e.Reader.Read(b)
	shared.expanded.Add(int64(n))
	if err != nil && err != io.EOF { //nolint:errorlint // io.Reader promises io.EOF itself
		err = damage(err)
	}
	return n, err
}

// startsPastTheLimit unpacks a file for as long as it expands too far, which is much quicker than
// parsing that. Of an ordinary one it reads a few blocks. It returns the file as if nothing had been read.
func startsPastTheLimit(packed io.Reader, c compression) (again io.Reader, tooFar bool) {
	const step, readAhead = 256 << 10, 16 << 10
	var seen bytes.Buffer
	if unpacked, err := c.open(bufio.NewReader(io.TeeReader(packed, &seen))); err == nil { // reading it again reports any error
		for expanded := int64(0); err == nil && !tooFar && expanded > MaxExpansion*int64(seen.Len()-readAhead); expanded += step {
			_, err = io.CopyN(io.Discard, unpacked, step)
			tooFar = err == nil && expanded > MaxExpanded && expanded > MaxExpansion*int64(seen.Len())
		}
		_ = unpacked.Close()
	}
	return io.MultiReader(&seen, packed), tooFar
}
