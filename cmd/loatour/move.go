package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/referee"
)

func (a *app) moveCommand() *cobra.Command {
	var id int
	var handle string
	cmd := &cobra.Command{
		Use:   "move GAME MOVE --by HANDLE",
		Short: "Enter one move for a player, as from a postcard",
		Long: `Enter a move that came by postcard or phone. The referee checks it like any other.

With mail on, both players are told. Without it, you pass the move on, and the opponent's clock starts now.`,
		Example: "  loatour move 17 d1-b3 --by alder",
		Args:    gameArgs(2, &id),
		RunE: a.telling(func(ctx context.Context, c *club.Club, args []string) error {
			move, ok := notation.Parse(args[1])
			if !ok {
				return problem.New("%.40q is not a move", args[1]).WithHint("write it as d1-b3")
			}
			return a.move(ctx, c, id, handle, move)
		}),
	}
	cmd.Flags().StringVar(&handle, "by", "", "the `HANDLE` of the player whose move it is")
	require(cmd, "by")
	return cmd
}

func (a *app) move(ctx context.Context, c *club.Club, id int, handle string, move referee.Move) error {
	config, err := a.config()
	if err != nil {
		return err
	}
	player, err := c.Player(ctx, handle)
	if err != nil {
		return err
	}
	revision, err := c.Revision(ctx)
	if err != nil {
		return err
	}
	g, err := games.OnBehalfOf(c, cmp.Or(player.Handle, handle)).Move(ctx, id, move)
	if illegal, ok := errors.AsType[*referee.IllegalMoveError](err); ok {
		return problem.New("game %d: %v", id, illegal).WithHint("%s", illegal.Hint())
	}
	var lines []string
	if err == nil {
		lines, err = movesSince(ctx, c, id, revision)
	}
	if err == nil {
		var replies []string
		g, replies, err = withComputersReply(ctx, c, g)
		lines = append(lines, replies...)
	}
	if err == nil && config.Mail.Address == "" && config.Web.Listen == "" {
		g, err = games.OnBehalfOf(c, g.ToMove()).Show(ctx, id, play.ByDirector)
	}
	switch {
	case err != nil:
		return err
	case a.json:
		return printJSON(a, []rows.Game{rows.Of(g)})
	case !g.Open():
		return a.done("", append(lines, describeGame(g))...)
	}
	return a.done("", append(lines, fmt.Sprintf("%s, and %s is to move", describeGame(g), g.ToMove()))...)
}

// movesSince words the moves of a game that the log has after a revision. Conditional moves may
// have answered the one that was entered, and the director may have to pass them on.
func movesSince(ctx context.Context, c *club.Club, id, revision int) (lines []string, err error) {
	events, err := c.Log(ctx, journal.Filter{After: revision, Game: id})
	for _, e := range events {
		if e.Kind == journal.Move {
			lines = append(lines, fmt.Sprintf("%s played %s", e.Player, e.Moves[0]))
		}
	}
	return lines, err
}
