package main

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func (a *app) convertCommand() *cobra.Command {
	var rules referee.Rules
	var format string
	cmd := &cobra.Command{
		Use:   "convert FILE... --to pgn|sgf",
		Short: "Rewrite game records as PGN or SGF",
		Long: `Rewrite game records as PGN or SGF, on standard output.

The players, the start, the moves and the result are kept; comments and variations are not.
If any game is refused, nothing is written.`,
		Example: `  loatour convert mail.txt --to pgn > game.pgn
  loatour convert games/ --to sgf > season.sgf`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			switch strings.ToLower(format) {
			case "pgn":
				return a.convert(args, rules, record.WritePGN)
			case "sgf":
				return a.convert(args, rules, record.WriteSGF)
			}
			return usagef("--to must be pgn or sgf, not %q", format)
		},
	}
	cmd.Flags().StringVar(&format, "to", "pgn", "the `FORMAT` to write: pgn or sgf")
	completeFlag(cmd, "to", "pgn", "sgf")
	addRuleFlags(cmd, &rules)
	return cmd
}

func (a *app) convert(args []string, rules referee.Rules, write func(io.Writer, record.Sheet) error) error {
	sheets, err := a.readSheets(args, rules)
	if err != nil {
		return err
	}
	return a.writeSheets(sheets, write)
}

func (a *app) writeSheets(sheets []record.Sheet, write func(io.Writer, record.Sheet) error) error {
	var out bytes.Buffer
	for i, sheet := range sheets {
		if i > 0 {
			out.WriteByte('\n')
		}
		if err := write(&out, sheet); err != nil {
			return err
		}
	}
	_, err := out.WriteTo(a.stdout)
	return err
}

// readSheets returns the games of some files, unless one of them is refused.
func (a *app) readSheets(args []string, rules referee.Rules) ([]record.Sheet, error) {
	games := a.judgeRecords(args, rules)
	for _, g := range games {
		if g.refused() {
			a.noteRefusal(g.err)
		}
		a.noteOddities(g)
	}
	if slices.ContainsFunc(games, judged.refused) {
		return nil, errReported
	}
	return mapped(games, func(g judged) record.Sheet {
		rules.Variant, rules.Size = g.judgement.Variant, g.judgement.Start.Size()
		return record.Sheet{
			Event: g.Event, Date: g.Date, Round: g.Round, Game: g.Game, Black: g.Black, White: g.White,
			Rules: rules.Normalized(), Start: g.judgement.Start, Moves: g.judgement.Moves, Verdict: g.judgement.Verdict,
		}
	}), nil
}
