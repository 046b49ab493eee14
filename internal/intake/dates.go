package intake

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone files

	"github.com/loatour/loatour/internal/base/text"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// moment is a date as typed. It becomes an instant only once the time zone is known.
type moment struct {
	wall             time.Time
	hasTime, hasZone bool
}

var (
	dateAndTime = text.Pattern(`(?i)^(.*?)(?:(?:T|,? (?:at )?)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?) ?([ap]m)? ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?$`)
	yearFirst   = text.Pattern(`^(\d{4})[-/.–](\d{1,2})[-/.–](\d{1,2})$`)
	yearLast    = text.Pattern(`^(\d{1,2})([-/.]) ?(\d{1,2})[-/.] ?(\d{4})$`)
	ordinal     = text.Pattern(`(\d)(st|nd|rd|th)\b`)

	dateLayouts = []string{"2006 1 2", "20060102", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006"}
	timeLayouts = []string{"15:04", "15:04:05", "3:04PM", "3:04:05PM"}
	zoneLayouts = []string{"Z07:00", "Z0700", "Z07"}
)

func parseMoment(s string) (moment, error) {
	unreadable := fmt.Errorf("%s is not a date: write it as 2026-10-01 or 2026-10-01 18:00", quote(s))
	m := dateAndTime().FindStringSubmatch(s)
	if m == nil {
		return moment{}, unreadable
	}
	date, clock, zone := m[1], m[2]+strings.ToUpper(m[3]), strings.ToUpper(m[4])
	date, err := yearMonthDay(date)
	if err != nil {
		return moment{}, err
	}
	day, ok := parseAny(dateLayouts, date)
	hour, hourOK := parseAny(timeLayouts, clock)
	offset, offsetOK := parseAny(zoneLayouts, strings.NewReplacer("UTC", "Z", "GMT", "Z").Replace(zone))
	const firstYear, lastYear = 1900, 2200
	if !ok || day.Year() < firstYear || day.Year() > lastYear || clock != "" && !hourOK || zone != "" && !offsetOK {
		return moment{}, unreadable
	}
	_, east := offset.Zone()
	wall := time.Date(day.Year(), day.Month(), day.Day(), hour.Hour(), hour.Minute(), hour.Second(), hour.Nanosecond(), time.FixedZone("", east))
	return moment{wall: wall, hasTime: hourOK, hasZone: offsetOK}, nil
}

// yearMonthDay puts a date in figures in that order, and strips any other of its punctuation.
func yearMonthDay(date string) (string, error) {
	m := yearLast().FindStringSubmatch(date)
	if m == nil {
		return phrase(ordinal().ReplaceAllString(yearFirst().ReplaceAllString(date, "$1 $2 $3"), "$1")), nil
	}
	const months = 12
	day, _ := strconv.Atoi(m[1])
	month, _ := strconv.Atoi(m[3])
	switch dotted := m[2] == "."; { // nobody who writes dots puts the month first
	case !dotted && month > months:
		day, month = month, day
	case !dotted && day <= months && day != month:
		return "", fmt.Errorf("%s is ambiguous: write %s-%02d-%02d or %[2]s-%02[4]d-%02[3]d, as year-month-day", quote(date), m[4], month, day)
	}
	return fmt.Sprintf("%s %d %d", m[4], month, day), nil
}

func parseAny(layouts []string, s string) (time.Time, bool) {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, s); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

// The times of day that a date alone can stand for.
const (
	startOfDay = 0
	endOfDay   = 24*time.Hour - time.Second
)

// instant places the moment in a zone, at the given time of day if it names none.
func (m moment) instant(zone *time.Location, timeOfDay time.Duration) time.Time {
	w := m.wall
	if w.IsZero() || m.hasZone {
		return w.UTC()
	}
	if !m.hasTime {
		w = w.Add(timeOfDay)
	}
	t := time.Date(w.Year(), w.Month(), w.Day(), w.Hour(), w.Minute(), w.Second(), w.Nanosecond(), zone)
	if t.Day() != w.Day() && w.Hour() == 0 { // the clocks skip this midnight
		_, t = t.ZoneBounds()
	}
	return t.UTC()
}

// formatMoment writes the shortest form that reads back as t.
func formatMoment(t time.Time, zone *time.Location, timeOfDay time.Duration) string {
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04"} {
		s := t.In(zone).Format(layout)
		if m, err := parseMoment(s); err == nil && m.instant(zone, timeOfDay).Equal(t) {
			return s
		}
	}
	return t.UTC().Format(time.RFC3339Nano)
}

// timezone returns the IANA name of a zone.
func timezone(s string) (string, error) {
	spaced := strings.ReplaceAll(s, "_", " ")
	titled := strings.ReplaceAll(cases.Title(language.English).String(spaced), " ", "_")
	names := []string{titled, s}
	if !strings.Contains(s, "/") {
		names = []string{strings.ToUpper(s), titled}
	}
	for _, name := range names {
		if _, err := time.LoadLocation(name); err == nil && name != "" && name != "Local" {
			return name, nil
		}
	}
	return "", fmt.Errorf("%s is not a time zone: write UTC, or a region and city such as Europe/Amsterdam", quote(s))
}
