package export_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func TestATiebreakThatCannotBeUsedHoldsNothingBack(t *testing.T) {
	c := newClub(t)
	field := []tournament.Entrant{{Handle: "alder", Name: "Alder", Rating: 1800}, {Handle: "juniper", Name: "Juniper", Alias: "Owl"}}
	for id, result := range map[string]referee.Result{"won": referee.BlackWins, "tied": referee.Draw, "unpaired": referee.Unfinished} {
		event := c.begin(id, id, field)
		event.System, event.Rounds, event.Tiebreaks = tournament.Swiss, 1, []tournament.Tiebreak{"WIN", "ARO", "BPG"}
		if result != referee.Unfinished {
			c.swiss(event, 1)
			event.Sections[0].Games[0].Outcome = tournament.NewOutcome(result, referee.ByRuling)
		}
	}
	site := c.render()

	const caveat = "The order is provisional: ARO needs everybody's rating, and there is none for owl."
	wantText(t, site, "won/index.html", caveat, "Champion 1 pts", "Points WIN W–D–L")
	wantText(t, site, "tied/index.html", caveat, "1= Alder", "1= Owl")
	wantText(t, site, "tied/standings.txt", caveat)
	wantText(t, site, "unpaired/index.html", "Entrants")
	if strings.Contains(site["tied/index.html"], "hampion") {
		t.Error("a title was given without the tie-break that decides it")
	}
	if got := c.event("won").Sections[0].Format.Tiebreaks; len(got) != 3 {
		t.Errorf("the caller's tie-breaks became %v", got)
	}
}

func TestHomePutsPlayBeforeWhatIsToCome(t *testing.T) {
	c := newClub(t)
	field := []tournament.Entrant{{Handle: "alder", Name: "Alder"}, {Handle: "birch", Name: "Birch"}}
	c.roundRobin(c.begin("now", "This Year", field), 1, "", field, 0)
	c.begin("next", "Next Year", field)
	home := c.render()["index.html"]
	if now, next := strings.Index(home, "This Year"), strings.Index(home, "Next Year"); now < 0 || next < now {
		t.Errorf("the event under way is at byte %d, and the next at %d", now, next)
	}
}

func TestAByeForTwoGamesIsListedOnce(t *testing.T) {
	c := newClub(t)
	event := c.begin("double", "Double", []tournament.Entrant{{Handle: "alder", Name: "Alder"}, {Handle: "birch", Name: "Birch"}, {Handle: "elm", Name: "Elm"}})
	event.System, event.Rounds, event.Settings.Games = tournament.Swiss, 1, 2
	c.swiss(event, 1)
	wantText(t, c.render(), "double/index.html", "Elm 2 Pairing bye Rules in force")
}
