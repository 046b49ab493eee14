package export

import (
	"fmt"
	"io"
	"slices"

	"github.com/loatour/loatour/export/internal/pages"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// addDownloads adds the files beside a tournament's page, and returns them for it to list.
func addDownloads(t pages.Tournament, opts SiteOptions, add pages.Add) []pages.Download {
	var downloads []pages.Download
	offer := func(name, label string, write func(io.Writer) error) {
		add(t.ID+"/"+name, write)
		downloads = append(downloads, pages.Download{Name: name, Label: label})
	}
	offer("standings.txt", "Standings (text)", textFile(t, Standings))
	offer("standings.csv", "Standings (CSV)", func(w io.Writer) error { return Standings(w, t.Shown, CSV) })
	if len(t.Sections) == 0 {
		return downloads
	}
	offer("crosstable.txt", "Crosstable (text)", textFile(t, Crosstable))
	offer("crosstable.csv", "Crosstable (CSV)", func(w io.Writer) error { return Crosstable(w, t.Shown, CSV) })
	offer("results.json", "Results (JSON)", func(w io.Writer) error { return writeResults(w, t.Tournament) })
	if hasRecords(t.Tournament) {
		offer("games.pgn", "All games (PGN)", func(w io.Writer) error { return writeAllRecords(w, record.WritePGN, t.Tournament) })
		offer("games.sgf", "All games (SGF)", func(w io.Writer) error { return writeAllRecords(w, record.WriteSGF, t.Tournament) })
	}
	if opts.TRF == nil {
		return downloads
	}
	for i := range t.Sections {
		name, label, title := "results.trf", "Results (TRF)", t.Name
		if section := t.Sections[i].Name; len(t.Sections) > 1 {
			name, label, title = fmt.Sprintf("results-%d.trf", i+1), section+" (TRF)", t.Name+", "+section
		}
		if data := opts.TRF(title, &t.Sections[i]); len(data) > 0 {
			offer(name, label, pages.Bytes(data))
		}
	}
	return downloads
}

// textFile heads a tournament's tables with its name and any caveats.
func textFile(t pages.Tournament, tables func(io.Writer, []tournament.Section, Format) error) func(io.Writer) error {
	return func(w io.Writer) error {
		for _, paragraph := range slices.Compact(append([]string{t.Name}, t.Caveats...)) {
			if paragraph == "" {
				continue
			}
			if _, err := fmt.Fprintf(w, "%s\n\n", paragraph); err != nil {
				return err
			}
		}
		return tables(w, t.Shown, Text)
	}
}
