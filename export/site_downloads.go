package export

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/pages"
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
	table := func(write tableWriter, format Format) func(io.Writer) error {
		return func(w io.Writer) error { return writeTableFile(w, t, write, format) }
	}
	offer("standings.txt", "Standings (text)", table(Standings, Text))
	offer("standings.csv", "Standings (CSV)", table(Standings, CSV))
	if len(t.Sections) == 0 {
		return downloads
	}
	offer("crosstable.txt", "Crosstable (text)", table(Crosstable, Text))
	offer("crosstable.csv", "Crosstable (CSV)", table(Crosstable, CSV))
	offer("results.json", "Results (JSON)", func(w io.Writer) error { return writeResults(w, t.Tournament) })
	if hasRecords(t.Tournament) {
		offer("games.pgn", "All games (PGN)", func(w io.Writer) error { return writeAllRecords(w, record.WritePGN, t.Tournament) })
		offer("games.sgf", "All games (SGF)", func(w io.Writer) error { return writeAllRecords(w, record.WriteSGF, t.Tournament) })
	}
	if opts.TRF != nil {
		offerTRF(t.Tournament, opts, offer)
	}
	return downloads
}

// offerTRF offers a file for each section that the format can hold.
func offerTRF(t *tournament.Tournament, opts SiteOptions, offer func(name, label string, write func(io.Writer) error)) {
	for i := range t.Sections {
		name, label, title := "results.trf", "Results (TRF)", t.Name
		if section := t.Sections[i].Name; len(t.Sections) > 1 {
			name, label, title = fmt.Sprintf("results-%d.trf", i+1), section+" (TRF)", t.Name+", "+section
		}
		if data := opts.TRF(title, &t.Sections[i]); len(data) > 0 {
			offer(name, label, pages.Bytes(data))
		}
	}
}

type tableWriter func(io.Writer, []tournament.Section, Format) error

// writeTableFile heads plain text with the tournament's name and any caveats.
func writeTableFile(w io.Writer, t pages.Tournament, write tableWriter, format Format) error {
	if format == Text {
		heading := slices.DeleteFunc(append([]string{t.Name}, t.Caveats...), func(s string) bool { return s == "" })
		if _, err := fmt.Fprintf(w, "%s\n\n", strings.Join(slices.Compact(heading), "\n\n")); err != nil {
			return err
		}
	}
	return write(w, t.Shown, format)
}
