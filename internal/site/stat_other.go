//go:build !unix

package site

import (
	"os"
	"time"
)

// regularFile returns a file's size and the time that it was last written.
func regularFile(path string) (size int64, changed time.Time, ok bool) {
	info, err := os.Lstat(path)
	if err != nil {
		return 0, time.Time{}, false
	}
	return info.Size(), info.ModTime(), info.Mode().IsRegular()
}
