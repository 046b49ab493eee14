package prize

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// finish is how far a player got: their row in the last section that they reached.
type finish struct {
	standings.Row
	stage int
	place int // in that section; players who must share a prize have the same one
}

// compare puts a later stage first. Points compare players who came equally high in different sections.
func compare(a, b finish) int {
	return cmp.Or(cmp.Compare(b.stage, a.stage), cmp.Compare(a.place, b.place), cmp.Compare(b.Points, a.Points))
}

// finishes returns everybody who can win a prize, best first.
func finishes(t *tournament.Tournament) ([]finish, error) {
	var all []finish
	placed := map[string]bool{}
	for i := range slices.Backward(t.Sections) {
		s := &t.Sections[i]
		rows, err := standings.Rank(s)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			if !placed[row.Player.Handle] && !row.Annulled && row.Player.Status != tournament.Expelled {
				all = append(all, finish{row, s.Stage, placeOf(row, rows, t.PrizeRules.Ties)})
			}
			placed[row.Player.Handle] = true
		}
	}
	slices.SortStableFunc(all, func(a, b finish) int { return cmp.Or(compare(a, b), cmp.Compare(a.Rank, b.Rank)) })
	return all, nil
}

func placeOf(row standings.Row, rows []standings.Row, ties tournament.PrizeTies) int {
	if ties == tournament.PrizesShared {
		return 1 + slices.IndexFunc(rows, func(other standings.Row) bool { return other.Points == row.Points })
	}
	return row.Rank
}

// leaders returns the first of some finishes, with all who are level with it.
func leaders(ranked []finish) []finish {
	if n := slices.IndexFunc(ranked, func(f finish) bool { return compare(f, ranked[0]) != 0 }); n >= 0 {
		return ranked[:n]
	}
	return ranked
}
