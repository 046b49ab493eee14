package members

import (
	"cmp"
	"context"
	"slices"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/referee"
)

// Listing is a member with their rating in the standard game.
type Listing struct {
	roster.Player
	Rating      int // 0 for none
	Provisional bool
}

// All returns every member, in the order that they came.
func All(ctx context.Context, c *club.Club) ([]Listing, error) {
	players, err := c.Players(ctx)
	if err != nil {
		return nil, err
	}
	ratings, err := c.Ratings(ctx, referee.DefaultRules())
	byHandle := map[string]Listing{}
	for _, r := range ratings {
		byHandle[r.Player.Handle] = Listing{Rating: r.Rating, Provisional: r.Provisional}
	}
	all := make([]Listing, len(players))
	for i, p := range players {
		all[i] = byHandle[p.Handle]
		all[i].Player = p
	}
	return all, err
}

// WantingGames returns the members who have asked to be listed, the highest rated first. It leaves
// out their addresses, since the list is for anybody to see.
func WantingGames(ctx context.Context, c *club.Club) ([]Listing, error) {
	all, err := All(ctx, c)
	listed := slices.DeleteFunc(all, func(m Listing) bool { return m.Challenges != roster.Listed })
	for i := range listed {
		listed[i].Email, listed[i].Name = "", redact.PublicName(listed[i].Name)
	}
	slices.SortStableFunc(listed, func(a, b Listing) int { return cmp.Compare(b.Rating, a.Rating) })
	return listed, err
}
