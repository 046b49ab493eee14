package store

import (
	"errors"
	"time"

	"github.com/loatour/loatour/referee"
)

// Play is what mail adds to a game: the facts from which its clocks are derived.
type Play struct {
	Version    int  // the number of its records
	Running    bool // its tournament is not finished
	Turns      []Turn
	Claims     []Claim
	Extensions []Extension
	Stoppages  []Stoppage // the pauses, and the vacations of its players
	Letters    []Letter
}

// Turn is one player's time on move.
type Turn struct {
	ID      int
	Player  string
	Version int
	Ended   time.Time // zero while it lasts
	Moved   bool
}

// Claim is what one player says of a game.
type Claim struct {
	ID      int
	Game    int
	Player  string
	Kind    ClaimKind
	Version int
	Detail  string
	Moves   []referee.Move
	Verdict referee.Verdict // zero if no record came with it
	Source  []byte
	At      time.Time
	Settled time.Time // zero while it stands
}

// ClaimKind says whose word a claim awaits.
type ClaimKind string

// The kinds of claim.
const (
	ResultClaim ClaimKind = "result"
	Dispute     ClaimKind = "dispute"
	DrawOffer   ClaimKind = "offer"
)

// Extension is time that the director added to a game.
type Extension struct {
	Version int
	At      time.Time
	Days    int
}

// Stoppage is a time in which clocks stand still.
type Stoppage struct {
	Player      string    // on vacation; empty for a pause
	From, Until time.Time // Until is zero if no end is known
}

// Play returns a game's turns, claims, extensions, stoppages and letters, each oldest first.
func (tx *Tx) Play(g *Game) (p Play, err error) {
	var errs [7]error
	p.Version, errs[0] = value[int](tx, `SELECT count(*) FROM record WHERE game_id = ?`, g.ID)
	p.Running, errs[1] = value[bool](tx, `SELECT finished_at IS NULL FROM tournament WHERE slug = ?`, g.Tournament)
	p.Turns, errs[2] = collect(tx, func(t *Turn) []any { return []any{&t.ID, &t.Player, &t.Version, when{&t.Ended}, &t.Moved} }, `
		SELECT id, (SELECT handle FROM person WHERE id = player_id), version, ended_at, moved FROM turn WHERE game_id = ? ORDER BY id`, g.ID)
	p.Claims, errs[3] = tx.claims(g.ID)
	p.Extensions, errs[4] = collect(tx, func(e *Extension) []any { return []any{&e.Version, when{&e.At}, &e.Days} },
		`SELECT version, at, days FROM extension WHERE game_id = ? ORDER BY id`, g.ID)
	p.Stoppages, errs[5] = tx.Stoppages(g.Tournament, g.Black, g.White)
	p.Letters, errs[6] = tx.Post().LettersAbout(g.ID)
	return p, errors.Join(errs[:]...)
}

func (tx *Tx) claims(game int) (claims []Claim, err error) {
	c, moves := Claim{Game: game}, ""
	err = tx.each(`
		SELECT event_id, (SELECT handle FROM person WHERE id = claim.player_id), kind, version, claim.detail, coalesce(moves, ''),
		       coalesce(result, ''), coalesce(reason, ''), source, at,
		       (SELECT at FROM settlement WHERE game_id = ?1 AND id > event_id ORDER BY id LIMIT 1)
		FROM claim JOIN event ON event.id = event_id WHERE claim.game_id = ?1 ORDER BY event_id`, []any{game},
		[]any{&c.ID, &c.Player, &c.Kind, &c.Version, &c.Detail, &moves, &c.Verdict.Result, &c.Verdict.Reason, &c.Source, when{&c.At}, when{&c.Settled}},
		func() (err error) {
			c.Moves, err = parseMoves(moves)
			c.Verdict.Plies = len(c.Moves)
			claims = append(claims, c)
			return err
		})
	return claims, err
}

