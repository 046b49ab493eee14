package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

func (a *app) puzzlesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "List the puzzles from the club's games",
		Long: `List the puzzles that 'loatour analyse --all' or 'loatour run' has found in the club's finished
games, and then the starters, which come from generated games. --json adds the positions and
the solutions.`,
		Example: "  loatour puzzles\n  loatour puzzles --json",
		Args:    cobra.NoArgs,
	}
	format := tableFormatFlag(cmd)
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
		puzzles, err := analysis.Puzzles(ctx, c)
		if err != nil {
			return err
		}
		if a.json {
			return printJSON(a, mapped(puzzles, newPuzzleRow))
		}
		t := table.Table{
			Columns: []table.Column{{Header: "Puzzle"}, {Header: "Task", Wrap: true}, {Header: "Grade"}, {Header: "From", Wrap: true}},
			Rows:    mapped(puzzles, func(p study.Puzzle) []string { return []string{p.ID, p.Task(), string(p.Grade), sourceOf(p)} }),
		}
		return t.Write(a.stdout, *format)
	})
	return cmd
}

func sourceOf(p study.Puzzle) string {
	switch {
	case p.Generated():
		return "a generated game"
	case p.Missed:
		return "game " + number(p.Game) + ", missed"
	}
	return "game " + number(p.Game)
}

type puzzleRow struct {
	ID        string        `json:"id"`
	Game      *int          `json:"game"`
	Ply       int           `json:"ply"`
	FEN       string        `json:"fen"`
	Plies     int           `json:"plies"`
	Solution  []string      `json:"solution"`
	Kind      study.Kind    `json:"kind"`
	Side      string        `json:"side"`
	Grade     study.Grade   `json:"grade"`
	Missed    bool          `json:"missed"`
	Generated bool          `json:"generated"`
	Rules     referee.Rules `json:"rules"`
}

func newPuzzleRow(p study.Puzzle) puzzleRow {
	return puzzleRow{
		ID: p.ID, Game: orNull(p.Game), Ply: p.Ply, FEN: p.FEN, Plies: p.Plies, Solution: p.Solution(), Kind: p.Kind,
		Side: strings.ToLower(p.Side.String()), Grade: p.Grade, Missed: p.Missed, Generated: p.Generated(), Rules: p.Rules,
	}
}
