// Package post has the nouns of the club's mail, and says what the desk needs from its storage.
package post

import (
	"time"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/play"
)

// Office keeps the mail, within one transaction. Nothing in it can change a game or a tournament.
type Office interface {
	Inbox
	Letters
	Outbox
	Requests
	Housekeeping
}

// Message is a piece of mail that came in.
type Message struct {
	Fingerprint string
	ReceivedAt  time.Time
	Sender      string
	Letter      int // whose token proved the sender; 0 for none
	Summary     string
	Raw         []byte
}

// Inbox keeps the mail that came in.
type Inbox interface {
	AddMessage(m Message) error
	// HasMessage reports whether a message has come before.
	HasMessage(m Message) (bool, error)
	// IsAnswered reports whether a letter's token has proved a message.
	IsAnswered(letter int) (bool, error)
	// Cursors says how far each folder has been read.
	Cursors() (map[string]mail.Cursor, error)
	SetCursor(folder string, c mail.Cursor) error
}

// Letter is a piece of mail that goes out.
type Letter struct {
	ID               int
	Token, MessageID string
	Kind             Kind
	Address, Subject string
	Player           string // handle; empty for a stranger or the director
	Tournament       string
	Game             int
	View             play.View // of the game, as it shows it
	Turn             int       // whose clock it starts
	Claim            int       // which a reply can confirm
	Challenge        int       // which a reply can answer
	Topic            string    // names what is to be said only once
	Asked            time.Time // when the message came that it answers, if any
	AskedBy          string    // where that message came from, if the address is not known to be the player's
	Gist             string    // is the same for letters to which a reply means the same
	Created, Sent    time.Time
	Attempts         int
	Failed           time.Time // when it was refused for good, or bounced
	Failure          string
	Cause            Cause     // of the failure
	Retry            time.Time // when it is next to be tried, if it has been put off
	Pruned           bool      // its text is no longer kept
}

// Cause says who is behind a letter's failure. The causes are stored, so they never change.
type Cause string

// The causes.
const (
	ByRecipient Cause = ""
	ByAccount   Cause = "account" // or so it seems
	ByDirector  Cause = "dropped"
)

// Kind says why a letter was written. The kinds are stored, so they never change.
type Kind string

// The kinds of letter.
const (
	Notice        Kind = "notice"         // tells of a change
	Reminder      Kind = "reminder"       // comes before a loss on time
	Answer        Kind = "answer"         // to a command that changed nothing
	NotUnderstood Kind = "not-understood" // to a message without a command
	Unproven      Kind = "unproven"       // to a message without a token
	Alert         Kind = "alert"          // to the director
	SignIn        Kind = "sign-in"        // gets a link to the web door as it goes out
)

// Letters keeps and finds the mail that goes out. Those that find one letter return nil for none.
type Letters interface {
	// AddLetter puts a letter in the outbox, and returns its ID.
	AddLetter(l Letter, raw []byte) (int, error)
	Letter(id int) (*Letter, error)
	LetterWith(token string) (*Letter, error)
	// Raw returns a letter as it is sent.
	Raw(id int) ([]byte, error)
	// LettersAbout returns the letters about a game, oldest first.
	LettersAbout(game int) ([]Letter, error)
	// Thread returns the first and the latest few letters about a game to a player, oldest first.
	Thread(game int, handle string) ([]Letter, error)
	// LatestTo returns so many letters to an address, newest first.
	LatestTo(address string, count int) ([]Letter, error)
	// Said reports whether a letter on a topic has been written to an address.
	Said(topic, address string) (bool, error)
	// CountLetters counts those of a kind written to an address since a time, apart from the
	// requests that it has confirmed.
	CountLetters(address string, kind Kind, since time.Time) (int, error)
	// CountToStrangers is like CountLetters for all who are not players.
	CountToStrangers(kind Kind, since time.Time) (int, error)
}

// Outbox follows letters on their way out.
type Outbox interface {
	// Outbox returns the letters that are due to be sent, oldest first.
	Outbox(now time.Time) ([]Letter, error)
	// Unsent returns all that wait, and those that failed and that nothing has made up for.
	Unsent() ([]Letter, error)
	// Awaited returns, in order, the IDs of those that wait to ask a player for a move or an answer to a claim.
	Awaited() ([]int, error)
	// CountSent counts the letters that have gone out since a time.
	CountSent(since time.Time) (int, error)
	// MarkAnswered notes that a letter arrived by a time, whatever had been thought of it.
	MarkAnswered(id int, at time.Time) error
	// Requeue makes a letter due, as if it had never gone out.
	Requeue(id int, at time.Time) error
	// Drop gives a letter up.
	Drop(id int, at time.Time, reason string) error
	// DropOutdated does so for each that waits to show a position which a later letter has passed.
	DropOutdated(at time.Time, reason string) error
	// MarkSent notes when a letter first went out, which starts any clock that waits for it.
	MarkSent(id int, at time.Time) error
	// Postpone notes an attempt that failed, and when to make the next.
	Postpone(id int, until time.Time, reason string, cause Cause) error
	// MarkFailed notes that a letter will never arrive.
	MarkFailed(id int, at time.Time, reason string) error
	// HasFailed reports whether a letter to an address has ever failed.
	HasFailed(address string) (bool, error)
}

// Request is a change that was asked for without a token.
type Request struct {
	Command   string // empty for a record
	Words     string
	Record    []byte
	Confirmed time.Time
}

// Requests keeps what a reply to a letter can confirm.
type Requests interface {
	AddRequest(letter int, r Request) error
	// Request returns what a letter asks to have confirmed, or nil.
	Request(letter int) (*Request, error)
	// ConfirmRequest uses up a letter's request.
	ConfirmRequest(letter int, at time.Time) error
}
