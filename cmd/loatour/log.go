package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
)

type eventRow struct {
	At         time.Time    `json:"at"`
	Author     string       `json:"author"`
	Role       journal.Role `json:"role"`
	Action     string       `json:"action"`
	Tournament *string      `json:"tournament"`
	Game       *int         `json:"game"`
	Player     *string      `json:"player"`
	Detail     string       `json:"detail"`
	Reason     *string      `json:"reason"`
}

func (a *app) logCommand() *cobra.Command {
	var filter journal.Filter
	var all bool
	cmd := &cobra.Command{
		Use:     "log",
		Short:   "Print who did what, when and why",
		Example: "  loatour log\n  loatour log --game 17",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			if !all && filter.Game == 0 {
				t, err := c.Heading(ctx, a.tournamentID)
				switch {
				case err == nil:
					filter.Tournament = t.ID
				case !a.hasNoTournament(ctx, c): // a club of friendly games alone has one log
					return err
				}
			}
			events, err := c.Log(ctx, filter)
			if err != nil {
				return err
			}
			if a.json {
				return printJSON(a, mapped(events, func(e journal.Event) eventRow {
					return eventRow{
						At:         e.At,
						Author:     e.By.String(),
						Role:       e.By.Role,
						Action:     string(e.Kind),
						Tournament: orNull(e.Tournament),
						Game:       orNull(e.Game),
						Player:     orNull(e.Player),
						Detail:     e.Detail,
						Reason:     orNull(e.Reason),
					}
				}))
			}
			for _, e := range events {
				a.printf("%s  %s  %s: %s", e.At.Format(time.DateTime), e.By, subjectOf(e, all), e.Detail)
			}
			return nil
		}),
	}
	positiveVar(cmd, &filter.Game, "game", "only this game")
	cmd.Flags().BoolVar(&all, "all", false, "every tournament, and the friendly games")
	return cmd
}

func (a *app) hasNoTournament(ctx context.Context, c *club.Club) bool {
	headings, err := c.Headings(ctx)
	return err == nil && len(headings) == 0 && a.tournamentID == ""
}

func subjectOf(e journal.Event, withTournament bool) string {
	subject := string(e.Kind)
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
