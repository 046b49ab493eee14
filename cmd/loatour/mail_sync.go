package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk/courier"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/publish"
)

func (a *app) mailSyncCommand() *cobra.Command {
	var toDir string
	cmd := &cobra.Command{
		Use:   "sync",
		Short: "Fetch mail, enforce deadlines and send, once",
		Long: `Make one pass for every tournament: handle the waiting mail, then the calendar and the
deadlines, then send what is due. If club.yaml has site.dir or site.upload, publish too.

No deadline is enforced unless all the mail could be fetched. With nothing to do it prints
nothing, which suits cron.`,
		Example: `  loatour mail sync
  loatour mail sync --to-dir outgoing`,
		Args: cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			return a.syncMail(ctx, c, toDir)
		}),
	}
	toDirFlag(cmd, &toDir)
	return cmd
}

func toDirFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "to-dir", "", "write outgoing mail as .eml files in `DIR`, in place of sending it")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *dir == "" && cmd.Flags().Changed("to-dir") { // an unset variable must not send a rehearsal's mail
			return usagef("--to-dir needs a folder")
		}
		return nil
	}
}

type mailEventJSON struct {
	Event  courier.Kind `json:"event"`
	Detail string       `json:"detail"`
}

func (a *app) syncMail(ctx context.Context, c *club.Club, toDir string) error {
	config, err := a.configWithMail()
	if err != nil {
		return err
	}
	carrier := a.courier(c, config, toDir)
	if config.Site.Dir == "" && config.Site.Upload == nil {
		carrier.SiteDir = ""
	}
	var events []mailEventJSON
	carrier.Report = func(e courier.Event) {
		if events = append(events, mailEventJSON{e.Kind, e.Detail}); !a.json {
			a.printf("%s %s", e.Kind, e.Detail)
		}
	}
	err = carrier.Sync(ctx)
	if a.json {
		err = errors.Join(err, printJSON(a, events))
	}
	return err
}

func (a *app) courier(c *club.Club, config intake.ClubConfig, toDir string) *courier.Courier {
	return &courier.Courier{
		Desk: a.desk(c, config), Club: c, Database: a.dbPath, Now: a.now,
		Account: a.mailAccount(config), ToDir: toDir, Config: config, Publisher: publish.New(c), SiteDir: a.siteDir(config),
	}
}
