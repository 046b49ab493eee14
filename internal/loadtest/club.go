package loadtest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// seat makes a club with two players for each table.
func seat(ctx context.Context, database string, count int) (tables []*table, err error) {
	c, err := club.Create(ctx, database, time.Now)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	err = c.Atomically(ctx, func(c *club.Club) (err error) {
		for i := range count {
			t := &table{acknowledged: map[int][]string{}}
			for side := range t.handles {
				n := 2*i + side + 1
				p := roster.Player{Handle: fmt.Sprint("load", n), Name: fmt.Sprint("Load player ", n)}
				if err := c.Write(ctx, func(tx *store.Tx) error { return tx.SavePlayer(p) }); err != nil {
					return err
				}
				t.handles[side] = p.Handle
				if t.tokens[side], err = account.NewToken(ctx, c, p.Handle); err != nil {
					return err
				}
			}
			tables = append(tables, t)
		}
		return nil
	})
	return tables, err
}

// check compares the database with what the players were told.
func check(ctx context.Context, database string, tables []*table) error {
	c, err := club.Open(ctx, database, time.Now)
	if err != nil {
		return err
	}
	defer c.Close()
	events, err := c.Log(ctx, journal.Filter{})
	if err != nil {
		return err
	}
	logged := map[int][]referee.Move{}
	for _, e := range events {
		logged[e.Game] = append(logged[e.Game], e.Moves...)
	}
	for _, t := range tables {
		for id, acknowledged := range t.acknowledged {
			g, err := c.Game(ctx, id)
			if err != nil {
				return err
			}
			stored := rows.Moves(slices.DeleteFunc(slices.Clone(g.Moves), referee.Move.IsPass))
			switch {
			case !slices.Equal(stored, acknowledged):
				return fmt.Errorf("game %d has the moves %v, but %v were acknowledged", id, stored, acknowledged)
			case !slices.Equal(logged[id], g.Moves):
				return fmt.Errorf("game %d has the moves %v, but its log has %v", id, g.Moves, logged[id])
			case g.CalledOff || len(g.Rulings) > 0:
				return fmt.Errorf("game %d was not ended by its players: %s", id, g.Result())
			}
		}
	}
	return nil
}
