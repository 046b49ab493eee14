package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// addRuleFlags lets a command that has no tournament take the rules from its flags.
func addRuleFlags(cmd *cobra.Command, rules *referee.Rules) {
	*rules = referee.DefaultRules()
	flags := cmd.Flags()
	addVariationFlags(cmd, rules, " of records that name none")
	flags.StringVar((*string)(&rules.Simultaneous), "simultaneous", string(rules.Simultaneous), "the `RULE` when a move connects both sides: mover-wins or draw")
	flags.StringVar((*string)(&rules.Blocked), "blocked", string(rules.Blocked), "the `RULE` when a side has no move: pass, loss or draw")
	flags.IntVar(&rules.Repetition, "repetition", rules.Repetition, "a position must occur `N` times for a draw; 0 for never")
	completeFlag(cmd, "simultaneous", string(referee.SimultaneousMoverWins), string(referee.SimultaneousDraw))
	completeFlag(cmd, "blocked", string(referee.BlockedPass), string(referee.BlockedLoss), string(referee.BlockedDraw))
	cmd.PreRunE = func(*cobra.Command, []string) error { return checkRuleFlags(*rules) }
}

// addVariationFlags adds --variant and --size. Their help ends with what they apply to.
func addVariationFlags(cmd *cobra.Command, rules *referee.Rules, appliesTo string) {
	names := mapped(referee.Variants(), func(v referee.Variant) string { return string(v) })
	cmd.Flags().StringVar((*string)(&rules.Variant), "variant", string(rules.Variant), "the `VARIANT`"+appliesTo+": "+text.List(names, "or"))
	completeFlag(cmd, "variant", names...)
	sizes := fmt.Sprintf("from %d to %d", referee.MinSize, referee.MaxSize)
	cmd.Flags().Func("size", "the size `N` of the standard game's board"+appliesTo+", "+sizes, func(value string) (err error) {
		if rules.Size, err = strconv.Atoi(value); err != nil || rules.Size == 0 {
			return errors.New("it must be a number " + sizes)
		}
		return nil
	})
}

func checkRuleFlags(rules referee.Rules) error {
	if err := rules.Validate(); err != nil {
		return usagef("--%v", err)
	}
	return nil
}

// gameAtPosition starts a game from the value of --position.
func gameAtPosition(rules referee.Rules, fen string) (*referee.Game, error) {
	start, err := rules.ParseFEN(fen)
	if err != nil {
		return nil, problem.New("--position: %v", err).WithHint("the start is %s", rules.Start().FEN())
	}
	return referee.NewGame(start, rules), nil
}
