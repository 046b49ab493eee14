package export

import (
	"fmt"
	"io"

	"github.com/loatour/loatour/export/internal/pages"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// addDownloads adds the files beside a tournament's page, and returns them for it to list.
func addDownloads(t *tournament.Tournament, opts SiteOptions, add pages.Add) []pages.Download {
	var downloads []pages.Download
	offer := func(name, label string, write func(io.Writer) error) {
		add(t.ID+"/"+name, write)
		downloads = append(downloads, pages.Download{Name: name, Label: label})
	}
	sections := t.Sections
	if len(sections) == 0 {
		sections = t.Current()
	}
	table := func(write func(io.Writer, []tournament.Section, Format) error, format Format) func(io.Writer) error {
		return func(w io.Writer) error {
			if format == Text {
				if _, err := fmt.Fprintf(w, "%s\n\n", t.Name); err != nil {
					return err
				}
			}
			return write(w, sections, format)
		}
	}

	offer("standings.txt", "Standings (text)", table(Standings, Text))
	offer("standings.csv", "Standings (CSV)", table(Standings, CSV))
	if len(t.Sections) == 0 {
		return downloads
	}
	offer("crosstable.txt", "Crosstable (text)", table(Crosstable, Text))
	offer("crosstable.csv", "Crosstable (CSV)", table(Crosstable, CSV))
	offer("results.json", "Results (JSON)", func(w io.Writer) error { return writeResults(w, t) })
	if hasRecords(t) {
		offer("games.pgn", "All games (PGN)", func(w io.Writer) error { return writeAllRecords(w, record.WritePGN, t) })
		offer("games.sgf", "All games (SGF)", func(w io.Writer) error { return writeAllRecords(w, record.WriteSGF, t) })
	}
	if opts.TRF == nil {
		return downloads
	}
	for i := range sections {
		name, label, title := "results.trf", "Results (TRF)", t.Name
		if section := sections[i].Name; len(sections) > 1 {
			name, label, title = fmt.Sprintf("results-%d.trf", i+1), section+" (TRF)", t.Name+", "+section
		}
		if data := opts.TRF(title, &sections[i]); len(data) > 0 {
			offer(name, label, pages.Bytes(data))
		}
	}
	return downloads
}
