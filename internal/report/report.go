// Package report writes the account of an event: its champion, tables, prizes and best games.
//
// It publishes whatever it is given: see package redact.
package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/prize"
	"github.com/loatour/loatour/internal/tables"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Layout takes the parts of a report in order, and sets them out. All their words are plain text.
type Layout interface {
	Title(string)
	Heading(string)
	Paragraph(string)
	Link(words, url string) // a paragraph, followed by an address if there is one
	Table(*table.Table)
}

// Write writes a tournament's report. Games are linked to the site at siteURL, if that is known.
// Nothing is written if a table cannot be made.
func Write(w io.Writer, t *tournament.Tournament, siteURL string, format table.Format) error {
	d, err := newDocument(format)
	if err != nil {
		return err
	}
	if err := Compose(d, t, siteURL); err != nil {
		return err
	}
	_, err = io.WriteString(w, d.String())
	return err
}

// Compose gives the parts of a tournament's report to a layout.
func Compose(l Layout, t *tournament.Tournament, siteURL string) error {
	r := report{Tournament: t, Layout: l, site: strings.TrimSuffix(siteURL, "/")}
	r.addIntroduction()
	for _, add := range []func() error{r.addChampion, r.addPrizes, r.addTables} {
		if err := add(); err != nil {
			return err
		}
	}
	r.addHighlights()
	if r.site != "" {
		r.Link("Every result and game:", r.site+"/"+t.ID+"/index.html")
	}
	return nil
}

// IsOver reports whether a tournament has been closed, or has a champion and only waits to be.
func IsOver(t *tournament.Tournament) bool {
	champions, _ := standings.Champions(t) // a tie-break that cannot be used leaves it undecided
	return !t.Running() || len(champions) > 0
}

type report struct {
	*tournament.Tournament
	Layout
	site string
}

func (r report) addIntroduction() {
	if IsOver(r.Tournament) {
		r.Title(r.Name + ": final report")
	} else {
		r.Title(r.Name + ": the event so far")
	}
	r.Paragraph(text.Capitalised(text.Join(", ", r.Venue, r.Days().String())))
	for paragraph := range strings.SplitSeq(r.Description, "\n\n") {
		r.Paragraph(paragraph)
	}
	r.Paragraph(r.size())
	if director := r.Director.String(); director != "" {
		r.Paragraph("Director: " + director)
	}
}

func (r report) size() string {
	players, countries := map[string]bool{}, map[string]bool{}
	played := 0
	for _, s := range r.Sections {
		for _, p := range s.Players {
			players[p.Handle], countries[text.Fold(p.Country)] = true, true
		}
	}
	for _, g := range r.Games() {
		if g.Outcome.Played {
			played++
		}
	}
	field := text.Count(len(players), "player")
	if delete(countries, ""); len(countries) > 1 {
		field += " from " + text.Count(len(countries), "country")
	}
	return fmt.Sprintf("%s played %s%s.", field, text.Count(played, "game"), r.shape())
}

func (r report) shape() string {
	switch {
	case r.Stage() > 1:
		return " in " + text.Count(r.Stage(), "stage")
	case len(r.Sections) > 1:
		return " in " + text.Count(len(r.Sections), "section")
	case len(r.Sections) == 0 || r.Sections[0].Paired == 0:
		return ""
	case r.Sections[0].Format.System == tournament.Swiss:
		return " in a Swiss of " + text.Count(r.Sections[0].Paired, "round")
	}
	return " in a round robin"
}

func (r report) addPrizes() error {
	awards, err := prize.Awards(r.Tournament)
	if err != nil || len(awards) == 0 || !IsOver(r.Tournament) {
		return err
	}
	list := table.Table{
		Title:   "Prizes",
		Columns: []table.Column{{Header: "Prize", Wrap: true}, {Header: "Winner", Wrap: true}, {Header: "Receives", Wrap: true}},
		Notes:   []string{prize.Rule(r.PrizeRules)},
	}
	for _, a := range awards {
		list.Add(a.Name(), cmp.Or(a.WinnersNames(), "not awarded"), a.Worth())
	}
	r.Table(&list)
	return nil
}

// addTables puts the last stage first, as it matters most.
func (r report) addTables() error {
	sections := slices.Clone(r.Sections)
	slices.SortStableFunc(sections, func(a, b tournament.Section) int { return cmp.Compare(b.Stage, a.Stage) })
	for _, s := range sections {
		placings, err := tables.Placings(&s)
		if err != nil {
			return err
		}
		placings.Title = cmp.Or(s.Name, "Standings")
		r.Table(placings)
	}
	return nil
}

func names(players []tournament.Player) string {
	list := make([]string, len(players))
	for i, p := range players {
		list[i] = p.Name
	}
	return text.List(list, "and")
}
