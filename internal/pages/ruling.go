package pages

import (
	"cmp"
	"slices"
	"time"

	"github.com/loatour/loatour/tournament"
)

// ruling is a ruling in words.
type ruling struct {
	Game                     game
	Decision, Note, By, Date string
	Withdrawn                bool
	at                       time.Time
}

func (g game) ruling(r tournament.Ruling) ruling {
	by := map[tournament.Authority]string{
		tournament.ByDirector:   "The director",
		tournament.ByClock:      "The clock",
		tournament.ByWithdrawal: "On a withdrawal",
	}[r.Authority]
	return ruling{
		Game: g, Decision: g.describe(r.Outcome) + ".", Note: r.Note, By: cmp.Or(by, "The players’ word"),
		Date: g.Event().Date(r.At), Withdrawn: r.Withdrawn, at: r.At,
	}
}

// importedNote marks a result that came with a TRF file. It is stored as a ruling, but is no news.
const importedNote = "imported"

// Rulings returns the director's, newest first. The others are on their games' pages.
func (e *event) Rulings() []ruling {
	var rulings []ruling
	for _, g := range e.games() {
		for _, r := range g.Rulings {
			if r.Authority == tournament.ByDirector && r.Note != importedNote {
				rulings = append(rulings, g.ruling(r))
			}
		}
	}
	slices.Reverse(rulings)
	slices.SortStableFunc(rulings, func(a, b ruling) int { return b.at.Compare(a.at) })
	return rulings
}
