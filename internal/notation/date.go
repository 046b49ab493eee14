package notation

import (
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	// isoDate is PGN's 2026.10.?? or SGF's 2026-10, which may go on with a time or with further days.
	isoDate = text.Pattern(`^(\d{4})(?:[-./](\d\d?|\?\?)(?:[-./](\d\d?|\?\?))?)?(?:(,[-\d,]+)|[T ]\d\d:\d\d.*)?$`)
	// javaDate is Boardspace's "Wed Aug 04 19:13:16 GMT+01:00 2004".
	javaDate = text.Pattern(`^\w{3} (\w{3} \d\d) [\d:]{8} \S+ (\d{4})$`)
)

// SplitDate returns the year, month and day, as far as they are known, and SGF's list of further
// days. It returns no parts for a date in any other form, which could be read in two ways.
func SplitDate(date string) (parts []string, furtherDays string) {
	if m := javaDate().FindStringSubmatch(date); m != nil {
		if day, err := time.Parse("Jan 02 2006", m[1]+" "+m[2]); err == nil {
			date = day.Format(time.DateOnly)
		}
	}
	m := isoDate().FindStringSubmatch(date)
	if m == nil {
		return nil, ""
	}
	for _, part := range m[1:4] {
		if part == "" || part == "??" {
			break
		}
		parts = append(parts, fmt.Sprintf("%02s", part))
	}
	return parts, m[4]
}
