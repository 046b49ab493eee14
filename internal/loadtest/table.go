package loadtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"
)

// table is two players, and those who watch them.
type table struct {
	*crowd
	handles, tokens [2]string // of Black and White in the present game
	spectators      int

	game     game
	arrivals [2]chan arrival // from the players' streams
	leave    func()          // closes the streams

	acknowledged map[int][]string // the moves of each game
	latencies    []time.Duration
}

// arrival is an event in a stream.
type arrival struct {
	plies int
	at    time.Time
}

func (t *table) sitDown(ctx context.Context) error {
	wish := fmt.Sprintf(`{"opponent": %q, "colour": "black", "minutes": %d}`, t.handles[1], t.Minutes)
	challenge, err := t.post(ctx, t.tokens[0], "/api/challenges", wish)
	if err != nil {
		return err
	}
	if challenge, err = t.post(ctx, t.tokens[1], fmt.Sprintf("/api/challenges/%d/accept", challenge.ID), ""); err != nil {
		return err
	}
	return t.begin(ctx, challenge.Game)
}

// begin returns once all the streams of a game are open.
func (t *table) begin(ctx context.Context, id int) (err error) {
	if t.game, err = t.get(ctx, id); err != nil {
		return err
	}
	t.acknowledged[id] = nil
	watching, leave := context.WithCancel(ctx)
	t.leave = leave
	var opening sync.WaitGroup
	for i := range 2 + t.spectators {
		token, arrivals := "", make(chan arrival, 1)
		if i < 2 {
			token, t.arrivals[i] = t.tokens[i], arrivals
		}
		go t.watch(watching, token, id, arrivals)
		opening.Go(func() {
			if _, failure := await(ctx, arrivals, 0); failure != nil {
				leave()
			}
		})
	}
	if opening.Wait(); watching.Err() != nil {
		return fmt.Errorf("a stream of game %d did not open", id)
	}
	return nil
}

// await returns when a stream showed a game with so many plies.
func await(ctx context.Context, arrivals <-chan arrival, plies int) (time.Time, error) {
	for giveUp := time.After(patience); ; {
		select {
		case a := <-arrivals:
			if a.plies >= plies {
				return a.at, nil
			}
		case <-giveUp:
			return time.Time{}, fmt.Errorf("ply %d was not in the stream after %v", plies, patience)
		case <-ctx.Done():
			return time.Time{}, ctx.Err()
		}
	}
}

func (t *table) play(ctx context.Context, over <-chan struct{}) (err error) {
	sleep(ctx, rand.N(t.Interval))
	for ticks := time.Tick(t.Interval); err == nil; {
		if err = t.playOne(ctx); err == nil && t.game.Turn == "" {
			err = t.rematch(ctx)
		}
		select {
		case <-ticks:
		case <-over:
			return err
		}
	}
	return err
}

func (t *table) playOne(ctx context.Context) (err error) {
	id, mover, move := t.game.ID, 0, t.game.Legal[rand.N(len(t.game.Legal))]
	if t.game.Turn == "white" {
		mover = 1
	}
	sent := time.Now()
	if t.game, err = t.move(ctx, t.tokens[mover], t.game, move); err != nil {
		return err
	}
	t.acknowledged[id] = append(t.acknowledged[id], move)
	t.moves.Add(1)
	arrived, err := await(ctx, t.arrivals[1-mover], t.game.Plies)
	if err != nil {
		return fmt.Errorf("game %d: %w", id, err)
	}
	t.latencies = append(t.latencies, arrived.Sub(sent))
	return nil
}

func (t *table) rematch(ctx context.Context) (err error) {
	t.leave()
	// An offer lapses if the server's clock leaps before it is accepted, and each kill can do that once.
	for ask := 0; t.game.You.Rematch.Game == 0 && ask < len(t.tokens)+t.Kills; ask++ {
		if t.game, err = t.post(ctx, t.tokens[ask%2], fmt.Sprintf("/api/games/%d/rematch", t.game.ID), ""); err != nil {
			return err
		}
	}
	t.handles[0], t.handles[1], t.tokens[0], t.tokens[1] = t.handles[1], t.handles[0], t.tokens[1], t.tokens[0]
	return t.begin(ctx, t.game.You.Rematch.Game)
}
