package main

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
)

// withDesk is like withClub for a command that needs mail to be on.
func (a *app) withDesk(use func(ctx context.Context, k *desk.Desk, args []string) error) func(*cobra.Command, []string) error {
	return a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
		config, err := a.configWithMail()
		if err != nil {
			return err
		}
		return use(ctx, a.desk(c, config), args)
	})
}

type letterRow struct {
	ID       int        `json:"id"`
	Status   string     `json:"status"`
	To       string     `json:"to"`
	Subject  string     `json:"subject"`
	Kind     post.Kind  `json:"kind"`
	Player   *string    `json:"player"`
	Game     *int       `json:"game"`
	Created  time.Time  `json:"created"`
	Attempts int        `json:"attempts"`
	Retry    *time.Time `json:"retry"`
	Reason   *string    `json:"reason"`
}

func newLetterRow(l post.Letter) letterRow {
	row := letterRow{l.ID, "waiting", l.Address, l.Subject, l.Kind, orNull(l.Player), orNull(l.Game), l.Created, l.Attempts, orNull(l.Retry), orNull(l.Failure)}
	if !l.Failed.IsZero() {
		row.Status, row.Retry = "failed", nil
	}
	return row
}

func (a *app) mailOutboxCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "outbox",
		Short:   "List the letters that wait or failed",
		Example: "  loatour mail outbox",
		Args:    cobra.NoArgs,
		RunE: a.withDesk(func(ctx context.Context, k *desk.Desk, _ []string) error {
			letters, err := k.Unsent(ctx)
			switch rows := mapped(letters, newLetterRow); {
			case err != nil:
				return err
			case a.json:
				return printJSON(a, rows)
			case len(rows) == 0:
				a.printf("No letter waits, and none has failed.")
			default:
				a.printLetters(rows)
			}
			return nil
		}),
	}
}

func (a *app) printLetters(rows []letterRow) {
	width := len(strconv.Itoa(rows[len(rows)-1].ID))
	for _, row := range rows {
		a.printf("%*d  %-7s  to %s: %s", width, row.ID, row.Status, row.To, row.Subject)
		if row.Reason != nil {
			a.printf("%*s  %s", width+len("  waiting"), "", *row.Reason)
		}
	}
}

func letterID(arg string) (int, error) {
	id, err := strconv.Atoi(arg)
	if err != nil || id < 1 {
		return 0, usagef("%q is not a letter's number, as 'loatour mail outbox' lists them", arg)
	}
	return id, nil
}

func (a *app) mailResendCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:     "resend ID|--all",
		Short:   "Have a letter that waits or failed go out at the next pass",
		Example: "  loatour mail resend 12\n  loatour mail resend --all",
		Args:    cobra.MaximumNArgs(1),
		RunE: a.withDesk(func(ctx context.Context, k *desk.Desk, args []string) error {
			if all == (len(args) == 1) {
				return usagef("give either a letter's number or --all")
			}
			did, err := resend(ctx, k, args)
			if err != nil {
				return err
			}
			return a.done("loatour mail sync", did)
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "every letter that 'mail outbox' lists")
	return cmd
}

func resend(ctx context.Context, k *desk.Desk, args []string) (did string, err error) {
	if len(args) == 0 {
		count, err := k.ResendAll(ctx)
		return text.Count(count, "letter") + " will go at the next pass", err
	}
	id, err := letterID(args[0])
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Letter %d will go at the next pass", id), k.Resend(ctx, id)
}

func (a *app) mailDropCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drop ID",
		Short: "Give up a letter that waits or failed",
		Long: `Give up a letter that waits or failed. No clock runs by it, and "loatour mail resend" with
its number brings it back.`,
		Example: "  loatour mail drop 12",
		Args:    cobra.ExactArgs(1),
		RunE: a.withDesk(func(ctx context.Context, k *desk.Desk, args []string) error {
			id, err := letterID(args[0])
			if err == nil {
				err = k.Drop(ctx, id)
			}
			if err != nil {
				return err
			}
			return a.done("", fmt.Sprintf("Letter %d is dropped", id))
		}),
	}
}

func (a *app) mailPruneCommand() *cobra.Command {
	days := 180
	cmd := &cobra.Command{
		Use:   "prune",
		Short: "Forget the text of old mail, and shrink the database",
		Long: `Forget the text of the messages and letters that are older than 180 days, or --days. Who
wrote when, and what came of it, is kept, as are the letters about open games. A reply to a
pruned letter has to be confirmed. This cannot be undone.`,
		Example: "  loatour mail prune\n  loatour mail prune --days 30",
		Args:    cobra.NoArgs,
		RunE: a.withDesk(func(ctx context.Context, k *desk.Desk, _ []string) error {
			count, err := k.Prune(ctx, play.Days(days))
			if err != nil {
				return err
			}
			return a.done("", fmt.Sprintf("Pruned %s older than %s", text.Count(count, "message"), text.Count(days, "day")))
		}),
	}
	positiveVar(cmd, &days, "days", "keep the mail of the last `N` days")
	return cmd
}
