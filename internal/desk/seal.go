package desk

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
)

// seal gives a letter its token, in each place of the header from which a reply may bring it back.
// The letter must have its subject, and its game if it is about one.
func (b *batch) seal(d *draft, l *post.Letter, o *mail.Outgoing) error {
	state, err := b.office.State()
	if err != nil {
		return err
	}
	l.Subject, l.AskedBy = o.Subject, d.askedBy
	if l.Gist, err = b.gistOf(l, d.request); err != nil {
		return err
	}
	desk := mail.ASCIIDomain(b.Address)
	domain := desk[strings.LastIndexByte(desk, '@')+1:]
	l.Token = newToken(state.Key, l.Gist)
	l.MessageID = l.Token + "@" + domain
	o.MessageID, o.Reference = l.MessageID, l.Token+spareMark+domain

	// A changing subject splits a game's thread, so the token goes there only where it may be needed.
	mailbox, err := b.office.Mailbox(l.Address)
	if d.request != nil || d.lostToken || mailbox.NeedsSubject {
		o.Subject = fmt.Sprintf("%.160s [%s]", o.Subject, l.Token)
	}
	return err
}

// gistOf sums up all that a reply to a letter depends on.
func (b *batch) gistOf(l *post.Letter, request *post.Request) (string, error) {
	facts := []any{strings.ToLower(l.Address), l.Player, l.Subject, l.Game, l.View, l.Claim, l.Challenge}
	if request != nil {
		facts = append(facts, request.Command, request.Record)
	}
	if l.Game != 0 {
		g, err := b.club.Game(b.ctx, l.Game)
		if err != nil {
			return "", err
		}
		facts = append(facts, g.Moves)
		if claim := g.Pending(); claim != nil {
			facts = append(facts, claim.Moves, claim.Verdict.Result)
		}
	}
	return fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendln(nil, facts...))), nil
}
