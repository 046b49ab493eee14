package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/slip"
)

func (a *app) resultCommand() *cobra.Command {
	var id int
	var result director.Result
	cmd := &cobra.Command{
		Use:   "result GAME RESULT",
		Short: "Report a game's result, or rule on it",
		Long: `Give a game its result: the winner's handle, black, white or draw, or a score. Black moves
first, so 1-0 is a win for Black. The game counts as played unless you add --forfeit.

Without --reason it is a report, as from a result slip, and a record that comes later must
agree with it. With --reason it is your ruling, which outranks the board and is published.
It takes one to change a result, or for a penalty: none (a loss for both), 1/2-0 or 0-1/2.`,
		Example: `  loatour result 17 alder
  loatour result 18 1-0 --forfeit
  loatour result 17 birch --reason "the slip was misread"
  loatour result 19 1/2-0 --reason "birch broke the rules"`,
		Args: gameArgs(2, &id),
		PreRunE: func(_ *cobra.Command, args []string) error {
			result.Word = args[1]
			if err := result.Check(); err != nil {
				return usageError{err}
			}
			return nil
		},
		RunE: a.amending(func(ctx context.Context, d *director.Director) (*play.Game, error) {
			g, err := d.EnterResult(ctx, id, result)
			if problem.CodeOf(err) == slip.CodeNoResult {
				err = usageError{err}
			}
			return g, err
		}),
	}
	cmd.Flags().BoolVar(&result.Forfeit, "forfeit", false, "the game was not played")
	optionalReason(cmd, &result.Reason)
	return cmd
}
