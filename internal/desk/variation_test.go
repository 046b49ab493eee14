package desk_test

import (
	"fmt"
	"html"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// In each tournament one game is played move by move, one is reported by its loser, and one is resigned.
func TestEveryVariationIsPlayedByMailToAPublishedSite(t *testing.T) {
	for _, rules := range referee.DefaultRules().Variations() {
		if slices.Contains([]int{7, 9, 10, 11}, rules.Size) {
			continue // they lie between the two that are played
		}
		t.Run(rules.Title(), func(t *testing.T) {
			c := newClub(t, fmt.Sprintf("rules: {variant: %s, size: %d}", rules.Variant, rules.Start().Size()), "alder", "birch", "cedar")
			if rules.Variant.HasPartners() {
				c.givePartners("alder", "birch", "cedar")
			}
			c.pair()
			c.sync()

			rng := rand.New(rand.NewPCG(13, 3))
			played, reported := shortGame(rng, rules), shortGame(rng, rules)
			c.playByMail(1, played)
			c.reportAsLoser(2, reported)
			c.reply(c.about(c.game(3).ToMove(), 3), "resign")
			c.wantFinished(1, played)
			c.wantFinished(2, reported)
			c.finish()
			c.wantTold("alder", "is finished")
			c.wantPublished(rules, played, reported)
		})
	}
}

// shortGame returns the shortest of a few made-up games that somebody wins.
func shortGame(rng *rand.Rand, rules referee.Rules) *referee.Game {
	var games []*referee.Game
	for len(games) < 3 {
		if g := selfplay.Play(rng, rules, [2]float64{1, 1}); g.Verdict().Result != referee.Draw {
			games = append(games, g)
		}
	}
	return slices.MinFunc(games, func(a, b *referee.Game) int { return a.Verdict().Plies - b.Verdict().Plies })
}

// givePartners gives alder the partner alder2, and so on.
func (c *club) givePartners(entrants ...string) {
	c.Helper()
	for _, e := range entrants {
		c.must(c.d.SetPartner(c.Context(), "", e, tournament.Partner{Name: e + "2", Email: e + "2@example.org"}))
	}
}

// playByMail sends a game's moves, but for the passes that the desk makes by itself.
func (c *club) playByMail(id int, game *referee.Game) {
	c.Helper()
	for _, m := range game.Moves() {
		if m != referee.Pass() {
			c.play(id, m.String())
		}
	}
}

// reportAsLoser pastes the bare moves, which only the game's own rules make sense of.
func (c *club) reportAsLoser(id int, game *referee.Game) {
	c.Helper()
	loser := c.game(id).Black
	if game.Verdict().Result == referee.BlackWins {
		loser = c.game(id).White
	}
	var pgn strings.Builder
	c.ok(record.WritePGN(&pgn, record.Sheet{Rules: game.Rules(), Moves: game.Moves(), Verdict: game.Verdict()}))
	_, moves, _ := strings.Cut(pgn.String(), "\n\n")
	c.reply(c.about(loser, id), moves)
}

func (c *club) finish() {
	c.Helper()
	c.must(c.d.Finish(c.Context(), "", false))
	c.sync()
}

func (c *club) wantFinished(id int, want *referee.Game) {
	c.Helper()
	if g := c.game(id); g.Board.Position() != want.Position() || g.Outcome.Result() != want.Verdict().Result {
		c.Fatalf("game %d is %q at %s, want %q at %s", id, g.Result(), g.Board.Position().FEN(), want.Verdict().Summary(), want.Position().FEN())
	}
}

// wantPublished checks that the pages name the variation, and that the download replays without help.
func (c *club) wantPublished(rules referee.Rules, games ...*referee.Game) {
	c.Helper()
	dir := filepath.Join(c.TempDir(), "site")
	c.must(publish.New(c.db).Publish(c.Context(), publish.Job{Dir: dir}))
	read := func(path string) string {
		data, err := os.ReadFile(filepath.Join(dir, path))
		c.ok(err)
		return string(data)
	}
	if page := html.UnescapeString(read("open/index.html")); rules != referee.DefaultRules() && !strings.Contains(page, rules.Title()) {
		c.Errorf("the tournament's page does not name %s", rules.Title())
	}
	records := record.Read("games.pgn", []byte(read("open/games.pgn")))
	for i, want := range games {
		moves := want.Moves()
		if last := moves[len(moves)-1].String(); !strings.Contains(read(fmt.Sprintf("games/%d.html", i+1)), last) {
			c.Errorf("the page of game %d lacks %s", i+1, last)
		}
		j, err := records[i].Judge(referee.DefaultRules())
		if err != nil || j.Variant != rules.Variant || j.Verdict != want.Verdict() || !slices.Equal(j.Moves, moves) {
			c.Errorf("game %d is published as %s, %v (%v)", i+1, j.Variant, j.Verdict, err)
		}
	}
}

func TestEachPartnerIsWrittenToForTheirOwnTurns(t *testing.T) {
	c := newClub(t, "rules: {variant: four-handed}\nclock: {days-per-move: 5, vacation-days: 10}", "alder", "birch")
	c.givePartners("alder", "birch")
	c.pair()
	c.wantLetters(c.sync(), "alder alder2 birch birch2")
	c.wantTold("alder2", "the army from rank 8 (Black): you")

	c.wantLetters(c.say("alder", "b1-b3"), "alder birch")
	c.wantLetters(c.say("birch", "a2-c2"), "alder2 birch")
	c.unchanged(func() { c.write("alder", "", "games") })
	c.wantTold("alder", "alder2 to move")
	c.say("alder2", "d1-d3")
	c.wantTold("alder2", "it is the turn of the army from rank 8")
	c.wantLetters(c.say("alder2", "d8-d6"), "alder2 birch2")

	c.say("birch2", "vacation 3")
	c.pass(7)
	c.wantGame(1, 3, "unfinished")
	c.pass(3)
	c.wantGame(1, 3, "alder won on time")
	c.finish()
	c.wantTold("birch2", "is finished")
}

func TestAPartnerCanBeReplacedDuringTheirTurn(t *testing.T) {
	c := newClub(t, "rules: {variant: four-handed}", "alder", "birch")
	c.givePartners("alder")
	c.pair()
	c.sync()
	c.play(1, "b1-b3 a2-c2")
	c.must(c.d.SetPartner(c.Context(), "", "alder", tournament.Partner{Name: "hazel", Email: "hazel@example.org"}))
	c.sync()
	c.wantTold("hazel", "It is your move")
	c.unchanged(func() { c.reply(c.about("alder2", 1), "d8-d6") })
	c.play(1, "d8-d6 h2-f2") // birch has no partner, and so both armies
	c.wantGame(1, 4, "unfinished")
}

func TestAFirstMoveByMailCanChooseTheMirroredLayout(t *testing.T) {
	c := newGame(t, "rules: {variant: scrambled-eggs}")
	c.wantTold("alder", "The first move shows which")
	c.play(1, "c1-c3")
	c.wantTold("birch", "chooses the mirrored layout")
	c.play(1, "b1-b3")
	c.wantGame(1, 2, "unfinished")
}

func TestAnIllegalMoveByMailIsExplainedInItsVariation(t *testing.T) {
	for _, tc := range []struct{ rules, before, move, says string }{
		{"variant: gemma", "c1-c3 a2-c4", "e1-c1", "c1 is a hole"},
		{"variant: gemma", "", "C1 out", "may exit only with none"},
		{"variant: parachute", "", "h6-f6", "the drop is missing"},
		{"variant: parachute", "", "H6-F6 @ A2", "a drop needs an empty square"},
		{"size: 10", "", "b10-b11", "from a1 to j10"},
	} {
		c := newGame(t, "rules: {"+tc.rules+"}")
		c.play(1, tc.before)
		c.unchanged(func() { c.say("alder", tc.move) })
		c.wantTold("alder", tc.says)
	}
}
