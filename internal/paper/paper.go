// Package paper makes the pages that a director prints in a hall. Each is one HTML file that needs
// no other, and fits both A4 and Letter.
package paper

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

//go:embed templates
var files embed.FS

// Kind is a kind of page.
type Kind string

// The kinds.
const (
	Pairings     Kind = "pairings"
	Slips        Kind = "slips"
	Standings    Kind = "standings"
	WallChart    Kind = "wallchart"
	Certificates Kind = "certificates"
)

// Kinds lists them all.
var Kinds = []Kind{Pairings, Slips, Standings, WallChart, Certificates}

// Request says what to print.
type Request struct {
	Kinds      []Kind
	Tournament *tournament.Tournament
	Sections   []tournament.Section // those of the tournament's to print
	Round      int                  // of the pairings and slips; for the others, 0 is the latest
	Size       string               // "a4" or "letter"; empty leaves it to the printer
}

var views = map[Kind]func(Request) (any, error){
	Pairings:     perSection(newPairings),
	Slips:        perSection(newPairings),
	Standings:    perSection(newStandings),
	WallChart:    perSection(newWallChart),
	Certificates: newCertificates,
}

func perSection[View any](view func(*tournament.Section, int) (View, error)) func(Request) (any, error) {
	return func(r Request) (any, error) {
		sheets := make([]View, len(r.Sections))
		for i := range r.Sections {
			var err error
			if sheets[i], err = view(&r.Sections[i], r.Round); err != nil {
				return nil, err
			}
		}
		return sheets, nil
	}
}

// NeedsRound reports whether a kind of page is about the tables of one round.
func (k Kind) NeedsRound() bool { return k == Pairings || k == Slips }

// Sideways reports whether a kind of page is wider than high.
func (k Kind) Sideways() bool { return k == WallChart || k == Certificates }

// part is all the sheets of one kind.
type part struct {
	Kind   Kind
	Sheets template.HTML
}

// Write writes one file with the pages of each kind, or nothing if any cannot be made.
func Write(w io.Writer, r Request) error {
	frame, err := template.New("page.html").Funcs(template.FuncMap{
		"event":    func() *tournament.Tournament { return r.Tournament },
		"fraction": text.Fraction, "join": text.Join, "ordinal": text.Ordinal,
	}).ParseFS(files, "templates/page.html", "templates/paper.css")
	if err != nil {
		return err
	}
	parts := make([]part, len(r.Kinds))
	for i, kind := range r.Kinds {
		if parts[i], err = render(template.Must(frame.Clone()), kind, r); err != nil {
			return err
		}
	}
	return frame.Execute(w, struct {
		Request
		Parts []part
	}{r, parts})
}

func render(frame *template.Template, kind Kind, r Request) (part, error) {
	sheets, err := views[kind](r)
	if err != nil {
		return part{}, err
	}
	var html strings.Builder
	err = template.Must(frame.ParseFS(files, "templates/"+string(kind)+".html")).ExecuteTemplate(&html, "sheets", sheets)
	return part{kind, template.HTML(html.String())}, err
}

// shownName is what a wall calls a player.
func shownName(p tournament.Player) string { return cmp.Or(p.Alias, p.Name) }

// through returns a section as it stood after a round, or as it stands for round 0.
func through(s *tournament.Section, round int) *tournament.Section {
	if round == 0 {
		return s
	}
	return s.Through(round)
}
