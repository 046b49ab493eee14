package director

import (
	"strings"
	"time"

	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// datesOf returns the days that some records span, as far as they state them.
func datesOf(records []*record.Record) (all tournament.Dates) {
	for _, rec := range records {
		own, ok := recordDates(rec.Date)
		if ok && (all.First.IsZero() || own.First.Before(all.First)) {
			all.First = own.First
		}
		if ok && own.Last.After(all.Last) {
			all.Last = own.Last
		}
	}
	return all
}

// recordDates takes a date without its day for the whole month, and one without that for the year.
func recordDates(written string) (d tournament.Dates, ok bool) {
	parts, _ := notation.SplitDate(written)
	date := strings.Join(parts, "-")
	first, err := time.Parse(time.DateOnly[:min(len(date), len(time.DateOnly))], date)
	if err != nil || first.Year() < 1900 {
		return d, false
	}
	switch len(parts) {
	case 1:
		return tournament.Dates{First: first, Last: first.AddDate(1, 0, -1)}, true
	case 2:
		return tournament.Dates{First: first, Last: first.AddDate(0, 1, -1)}, true
	}
	return tournament.Dates{First: first, Last: first}, true
}
