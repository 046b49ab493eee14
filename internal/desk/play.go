package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee"
)

func (v *visit) move(c *command) (*deed, error) {
	g, err := v.ownGame(c)
	if err != nil {
		return nil, err
	}
	return v.planMove(g, c)
}

func (v *visit) planMove(g *director.LiveGame, c *command) (*deed, error) {
	if err := g.CheckPlay(v.at); err != nil {
		return nil, err
	}
	ply := len(g.Moves) + 1
	switch number, _ := g.Board.PositionAt(0).MoveNumber(ply); {
	case v.stale(g):
		return nil, errStale(g)
	case c.garbled:
		return nil, problem.New("we cannot read your move. Write two squares from a1 to h8, with a dash between them")
	case c.after != nil && (ply == 1 || !sameSquares(*c.after, g.Moves[ply-2])):
		return nil, problem.New("your message has two moves, %s and %s. Send one alone", c.after, c.move)
	case c.number != 0 && c.number != number && c.number != ply:
		return nil, problem.New("you numbered your move %d, but game %d is at move %d (ply %d)", c.number, g.ID, number, ply)
	}
	if _, err := g.Try(v.Handle, c.move, v.at); err != nil {
		return nil, err
	}
	return &deed{fmt.Sprintf("play %s in game %d", c.move, g.ID), func() error { return v.play(g, c.move, c.words) }}, nil
}

func (v *visit) play(g *director.LiveGame, m referee.Move, words string) error {
	played, err := v.as().Move(v.ctx, g.ID, v.Handle, m)
	if err != nil {
		return err
	}
	v.moved[g.ID] = true
	opponent := g.Opponent(v.Handle)
	mine, theirs := fmt.Sprintf("You played %s.", played[0]), fmt.Sprintf("%s played %s.", v.Handle, played[0])
	if offer := g.Offer(); offer != nil && offer.Player == opponent {
		mine, theirs = mine+" The offer of a draw has lapsed.", theirs+" Your offer of a draw has lapsed."
	}
	if len(played) > 1 {
		mine, theirs = mine+" "+opponent+" then had no legal move, and passes.", theirs+" You then had no legal move, so we passed for you."
	}
	return v.tellBoth(g, mine, theirs, words)
}

// tellBoth answers the sender, and tells their opponent, passing on any words.
func (v *visit) tellBoth(g *director.LiveGame, mine, theirs, words string) error {
	v.acknowledge(g.ID, mine)
	return v.tell(g.Opponent(v.Handle), g.ID, theirs, quoted(v.Handle, words))
}

// quoted marks a player's words, so that none of their lines can pass for ours, or for a command.
func quoted(handle, words string) string {
	if words == "" {
		return ""
	}
	return handle + " writes:\n| " + strings.ReplaceAll(words, "\n", "\n| ")
}

func (v *visit) resign(c *command) (*deed, error) {
	g, err := v.ownGame(c)
	if err != nil {
		return nil, err
	}
	return &deed{fmt.Sprintf("resign game %d", g.ID), func() error {
		if err := v.as().Resign(v.ctx, g.ID, v.Handle); err != nil {
			return err
		}
		return v.tellBoth(g, "You resigned.", v.Handle+" resigned.", c.words)
	}}, cmp.Or(g.CheckOpen(v.at), v.checkCorrections(g))
}

func (v *visit) draw(c *command) (*deed, error) {
	g, err := v.ownGame(c)
	if err != nil {
		return nil, err
	}
	if err := g.CheckPlay(v.at); err != nil {
		return nil, err
	}
	step := g.DrawStep(v.Handle)
	// An offer may outlast a move of the player who made it, and a letter since then accepts it.
	answersOffer := step == director.DrawAccepted && v.letter.Game == g.ID && v.letter.Version >= g.Offer().Version
	if v.stale(g) && !answersOffer && !v.moved[g.ID] {
		return nil, problem.New("your message answers an older position of game %d, and any offer of a draw in it has lapsed", g.ID)
	}
	if err := v.checkCorrections(g); err != nil && !v.moved[g.ID] {
		return nil, err
	}
	var asks, did string
	switch step {
	case director.DrawOfferedAlready:
		v.answer(g.ID, "You have offered a draw already.")
		return nil, nil
	case director.DrawAccepted:
		asks, did = "accept the offer of a draw", " accepted the offer of a draw."
	case director.DrawClaimed:
		asks, did = "claim a draw by repetition", " claimed a draw by repetition."
	case director.DrawOffered:
		asks, did = "offer a draw", " offered a draw."
	}
	return &deed{fmt.Sprintf("%s in game %d", asks, g.ID), func() error {
		if err := v.as().Draw(v.ctx, g.ID, v.Handle); err != nil {
			return err
		}
		return v.tellBoth(g, "You"+did, v.Handle+did, c.words)
	}}, nil
}
