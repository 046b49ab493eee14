package main

import (
	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/uci"
)

func (a *app) engineCommand() *cobra.Command {
	var settings uci.Settings
	cmd := &cobra.Command{
		Use:   "engine",
		Short: "Play as an engine, by UCI or UGI",
		Long: `Play as an engine: read UCI or UGI commands on standard input, and answer on standard output.

Moves are written b1b3, and a pass 0000. Black moves first, so wtime is Black's time. The flags set
the defaults of the options, which the command "uci" lists.`,
		Example: `  printf 'position startpos moves b1b3\ngo depth 12\n' | loatour engine
  loatour engine --threads 2 --simultaneous draw`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkEngineFlags(settings.Engine); err != nil {
				return err
			}
			return uci.Serve(cmd.Context(), a.stdin, a.stdout, "loatour "+versionText(), settings)
		},
	}
	addRuleFlags(cmd, &settings.Rules)
	addEngineFlags(cmd, &settings.Engine)
	addLevelFlag(cmd, &settings.Level, "play no better than level `N`, from 1 to 8")
	return cmd
}

func addEngineFlags(cmd *cobra.Command, o *engine.Options) {
	cmd.Flags().IntVar(&o.MemoryMiB, "memory", engine.DefaultMemoryMiB, "remember positions in at most `N` MiB")
	cmd.Flags().IntVar(&o.Threads, "threads", 1, "search on `N` threads")
}

func checkEngineFlags(o engine.Options) error {
	if err := o.Validate(); err != nil {
		return usagef("--%v", err)
	}
	return nil
}

// levelFlag is one of the computer's levels.
type levelFlag engine.Level

func (l *levelFlag) String() string { return number(int(*l)) }
func (*levelFlag) Type() string     { return "N" }

func (l *levelFlag) Set(value string) error {
	level, err := engine.ParseLevel(value)
	*l = levelFlag(level)
	return err
}

func addLevelFlag(cmd *cobra.Command, level *engine.Level, usage string) {
	cmd.Flags().Var((*levelFlag)(level), "level", usage)
}
