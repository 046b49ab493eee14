package computer

import (
	"bytes"
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/match"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// settle stores the end of a game that was played on from the state in which it was seen. The moves
// go through the referee like any record. What the record cannot show is the desk's ruling.
func settle(ctx context.Context, c *club.Club, seen *play.Game, played *referee.Game, o match.Outcome) (g *play.Game, err error) {
	shown := o.Reason.OnBoard() || o.Reason == referee.ByRepetition
	err = c.Atomically(ctx, func(c *club.Club) error {
		if g, err = c.Game(ctx, seen.ID); err != nil {
			return err
		}
		if !g.Open() || g.Version != seen.Version || g.Black != seen.Black || g.White != seen.White {
			return problem.New("game %d changed while it was being played, so it is left as it is", g.ID).WithCode(play.CodeOutdated)
		}
		if shown {
			g, err = file(ctx, c, g, played, o.Verdict)
			return err
		}
		if len(played.Moves()) > len(g.Moves) {
			if g, err = file(ctx, c, g, played, played.Verdict()); err != nil {
				return err
			}
		}
		outcome, note := rulingOn(g, o)
		g, err = director.New(c).ActingFor(journal.Desk).Rule(ctx, g.ID, outcome, tournament.ByClock, note)
		return err
	})
	return g, err
}

func file(ctx context.Context, c *club.Club, g *play.Game, played *referee.Game, v referee.Verdict) (*play.Game, error) {
	var pgn bytes.Buffer
	sheet := record.Sheet{Game: g.ID, Rules: played.Rules(), Start: played.PositionAt(0), Moves: played.Moves(), Verdict: v}
	if err := record.WritePGN(&pgn, sheet); err != nil {
		return nil, err
	}
	filing, err := director.New(c).Submit(ctx, director.Submission{Record: &record.Read("match", pgn.Bytes())[0], Game: g.ID})
	return filing.Game, err
}

func rulingOn(g *play.Game, o match.Outcome) (_ tournament.Outcome, note string) {
	for _, loser := range []referee.Side{referee.Black, referee.White} {
		if o.Result == referee.WinFor(loser.Opponent()) {
			return g.Default(loser, o.Reason), g.Player(loser) + " failed: " + text.Line(o.Fault.Error())
		}
	}
	outcome := tournament.NewOutcome(o.Result, o.Reason)
	if o.Fault == nil {
		return outcome, "the game reached the limit of " + text.Count(referee.MaxPlies, "ply")
	}
	outcome.Played = false
	return outcome, "both failed: " + text.Line(o.Fault.Error())
}
