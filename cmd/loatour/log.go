package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/director"
)

type eventRow struct {
	At         time.Time `json:"at"`
	Author     string    `json:"author"`
	Action     string    `json:"action"`
	Tournament *string   `json:"tournament"`
	Game       *int      `json:"game"`
	Player     *string   `json:"player"`
	Detail     string    `json:"detail"`
}

func (a *app) logCommand() *cobra.Command {
	var filter director.EventFilter
	var all bool
	cmd := &cobra.Command{
		Use:     "log",
		Short:   "Print who did what, when and why",
		Example: "  loatour log\n  loatour log --game 17",
		Args:    cobra.NoArgs,
		RunE: a.withDirector(func(ctx context.Context, d *director.Director, _ []string) error {
			if !all && filter.Game == 0 {
				settings, err := d.Settings(ctx, a.tournamentID, 0)
				if err != nil {
					return err
				}
				filter.Tournament = settings.ID
			}
			events, err := d.Log(ctx, filter)
			if err != nil {
				return err
			}
			if a.json {
				return printJSON(a, mapped(events, func(e director.Event) eventRow {
					return eventRow{
						At:         e.At,
						Author:     e.Author,
						Action:     e.Action,
						Tournament: orNull(e.Tournament),
						Game:       orNull(e.Game),
						Player:     orNull(e.Player),
						Detail:     e.Detail,
					}
				}))
			}
			for _, e := range events {
				a.printf("%s  %s  %s: %s", e.At.Format(time.DateTime), e.Author, subjectOf(e, all), e.Detail)
			}
			return nil
		}),
	}
	positiveVar(cmd, &filter.Game, "game", "only this game")
	cmd.Flags().BoolVar(&all, "all", false, "every tournament")
	return cmd
}

func subjectOf(e director.Event, withTournament bool) string {
	subject := e.Action
	switch {
	case e.Game != 0:
		subject += fmt.Sprintf(" game %d", e.Game)
	case e.Player != "":
		subject += " " + e.Player
	}
	if withTournament && e.Tournament != "" {
		subject += " in " + e.Tournament
	}
	return subject
}
