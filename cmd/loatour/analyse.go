package main

import (
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/analysis/review"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// analyseOptions are the flags of analyse.
type analyseOptions struct {
	rules    referee.Rules
	fen      string
	nodes    int
	all, pgn bool
}

func (a *app) analyseCommand() *cobra.Command {
	o := analyseOptions{nodes: review.DefaultNodes}
	cmd := &cobra.Command{
		Use:     "analyse GAME | FILE... | --position FEN | --all",
		Aliases: []string{"analyze"},
		Short:   "Judge each move of a game, or of a position",
		Long: `Judge each move of a finished game of the club, or of the records in files: who stands better
after it, whether it was a mistake or missed a win, and what was better. With --position, judge
each move that could be played there.

--all stores the analysis of every finished game that lacks it, for the site, and finds the puzzles
in those games. It can be interrupted, and keeps what it has done.`,
		Example: `  loatour analyse 17
  loatour analyse game.sgf --pgn > annotated.pgn
  loatour analyse --position "8/8/3L2L1/2Ll1L2/3ll1Ll/2LL2Ll/1l6/8 w - - 0 1"
  loatour analyse --all`,
		RunE: func(cmd *cobra.Command, args []string) error { return a.analyse(cmd, args, o) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.fen, "position", "", "judge the moves of this `FEN`")
	flags.BoolVar(&o.all, "all", false, "store the analysis of every finished game that lacks it")
	flags.BoolVar(&o.pgn, "pgn", false, "write the games as PGN, with the analysis in comments")
	positiveVar(cmd, &o.nodes, "nodes", "look at about N positions for each move")
	cmd.MarkFlagsMutuallyExclusive("position", "all", "pgn")
	addRuleFlags(cmd, &o.rules)
	return cmd
}

func (a *app) analyse(cmd *cobra.Command, args []string, o analyseOptions) error {
	position := cmd.Flags().Changed("position")
	switch {
	case (len(args) > 0) == (position || o.all):
		return usagef("give one of a game's number, files, --position FEN and --all")
	case o.pgn && a.json:
		return usagef("--json and --pgn cannot be used together")
	case position:
		return a.analysePosition(cmd.Context(), o)
	case o.all:
		return a.using(cmd.Context(), club.Open, func(c *club.Club) error { return a.analyseAll(cmd.Context(), c, o.nodes) })
	case len(args) == 1 && isGameNumber(args[0]):
		return a.analyseStored(cmd.Context(), args[0], o)
	}
	return a.analyseFiles(cmd.Context(), args, o)
}

// isGameNumber reports whether an argument is a number, and no file has that name.
func isGameNumber(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil && new(positiveFlag).Set(strings.TrimPrefix(arg, "#")) == nil
}

// analysed is a game with its heading and its review.
type analysed struct {
	sheet  record.Sheet
	review *study.Review
}

func (a *app) analyseFiles(ctx context.Context, args []string, o analyseOptions) error {
	sheets, err := a.readSheets(args, o.rules)
	if err != nil {
		return err
	}
	return a.analyseSheets(ctx, sheets, o)
}

func (a *app) analyseSheets(ctx context.Context, sheets []record.Sheet, o analyseOptions) error {
	games, err := a.reviewSheets(ctx, sheets, int64(o.nodes))
	if err != nil {
		return err
	}
	return a.printReviews(games, o.pgn)
}

func (a *app) reviewSheets(ctx context.Context, sheets []record.Sheet, nodes int64) ([]analysed, error) {
	show, finish := a.meter()
	defer finish()
	games := make([]analysed, len(sheets))
	for i, sheet := range sheets {
		game, err := referee.Replay(sheet.Start, sheet.Moves, sheet.Rules)
		if err != nil {
			return nil, err
		}
		found, err := review.NewJudge(sheet.Rules, nodes).Game(ctx, game, func(done, total int) {
			show("Analysing game %d of %d: %d of %d moves", i+1, len(sheets), done, total)
		})
		if err != nil {
			return nil, err
		}
		games[i] = analysed{sheet, found}
	}
	return games, nil
}

func (a *app) analysePosition(ctx context.Context, o analyseOptions) error {
	game, err := gameAtPosition(o.rules, o.fen)
	if err != nil {
		return err
	}
	report, finish := a.progress("Judging moves")
	choices, err := review.NewJudge(o.rules, int64(o.nodes)).Choices(ctx, game, report)
	finish()
	if err != nil {
		return err
	}
	return a.printChoices(game, choices)
}
