package export_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func quartet() []tournament.Entrant {
	return []tournament.Entrant{
		{Handle: "alder", Name: "Alder", Rating: 1850}, {Handle: "birch", Name: "Birch"}, {Handle: "cedar", Name: "Cedar"}, {Handle: "elm", Name: "Élm"},
	}
}

func wantNot(t *testing.T, site map[string]string, name string, unwanted ...string) {
	t.Helper()
	if site[name] == "" {
		t.Errorf("there is no %s", name)
	}
	for _, words := range unwanted {
		if strings.Contains(site[name], words) {
			t.Errorf("%s has %q", name, words)
		}
	}
}

func TestEveryRatingSaysWhichKindItIs(t *testing.T) {
	c := newClub(t)
	event := c.begin("cup", "Cup", quartet())
	wantText(t, c.render(), "cup/index.html", "Player Entry rating 1 Alder 1850")

	c.roundRobin(event, 1, "", event.Entrants, 3)
	site := c.render()
	wantText(t, site, "cup/index.html", "Player Entry rating Points", "Alder 1850")
	wantText(t, site, "games/1.html", "Alder entry rating 1850")
	wantText(t, site, "players/alder.html", "Alder Club rating 1", "Points Entry rating Club rating", " 1850 ")
	wantText(t, site, "players.html", "Player Club rating Deviation")
}

func TestEachVariationHasItsOwnRatings(t *testing.T) {
	c := newClub(t)
	eggs := c.begin("eggs", "Eggs", quartet()[:2])
	eggs.Rules.Variant = referee.ScrambledEggs
	c.roundRobin(eggs, 1, "", eggs.Entrants, 1)
	c.roundRobin(c.begin("cup", "Cup", quartet()), 1, "", quartet(), 3)
	site := c.render()
	wantText(t, site, "players/alder.html", "Club rating, Standard", "Club rating, Scrambled Eggs")
	wantNot(t, site, "players/cedar.html", "Scrambled Eggs")
	wantText(t, site, "players.html", "Club rating, Standard", "Scrambled Eggs Player Club rating Deviation Games")
	wantText(t, site, "eggs/index.html", "Variation Scrambled Eggs.")
}

func TestAnnulledGamesCountOnNoPage(t *testing.T) {
	c := newClub(t)
	field := quartet()
	field[3].Status = tournament.Withdrawn
	s := c.roundRobin(c.begin("cup", "Cup", field), 1, "", field, 0)
	first := &s.Games[0] // Alder v Élm
	first.Outcome = tournament.NewOutcome(referee.BlackWins, referee.ByResignation)
	site := c.render()

	wantText(t, site, "cup/index.html", "Alder 1850 0 ", "Annulled: Black won by resignation", "struck out was annulled")
	wantNot(t, site, "cup/index.html", `class="won"`, `class="result win"`)
	wantText(t, site, "players/alder.html", "Tournament games 0 Won–drawn–lost 0–0–0", "Élm 1 0–0–0")
	wantNot(t, site, "players/alder.html", `class="result win"`)
	wantText(t, site, "players/elm.html", "withdrawn, results annulled")
	wantNot(t, site, "players.html", "1–0–0")
	const why = "Annulled in the standings: Élm left having played under half their games."
	wantText(t, site, gamePath(*first, "html"), why)
	if !slices.ContainsFunc(readFeed(t, site), func(e feedEntry) bool { return strings.Contains(e.Summary, why) }) {
		t.Error("the feed gives the result as if it counted")
	}
}

func TestAPenaltyMakesNoWinner(t *testing.T) {
	c := newClub(t)
	s := c.roundRobin(c.begin("cup", "Cup", quartet()[:2]), 1, "", quartet()[:2], 0)
	s.Games[0].Outcome = tournament.Outcome{Black: tournament.Draw, White: tournament.Loss, Reason: referee.ByRuling, Played: true}
	site := c.render()
	wantText(t, site, "cup/index.html", "Alder ½–0 Birch A draw for Black and a loss for White")
	wantText(t, site, "players/alder.html", "Won–drawn–lost 0–1–0")
	for _, name := range []string{"cup/index.html", "games/1.html", "index.html", "feed.xml"} {
		wantNot(t, site, name, `class="won"`, "Alder won", "Black won")
	}
}

