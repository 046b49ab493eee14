package desk

import (
	"cmp"
	"fmt"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee/record"
)

// requestLife is how long a request can be confirmed.
const requestLife = 30 * director.Day

// confirm agrees to the one request or claim that the letter answered puts to the sender.
func (v *visit) confirm(c *command) (*deed, error) {
	if !v.proven || !v.letter.direct || c.game != 0 && c.game != v.letter.Game {
		return nil, v.confirmNothing(c)
	}
	request, err := v.post.Request(v.letter.ID)
	switch {
	case err != nil:
		return nil, err
	case request != nil:
		return v.confirmRequest(c, request)
	case v.letter.Claim == 0:
		return nil, v.confirmNothing(c)
	}
	g, err := v.ownGame(c)
	if err != nil {
		return nil, err
	}
	return &deed{fmt.Sprintf("confirm the result of game %d", g.ID), func() error {
		if err := v.as().Confirm(v.ctx, g.ID, v.Handle, v.letter.Claim); err != nil {
			return err
		}
		v.acknowledge(g.ID, "Thank you for confirming.")
		if c.words == "" {
			return nil
		}
		return v.tell(g.Opponent(v.Handle), g.ID, quoted(v.Handle, c.words))
	}}, nil
}

// confirmRequest makes the command the one that was asked for. The letter's position goes with
// it, so that a move is not played in a later one.
func (v *visit) confirmRequest(c *command, r *director.Request) (*deed, error) {
	c.game = v.letter.Game
	if err := v.once(c); err != nil {
		return nil, err
	}
	switch {
	case !r.Confirmed.IsZero():
		return nil, problem.New("you have confirmed that request before")
	case v.at.Sub(v.letter.Created) > requestLife:
		return nil, problem.New("that request is too old to confirm. Reply with the command itself")
	}
	if err := v.post.ConfirmRequest(v.letter.ID, v.at); err != nil {
		return nil, err
	}
	asked, ok := parseCommand(r.Command, v.tournamentNames())
	switch {
	case r.Record != nil:
		asked = command{verb: verbRecord, game: v.letter.Game, record: &record.Read("", r.Record)[0]}
	case !ok:
		return nil, problem.New("that request can no longer be read. Reply with the command itself")
	}
	asked.words, asked.tournament = r.Words, cmp.Or(asked.tournament, c.tournament)
	*c = asked
	return handlerOf(c.verb)(v, c)
}

// confirmNothing answers a "confirm" whose token, if any, asks for none. It puts any claims that
// await the sender to them again.
func (v *visit) confirmNothing(c *command) error {
	if err := v.once(c); err != nil {
		return err
	}
	found := false
	err := each(v.post.GamesOf(v.Handle, true))(func(id int) error {
		g, err := v.d.Live(v.ctx, id)
		if err == nil && awaits(g, v.Handle) && (c.game == 0 || c.game == id) {
			found = true
			v.refuse(id, "to confirm this result, you must reply to a message that reports it, such as this one")
		}
		return err
	})
	if err != nil || found {
		return err
	}
	c.game = cmp.Or(c.game, v.letter.Game) // for the answer to show where it stands
	return problem.New(`there is nothing to confirm here. "confirm" works only in a reply to the message that asks for it`)
}

// awaits reports whether a game has a claim for a player to confirm.
func awaits(g *director.LiveGame, handle string) bool {
	c := g.Pending()
	return c != nil && g.Open() && !g.Disputed() && c.Player != handle && g.Has(handle)
}
