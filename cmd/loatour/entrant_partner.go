package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
)

func (a *app) entrantPartnerCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "partner HANDLE PARTNER",
		Short: "Name who plays an entrant's second army in four-handed play",
		Long: `Name who plays an entrant's second army in a four-handed tournament. The pair is ranked as the entrant.

PARTNER is a player's handle, name or address. Somebody new joins the club. With "none", the
entrant plays both armies. Open games go on, with a fresh clock for the move that is due.`,
		Example: `  loatour entrant partner alder "Cedar <cedar@example.org>"
  loatour entrant partner alder none`,
		Args: cobra.ExactArgs(2),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
			partner, err := intake.Partner(args[1])
			if err != nil {
				return "", problem.New("PARTNER: %v", err)
			}
			return d.SetPartner(ctx, a.tournamentID, args[0], partner)
		}),
	}
}
