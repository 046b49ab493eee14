package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/tournament"
)

func (a *app) entrantAddCommand() *cobra.Command {
	var handle string
	var place director.Placement
	cmd := &cobra.Command{
		Use:   "add NAME",
		Short: "Enter a player, also after the start",
		Long: `Enter a player. One who has played before is recognised by handle, address or name.

A latecomer to a Swiss joins the next round or, with --play-now, plays whoever has the bye in
this one. In a round robin they take the rest slot, get added games, or replace somebody who has not played.`,
		Example: `  loatour entrant add "Alder" --email alder@example.org --rating 1850
  loatour entrant add "Hazel" --replaces birch`,
		Args: cobra.ExactArgs(1),
	}
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
		e, err := readPerson(cmd, args[0], handle)
		var given director.Edit
		if err = errors.Join(err, readEntryEdit(cmd, &given), parseFlag(cmd, "partner", intake.Partner, &e.Partner)); err != nil {
			return err
		}
		e.Rating, e.Club, e.Country, e.Categories = orZero(given.Rating), orZero(given.Club), orZero(given.Country), orZero(given.Categories)
		entered, seating, err := a.enter(ctx, c, e, place)
		if err != nil {
			return err
		}
		a.warn(seating.Warnings)
		if a.json {
			return printJSON(a, []admissionRow{newAdmissionRow(entered)})
		}
		a.noteAdmissions([]director.Admission{entered})
		return a.done("", append([]string{fmt.Sprintf("Entered %s as %s", entered.Name, entered.Handle)}, seating.Summary...)...)
	})
	addPersonFlags(cmd, &handle)
	cmd.Flags().String("rating", "", "a `RATING`, for seeding")
	addAffiliationFlags(cmd)
	cmd.Flags().String("partner", "", "who plays the second army in four-handed play: a handle, or a `NAME` with an address")
	addPlacementFlags(cmd, &place)
	cmd.Flags().BoolVar(&place.Now, "play-now", false, "in a Swiss, add a table to this round, against the player with the bye")
	return cmd
}

// enter makes one action of a latecomer's entry and their table.
func (a *app) enter(ctx context.Context, c *club.Club, e tournament.Entrant, place director.Placement) (entered director.Admission, seating director.Seating, err error) {
	err = c.Atomically(ctx, func(c *club.Club) error {
		d := director.New(c)
		if entered, err = d.Enter(ctx, a.tournamentID, e, place); err == nil && place.Now {
			seating, err = d.AddTable(ctx, a.tournamentID, entered.Handle, "")
		}
		return err
	})
	return entered, seating, err
}

func addPlacementFlags(cmd *cobra.Command, place *director.Placement) {
	cmd.Flags().StringVar(&place.Section, "section", "", "the `NAME` of a latecomer's section (default the smallest)")
	cmd.Flags().StringVar(&place.Replaces, "replaces", "", "take over the round-robin games of `HANDLE`, who has not played")
	cmd.MarkFlagsMutuallyExclusive("section", "replaces")
}
