package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
)

type statusRow struct {
	Tournament *string `json:"tournament"`
	Kind       string  `json:"kind"`
	Game       *int    `json:"game"`
	Message    string  `json:"message"`
	Next       *string `json:"next"`
}

func (a *app) statusCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "status",
		Short:   "Say what is open or needs attention, and what to do next",
		Example: "  loatour status",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			items, err := director.New(c).Status(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			byMail, err := director.New(c).Attention(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			notes, err := director.New(c).Notes(ctx)
			if err != nil {
				return err
			}
			rows := mapped(append(mergeItems(items, byMail), notes...), func(item director.Item) statusRow {
				next := commandFor(item.Next)
				if item.Kind == "progress" {
					next = a.nextStep(ctx, c, item.Tournament, next)
				}
				return statusRow{orNull(item.Tournament), item.Kind, orNull(item.Game), item.Message, orNull(next)}
			})
			if a.json {
				return printJSON(a, rows)
			}
			if len(rows) == 0 {
				a.printf("Nothing needs your attention.")
			}
			for _, row := range rows {
				a.printStatus(row)
			}
			return nil
		}),
	}
}

// mergeItems puts what needs attention under its tournament, ahead of the games that are merely
// open. What belongs to the club as a whole comes last.
func mergeItems(general, byMail []director.Item) (items []director.Item) {
	for _, item := range general {
		items = append(items, item)
		byMail = slices.DeleteFunc(byMail, func(m director.Item) bool {
			if m.Tournament == item.Tournament {
				items = append(items, m)
			}
			return m.Tournament == item.Tournament
		})
	}
	return append(items, byMail...)
}

func (a *app) printStatus(row statusRow) {
	line := row.Kind + ": " + row.Message
	if row.Game != nil {
		line = fmt.Sprintf("game %d, %s", *row.Game, line)
	}
	switch {
	case row.Kind == "progress":
		line = orZero(row.Tournament) + ": " + row.Message
	case row.Tournament != nil:
		line = "  " + line
	}
	a.printf("%s", line)
	if row.Next != nil {
		a.printf("    next: %s", *row.Next)
	}
}

func (a *app) mailDismissCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "dismiss",
		Short: "Take the messages that you have read out of the status",
		Long: `Take out of 'loatour status' the messages to the director, those that the desk could not
understand, and the entries that were never confirmed. They leave by themselves after 30 days.`,
		Example: "  loatour mail dismiss",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			if err := director.New(c).DismissNotes(ctx); err != nil {
				return err
			}
			return a.done("", "Dismissed the messages")
		}),
	}
}
