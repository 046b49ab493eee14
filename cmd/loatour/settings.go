package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/tournament"
)

func (a *app) settingsCommand() *cobra.Command {
	var version int
	cmd := &cobra.Command{
		Use:   "settings [FILE.yaml]",
		Short: "Print a tournament's settings, or change them",
		Long: `Print a tournament's settings, or replace them with those of a file.

A change that would invalidate pairings or verdicts is refused, with what it would break.`,
		Example: `  loatour settings > event.yaml
  loatour settings event.yaml
  loatour settings --version 1 | loatour settings -`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			if len(args) == 0 {
				return a.using(ctx, club.Open, func(c *club.Club) error { return a.printSettings(ctx, c, version) })
			}
			if version != 0 {
				return usagef("--version prints earlier settings, so it takes no file")
			}
			event, err := a.readSettings(args[0])
			if err != nil {
				return err
			}
			return a.using(ctx, club.Open, func(c *club.Club) error { return a.changeSettings(ctx, c, args[0], event) })
		},
	}
	positiveVar(cmd, &version, "version", "print an earlier version; the first is 1")
	return cmd
}

func (a *app) printSettings(ctx context.Context, c *club.Club, version int) error {
	settings, err := director.New(c).Settings(ctx, a.tournamentID, version)
	if err != nil {
		return err
	}
	if a.json {
		return printJSON(a, []tournament.Settings{settings})
	}
	_, err = a.stdout.Write(intake.FormatSettings(settings))
	return err
}

func (a *app) changeSettings(ctx context.Context, c *club.Club, file string, event intake.Event) error {
	change, err := director.New(c).ChangeSettings(ctx, a.tournamentID, file, event)
	if err != nil {
		return err
	}
	lines := []string{"The settings of " + change.Tournament + " are unchanged"}
	if len(change.Keys) > 0 {
		lines[0] = "Changed " + text.List(change.Keys, "and") + " in " + change.Tournament
	}
	a.noteAdmissions(change.Entrants)
	if slices.ContainsFunc(change.Entrants, func(e director.Admission) bool { return e.Effect != director.Unchanged }) {
		lines = append(lines, summariseAdmissions(change.Entrants))
	}
	return a.done("", lines...)
}
