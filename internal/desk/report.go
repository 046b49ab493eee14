package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee/record"
)

// report handles a record.
func (in *incoming) report(c *command) (*change, error) {
	if err := in.needPlayer(); err != nil {
		return nil, err
	}
	c.record.Source = []byte(withoutSecrets(string(c.record.Source), in.passwordsOutside(c.record)))
	if err := in.locate(c); err != nil {
		return nil, err
	}
	g, err := in.chooseGame(c)
	if err != nil {
		return nil, err
	}
	c.record = withSides(c.record, g, in.Handle)
	asked := &change{do: func(club *club.Club) error {
		_, err := in.player(club, c).Report(in.ctx, g.ID, c.record)
		return err
	}}
	j, illegal := c.record.Judge(g.Terms.Rules)
	if illegal != nil || !g.Has(in.Handle) {
		return asked, nil //nolint:nilerr // the use case refuses it, for the reason that comes first
	}
	asked.asks = fmt.Sprintf("file this record of game %d (%s):\n%s", g.ID, g.Describe(j.Verdict), letter.Moves{Start: j.Start, Moves: j.Moves}.Lines())
	switch effect, _ := g.EffectOf(in.Handle, j); {
	case effect == play.AddsMoves && len(j.Moves) == len(g.Moves)+1:
		// From here on it is that move, in the receipt and against a repeat in the same message.
		asked.asks = fmt.Sprintf("play %s in game %d", j.Moves[len(g.Moves)], g.ID)
		c.verb, c.move = verbMove, j.Moves[len(g.Moves)]
		return asked, in.once(&command{verb: verbMove, game: g.ID, move: c.move})
	case effect == play.Concedes, effect == play.Matches:
		asked.done = in.thank(g.ID, "Thank you for your record.")
	}
	return asked, nil
}

// passwordsOutside returns the secrets that can be struck from a record without spoiling its moves.
func (in *incoming) passwordsOutside(r *record.Record) []string {
	const shortest = 4
	return slices.DeleteFunc(slices.Clone(in.secrets), func(secret string) bool {
		return len(secret) < shortest || anyMove().MatchString(secret) || secret == r.Black || secret == r.White
	})
}

// locate fills in a record's game: the one that it names, or else the one of the sender's that
// its players' names fit, preferring the game in hand to the open ones, and those to the rest.
func (in *incoming) locate(c *command) error {
	if c.game = cmp.Or(c.record.Game, c.game); c.game != 0 {
		return nil
	}
	if c.game = in.gameInHand(); c.game != 0 {
		g, err := in.club.Game(in.ctx, c.game)
		if err == nil {
			err = games.CheckNames(in.ctx, in.club, g, c.record)
		}
		if !problem.Is(err) {
			return err
		}
	}
	for _, openOnly := range []bool{true, false} {
		own, err := in.club.GamesOf(in.ctx, in.Handle, openOnly)
		if err != nil {
			return err
		}
		switch fits, err := in.fitting(c.record, own); {
		case err != nil:
			return err
		case len(fits) == 1:
			c.game = fits[0].ID
			return nil
		case len(fits) > 1:
			c.game = 0
			return problem.New("your record fits games %s. Which is it? Send it in a reply to our message about that game", numbers(fits))
		case len(own) == 1:
			c.game = cmp.Or(c.game, own[0].ID) // for the referee to say what is wrong
		}
	}
	if c.game == 0 {
		return problem.New("your record fits none of your games. Check its players' names, and that Black is the one who moves first")
	}
	return nil
}

// fitting returns those of some games whose players are the record's.
func (in *incoming) fitting(r *record.Record, candidates []*play.Game) (fits []*play.Game, err error) {
	for _, g := range candidates {
		switch err := games.CheckNames(in.ctx, in.club, g, r); {
		case err == nil:
			fits = append(fits, g)
		case !problem.Is(err):
			return nil, err
		}
	}
	return fits, nil
}
