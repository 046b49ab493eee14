package paper

import (
	"slices"

	"github.com/loatour/loatour/internal/prize"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// certificate says how a player did in the last section that they reached. It is theirs to keep,
// so it has their own name and not their alias.
type certificate struct {
	standings.Row
	Section          string
	Field            int
	Shared, Champion bool
	Prizes           []string
}

// newCertificates makes one for each player who was not expelled, best first.
func newCertificates(r Request) (any, error) {
	t := r.Tournament
	champions, err := standings.Champions(t)
	if err != nil {
		return nil, err
	}
	prizes, err := prizesByHandle(t)
	if err != nil {
		return nil, err
	}
	var certificates []certificate
	done := map[string]bool{}
	for _, s := range slices.Backward(r.Sections) {
		rows, err := standings.Rank(&s)
		if err != nil {
			return nil, err
		}
		for i, row := range rows {
			if handle := row.Player.Handle; !done[handle] && row.Player.Status != tournament.Expelled {
				done[handle] = true
				certificates = append(certificates, certificate{
					Row: row, Section: s.Name, Field: len(rows), Prizes: prizes[handle],
					Shared:   row.Rank <= i || i+1 < len(rows) && rows[i+1].Rank == row.Rank,
					Champion: slices.ContainsFunc(champions, func(p tournament.Player) bool { return p.Handle == handle }),
				})
			}
		}
	}
	return certificates, nil
}

// prizesByHandle leaves out the prizes that only repeat a player's place.
func prizesByHandle(t *tournament.Tournament) (map[string][]string, error) {
	awards, err := prize.Awards(t)
	names := map[string][]string{}
	for _, a := range awards {
		if p := a.Prizes[0]; p.Name == "" && p.Category == "" && p.RatingUnder == 0 {
			continue
		}
		for _, winner := range a.Winners {
			names[winner.Handle] = append(names[winner.Handle], a.Name())
		}
	}
	return names, err
}
