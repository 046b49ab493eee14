package store

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/loatour/loatour/tournament"
)

func (tx *Tx) sections(settings *tournament.Settings, r field, detail detail) ([]tournament.Section, error) {
	type row struct {
		tournament.Section
		id, rounds, games int
	}
	rows, err := collect(tx, func(s *row) []any { return []any{&s.id, &s.Stage, &s.Name, &s.rounds, &s.Paired, &s.games} }, `
		SELECT id, stage, name, coalesce(rounds, 0), (SELECT count(*) FROM round WHERE section_id = section.id),
		       (SELECT count(*) FROM game WHERE section_id = section.id)
		FROM section WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?)
		ORDER BY stage, id`, settings.ID)
	if err != nil {
		return nil, err
	}
	var sections []tournament.Section
	for _, s := range rows {
		if last := len(sections) - 1; last >= 0 && sections[last].Stage == s.Stage {
			s.Index = sections[last].Index + 1
		}
		s.Format = settings.Format(s.Stage)
		s.Format.Rounds = cmp.Or(s.Format.Rounds, s.rounds)
		if s.Players, err = tx.seats(s.id, r); err != nil {
			return nil, err
		}
		s.Games = slices.Grow(s.Games, s.games)
		add := func(g tournament.Game) { s.Games = append(s.Games, g) }
		if err := tx.eachGame(detail, r.handle, s.id, add); err != nil {
			return nil, err
		}
		if err := tx.LoadRequests(settings.ID, &s.Section); err != nil {
			return nil, err
		}
		sections = append(sections, s.Section)
	}
	return sections, nil
}

// sectionIndices returns, by name, the place of each of a tournament's sections among its stage's.
func (tx *Tx) sectionIndices(tournamentID string) (map[string]int, error) {
	indices, name, index := map[string]int{}, "", 0
	return indices, tx.each(`
		SELECT name, row_number() OVER (PARTITION BY stage ORDER BY id) - 1 FROM section
		WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?)`, []any{tournamentID}, []any{&name, &index},
		func() error {
			indices[name] = index
			return nil
		})
}

func (tx *Tx) seats(sectionID int, r field) ([]tournament.Player, error) {
	var players []tournament.Player
	var playerID, start int
	seated := map[int]bool{} // a merged player can have two seats
	err := tx.each(`SELECT player_id, start FROM seat WHERE section_id = ? ORDER BY start`,
		[]any{sectionID}, []any{&playerID, &start}, func() error {
			if i := r.byPlayer[playerID]; !seated[i] {
				seated[i] = true
				players = append(players, tournament.Player{Entrant: r.entrants[i], Start: start})
			}
			return nil
		})
	return players, err
}

// SectionWriter changes one section.
type SectionWriter struct {
	tx           *Tx
	id           int
	tournamentID string
	playerID     map[string]int // by handle, for those with a seat
}

// AddSection creates a section with its players' seats.
func (tx *Tx) AddSection(tournamentID string, s *tournament.Section) (*SectionWriter, error) {
	rounds := 0
	if s.Format.System == tournament.Swiss {
		rounds = s.Rounds()
	}
	err := tx.exec(`
		INSERT INTO section (tournament_id, stage, name, rounds) VALUES ((SELECT id FROM tournament WHERE slug = ?), ?, ?, ?)`,
		tournamentID, s.Stage, s.Name, orNull(rounds))
	if err != nil {
		return nil, err
	}
	w, err := tx.Section(tournamentID, s)
	if err != nil {
		return nil, err
	}
	return w, w.Seat(s.Players)
}

// Section returns the writer of a stored section.
func (tx *Tx) Section(tournamentID string, s *tournament.Section) (*SectionWriter, error) {
	id, err := value[int](tx, `SELECT id FROM section WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND name = ?`,
		tournamentID, s.Name)
	if err != nil {
		return nil, err
	}
	w := &SectionWriter{tx: tx, id: id, tournamentID: tournamentID, playerID: map[string]int{}}
	var handle string
	var playerID int
	return w, tx.each(`SELECT handle, id FROM seat JOIN person ON person.id = player_id WHERE section_id = ? ORDER BY merged DESC`,
		[]any{id}, []any{&handle, &playerID}, func() error {
			w.playerID[handle] = playerID
			return nil
		})
}

