package main

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/base/background"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk/courier"
	"github.com/loatour/loatour/internal/web"
)

func (a *app) runCommand() *cobra.Command {
	var toDir string
	var address listenFlag
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Keep the tournaments going: mail, deadlines, pairing, publishing and the web door",
		Long: `Do what 'mail sync' does, whenever mail arrives, the database changes or a minute has passed,
until stopped with Ctrl-C or SIGTERM. The site is published after each change, whoever made it.
In between, it analyses the finished games, one at a time.

With --listen, or web.listen in club.yaml, it also serves the web door, which needs no mail.

A server that fails is tried again, after a pause that doubles from a second to ten minutes.
Without mail servers it still keeps the calendar and the site. Its log goes to stderr.
Restart it after changing club.yaml.`,
		Example: `  loatour run
  loatour run --listen 127.0.0.1:8080
  loatour run --db /var/lib/loatour/loatour.db`,
		Args: cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			return a.keepRunning(ctx, c, toDir, string(address))
		}),
	}
	toDirFlag(cmd, &toDir)
	cmd.Flags().Var(&address, "listen", "serve the web door at `HOST:PORT`; without a host, to this computer alone")
	return cmd
}

func (a *app) keepRunning(ctx context.Context, c *club.Club, toDir, address string) error {
	config, err := a.config()
	if err != nil {
		return err
	}
	config.Web.Listen = cmp.Or(address, config.Web.Listen)
	listener, err := listen(&config.Web)
	if err != nil {
		return err
	}
	var logging sync.Mutex
	log := func(kind courier.Kind, detail string) {
		logging.Lock()
		defer logging.Unlock()
		a.notef("%s %s %s", a.now().UTC().Format(time.RFC3339), kind, detail)
	}
	carrier := a.courier(c, config, toDir)
	carrier.Report = func(e courier.Event) { log(e.Kind, e.Detail) }
	if config.Mail.Address != "" && !carrier.CanSend() {
		a.notef("note: the club's settings name no SMTP server, so outgoing mail waits for 'loatour mail sync --to-dir DIR'")
	}
	log("started", "on "+a.dbPath)
	workers, ctx := errgroup.WithContext(ctx)
	if listener != nil {
		door := web.New(c, web.Config{Club: config, Publisher: carrier.Publisher, Report: func(err error) { log(courier.Failed, err.Error()) }})
		defer background.GiveWay()()
		carrier.Busy = door.Busy
		log("listening", "at "+config.Web.Address())
		workers.Go(func() error { return door.Serve(ctx, listener) })
	}
	workers.Go(func() error {
		analysis.KeepUp(ctx, c, func(stored analysis.Tally, err error) {
			if err != nil {
				log(courier.Failed, "analysing: "+err.Error())
			} else {
				log("analysed", describeTally(stored))
			}
		})
		return nil
	})
	carrier.Run(ctx)
	if err := workers.Wait(); err != nil {
		return err
	}
	log("stopped", "cleanly")
	return nil
}
