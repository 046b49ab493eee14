package pages

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// review is the computer's analysis of a finished game, as its page shows it.
type review struct {
	*study.Review
	start referee.Position
}

// reviewedMove has tooltips, from which game.js also reads what to say of the move.
func reviewedMove(played referee.Move, m study.Move) string {
	mark := ""
	if m.Mark != "" {
		advice := html.EscapeString(capitalised(string(m.Mark)) + ". Better was " + m.Better + ".")
		mark = `<b class="` + markClass(m.Mark) + `" title="` + advice + `">` + m.Mark.Symbol() + `</b>`
	}
	return `<a title="` + capitalised(m.After.String()) + `">` + played.String() + mark + "</a>"
}

func markClass(m study.Mark) string {
	if m == study.Inaccuracy {
		return "inaccuracy"
	}
	return "mistake"
}

// graphPoint is in percent from the graph's top left. Black's share of the chances is below it.
type graphPoint struct{ X, Y string }

func (r review) point(ply int) graphPoint {
	const margin = 7 // keeps a dot inside the graph
	x := 100 * float64(ply) / float64(len(r.Moves))
	y := margin + (100-2*margin)*r.At(ply).Chance(referee.White)
	return graphPoint{fmt.Sprintf("%.1f", x), fmt.Sprintf("%.0f", y)}
}

// Area is the polygon of Black's chances.
func (r review) Area() string {
	var b strings.Builder
	for ply := range len(r.Moves) + 1 {
		p := r.point(ply)
		b.WriteString(p.X + "," + p.Y + " ")
	}
	return b.String() + "100,100 0,100"
}

func (r review) AtStart() string { return capitalised(r.Start.String()) }
func (r review) AtEnd() string   { return capitalised(r.At(len(r.Moves)).String()) }

// moment is a move that the analysis points out.
type moment struct {
	study.Move
	graphPoint
	Ply   int
	Name  string // as in "12… g4xg1"
	Class string
}

func (r review) moment(ply int) moment {
	m := r.Moves[ply-1]
	return moment{m, r.point(ply), ply, numbered(r.start, ply-1, m.Played), markClass(m.Mark)}
}

// Before is the ply from which the better move could have been played.
func (m moment) Before() int { return m.Ply - 1 }

// mostMoments keeps the graph readable, and the page of a wild game small.
const mostMoments = 16

// Marked returns the marked moves that cost the most, in the order of play.
func (r review) Marked() []moment {
	var moments []moment
	for i, m := range r.Moves {
		if m.Mark != "" {
			moments = append(moments, r.moment(i+1))
		}
	}
	cost := func(m moment) float64 {
		return math.Abs(m.After.Chance(referee.Black) - r.At(m.Before()).Chance(referee.Black))
	}
	slices.SortStableFunc(moments, func(a, b moment) int { return cmp.Compare(cost(b), cost(a)) })
	moments = moments[:min(len(moments), mostMoments)]
	slices.SortFunc(moments, func(a, b moment) int { return a.Ply - b.Ply })
	return moments
}

// Turning returns the turning point, if there was one.
func (r review) Turning() *moment {
	if r.TurningPoint == 0 {
		return nil
	}
	return new(r.moment(r.TurningPoint))
}

// sideLine is a line that was not played, which a button puts on the board.
type sideLine struct {
	Label string
	From  int    // a ply of the game
	Moves string // for the script
	Text  string // for the reader
}

// newSideLine returns nil if there are no moves.
func newSideLine(label string, start referee.Position, from int, moves []string) *sideLine {
	if len(moves) == 0 {
		return nil
	}
	return &sideLine{label, from, strings.Join(moves, " "), numbered(start, from, moves...)}
}

// numbered writes moves that follow some plies, as in "3… g4xg1 4. b4-e7".
func numbered(start referee.Position, plies int, moves ...string) string {
	return strings.NewReplacer("... ", "…\u00a0", ". ", ".\u00a0").Replace(study.Numbered(start, plies, moves))
}
