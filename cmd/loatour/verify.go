package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
)

type faultRow struct {
	Game    *int   `json:"game"`
	Message string `json:"message"`
}

func (a *app) verifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "verify",
		Short:   "Check the database, and replay every game against its verdict",
		Example: "  loatour verify\n  loatour verify --db backup.db",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			report, finish := a.progress("Replaying")
			audit, err := director.New(c).Verify(ctx, report)
			finish()
			if err != nil {
				return err
			}
			if err := a.printAudit(audit); err != nil || len(audit.Faults) == 0 {
				return err
			}
			return problem.New("found %s", text.Count(len(audit.Faults), "fault")).At(a.dbPath, 0).
				WithHint("file a faulty game again with 'loatour submit --replace'; for a damaged file, go on from a backup")
		}),
	}
}

func (a *app) printAudit(audit director.Audit) error {
	if a.json {
		return printJSON(a, mapped(audit.Faults, func(f director.Fault) faultRow { return faultRow{orNull(f.Game), f.Message} }))
	}
	for _, f := range audit.Faults {
		if f.Game != 0 {
			f.Message = fmt.Sprintf("game %d: %s", f.Game, f.Message)
		}
		a.printf("%s", f.Message)
	}
	if len(audit.Faults) == 0 {
		a.printf("%s is whole: %s, %s replayed.", a.dbPath, text.Count(audit.Games, "game"), text.Count(audit.Records, "record"))
	}
	return nil
}

func (a *app) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Write a consistent copy of the database, even while it is in use",
		Example: "  loatour backup loatour-2026-10-01.db",
		Args:    cobra.ExactArgs(1),
		RunE: a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
			if args[0] == "-" {
				return usagef("a backup needs a file's name")
			}
			if err := c.Backup(ctx, args[0]); err != nil {
				return err
			}
			return a.done("", "Backed up to "+args[0])
		}),
	}
}
