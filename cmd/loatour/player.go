package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

func (a *app) playerCommand() *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:     "player",
		Short:   "Manage the club's members, in a tournament or not",
		Example: "  loatour player add Alder --email alder@example.org\n  loatour player list",
	}, a.playerAddCommand(), a.playerListCommand(), a.playerEditCommand())
}

type playerRow struct {
	Handle     string            `json:"handle"`
	Name       string            `json:"name"`
	Email      *string           `json:"email"`
	Alias      *string           `json:"alias"`
	Rating     *int              `json:"rating"`
	Challenges roster.Challenges `json:"challenges"`
}

func newPlayerRow(m members.Listing) playerRow {
	return playerRow{m.Handle, m.Name, orNull(m.Email), orNull(m.Alias), orNull(m.Rating), m.Challenges}
}

func (a *app) playerAddCommand() *cobra.Command {
	var handle string
	cmd := &cobra.Command{
		Use:     "add NAME",
		Short:   "Add a member who wants friendly games",
		Long:    "Add a member who is in no tournament, and list them among those who want games. The first also creates the database.",
		Example: `  loatour player add "Alder" --email alder@example.org`,
		Args:    cobra.ExactArgs(1),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := readPerson(cmd, args[0], handle)
		if err != nil {
			return err
		}
		return a.creating(cmd.Context(), func(c *club.Club) error {
			p, err := director.New(c).AddPlayer(cmd.Context(), e)
			switch {
			case err != nil:
				return err
			case a.json:
				return printJSON(a, []playerRow{newPlayerRow(members.Listing{Player: p})})
			}
			return a.done("", fmt.Sprintf("Added %s as %s", p.Name, p.Handle))
		})
	}
	addPersonFlags(cmd, &handle)
	return cmd
}

func addPersonFlags(cmd *cobra.Command, handle *string) {
	cmd.Flags().StringVar(handle, "handle", "", "a short, lasting `HANDLE` (default made from the name)")
	cmd.Flags().String("email", "", "the player's `ADDRESS`")
}

// readPerson reads a name, and the flags of addPersonFlags.
func readPerson(cmd *cobra.Command, name, handle string) (tournament.Entrant, error) {
	e, err := intake.Person(name)
	err = errors.Join(err, parseFlag(cmd, "email", optional(intake.Email), &e.Email))
	if e.Handle = handle; handle != "" {
		err = errors.Join(err, tournament.CheckHandle(handle))
	}
	return e, err
}

func (a *app) playerListCommand() *cobra.Command {
	var format *table.Format
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the club's members, with their ratings",
		Example: "  loatour player list",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			all, err := members.All(ctx, c)
			if err != nil {
				return err
			}
			if a.json {
				return printJSON(a, mapped(all, newPlayerRow))
			}
			list := table.Table{Columns: entrantColumns("Challenges")}
			for _, m := range all {
				list.Add(m.Handle, m.Name, m.Email, number(m.Rating), string(m.Challenges))
			}
			return list.Write(a.stdout, *format)
		}),
	}
	format = tableFormatFlag(cmd)
	return cmd
}

func (a *app) playerEditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit HANDLE",
		Short:   "Change a member's name, address or alias, or whether they take challenges",
		Example: "  loatour player edit alder --email new@example.org\n  loatour player edit birch --challenges refused",
		Args:    cobra.ExactArgs(1),
	}
	cmd.RunE = a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
		var edit director.Edit
		if err := errors.Join(readEdit(cmd, &edit), parseFlag(cmd, "challenges", pointerTo(roster.ParseChallenges), &edit.Challenges)); err != nil {
			return "", err
		}
		return d.EditPlayer(ctx, args[0], edit)
	})
	addEditFlags(cmd)
	cmd.Flags().String("challenges", "", "`HOW` they stand to friendly games: listed, unlisted or refused")
	cmd.MarkFlagsOneRequired("name", "handle", "email", "alias", "challenges")
	return cmd
}
