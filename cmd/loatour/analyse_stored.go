package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// storedGame reads the game that an argument numbers, and closes the database before any search.
func (a *app) storedGame(ctx context.Context, arg string) (g *play.Game, err error) {
	var id positiveFlag
	if id.Set(strings.TrimPrefix(arg, "#")) != nil {
		return nil, usagef("%q is not a game's number", arg)
	}
	err = a.using(ctx, club.Open, func(c *club.Club) error {
		if g, err = c.Game(ctx, int(id)); err != nil {
			return err
		}
		return g.CheckWhole()
	})
	return g, err
}

func (a *app) analyseStored(ctx context.Context, arg string, o analyseOptions) error {
	g, err := a.storedGame(ctx, arg)
	if err != nil {
		return err
	}
	if err := analysis.CheckFinished(g); err != nil {
		return err
	}
	return a.analyseSheets(ctx, []record.Sheet{{
		Event: g.Place.Name, Round: number(g.Place.Round), Game: g.ID, Black: g.Black, White: g.White,
		Rules: g.Terms.Rules, Start: g.Board.PositionAt(0), Moves: g.Moves,
		Verdict: referee.Verdict{Result: g.Outcome.Result(), Reason: g.Outcome.Reason, Plies: len(g.Moves)},
	}}, o)
}

func (a *app) analyseAll(ctx context.Context, c *club.Club, nodes int) error {
	report, finish := a.progress("Analysing games")
	tally, err := analysis.StoreAll(ctx, c, analysis.Thorough(int64(nodes)), report)
	finish()
	switch {
	case err != nil && tally.Games > 0:
		a.notef("note: the analysis of %s is kept", text.Count(tally.Games, "game"))
		return err
	case err != nil:
		return err
	case tally.Games == 0:
		return a.done("", "Every finished game has its analysis already")
	}
	return a.done("loatour publish", "Analysed "+describeTally(tally))
}

func describeTally(t analysis.Tally) string {
	return fmt.Sprintf("%s, with %s", text.Count(t.Games, "game"), text.Count(t.Puzzles, "puzzle"))
}
