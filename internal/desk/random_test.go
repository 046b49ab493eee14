package desk_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// TestAnySeasonEnds has players and the director act at random, and then fall silent. The desk
// must never fail, pass on a token or leave a game hanging.
func TestAnySeasonEnds(t *testing.T) {
	field := []string{"alder", "birch", "cedar", "elm", "fir"}
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			system := []string{"system: swiss\nrounds: 3", "games: 2"}[seed%2]
			c := newClub(t, system+"\nschedule: {start: 2026-10-01, games-at-once: 2}\n"+
				"clock: {days-per-move: 3, bank-days: 9, increment-days: 1, vacation-days: 5, confirm-days: 2}", field...)
			c.sync()
			r := rand.New(rand.NewPCG(seed, 0))
			for range 150 {
				if r.IntN(6) == 0 {
					c.directAtRandom(r)
				} else {
					c.writeAtRandom(r, field[r.IntN(len(field))])
				}
				if c.wait(time.Duration(r.IntN(8)) * time.Hour); r.IntN(3) > 0 {
					c.sync()
				}
			}
			c.runOut()
			for player, letters := range c.inbox {
				c.wantOnlyOwnTokens(player, letters)
			}
		})
	}
}

func (c *club) writeAtRandom(r *rand.Rand, player string) {
	inbox := c.inbox[player]
	if len(inbox) == 0 {
		return
	}
	l := inbox[max(len(inbox)-1-r.IntN(3), 0)]
	choices := []string{"draw", "confirm", "confirm", "resign", "dispute", "vacation 1", "games", shortest, otherGame, "hello"}
	words := choices[r.IntN(len(choices))]
	var id int
	if _, err := fmt.Sscanf(l.Subject, "Game %d:", &id); err == nil && r.IntN(3) > 0 {
		if g, err := c.db.Game(c.Context(), id); err == nil {
			if moves := g.Board.Position().AppendMoves(nil); len(moves) > 0 {
				words = fmt.Sprintf("move %d %s\nMy reference is %s", id, moves[r.IntN(len(moves))], l.token())
			}
		}
	}
	if r.IntN(8) == 0 {
		c.receiveAt(c.now, c.message(player, "", words))
	} else {
		c.receiveAt(c.now, c.replyFrom(player, l, words))
	}
}

// directAtRandom ignores the refusals that most of its attempts earn.
func (c *club) directAtRandom(r *rand.Rand) {
	ctx, id := c.Context(), 1+r.IntN(8)
	g, err := c.db.Game(ctx, id)
	if err != nil {
		return
	}
	switch r.IntN(8) {
	case 0:
		_, _ = c.d.TakeBack(ctx, id, len(g.Moves)/2, "at random")
	case 1:
		_, _ = c.d.Reopen(ctx, id, "at random")
	case 2:
		_, _ = c.d.Rule(ctx, id, tournament.NewOutcome(referee.Draw, referee.ByRuling), tournament.ByDirector, "at random")
	case 3:
		_, _ = c.d.Extend(ctx, director.Extension{Game: id, Days: 1})
	case 4:
		_, _ = c.d.Pause(ctx, "", "")
		c.pass(1)
		_, _ = c.d.Resume(ctx, "", "")
	case 5:
		_, _ = c.d.Unpair(ctx, "", "")
	default:
		_, _ = c.d.Resolve(ctx, id, g.Player(referee.Side(r.IntN(2))), "")
	}
}

// runOut lets the clocks finish the tournament, with the director only ruling on disputes.
func (c *club) runOut() {
	c.Helper()
	for days := 0; len(c.pass(1)) > 0 || c.tournament("").Running(); days++ {
		items, err := c.d.Attention(c.Context(), "")
		if c.ok(err); days > 200 {
			c.Fatalf("the tournament does not end: %+v", items)
		}
		for _, item := range items {
			if item.Kind == "disputed" {
				c.must(c.d.Rule(c.Context(), item.Game, tournament.NewOutcome(referee.Draw, referee.ByRuling), tournament.ByDirector, "unclear"))
			}
		}
	}
	for _, g := range c.tournament("").Games() {
		if !g.Outcome.Decided() {
			c.Errorf("game %d is left unfinished", g.ID)
		}
	}
}

func (c *club) wantOnlyOwnTokens(player string, letters []*letter) {
	c.Helper()
	own := map[string]bool{}
	for _, l := range letters {
		own[l.token()] = true
		for _, token := range tokenPattern.FindAllString(l.FullText+" "+l.InReplyTo+" "+strings.Join(l.References, " "), -1) {
			if !own[token] {
				c.Errorf("%s got another's token in %q", player, l.Subject)
			}
		}
	}
}
