package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

func (a *app) checkInCommand() *cobra.Command {
	var undo bool
	cmd := &cobra.Command{
		Use:   "check-in [HANDLE...]",
		Short: "Mark who is in the hall before round 1",
		Long: `Mark entrants as present, and list those who are still missing. Once anybody has checked in,
'loatour pair' waits for everybody, and 'loatour pair --checked-in' leaves out the rest.`,
		Example: "  loatour check-in alder birch \"Red Oak\"\n  loatour check-in",
		RunE: a.withClub(func(ctx context.Context, c *club.Club, names []string) error {
			attendance, err := director.New(c).CheckIn(ctx, a.tournamentID, names, !undo)
			if err != nil {
				return err
			}
			return a.reportAttendance(attendance)
		}),
	}
	cmd.Flags().BoolVar(&undo, "undo", false, "mark them as not present after all")
	return cmd
}

func (a *app) reportAttendance(at director.Attendance) error {
	if a.json {
		type row struct {
			Handle    string `json:"handle"`
			Name      string `json:"name"`
			CheckedIn bool   `json:"checked_in"`
		}
		rows := func(entrants []tournament.Entrant, present bool) []row {
			return mapped(entrants, func(e tournament.Entrant) row { return row{e.Handle, e.Name, present} })
		}
		return printJSON(a, slices.Concat(rows(at.Present, true), rows(at.Missing, false)))
	}
	count := fmt.Sprintf("Checked in: %d of %d", len(at.Present), len(at.Present)+len(at.Missing))
	if len(at.Missing) == 0 {
		return a.done("loatour pair", count)
	}
	missing := mapped(at.Missing, func(e tournament.Entrant) string { return e.Handle })
	slices.Sort(missing)
	return a.done("", count, wrap("Missing: "+text.List(missing, "and")))
}
