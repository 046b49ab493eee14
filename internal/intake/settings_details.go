package intake

import (
	"fmt"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// paragraphs reads text of several lines.
func paragraphs(s string) (string, error) { return strings.TrimSpace(text.Printable(s)), nil }

// director binds a name and a contact, which may also be typed as one value: "Alder <td@example.org>".
func director(d *tournament.Director) field {
	keys := unlessEmpty(group("director", optional("name", &d.Name, oneLine), optional("contact", &d.Contact, oneLine)))
	return orOneValue(keys, single("director", d, func(s string) (tournament.Director, error) {
		if m := namedAddress().FindStringSubmatch(text.Line(s)); m != nil {
			return tournament.Director{Name: unquote(m[1]), Contact: m[2]}, nil
		}
		if isAddress(s) {
			return tournament.Director{Contact: s}, nil
		}
		return tournament.Director{Name: text.Line(s)}, nil
	}))
}

// dates binds an event's days, which may also be typed as one value.
func dates(d *tournament.Dates) field {
	day := func(key string, t *time.Time) field {
		f := single(key, t, parseDay)
		if f.write = nil; !t.IsZero() {
			f.write = func() *yaml.Node { return plainNode(t.Format(time.DateOnly)) }
		}
		return f
	}
	return orOneValue(unlessEmpty(group("dates", day("first", &d.First), day("last", &d.Last))), single("dates", d, Dates))
}

var dateRange = text.Pattern(`(?i)^(.+?)(?: (?:to|until|[-–—]) |\.\.)(.+)$`)

// Dates reads one day, or the first and the last as in "2026-10-03 to 2026-10-04".
func Dates(s string) (d tournament.Dates, err error) {
	first, last := s, s
	if m := dateRange().FindStringSubmatch(s); m != nil {
		first, last = m[1], m[2]
	}
	if d.First, err = parseDay(first); err != nil {
		return d, err
	}
	d.Last, err = parseDay(last)
	return d, err
}

func parseDay(s string) (time.Time, error) {
	m, err := parseMoment(strings.TrimSpace(s))
	if err != nil {
		return time.Time{}, err
	}
	year, month, day := m.wall.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC), nil
}

func prizeFields(p *tournament.Prize) []field {
	return []field{
		optional("name", &p.Name, oneLine),
		single("place", &p.Place, place),
		optional("category", &p.Category, oneLine),
		optional("rating-under", &p.RatingUnder, Rating),
		optional("amount", &p.Amount, amount),
		optional("award", &p.Award, oneLine),
	}
}

func prizeRules(r *tournament.PrizeRules) field {
	return unlessEmpty(group("prize-rules",
		optional("ties", &r.Ties, choice(tournament.PrizesByTiebreaks, tournament.PrizesShared)),
		optional("one-each", &r.OneEach, yesOrNo),
		optional("currency", &r.Currency, oneLine)))
}

func place(s string) (int, error) { return number(ordinal().ReplaceAllString(s, "$1")) }

func amount(s string) (int, error) {
	n, err := number(s)
	if err != nil {
		return 0, fmt.Errorf("%w: write the figure alone, and its currency under prize-rules", err)
	}
	return n, nil
}

// completePrizes gives a prize without a place the one after the last of its kind.
func (f *settingsFile) completePrizes(d *document) {
	last := map[tournament.Prize]int{}
	for i := range f.Prizes {
		p := &f.Prizes[i]
		kind := tournament.Prize{Category: text.Fold(p.Category), RatingUnder: p.RatingUnder}
		if !d.has(fmt.Sprintf("prizes.%d.place", i+1)) {
			p.Place = last[kind] + 1
		}
		last[kind] = p.Place
	}
}
