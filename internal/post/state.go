package post

import "time"

// State is what the desk remembers about itself.
type State struct {
	Key []byte // with which tokens are signed

	// Fault says why letters are waiting, if the account or its daily limit is the cause.
	Fault     string
	HeldUntil time.Time // no letter goes before then

	BackedUp time.Time // set in a backup, until it has been restored and has caught up with the mail

	// The system's clock: when the desk last ran, to the hour, and the ends of its last great leap.
	Seen, LeapFrom, LeapTo time.Time
}

// Mailbox is what has been learned about an address from its replies.
type Mailbox struct {
	Address      string
	SameAs       string // the address whose owner has proved that they write from this one; may be empty
	NeedsSubject bool   // its replies bring a token back only in the subject
}

// Housekeeping keeps those, and tidies the stored mail.
type Housekeeping interface {
	State() (State, error)
	SetState(s State) error
	// Mailbox knows nothing but the address of one that it has not been told about.
	Mailbox(address string) (Mailbox, error)
	SetMailbox(m Mailbox) error

	// Redate moves whatever starts a clock, and is dated within a span, to another time.
	Redate(from, until, to time.Time) error
	// Prune forgets the text of the mail from before a time, apart from the letters that wait or
	// are about an open game. It returns how many messages and letters that was.
	Prune(before time.Time) (int, error)
}