// Seat gives players their start numbers, adding those who are new to the section.
func (w *SectionWriter) Seat(players []tournament.Player) error {
	// Move the old numbers out of the way first, as no two seats may share one even for a moment.
	err := w.tx.exec(`UPDATE seat SET start = start + ?2 + (SELECT max(start) FROM seat WHERE section_id = ?1) WHERE section_id = ?1`,
		w.id, tournament.MaxEntrants)
	if err != nil {
		return err
	}
	for _, p := range players {
		if err := w.admit(p.Handle); err != nil {
			return err
		}
		err := w.tx.exec(`INSERT INTO seat (section_id, player_id, start) VALUES (?, ?, ?)
			ON CONFLICT (section_id, player_id) DO UPDATE SET start = excluded.start`, w.id, w.playerID[p.Handle], p.Start)
		if err != nil {
			return err
		}
	}
	return nil
}

// admit learns the id of an entrant who may have no seat yet.
func (w *SectionWriter) admit(handle string) error {
	if w.playerID[handle] != 0 {
		return nil
	}
	entry, err := w.tx.entryID(w.tournamentID, handle)
	if err != nil {
		return err
	}
	w.playerID[handle], err = value[int](w.tx, `SELECT player_id FROM entry WHERE id = ?`, entry)
	return err
}

// Substitute hands one player's seat and games to an entrant who has none.
func (w *SectionWriter) Substitute(leaving, joining string) error {
	if err := w.admit(joining); err != nil {
		return err
	}
	for _, query := range []string{
		`UPDATE seat SET player_id = ?3 WHERE section_id = ?1 AND player_id = ?2`,
		`UPDATE game SET black_id = ?3 WHERE section_id = ?1 AND black_id = ?2`,
		`UPDATE game SET white_id = ?3 WHERE section_id = ?1 AND white_id = ?2`,
	} {
		if err := w.tx.exec(query, w.id, w.playerID[leaving], w.playerID[joining]); err != nil {
			return err
		}
	}
	return nil
}

// AddRound creates a round, unless it is there.
func (w *SectionWriter) AddRound(number int) error {
	return w.tx.exec(`INSERT INTO round (section_id, number) VALUES (?, ?) ON CONFLICT DO NOTHING`, w.id, number)
}

// SaveExplanation keeps, as JSON, why a round was paired as it was.
func (w *SectionWriter) SaveExplanation(round int, explanation any) error {
	data, err := json.Marshal(explanation)
	if err != nil {
		return err
	}
	return w.tx.exec(`UPDATE round SET explanation = ? WHERE section_id = ? AND number = ?`, string(data), w.id, round)
}

// LoadExplanation reads back what SaveExplanation kept, or returns ErrNotFound.
func (w *SectionWriter) LoadExplanation(round int, explanation any) error {
	data, err := value[[]byte](w.tx, `SELECT explanation FROM round WHERE section_id = ? AND number = ? AND explanation IS NOT NULL`, w.id, round)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, explanation)
}

// AddGames stores the pairings of games, with their rounds, and numbers them.
func (w *SectionWriter) AddGames(games []tournament.Game) (err error) {
	for i := range games {
		g := &games[i]
		if g.Round > 0 && (i == 0 || g.Round != games[i-1].Round) {
			if err := w.AddRound(g.Round); err != nil {
				return err
			}
		}
		g.ID, err = w.tx.insert(`INSERT INTO game (section_id, round, board, black_id, white_id, paired_at) VALUES (?, ?, ?, ?, ?, ?)`,
			w.id, orNull(g.Round), orNull(g.Board), w.playerID[g.Black], w.playerID[g.White], stamp(g.Paired))
		if err != nil {
			return err
		}
	}
	return nil
}

// DeleteGame removes a game in which nothing has been played.
func (w *SectionWriter) DeleteGame(id int) error {
	return w.tx.exec(`DELETE FROM game WHERE section_id = ? AND id = ?`, w.id, id)
}

// DeleteRounds removes the rounds from first on, with their games and the byes nobody asked for.
func (w *SectionWriter) DeleteRounds(first int) error {
	for _, query := range []string{
		`DELETE FROM game WHERE section_id = ?1 AND round >= ?2`,
		`DELETE FROM round WHERE section_id = ?1 AND number >= ?2`,
		`DELETE FROM bye WHERE round >= ?2 AND NOT requested AND (entry_id, stage) IN (
			SELECT entry.id, stage FROM section JOIN seat ON seat.section_id = section.id JOIN entry USING (tournament_id, player_id)
			WHERE section.id = ?1)`,
	} {
		if err := w.tx.exec(query, w.id, first); err != nil {
			return err
		}
	}
	return nil
}

// Delete removes a section that has no games.
func (w *SectionWriter) Delete() error { return w.tx.exec(`DELETE FROM section WHERE id = ?`, w.id) }
