//go:build unix

package site

import (
	"time"

	"golang.org/x/sys/unix"
)

// regularFile returns a file's size and the time of its last change, which, unlike that of its
// content, is not kept when an older copy is put in its place.
func regularFile(path string) (size int64, changed time.Time, ok bool) {
	var info unix.Stat_t
	err := unix.Lstat(path, &info)
	return info.Size, time.Unix(info.Ctim.Unix()), err == nil && info.Mode&unix.S_IFMT == unix.S_IFREG
}
