package desk_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/notation"
)

func TestEveryLetterHasHTMLAndLinksAndIsNoCommandIfSentBack(t *testing.T) {
	for name, story := range specimens {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := story(t)
			for _, l := range c.allLetters() {
				c.wantSound(l)
			}
			r := rand.New(rand.NewPCG(*requoteSeed, 0))
			for _, l := range slices.Concat(c.inbox["birch"], c.inbox["yew"]) {
				c.wantQuotationIgnored(r, l)
			}
		})
	}
}

func (c *club) wantSound(l *letter) {
	c.Helper()
	var inText, inHTML []string
	if l.to != "td" {
		inText = []string{`To reach the director, begin a reply with "director"`, l.token()}
		inHTML = []string{"To reach the director", l.token()}
	}
	var id int
	if _, err := fmt.Sscanf(l.Subject, "Game %d:", &id); err == nil {
		for _, url := range []string{fmt.Sprint(webURL, "play/", id), fmt.Sprint(siteURL, "games/", id, ".html")} {
			inText, inHTML = append(inText, url), append(inHTML, `href="`+url+`"`, "⚫")
		}
	}
	page := c.page(l)
	for _, want := range inText {
		if !l.says(want) {
			c.Errorf("the text of %q to %s lacks %s", l.Subject, l.to, want)
		}
	}
	for _, want := range inHTML {
		if !strings.Contains(page, want) {
			c.Errorf("the HTML of %q to %s lacks %s", l.Subject, l.to, want)
		}
	}
	for _, unwanted := range []string{"<img", "<style", "<link", "url(", "class=", "td@example.org"} {
		if strings.Contains(page, unwanted) {
			c.Errorf("the HTML of %q to %s has %s", l.Subject, l.to, unwanted)
		}
	}
}

// wantOne checks that a player has had one letter with a subject, and that it has all the words.
func (c *club) wantOne(player, subject string, words ...string) *letter {
	c.Helper()
	var found []*letter
	for _, l := range c.inbox[player] {
		if strings.HasPrefix(l.Subject, subject) {
			found = append(found, l)
		}
	}
	if len(found) != 1 {
		c.Fatalf("%s has %d letters called %q", player, len(found), subject)
	}
	for _, w := range words {
		if !found[0].says(w) {
			c.Errorf("%q to %s lacks %q", subject, player, w)
		}
	}
	return found[0]
}

func TestAClubWithoutPagesLinksToNone(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	if l := c.last("alder"); l.says("browser") || l.says("page") || strings.Contains(c.page(l), "href") {
		t.Errorf("got\n%s", l.FullText)
	}
}

func TestTheWelcomeAndTheFirstLetterGiveTheTimeControl(t *testing.T) {
	t.Parallel()
	for clock, want := range map[string]string{
		"{}":                 "There is no time limit for a move.",
		"{days-per-move: 1}": "The time control is at most 1 day a move.",
		"{days-per-move: 5, bank-days: 30, increment-days: 2, vacation-days: 14}": "at most 5 days a move, and a bank of 30 days for each game, " +
			"with 2 days added for each move. You may take up to 14 days of vacation.",
	} {
		c := newClub(t, directed+"clock: "+clock, "alder")
		c.write("birch", "enter Birch", "")
		c.say("birch", "confirm")
		c.wantTold("birch", want, "Director: Rowan, rowan@example.net")
		c.pair()
		c.sync()
		c.wantTold("alder", want)
	}
}

func TestEverybodyHearsHowAStageEnded(t *testing.T) {
	t.Parallel()
	c := stagesStory(t)
	final := c.game(finalGame)
	champion, second := final.Black, final.White
	c.wantOne("alder", "You have qualified", "You finished 1st of", "Final (", champion, second)
	c.wantOne("oak", "Your stage is over", "You finished 5th of 5 in Section A, with 0 points.", "alder")
	c.wantOne("td", "A new stage has opened", "Stage 2 of Open", champion, second)
	c.wantOne(champion, "Final standings", "You finished 1st of 2 in Final, with 1 point.")
	c.wantOne("oak", "Final standings", "You finished 5th of 5 in Section A", "Champion: "+champion, "the cup")
	c.wantOne("td", "Finished", "Champion: "+champion)
	if page := c.page(c.wantOne("yew", "The final report", "Champion: "+champion)); strings.Count(page, ">Rank</th>") != 3 {
		t.Errorf("the report lacks a table for each section:\n%s", page)
	}
}

func TestNewsCanBeStoppedWithOneClick(t *testing.T) {
	t.Parallel()
	c := newLinkedClub(t, "")
	c.write("yew", "subscribe", "")
	c.say("yew", "confirm")
	c.addTournament("Spring Cup", "schedule: {entries-close: 2026-11-10, start: 2026-12-01}")
	c.sync()
	header, page := c.open(c.last("yew"))
	url, _, _ := strings.Cut(strings.TrimPrefix(header.Get("List-Unsubscribe"), "<"), ">")
	token, atDoor := strings.CutPrefix(url, webURL+"unsubscribe/")
	if !atDoor || header.Get("List-Unsubscribe-Post") != "List-Unsubscribe=One-Click" || !strings.Contains(page, url) {
		t.Fatalf("the letter has the header %v", header)
	}
	c.ok(members.UnsubscribeByToken(t.Context(), c.db, token))
	c.wantLetters(c.pass(45), "")
}

func TestALiveGameHasNoLetterForEachMove(t *testing.T) {
	t.Parallel()
	c := liveStory(t)
	c.wantOne("birch", "Your entry", "5 minutes for each live game, with 3 seconds added for each move")
	c.wantOne("alder", "Game 1", "play it in your browser", "alder 5:00, birch 5:00")
	for _, m := range strings.Fields(shortest)[:4] {
		move, _ := notation.Parse(m)
		c.must(games.As(c.db, c.game(1).ToMove()).Move(t.Context(), 1, move))
		c.wantLetters(c.sync(), "")
	}
}

func TestAPartnerIsToldWhichPiecesAreTheirs(t *testing.T) {
	t.Parallel()
	c := newClub(t, "rules: {variant: four-handed}", "alder", "birch")
	c.givePartners("alder", "birch")
	c.pair()
	c.sync()
	c.wantTold("alder", "You play birch and birch2", "You are Black (o)")
	c.wantTold("birch2", "You play alder and alder2", "You are White (X)")
	if page := c.page(c.last("birch2")); !strings.Contains(page, "You are White, with the square pieces") {
		t.Errorf("got\n%s", page)
	}
}

func TestAResultIsWordedOnce(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	c.must(c.d.EnterResult(t.Context(), 1, director.Result{Word: "black"}))
	c.sync()
	c.wantTold("birch", "The director has entered the result of this game. Result: alder won.")
	c.must(c.d.EnterResult(t.Context(), 1, director.Result{Word: "white", Reason: "the slip was wrong"}))
	c.sync()
	c.wantTold("birch", "The director has ruled on this game. Reason: the slip was wrong. Result: birch won by ruling.")
}
