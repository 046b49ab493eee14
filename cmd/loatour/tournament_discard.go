package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/director"
)

func (a *app) tournamentDiscardCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "discard -t ID",
		Short: "Set aside a tournament that was made by mistake",
		Long: `Take a tournament out of every list, page and rating, stop its mail, and free its id. Its
players stay known to the club, and are not told.

Nothing is deleted: 'loatour tournament restore' brings it back.`,
		Example: "  loatour tournament discard -t email-2026",
		Args: cobra.MatchAll(cobra.NoArgs, func(*cobra.Command, []string) error {
			if a.tournamentID == "" {
				return usagef("say which tournament to discard, with -t ID")
			}
			return nil
		}),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, _ []string) (string, error) {
			t, err := d.Discard(ctx, a.tournamentID)
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("Discarded %s. To bring it back, run 'loatour tournament restore %s'", t.Name, t.ID), nil
		}),
	}
}

func (a *app) tournamentRestoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "restore ID",
		Short:   "Bring back a discarded tournament",
		Long:    "Bring back the tournament that was last discarded with this id. No clock has run meanwhile.",
		Example: "  loatour tournament restore email-2026",
		Args:    cobra.ExactArgs(1),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
			t, err := d.Restore(ctx, args[0])
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("Restored %s (%s)", t.Name, t.ID), nil
		}),
	}
}
