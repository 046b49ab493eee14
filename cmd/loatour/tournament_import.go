package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

func (a *app) tournamentImportCommand() *cobra.Command {
	settings := tournament.DefaultSettings()
	var keepRepeats bool
	cmd := &cobra.Command{
		Use:   "import FILE... --name NAME",
		Short: "Make a past event out of its game records",
		Long: `Make a past event out of its game records: the players, who met whom, and the verdicts.

The event has no rounds, is ranked as a round robin, and is finished. If any record is
refused, nothing is imported.`,
		Example: `  loatour tournament import final.sgf --name "Final 2003" --tiebreaks DE`,
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			settings.Name = text.Line(settings.Name)
			settings.ID = cmp.Or(settings.ID, tournament.MakeID(settings.Name))
			if err := cmp.Or(parseFlag(cmd, "dates", intake.Dates, &settings.Dates), settings.Validate()); err != nil {
				return err
			}
			past, err := a.readPastEvent(settings, args, keepRepeats)
			if err != nil {
				return err
			}
			return a.creating(cmd.Context(), func(c *club.Club) error {
				t, err := director.New(c).Import(cmd.Context(), past)
				if err != nil {
					return err
				}
				a.notes(past.Notes)
				if past.Repeats > 0 {
					a.notef("hint: if they are other games with the same moves, run 'loatour tournament discard -t %s' and import again with --keep-duplicates", t.ID)
				}
				return a.done("loatour publish", fmt.Sprintf("Imported %s (%s): %s, %s%s", t.Name, t.ID,
					text.Count(len(t.Entrants), "player"), text.Count(len(t.Sections[0].Games), "game"), title(t)))
			})
		},
	}
	cmd.Flags().StringVar(&settings.Name, "name", "", "the event's `NAME`")
	cmd.Flags().StringVar(&settings.ID, "id", "", "its `ID` (default made from the name)")
	cmd.Flags().Var((*tiebreakList)(&settings.Tiebreaks), "tiebreaks", "its tie-breaks, with commas (default DE,SB,WIN)")
	cmd.Flags().BoolVar(&keepRepeats, "keep-duplicates", false, "keep a game that has the same players and moves as another")
	addDatesFlag(cmd)
	addRuleFlags(cmd, &settings.Rules)
	require(cmd, "name")
	return cmd
}

func addDatesFlag(cmd *cobra.Command) {
	cmd.Flags().String("dates", "", "when it was played, as a `DAY` or as FIRST..LAST (default the dates in the file)")
}

func (a *app) readPastEvent(settings tournament.Settings, args []string, keepRepeats bool) (*director.PastEvent, error) {
	var records []*record.Record
	var faults []error
	for _, item := range a.readRecords(args) {
		if faults = append(faults, item.err); item.err == nil {
			records = append(records, item.record)
		}
	}
	report, finish := a.progress("Replaying games")
	defer finish()
	past, err := director.NewPastEvent(settings, records, keepRepeats, report)
	return past, errors.Join(append(faults, err)...)
}
