package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/desk/courier"
	"github.com/loatour/loatour/internal/director"
)

func (a *app) runCommand() *cobra.Command {
	var toDir string
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Keep the tournaments going: mail, deadlines, pairing and publishing",
		Long: `Do what 'mail sync' does, whenever mail arrives, the database changes or a minute has passed,
until stopped with Ctrl-C or SIGTERM. The site is published after each change, whoever made it.

A server that fails is tried again, after a pause that doubles from a second to ten minutes.
Without mail servers it still keeps the calendar and the site. Its log goes to stderr.
Restart it after changing club.yaml.`,
		Example: `  loatour run
  loatour run --db /var/lib/loatour/loatour.db`,
		Args: cobra.NoArgs,
		RunE: a.withDirector(func(ctx context.Context, d *director.Director, _ []string) error {
			return a.keepRunning(ctx, d, toDir)
		}),
	}
	toDirFlag(cmd, &toDir)
	return cmd
}

func (a *app) keepRunning(ctx context.Context, d *director.Director, toDir string) error {
	club, err := a.club()
	if err != nil {
		return err
	}
	log := func(kind courier.Kind, detail string) {
		a.notef("%s %s %s", a.now().UTC().Format(time.RFC3339), kind, detail)
	}
	c := a.courier(d, club, toDir)
	c.Report = func(e courier.Event) { log(e.Kind, e.Detail) }
	if club.Mail.Address != "" && !c.CanSend() {
		a.notef("note: the club's settings name no SMTP server, so outgoing mail waits for 'loatour mail sync --to-dir DIR'")
	}
	log("started", "on "+a.dbPath)
	c.Run(ctx)
	log("stopped", "cleanly")
	return nil
}