func TestNobodyIsRankedOnNoPoints(t *testing.T) {
	c := newClub(t)
	cup := c.begin("cup", "Cup", quartet())
	cup.Stages = []tournament.Stage{{Name: "Heats", Advance: 2}, {Name: "Final"}}
	finalists := c.best(c.roundRobin(cup, 1, "Heats", cup.Entrants, 3))
	c.roundRobin(cup, 2, "Final", finalists, 0)
	site := c.render()
	wantNot(t, site, "index.html", "<table>")
	wantText(t, site, "cup/index.html", "Final Round robin Entrants")
	wantText(t, site, "players/"+finalists[0].Handle+".html", "Final In progress · – 0")
}

func TestAFullEventInvitesNobody(t *testing.T) {
	c := newClub(t)
	field := quartet()
	field[2].Status, field[3].Status = tournament.Withdrawn, tournament.Pending
	cup := c.begin("cup", "Cup", field)
	cup.Entries.Max = 4
	wantText(t, c.render(), "cup/index.html", "Not started 2 players, of at most 4", "How to enter")

	cup.Entries.Max = 3
	site := c.render()
	for _, name := range []string{"index.html", "cup/index.html", "how-to-enter.html"} {
		wantText(t, site, name, "Cup Full")
	}
	wantNot(t, site, "index.html", ">How to enter<")
	wantNot(t, site, "cup/index.html", ">How to enter<")
}

func TestThereIsAWayToAskTheDirector(t *testing.T) {
	c := newClub(t)
	field := []tournament.Entrant{{Handle: "alder", Name: "Alder", Email: "alder@example.org"}}
	for id, contact := range map[string]string{
		"a": "td@club.example", "b": "https://club.example/ask", "c": "javascript:alert(1)", "d": "Alder@example.org",
	} {
		c.begin(id, "Cup "+id, field).Director = tournament.Director{Name: "Oak", Contact: contact}
	}
	site := c.render()
	wantText(t, site, "how-to-enter.html", "write to "+deskAddress+" with director as the subject", "About Cup c: Oak, javascript:alert(1).")
	wantNot(t, site, "how-to-enter.html", `href="javascript`, "About Cup d")
	for _, link := range []string{"mailto:td@club.example", "https://club.example/ask"} {
		if !slices.Contains(parse(t, site["how-to-enter.html"]).links, link) {
			t.Errorf("there is no link to %s", link)
		}
	}
}

func TestTextFilesNeedNoCharsetFromTheirHost(t *testing.T) {
	c := newClub(t)
	c.roundRobin(c.begin("accents", "Accents", quartet()), 1, "", quartet(), 3)
	c.roundRobin(c.begin("plain", "Plain", quartet()[:2]), 1, "", quartet()[:2], 0)
	site := c.render()
	for _, name := range []string{"standings.txt", "crosstable.txt"} {
		if !strings.HasPrefix(site["accents/"+name], "\uFEFFAccents\n") || !strings.HasPrefix(site["plain/"+name], "Plain\n") {
			t.Errorf("%s begins with %.12q, and in ASCII with %.12q", name, site["accents/"+name], site["plain/"+name])
		}
	}
	for name := range site {
		if file, ok := strings.CutPrefix(name, "accents/"); ok && file != "index.html" {
			if link := `href="` + file + `" download="accents-` + file + `"`; !strings.Contains(site["accents/index.html"], link) {
				t.Errorf("the page does not offer to save %s", file)
			}
		}
	}
}

// untrueTurns returns a club with a hidden game and an abandoned one, in both of which White is next.
func untrueTurns(tb testing.TB) (c *club, hidden, abandoned string) {
	tb.Helper()
	c = newClub(tb)
	for _, id := range []string{"hidden", "abandoned"} {
		g := &c.roundRobin(c.begin(id, id, quartet()[:2]), 1, "", quartet()[:2], 0).Games[0]
		g.Moves = g.Moves[:3]
	}
	c.event("hidden").HideLiveGames, c.event("abandoned").Finished = true, c.now.Add(time.Hour)
	return c, "games/1.html", "games/2.html"
}
