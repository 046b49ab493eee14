package desk

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/roster"
)

// sender is who a message is taken to be from.
type sender struct {
	roster.Player           // without a handle for a stranger; answers go to its Email
	proven        bool      // by their own token, from their own address
	letter        reference // that they answer; zero for none

	otherAddress string // that the message came from, if it is not known to be theirs
	linked       bool   // the message has just proved that it is
}

// ownerOf returns the player who has an address, in either spelling of its domain, or who has
// proved that they write from it. For a stranger's it returns a player without a handle.
func (b *batch) ownerOf(address string) (roster.Player, error) {
	mailbox, err := b.office.Mailbox(address)
	if err != nil {
		return roster.Player{}, err
	}
	for _, known := range slices.Compact([]string{address, mail.ASCIIDomain(address), mail.UnicodeDomain(address), mailbox.SameAs}) {
		if owner, err := b.club.PlayerAt(b.ctx, known); err != nil || owner.Handle != "" {
			return owner, err
		}
	}
	return roster.Player{Email: address}, nil
}

// identify works out who a message is from, given the owner of its address. A player who seems to
// write from another address is answered at their registered one, unless the message asks to enter.
func (in *incoming) identify(owner roster.Player, refs []reference) (sender, error) {
	from := in.message.From.Address
	for _, ref := range refs {
		if mail.SameAddress(ref.Address, owner.Email) && (ref.Player == "" || ref.Player == owner.Handle) {
			current, err := in.isCurrent(from, owner)
			return sender{Player: owner, proven: current, letter: ref}, err
		}
	}
	if len(refs) > 0 && owner.Handle == "" && in.gives(verbConfirm) && in.message.Kind == mail.Personal {
		if who, err := in.proveAddress(refs[0]); who.proven || err != nil {
			return who, err
		}
	}
	for _, ref := range refs {
		if ref.Player == "" || in.gives(verbEnter, verbJoin) || owner.Handle != "" && ref.Player != owner.Handle {
			continue
		}
		player, err := in.club.Player(in.ctx, ref.Player)
		if who := (sender{Player: player, letter: ref}); err != nil || player.Email != "" {
			if owner.Handle == "" {
				who.otherAddress = from
			}
			return who, err
		}
	}
	return sender{Player: owner}, nil
}

// isCurrent is false for the address of a player who has been merged into another.
func (in *incoming) isCurrent(from string, owner roster.Player) (bool, error) {
	mailbox, err := in.office.Mailbox(from)
	return mail.SameAddress(from, owner.Email) || mail.SameAddress(mailbox.SameAs, owner.Email), err
}

func (in *incoming) gives(verbs ...verb) bool {
	return slices.ContainsFunc(in.commands, func(c command) bool { return slices.Contains(verbs, c.verb) })
}

// proveAddress takes a "confirm" from an unknown address as proof that it belongs with the one that
// our letter went to. The letter must have asked for that: either it answered a message from the
// unknown address, or it put a request to somebody who is not yet a player.
func (in *incoming) proveAddress(ref reference) (sender, error) {
	from := in.message.From.Address
	request, err := in.office.Request(ref.ID)
	asked := mail.SameAddress(ref.AskedBy, from) || ref.Player == "" && request != nil
	if err != nil || !asked || !ref.direct || in.at.Sub(ref.Created) > requestLife {
		return sender{}, err
	}
	owner, err := in.ownerOf(ref.Address)
	if err != nil || !mail.SameAddress(owner.Email, ref.Address) || ref.Player != "" && ref.Player != owner.Handle {
		return sender{}, err
	}
	mailbox, err := in.office.Mailbox(from)
	if err != nil {
		return sender{}, err
	}
	mailbox.SameAs = owner.Email
	return sender{Player: owner, proven: true, letter: ref, linked: true}, in.office.SetMailbox(mailbox)
}

// explainAddress adds to the sender's letters what they need to know about the address they wrote from.
func (in *incoming) explainAddress() {
	from := in.message.From.Address
	for _, d := range in.drafts {
		switch {
		case d.to.Email != in.Email || d.asked.IsZero():
		case in.linked:
			d.add("From now on we take replies from " + from + " as yours. Our letters still go to this address.")
		case in.otherAddress != "":
			d.askedBy = from
			d.add("That message came from " + from + `. If the address is yours, reply "confirm" from it, and we will know it from then on.`)
		}
	}
}

// learnRoute notes what a proven reply shows about the way between us and its sender.
func (in *incoming) learnRoute() error {
	if !in.proven || !in.letter.direct {
		return nil
	}
	if err := in.office.MarkAnswered(in.letter.ID, in.at); err != nil {
		return err
	}
	m := in.message
	elsewhere := strings.Join(append([]string{m.InReplyTo, m.FullText, m.HTMLText}, m.References...), " ")
	if len(tokensIn(m.Subject)) == 0 || len(tokensIn(elsewhere)) > 0 {
		return nil
	}
	mailbox, err := in.office.Mailbox(in.Email)
	if err != nil {
		return err
	}
	mailbox.NeedsSubject = true
	return in.office.SetMailbox(mailbox)
}
