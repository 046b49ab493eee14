package main

import (
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

func (a *app) playCommand() *cobra.Command {
	var (
		rules     referee.Rules
		options   engine.Options
		side, fen string
	)
	t := &terminalGame{app: a, level: engine.DefaultLevel}
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play a game against the computer",
		Long: `Play a game against the computer, in the terminal. The game's record is printed at the end.

A beginner beats level 1, and level 8 is the full strength.

` + terminalGameHelp,
		Example: `  loatour play
  loatour play --level 6 --side white
  loatour play --variant gemma`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := checkEngineFlags(options); err != nil {
				return err
			}
			if t.person, err = parseSide(side); err != nil {
				return err
			}
			if t.game, err = gameFrom(fen, rules); err != nil {
				return err
			}
			if !cmd.Flag("seed").Changed {
				t.seed = rand.Uint64()
			}
			t.engine = engine.New(options)
			return t.run(cmd.Context())
		},
	}
	addLevelFlag(cmd, &t.level, "the computer's level, from 1 to 8")
	cmd.Flags().StringVar(&side, "side", "black", "your `SIDE`: black, who moves first, or white")
	cmd.Flags().StringVar(&fen, "position", "", "start from this `FEN`")
	cmd.Flags().Uint64Var(&t.seed, "seed", 0, "with the same `N` the computer plays the same way (default random)")
	completeFlag(cmd, "side", "black", "white")
	addRuleFlags(cmd, &rules)
	addEngineFlags(cmd, &options)
	return cmd
}

func parseSide(name string) (referee.Side, error) {
	for _, side := range []referee.Side{referee.Black, referee.White} {
		if strings.EqualFold(name, side.String()) {
			return side, nil
		}
	}
	return 0, usagef("--side must be black or white, not %q", name)
}

// gameFrom starts a game at a position, or at the variation's start if there is none.
func gameFrom(fen string, rules referee.Rules) (*referee.Game, error) {
	if fen == "" {
		return rules.NewGame(), nil
	}
	return gameAtPosition(rules, fen)
}
