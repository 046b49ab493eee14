package main

import (
	"github.com/spf13/cobra"

	"github.com/loatour/loatour/referee"
)

// addRuleFlags lets a command that has no tournament take the rules from its flags.
func addRuleFlags(cmd *cobra.Command, rules *referee.Rules) {
	*rules = referee.DefaultRules()
	flags := cmd.Flags()
	flags.StringVar((*string)(&rules.Variant), "variant", string(rules.Variant), "the `START` of records that name none: standard or scrambled-eggs")
	flags.StringVar((*string)(&rules.Simultaneous), "simultaneous", string(rules.Simultaneous), "the `RULE` when a move connects both sides: mover-wins or draw")
	flags.StringVar((*string)(&rules.Blocked), "blocked", string(rules.Blocked), "the `RULE` when a side has no move: pass, loss or draw")
	flags.IntVar(&rules.Repetition, "repetition", rules.Repetition, "a position must occur `N` times for a draw; 0 for never")
	completeFlag(cmd, "variant", string(referee.Standard), string(referee.ScrambledEggs))
	completeFlag(cmd, "simultaneous", string(referee.SimultaneousMoverWins), string(referee.SimultaneousDraw))
	completeFlag(cmd, "blocked", string(referee.BlockedPass), string(referee.BlockedLoss), string(referee.BlockedDraw))
	cmd.PreRunE = func(*cobra.Command, []string) error { return checkRuleFlags(*rules) }
}

func checkRuleFlags(rules referee.Rules) error {
	if err := rules.Validate(); err != nil {
		return usagef("--%v", err)
	}
	return nil
}
