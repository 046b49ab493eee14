package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func (a *app) crosstableCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "crosstable",
		Short: "Show every result in one table",
		Example: `  loatour crosstable
  loatour crosstable --section Final --format csv > final.csv`,
		Args: cobra.NoArgs,
	}
	format := tableFormatFlag(cmd)
	section := cmd.Flags().String("section", "", "only the section with this `NAME`")
	round := cmd.Flags().Int("round", 0, "as it stood after round `N`")
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
		_, sections, err := a.chosenSections(ctx, c, *section)
		if err == nil && cmd.Flags().Changed("round") {
			err = rewind(sections, *round)
		}
		switch {
		case err != nil:
			return err
		case a.json:
			return a.printCrosstableJSON(sections)
		}
		return export.Crosstable(a.stdout, sections, export.Format(*format))
	})
	return cmd
}

type crossLineJSON struct {
	standingJSON
	Results []crossResultJSON `json:"results"`
}

type crossResultJSON struct {
	Round    *int                `json:"round"`
	Game     *int                `json:"game"`
	Opponent *string             `json:"opponent"`
	Colour   *string             `json:"colour"`
	Bye      *tournament.ByeKind `json:"bye"`
	Points   *tournament.Points  `json:"points"` // null while the game is open
	Forfeit  bool                `json:"forfeit"`
	Annulled bool                `json:"annulled"`
}

func (a *app) printCrosstableJSON(sections []tournament.Section) error {
	var rows []crossLineJSON
	for i := range sections {
		cross, err := standings.Cross(&sections[i])
		if err != nil {
			return err
		}
		for _, line := range cross.Lines {
			row := crossLineJSON{newStandingJSON(&sections[i], line.Row), []crossResultJSON{}}
			for column := 1; column <= cross.Columns; column++ {
				for _, r := range line.Cells[column] {
					row.Results = append(row.Results, newCrossResultJSON(cross, r))
				}
			}
			rows = append(rows, row)
		}
	}
	return printJSON(a, rows)
}

func newCrossResultJSON(cross *standings.Crosstable, r standings.Result) crossResultJSON {
	out := crossResultJSON{Round: orNull(r.Round), Game: orNull(r.Game), Bye: orNull(r.Bye), Forfeit: r.Forfeit, Annulled: r.Annulled}
	if r.Bye == "" {
		out.Opponent = &cross.Lines[r.Opponent-1].Player.Handle
		out.Colour = new(map[referee.Side]string{referee.Black: "black", referee.White: "white"}[r.Side])
	}
	if r.Bye != "" || r.Score != tournament.Undecided {
		out.Points = &r.Points
	}
	return out
}
