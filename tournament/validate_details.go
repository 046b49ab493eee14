package tournament

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
)

const (
	maxDescriptionLength = 4000
	maxPrizes            = 100
	maxAmount            = 1_000_000_000
)

func (v *validator) details(s *Settings) {
	v.require(utf8.RuneCountInString(s.Description) <= maxDescriptionLength && s.Description == text.Printable(s.Description),
		"description", "it must be printable text of up to %d characters", maxDescriptionLength)
	v.line("venue", s.Venue)
	v.line("director.name", s.Director.Name)
	v.line("director.contact", s.Director.Contact)
	v.require(inOrder(s.Dates.First, s.Dates.Last), "dates", "the last day is before the first")
}

func (v *validator) line(key, s string) {
	v.require(utf8.RuneCountInString(s) <= maxNameLength && s == text.Line(s), key,
		"it must be one printable line of up to %d characters", maxNameLength)
}

func (v *validator) prizes(prizes []Prize, rules PrizeRules) {
	if rules.Ties != "" {
		oneOf(v, "prize-rules.ties", rules.Ties, PrizesByTiebreaks, PrizesShared)
	}
	v.line("prize-rules.currency", rules.Currency)
	v.require(len(prizes) <= maxPrizes, "prizes", "there can be %d prizes at most", maxPrizes)
	listed := map[Prize]bool{}
	for i, p := range prizes {
		key := func(name string) string { return fmt.Sprintf("prizes.%d.%s", i+1, name) }
		v.line(key("name"), p.Name)
		v.line(key("award"), p.Award)
		v.line(key("category"), p.Category)
		v.require(!strings.Contains(p.Category, ","), key("category"), "a prize is for one category: list another prize for each of the others")
		v.between(key("place"), p.Place, 1, MaxEntrants)
		v.between(key("rating-under"), p.RatingUnder, 0, maxRating)
		v.between(key("amount"), p.Amount, 0, maxAmount)
		place := Prize{Place: p.Place, Category: text.Fold(p.Category), RatingUnder: p.RatingUnder}
		v.require(!listed[place], key("place"), "another prize is for the same place: join the two")
		listed[place] = true
	}
}
