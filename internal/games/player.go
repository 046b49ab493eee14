// Package games holds the players' use cases: what a player does in a game, or to get one. Each
// is one transaction. A door proves who the player is, and package play decides what they may do.
package games

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// Player acts in the games of one of the club's players. The use cases return the game as it then
// stands, also with a refusal if there is such a game.
type Player struct {
	club *club.Club
	act  play.Act
}

// As returns a player who has proved who they are.
func As(c *club.Club, handle string) Player {
	return Player{c, play.Act{By: journal.Player(handle), Player: handle}}
}

// OnBehalfOf returns a player for whom the director acts, as from a postcard.
func OnBehalfOf(c *club.Club, handle string) Player {
	return Player{c, play.Act{By: journal.Director, Player: handle}}
}

// Seeing returns the player with the state of the game that they have before them.
func (p Player) Seeing(view play.View) Player {
	p.act.Saw = &view
	return p
}

// Saying returns the player with words to pass on with their action.
func (p Player) Saying(message string) Player {
	p.act.Message = message
	return p
}

// Move plays a move. It starts the game if that has only been waiting for a pass of the schedule.
func (p Player) Move(ctx context.Context, id int, m referee.Move) (*play.Game, error) {
	return p.play(ctx, id, func(tx *store.Tx, g *play.Game, a play.Act) error {
		if err := startIfDue(tx, g, a.At); err != nil {
			return err
		}
		return g.Move(a, m)
	})
}

// Resign gives a game to the opponent.
func (p Player) Resign(ctx context.Context, id int) (*play.Game, error) {
	return p.do(ctx, id, (*play.Game).Resign)
}

// Draw accepts the opponent's offer, or else claims a repetition, or else makes an offer.
func (p Player) Draw(ctx context.Context, id int) (*play.Game, error) {
	return p.do(ctx, id, (*play.Game).Draw)
}

// DeclineDraw turns down the opponent's offer.
func (p Player) DeclineDraw(ctx context.Context, id int) (*play.Game, error) {
	return p.do(ctx, id, (*play.Game).DeclineDraw)
}

// Confirm agrees to the opponent's claim with a number.
func (p Player) Confirm(ctx context.Context, id, claim int) (*play.Game, error) {
	return p.do(ctx, id, func(g *play.Game, a play.Act) error { return g.Confirm(a, claim) })
}

// Dispute puts a game before the director.
func (p Player) Dispute(ctx context.Context, id int) (*play.Game, error) {
	return p.do(ctx, id, (*play.Game).Dispute)
}

// Doubt keeps the opponent's claim from counting by silence. See [play.Game.CastDoubt].
func (p Player) Doubt(ctx context.Context, id int) (*play.Game, error) {
	return p.do(ctx, id, (*play.Game).CastDoubt)
}

// MaxDailyMessages is how often a player can write to their opponents without a move. Each time
// costs a letter, so live games, which send none, are left out.
const MaxDailyMessages = 50

// Say passes words to the opponent, without a move.
func (p Player) Say(ctx context.Context, id int, message string) (*play.Game, error) {
	return p.Saying(message).play(ctx, id, func(tx *store.Tx, g *play.Game, a play.Act) error {
		if g.Terms.Live() {
			return g.Say(a)
		}
		switch said, err := tx.RecentEvents(a.At.Add(-play.Day), a.Player, journal.Chat); {
		case err != nil:
			return err
		case len(said) >= MaxDailyMessages:
			return problem.New("you have sent %d messages in a day, which is the limit", len(said)).WithCode(CodeTooMany)
		}
		return g.Say(a)
	})
}

// Speak is like Say, for a player who has their words from Saying.
func (p Player) Speak(ctx context.Context, id int) (*play.Game, error) {
	return p.Say(ctx, id, p.act.Message)
}

// AddPlan keeps a line of conditional moves, which starts with the opponent's next move.
func (p Player) AddPlan(ctx context.Context, id int, line []referee.Move) (*play.Game, error) {
	return p.do(ctx, id, func(g *play.Game, a play.Act) error { return g.AddPlan(a, line) })
}

// CancelPlans drops all the player's conditional moves in a game.
func (p Player) CancelPlans(ctx context.Context, id int) (*play.Game, error) {
	return p.do(ctx, id, (*play.Game).CancelPlans)
}

// Show takes a door's word that the player has a game before them, which may start their clock.
func (p Player) Show(ctx context.Context, id int, door play.Door) (*play.Game, error) {
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Game, error) {
		g, err := club.FindGame(tx, id)
		if err != nil {
			return nil, err
		}
		g.Show(door, p.act.Player, p.club.Now())
		return g, tx.SaveGame(g)
	})
}

func (p Player) do(ctx context.Context, id int, action func(*play.Game, play.Act) error) (*play.Game, error) {
	return p.play(ctx, id, func(_ *store.Tx, g *play.Game, a play.Act) error { return action(g, a) })
}

// play runs an action on a game. A deadline that has passed is enforced first, and that is kept
// even if the action is then refused.
func (p Player) play(ctx context.Context, id int, action func(*store.Tx, *play.Game, play.Act) error) (g *play.Game, refusal error) {
	err := p.club.Write(ctx, func(tx *store.Tx) (err error) {
		if g, err = club.FindGame(tx, id); err != nil {
			return err
		}
		a := p.act
		if a.At = p.club.Now(); p.meetsDeadlines(g) {
			g.Enforce(a.At)
		}
		if err := tx.SaveGame(g); err != nil {
			return err
		}
		if refusal = action(tx, g, a); refusal == nil {
			err = tx.SaveGame(g)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return g, refusal
}

// meetsDeadlines is false for a stranger, who is to change nothing, and for a move that the director
// enters in a game by days, since the postcard may have come in time.
func (p Player) meetsDeadlines(g *play.Game) bool {
	return g.Has(p.act.Player) && (p.act.By != journal.Director || g.Terms.Live())
}
