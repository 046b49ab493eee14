package club

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Players returns the club's members in the order that they came. Those who were merged are left out.
func (c *Club) Players(ctx context.Context) ([]roster.Player, error) {
	all, err := Query(ctx, c, (*store.Tx).Players)
	return slices.DeleteFunc(all, func(p roster.Player) bool { return p.MergedInto != "" }), err
}

// Player finds a member by handle, following any merge. It returns the zero Player for nobody.
func (c *Club) Player(ctx context.Context, handle string) (roster.Player, error) {
	return Query(ctx, c, func(tx *store.Tx) (roster.Player, error) { return tx.Player(handle) })
}

// PlayerAt is like Player for an address. After a merge, their own address may be another.
func (c *Club) PlayerAt(ctx context.Context, address string) (roster.Player, error) {
	return Query(ctx, c, func(tx *store.Tx) (roster.Player, error) { return tx.PlayerAt(address) })
}

// FindPlayer is like Player within a use case's transaction, but refuses a handle that is nobody's.
func FindPlayer(tx *store.Tx, handle string) (roster.Player, error) {
	p, err := tx.Player(handle)
	if err == nil && p.Handle == "" {
		err = problem.New("no player has the handle %q", handle).WithCode(roster.CodeUnknownPlayer).WithRemedy(remedy.Remedy{Do: remedy.ListPlayers})
	}
	return p, err
}

// Entries returns a player's status in each tournament that they have entered, by its ID.
func (c *Club) Entries(ctx context.Context, handle string) (map[string]tournament.Status, error) {
	return Query(ctx, c, func(tx *store.Tx) (map[string]tournament.Status, error) { return tx.Entries(handle) })
}

// Directory finds by their names a tournament's entrants or, with no ID, all the club's members.
func Directory(tx *store.Tx, tournamentID string) (*roster.Directory, error) {
	players, err := tx.Players()
	if err != nil {
		return nil, err
	}
	if tournamentID == "" {
		return roster.NewDirectory(roster.AsEntrants(players), players), nil
	}
	entrants, err := tx.Entrants(tournamentID)
	return roster.NewDirectory(entrants, players), err
}

// Programs returns what moves for each player who is no person. A command may hold a secret, so no
// door shows one.
func (c *Club) Programs(ctx context.Context) (roster.Programs, error) {
	return Query(ctx, c, (*store.Tx).Programs)
}