// AddClaim keeps the claim that was logged last.
func (tx *Tx) AddClaim(c Claim) error {
	var moves any
	if c.Verdict.Result != "" {
		moves = formatMoves(c.Moves)
	}
	return tx.exec(`
		INSERT INTO claim (event_id, game_id, player_id, kind, version, detail, moves, result, reason, source)
		VALUES ((SELECT max(id) FROM event), ?, (SELECT id FROM player WHERE handle = ?), ?, ?, ?, ?, ?, ?, ?)`,
		c.Game, c.Player, c.Kind, c.Version, c.Detail, moves, orNull(c.Verdict.Result), orNull(c.Verdict.Reason), c.Source)
}

// BeginTurn puts a player on move.
func (tx *Tx) BeginTurn(game int, handle string, version int, at time.Time) error {
	return tx.exec(`INSERT INTO turn (game_id, player_id, version, began_at) VALUES (?, (SELECT id FROM player WHERE handle = ?), ?, ?)`,
		game, handle, version, stamp(at))
}

// EndTurn ends a game's present turn, if it has one.
func (tx *Tx) EndTurn(game int, at time.Time, moved bool) error {
	return tx.exec(`UPDATE turn SET ended_at = ?, moved = ? WHERE game_id = ? AND ended_at IS NULL`, stamp(at), moved, game)
}

// DeleteExtension removes the latest extension of a game as it now stands. It returns its days,
// or 0 if there is none.
func (tx *Tx) DeleteExtension(game int) (days int, err error) {
	days, err = value[int](tx, `
		DELETE FROM extension WHERE id = (
			SELECT max(id) FROM extension WHERE game_id = ?1 AND version = (SELECT count(*) FROM record WHERE game_id = ?1))
		RETURNING days`, game)
	if errors.Is(err, ErrNotFound) {
		return 0, nil
	}
	return days, err
}

// AddExtension adds days to a game as it now stands.
func (tx *Tx) AddExtension(game, days int, at time.Time) error {
	return tx.exec(`INSERT INTO extension (game_id, version, at, days) SELECT ?1, count(*), ?2, ?3 FROM record WHERE game_id = ?1`,
		game, stamp(at), days)
}

// Stoppages returns a tournament's pauses and the vacations of up to two players, earliest first.
func (tx *Tx) Stoppages(tournamentID, handle, other string) ([]Stoppage, error) {
	return collect(tx, func(s *Stoppage) []any { return []any{&s.Player, when{&s.From}, when{&s.Until}} }, `
		SELECT coalesce((SELECT handle FROM person WHERE id = player_id), ''), from_at, until_at FROM stoppage
		WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?1)
		  AND (player_id IS NULL OR player_id IN (`+idsOf("?2")+`) OR player_id IN (`+idsOf("?3")+`))
		ORDER BY from_at, id`, tournamentID, handle, other)
}

// AddStoppage stops a player's clocks, or everybody's.
func (tx *Tx) AddStoppage(tournamentID string, s Stoppage) error {
	return tx.exec(`
		INSERT INTO stoppage (tournament_id, player_id, from_at, until_at)
		VALUES ((SELECT id FROM tournament WHERE slug = ?), (SELECT id FROM player WHERE handle = ?), ?, ?)`,
		tournamentID, s.Player, stamp(s.From), stamp(s.Until))
}

// EndStoppages cuts short a player's vacations or, with no handle, the pause.
func (tx *Tx) EndStoppages(tournamentID, handle string, at time.Time) error {
	return tx.exec(`
		UPDATE stoppage SET until_at = max(from_at, ?3)
		WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?1) AND coalesce(until_at > ?3, true)
		  AND (?2 = '' AND player_id IS NULL OR player_id IN (`+idsOf("?2")+`))`, tournamentID, handle, stamp(at))
}

// idsOf is a query for the ids of the person with a handle: their own, and those merged into it.
func idsOf(handle string) string {
	return `SELECT p.id FROM player kept JOIN player p ON p.id = kept.id OR p.merged_into = kept.id WHERE kept.handle = ` + handle
}
