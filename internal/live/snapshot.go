package live

import (
	"context"
	"errors"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// ChatLines is how many of a game's last messages a snapshot has.
const ChatLines = 50

// Snapshot is a game at one moment, with all that is shown beside it. It is shared, so nobody may
// change it. It holds secrets, as [club.Club.Game] does, and the chat is for the players alone.
type Snapshot struct {
	Game    *play.Game
	Chat    []journal.Event
	Rematch *play.Challenge // the latest that followed the game, or nil
	Names   *Names
	At      time.Time

	AsOf     int // the ID of the log's last entry at the time
	Revision int // like AsOf, but for this game, and it gives away no conditional moves
}

// Look returns a game as it stands.
func (r *Room) Look(ctx context.Context, id int) (*Snapshot, error) {
	return club.Query(ctx, r.club, func(tx *store.Tx) (*Snapshot, error) {
		g, err := club.FindGame(tx, id)
		if err != nil {
			return nil, err
		}
		return r.snapshot(tx, g)
	})
}

func (r *Room) snapshot(tx *store.Tx, g *play.Game) (*Snapshot, error) {
	marks, err := tx.Marks(g.ID)
	if err != nil {
		return nil, err
	}
	g.Uptime.Heartbeat = time.Time{} // the door is open, since this is it
	s := &Snapshot{Game: g, At: r.club.Now(), AsOf: marks.Log, Revision: marks.Game}
	if s.Names, err = r.namesAt(tx, marks); err != nil {
		return nil, err
	}
	if s.Chat, err = tx.Chat(g.ID, ChatLines); err != nil || g.Open() {
		return s, err
	}
	if s.Rematch, err = tx.Rematch(g.ID); errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return s, err
}
