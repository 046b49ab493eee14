package pages

import (
	"cmp"
	"html"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// entry is one player's part in a section.
type entry struct {
	*tournament.Entrant
	*standings.Row
	Section            *section
	Link               template.HTML // to the player, from a page one folder down
	Number             int           // the line of the crosstable, from 1
	Champion, Advanced bool

	escapedName string
	identity    stamp.Stamp // of what a list of games shows of the player
	person      *person
	games       games
	byes        []*bye
}

// newEntry escapes the player's name once, since a large event's page repeats it for every game.
func newEntry(s *section, row *standings.Row, number int) *entry {
	p := &row.Player.Entrant
	name := html.EscapeString(p.Name)
	return &entry{
		Entrant: p, Row: row, Section: s, Number: number, escapedName: name,
		Link:     template.HTML(`<a href="../players/` + url.PathEscape(p.Handle) + `.html">` + name + `</a>`),
		identity: stamp.Of(p.Handle, p.Name, p.Partner.Name, p.Rating, row.Annulled),
		person:   s.event.site.meet(p.Handle, p.Name),
	}
}

// Place is the rank, marked if it is shared.
func (en *entry) Place() string {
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

// results returns the player's games and byes in order.
func (en *entry) results() []result {
	results := make([]result, 0, len(en.games)+len(en.byes))
	for _, g := range en.games {
		results = append(results, g.resultFor(en))
	}
	for _, b := range en.byes {
		r := result{round: b.round, points: b.each(), bye: b}
		results = append(results, slices.Repeat([]result{r}, b.games())...)
	}
	slices.SortStableFunc(results, func(a, b result) int {
		if a.round != b.round || a.bye != nil {
			return cmp.Compare(a.round, b.round)
		}
		return cmp.Compare(a.game.ID, b.game.ID)
	})
	return results
}

// ResultsStamp covers what results returns, but for the opponents' numbers.
func (en *entry) ResultsStamp() stamp.Stamp {
	s := en.identity.With(en.Section.terms)
	for _, g := range en.games {
		s = s.With(g.Result).With(g.Black.identity).With(g.White.identity)
	}
	for _, b := range en.byes {
		s = s.With(b.stamp())
	}
	return s
}
