package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
)

func (a *app) initCommand() *cobra.Command {
	var starter bool
	cmd := &cobra.Command{
		Use:   "init FILE.yaml",
		Short: "Create a tournament from its settings",
		Long:  "Create a tournament from its settings, with the entrants they list. The first also creates the database.",
		Example: `  loatour init --starter > event.yaml
  loatour init event.yaml`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case starter && len(args) > 0:
				return usagef("--starter prints a file; to save it, write: loatour init --starter > %s", args[0])
			case starter:
				_, err := a.stdout.Write(intake.Starter())
				return err
			case len(args) == 0:
				return usagef("init needs a settings file. To get a commented one to edit:\n\n" +
					"  loatour init --starter > event.yaml\n  loatour init event.yaml\n")
			}
			event, err := a.readSettings(args[0])
			if err != nil {
				return err
			}
			return a.creating(cmd.Context(), func(c *club.Club) error {
				entered, err := director.New(c).Init(cmd.Context(), args[0], event)
				if err != nil {
					return err
				}
				a.noteAdmissions(entered)
				a.tournamentID = unlessDefault(cmd.Context(), c, event.Settings.ID)
				next := a.nextStep(cmd.Context(), c, event.Settings.ID, "loatour pair")
				if len(entered) < 2 {
					next = "loatour entrant add NAME"
				}
				return a.done(next, fmt.Sprintf("Created %s (%s), with %s", event.Settings.Name, event.Settings.ID, text.Count(len(entered), "entrant")))
			})
		},
	}
	cmd.Flags().BoolVar(&starter, "starter", false, "print a commented settings file to start from")
	return cmd
}

func (a *app) readSettings(name string) (intake.Event, error) {
	data, err := a.readFile(name, maxFileSize)
	if err != nil {
		return intake.Event{}, err
	}
	event, err := intake.Settings(name, data)
	a.notes(event.Notes)
	return event, err
}
