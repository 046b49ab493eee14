package journal

import "strings"

// Kind says what happened. Kinds are stored, so they never change.
type Kind string

// Changes to a tournament.
const (
	Init     Kind = "init"
	Import   Kind = "import"
	Settings Kind = "settings"
	Pair     Kind = "pair"   // with a game, of a friendly that the director sets up
	Unpair   Kind = "unpair" // once for each game, and once for the section
	Pause    Kind = "pause"  // without a tournament, of the friendly games
	Resume   Kind = "resume"
	Announce Kind = "announce" // Detail is the subject, and Message the text
	Finish   Kind = "finish"
	Unfinish Kind = "unfinish"
	Discard  Kind = "discard"
	Restore  Kind = "restore"
)

// Changes to a player or their entry.
const (
	Join     Kind = "join"
	Wish     Kind = "wish" // for friendly games, or for none
	Enter    Kind = "enter"
	Approve  Kind = "approve"
	Edit     Kind = "edit"
	Partner  Kind = "partner"
	Merge    Kind = "merge"
	Unmerge  Kind = "unmerge"
	Withdraw Kind = "withdraw"
	Expel    Kind = "expel"
	Return   Kind = "return"
	Bye      Kind = "bye"
	CheckIn  Kind = "check-in"
	Forbid   Kind = "forbid"
	Allow    Kind = "allow"
	Vacation Kind = "vacation"
)

// Changes to a game.
const (
	Move     Kind = "move"
	Offer    Kind = "offer"
	Claim    Kind = "claim"
	Dispute  Kind = "dispute"
	Submit   Kind = "submit"
	Replace  Kind = "replace"
	Result   Kind = "result"
	Resolve  Kind = "resolve"
	Reopen   Kind = "reopen"
	Takeback Kind = "takeback"
	Extend   Kind = "extend"
	Unextend Kind = "unextend"
	CallOff  Kind = "call-off"
)

// Changes to a challenge.
const (
	Challenge Kind = "challenge"
	Accept    Kind = "accept"
	Decline   Kind = "decline"
	Cancel    Kind = "cancel"
	Lapse     Kind = "lapse"
)

// signal begins the kinds that change no entry, pairing or result. They are in the log for its
// followers, and are left out of the audit trail.
const signal = "signal:"

// Signals about a game.
const (
	Start         Kind = signal + "start"
	Reached       Kind = signal + "reached" // a door has reached a player, or failed to, which may move a deadline
	Chat          Kind = signal + "chat"
	Plan          Kind = signal + "plan" // conditional moves are secret, so only Player may hear of it
	OfferLapsed   Kind = signal + "offer-lapsed"
	TimeIsShort   Kind = signal + "time-is-short"
	EndDatePassed Kind = signal + "end-date-passed"
	Analysed      Kind = signal + "analysed"
)

// Signals about a tournament.
const (
	PairingBye    Kind = signal + "pairing-bye"
	Waiting       Kind = signal + "waiting" // all of Player's opponents are busy
	StageOpened   Kind = signal + "stage-opened"
	Qualified     Kind = signal + "qualified" // Player is in the stage that has opened
	Eliminated    Kind = signal + "eliminated"
	NoShow        Kind = signal + "no-show"      // Player will soon be withdrawn
	EndIsNear     Kind = signal + "end-is-near"  // Player has games that must be over by Due
	AppealsOpen   Kind = signal + "appeals-open" // a stage has all its results, which Player can dispute until Due
	GamesLeft     Kind = signal + "games-left"   // at the end date
	RoundsLeft    Kind = signal + "rounds-left"  // at the end date
	CannotPair    Kind = signal + "cannot-pair"
	FinishedEarly Kind = signal + "finished-early"
)

// Signals about a tournament's entries.
const (
	Invited        Kind = signal + "invited" // Player took part last year, and entries are open again
	EntriesOpened  Kind = signal + "entries-opened"
	EntriesClosing Kind = signal + "entries-closing"
	EntriesClosed  Kind = signal + "entries-closed"
)

// Signals about a person.
const (
	Preference Kind = signal + "preference"  // Player has chosen which letters to get
	NewAddress Kind = signal + "new-address" // Player asks to move to Address
	Note       Kind = signal + "note"        // Message is for the director, from Player or Address
	Unclear    Kind = signal + "unclear"     // like Note, for a message that a door could not understand
	NotesRead  Kind = signal + "notes-read"  // the director has seen all the earlier ones
	LinkAsked  Kind = signal + "link-asked"  // somebody wants a sign-in link at Address, which may be nobody's
	SignOut    Kind = signal + "sign-out"    // a session or token has ended: Player's or, without one, the director's
)

// IsSignal reports whether events of this kind only call for attention, and change nothing.
func (k Kind) IsSignal() bool { return strings.HasPrefix(string(k), signal) }
