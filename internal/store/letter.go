package store

import "time"

// Letter is a piece of mail that goes out.
type Letter struct {
	ID               int
	Token, MessageID string
	Kind             LetterKind
	Address, Subject string
	Player           string // handle; empty for a stranger or the director
	Tournament       string
	Game, Version    int // the position that it shows
	Turn, Claim      int
	Topic            string    // names what is to be said only once
	Asked            time.Time // when the message came that it answers, if any
	Created, Sent    time.Time
	Attempts         int
	Failed           time.Time // when it was refused for good, or bounced
	Failure          string
}

// LetterKind says why a letter was written.
type LetterKind string

// Delivered reports whether a letter has gone out and not come back.
func (l Letter) Delivered() bool { return !l.Sent.IsZero() && l.Failed.IsZero() }

func (tx *Tx) letters(where string, args ...any) ([]Letter, error) {
	return collect(tx, func(l *Letter) []any {
		return []any{
			&l.ID, &l.Token, &l.MessageID, &l.Kind, &l.Address, &l.Subject, &l.Player, &l.Tournament, &l.Game, &l.Version, &l.Turn, &l.Claim,
			&l.Topic, when{&l.Asked}, when{&l.Created}, when{&l.Sent}, &l.Attempts, when{&l.Failed}, &l.Failure,
		}
	}, `
		SELECT id, token, message_id, kind, address, subject, coalesce((SELECT handle FROM person WHERE id = player_id), ''),
		       coalesce((SELECT slug FROM tournament WHERE id = tournament_id), ''), coalesce(game_id, 0), coalesce(version, 0),
		       coalesce(turn_id, 0), coalesce(claim_id, 0), coalesce(topic, ''), asked_at, created_at, sent_at, attempts, failed_at,
		       coalesce(failure, '')
		FROM letter WHERE `+where+` ORDER BY id`, args...)
}

func (tx *Tx) letter(where string, arg any) (*Letter, error) {
	letters, err := tx.letters(where, arg)
	if len(letters) == 0 {
		return nil, err
	}
	return &letters[0], err
}

// AddLetter puts a letter in the outbox, and returns its ID.
func (p Post) AddLetter(l Letter, raw []byte) (int, error) {
	var version any
	if l.Game != 0 {
		version = l.Version
	}
	return p.tx.insert(`
		INSERT INTO letter (token, message_id, kind, address, subject, player_id, tournament_id, game_id, version, turn_id, claim_id,
		                    topic, asked_at, created_at, failed_at, failure, raw)
		VALUES (?, ?, ?, ?, ?, (SELECT id FROM player WHERE handle = ?), (SELECT id FROM tournament WHERE slug = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		l.Token, l.MessageID, l.Kind, l.Address, l.Subject, l.Player, l.Tournament, orNull(l.Game), version, orNull(l.Turn), orNull(l.Claim),
		orNull(l.Topic), stamp(l.Asked), stamp(l.Created), stamp(l.Failed), orNull(l.Failure), append([]byte{}, raw...))
}

// Letter returns the letter with an ID, or nil.
func (p Post) Letter(id int) (*Letter, error) { return p.tx.letter(`id = ?`, id) }

// LetterWith returns the letter with a token, or nil.
func (p Post) LetterWith(token string) (*Letter, error) { return p.tx.letter(`token = ?`, token) }

// LettersAbout returns the letters about a game, oldest first.
func (p Post) LettersAbout(game int) ([]Letter, error) { return p.tx.letters(`game_id = ?`, game) }

// Said reports whether a letter on a topic has been written to an address.
func (p Post) Said(topic, address string) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM letter WHERE topic = ? AND +address = ? COLLATE NOCASE)`, topic, address)
}

// HasLettersOf reports whether any letter has been about a game of a tournament.
func (p Post) HasLettersOf(tournamentID string) (bool, error) {
	return value[bool](p.tx, `
		SELECT EXISTS (SELECT 1 FROM section JOIN game ON section_id = section.id JOIN letter ON game_id = game.id
		               WHERE section.tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND kind = 'notice')`, tournamentID)
}

