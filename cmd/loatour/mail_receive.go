package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/mail"
)

// desk returns the club's mail desk.
func (a *app) desk(c *club.Club, config intake.ClubConfig) *desk.Desk {
	m := config.Mail
	return desk.New(c, desk.Config{
		Address: m.Address, Name: m.Name, Director: m.Director, SiteURL: config.Site.URL, NoFriendlies: config.NoFriendlies,
		DailyLimit: m.DailyLimit, WebURL: config.Web.Address(), Admission: account.PolicyOf(config),
	})
}

type receiptRow struct {
	File    string      `json:"file"`
	From    *string     `json:"from"`
	Status  desk.Status `json:"status"`
	Summary string      `json:"summary"`
}

func (a *app) mailReceiveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "receive [FILE...]",
		Short: "Handle raw messages from files or standard input, as received now",
		Long: `Handle raw messages, one to a file, as if they had just arrived. The answers wait for the
next "loatour mail sync".

A message that is stored is a success, even if it is refused, ignored or unreadable, so that a
delivery pipe never bounces it.`,
		Example: `  loatour mail receive reply.eml
  loatour mail receive < reply.eml`,
		RunE: a.withClub(a.receive),
	}
}

func (a *app) receive(ctx context.Context, c *club.Club, files []string) error {
	config, err := a.configWithMail()
	if err != nil {
		return err
	}
	if len(files) == 0 {
		files = []string{"-"}
	}
	var rows []receiptRow
	var failed error
	for _, file := range files {
		delivery, err := a.readMessage(file)
		if err != nil {
			a.notef("%v", err)
			failed = errReported
			continue
		}
		r, err := a.desk(c, config).Receive(ctx, delivery)
		if err != nil {
			return err
		}
		if rows = append(rows, receiptRow{file, orNull(r.From), r.Status, r.Summary}); !a.json {
			a.printf("%s: %s", file, r)
		}
	}
	if a.json {
		if err := printJSON(a, rows); err != nil {
			return err
		}
	}
	return failed
}

// readMessage keeps only the header of a message that is too large, so that its sender can be told.
func (a *app) readMessage(name string) (mail.Delivery, error) {
	raw, err := a.readAtMost(name, mail.MaxSize+1)
	delivery := mail.Delivery{Raw: raw, ReceivedAt: a.now(), Oversize: len(raw) > mail.MaxSize}
	if delivery.Oversize {
		delivery.Raw = mail.HeaderOf(raw)
	}
	return delivery, err
}
