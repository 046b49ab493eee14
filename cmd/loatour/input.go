package main

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/loatour/loatour/internal/base/problem"
)

// maxFileSize bounds records, entrant lists, settings and TRF files.
const maxFileSize = 16 << 20

// readFile reads a file argument, or standard input for "-", refusing one of over limit bytes.
func (a *app) readFile(name string, limit int64) ([]byte, error) {
	data, err := a.readAtMost(name, limit+1)
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, problem.New("the file is larger than the limit of %d MiB", limit>>20).
			At(name, 0).WithCode("too-large").WithHint("check that it is the right file, or split it")
	}
	return data, nil
}

// readAtMost reads the first size bytes of a file argument, or of standard input for "-".
func (a *app) readAtMost(name string, size int64) ([]byte, error) {
	r := a.stdin
	if name != "-" {
		f, err := os.Open(name)
		if err != nil {
			return nil, unreadable(name, err)
		}
		defer f.Close()
		r = f
	}
	data, err := io.ReadAll(io.LimitReader(r, size))
	if err != nil {
		return nil, unreadable(name, err)
	}
	return data, nil
}

func unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return problem.New("cannot read the file: %v", err).
		At(name, 0).WithCode("unreadable").WithHint("check its name and permissions")
}
