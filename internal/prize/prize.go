// Package prize works out who wins an event's prizes.
package prize

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// Award is a prize with its winner, or the prizes that some level players share.
type Award struct {
	Prizes  []tournament.Prize
	Winners []tournament.Player // none if too few players could win the prize

	currency string
	keepers  map[int]string // by place, the name of whoever the tie-breaks put there alone
}

// Awards gives out the prizes by the standings as they are. Those of one kind, such as the
// juniors', come together by place, and the kinds come in the order of the settings.
func Awards(t *tournament.Tournament) ([]Award, error) {
	if len(t.Prizes) == 0 {
		return nil, nil
	}
	field, err := finishes(t)
	if err != nil {
		return nil, err
	}
	var awards []Award
	for _, prizes := range byKind(t.Prizes) {
		eligible := slices.DeleteFunc(slices.Clone(field), func(f finish) bool { return !canWin(f.Player, prizes[0]) })
		for _, a := range giveOut(prizes, eligible) {
			a.currency = t.PrizeRules.Currency
			awards = append(awards, a)
			if t.PrizeRules.OneEach {
				field = slices.DeleteFunc(field, func(f finish) bool { return slices.Contains(a.Winners, f.Player) })
			}
		}
	}
	return awards, nil
}

// OnOffer lists the prizes in the order of [Awards], without winners.
func OnOffer(s *tournament.Settings) []Award {
	var awards []Award
	for _, p := range slices.Concat(byKind(s.Prizes)...) {
		awards = append(awards, Award{Prizes: []tournament.Prize{p}, currency: s.PrizeRules.Currency})
	}
	return awards
}

// byKind groups the prizes that the same players compete for.
func byKind(prizes []tournament.Prize) [][]tournament.Prize {
	var kinds [][]tournament.Prize
	for _, p := range prizes {
		i := slices.IndexFunc(kinds, func(kind []tournament.Prize) bool {
			return text.Fold(kind[0].Category) == text.Fold(p.Category) && kind[0].RatingUnder == p.RatingUnder
		})
		if i < 0 {
			i, kinds = len(kinds), append(kinds, nil)
		}
		kinds[i] = append(kinds[i], p)
	}
	for _, kind := range kinds {
		slices.SortFunc(kind, func(a, b tournament.Prize) int { return cmp.Compare(a.Place, b.Place) })
	}
	return kinds
}

func canWin(player tournament.Player, p tournament.Prize) bool {
	return (p.Category == "" || player.Categories.Has(p.Category)) &&
		(p.RatingUnder == 0 || player.Rating > 0 && player.Rating < p.RatingUnder)
}

// giveOut walks down the field. Level players fill as many places as they number, and share the
// prizes for those places.
func giveOut(prizes []tournament.Prize, field []finish) []Award {
	var awards []Award
	for filled := 0; len(prizes) > 0 && filled < len(field); {
		level := leaders(field[filled:])
		filled += len(level)
		a := Award{keepers: map[int]string{}}
		for len(prizes) > 0 && prizes[0].Place <= filled {
			a.Prizes, prizes = append(a.Prizes, prizes[0]), prizes[1:]
		}
		for i, f := range level {
			a.Winners = append(a.Winners, f.Player)
			if (i == 0 || level[i-1].Rank != f.Rank) && (i+1 == len(level) || level[i+1].Rank != f.Rank) {
				a.keepers[filled-len(level)+i+1] = f.Player.Name
			}
		}
		if len(a.Prizes) > 0 {
			awards = append(awards, a)
		}
	}
	for _, p := range prizes {
		awards = append(awards, Award{Prizes: []tournament.Prize{p}})
	}
	return awards
}
