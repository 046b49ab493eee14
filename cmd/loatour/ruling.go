package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func (a *app) resultCommand() *cobra.Command {
	var (
		id      int
		outcome tournament.Outcome
		forfeit bool
		reason  string
	)
	cmd := &cobra.Command{
		Use:   "result GAME black|white|draw|none --reason TEXT",
		Short: "Rule on a game: a forfeit, a penalty or a correction",
		Long: `Rule on a game, naming the side that wins. "none" is a loss for both. A penalty score is
1/2-0 (a draw for Black, a loss for White) or 0-1/2.

Your ruling outranks the board. The game counts as played unless you add --forfeit.`,
		Example: `  loatour result 17 black --forfeit --reason "birch never replied"
  loatour result 18 none --forfeit --reason "neither replied"
  loatour result 19 1/2-0 --reason "birch broke the rules"`,
		Args: cobra.MatchAll(gameArgs(2, &id), func(_ *cobra.Command, args []string) (err error) {
			outcome, err = parseOutcome(args[1], forfeit)
			return err
		}),
		RunE: a.amending(func(ctx context.Context, d *director.Director) (*play.Game, error) {
			return d.Rule(ctx, id, outcome, tournament.ByDirector, reason)
		}),
	}
	cmd.Flags().BoolVar(&forfeit, "forfeit", false, "the game was not played")
	requireReason(cmd, &reason)
	return cmd
}

func parseOutcome(word string, forfeit bool) (tournament.Outcome, error) {
	reason := referee.ByRuling
	if forfeit {
		reason = referee.ByForfeit
	}
	outcome := tournament.NewOutcome(referee.Draw, reason)
	switch result := strings.NewReplacer("1/2", "½", "0.5", "½", "–", "-").Replace(strings.ToLower(word)); result {
	case "black", "white", "none":
		return tournament.NewOutcome(referee.Result(result), reason), nil
	case "draw":
	case "½-0":
		outcome.White = tournament.Loss
	case "0-½":
		outcome.Black = tournament.Loss
	default:
		return outcome, usagef("%q is not a result: write black, white, draw or none, or a penalty score, 1/2-0 or 0-1/2", word)
	}
	if forfeit {
		return outcome, usagef("a forfeit is won by black, white or none")
	}
	return outcome, nil
}

// amending makes a command's RunE of a use case that changes one game.
func (a *app) amending(use func(context.Context, *director.Director) (*play.Game, error)) func(*cobra.Command, []string) error {
	return a.telling(func(ctx context.Context, c *club.Club, _ []string) error {
		g, err := use(ctx, director.New(c))
		if err != nil {
			return err
		}
		return a.reportAmended(ctx, c, g)
	})
}

// reportAmended says how a game now stands, with any further lines.
func (a *app) reportAmended(ctx context.Context, c *club.Club, g *play.Game, lines ...string) error {
	if err := a.warnOfMissedQualifiers(ctx, c, g.Place.Tournament); err != nil {
		return err
	}
	if a.json {
		return printJSON(a, []gameRow{rowOf(g)})
	}
	return a.done("", append([]string{describeGame(g)}, lines...)...)
}

func (a *app) warnOfMissedQualifiers(ctx context.Context, c *club.Club, tournamentID string) error {
	if tournamentID == "" { // a friendly game
		return nil
	}
	warnings, err := director.New(c).MissedQualifiers(ctx, tournamentID)
	for _, warning := range warnings {
		a.notef("warning: %s; %s", warning.Message, hintFor(warning.Remedy))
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
