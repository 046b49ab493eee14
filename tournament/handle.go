package tournament

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

const maxHandleLength = 32

var (
	handlePattern = text.Pattern(`^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9_])?$`)
	notInHandle   = text.Pattern(`[^a-z0-9_]+`)
	// Handles become file names, and Windows keeps these for devices.
	deviceName = text.Pattern(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// CheckHandle says why a handle cannot be used, or returns nil.
func CheckHandle(handle string) error {
	switch {
	case len(handle) > maxHandleLength || !handlePattern().MatchString(handle):
		return fmt.Errorf("%q cannot be a handle: use up to %d plain letters and digits, with - _ or . between them", handle, maxHandleLength)
	case deviceName().MatchString(handle):
		return fmt.Errorf("%q cannot be a handle: Windows allows no page of that name", handle)
	}
	return nil
}

// MakeHandle derives a handle from a name, adding a number while it is taken.
func MakeHandle(name string, taken func(handle string) bool) string {
	stem := slug(name, maxHandleLength-len("-9999"), "player")
	if !taken(stem) && CheckHandle(stem) == nil {
		return stem
	}
	// Names in other scripts all share one stem, so the search must not try every number.
	numbered := func(n int) string { return stem + "-" + strconv.Itoa(n) }
	used, free := 1, 2
	for taken(numbered(free)) {
		used, free = free, 2*free
	}
	for used+1 < free {
		if middle := (used + free) / 2; taken(numbered(middle)) {
			used = middle
		} else {
			free = middle
		}
	}
	return numbered(free)
}

func slug(name string, length int, fallback string) string {
	s := strings.Trim(notInHandle().ReplaceAllString(strings.ReplaceAll(text.Fold(name), "'", ""), "-"), "-_")
	if s == "" {
		return fallback
	}
	return strings.TrimRight(s[:min(len(s), length)], "-")
}
