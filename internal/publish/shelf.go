package publish

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// shelf holds the public copies of the games that one transaction has read.
type shelf struct {
	tx   *store.Tx
	mask *redact.Mask

	mu    sync.Mutex // for get, which pages call side by side
	games map[int]*outline.Game
}

func newShelf(tx *store.Tx) *shelf { return &shelf{tx: tx, games: map[int]*outline.Game{}} }

// neighbourhood is how many games get reads at once. Those numbered alike are mostly wanted
// together, and it takes as many queries to read one.
const neighbourhood = 16

func (s *shelf) get(id int) (*outline.Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.games[id]; g != nil {
		return g, nil
	}
	var wanted []int
	for n := range neighbourhood {
		if near := id - id%neighbourhood + n; s.games[near] == nil {
			wanted = append(wanted, near)
		}
	}
	if _, err := s.add(s.tx.Games(wanted)); err != nil {
		return nil, err
	}
	if s.games[id] == nil {
		return nil, fmt.Errorf("game %d has gone, though the log does not say so", id)
	}
	return s.games[id], nil
}

// add takes what a query returned. A game that was called off has no place on the site.
func (s *shelf) add(games []*play.Game, err error) ([]*play.Game, error) {
	games = slices.DeleteFunc(games, func(g *play.Game) bool { return g.CalledOff })
	for _, g := range games {
		if g.Damage != nil {
			return nil, fmt.Errorf("game %d is damaged: %w", g.ID, g.Damage)
		}
		s.games[g.ID] = publicGame(g, s.mask)
	}
	if err != nil {
		return nil, err
	}
	return games, s.addStudies(games)
}

// addStudies reads what the computer has stored about the games that have a result.
func (s *shelf) addStudies(games []*play.Game) error {
	var finished []int
	for _, g := range games {
		if !g.Outcome.Decided() || len(g.Moves) == 0 {
			continue
		}
		finished = append(finished, g.ID)
		if g.Outcome.Reason != referee.ByAdjudication {
			continue
		}
		switch found, err := s.tx.Adjudication(g.ID); {
		case err != nil && !errors.Is(err, store.ErrNotFound):
			return err
		case found.Plies == len(g.Moves) && found.Result != referee.Draw:
			s.games[g.ID].Adjudication = study.Words(found.Line)
		}
	}
	return s.tx.EachAnalysis(finished, func(id int, review *study.Review, puzzles []study.Puzzle) {
		s.games[id].Review, s.games[id].Puzzles = review, puzzles
	})
}

// batchSize bounds the games that are held with all their positions, which their public copies lack.
const batchSize = 500

func (s *shelf) loadTournament(t *tournament.Tournament) (*outline.Tournament, error) {
	if err := s.tx.LoadResults(t); err != nil {
		return nil, err
	}
	var ids []int
	for _, g := range t.Games() {
		ids = append(ids, g.ID)
	}
	for batch := range slices.Chunk(ids, batchSize) {
		if _, err := s.add(s.tx.Games(batch)); err != nil {
			return nil, err
		}
	}
	return outline.NewTournament(t, s.mask, s.games)
}

func (s *shelf) loadFriendlies() ([]outline.Line, error) {
	games, err := s.add(s.tx.Friendlies())
	var lines []outline.Line
	for _, g := range games {
		lines = append(lines, s.games[g.ID].Line())
	}
	return lines, err
}

// loadChanged sorts some games by the ID of their tournament. One that has gone is nil, under the
// ID that it is given with.
func (s *shelf) loadChanged(changed map[int]string) (map[string]map[int]*outline.Game, error) {
	games, err := s.add(s.tx.Games(slices.Collect(maps.Keys(changed))))
	for _, g := range games {
		changed[g.ID] = g.Place.Tournament
	}
	byTournament := map[string]map[int]*outline.Game{}
	for id, tournamentID := range changed {
		if byTournament[tournamentID] == nil {
			byTournament[tournamentID] = map[int]*outline.Game{}
		}
		byTournament[tournamentID][id] = s.games[id]
	}
	return byTournament, err
}
