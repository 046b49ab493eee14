package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/referee"
)

func (a *app) showCommand() *cobra.Command {
	var id, ply int
	cmd := &cobra.Command{
		Use:     "show GAME",
		Short:   "Print a game with its board, moves and rulings",
		Example: "  loatour show 17\n  loatour show 17 --ply 12",
		Args:    gameArgs(1, &id),
	}
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
		g, err := c.Game(ctx, id)
		if err != nil {
			return err
		}
		if g.Damage != nil {
			return fmt.Errorf("game %d does not replay: %w\nhint: run 'loatour verify'", id, g.Damage)
		}
		if !cmd.Flag("ply").Changed {
			ply = len(g.Moves)
		}
		if ply < 0 || ply > len(g.Moves) {
			return problem.New("game %d has %s", id, text.Count(len(g.Moves), "ply")).WithHint("give --ply 0 to %d", len(g.Moves))
		}
		if a.json {
			return printJSON(a, []rows.Shown{rows.Show(g, g.Board.PositionAt(ply))})
		}
		a.printGame(g, ply)
		return nil
	})
	cmd.Flags().IntVar(&ply, "ply", 0, "show the board after `N` plies (default all)")
	return cmd
}

func (a *app) printGame(g *play.Game, ply int) {
	place := g.Place.Name
	if g.Friendly() {
		place = "Friendly: " + g.Terms.String()
	}
	if title := g.Terms.Rules.Title(); !g.Friendly() && title != referee.DefaultRules().Title() {
		place += " (" + title + ")"
	}
	if g.Place.Section != "" {
		place += ", " + g.Place.Section
	}
	if g.Place.Round > 0 {
		place += fmt.Sprintf(", round %d", g.Place.Round)
	}
	a.printf("Game %d: %s (Black) v %s (White)\n%s\n", g.ID, g.Team(referee.Black), g.Team(referee.White), place)
	if ply < len(g.Moves) {
		a.printf("After ply %d of %d:\n", ply, len(g.Moves))
	}
	a.printf("%s\n", g.Board.PositionAt(ply).Picture(g.Black, g.White))
	if len(g.Moves) > 0 {
		a.printf("%s\n", numberedMoves(g.Board.PositionAt(0), g.Moves))
	}
	a.printf("%s.", describeGame(g))
	for _, r := range g.Rulings {
		state := ""
		if r.Withdrawn {
			state = ", withdrawn"
		}
		a.printf("Ruling of %s (%s%s): %s: %s", r.At.Format(time.DateOnly), r.Author, state, r.Outcome.Describe(g.Black, g.White), r.Note)
	}
}

// describeGame says how a game stands: "Game 17: alder won by connection".
func describeGame(g *play.Game) string {
	if !g.Outcome.Decided() && !g.CalledOff {
		return fmt.Sprintf("Game %d is open, after %s", g.ID, text.Count(len(g.Moves), "ply"))
	}
	line := fmt.Sprintf("Game %d: %s", g.ID, g.Result())
	if setting := g.Terms.Rules.Setting(referee.Verdict{Result: g.Outcome.Result(), Reason: g.Outcome.Reason}); setting != "" {
		line += " [" + setting + "]"
	}
	return line
}

// numberedMoves writes four moves of each side to a line.
func numberedMoves(start referee.Position, moves []referee.Move) string {
	var b strings.Builder
	for i, m := range moves {
		switch n, side := start.MoveNumber(i + 1); {
		case i == 0 && side == referee.White:
			b.WriteString(" 1. ...   ")
		case side == referee.White:
			b.WriteString(" ")
		case i > 0 && n%4 == 1:
			fmt.Fprintf(&b, "\n%2d. ", n)
		case i > 0:
			fmt.Fprintf(&b, "  %2d. ", n)
		default:
			b.WriteString(" 1. ")
		}
		b.WriteString(m.String())
	}
	return b.String()
}
