package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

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
		RunE: a.withDirector(func(ctx context.Context, d *director.Director, _ []string) error {
			items, err := d.Status(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			byMail, err := d.Attention(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			for i, item := range items {
				if item.Kind == "progress" {
					items[i].Next = a.nextStep(ctx, d, item.Tournament, item.Next)
				}
			}
			items = mergeItems(items, byMail)
			if a.json {
				return printJSON(a, mapped(items, func(i director.Item) statusRow {
					return statusRow{orNull(i.Tournament), i.Kind, orNull(i.Game), i.Message, orNull(i.Next)}
				}))
			}
			for _, item := range items {
				a.printItem(item)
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

func (a *app) printItem(item director.Item) {
	line := fmt.Sprintf("  %s: %s", item.Kind, item.Message)
	switch {
	case item.Kind == "progress":
		line = fmt.Sprintf("%s: %s", item.Tournament, item.Message)
	case item.Tournament == "":
		line = strings.TrimSpace(line)
	case item.Game != 0:
		line = fmt.Sprintf("  game %d, %s: %s", item.Game, item.Kind, item.Message)
	}
	a.printf("%s", line)
	if item.Next != "" {
		a.printf("    next: %s", item.Next)
	}
}
