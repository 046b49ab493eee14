package main

import (
	"context"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk/courier"
)

func (a *app) runCommand() *cobra.Command {
	var toDir string
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Keep the tournaments going: mail, deadlines, pairing and publishing",
		Long: `Do what 'mail sync' does, whenever mail arrives, the database changes or a minute has passed,
until stopped with Ctrl-C or SIGTERM. The site is published after each change, whoever made it.
In between, it analyses the finished games, one at a time.

A server that fails is tried again, after a pause that doubles from a second to ten minutes.
Without mail servers it still keeps the calendar and the site. Its log goes to stderr.
Restart it after changing club.yaml.`,
		Example: `  loatour run
  loatour run --db /var/lib/loatour/loatour.db`,
		Args: cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			return a.keepRunning(ctx, c, toDir)
		}),
	}
	toDirFlag(cmd, &toDir)
	return cmd
}

func (a *app) keepRunning(ctx context.Context, c *club.Club, toDir string) error {
	config, err := a.config()
	if err != nil {
		return err
	}
	log := func(kind courier.Kind, detail string) {
		a.notef("%s %s %s", a.now().UTC().Format(time.RFC3339), kind, detail)
	}
	carrier := a.courier(c, config, toDir)
	carrier.Report = func(e courier.Event) { log(e.Kind, e.Detail) }
	if config.Mail.Address != "" && !carrier.CanSend() {
		a.notef("note: the club's settings name no SMTP server, so outgoing mail waits for 'loatour mail sync --to-dir DIR'")
	}
	log("started", "on "+a.dbPath)
	var analyst sync.WaitGroup
	analyst.Go(func() {
		analysis.KeepUp(ctx, c, func(stored analysis.Tally, err error) {
			if err != nil {
				log(courier.Failed, "analysing: "+err.Error())
			} else {
				log("analysed", describeTally(stored))
			}
		})
	})
	carrier.Run(ctx)
	analyst.Wait()
	log("stopped", "cleanly")
	return nil
}
