package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// trfBoard is a pair by start numbers, the first mover first. A bye has 0 second.
type trfBoard [2]int

func (b trfBoard) String() string { return fmt.Sprintf("%d %d", b[0], b[1]) }

func trfBoards(s *tournament.Section, round pairing.Round) []trfBoard {
	starts := make(map[string]int, len(s.Players))
	for _, p := range s.Players {
		starts[p.Handle] = p.Start
	}
	var boards []trfBoard
	for _, pair := range round.Pairs {
		boards = append(boards, trfBoard{starts[pair.Black], starts[pair.White]})
	}
	if round.Bye != "" {
		boards = append(boards, trfBoard{starts[round.Bye]})
	}
	return boards
}

func (a *app) trfPairCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "pair FILE",
		Short: "Pair the next round of a TRF file",
		Long: `Pair the next round of a TRF file, and print it as other pairing engines do: the
number of lines, then the start numbers on each board, first mover first. A bye
is a start number and 0. The file is not changed.`,
		Example: "  loatour trf pair event.trf",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			f, err := a.readTRF(args[0])
			if err != nil {
				return err
			}
			round, err := a.nextTRFRound(cmd.Context(), args[0], f)
			if err != nil {
				return err
			}
			return a.printTRFRound(round.Number, trfBoards(&f.Section, round))
		},
	}
}

func (a *app) nextTRFRound(ctx context.Context, path string, f *trf.File) (pairing.Round, error) {
	if f.Section.Format.System == tournament.RoundRobin {
		schedule := pairing.RoundRobin(&f.Section)
		if f.Section.Paired >= len(schedule) {
			return pairing.Round{}, problem.New("every round of this round robin is paired").At(path, 0)
		}
		return schedule[f.Section.Paired], nil
	}
	s, err := f.Next()
	if err != nil {
		return pairing.Round{}, err
	}
	if open := len(s.Open()); open > 0 {
		a.notef("warning: %s: this pairing counts %s without a result as drawn", path, text.Count(open, "game"))
	}
	report, finish := a.progress("Pairing")
	defer finish()
	round, err := pairing.Swiss(ctx, s, pairing.Options{Progress: report})
	if err != nil {
		return round, fmt.Errorf("%s: %w", path, err)
	}
	return round, nil
}

func (a *app) printTRFRound(round int, boards []trfBoard) error {
	if !a.json {
		a.printf("%d", len(boards))
		for _, b := range boards {
			a.printf("%s", b)
		}
		return nil
	}
	type boardJSON struct {
		Round  int  `json:"round"`
		Board  int  `json:"board"`
		First  int  `json:"first"`
		Second *int `json:"second"`
	}
	rows := make([]boardJSON, len(boards))
	for i, b := range boards {
		rows[i] = boardJSON{Round: round, Board: i + 1, First: b[0], Second: orNull(b[1])}
	}
	return printJSON(a, rows)
}
