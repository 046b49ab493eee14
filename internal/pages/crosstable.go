package pages

import (
	"cmp"
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Layout says what the crosstable's columns are: "rounds", "opponents", or, where a grid of
// opponents would be large and mostly empty, one "list" of results.
func (s *section) Layout() string {
	const smallField = 40
	switch n := len(s.Entries); {
	case s.table.ByRound:
		return "rounds"
	case n <= smallField || n*n <= 4*len(s.Games):
		return "opponents"
	}
	return "list"
}

// Columns returns the headings above the results.
func (s *section) Columns() []string {
	if s.Layout() == "list" {
		return []string{"Games"}
	}
	headings := make([]string, s.table.Columns)
	for i := range headings {
		if headings[i] = strconv.Itoa(i + 1); s.table.ByRound {
			headings[i] = "R" + headings[i]
		}
	}
	return headings
}

// CrossCells returns the player's cells of the crosstable.
func (en *entry) CrossCells() template.HTML {
	layout := en.Section.Layout()
	if layout == "list" {
		return `<td class="cell many">` + en.marks(en.Results(), true) + `</td>`
	}
	var b strings.Builder
	for column := 1; column <= en.Section.table.Columns; column++ {
		if layout == "opponents" && column == en.Number {
			b.WriteString(`<td class="cell self"></td>`)
		} else {
			b.WriteString(`<td class="cell">` + string(en.marks(en.Cells[column], layout == "rounds")) + `</td>`)
		}
	}
	return template.HTML(b.String())
}

// Results returns the player's games and byes in order.
func (en *entry) Results() []standings.Result {
	var results []standings.Result
	for _, cell := range en.Cells {
		results = append(results, cell...)
	}
	slices.SortFunc(results, func(a, b standings.Result) int { return cmp.Or(a.Round-b.Round, a.Game-b.Game) })
	return results
}

// Form returns a mark for each result.
func (en *entry) Form() template.HTML { return en.marks(en.Results(), false) }

func (en *entry) opponent(r standings.Result) *entry { return en.Section.Entries[r.Opponent-1] }

func (en *entry) marks(results []standings.Result, withOpponent bool) template.HTML {
	var b strings.Builder
	for _, r := range results {
		b.WriteString(en.mark(r, withOpponent))
	}
	return template.HTML(b.String())
}

// mark shows one result and links to its game, from a page one folder down. An archive has
// hundreds of thousands, too many for a template, so the one name in it is escaped here.
func (en *entry) mark(r standings.Result, withOpponent bool) string {
	if r.Bye != "" {
		return `<span class="result bye" title="` + byeName(r.Bye) + `"><small>bye</small> ` + fraction(r.Points) + `</span>`
	}
	id, label := strconv.Itoa(r.Game), scoreLabel(r)
	if withOpponent {
		label = `<small>` + strconv.Itoa(r.Opponent) + `</small> <i class="disc ` + colour(r.Side) + `"></i> ` + label
	}
	return `<a class="result ` + r.Score.String() + `" href="../games/` + id + `.html" title="Game ` + id + `: ` +
		describeResult(r) + ` against ` + html.EscapeString(en.opponent(r).Name) + `">` + label + `</a>`
}

func scoreLabel(r standings.Result) string {
	label := fraction(r.Points)
	switch {
	case r.Score == tournament.Undecided:
		label = "·"
	case r.Forfeit && r.Score == tournament.Win:
		label = "+"
	case r.Forfeit && r.Score == tournament.Loss:
		label = "−"
	}
	if r.Annulled {
		return "<s>" + label + "</s>"
	}
	return label
}

func describeResult(r standings.Result) string {
	words := [...]string{tournament.Undecided: "no result", tournament.Loss: "lost", tournament.Draw: "drew", tournament.Win: "won"}[r.Score]
	if r.Forfeit {
		words += " by forfeit"
	}
	if r.Annulled {
		words += " (annulled)"
	}
	return words + " as " + r.Side.String()
}

func byeName(kind tournament.ByeKind) string {
	if kind == tournament.PairingBye {
		return "Pairing bye"
	}
	return capitalised(string(kind)) + "-point bye"
}
