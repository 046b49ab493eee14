package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee/record"
)

func (a *app) submitCommand() *cobra.Command {
	var template director.Submission
	var replace bool
	cmd := &cobra.Command{
		Use:   "submit FILE...",
		Short: "Replay game records, and file them",
		Long: `Replay game records, and file each against its game: the one with its number, or the only one
with its players and colours. A FILE may be a folder, or - for standard input.

An unfinished record is kept, and a longer one continues it. One that contradicts what is
filed is refused, unless you replace that. Good records are filed even if others are bad.`,
		Example: `  loatour submit inbox/
  loatour submit moves.txt --game 17
  loatour submit fixed.pgn --replace --reason "the first had a typing error"`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			template.Tournament = a.tournamentID
			items := a.readRecords(args)
			if replace && template.Game != 0 && len(items) > 1 {
				return usagef("%d records cannot all replace game %d", len(items), template.Game)
			}
			return a.using(cmd.Context(), club.Open, func(c *club.Club) error { return a.submit(cmd.Context(), c, template, items) })
		},
	}
	positiveVar(cmd, &template.Game, "game", "the game's number, if the record does not tell")
	cmd.Flags().BoolVar(&replace, "replace", false, "file it in place of a record that it contradicts")
	optionalReason(cmd, &template.Replace)
	cmd.MarkFlagsRequiredTogether("replace", "reason")
	return cmd
}

type filedRow struct {
	verdictRow
	Filed     bool `json:"filed"`
	Game      *int `json:"game"`
	Known     bool `json:"known"`
	Overruled bool `json:"overruled"`
}

func (a *app) submit(ctx context.Context, c *club.Club, s director.Submission, items []recordItem) error {
	var batch []director.Submission
	for _, item := range items {
		if s.Record = item.record; item.err == nil {
			batch = append(batch, s)
		}
	}
	if err := a.openDesk(ctx, c); err != nil {
		return err
	}
	report, finish := a.progress("Filing records")
	filings, refusals, err := director.New(c).SubmitAll(ctx, batch, report)
	finish()
	if err != nil {
		return err
	}
	if err := a.warnOfReplacements(ctx, c, s, filings); err != nil {
		return err
	}
	var rows []filedRow
	refused := 0
	for _, item := range items {
		f, refusal := director.Filing{}, item.err
		if refusal == nil {
			f, refusal, filings, refusals = filings[0], refusals[0], filings[1:], refusals[1:]
		}
		if refusal = withHints(refusal); refusal != nil {
			refused++
		}
		if a.json {
			rows = append(rows, newFiledRow(item.record, f, refusal))
		} else {
			a.reportFiling(item.record, f, refusal)
		}
	}
	if a.json {
		err = printJSON(a, rows)
	} else if len(items) > 1 {
		a.printf("%s: %d filed, %d refused.", text.Count(len(items), "record"), len(items)-refused, refused)
	}
	if err == nil && refused > 0 {
		return errReported
	}
	return err
}

func (a *app) warnOfReplacements(ctx context.Context, c *club.Club, s director.Submission, filings []director.Filing) error {
	warned := map[string]bool{}
	for _, f := range filings {
		if s.Replace == "" || f.Game == nil || warned[f.Game.Place.Tournament] {
			continue
		}
		warned[f.Game.Place.Tournament] = true
		if err := a.warnOfMissedQualifiers(ctx, c, f.Game.Place.Tournament); err != nil {
			return err
		}
	}
	return nil
}

func newFiledRow(rec *record.Record, f director.Filing, refusal error) filedRow {
	row := filedRow{
		verdictRow: newVerdictRow(rec, f.Judgement, refusal),
		Filed:      refusal == nil,
		Known:      f.Known,
		Overruled:  f.Overruled,
	}
	if f.Game != nil {
		row.Game = &f.Game.ID
	}
	return row
}

func (a *app) reportFiling(rec *record.Record, f director.Filing, err error) {
	switch {
	case err != nil:
		a.noteRefusal(err)
		return
	case f.Known:
		a.printf("%s; %s adds nothing.", describeGame(f.Game), rec.File)
	case f.Overruled:
		a.printf("%s; %s is kept, but changes nothing.", describeGame(f.Game), rec.File)
		a.notef("note: a ruling outranks the record; to withdraw it, run 'loatour reopen %d --reason TEXT'", f.Game.ID)
	default:
		a.printf("%s.", describeGame(f.Game))
	}
	a.noteOddities(judged{Record: rec, judgement: f.Judgement})
}
