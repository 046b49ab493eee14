package browser

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// record writes the game in PGN. Package record would do it, but brings its readers' patterns and
// character sets along, which would take the download over its limit. A test has it read this back.
func (r *request) record(g *referee.Game) string {
	var b strings.Builder
	tag := func(when bool, name string, value any) {
		if when {
			fmt.Fprintf(&b, "[%s %q]\n", name, fmt.Sprint(value))
		}
	}
	start, size := g.PositionAt(0), r.Rules.Normalized().Size
	result, termination := r.ending(g)
	score := map[referee.Result]string{referee.BlackWins: "1-0", referee.WhiteWins: "0-1", referee.Draw: "1/2-1/2", referee.Unfinished: "*"}[result]
	tag(true, "Event", "Against the computer")
	tag(true, "Black", r.Black)
	tag(true, "White", r.White)
	tag(true, "Result", score)
	tag(termination != "", "Termination", termination)
	tag(true, "Variant", r.Rules.Variant)
	tag(size != 0, "Size", size)
	tag(start != r.Rules.Start(), "FEN", start.FEN())
	for i, m := range g.Moves() {
		switch number, side := start.MoveNumber(i + 1); {
		case side == referee.Black:
			fmt.Fprintf(&b, "\n%d.", number)
		case i == 0:
			fmt.Fprintf(&b, "\n%d...", number)
		}
		b.WriteString(" " + m.String())
	}
	return b.String() + "\n" + score + "\n"
}

// ending adds what the board cannot show. Against the computer, a repetition needs no claim.
func (r *request) ending(g *referee.Game) (result referee.Result, termination string) {
	v := g.Verdict()
	switch {
	case v.Result != referee.Unfinished:
	case r.Resigner == scene.Colour(referee.Black):
		return referee.WhiteWins, "Black resigns"
	case r.Resigner == scene.Colour(referee.White):
		return referee.BlackWins, "White resigns"
	case g.CanClaimRepetition():
		return referee.Draw, string(referee.ByRepetition)
	}
	return v.Result, string(v.Reason)
}
