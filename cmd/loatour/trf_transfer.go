package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/tournament"
)

func (a *app) trfImportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Make a tournament of a TRF file",
		Long: `Make a tournament of a TRF file, creating the database if there is none. An event
with rounds or games left stays running, and can be carried on here.`,
		Example: `  loatour trf import event.trf
  loatour trf import event.trf --name "Autumn Open" --id autumn`,
		Args: cobra.ExactArgs(1),
	}
	id := cmd.Flags().String("id", "", "the tournament's `ID` (default made from its name)")
	name := cmd.Flags().String("name", "", "the tournament's `NAME` (default the one in the file)")
	addDatesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f, err := a.readTRF(args[0])
		if err != nil {
			return err
		}
		stem := strings.Trim(strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0])), "-")
		settings, err := director.SectionSettings(*id, text.Line(cmp.Or(*name, f.Name, stem, "Imported event")), f.Section.Format)
		if err != nil {
			return fmt.Errorf("%s cannot be imported: %w", args[0], err)
		}
		if err := a.addTRFDetails(cmd, f, &settings); err != nil {
			return err
		}
		return a.creating(cmd.Context(), func(c *club.Club) error {
			t, err := director.New(c).ImportSection(cmd.Context(), settings, f.Section)
			if err != nil {
				return err
			}
			return a.reportTRFImport(t)
		})
	}
	return cmd
}

// addTRFDetails gives an imported event its venue, director and dates.
func (a *app) addTRFDetails(cmd *cobra.Command, f *trf.File, s *tournament.Settings) (err error) {
	s.Venue, s.Director.Name = text.Line(fmt.Sprintf("%.200s", f.Venue)), text.Line(fmt.Sprintf("%.200s", f.Director))
	if s.Dates, err = f.Dates(); err != nil && !cmd.Flags().Changed("dates") {
		a.notef("warning: %v; give them with --dates, or in its settings", err)
	}
	return cmp.Or(parseFlag(cmd, "dates", intake.Dates, &s.Dates), s.Validate())
}

func (a *app) reportTRFImport(t *tournament.Tournament) error {
	s := t.Current()[0]
	if a.json {
		type row struct {
			ID       string `json:"id"`
			Name     string `json:"name"`
			Players  int    `json:"players"`
			Rounds   int    `json:"rounds"`
			Games    int    `json:"games"`
			Finished bool   `json:"finished"`
		}
		return printJSON(a, []row{{t.ID, t.Name, len(s.Players), s.Paired, len(s.Games), !t.Running()}})
	}
	state, next := "finished", "standings"
	if t.Running() {
		state, next = "still running", "status"
	}
	a.printf("Imported %s as %s: %s, %s, %s; %s.", t.Name, t.ID,
		text.Count(len(s.Players), "player"), text.Count(s.Paired, "round"), text.Count(len(s.Games), "game"), state)
	a.printf("Next: loatour %s -t %s", next, t.ID)
	return nil
}

func (a *app) trfExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Print the tournament as a TRF file",
		Example: `  loatour trf export > event.trf
  loatour trf export --section Final > final.trf`,
		Args: cobra.NoArgs,
	}
	section := cmd.Flags().String("section", "", "the `NAME` of the section, in an event that has several")
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
		t, sections, err := a.chosenSections(ctx, c, *section)
		if err != nil {
			return err
		}
		s, err := director.FindSection(sections, "")
		if err != nil {
			return err
		}
		t.Name = text.Join(": ", t.Name, s.Name)
		if err := trf.WriteEvent(a.stdout, &t.Settings, s); err != nil {
			return err
		}
		if open := len(s.Open()); open > 0 {
			a.notef("warning: other programs will not see %s without a result, which only comments can hold", text.Count(open, "game"))
		}
		return nil
	})
	return cmd
}
