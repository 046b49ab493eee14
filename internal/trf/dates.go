package trf

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/tournament"
)

// dateLayout is the one that FIDE asks for.
const dateLayout = "2006/01/02"

// Programs write dates in their own country's way, and a file does not say which that is.
var dateLayouts = []string{
	"2006/1/2", "2006-1-2", "2006.1.2", "06/1/2", "06.1.2",
	"2/1/2006", "2-1-2006", "2.1.2006", "2/1/06", "2.1.06", "1/2/2006", "1/2/06",
	"Jan 2, 2006", "January 2, 2006", "2 Jan 2006", "2 January 2006",
}

// readDates reads lines 042 and 052 together, since one often shows how the other is meant. It
// fails unless every layout that puts the two in order gives the same days.
func readDates(first, last string) (dates tournament.Dates, ok bool) {
	first, last = strings.ReplaceAll(cmp.Or(first, last), ". ", "."), strings.ReplaceAll(cmp.Or(last, first), ". ", ".")
	var readings []tournament.Dates
	for _, layout := range dateLayouts {
		from, fromErr := time.Parse(layout, first)
		to, toErr := time.Parse(layout, last)
		if fromErr == nil && toErr == nil && !to.Before(from) && from.Year() >= 1900 {
			readings = append(readings, tournament.Dates{First: from, Last: to})
		}
	}
	if readings = slices.Compact(readings); len(readings) != 1 {
		return dates, false
	}
	return readings[0], true
}

// Dates returns the event's days, if the file gives any. The error is for dates that are unclear.
func (f *File) Dates() (tournament.Dates, error) {
	dates, ok := readDates(f.firstDay, f.lastDay)
	if !ok && f.firstDay+f.lastDay != "" {
		return dates, problem.New("the dates %s and %s are unclear, and are left out", quote(f.firstDay), quote(f.lastDay)).At(f.path, 0)
	}
	return dates, nil
}
