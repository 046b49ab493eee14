package publish

import (
	"cmp"
	"errors"
	"slices"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// snapshot is the club at one place in its log. It never changes. Its exported fields are kept in
// the site's folder, and so hold nothing private.
type snapshot struct {
	Event   int
	Log     stamp.Stamp // of the log's mark at that event
	People  stamp.Stamp // of the facts that the mask was made from
	Archive outline.Archive

	mask *redact.Mask
}

// advance returns the snapshot of the club as it stands, given an earlier one or nil.
func advance(last *snapshot, games *shelf) (*snapshot, error) {
	tx := games.tx
	end, err := endOfLog(tx)
	if err != nil {
		return nil, err
	}
	changed, err := changesSince(tx, last, end)
	if err != nil {
		return nil, err
	}
	next := &snapshot{}
	if last != nil {
		*next = *last
	}
	next.Event, next.Log, next.Archive.LastChange = end.Event, stamp.Of(end), end.At

	var everybody []tournament.Entrant
	if changed.people || next.mask == nil {
		if everybody, err = people(tx); err != nil {
			return nil, err
		}
		next.mask, next.People = redact.New(everybody), stamp.Of(everybody)
		// An alias or an address can reach any name, note or description.
		changed.everything = changed.everything || next.People != last.People
	}
	games.mask = next.mask
	if err := next.load(changed, games); err != nil {
		return nil, err
	}
	if changed.people {
		err = cmp.Or(next.listMembers(tx, everybody), next.listRenamed(tx))
	}
	next.Archive.Rate()
	return next, err
}

// people returns everybody in the order that they came, and again for each address that a merge gave them.
func people(tx *store.Tx) ([]tournament.Entrant, error) {
	players, err := tx.Players()
	var everybody []tournament.Entrant
	index := map[string]int{}
	for _, p := range players {
		if p.MergedInto == "" {
			index[p.Handle] = len(everybody)
			everybody = append(everybody, tournament.Entrant{Handle: p.Handle, Name: p.Name, Email: p.Email, Alias: p.Alias})
		}
	}
	for _, p := range players {
		if i, merged := index[p.MergedInto]; merged {
			again := everybody[i]
			again.Email = p.Email
			everybody = append(everybody, again)
		}
	}
	return everybody, err
}

// listMembers names those who have joined the club or played a friendly game. Somebody whose only
// entry waits for approval, or is in a discarded tournament, stays off the site.
func (s *snapshot) listMembers(tx *store.Tx, everybody []tournament.Entrant) error {
	handles, err := tx.Members()
	isMember := map[string]bool{}
	for _, handle := range handles {
		isMember[handle] = true
	}
	s.Archive.Members = nil
	for _, e := range everybody {
		if isMember[e.Handle] {
			public := s.mask.Entrant(e)
			s.Archive.Members = append(s.Archive.Members, outline.Member{Handle: public.Handle, Name: public.Name})
			delete(isMember, e.Handle)
		}
	}
	return err
}

// listRenamed leaves out whoever has an alias, which an old handle would give away.
func (s *snapshot) listRenamed(tx *store.Tx) error {
	players, err := tx.Players()
	hidden := map[string]bool{}
	for _, p := range players {
		hidden[p.Handle] = p.Alias != ""
	}
	s.Archive.Renamed = nil
	for _, p := range players {
		if p.MergedInto != "" && !hidden[p.Handle] && !hidden[p.MergedInto] {
			s.Archive.Renamed = append(s.Archive.Renamed, outline.Renaming{From: p.Handle, To: p.MergedInto})
		}
	}
	return err
}

// load brings the tournaments and the friendly games up to date.
func (s *snapshot) load(changed *changes, games *shelf) (err error) {
	a := &s.Archive
	if changed.everything {
		if a.Friendlies, err = games.loadFriendlies(); err != nil {
			return err
		}
		a.Tournaments, err = loadTournaments(nil, games)
		return err
	}
	byTournament, err := games.loadChanged(changed.games)
	if err != nil {
		return err
	}
	a.Friendlies = outline.ReviseFriendlies(a.Friendlies, byTournament[""])
	current := map[string]*outline.Tournament{}
	for _, t := range a.Tournaments {
		if changed.tournaments[t.ID] {
			continue
		}
		switch revised, err := t.WithGames(byTournament[t.ID]); {
		case err == nil:
			current[t.ID] = revised
		case !errors.Is(err, outline.ErrRearranged):
			return err
		}
	}
	if len(changed.tournaments) > 0 || len(current) < len(a.Tournaments) {
		a.Tournaments, err = loadTournaments(current, games)
		return err
	}
	a.Tournaments = slices.Clone(a.Tournaments)
	for i, t := range a.Tournaments {
		a.Tournaments[i] = current[t.ID]
	}
	return nil
}

// loadTournaments returns them all in order, and loads those that are not current.
func loadTournaments(current map[string]*outline.Tournament, games *shelf) ([]*outline.Tournament, error) {
	headings, err := games.tx.Headings()
	if err != nil {
		return nil, err
	}
	all := make([]*outline.Tournament, len(headings))
	for i := range headings {
		if all[i] = current[headings[i].ID]; all[i] != nil {
			continue
		}
		if all[i], err = games.loadTournament(&headings[i]); err != nil {
			return nil, err
		}
	}
	return all, nil
}
