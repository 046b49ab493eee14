package main

import (
	"context"
	"fmt"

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

func (a *app) printItem(item director.Item) {
	line := fmt.Sprintf("  %s: %s", item.Kind, item.Message)
	switch {
	case item.Kind == "progress":
		line = fmt.Sprintf("%s: %s", item.Tournament, item.Message)
	case item.Game != 0:
		line = fmt.Sprintf("  game %d, %s: %s", item.Game, item.Kind, item.Message)
	}
	a.printf("%s", line)
	if item.Next != "" {
		a.printf("    next: %s", item.Next)
	}
}
