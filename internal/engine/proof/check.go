package proof

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/referee"
)

// Check plays the proof's moves against every possible reply, and returns an error unless they
// force its result. It asks nothing but the referee.
func (p *Proof) Check() error {
	if !slices.Contains([]referee.Result{referee.BlackWins, referee.WhiteWins, referee.Draw}, p.Result) {
		return fmt.Errorf("the proof's result is %.20q, not black, white or draw", p.Result)
	}
	game, err := referee.Replay(p.Start, p.Played, p.Rules)
	if err != nil {
		return err
	}
	for _, side := range []referee.Side{referee.Black, referee.White} {
		if p.Result == referee.WinFor(side.Opponent()) {
			continue
		}
		c := checker{p, side, Claimable(game), map[referee.Position]bool{}}
		if err := c.check(game.Position(), game.CanClaimRepetition()); err != nil {
			return err
		}
	}
	return nil
}

// checker checks that one side gets at least the proof's result.
type checker struct {
	*Proof
	side      referee.Side
	claimable map[referee.Position]bool
	finished  map[referee.Position]bool // false while the lines from a position are being checked
}

func (c *checker) check(p referee.Position, canClaim bool) error {
	result := c.Rules.Verdict(p).Result
	finished, seen := c.finished[p]
	if canClaim || seen && !finished { // play could go round for ever
		result = referee.Draw
	}
	switch {
	case finished || result == c.Result || result == referee.WinFor(c.side):
		return nil
	case result != referee.Unfinished:
		return fmt.Errorf("the proof leads to %s, where the result is %s", p.FEN(), result)
	}
	moves := p.LegalMoves()
	if p.Turn() == c.side {
		m, listed := c.Moves[p]
		if !listed {
			return c.checkLastMove(p)
		}
		moves = []referee.Move{m}
	}
	c.finished[p] = false
	for _, m := range moves {
		next, legal := p.After(m)
		if !legal {
			return fmt.Errorf("the proof's move %s is illegal in %s", m, p.FEN())
		}
		if err := c.check(next, c.claimable[next]); err != nil {
			return err
		}
	}
	c.finished[p] = true
	return nil
}

func (c *checker) checkLastMove(p referee.Position) error {
	if _, wins := WinningMove(p, c.Rules); !wins {
		return fmt.Errorf("the proof has no move for %s", p.FEN())
	}
	return nil
}
