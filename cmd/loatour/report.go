package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/report"
)

func (a *app) reportCommand() *cobra.Command {
	var format *table.Format
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Write an event's final report",
		Long: `Write an event's final report: the champion and how the title was decided, the prizes, every
stage's table, and the games worth seeing. Before the end, it tells of the event so far.

It is meant for the public, so it has aliases in place of names, and no player's address.`,
		Example: "  loatour report\n  loatour report --format html > report.html",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			if *format == table.CSV {
				return usagef("a report is written as text, markdown or html")
			}
			config, err := a.config()
			if err != nil {
				return err
			}
			t, err := c.PublicTournament(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			if !a.json {
				return report.Write(a.stdout, t, config.Site.URL, *format)
			}
			summary, err := report.Summarise(t, config.Site.URL)
			if err != nil {
				return err
			}
			return printJSON(a, []report.Summary{summary})
		}),
	}
	format = tableFormatFlag(cmd)
	cmd.Flag("format").Usage = "text, markdown or html"
	return cmd
}
