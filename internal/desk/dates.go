package desk

import (
	"fmt"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/text"
)

// day is a date as a player wrote it, perhaps without its year.
type day struct {
	year  int // 0 if none was given
	month time.Month
	day   int
}

const (
	monthName  = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
	dayOfMonth = `(\d\d?)(?:st|nd|rd|th|\.)?`
	andYear    = `(?:,? (\d{4}))?`
	upTo       = ` ?(?:[-–—]|to|until|till|through) ?`
)

var (
	// Dates in figures alone are taken only year first: 03/04 is March to some, and April to others.
	writtenDate = text.Pattern(`(?i)\b(?:(\d{4})-(\d\d)-(\d\d)|` + dayOfMonth + ` (?:of )?` + monthName + andYear + `|` + monthName + ` ` + dayOfMonth + andYear + `)\b`)
	// These name the month once for two days, as in "10-17 October" and "October 10 to 17".
	daysThenMonth = text.Pattern(`(?i)(^|[^-\w])` + dayOfMonth + upTo + dayOfMonth + ` (?:of )?` + monthName)
	monthThenDays = text.Pattern(`(?i)\b` + monthName + ` ` + dayOfMonth + upTo + dayOfMonth + `($|[.,;!])`)
)

// findDates returns the dates in a text, in order.
func findDates(s string) (dates []day) {
	if len(writtenDate().FindAllString(s, 2)) == 1 {
		s = daysThenMonth().ReplaceAllString(s, "$1$2 $4 to $3 $4")
		s = monthThenDays().ReplaceAllString(s, "$1 $2 to $1 $3$4")
	}
	for _, m := range writtenDate().FindAllStringSubmatch(s, 3) {
		d := day{year: number(m[1] + m[6] + m[9]), month: time.Month(number(m[2])), day: number(m[3] + m[4] + m[8])}
		for month := time.January; month <= time.December && m[5]+m[7] != ""; month++ {
			if strings.EqualFold(month.String()[:3], (m[5] + m[7])[:3]) {
				d.month = month
			}
		}
		dates = append(dates, d)
	}
	return dates
}

func (d day) String() string {
	if d.year != 0 {
		return fmt.Sprintf("%04d-%02d-%02d", d.year, d.month, d.day)
	}
	return fmt.Sprintf("%d %s", d.day, d.month)
}

// start returns when the day begins, if there is such a day. Without a year it is the next one
// that does not end before a time, whose zone it takes.
func (d day) start(from time.Time) (_ time.Time, exists bool) {
	start := time.Date(d.year, d.month, d.day, 0, 0, 0, 0, from.Location())
	if d.year == 0 {
		if start = time.Date(from.Year(), d.month, d.day, 0, 0, 0, 0, from.Location()); !start.AddDate(0, 0, 1).After(from) {
			start = time.Date(from.Year()+1, d.month, d.day, 0, 0, 0, 0, from.Location())
		}
	}
	return start, start.Day() == d.day && start.Month() == d.month
}
