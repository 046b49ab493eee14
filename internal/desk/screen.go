package desk

import (
	"time"

	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
)

// How many letters may go to all strangers together in 24 hours, not counting the requests that
// they confirm. Spam bears forged addresses, so every answer to it reaches somebody who never wrote.
const (
	mostToStrangers = 30
	mostToEntrants  = 100 // the more that entries may have, so that spam cannot crowd them out
	mostFromJunk    = 5   // an entry in the junk folder is answered only on a quiet day
)

// whyUnanswered says why a message gets no answer. It is empty if it gets one.
func (in *incoming) whyUnanswered(isJunk bool) (string, error) {
	ours := append([]string{in.letter.Subject}, in.tournamentNames()...)
	switch kind := in.message.KindApartFrom(ours...); {
	case kind == mail.List && in.proven && in.gives(verbMove):
		return "list mail gets no answer", in.alertUnplayed()
	case kind != mail.Personal:
		return string(kind) + " mail gets no answer", nil
	case mail.SameAddress(in.message.From.Address, in.Address):
		return "it comes from the desk's own address", nil
	case in.proven || in.Handle != "":
		return "", nil
	}
	enters := in.gives(verbEnter, verbJoin)
	written, err := in.office.CountToStrangers(post.Unproven, in.now.Add(-play.Day))
	switch {
	case err != nil:
		return "", err
	case isJunk && (!enters || written >= mostFromJunk):
		return "a stranger's mail in the junk folder gets no answer", nil
	case written < mostToStrangers || enters && written < mostToEntrants:
		return "", nil
	}
	return "strangers have had all the answers that they may today", in.alert("strangers "+in.now.Format(time.DateOnly),
		"Mail from strangers is going unanswered",
		letter.Paragraph("So many strangers have written in a day that the desk has stopped answering them. It is most likely spam, "+
			"but look in the desk's mailbox for anybody who wants to enter."))
}

// alertUnplayed keeps a clock from running out in silence when a player's provider marks their
// mail as a list's. We may not answer it, but the director can.
func (in *incoming) alertUnplayed() error {
	return in.alert("list mail "+in.Handle+" "+in.now.Format(time.DateOnly), "A move from "+in.Handle+" was not played",
		letter.Paragraph("This reply from "+in.Email+" is marked as bulk or list mail, so the desk has neither obeyed nor answered it."),
		letter.Note{From: in.Handle, Words: fitToPassOn(in.own, in.secrets)},
		letter.Paragraph("If they wrote it, ask them to send from another account, and enter the move:"),
		letter.Commands{"loatour move GAME MOVE --by " + in.Handle})
}
