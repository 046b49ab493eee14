package desk

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/referee/record"
)

// requestLife is how long a request can be confirmed.
const requestLife = 30 * play.Day

// confirm agrees to the one request or claim that the letter answered puts to the sender.
func (in *incoming) confirm(c *command) (*change, error) {
	if c.loose && in.letter.Challenge != 0 {
		*c = command{verb: verbAccept}
		return in.accept(c)
	}
	if !in.proven || !in.letter.direct || c.game != 0 && c.game != in.letter.Game {
		return nil, in.confirmNothing(c)
	}
	request, err := in.office.Request(in.letter.ID)
	switch {
	case err != nil:
		return nil, err
	case request != nil:
		return in.confirmRequest(c, request)
	case in.letter.Claim == 0:
		return nil, in.confirmNothing(c)
	}
	asked, err := in.actIn(c, "confirm the result of game %d", func(p games.Player, ctx context.Context, id int) (*play.Game, error) {
		return p.Confirm(ctx, id, in.letter.Claim)
	})
	if err == nil {
		asked.done = in.thank(c.game, "Thank you for confirming.")
	}
	return asked, err
}

// thank returns what acknowledges a change to a game with some words.
func (in *incoming) thank(game int, words string) func() error {
	return func() error {
		in.acknowledge(game, words)
		return nil
	}
}

// confirmRequest makes the command the one that was asked for. The letter's position goes with
// it, so that a move is not played in a later one.
func (in *incoming) confirmRequest(c *command, r *post.Request) (*change, error) {
	c.game = in.letter.Game
	if err := in.once(c); err != nil {
		return nil, err
	}
	switch {
	case !r.Confirmed.IsZero():
		return nil, problem.New("you have confirmed that request before, or turned it down")
	case in.at.Sub(in.letter.Created) > requestLife:
		return nil, problem.New("that request is too old to confirm. Reply with the command itself")
	}
	if err := in.office.ConfirmRequest(in.letter.ID, in.at); err != nil {
		return nil, err
	}
	lines := strings.Split(r.Command, "\n") // a move may have conditional moves below it
	_, plans := cutPlans(lines[1:])
	in.commands = append(in.commands, plans...)
	asked, ok := parseRequest(lines[0], in.tournamentNames())
	switch {
	case r.Record != nil:
		asked = command{verb: verbRecord, game: in.letter.Game, record: &record.Read("", r.Record)[0]}
	case !ok:
		return nil, problem.New("that request can no longer be read. Reply with the command itself")
	}
	asked.words, asked.tournament = r.Words, cmp.Or(asked.tournament, c.tournament)
	*c = asked
	return handlerOf(c.verb)(in, c)
}

// confirmNothing answers a "confirm" whose token, if any, asks for none. It puts any claims that
// await the sender to them again.
func (in *incoming) confirmNothing(c *command) error {
	if err := in.once(c); err != nil {
		return err
	}
	if c.loose {
		if err := in.askIfOfferMeant(); err != nil {
			return err
		}
	}
	open, err := in.club.GamesOf(in.ctx, in.Handle, true)
	found := false
	for _, g := range open {
		if g.Awaits(in.Handle) && (c.game == 0 || c.game == g.ID) {
			found = true
			in.refuse(g.ID, "to confirm this result, you must reply to a message that reports it, such as this one")
		}
	}
	if err != nil || found {
		return err
	}
	c.game = cmp.Or(c.game, in.letter.Game) // for the answer to show where it stands
	return problem.New(`there is nothing to confirm here. "confirm" works only in a reply to the message that asks for it`)
}

// askIfOfferMeant follows a word of assent that fits nothing else. If the letter answered shows an
// offer of a draw, it asks about that and returns errRepeated, so that nothing more is said.
func (in *incoming) askIfOfferMeant() error {
	open, err := in.club.GamesOf(in.ctx, in.Handle, true)
	if !slices.ContainsFunc(open, func(g *play.Game) bool { return g.ID == in.letter.Game && g.DrawStep(in.Handle) == play.DrawAccepted }) {
		return err
	}
	asked, err := in.askAbout(command{verb: verbDraw, loose: true})
	if asked {
		return errRepeated
	}
	return err
}
