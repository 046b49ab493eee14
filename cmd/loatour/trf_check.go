package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// trfReport is the outcome of checking one file.
type trfReport struct {
	File        string          `json:"file"`
	Rounds      int             `json:"rounds"`
	Agrees      bool            `json:"agrees"`
	Differences []trfDifference `json:"differences"`
	Error       *string         `json:"error"`
}

// trfDifference lists the boards of a round that only the rules, or only the file, have.
type trfDifference struct {
	Round    int        `json:"round"`
	Expected []trfBoard `json:"expected"`
	Found    []trfBoard `json:"found"`
	Error    *string    `json:"error"` // why the rules give no pairing
}

func (a *app) trfCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Pair every round of TRF files again, and report those that differ",
		Long: `Pair every round of TRF files again, by the Dutch system or the Berger tables, and
report the rounds that differ. Exits with 1 if any does, or a file is unreadable.`,
		Example: "  loatour trf check event.trf",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(cmd *cobra.Command, paths []string) error { return a.checkTRFs(cmd.Context(), paths) },
	}
}

func (a *app) checkTRFs(ctx context.Context, paths []string) error {
	var reports []trfReport
	for _, path := range paths {
		report := trfReport{File: path, Differences: []trfDifference{}}
		switch err := a.checkTRF(ctx, &report); {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			report.Error = new(err.Error())
			a.notef("%v", err)
		case !a.json:
			a.printTRFReport(report)
		}
		reports = append(reports, report)
	}
	if a.json {
		if err := printJSON(a, reports); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(reports, func(r trfReport) bool { return !r.Agrees }) {
		return errReported
	}
	return nil
}

func (a *app) checkTRF(ctx context.Context, report *trfReport) error {
	f, err := a.readTRF(report.File)
	if err != nil {
		return err
	}
	progress, finish := a.progress("Checking rounds")
	defer finish()
	s, pair := &f.Section, trfPairer(f)
	report.Rounds = s.Paired
	for round := 1; round <= s.Paired; round++ {
		progress(round, s.Paired)
		d := trfDifference{Round: round}
		expected, err := pair(ctx, round)
		if errors.Is(err, pairing.ErrNoPairing) {
			d.Error = new(err.Error())
		} else if err != nil {
			return fmt.Errorf("%s: round %d: %w", report.File, round, err)
		}
		ours, theirs := trfBoards(s, expected), trfBoards(s, recordedRound(s, round))
		if d.Expected, d.Found = boardsNotIn(ours, theirs), boardsNotIn(theirs, ours); len(d.Expected)+len(d.Found) > 0 {
			report.Differences = append(report.Differences, d)
		}
	}
	report.Agrees = len(report.Differences) == 0
	return nil
}

// trfPairer returns what the rules give for any past round of a file.
func trfPairer(f *trf.File) func(ctx context.Context, round int) (pairing.Round, error) {
	if f.Section.Format.System == tournament.Swiss {
		return func(ctx context.Context, round int) (pairing.Round, error) {
			return pairing.Swiss(ctx, f.Before(round), pairing.Options{})
		}
	}
	schedule := pairing.RoundRobin(&f.Section)
	return func(_ context.Context, round int) (pairing.Round, error) {
		if round > len(schedule) {
			return pairing.Round{}, nil
		}
		return pairing.Round{Pairs: schedule[round-1].Pairs}, nil // who rests follows from the pairs
	}
}

func recordedRound(s *tournament.Section, number int) pairing.Round {
	var round pairing.Round
	for _, g := range s.Games {
		if g.Round == number {
			round.Pairs = append(round.Pairs, pairing.Pair{Black: g.Black, White: g.White})
		}
	}
	for _, b := range s.Byes {
		if b.Round == number && b.Kind == tournament.PairingBye {
			// A pair without an opponent, since a file may have more byes than the one allowed.
			round.Pairs = append(round.Pairs, pairing.Pair{Black: b.Player})
		}
	}
	return round
}

func boardsNotIn(boards, others []trfBoard) []trfBoard {
	present := make(map[trfBoard]bool, len(others))
	for _, b := range others {
		present[b] = true
	}
	return slices.DeleteFunc(append([]trfBoard{}, boards...), func(b trfBoard) bool { return present[b] })
}

func (a *app) printTRFReport(r trfReport) {
	if r.Agrees {
		a.printf("%s: no difference in %s", r.File, text.Count(r.Rounds, "round"))
	}
	for _, d := range r.Differences {
		a.printf("%s: round %d differs", r.File, d.Round)
		if d.Error != nil {
			a.printf("  %s", *d.Error)
			continue
		}
		a.printf("  %12s %12s", "by the rules", "in the file")
		for i := range max(len(d.Expected), len(d.Found)) {
			a.printf("  %12s %12s", boardAt(d.Expected, i), boardAt(d.Found, i))
		}
	}
}

func boardAt(boards []trfBoard, i int) string {
	if i >= len(boards) {
		return "-"
	}
	return boards[i].String()
}
