package desk

import (
	"context"
	"fmt"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/play"
)

func (in *incoming) move(c *command) (*change, error) {
	g, err := in.gameToActIn(c)
	if err != nil {
		return nil, err
	}
	return in.moveIn(g, c)
}

func (in *incoming) moveIn(g *play.Game, c *command) (*change, error) {
	if err := in.checkWriting(g, c); err != nil {
		return nil, err
	}
	var after *play.Game
	return &change{
		asks: fmt.Sprintf("play %s in game %d", c.move, g.ID),
		do: func(club *club.Club) (err error) {
			after, err = in.player(club, c).Move(in.ctx, g.ID, c.move)
			return err
		},
		done: func() error {
			in.moved[g.ID] = after.View()
			if !in.NoReceipts {
				in.acknowledge(g.ID)
			}
			return nil
		},
	}, nil
}

// checkWriting refuses a move that cannot be read, or whose number or preceding move shows that
// its sender has another position in mind. If they answer an older letter, the use case says so.
func (in *incoming) checkWriting(g *play.Game, c *command) error {
	ply, size := len(g.Moves)+1, g.Board.Position().Size()
	switch number, _ := g.Board.PositionAt(0).MoveNumber(ply); {
	case c.garbled:
		return problem.New("we cannot read your move. %s", howToWrite(g.Board.Position()))
	case !notation.Fits(c.move, size):
		return problem.New("we cannot read your move, as %s is off the %d×%[2]d board. %s", c.move, size, howToWrite(g.Board.Position()))
	case !g.Has(in.Handle) || !g.Open() || in.letter.Game == g.ID && in.letter.View.Version != g.Version:
	case c.after != nil && (ply == 1 || !notation.Same(*c.after, g.Moves[ply-2])):
		return problem.New("your message has two moves, %s and %s. Send one alone", c.after, c.move)
	case c.number != 0 && c.number != number && c.number != ply:
		return problem.New("you numbered your move %d, but game %d is at move %d (ply %d)", c.number, g.ID, number, ply)
	}
	return nil
}

// gameAction is a use case that needs nothing but a game's number.
type gameAction func(games.Player, context.Context, int) (*play.Game, error)

// actIn returns the change that an action in a command's game makes. In asks, %d is its number.
func (in *incoming) actIn(c *command, asks string, action gameAction) (*change, error) {
	g, err := in.gameToActIn(c)
	if err != nil {
		return nil, err
	}
	return &change{asks: fmt.Sprintf(asks, g.ID), do: func(club *club.Club) error {
		_, err := action(in.player(club, c), in.ctx, g.ID)
		return err
	}}, nil
}

func (in *incoming) resign(c *command) (*change, error) {
	return in.actIn(c, "resign game %d", games.Player.Resign)
}

func (in *incoming) dispute(c *command) (*change, error) {
	return in.actIn(c, "put game %d before the director", games.Player.Dispute)
}

func (in *incoming) draw(c *command) (*change, error) {
	g, err := in.gameToActIn(c)
	if err != nil {
		return nil, err
	}
	asks := "offer a draw"
	switch g.DrawStep(in.Handle) {
	case play.DrawAccepted:
		asks = "accept the offer of a draw"
	case play.DrawClaimed:
		asks = "claim a draw by repetition"
	}
	return &change{asks: fmt.Sprintf("%s in game %d", asks, g.ID), do: func(club *club.Club) error {
		_, err := in.afterOwnMove(club, c).Draw(in.ctx, g.ID)
		return err
	}}, nil
}

// afterOwnMove is like player for what may come with a move, and so knows of the position after it.
func (in *incoming) afterOwnMove(club *club.Club, c *command) games.Player {
	if view, moved := in.moved[c.game]; moved {
		return in.player(club, c).Seeing(view)
	}
	return in.player(club, c)
}
