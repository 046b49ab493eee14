package live

import (
	"context"
	"maps"
	"slices"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/store"
)

// revivals can give a tournament live games without an event for each.
var revivals = []journal.Kind{journal.Settings, journal.Restore, journal.Unfinish}

// news is what some entries of the log mean for the room.
type news struct {
	upTo     int
	games    map[int]bool // that may have changed
	lists    Lists
	signOuts []string
}

// findBoards takes the room's place in the log, with the live games that are open there.
func (r *Room) findBoards(ctx context.Context) error {
	return r.club.Read(ctx, func(tx *store.Tx) (err error) {
		n := &news{games: map[int]bool{}}
		if n.upTo, err = tx.LastEvent(); err != nil {
			return err
		}
		headings, err := tx.Headings()
		if err != nil {
			return err
		}
		for _, t := range headings {
			if t.Running() && t.Clock.Minutes > 0 {
				if err := n.addOpenGames(tx, t.ID); err != nil {
					return err
				}
			}
		}
		if err := n.addOpenGames(tx, ""); err != nil {
			return err
		}
		return r.pass(tx, n)
	})
}

func (n *news) addOpenGames(tx *store.Tx, tournamentID string) error {
	open, err := tx.OpenGames(tournamentID)
	for _, g := range open {
		n.games[g.ID] = true
	}
	return err
}

// follow tells the audience of what has happened since it last looked.
func (r *Room) follow(ctx context.Context) error {
	return r.club.Read(ctx, func(tx *store.Tx) error {
		n, err := r.readNews(tx)
		if err != nil {
			return err
		}
		return r.pass(tx, n)
	})
}

func (r *Room) readNews(tx *store.Tx) (n *news, err error) {
	n = &news{games: map[int]bool{}}
	if n.upTo, err = tx.LastEvent(); err != nil {
		return nil, err
	}
	r.mu.Lock()
	place, heard, hadStall := r.place, maps.Clone(r.heard), r.hadStall
	r.hadStall = false
	r.mu.Unlock()
	var events []journal.Event
	if n.upTo > place {
		if events, err = tx.Events(journal.Filter{After: place, Signals: true}); err != nil {
			return nil, err
		}
	}
	for _, e := range events {
		if err := n.add(tx, e, e.ID <= heard[e.Game]); err != nil {
			return nil, err
		}
	}
	if n.lists.Everybody || hadStall {
		for _, id := range r.gamesInView() {
			n.games[id] = true
		}
	}
	return n, nil
}

func (r *Room) gamesInView() []int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.AppendSeq(r.Audience.Watched(), maps.Keys(r.boards))
}

func (n *news) add(tx *store.Tx, e journal.Event, heard bool) error {
	// That a clock in days has started is not worth a message to those who watch.
	if e.Game != 0 && !heard && e.Kind != journal.Reached && e.Kind != journal.Analysed {
		n.games[e.Game] = true
	}
	switch {
	case e.Kind == journal.SignOut:
		n.signOuts = append(n.signOuts, e.Player)
	case e.Challenge != 0:
		return n.addChallenge(tx, e.Challenge)
	case e.Game == 0 && !e.Kind.IsSignal(): // a pause, an alias or new settings may show in any game
		n.lists.Everybody = true
		if slices.Contains(revivals, e.Kind) {
			return n.addOpenGames(tx, e.Tournament)
		}
	}
	return nil
}

func (n *news) addChallenge(tx *store.Tx, id int) error {
	c, err := tx.Challenge(id)
	if err != nil {
		return err
	}
	n.lists.Lobby = n.lists.Lobby || c.IsSeek()
	n.lists.Players = append(n.lists.Players, c.From, c.To)
	if c.RematchOf != 0 {
		n.games[c.RematchOf] = true
	}
	return nil
}

// pass hands the news to the audience, and moves the room's place past it.
func (r *Room) pass(tx *store.Tx, n *news) error {
	for _, handle := range n.signOuts {
		r.Audience.SignOut(handle)
	}
	games, err := tx.Games(slices.Collect(maps.Keys(n.games)))
	if err != nil {
		return err
	}
	for _, g := range games {
		s, err := r.snapshot(tx, g)
		if err != nil {
			return err
		}
		r.announce(s)
		delete(n.games, g.ID)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	for id := range n.games {
		if r.heard[id] <= n.upTo { // or else it is newer than this transaction
			delete(r.boards, id)
			r.Audience.Gone(id, n.upTo)
		}
	}
	r.place = n.upTo
	maps.DeleteFunc(r.heard, func(_, asOf int) bool { return asOf <= r.place })
	players := slices.Concat(n.lists.Players, r.stale.Players)
	slices.Sort(players)
	r.Audience.Refresh(Lists{n.lists.Everybody, n.lists.Lobby || r.stale.Lobby, slices.Compact(players)})
	r.stale = Lists{}
	return nil
}
