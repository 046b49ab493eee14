package directing

import (
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/report"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

var hallPage = page.NewKind(page.Look{Bare: true, Styles: look.Styles, Scripts: []string{"door/hall.js"}}, templates, "hall.html")

type hall struct {
	Name     string
	Round    int
	Final    bool
	Sheets   []sheet
	Rankings []ranking
}

type ranking struct {
	Section string
	Rows    []standings.Row
}

// hall is seen by everybody in the room, so it has only the names that the site would publish.
func (o office) hall(c *route.Call, _ *director.Director) (page.Page, error) {
	t, _, err := o.club.Sections(c.Context(), eventOf(c))
	if err != nil {
		return page.Page{}, err
	}
	mask, err := o.club.Mask(c.Context())
	if err != nil {
		return page.Page{}, err
	}
	publicName := func(e tournament.Entrant) string { return mask.Entrant(e).Name }
	sections := t.Current()
	v := hall{Name: t.Name, Round: slip.CurrentRound(sections), Final: report.IsOver(t)}
	for i := range sections {
		s := &sections[i]
		rows, err := standings.Rank(s)
		if err != nil { // a tie-break cannot be used, of which the director's page warns
			s.Format.Tiebreaks = nil
			if rows, err = standings.Rank(s); err != nil {
				return page.Page{}, err
			}
		}
		for j := range rows {
			rows[j].Player.Entrant = mask.Entrant(rows[j].Player.Entrant)
		}
		v.Rankings = append(v.Rankings, ranking{s.Name, rows})
		if sh := newSheet(s, v.Round, publicName); len(sh.Games) > 0 {
			v.Sheets = append(v.Sheets, sh)
		}
	}
	return page.Page{Kind: hallPage, Title: t.Name, View: v}, nil
}
