package directing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/tournament"
)

var roundPage = page.NewKind(look, templates, "round.html")

type round struct {
	*tournament.Tournament
	Progress         string
	ToPair, ToFinish bool
	Number, Open     int
	Rounds           []int // that are paired
	Sheets           []sheet
	Untouched        bool // it is the latest, and has no result
}

// round shows the one that the address names, or else the one that is being played.
func (o office) round(c *route.Call, d *director.Director) (page.Page, error) {
	t, _, err := o.club.Sections(c.Context(), eventOf(c))
	if err != nil {
		return page.Page{}, err
	}
	status, err := d.Status(c.Context(), t.ID)
	if err != nil {
		return page.Page{}, err
	}
	progress, sections := status[0], t.Current()
	v := round{
		Tournament: t, Progress: progress.Message, Number: slip.CurrentRound(sections),
		ToPair: progress.Next.Do == remedy.Pair, ToFinish: progress.Next.Do == remedy.Finish,
	}
	for _, s := range sections {
		for len(v.Rounds) < s.Paired {
			v.Rounds = append(v.Rounds, len(v.Rounds)+1)
		}
	}
	if asked, _ := strconv.Atoi(c.Request.URL.Query().Get("round")); slices.Contains(v.Rounds, asked) {
		v.Number = asked
	}
	games := 0
	for i := range sections {
		if s := newSheet(&sections[i], v.Number, func(e tournament.Entrant) string { return e.Name }); len(s.Games) > 0 {
			v.Sheets, games = append(v.Sheets, s), games+len(s.Games)
		}
	}
	v.Open = slip.CountOpen(slip.Tables(sections, v.Number))
	v.Untouched = t.Running() && games > 0 && v.Open == games && (v.Number == len(v.Rounds) || sections[0].Format.System != tournament.Swiss && v.Number == 1)
	return page.Page{Kind: roundPage, Title: t.Name, View: v}, nil
}

// takeResult returns to the same table, so that a phone keeps its place in a long list.
func (o office) takeResult(c *route.Call, d *director.Director, f *input.Fields) (page.Next, error) {
	f.Require("game", "result")
	id := f.Int("game")
	if f.Err() != nil {
		return page.Next{}, f.Err()
	}
	g, err := d.EnterResult(c.Context(), id, director.Result{Word: f.Text("result")})
	if err != nil {
		return page.Next{}, err
	}
	return page.Next{Path: fmt.Sprintf("%s?round=%d#game-%d", eventPath(eventOf(c)), g.Place.Round, g.ID)}, nil
}

func (o office) pair(c *route.Call, d *director.Director, _ *input.Fields) (page.Next, error) {
	paired, err := d.Pair(c.Context(), director.PairRequest{Tournament: eventOf(c)})
	var lines []string
	for _, p := range paired {
		lines = append(append(lines, p.Summary()), p.Warnings...)
	}
	return backToRound(c, lines...), err
}

func (o office) unpair(c *route.Call, d *director.Director, _ *input.Fields) (page.Next, error) {
	lines, err := d.Unpair(c.Context(), eventOf(c), "")
	return backToRound(c, lines...), err
}

func (o office) finish(c *route.Call, d *director.Director, _ *input.Fields) (page.Next, error) {
	_, err := d.Finish(c.Context(), eventOf(c), false)
	return backToRound(c, "The tournament is finished"), err
}

func backToRound(c *route.Call, lines ...string) page.Next {
	return page.Next{Path: eventPath(eventOf(c)), Message: strings.Join(lines, ". ")}
}
