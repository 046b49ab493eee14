package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func (a *app) checkCommand() *cobra.Command {
	var rules referee.Rules
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Replay game records and say who won",
		Long: `Replay game records and say who won, why, and on which move. No database is needed.

A FILE may be a folder, or - for standard input. The format is found from the content:
PGN, SGF, moves typed in a mail, or an export of PlayStrategy, Boardspace, Richard's
PBeM server or Ludii.`,
		Example: `  loatour check game.pgn
  loatour check --simultaneous draw --json inbox/
  echo "1. d1-b3 h5-g4 2. b1-b4 resigns" | loatour check -`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return a.check(args, rules) },
	}
	addRuleFlags(cmd, &rules)
	return cmd
}

// judged is a record with what the referee made of it.
type judged struct {
	*record.Record
	judgement record.Judgement
	err       error
}

func (a *app) judgeRecords(args []string, rules referee.Rules) []judged {
	items := a.readRecords(args)
	report, finish := a.progress("Replaying games")
	defer finish()
	return inParallel(items, func(item recordItem) judged {
		j, err := item.judge(rules)
		return judged{Record: item.record, judgement: j, err: err}
	}, report)
}

func (g judged) refused() bool { return g.err != nil }

func (a *app) check(args []string, rules referee.Rules) error {
	games := a.judgeRecords(args, rules)
	if a.json {
		rows := mapped(games, func(g judged) verdictRow { return newVerdictRow(g.Record, g.judgement, g.err) })
		if err := printJSON(a, rows); err != nil {
			return err
		}
	} else {
		a.printVerdicts(games, rules)
	}
	if slices.ContainsFunc(games, judged.refused) {
		return errReported
	}
	return nil
}

func (a *app) printVerdicts(games []judged, rules referee.Rules) {
	refused := 0
	for i, g := range games {
		if g.refused() {
			refused++
			a.noteRefusal(g.err)
			continue
		}
		place := g.File
		if i > 0 && games[i-1].File == g.File || i+1 < len(games) && games[i+1].File == g.File {
			place = fmt.Sprintf("%s:%d", g.File, g.Line)
		}
		a.printf("%s: %s", place, describeJudgement(g.Record, g.judgement, rules))
		a.noteOddities(g)
	}
	if len(games) > 1 {
		a.notef("%s: %d legal, %d refused.", text.Count(len(games), "record"), len(games)-refused, refused)
	}
}

// noteRefusal prints why a record was refused, with the board if there is one to show.
func (a *app) noteRefusal(err error) {
	a.notef("%v", err)
	if refused, ok := errors.AsType[*record.Error](err); ok && refused.Board != "" {
		a.notef("\n%s\n", refused.Board)
	}
}

func (a *app) noteOddities(g judged) {
	for _, note := range g.judgement.Notes {
		a.notef("%s: note: %s", g.File, note)
	}
}

// describeJudgement says who won, why and when: "alder (Black) v birch (White): Black won by
// connection on move 5 (Black, e1-e5), 9 plies".
func describeJudgement(rec *record.Record, j record.Judgement, rules referee.Rules) string {
	line := j.Verdict.Summary()
	if plies := len(j.Moves); plies == 0 {
		line += ", with no move played"
	} else {
		when := "after"
		if j.Verdict.Reason.OnBoard() {
			when = "on"
		}
		number, side := j.Start.MoveNumber(plies)
		line += fmt.Sprintf(" %s move %d (%s, %s), %s", when, number, side, j.Moves[plies-1], text.Count(plies, "ply"))
	}
	if setting := rules.Setting(j.Verdict); setting != "" {
		line += " [" + setting + "]"
	}
	if rec.Black == "" && rec.White == "" {
		return line
	}
	return fmt.Sprintf("%s (Black) v %s (White): %s", cmp.Or(rec.Black, "?"), cmp.Or(rec.White, "?"), line)
}
