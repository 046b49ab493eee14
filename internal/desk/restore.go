package desk

import (
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/post"
)

// A restored backup has forgotten the letters that were sent after it was made, but it reads the
// replies to them again. Each move that it plays makes it write the next letter afresh, and a
// token's signature shows which new letter stands for the forgotten one. So the games replay.
// Whatever did not come by mail is lost, and the clocks are held until the director has looked.

// rewrittenLetter returns the letter to an address that says the same as the one that a token was
// made for, or nil.
func (b *batch) rewrittenLetter(token, address string) (*post.Letter, error) {
	const searched = 300
	state, err := b.office.State()
	if err != nil {
		return nil, err
	}
	letters, err := b.office.LatestTo(address, searched)
	for i, l := range letters {
		if isTokenFor(token, state.Key, l.Gist) {
			return &letters[i], nil
		}
	}
	return nil, err
}

// holdClocks pauses a restored club, as from the time of its backup.
func (b *batch) holdClocks(backedUp time.Time) error {
	_, err := director.New(b.club.At(backedUp)).ActingFor(journal.Desk).Pause(b.ctx, "", "the club's records were restored from a backup")
	if problem.Is(err) { // there are no clocks, or they are stopped already
		return nil
	}
	return err
}

// finishRestoring follows the first complete reading of the mail after a restore.
func (b *batch) finishRestoring() error {
	state, err := b.office.State()
	if err != nil || state.BackedUp.IsZero() || b.Address == "" {
		return err
	}
	made := text.Date(state.BackedUp, "")
	state.BackedUp = time.Time{}
	if err := b.office.SetState(state); err != nil {
		return err
	}
	if err := b.office.DropOutdated(b.now, "the game had moved on when the database was restored"); err != nil {
		return err
	}
	return b.alert("", "The database was restored from a backup",
		letter.Paragraph("The backup was made on "+made+". The mail that has come since then and is still in the mailbox has been played again. "+
			"Your own commands since then, and mail that was piped in or deleted, are missing."),
		letter.Paragraph("All clocks are stopped. Check the games, do again what is missing, and then start them:"),
		letter.Commands{"loatour games --open", "loatour resume"})
}
