package director_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/tournament"
)

func TestStatusNamesATiebreakThatCannotBeUsed(t *testing.T) {
	c := newClub(t, "system: swiss\ntiebreaks: [ARO]", 3)
	event := c.event("id: unrated\nsystem: swiss\ntiebreaks: [ARO]")
	event.Entrants = []intake.Row{{Entrant: entrant(1)}, {Entrant: tournament.Entrant{Handle: "alder", Name: "Alder"}}}
	c.must(c.Init(t.Context(), "event.yaml", event))
	items, err := c.Status(t.Context(), "")
	c.must(items, err)
	var warnings []director.Item
	for _, item := range items {
		if item.Kind == "tiebreak" {
			warnings = append(warnings, item)
		}
	}
	if len(warnings) != 1 || warnings[0].Tournament != "unrated" || !strings.Contains(warnings[0].Message, "alder") {
		t.Fatalf("got %+v, want one warning, about alder", warnings)
	}
	if next := warnings[0].Next; next.Tournament != "unrated" {
		t.Errorf("%+v does not say which of the two tournaments it means", next)
	}
}