// Raw returns a letter as it is sent.
func (p Post) Raw(id int) ([]byte, error) {
	return value[[]byte](p.tx, `SELECT raw FROM letter WHERE id = ?`, id)
}

// CountLetters counts the letters of a kind written to an address since a time, but for
// requests that it has confirmed.
func (p Post) CountLetters(address string, kind LetterKind, since time.Time) (int, error) {
	return value[int](p.tx, `
		SELECT count(*) FROM letter LEFT JOIN request ON letter_id = id
		WHERE address = ? AND kind = ? AND created_at > ? AND confirmed_at IS NULL`, address, kind, stamp(since))
}

// Outbox returns the letters that are due to be sent, oldest first.
func (p Post) Outbox(now time.Time) ([]Letter, error) {
	return p.tx.letters(`sent_at IS NULL AND failed_at IS NULL AND coalesce(retry_at <= ?, true)`, stamp(now))
}

// MarkSent notes when a letter first went out.
func (p Post) MarkSent(id int, at time.Time) error {
	return p.tx.exec(`UPDATE letter SET sent_at = ?, failure = NULL WHERE id = ? AND sent_at IS NULL AND failed_at IS NULL`, stamp(at), id)
}

// Postpone notes an attempt that failed, and when to make the next.
func (p Post) Postpone(id int, until time.Time, reason string) error {
	return p.tx.exec(`UPDATE letter SET attempts = attempts + 1, retry_at = ?, failure = ? WHERE id = ?`, stamp(until), reason, id)
}

// MarkFailed notes that a letter will never arrive.
func (p Post) MarkFailed(id int, at time.Time, reason string) error {
	return p.tx.exec(`UPDATE letter SET failed_at = ?, failure = ? WHERE id = ? AND failed_at IS NULL`, stamp(at), reason, id)
}

// HasFailed reports whether a letter to an address has ever failed.
func (p Post) HasFailed(address string) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM letter WHERE address = ? AND failed_at IS NOT NULL)`, address)
}

// Undeliverable returns, for each address still in use, the last letter that failed or is being
// retried, unless another has got through since.
func (p Post) Undeliverable() ([]Letter, error) {
	return p.tx.letters(`id IN (
		SELECT max(id) FROM (
			SELECT id, address, kind, player_id, failed_at AS at FROM letter WHERE failed_at IS NOT NULL UNION ALL
			SELECT id, address, kind, player_id, retry_at FROM letter WHERE sent_at IS NULL AND failed_at IS NULL AND attempts > 0
		) AS bad
		WHERE (kind = 'alert' OR address = (SELECT email FROM person WHERE id = player_id))
		  AND NOT EXISTS (SELECT 1 FROM letter WHERE address = bad.address AND sent_at > bad.at AND failed_at IS NULL)
		GROUP BY address)`)
}

// Request is a change that was asked for without a token.
type Request struct {
	Command   string // empty for a record
	Words     string
	Record    []byte
	Confirmed time.Time
}

// AddRequest keeps what a reply to a letter can confirm.
func (p Post) AddRequest(letter int, r Request) error {
	return p.tx.exec(`INSERT INTO request (letter_id, command, words, record) VALUES (?, ?, ?, ?)`, letter, r.Command, r.Words, r.Record)
}

// Request returns what a letter asks to have confirmed, or nil.
func (p Post) Request(letter int) (*Request, error) {
	found, err := collect(p.tx, func(r *Request) []any { return []any{&r.Command, &r.Words, &r.Record, when{&r.Confirmed}} },
		`SELECT command, words, record, confirmed_at FROM request WHERE letter_id = ?`, letter)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], err
}

// ConfirmRequest uses up a letter's request.
func (p Post) ConfirmRequest(letter int, at time.Time) error {
	return p.tx.exec(`UPDATE request SET confirmed_at = ? WHERE letter_id = ?`, stamp(at), letter)
}
