package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/computer"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/schedule"
)

// telling is like withClub for a use case that the players are to hear of, even if it comes
// before the first exchange of mail.
func (a *app) telling(use useCase) func(*cobra.Command, []string) error {
	return a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
		if err := a.openDesk(ctx, c); err != nil {
			return err
		}
		return use(ctx, c, args)
	})
}

func (a *app) openDesk(ctx context.Context, c *club.Club) error {
	config, err := a.config()
	if err != nil || config.Mail.Address == "" {
		return err
	}
	return a.desk(c, config).Open(ctx)
}

// nextStep returns the usual next command for a tournament, unless programs have games to play or
// the desk has it in hand. Being only advice, it does not fail.
func (a *app) nextStep(ctx context.Context, c *club.Club, tournamentID, usual string) string {
	if m, err := computer.FindMatch(ctx, c, tournamentID); err == nil && len(m.Open()) > 0 {
		return "loatour match"
	}
	config, err := a.config()
	if err != nil || config.Mail.Address == "" {
		return usual
	}
	if inHand, err := schedule.New(c, schedule.Doors{Mail: true}).InHand(ctx, tournamentID); err != nil || !inHand {
		return usual
	}
	return "loatour mail sync"
}

func (a *app) resolveCommand() *cobra.Command {
	var id int
	var handle, reason string
	cmd := &cobra.Command{
		Use:   "resolve GAME --accept HANDLE",
		Short: "Settle a claim or a dispute in one player's favour",
		Long: `Settle a claim or a dispute by accepting one player's account.

If that player sent a record, it is filed. If not, the other's is dropped and play goes on.`,
		Example: `  loatour resolve 17 --accept alder --reason "the site's log agrees with alder"`,
		Args:    gameArgs(1, &id),
		RunE: a.amending(func(ctx context.Context, d *director.Director) (*play.Game, error) {
			return d.Resolve(ctx, id, handle, reason)
		}),
	}
	cmd.Flags().StringVar(&handle, "accept", "", "the `HANDLE` of the player who is right")
	require(cmd, "accept")
	optionalReason(cmd, &reason)
	return cmd
}

func (a *app) extendCommand() *cobra.Command {
	var (
		extension director.Extension
		all, undo bool
	)
	cmd := &cobra.Command{
		Use:   "extend GAME|--all --days N",
		Short: "Give a game, or all open games, more time",
		Long:  "Add days to the move that is due, to both players' time banks, and to the game's end date.",
		Example: `  loatour extend 17 --days 3 --reason "birch is ill"
  loatour extend --all --days 7 --reason "the holidays"
  loatour extend 17 --undo`,
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case all == (len(args) > 0):
				return usagef("give either a game's number or --all")
			case all:
				return nil
			}
			return gameArgs(1, &extension.Game)(cmd, args)
		},
		RunE: a.telling(func(ctx context.Context, c *club.Club, _ []string) error {
			extension.Tournament = a.tournamentID
			d := director.New(c)
			change, did := d.Extend, "extended by "+text.Count(extension.Days, "day")
			if undo {
				change, did = d.Unextend, "back to the time before the last extension"
			}
			games, err := change(ctx, extension)
			switch {
			case err != nil:
				return err
			case all:
				return a.done("", text.Count(games, "game")+" "+did)
			}
			return a.done("", fmt.Sprintf("Game %d %s", extension.Game, did))
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "extend every open game of the tournament")
	positiveVar(cmd, &extension.Days, "days", "how many days to add")
	cmd.Flags().BoolVar(&undo, "undo", false, "take back the last extension, if nobody has moved since")
	cmd.MarkFlagsOneRequired("days", "undo")
	cmd.MarkFlagsMutuallyExclusive("days", "undo")
	optionalReason(cmd, &extension.Reason)
	return cmd
}

func (a *app) pauseCommand() *cobra.Command {
	return a.clockSwitch(&cobra.Command{
		Use:     "pause",
		Short:   "Stop all clocks and the calendar, or those of the tournament named with -t",
		Example: `  loatour pause --reason "our mail server is moving"`,
	}, (*director.Director).Pause, "stopped", "loatour resume")
}

func (a *app) resumeCommand() *cobra.Command {
	return a.clockSwitch(&cobra.Command{
		Use:     "resume",
		Short:   "Start the clocks and the calendar again after a pause",
		Example: "  loatour resume",
	}, (*director.Director).Resume, "running", "")
}

type clockSwitch func(d *director.Director, ctx context.Context, id, reason string) ([]string, error)

func (a *app) clockSwitch(cmd *cobra.Command, flip clockSwitch, state, next string) *cobra.Command {
	var reason string
	cmd.Args = cobra.NoArgs
	cmd.RunE = a.telling(func(ctx context.Context, c *club.Club, _ []string) error {
		ids, err := flip(director.New(c), ctx, a.tournamentID, reason)
		if err != nil {
			return err
		}
		places := mapped(ids, func(id string) string { return cmp.Or(id, "the friendly games") })
		return a.done(next, "The clocks are "+state+" in "+text.List(places, "and"))
	})
	optionalReason(cmd, &reason)
	return cmd
}

func (a *app) announceCommand() *cobra.Command {
	var subject string
	cmd := &cobra.Command{
		Use:     "announce FILE",
		Short:   "Write to all entrants",
		Long:    "Send a text file to every entrant who has not left, each in a message of their own.",
		Example: `  loatour announce news.txt --subject "The final starts on Monday"`,
		Args:    cobra.ExactArgs(1),
		RunE: a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
			return a.announce(ctx, c, args[0], subject)
		}),
	}
	cmd.Flags().StringVar(&subject, "subject", "Announcement", "the messages' subject `TEXT`")
	return cmd
}

func (a *app) announce(ctx context.Context, c *club.Club, file, subject string) error {
	const maxSize = 1 << 20 // each entrant gets a copy
	config, err := a.configWithMail()
	if err != nil {
		return err
	}
	data, err := a.readFile(file, maxSize)
	if err != nil {
		return err
	}
	body, err := text.Decode(data)
	if err != nil || strings.TrimSpace(body) == "" {
		return problem.New("there is no text to announce").At(file, 0).WithHint("save the announcement as plain text")
	}
	if err := a.desk(c, config).Open(ctx); err != nil {
		return err
	}
	reached, missed, err := director.New(c).Announce(ctx, a.tournamentID, subject, body)
	if err != nil {
		return err
	}
	if len(missed) > 0 {
		a.notef("note: there is no address for %s", text.List(missed, "or"))
	}
	return a.done("loatour mail sync", "The announcement is ready for "+text.Count(reached, "entrant"))
}
