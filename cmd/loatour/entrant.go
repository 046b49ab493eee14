package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

func (a *app) entrantCommand() *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:     "entrant",
		Short:   "Manage the field",
		Example: "  loatour entrant add Alder --email alder@example.org\n  loatour entrant list",
	},
		a.entrantAddCommand(), a.entrantImportCommand(), a.entrantListCommand(), a.entrantEditCommand(),
		a.entrantApproveCommand(), a.entrantWithdrawCommand(), a.entrantExpelCommand(), a.entrantReturnCommand(),
		a.entrantByeCommand(), a.entrantForbidCommand(), a.entrantAllowCommand(),
		a.entrantMergeCommand(), a.entrantUnmergeCommand(), a.entrantPartnerCommand(),
	)
}

// reporting makes a command's RunE of a use case that says in a line what it did.
func (a *app) reporting(use func(ctx context.Context, d *director.Director, args []string) (string, error)) func(*cobra.Command, []string) error {
	return a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
		did, err := use(ctx, director.New(c), args)
		if err != nil {
			return err
		}
		return a.done("", did)
	})
}

type entrantRow struct {
	Handle  string  `json:"handle"`
	Name    string  `json:"name"`
	Email   *string `json:"email"`
	Rating  *int    `json:"rating"`
	Alias   *string `json:"alias"`
	Status  string  `json:"status"`
	Partner string  `json:"partner,omitempty"`

	Club       string   `json:"club,omitempty"`
	Country    string   `json:"country,omitempty"`
	Categories []string `json:"categories,omitempty"`
}

func newEntrantRow(e tournament.Entrant) entrantRow {
	return entrantRow{
		Handle:  e.Handle,
		Name:    e.Name,
		Email:   orNull(e.Email),
		Rating:  orNull(e.Rating),
		Alias:   orNull(e.Alias),
		Status:  e.Status.String(),
		Partner: e.Partner.Handle,

		Club: e.Club, Country: e.Country, Categories: e.Categories.List(),
	}
}

func (a *app) entrantListCommand() *cobra.Command {
	var format *table.Format
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the entrants, in order of entry",
		Example: "  loatour entrant list\n  loatour entrant list --format csv > entrants.csv",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			entrants, err := c.Entrants(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			if a.json {
				return printJSON(a, mapped(entrants, newEntrantRow))
			}
			list := table.Table{Columns: entrantColumns("Status")}
			usual := len(list.Columns)
			for _, header := range []string{"Partner", "Club", "Country", "Categories"} {
				list.Columns = append(list.Columns, table.Column{Header: header, Wrap: true})
			}
			for _, e := range entrants {
				list.Add(e.Handle, e.Name, e.Email, number(e.Rating), e.Status.String(), e.Partner.Handle, e.Club, e.Country, string(e.Categories))
			}
			dropEmptyColumns(&list, usual)
			return list.Write(a.stdout, *format)
		}),
	}
	format = tableFormatFlag(cmd)
	return cmd
}

func entrantColumns(last string) []table.Column {
	return []table.Column{{Header: "Handle"}, {Header: "Name", Wrap: true}, {Header: "Email"}, {Header: "Rating", Right: true}, {Header: last}}
}
