package pages

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/tables"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// download is a file beside a tournament's page.
type download struct {
	Name, Label string
	write       func(io.Writer) error
}

func (s *Site) downloadBundles() []Bundle {
	var bundles []Bundle
	for _, e := range s.events {
		for _, d := range e.tableDownloads() {
			bundles = append(bundles, single(e.ID+"/"+d.Name, e.Results, d.write))
		}
		for _, d := range e.gameDownloads() {
			bundles = append(bundles, single(e.ID+"/"+d.Name, e.Results.With(e.gamesStamp()), d.write))
		}
		// Only writing a report shows whether there is one.
		bundles = append(bundles, Bundle{Name: e.ID + "/results", Stamp: e.Results, Files: e.reportFiles})
	}
	return bundles
}

// Downloads returns all that the tournament's page offers.
func (e *event) Downloads() []download {
	return slices.Concat(e.tableDownloads(), e.gameDownloads(), e.reports())
}

// DownloadsStamp covers what Downloads returns.
func (e *event) DownloadsStamp() stamp.Stamp { return stamp.Of(e.Results, e.hasRecords()) }

func (e *event) tableDownloads() []download {
	downloads := e.tableAs("standings", "Standings", tables.Standings)
	if e.Stage > 0 {
		downloads = append(downloads, e.tableAs("crosstable", "Crosstable", tables.Crosstable)...)
	}
	return downloads
}

type tableWriter func(io.Writer, []tournament.Section, table.Format) error

func (e *event) tableAs(name, label string, write tableWriter) []download {
	return []download{
		{name + ".txt", label + " (text)", func(w io.Writer) error { return e.writeText(w, write) }},
		{name + ".csv", label + " (CSV)", func(w io.Writer) error { return write(w, e.WithResults().Sections, table.CSV) }},
	}
}

// byteOrderMark tells a browser that a text is UTF-8 when its host does not.
const byteOrderMark = "\uFEFF"

// writeText heads a table with the tournament's name and any caveats.
func (e *event) writeText(w io.Writer, write tableWriter) error {
	heading := []string{e.Name}
	for _, s := range e.Sections {
		if s.Caveat != "" && !slices.Contains(heading, s.Caveat) {
			heading = append(heading, s.Caveat)
		}
	}
	b := bytes.NewBufferString(byteOrderMark + strings.Join(heading, "\n\n") + "\n\n")
	if err := write(b, e.WithResults().Sections, table.Text); err != nil {
		return err
	}
	if body := b.Bytes()[len(byteOrderMark):]; utf8.RuneCount(body) == len(body) { // plain ASCII needs no mark
		b.Next(len(byteOrderMark))
	}
	_, err := b.WriteTo(w)
	return err
}

func (e *event) gameDownloads() []download {
	if e.Stage == 0 {
		return nil
	}
	downloads := []download{{"results.json", "Results (JSON)", e.writeResults}}
	if e.hasRecords() {
		downloads = append(downloads,
			download{"games.pgn", "All games (PGN)", func(w io.Writer) error { return e.writeRecords(w, record.WritePGN) }},
			download{"games.sgf", "All games (SGF)", func(w io.Writer) error { return e.writeRecords(w, record.WriteSGF) }})
	}
	return downloads
}

// makeReports returns a TRF file for each section that the format can hold.
func (e *event) makeReports() []download {
	if e.site.TRF == nil || e.Stage == 0 {
		return nil
	}
	var reports []download
	for i, s := range e.Sections {
		name, label, title := "results.trf", "Results (TRF)", e.Name
		if s.HasSiblings() {
			name, label, title = fmt.Sprintf("results-%d.trf", i+1), s.Name+" (TRF)", e.Name+", "+s.Name
		}
		if data := e.site.TRF(title, s.WithResults()); len(data) > 0 {
			reports = append(reports, download{name, label, fixed(data)})
		}
	}
	return reports
}

func (e *event) reportFiles() []File {
	var files []File
	for _, d := range e.reports() {
		files = append(files, File{e.ID + "/" + d.Name, d.write})
	}
	return files
}
