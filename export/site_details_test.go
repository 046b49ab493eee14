package export_test

import (
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/tournament"
)

func TestAnEventsPageHasItsDetailsAndPrizes(t *testing.T) {
	c := newClub(t)
	field := []tournament.Entrant{
		{Handle: "alder", Name: "Alder", Club: "North Wood", Country: "NED"},
		{Handle: "juniper", Name: "Juniper", Alias: "Owl", Club: "Lone Hill", Categories: "junior"},
	}
	day := time.Date(2026, 10, 3, 0, 0, 0, 0, time.UTC)
	for _, id := range []string{"over", "coming"} {
		event := c.begin(id, id, field)
		event.Description, event.Venue, event.Dates = "Bring <lunch>.\n\nAll welcome.", "Oak Hall", tournament.Dates{First: day, Last: day}
		event.Director = tournament.Director{Name: "Yew", Contact: "td@example.org"}
		event.Prizes = []tournament.Prize{{Place: 1, Category: "junior", Award: "a book"}, {Place: 3, Amount: 5}}
	}
	c.roundRobin(c.event("over"), 1, "", field, 1)
	c.event("coming").Stages = []tournament.Stage{{Name: "Heats", End: day, Advance: 2}, {Name: "Final"}}
	site := c.render()

	wantText(t, site, "over/index.html", "3 October 2026", "All welcome.", "Venue Oak Hall", "Director Yew, td@example.org",
		"Alder North Wood, NED", "Best junior Owl: a book", "3rd place Not awarded: 5", "Prizes follow the tie-breaks")
	wantText(t, site, "coming/index.html", "Best junior a book", "Heats: end 3 October 2026", "Unfinished games")
	for path, page := range site {
		if strings.Contains(page, "Lone Hill") || strings.Contains(page, "<lunch>") {
			t.Errorf("%s has an alias's club, or the description as markup", path)
		}
	}
}
