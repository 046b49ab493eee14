package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/director"
)

func (a *app) entrantWithdrawCommand() *cobra.Command {
	return a.leaving((*director.Director).Withdraw, &cobra.Command{
		Use:     "withdraw HANDLE",
		Short:   "Withdraw a player, forfeiting their open games",
		Example: `  loatour entrant withdraw cedar --reason "moving house"`,
	})
}

func (a *app) entrantExpelCommand() *cobra.Command {
	return a.leaving((*director.Director).Expel, &cobra.Command{
		Use:     "expel HANDLE",
		Short:   "Withdraw a player, and rank them below the others",
		Example: `  loatour entrant expel cedar --reason "used a program"`,
	})
}

func (a *app) leaving(leave func(d *director.Director, ctx context.Context, tournament, name, reason string) (string, error), cmd *cobra.Command) *cobra.Command {
	var reason string
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
		return leave(d, ctx, a.tournamentID, args[0], reason)
	})
	optionalReason(cmd, &reason)
	return cmd
}

func (a *app) entrantReturnCommand() *cobra.Command {
	return a.joining((*director.Director).Return, &cobra.Command{
		Use:   "return HANDLE",
		Short: "Bring back a player who had left",
		Long: `Bring back a player who had left. In a round robin their forfeited games reopen.
In a Swiss those stand, and they are paired again from the next round.`,
		Example: "  loatour entrant return cedar",
	})
}

func (a *app) entrantApproveCommand() *cobra.Command {
	return a.joining((*director.Director).Approve, &cobra.Command{
		Use:     "approve HANDLE",
		Short:   "Accept an entry that came by mail; withdraw turns one down",
		Example: "  loatour entrant approve hazel",
	})
}

func (a *app) joining(join func(d *director.Director, ctx context.Context, tournament, name string, p director.Placement) (string, error), cmd *cobra.Command) *cobra.Command {
	var place director.Placement
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
		return join(d, ctx, a.tournamentID, args[0], place)
	})
	addPlacementFlags(cmd, &place)
	return cmd
}
