package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
)

func (a *app) entrantAddCommand() *cobra.Command {
	var handle string
	var place director.Placement
	cmd := &cobra.Command{
		Use:   "add NAME",
		Short: "Enter a player, also after the start",
		Long: `Enter a player. One who has played before is recognised by handle, address or name.

A latecomer to a Swiss joins the next round. In a round robin they take the rest slot, get
added games, or replace somebody who has not played.`,
		Example: `  loatour entrant add "Alder" --email alder@example.org --rating 1850
  loatour entrant add "Hazel" --replaces birch`,
		Args: cobra.ExactArgs(1),
	}
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
		e, err := readPerson(cmd, args[0], handle)
		if err = errors.Join(err, parseFlag(cmd, "rating", intake.Rating, &e.Rating)); err != nil {
			return err
		}
		entered, err := director.New(c).Enter(ctx, a.tournamentID, e, place)
		if err != nil {
			return err
		}
		if a.json {
			return printJSON(a, []admissionRow{newAdmissionRow(entered)})
		}
		a.noteAdmissions([]director.Admission{entered})
		return a.done("", fmt.Sprintf("Entered %s as %s", entered.Name, entered.Handle))
	})
	addPersonFlags(cmd, &handle)
	cmd.Flags().String("rating", "", "a `RATING`, for seeding")
	addPlacementFlags(cmd, &place)
	return cmd
}

func addPlacementFlags(cmd *cobra.Command, place *director.Placement) {
	cmd.Flags().StringVar(&place.Section, "section", "", "the `NAME` of a latecomer's section (default the smallest)")
	cmd.Flags().StringVar(&place.Replaces, "replaces", "", "take over the round-robin games of `HANDLE`, who has not played")
	cmd.MarkFlagsMutuallyExclusive("section", "replaces")
}
