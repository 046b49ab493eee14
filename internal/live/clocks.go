package live

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// beatInterval is how often the door says that it is open, while a live game is. An outage counts
// from the last beat, so a crash gives the player on move up to this much extra.
const beatInterval = 500 * time.Millisecond

// beat notes that the door is open, and that it was shut if it has been silent for longer than allowed.
func (r *Room) beat(tx *store.Tx, allowed time.Duration) error {
	now := r.club.Now()
	_, last, err := tx.Door()
	if err != nil {
		return err
	}
	last = cmp.Or(last, time.Unix(0, 0))
	wasShut := now.Sub(last) > allowed
	if wasShut {
		if err := tx.AddOutage(last, now); err != nil {
			return err
		}
	}
	r.mu.Lock()
	r.lastBeat, r.hadStall = now, r.hadStall || wasShut
	r.mu.Unlock()
	return tx.SetDoor(r.Address, now)
}

func (r *Room) beatIsDue() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.boards) > 0 && r.club.Now().Sub(r.lastBeat).Abs() >= beatInterval
}

// beatIfDue comes before anything that reads a clock, so that a stall of this process, or another
// one's long hold on the database, costs no player time.
func (r *Room) beatIfDue(tx *store.Tx) error {
	if !r.beatIsDue() {
		return nil
	}
	return r.beat(tx, play.HeartbeatLife)
}

// due returns when the game will need something without anybody acting, or zero.
func (s *Snapshot) due() time.Time {
	if g := s.Game; g.Friendly() && g.Turn() == nil {
		return s.At
	}
	deadline := s.Game.NextDeadline(s.At)
	if deadline.IsZero() {
		return deadline
	}
	return deadline.Add(time.Millisecond) // a move at the deadline itself is in time
}

func (r *Room) keepClocks(ctx context.Context) error {
	if r.beatIsDue() {
		if err := r.club.Write(ctx, r.beatIfDue); err != nil {
			return err
		}
	}
	const together = 8 // so that they share a commit, and yet let moves in between
	var keepers errgroup.Group
	keepers.SetLimit(together)
	for _, id := range r.takeDue() {
		keepers.Go(func() error {
			_, err := r.Act(ctx, func(c *club.Club) (*play.Game, error) { return r.schedule(c).KeepLiveGame(ctx, id) })
			return err
		})
	}
	return keepers.Wait()
}

func (r *Room) takeDue() (ids []int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.club.Now()
	for id, b := range r.boards {
		if !b.due.IsZero() && !now.Before(b.due) {
			ids, b.due = append(ids, id), now.Add(retry)
		}
	}
	return ids
}
