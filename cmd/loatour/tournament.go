package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func (a *app) tournamentCommand() *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:     "tournament",
		Short:   "List, close and import tournaments",
		Example: "  loatour tournament list",
	}, a.tournamentListCommand(), a.tournamentFinishCommand(), a.tournamentReopenCommand(), a.tournamentImportCommand(),
		a.tournamentDiscardCommand(), a.tournamentRestoreCommand())
}

type tournamentRow struct {
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	System   string     `json:"system"`
	Status   string     `json:"status"`
	Entrants int        `json:"entrants"`
	Created  time.Time  `json:"created"`
	Finished *time.Time `json:"finished"`
}

func newTournamentRow(h tournament.Tournament, entrants int) tournamentRow {
	row := tournamentRow{
		ID:       h.ID,
		Name:     h.Name,
		System:   string(h.System),
		Status:   "finished",
		Entrants: entrants,
		Created:  h.Created,
		Finished: orNull(h.Finished),
	}
	if h.Running() {
		row.Status = "running"
	}
	if len(h.Stages) > 1 {
		row.System = "stages"
	}
	return row
}

func (a *app) tournamentListCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the club's tournaments",
		Example: "  loatour tournament list",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			headings, err := c.Headings(ctx)
			if err != nil {
				return err
			}
			entries, err := c.CountEntries(ctx)
			if err != nil {
				return err
			}
			rows := mapped(headings, func(h tournament.Tournament) tournamentRow { return newTournamentRow(h, entries[h.ID]) })
			if a.json {
				return printJSON(a, rows)
			}
			t := table.Table{Columns: []table.Column{
				{Header: "ID"}, {Header: "Name", Wrap: true}, {Header: "System"}, {Header: "Entrants", Right: true}, {Header: "Status"},
			}}
			for _, r := range rows {
				t.Add(r.ID, r.Name, r.System, number(r.Entrants), r.Status)
			}
			return t.Write(a.stdout, table.Text)
		}),
	}
}

func (a *app) tournamentFinishCommand() *cobra.Command {
	var abandon bool
	cmd := &cobra.Command{
		Use:     "finish",
		Short:   "Close a tournament, early if rounds remain",
		Example: "  loatour tournament finish",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			t, err := director.New(c).Finish(ctx, a.tournamentID, abandon)
			if err != nil {
				return err
			}
			if next := director.Unpaired(t); next != "" {
				a.notef("note: %s was still to be paired; to play on, run 'loatour tournament reopen -t %s'", next, t.ID)
			}
			return a.done("loatour publish", t.Name+" is finished"+title(t))
		}),
	}
	cmd.Flags().BoolVar(&abandon, "abandon", false, "close it although games are open; they count for nothing")
	return cmd
}

// title ends a sentence with who won, if that can be told.
func title(t *tournament.Tournament) string {
	champions, _ := standings.Champions(t) // 'standings' says why, if a tie-break cannot be used
	names := text.List(mapped(champions, func(p tournament.Player) string { return p.Name }), "and")
	switch len(champions) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("; %s won", names)
	}
	return fmt.Sprintf("; %s share the title", names)
}

func (a *app) tournamentReopenCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "reopen",
		Short:   "Let a finished tournament run again",
		Example: "  loatour tournament reopen -t email-2026",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			t, err := director.New(c).Unfinish(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			return a.done("loatour status", t.Name+" is running again")
		}),
	}
}
