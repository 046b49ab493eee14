package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee/record"
)

// report handles a record.
func (v *visit) report(c *command) (*deed, error) {
	if err := v.needPlayer(); err != nil {
		return nil, err
	}
	c.record.Source = []byte(withoutSecrets(string(c.record.Source), v.passwordsOutside(c.record)))
	if err := v.locate(c); err != nil {
		return nil, err
	}
	g, err := v.ownGame(c)
	if err != nil {
		return nil, err
	}
	c.record = withSides(c.record, g, v.Handle)
	f, err := v.d.Examine(v.ctx, director.Submission{Record: c.record, Game: g.ID})
	if e, ok := errors.AsType[*problem.Error](err); err != nil && (!ok || e.Code != director.CodeConflict) {
		return nil, err
	}
	j := f.Judgement
	switch weight, _ := g.Weigh(v.Handle, j); {
	case weight == director.AddsNothing:
		v.answer(g.ID, "Your record tells us nothing new, so nothing has changed.")
		return nil, nil
	case weight == director.Unfinished && len(j.Moves) == len(g.Moves)+1:
		*c = command{verb: verbMove, game: g.ID, move: j.Moves[len(g.Moves)]}
		if err := v.once(c); err != nil {
			return nil, err
		}
		return v.planMove(g, c)
	case weight == director.Unfinished:
		return nil, problem.New("your record has no result, and we take only one move at a time. " +
			`If the game is over, end the record with "Black resigns", "White resigns" or "draw"`)
	case weight != director.Conflicts && !g.Outcome.Decided():
		err = g.CheckOpen(v.at)
	default:
		err = nil // the conflict is for the director
	}
	asks := fmt.Sprintf("file this record of game %d (%s):\n%s", g.ID, g.Describe(j.Verdict), moveList(j.Start, j.Moves))
	return &deed{asks, func() error { return v.file(g, j, c.record.Source) }}, err
}

// passwordsOutside returns the secrets that can be struck from a record without spoiling its moves.
func (v *visit) passwordsOutside(r *record.Record) []string {
	const shortest = 4
	return slices.DeleteFunc(slices.Clone(v.secrets), func(secret string) bool {
		return len(secret) < shortest || anyMove().MatchString(secret) || secret == r.Black || secret == r.White
	})
}

// locate fills in a record's game: the one that it names, or else the one of the sender's that
// its players' names fit, preferring the game in hand to the open ones, and those to the rest.
func (v *visit) locate(c *command) error {
	if c.game = cmp.Or(c.record.Game, c.game); c.game != 0 {
		return nil
	}
	if inHand := v.gameInHand(); inHand != 0 {
		c.game = inHand
		if fits, err := v.fitting(c.record, []int{inHand}); err != nil || len(fits) > 0 {
			return err
		}
	}
	for _, openOnly := range []bool{true, false} {
		own, err := v.post.GamesOf(v.Handle, openOnly)
		if err != nil {
			return err
		}
		switch fits, err := v.fitting(c.record, own); {
		case err != nil:
			return err
		case len(fits) == 1:
			c.game = fits[0]
			return nil
		case len(fits) > 1:
			c.game = 0
			return problem.New("your record fits games %s. Which is it? Send it in a reply to our message about that game", numbers(fits))
		case len(own) == 1:
			c.game = cmp.Or(c.game, own[0]) // for the referee to say what is wrong
		}
	}
	if c.game == 0 {
		return problem.New("your record fits none of your games. Check its players' names, and that Black is the one who moves first")
	}
	return nil
}

// fitting returns those of some games whose players are the record's.
func (v *visit) fitting(r *record.Record, games []int) (fits []int, err error) {
	for _, id := range games {
		f, err := v.d.Examine(v.ctx, director.Submission{Record: r, Game: id})
		if _, refused := refusal(err); err != nil && !refused {
			return nil, err
		}
		if f.Game != nil {
			fits = append(fits, id)
		}
	}
	return fits, nil
}

func (v *visit) file(g *director.LiveGame, j record.Judgement, source []byte) error {
	weight, conflict := g.Weigh(v.Handle, j)
	if last := g.LastDispute(); weight == director.Conflicts && last != nil && last.Player == v.Handle &&
		last.Verdict == j.Verdict && slices.Equal(last.Moves, j.Moves) {
		v.answer(g.ID, "The director has this record already.")
		return nil
	}
	if err := v.as().Report(v.ctx, g.ID, v.Handle, j, source); err != nil {
		return err
	}
	switch weight {
	case director.Conflicts:
		v.acknowledge(g.ID, "Your record is not filed: "+conflict+". It has gone to the director.")
		return v.escalate(g, conflict, fmt.Sprintf("%s's record (%s):\n%s", v.Handle, g.Describe(j.Verdict), moveList(j.Start, j.Moves)))
	case director.Claims:
		return v.tellBoth(g, "We have your record.", v.Handle+" sent a record of this game.", "")
	default:
		v.acknowledge(g.ID, "Thank you for your record.")
		return nil
	}
}

func (v *visit) dispute(c *command) (*deed, error) {
	g, err := v.ownGame(c)
	if err != nil {
		return nil, err
	}
	if g.HasDisputed(v.Handle) && c.words == "" {
		v.answer(g.ID, "The director has your dispute already.")
		return nil, nil
	}
	return &deed{fmt.Sprintf("put game %d before the director", g.ID), func() error {
		if err := v.as().Dispute(v.ctx, g.ID, v.Handle); err != nil {
			return err
		}
		disputed, err := v.d.Live(v.ctx, g.ID)
		if err != nil {
			return err
		}
		v.acknowledge(g.ID, "Your dispute has gone to the director.")
		return v.escalate(g, disputed.LastDispute().Detail, quoted(v.Handle, c.words))
	}}, nil
}

// escalate tells the director and the opponent of the sender's dispute.
func (v *visit) escalate(g *director.LiveGame, detail, evidence string) error {
	start, claimed := g.Board.PositionAt(0), ""
	if c := g.Pending(); c != nil {
		claimed = fmt.Sprintf("%s's record (%s):\n%s", c.Player, g.Describe(c.Verdict), moveList(start, c.Moves))
	}
	err := v.alert("", "Dispute in "+lowerFirst(gameSubject(g, g.Black, g.White)), fmt.Sprintf("In game %d, %s.", g.ID, detail), evidence, claimed,
		"On file ("+g.Outcome.Describe(g.Black, g.White)+"):", g.Board.Position().Picture(g.Black, g.White), movesSoFar(start, g.Moves),
		"Decide for one player, or rule as you see fit:",
		fmt.Sprintf("  loatour resolve %[1]d --accept %[2]s --reason TEXT\n  loatour resolve %[1]d --accept %[3]s --reason TEXT\n"+
			"  loatour result %[1]d black|white|draw|none --reason TEXT", g.ID, g.Black, g.White))
	if err != nil {
		return err
	}
	return v.tell(g.Opponent(v.Handle), g.ID, "There is a dispute: "+fullStop(detail))
}
