package store

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/post"
)

func (tx *Tx) letters(where string, args ...any) ([]post.Letter, error) {
	return collect(tx, func(l *post.Letter) []any {
		return []any{
			&l.ID, &l.Token, &l.MessageID, &l.Kind, &l.Address, &l.Subject, &l.Player, &l.Tournament, &l.Game,
			&l.View.Version, &l.View.Turn, &l.Turn, &l.Claim, &l.Challenge,
			&l.Topic, when{&l.Asked}, when{&l.Created}, when{&l.Sent}, &l.Attempts, when{&l.Failed}, &l.Failure,
			&l.Cause, when{&l.Retry}, &l.AskedBy, &l.Gist, &l.Pruned,
		}
	}, `
		SELECT id, token, message_id, kind, address, subject, coalesce((SELECT handle FROM person WHERE id = player_id), ''),
		       coalesce((SELECT slug FROM tournament WHERE id = tournament_id), ''), coalesce(game_id, 0), coalesce(version, 0),
		       coalesce(last_turn, 0), coalesce(turn, 0), coalesce(claim, 0), coalesce(challenge_id, 0), coalesce(topic, ''),
		       asked_at, created_at, sent_at, attempts, failed_at, coalesce(failure, ''),
		       coalesce(cause, ''), retry_at, coalesce(asked_by, ''), coalesce(gist, ''), length(raw) = 0
		FROM letter WHERE `+where+` ORDER BY id`, args...)
}

func (tx *Tx) letter(where string, arg any) (*post.Letter, error) {
	letters, err := tx.letters(where, arg)
	if len(letters) == 0 {
		return nil, err
	}
	return &letters[0], err
}

func (p postOffice) AddLetter(l post.Letter, raw []byte) (int, error) {
	packed, err := pack(raw)
	if err != nil {
		return 0, err
	}
	var version any
	if l.Game != 0 {
		version = l.View.Version
	}
	return p.tx.insert(`
		INSERT INTO letter (token, message_id, kind, address, subject, player_id, tournament_id, game_id, version, last_turn, turn, claim,
		                    challenge_id, topic, asked_at, created_at, failed_at, failure, asked_by, gist, raw)
		VALUES (?, ?, ?, ?, ?, (SELECT id FROM player WHERE handle = ?), (SELECT id FROM tournament WHERE slug = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		l.Token, l.MessageID, l.Kind, l.Address, l.Subject, l.Player, l.Tournament, orNull(l.Game), version, orNull(l.View.Turn),
		orNull(l.Turn), orNull(l.Claim), orNull(l.Challenge), orNull(l.Topic), stamp(l.Asked), stamp(l.Created), stamp(l.Failed),
		orNull(l.Failure), orNull(l.AskedBy), orNull(l.Gist), packed)
}

func (p postOffice) Letter(id int) (*post.Letter, error) { return p.tx.letter(`id = ?`, id) }

func (p postOffice) LetterWith(token string) (*post.Letter, error) {
	return p.tx.letter(`token = ?`, token)
}

func (p postOffice) LettersAbout(game int) ([]post.Letter, error) {
	return p.tx.letters(`game_id = ?`, game)
}

func (p postOffice) Thread(game int, handle string) ([]post.Letter, error) {
	const theirs = `SELECT id FROM letter INDEXED BY letter_thread WHERE game_id = ?1 AND player_id = (SELECT id FROM player WHERE handle = ?2)`
	return p.tx.letters(`id IN (SELECT * FROM (`+theirs+` ORDER BY id LIMIT 1) UNION SELECT * FROM (`+theirs+` ORDER BY id DESC LIMIT 9))`, game, handle)
}

func (p postOffice) LatestTo(address string, count int) ([]post.Letter, error) {
	letters, err := p.tx.letters(`id IN (SELECT id FROM letter WHERE address = ? ORDER BY created_at DESC, id DESC LIMIT ?)`, address, count)
	slices.Reverse(letters)
	return letters, err
}

func (p postOffice) Said(topic, address string) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM letter WHERE topic = ? AND +address = ? COLLATE NOCASE)`, topic, address)
}

func (p postOffice) Raw(id int) ([]byte, error) {
	stored, err := value[[]byte](p.tx, `SELECT raw FROM letter WHERE id = ?`, id)
	if err != nil {
		return nil, err
	}
	return unpack(stored)
}

func (p postOffice) CountLetters(address string, kind post.Kind, since time.Time) (int, error) {
	return value[int](p.tx, `
		SELECT count(*) FROM letter LEFT JOIN request ON letter_id = id
		WHERE address = ? AND kind = ? AND created_at > ? AND confirmed_at IS NULL`, address, kind, stamp(since))
}

func (p postOffice) CountToStrangers(kind post.Kind, since time.Time) (int, error) {
	return value[int](p.tx, `
		SELECT count(*) FROM letter INDEXED BY letter_stranger LEFT JOIN request ON letter_id = id
		WHERE player_id IS NULL AND kind = ? AND created_at > ? AND confirmed_at IS NULL`, kind, stamp(since))
}

func (p postOffice) AddRequest(letter int, r post.Request) error {
	return p.tx.exec(`INSERT INTO request (letter_id, command, words, record) VALUES (?, ?, ?, ?)`, letter, r.Command, r.Words, r.Record)
}

func (p postOffice) Request(letter int) (*post.Request, error) {
	found, err := collect(p.tx, func(r *post.Request) []any { return []any{&r.Command, &r.Words, &r.Record, when{&r.Confirmed}} },
		`SELECT command, words, record, confirmed_at FROM request WHERE letter_id = ?`, letter)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], err
}

func (p postOffice) ConfirmRequest(letter int, at time.Time) error {
	// The same request may have been put in several letters, and one answer settles them all.
	return p.tx.exec(`
		UPDATE request SET confirmed_at = ?1 WHERE confirmed_at IS NULL AND letter_id IN (
			SELECT twin.id FROM letter asked JOIN request first ON first.letter_id = asked.id
			JOIN letter twin ON twin.address = asked.address AND twin.game_id IS asked.game_id AND twin.version IS asked.version
			JOIN request same ON same.letter_id = twin.id AND same.command = first.command AND same.record IS first.record
			WHERE asked.id = ?2)`, stamp(at), letter)
}

// UnconfirmedEntry is a request to enter or join that its sender has not confirmed.
type UnconfirmedEntry struct{ Address, Command string }

// UnconfirmedEntries returns the last that each stranger has been asked about since a time.
func (tx *Tx) UnconfirmedEntries(since time.Time) ([]UnconfirmedEntry, error) {
	return collect(tx, func(e *UnconfirmedEntry) []any { return []any{&e.Address, &e.Command, new(int)} }, `
		SELECT address, command, max(id) FROM request JOIN letter ON letter.id = letter_id
		WHERE confirmed_at IS NULL AND created_at > ? AND (command GLOB 'enter*' OR command GLOB 'join*')
		  AND NOT EXISTS (SELECT 1 FROM player WHERE email = letter.address)
		GROUP BY address ORDER BY 3`, stamp(since))
}
