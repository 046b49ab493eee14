package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/text"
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
		RunE: a.withDirector(func(ctx context.Context, d *director.Director, args []string) error {
			template.Tournament = a.tournamentID
			items := a.readRecords(args)
			if replace && template.Game != 0 && len(items) > 1 {
				return usagef("%d records cannot all replace game %d", len(items), template.Game)
			}
			return a.submit(ctx, d, template, items)
		}),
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

func (a *app) submit(ctx context.Context, d *director.Director, s director.Submission, items []recordItem) error {
	var rows []filedRow
	var refused int
	var fatal error
	for _, item := range items {
		var f director.Filing
		err := item.err
		if s.Record = item.record; err == nil {
			f, err = d.Submit(ctx, s)
		}
		row := filedRow{newVerdictRow(item.record, f.Judgement, err), err == nil, nil, f.Known, f.Overruled}
		if f.Game != nil {
			row.Game = &f.Game.ID
		}
		rows = append(rows, row)
		if err != nil && item.err == nil && !director.IsRefusal(err) {
			fatal = err // the database has failed, and would for the rest too
			break
		}
		if err != nil {
			refused++
		}
		a.reportFiling(item.record, f, err)
	}
	if a.json {
		fatal = errors.Join(fatal, printJSON(a, rows))
	} else if len(items) > 1 && fatal == nil {
		a.printf("%s: %d filed, %d refused.", text.Count(len(items), "record"), len(items)-refused, refused)
	}
	if fatal == nil && refused > 0 {
		return errReported
	}
	return fatal
}

func (a *app) reportFiling(rec *record.Record, f director.Filing, err error) {
	switch {
	case a.json:
		return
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
