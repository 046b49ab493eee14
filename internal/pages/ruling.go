package pages

import (
	"cmp"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/tournament"
)

// ruling is a ruling in words.
type ruling struct {
	Game                     *game
	Decision, Note, By, Date string
	Withdrawn                bool
	at                       time.Time
}

func (g *game) ruling(r tournament.Ruling) ruling {
	by := map[tournament.Authority]string{
		tournament.ByDirector:   "The director",
		tournament.ByClock:      "The clock",
		tournament.ByWithdrawal: "On a withdrawal",
		tournament.ByReport:     "As reported",
	}[r.Authority]
	return ruling{
		Game: g, Decision: g.describe(r.Outcome) + ".", Note: r.Note, By: cmp.Or(by, "The players’ word"),
		Date: g.Event().Date(r.At), Withdrawn: r.Withdrawn, at: r.At,
	}
}

// rulingsToShow leaves out what the verdict already tells: a resignation, an agreed draw, and a
// result that was reported or imported.
func (g *game) rulingsToShow(whole *outline.Game) []ruling {
	var rulings []ruling
	for _, r := range whole.Rulings {
		told := r.Authority == tournament.ByPlayers || r.Authority == tournament.ByReport
		if !told || r.Withdrawn {
			rulings = append(rulings, g.ruling(r))
		}
	}
	return rulings
}

func (e *event) ruledGames() (ruled games) {
	for g := range e.games() {
		if g.Ruled {
			ruled = append(ruled, g)
		}
	}
	return ruled
}

func (e *event) RulingsStamp() stamp.Stamp { return e.ruledGames().Stamp() }

// Rulings returns the director's, newest first. The others are on their games' pages.
func (e *event) Rulings() ([]ruling, error) {
	var rulings []ruling
	for _, g := range e.ruledGames() {
		whole, err := g.whole()
		if err != nil {
			return nil, err
		}
		for _, r := range whole.Rulings {
			if outline.IsDirectors(r) {
				rulings = append(rulings, g.ruling(r))
			}
		}
	}
	slices.Reverse(rulings)
	slices.SortStableFunc(rulings, func(a, b ruling) int { return b.at.Compare(a.at) })
	return rulings, nil
}
