package desk_test

import (
	"bytes"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	netmail "net/mail"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/computer"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

const (
	siteURL  = "https://club.example.org/"
	webURL   = "https://play.example.org/"
	directed = "director: {name: Rowan, contact: rowan@example.net}\n"
)

// newLinkedClub is like newClub, with a site and a web door.
func newLinkedClub(t *testing.T, settings string, entrants ...string) *club {
	t.Helper()
	c := newClub(t, settings, entrants...)
	c.desk = desk.New(c.db, desk.Config{Address: "desk@example.org", Director: "td@example.org", SiteURL: siteURL, WebURL: webURL})
	return c
}

// open returns a letter's header and its HTML, as the standard library reads them.
func (c *club) open(l *letter) (header netmail.Header, page string) {
	c.Helper()
	m, err := netmail.ReadMessage(bytes.NewReader(l.raw))
	c.ok(err)
	mediaType, params, err := mime.ParseMediaType(m.Header.Get("Content-Type"))
	if c.ok(err); mediaType != "multipart/alternative" {
		c.Fatalf("%q is %s", l.Subject, mediaType)
	}
	parts := multipart.NewReader(m.Body, params["boundary"])
	c.must(parts.NextPart())
	part, err := parts.NextPart()
	c.ok(err)
	content, err := io.ReadAll(part)
	c.ok(err)
	return m.Header, strings.ReplaceAll(string(content), "\r\n", "\n")
}

func (c *club) page(l *letter) string {
	c.Helper()
	_, page := c.open(l)
	return page
}

func (c *club) allLetters() (letters []*letter) {
	for _, to := range slices.Sorted(maps.Keys(c.inbox)) {
		letters = append(letters, c.inbox[to]...)
	}
	return letters
}

// specimens are stories that, between them, have the desk write each kind of letter.
var specimens = map[string]func(*testing.T) *club{
	"game": gameStory, "stages": stagesStory, "friendly": friendlyStory, "live": liveStory, "variations": variationsStory,
}

func gameStory(t *testing.T) *club {
	t.Helper()
	c := newLinkedClub(t, directed+"clock: {days-per-move: 5, bank-days: 30, increment-days: 1, vacation-days: 14}", "alder")
	c.write("birch", "enter Björk Þórðardóttir-Featherstonehaugh", "")
	c.say("birch", "confirm")
	c.say("birch", "help")
	c.pair()
	c.sync()
	c.say("alder", "d1-b3\nGood luck! See https://example.org/"+strings.Repeat("long", 20)+"\nif h5-g4 then b1-b4")
	c.say("birch", "h5-h6")
	c.say("birch", "Shall we have a draw?")
	c.pass(4)
	c.say("birch", "vacation 3")
	c.reply(c.about("alder", 1), shortest)
	c.reply(c.about("birch", 1), "dispute\nThat was not how it went.")
	c.say("alder", "puzzle")
	c.say("alder", "director Could you call me?")
	c.must(c.d.Rule(c.Context(), 1, tournament.NewOutcome(referee.Draw, referee.ByRuling), tournament.ByDirector, "unclear"))
	c.sync()
	return c
}

// finalGame follows the ten and the six of the two sections in stagesStory.
const finalGame = 17

func stagesStory(t *testing.T) *club {
	t.Helper()
	c := newLinkedClub(t, directed+`stages: [{name: Sections, section-size: 5, advance: 1}, {name: Final}]
schedule: {start: 2026-10-02}
prizes: [{award: the cup}]`, "alder", "birch", "cedar", "elm", "fir", "hazel", "larch", "maple", "oak")
	c.write("yew", "subscribe", "")
	c.say("yew", "confirm")
	c.pass(1)
	c.say("alder", "games")
	c.decideOpenGames()
	c.say("alder", "standings")
	c.play(finalGame, shortest)
	c.addTournament("Spring Cup", "schedule: {entries-close: 2026-11-10, start: 2026-12-01}")
	c.sync()
	return c
}

// decideOpenGames gives each game to the player who is first in the alphabet.
func (c *club) decideOpenGames() {
	c.Helper()
	open, err := c.db.OpenGames(c.Context(), "open")
	c.ok(err)
	for _, g := range open {
		c.must(c.d.EnterResult(c.Context(), g.ID, director.Result{Word: min(g.Black, g.White)}))
	}
	c.sync()
}

func friendlyStory(t *testing.T) *club {
	t.Helper()
	c := newLinkedClub(t, "")
	c.join("Alder", "Birch")
	c.say("birch", "seek gemma")
	c.say("alder", "players")
	c.say("alder", "challenge birch black 3 days rated\nShall we?")
	c.say("birch", "accept")
	c.say("alder", "challenge computer level 1")
	c.say("alder", "b1-b3")
	c.must(computer.NewOpponent(c.db).AnswerAll(c.Context()))
	c.sync()
	c.say("alder", "games")
	return c
}

func liveStory(t *testing.T) *club {
	t.Helper()
	c := newLinkedClub(t, "clock: {minutes: 5, increment-seconds: 3}", "alder")
	c.write("birch", "enter Birch", "")
	c.say("birch", "confirm")
	c.pair()
	c.sync()
	c.write("alder", "show 1", "")
	c.write("alder", "games", "")
	return c
}

// variationsStory has two moves of a friendly game on each board, and of a game of four players.
func variationsStory(t *testing.T) *club {
	t.Helper()
	c := newLinkedClub(t, "rules: {variant: four-handed}", "alder", "birch")
	c.givePartners("alder", "birch")
	c.pair()
	games := 1
	for _, rules := range referee.DefaultRules().Variations() {
		if !rules.Variant.HasPartners() && !slices.Contains([]int{7, 9, 10, 11}, rules.Size) {
			terms := play.FriendlyTerms()
			terms.Rules = rules
			c.must(c.d.StartFriendly(c.Context(), "alder", "birch", terms))
			games++
		}
	}
	c.sync()
	for id := 1; id <= games; id++ {
		for range 2 {
			c.play(id, c.example(c.about(c.game(id).ToMove(), id)))
		}
	}
	return c
}

// example returns the move that a letter gives as one.
func (c *club) example(l *letter) string {
	c.Helper()
	_, rest, found := strings.Cut(strings.Join(strings.Fields(l.FullText), " "), "written like ")
	if !found {
		c.Fatalf("%q has no example", l.Subject)
	}
	move, _, _ := strings.Cut(rest, ".")
	return move
}
