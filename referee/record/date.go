package record

import (
	"strings"

	"github.com/loatour/loatour/internal/notation"
)

// pgnDate writes the day on which a game began as 2026.10.01 or 2026.??.??.
func pgnDate(date string) string {
	parts, _ := notation.SplitDate(date)
	if parts == nil {
		return date
	}
	return strings.Join(append(parts, "??", "??")[:3], ".")
}

// sgfDate writes a date as 2026-10-01 or 2026.
func sgfDate(date string) string {
	parts, furtherDays := notation.SplitDate(date)
	if parts == nil {
		return date
	}
	return strings.Join(parts, "-") + furtherDays
}
