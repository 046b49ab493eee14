package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/tournament"
)

func (a *app) entrantEditCommand() *cobra.Command {
	var edit director.Edit
	cmd := &cobra.Command{
		Use:   "edit HANDLE",
		Short: "Change an entrant's name, handle, address, rating, club or alias",
		Long: `Change an entrant. A rating, club, country and categories belong to this tournament; the rest
follows the player everywhere. An old handle still finds its player, and its page leads to the new.

An alias is published in place of the name and handle. An empty value clears an address or alias.`,
		Example: `  loatour entrant edit alder --email new@example.org
  loatour entrant edit birch --alias "Player B"`,
		Args: cobra.ExactArgs(1),
	}
	cmd.RunE = a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
		if err := errors.Join(readEdit(cmd, &edit), readEntryEdit(cmd, &edit)); err != nil {
			return "", err
		}
		return d.EditEntrant(ctx, a.tournamentID, args[0], edit)
	})
	addEditFlags(cmd)
	cmd.Flags().String("rating", "", "the new `RATING`, or unrated")
	cmd.Flags().BoolVar(&edit.Renumber, "renumber", false, "give out a Swiss's start numbers again, until round 4 is paired")
	addAffiliationFlags(cmd)
	cmd.MarkFlagsOneRequired("name", "handle", "email", "alias", "rating", "club", "country", "categories", "renumber")
	cmd.MarkFlagsMutuallyExclusive("handle", "renumber")
	return cmd
}

func addEditFlags(cmd *cobra.Command) {
	cmd.Flags().String("name", "", "the new `NAME`")
	cmd.Flags().String("handle", "", "the new `HANDLE`")
	cmd.Flags().String("email", "", "the new `ADDRESS`")
	cmd.Flags().String("alias", "", "a `NAME` to publish in place of the real one")
}

// readEdit reads the flags of addEditFlags.
func readEdit(cmd *cobra.Command, edit *director.Edit) error {
	return errors.Join(
		parseFlag(cmd, "name", pointerTo(intake.Name), &edit.Name),
		parseFlag(cmd, "email", pointerTo(optional(intake.Email)), &edit.Email),
		parseFlag(cmd, "alias", pointerTo(optional(intake.Name)), &edit.Alias),
		parseFlag(cmd, "handle", pointerTo(func(s string) (string, error) { return s, tournament.CheckHandle(s) }), &edit.Handle),
	)
}

func addAffiliationFlags(cmd *cobra.Command) {
	cmd.Flags().String("club", "", "the `NAME` of their club")
	cmd.Flags().String("country", "", "their `COUNTRY`")
	cmd.Flags().String("categories", "", "a `LIST` of those in which they can win prizes, with commas")
}

// readEntryEdit reads the rating, and the flags of addAffiliationFlags.
func readEntryEdit(cmd *cobra.Command, edit *director.Edit) error {
	categories := func(s string) (tournament.Categories, error) {
		list, err := intake.Affiliation(s)
		return intake.Categories(list), err
	}
	return errors.Join(
		parseFlag(cmd, "rating", pointerTo(intake.Rating), &edit.Rating),
		parseFlag(cmd, "club", pointerTo(intake.Affiliation), &edit.Club),
		parseFlag(cmd, "country", pointerTo(intake.Affiliation), &edit.Country),
		parseFlag(cmd, "categories", pointerTo(categories), &edit.Categories),
	)
}

func (a *app) entrantMergeCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "merge HANDLE DUPLICATE",
		Short:   "Make one player of two, in every tournament",
		Long:    "Make one player of two, in every tournament. The first handle stays, and the duplicate's name still finds them.",
		Example: "  loatour entrant merge alder alder-2",
		Args:    cobra.ExactArgs(2),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
			return d.Merge(ctx, args[0], args[1])
		}),
	}
}

func (a *app) entrantUnmergeCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "unmerge DUPLICATE",
		Short:   "Undo a merge",
		Example: "  loatour entrant unmerge alder-2",
		Args:    cobra.ExactArgs(1),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
			return d.Unmerge(ctx, args[0])
		}),
	}
}
