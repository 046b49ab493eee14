package director

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/store"
)

// What the mail desk keeps and looks up.
type (
	// Post is the club's mail within one transaction.
	Post = store.Post
	// Message is a piece of mail that came in.
	Message = store.Message
	// Letter is a piece of mail that goes out.
	Letter = store.Letter
	// LetterKind says why a letter was written.
	LetterKind = store.LetterKind
	// Request is a change that awaits its sender's confirmation.
	Request = store.Request
	// Contact is a player as mail knows them.
	Contact = store.Player
	// Claim is what one player says of a game.
	Claim = store.Claim
	// OpenGame is a paired game without a result.
	OpenGame = store.OpenGame
)

// The kinds of letter. They are stored, so they never change.
const (
	Notice   LetterKind = "notice"   // tells of a change
	Reminder LetterKind = "reminder" // comes before a loss on time
	Answer   LetterKind = "answer"   // to a command that changed nothing
	Shrug    LetterKind = "shrug"    // to a message without a command
	Unproven LetterKind = "unproven" // to a message without a token
	Alert    LetterKind = "alert"    // to the director
)

// The kinds of claim that hold something up.
const (
	ResultClaim = store.ResultClaim
	Dispute     = store.Dispute
)

// The actions of play by mail that the log names. They are stored, so they never change.
const (
	ActionMove     = "move"
	ActionOffer    = "offer"
	ActionClaim    = "claim"
	ActionDispute  = "dispute"
	ActionResolve  = "resolve"
	ActionExtend   = "extend"
	ActionUnextend = "unextend"
	ActionPause    = "pause"
	ActionResume   = "resume"
	ActionVacation = "vacation"
	ActionAnnounce = "announce"
)

// Correspond is like Atomically, and puts the mail in the same transaction.
func (d *Director) Correspond(ctx context.Context, fn func(*Director, Post) error) error {
	return d.Atomically(ctx, func(d *Director) error { return fn(d, d.tx.Post()) })
}

// ReadPost runs fn on one view of the mail, without holding up any writer.
func (d *Director) ReadPost(ctx context.Context, fn func(Post) error) error {
	return d.read(ctx, func(w *work) error { return fn(w.Post()) })
}

// Announce has the desk write to a tournament's entrants. It returns how many have an address,
// and who has none.
func (d *Director) Announce(ctx context.Context, tournamentID, subject, body string) (reached int, missed []string, err error) {
	err = d.write(ctx, func(w *work) error {
		t, err := w.heading(tournamentID)
		if err != nil {
			return err
		}
		entrants, err := w.Entrants(t.ID)
		if err != nil {
			return err
		}
		for _, e := range entrants {
			switch {
			case e.Status.Left():
			case e.Email == "":
				missed = append(missed, e.Handle)
			default:
				reached++
			}
		}
		if err := w.log(Event{Action: ActionAnnounce, Tournament: t.ID}, "%s", text.Line(subject)); err != nil {
			return err
		}
		return w.AddAnnouncement(strings.Trim(text.Printable(body), "\n"))
	})
	return reached, missed, err
}
