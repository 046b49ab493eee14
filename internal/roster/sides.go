package roster

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee/record"
)

// Why a record is not of the game that it is offered for.
const (
	CodeWrongGame = "wrong-game"
	CodeSwapped   = "swapped-colours"
)

// Sides holds the handles that each name in a record could mean. A missing name is one empty
// handle, which stands for anybody.
type Sides struct{ Black, White []string }

// Swapped returns the sides the other way round.
func (s Sides) Swapped() Sides { return Sides{s.White, s.Black} }

func (s Sides) fit(g *play.Game) bool {
	return (s.Black[0] == "" || slices.Contains(s.Black, g.Black)) && (s.White[0] == "" || slices.Contains(s.White, g.White))
}

// Sides works out whom a record names.
func (dir *Directory) Sides(rec *record.Record) (named Sides, err error) {
	named = Sides{[]string{""}, []string{""}}
	if rec.Black != "" {
		named.Black, err = dir.Find(rec.Black)
	}
	if err == nil && rec.White != "" {
		named.White, err = dir.Find(rec.White)
	}
	return named, err
}

// CheckNames refuses a record whose players are not a game's. It asks for the directory only if the
// record does not name them by handle, as our own records do.
func CheckNames(g *play.Game, rec *record.Record, directory func() (*Directory, error)) error {
	if (Sides{[]string{rec.Black}, []string{rec.White}}).fit(g) {
		return nil
	}
	dir, err := directory()
	if err != nil {
		return err
	}
	switch named, err := dir.Sides(rec); {
	case err != nil || named.fit(g):
		return err
	case named.Swapped().fit(g):
		return SwappedColours(g, rec)
	}
	return problem.New("game %d is %s, but the record has %s", g.ID, Colours(g.Black, g.White), Colours(rec.Black, rec.White)).
		WithCode(CodeWrongGame).WithRemedy(remedy.Remedy{Do: remedy.CorrectGameOrNames})
}

// SwappedColours is the refusal of a record that has a game's players the wrong way round.
func SwappedColours(g *play.Game, rec *record.Record) error {
	return problem.New("the colours are swapped: game %d is %s, but the record has %s",
		g.ID, Colours(g.Black, g.White), Colours(rec.Black, rec.White)).WithCode(CodeSwapped).
		WithHint("Black moves first; if only the names are the wrong way round, correct them")
}

// Colours says who has which side.
func Colours(black, white string) string {
	return fmt.Sprintf("%s (Black) against %s (White)", cmp.Or(black, "anybody"), cmp.Or(white, "anybody"))
}
