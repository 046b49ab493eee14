package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
)

func (a *app) entrantImportCommand() *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Enter everybody on a list",
		Long: `Enter everybody on a list: CSV, TSV, XLSX, YAML, or pasted lines of "Name <address>".

All rows go in or none. Importing a list again updates those who have entered already.`,
		Example: "  loatour entrant import sign-up.xlsx --dry-run\n  loatour entrant import sign-up.xlsx",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := a.readFile(args[0], maxFileSize)
			if err != nil {
				return err
			}
			list, err := intake.Entrants(args[0], data)
			if len(list.Columns) > 0 {
				a.notef("Columns: %s.", strings.Join(list.Columns, "; "))
			}
			a.notes(list.Notes)
			if err != nil {
				return err
			}
			return a.using(cmd.Context(), club.Open, func(c *club.Club) error {
				entered, err := director.New(c).ImportEntrants(cmd.Context(), a.tournamentID, args[0], list.Rows, dryRun)
				if err != nil {
					return err
				}
				return a.printAdmissions(entered, dryRun)
			})
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would happen, and change nothing")
	return cmd
}

func (a *app) printAdmissions(entered []director.Admission, dryRun bool) error {
	a.noteAdmissions(entered)
	if a.json {
		return printJSON(a, mapped(entered, newAdmissionRow))
	}
	list := table.Table{Columns: entrantColumns("Effect")}
	for _, e := range entered {
		list.Add(e.Handle, e.Name, e.Email, number(e.Rating), string(e.Effect))
	}
	if err := list.Write(a.stdout, table.Text); err != nil {
		return err
	}
	if dryRun {
		return a.done("", summariseAdmissions(entered), "This was a dry run: nothing is stored")
	}
	return a.done("", summariseAdmissions(entered))
}

type admissionRow struct {
	entrantRow
	Effect director.Effect `json:"effect"`
	Notes  []string        `json:"notes"`
}

func newAdmissionRow(e director.Admission) admissionRow {
	return admissionRow{newEntrantRow(e.Entrant), e.Effect, append([]string{}, e.Notes...)}
}

func (a *app) noteAdmissions(entered []director.Admission) {
	for _, e := range entered {
		for _, note := range e.Notes {
			a.notef("note: %s: %s", e.Handle, note)
		}
	}
}

func summariseAdmissions(entered []director.Admission) string {
	counts := map[director.Effect]int{}
	for _, e := range entered {
		counts[e.Effect]++
	}
	return fmt.Sprintf("%s: %d new, %d returning, %d updated, %d unchanged", text.Count(len(entered), "entrant"),
		counts[director.Entered], counts[director.Returning], counts[director.Updated], counts[director.Unchanged])
}
