package main

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/tournament"
)

// amending makes a command's RunE of a use case that changes one game, whose number is the first argument.
func (a *app) amending(use func(context.Context, *director.Director) (*play.Game, error)) func(*cobra.Command, []string) error {
	return a.telling(func(ctx context.Context, c *club.Club, args []string) error {
		id, _ := strconv.Atoi(strings.TrimPrefix(args[0], "#")) // gameArgs has accepted it
		before, err := c.Game(ctx, id)
		if err != nil {
			return err
		}
		g, err := use(ctx, director.New(c))
		if err != nil {
			return err
		}
		if err := a.warnOfChange(ctx, c, before.Outcome, g); err != nil {
			return err
		}
		return a.reportAmended(ctx, c, g, a.formerResult(before.Outcome, g)...)
	})
}

// reportAmended says how a game now stands, with any further lines.
func (a *app) reportAmended(ctx context.Context, c *club.Club, g *play.Game, lines ...string) error {
	if err := a.warnOfMissedQualifiers(ctx, c, g.Place.Tournament); err != nil {
		return err
	}
	if a.json {
		return printJSON(a, []rows.Game{rows.Of(g)})
	}
	return a.done("", append([]string{describeGame(g)}, lines...)...)
}

// formerResult returns a line that says what a game's result was, if it is now another. Beside JSON
// it writes that as a note.
func (a *app) formerResult(before tournament.Outcome, g *play.Game) []string {
	if !before.Decided() || before == g.Outcome {
		return nil
	}
	line := "Its result was: " + before.Describe(g.Black, g.White)
	if a.json {
		a.notef("%s.", line)
	}
	return []string{line}
}

// warnOfChange warns if a round was paired on a result that has changed.
func (a *app) warnOfChange(ctx context.Context, c *club.Club, before tournament.Outcome, g *play.Game) error {
	if !before.Decided() || play.SameScores(before, g.Outcome) {
		return nil
	}
	warning, err := director.New(c).PairedOn(ctx, g)
	if warning != nil {
		a.notef("warning: %s", inTournament(text.Join("; ", warning.Message, hintFor(warning.Remedy)), unlessDefault(ctx, c, g.Place.Tournament)))
	}
	return err
}

func (a *app) warnOfMissedQualifiers(ctx context.Context, c *club.Club, tournamentID string) error {
	if tournamentID == "" { // a friendly game
		return nil
	}
	warnings, err := director.New(c).MissedQualifiers(ctx, tournamentID)
	for _, warning := range warnings {
		a.notef("warning: %s; %s", warning.Message, inTournament(hintFor(warning.Remedy), unlessDefault(ctx, c, tournamentID)))
	}
	return err
}

func (a *app) reopenCommand() *cobra.Command {
	var id int
	var reason string
	cmd := &cobra.Command{
		Use:     "reopen GAME --reason TEXT",
		Short:   "Withdraw a ruling, so that the moves decide again",
		Example: `  loatour reopen 17 --reason "birch's reply was in the junk folder"`,
		Args:    gameArgs(1, &id),
		RunE: a.amending(func(ctx context.Context, d *director.Director) (*play.Game, error) {
			return d.Reopen(ctx, id, reason)
		}),
	}
	requireReason(cmd, &reason)
	return cmd
}

func (a *app) takebackCommand() *cobra.Command {
	var id, ply int
	var reason string
	cmd := &cobra.Command{
		Use:     "takeback GAME --to-ply N --reason TEXT",
		Short:   "Undo a game's last moves",
		Example: `  loatour takeback 17 --to-ply 12 --reason "both agree it was a slip"`,
		Args:    gameArgs(1, &id),
		RunE: a.amending(func(ctx context.Context, d *director.Director) (*play.Game, error) {
			return d.TakeBack(ctx, id, ply, reason)
		}),
	}
	cmd.Flags().IntVar(&ply, "to-ply", 0, "keep the first `N` plies")
	require(cmd, "to-ply")
	requireReason(cmd, &reason)
	return cmd
}
