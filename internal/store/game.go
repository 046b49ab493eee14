package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Game returns a game by its number, or ErrNotFound.
func (tx *Tx) Game(id int) (*play.Game, error) {
	// Without the cast, SQLite plans the query anew for every number.
	games, err := tx.games(`game.id = CAST(?1 AS INTEGER)`, id)
	if err != nil {
		return nil, err
	}
	if len(games) == 0 {
		return nil, ErrNotFound
	}
	return games[0], nil
}

// Games returns those of some numbers that exist, in order.
func (tx *Tx) Games(ids []int) ([]*play.Game, error) {
	list, err := json.Marshal(ids)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	return tx.games(`game.id IN (SELECT value FROM json_each(?1))`, string(list))
}

// Friendlies returns the games that are in no tournament, oldest first.
func (tx *Tx) Friendlies() ([]*play.Game, error) { return tx.games(`game.section_id IS ?1`, nil) }

// AddFriendly stores a new friendly game, and returns its number.
func (tx *Tx) AddFriendly(black, white string, terms play.Terms, at time.Time) (int, error) {
	data, err := json.Marshal(terms)
	if err != nil {
		return 0, err
	}
	return tx.insert(`
		INSERT INTO game (terms, black_id, white_id, paired_at)
		VALUES (?, (SELECT id FROM player WHERE handle = ?), (SELECT id FROM player WHERE handle = ?), ?)`, string(data), black, white, stamp(at))
}

// gameLoader reads the games that fit a condition on the table game, with one query for each table.
type gameLoader struct {
	tx    *Tx
	where string
	arg   any // the condition's ?1

	games    []*play.Game
	byID     map[int]*play.Game
	settings map[string]*tournament.Settings // by tournament
	indices  map[string]map[string]int       // of sections, by tournament
}

func (tx *Tx) games(where string, arg any) ([]*play.Game, error) {
	l := &gameLoader{
		tx: tx, where: where, arg: arg, byID: map[int]*play.Game{},
		settings: map[string]*tournament.Settings{}, indices: map[string]map[string]int{},
	}
	if err := l.loadGames(); err != nil || len(l.games) == 0 {
		return nil, err
	}
	if err := errors.Join(l.loadTerms(), l.loadPartners(), l.loadRulings(), l.loadPlay()); err != nil {
		return nil, err
	}
	for _, g := range l.games {
		unreadable := g.Damage
		if g.Replay(); unreadable != nil {
			g.Damage = unreadable
		}
	}
	return l.games, nil
}

func (l *gameLoader) loadGames() error {
	var (
		row                          play.Game
		terms, moves, result, reason string
		calledOff                    time.Time
	)
	place := &row.Place
	return l.tx.each(`
		SELECT game.id, `+handleOf("black_id")+`, `+handleOf("white_id")+`, paired_at, called_off_at, coalesce(terms, ''),
		       coalesce(slug, ''), finished_at IS NOT NULL, coalesce(section.name, ''), stage, round, board,
		       record.version, coalesce(record.at, paired_at), coalesce(start, ''), coalesce(moves, ''), coalesce(result, ''), coalesce(reason, ''),
		       (SELECT max(number) FROM turn WHERE game_id = game.id), (SELECT max(number) FROM claim WHERE game_id = game.id)
		FROM game LEFT JOIN section ON section.id = section_id LEFT JOIN tournament ON tournament.id = tournament_id
		LEFT JOIN record ON record.id = (SELECT max(id) FROM record WHERE game_id = game.id)
		WHERE (`+l.where+`) AND (section_id IS NULL OR slug IS NOT NULL) ORDER BY game.id`, []any{l.arg},
		[]any{
			(*integer)(&row.ID), &row.Black, &row.White, when{&row.Paired}, when{&calledOff}, &terms,
			&place.Tournament, &place.Finished, &place.Section, (*integer)(&place.Stage), (*integer)(&place.Round), (*integer)(&place.Board),
			(*integer)(&row.Version), when{&row.Updated}, &row.Start, &moves, &result, &reason,
			(*integer)(&row.LastTurn), (*integer)(&row.LastClaim),
		},
		func() error {
			g := row
			g.CalledOff, g.Updated = !calledOff.IsZero(), later(g.Updated, calledOff)
			g.OnBoard = tournament.NewOutcome(referee.Result(result), referee.Reason(reason))
			g.Moves, g.Damage = parseMoves(moves)
			l.games, l.byID[g.ID] = append(l.games, &g), &g
			if terms == "" {
				return nil
			}
			return storedTerms{&g.Terms}.Scan(terms)
		})
}

// storedTerms scans a friendly game's terms. Keys that a later release adds keep their defaults.
type storedTerms struct{ into *play.Terms }

func (t storedTerms) Scan(src any) error {
	*t.into = play.FriendlyTerms()
	return json.Unmarshal(fmt.Append(nil, src), t.into)
}

// loadTerms gives each game of a tournament the terms that its settings state.
func (l *gameLoader) loadTerms() error {
	for _, g := range l.games {
		id := g.Place.Tournament
		if g.Friendly() {
			g.Place.Points = tournament.DefaultScoring()
			continue
		}
		if l.settings[id] == nil {
			s, err := l.tx.Settings(id)
			if err != nil {
				return err
			}
			l.settings[id] = &s
		}
		s := l.settings[id]
		g.Terms, g.Place.Name, g.Place.Points = play.TermsIn(s, g.Place.Stage), s.Name, s.Points
		if err := l.findTable(g, s); err != nil {
			return err
		}
	}
	return nil
}

func (l *gameLoader) findTable(g *play.Game, s *tournament.Settings) (err error) {
	if g.Place.Section != "" && l.indices[s.ID] == nil {
		l.indices[s.ID], err = l.tx.sectionIndices(s.ID)
	}
	section := tournament.Section{Index: l.indices[s.ID][g.Place.Section], Format: s.Format(g.Place.Stage)}
	g.Place.Table = section.Table(&tournament.Game{Board: g.Place.Board})
	return err
}

func (l *gameLoader) loadRulings() error {
	byGame, err := l.tx.rulings(l.where, l.arg)
	for id, history := range byGame {
		if g := l.byID[id]; g != nil {
			g.Rulings, g.Updated = history.rulings, later(g.Updated, history.changed)
		}
	}
	return err
}

// each calls fn with the game of each row of a query, whose first column is left out of fields. The
// query names the table game, and has the loader's condition in place of %s.
func (l *gameLoader) each(query string, fields []any, fn func(*play.Game) error) error {
	var id integer
	return l.tx.each(fmt.Sprintf(query, "("+l.where+")"), []any{l.arg}, append([]any{&id}, fields...), func() error {
		if g := l.byID[int(id)]; g != nil {
			return fn(g)
		}
		return nil
	})
}
