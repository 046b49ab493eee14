package main

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/roster"
)

func (a *app) sessionCommand() *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:     "session",
		Short:   "List or end the web door's sessions, sign-in links and tokens",
		Example: "  loatour session list\n  loatour session end --player alder",
	}, a.sessionListCommand(), a.sessionEndCommand())
}

type credentialRow struct {
	ID       int                   `json:"id"`
	Kind     roster.CredentialKind `json:"kind"`
	Player   *string               `json:"player"`
	Director bool                  `json:"director"`
	Address  *string               `json:"address"`
	Device   *string               `json:"device"`
	Made     time.Time             `json:"made"`
	Expires  *time.Time            `json:"expires"`
}

func newCredentialRow(c roster.Credential) credentialRow {
	return credentialRow{c.ID, c.Kind, orNull(c.Player), c.Director, orNull(c.Address), orNull(c.Device), c.Made, orNull(c.Expires)}
}

func choiceFlags(cmd *cobra.Command, choice *account.Choice) {
	cmd.Flags().StringVar(&choice.Player, "player", "", "those of the member with this `HANDLE`")
	cmd.Flags().BoolVar(&choice.Director, "director", false, "those that open the director's page")
}

func (a *app) sessionListCommand() *cobra.Command {
	var choice account.Choice
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the sessions, links and tokens that still work",
		Example: "  loatour session list\n  loatour session list --director",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			found, err := account.List(ctx, c, choice)
			switch {
			case err != nil:
				return err
			case a.json:
				return printJSON(a, mapped(found, newCredentialRow))
			case len(found) == 0:
				return a.done("", "There is no session, link or token")
			}
			return credentialTable(found).Write(a.stdout, table.Text)
		}),
	}
	choiceFlags(cmd, &choice)
	return cmd
}

func credentialTable(credentials []roster.Credential) *table.Table {
	list := &table.Table{Columns: []table.Column{
		{Header: "No.", Right: true}, {Header: "Kind"}, {Header: "For"}, {Header: "Made"}, {Header: "Expires"}, {Header: "Device", Optional: true},
	}}
	for _, c := range credentials {
		holders, expires := strings.Fields(c.Player+" "+c.Address), "never"
		if c.Director {
			holders = append(holders, "the director")
		}
		if !c.Expires.IsZero() {
			expires = c.Expires.Format(time.DateOnly)
		}
		list.Add(strconv.Itoa(c.ID), string(c.Kind), strings.Join(holders, ", "), c.Made.Format(time.DateOnly), expires, c.Device)
	}
	return list
}

func (a *app) sessionEndCommand() *cobra.Command {
	var choice account.Choice
	var all bool
	cmd := &cobra.Command{
		Use:     "end [NUMBER]",
		Short:   "End a session, link or token, or all of somebody's",
		Example: "  loatour session end 7\n  loatour session end --player alder\n  loatour session end --all",
		Args:    cobra.MaximumNArgs(1),
		RunE: a.withClub(func(ctx context.Context, c *club.Club, args []string) (err error) {
			if len(args) == 1 {
				if choice.ID, err = strconv.Atoi(args[0]); err != nil || choice.ID < 1 {
					return usagef("%q is not a number that 'loatour session list' shows", args[0])
				}
			}
			if all != (choice == account.Choice{}) {
				return usagef("say which to end: give a NUMBER, --player or --director, or else --all")
			}
			ended, err := account.End(ctx, c, choice)
			if err != nil {
				return err
			}
			return a.done("", "Ended "+countByKind(ended))
		}),
	}
	choiceFlags(cmd, &choice)
	cmd.Flags().BoolVar(&all, "all", false, "everybody's")
	return cmd
}

func countByKind(credentials []roster.Credential) string {
	if len(credentials) == 0 {
		return "nothing"
	}
	var counts []string
	for _, kind := range []roster.CredentialKind{roster.Session, roster.Link, roster.Token} {
		if of := slices.DeleteFunc(slices.Clone(credentials), func(c roster.Credential) bool { return c.Kind != kind }); len(of) > 0 {
			counts = append(counts, text.Count(len(of), string(kind)))
		}
	}
	return text.List(counts, "and")
}
