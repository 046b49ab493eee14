package main

import (
	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/tournament"
)

func (a *app) trfCommand() *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:   "trf",
		Short: "Pair, check, rank, import and export FIDE tournament report files",
		Example: `  loatour trf pair event.trf
  loatour trf export > event.trf`,
	}, a.trfPairCommand(), a.trfCheckCommand(), a.trfStandingsCommand(), a.trfImportCommand(), a.trfExportCommand())
}

// readTRF reads a file argument, and prints its warnings.
func (a *app) readTRF(path string) (*trf.File, error) {
	data, err := a.readFile(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	f, err := trf.Read(path, data)
	if err != nil {
		return nil, err
	}
	for _, warning := range f.Warnings {
		a.notef("warning: %v", warning)
	}
	return f, nil
}

func (a *app) trfStandingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "standings FILE",
		Short: "Rank the players of a TRF file",
		Example: `  loatour trf standings event.trf
  loatour trf standings event.trf --tiebreaks PTS,BH/C1,SB --json`,
		Args: cobra.ExactArgs(1),
	}
	view := newStandingsView(cmd)
	unrated := cmd.Flags().Uint16("unrated-rating", 0, "the `RATING` that ARO gives to unrated players")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		f, err := a.readTRF(args[0])
		if err != nil {
			return err
		}
		if *unrated > 0 {
			f.Section.Format.UnratedRating = int(*unrated)
		}
		return a.showStandings(view, []tournament.Section{f.Section})
	}
	return cmd
}
