package pages

import (
	"html"
	"html/template"
	"net/url"
	"strconv"
	"strings"

	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// entry is one player's part in a section.
type entry struct {
	tournament.Entrant
	*standings.Line
	Section            *section
	Link               template.HTML // to the player, from a page one folder down
	Number             int           // the line of the crosstable, from 1
	Champion, Advanced bool
	person             *person
}

// newEntry escapes the player's link once, since a large event's page repeats it for every game.
func newEntry(s *section, line *standings.Line, number int) *entry {
	p := line.Player.Entrant
	link := `<a href="../players/` + url.PathEscape(p.Handle) + `.html">` + html.EscapeString(p.Name) + `</a>`
	return &entry{Entrant: p, Line: line, Section: s, Number: number, Link: template.HTML(link)}
}

// Place is the rank, marked if it is shared. Until there is a result it is the line's number.
func (en *entry) Place() string {
	if en.Section.Decided == 0 {
		return strconv.Itoa(en.Number)
	}
	if en.SharesRank() {
		return strconv.Itoa(en.Rank) + "="
	}
	return strconv.Itoa(en.Rank)
}

func (en *entry) SharesRank() bool {
	next := en.Section.Entries[en.Number:]
	return en.Rank < en.Number || len(next) > 0 && next[0].Rank == en.Rank
}

// Remark says what became of the player, if anything did.
func (en *entry) Remark() string {
	var remarks []string
	if en.Advanced {
		remarks = append(remarks, "advanced")
	} else if en.Status.Left() {
		remarks = append(remarks, en.Status.String())
	}
	if en.Annulled {
		remarks = append(remarks, "results annulled")
	}
	return strings.Join(remarks, ", ")
}

func (en *entry) Event() *event { return en.Section.event }
