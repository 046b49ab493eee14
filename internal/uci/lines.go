package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxLine has room for the longest game that the referee allows.
const maxLine = 64 << 10

var errLongLine = fmt.Errorf("a line is longer than the limit of %d KiB", maxLine>>10)

// lineReader reads either end's lines, in bounded memory.
type lineReader struct {
	in       *bufio.Reader
	overlong bool  // the rest of a refused line is still to come
	bytes    int64 // read so far
}

func newLineReader(r io.Reader) *lineReader { return &lineReader{in: bufio.NewReaderSize(r, maxLine)} }

// words returns the words of the next line. Reading may go on after errLongLine.
func (r *lineReader) words() ([]string, error) {
	line, err := r.in.ReadSlice('\n')
	r.bytes += int64(len(line))
	rest := r.overlong
	r.overlong = errors.Is(err, bufio.ErrBufferFull)
	switch {
	case err != nil && len(line) == 0:
		return nil, err
	case rest:
		return nil, nil
	case r.overlong:
		return nil, errLongLine
	}
	return strings.Fields(strings.TrimPrefix(string(line), "\ufeff")), nil
}
