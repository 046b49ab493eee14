package club

import (
	"context"

	"github.com/loatour/loatour/internal/rating"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Ratings returns the club's ratings in the variation that some rules name, best first.
func (c *Club) Ratings(ctx context.Context, rules referee.Rules) ([]standings.Rating, error) {
	return Query(ctx, c, func(tx *store.Tx) ([]standings.Rating, error) { return RatingsIn(tx, rules) })
}

// RatingsIn is Ratings within a use case's transaction.
func RatingsIn(tx *store.Tx, rules referee.Rules) ([]standings.Rating, error) {
	lists, err := ratingLists(tx)
	for _, list := range lists {
		if list.Variation == rules.Title() {
			return list.Ratings, nameRated(tx, list.Ratings)
		}
	}
	return nil, err
}

func ratingLists(tx *store.Tx) ([]rating.List, error) {
	archive, err := LoadArchive(tx)
	if err != nil {
		return nil, err
	}
	friendlies, err := tx.Friendlies()
	if err != nil {
		return nil, err
	}
	var rated []rating.Friendly
	for _, g := range friendlies {
		if g.Terms.Rated {
			rated = append(rated, rating.Friendly{Game: g.Summary(), Rules: g.Terms.Rules})
		}
	}
	return rating.Lists(archive, rated), nil
}

// nameRated completes those who have played only friendly games, and so are known by handle alone.
func nameRated(tx *store.Tx, ratings []standings.Rating) error {
	for i, r := range ratings {
		if r.Player.Name != "" {
			continue
		}
		p, err := tx.Player(r.Player.Handle)
		if err != nil {
			return err
		}
		ratings[i].Player = tournament.Entrant{Handle: p.Handle, Name: p.Name, Email: p.Email, Alias: p.Alias}
	}
	return nil
}
