package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
)

// answering returns a change whose answer is some words, under a subject.
func (in *incoming) answering(asks, subject, words string, do func(*club.Club) error) *change {
	return &change{asks: asks, do: do, done: func() error {
		in.acknowledge(0, words).subject = subject
		return nil
	}}
}

func (in *incoming) receipts(c *command) (*change, error) {
	on, words := strings.EqualFold(c.details, "on"), `We will no longer write just to say that a move of yours was played. "receipts on" undoes that.`
	if on {
		words = "We will write to say that each move of yours was played."
	}
	return in.answering("turn your receipts "+strings.ToLower(c.details), "Your receipts", words, func(club *club.Club) error {
		return members.SetReceipts(in.ctx, club, in.Handle, on)
	}), cmp.Or(in.needPlayer(), in.once(c))
}

func (in *incoming) subscribe(c *command) (*change, error) {
	const words = `You will hear when a new event opens, when its entries close, and how it ends. To stop that, write "unsubscribe".`
	return in.answering("subscribe to the club's news", "The club's news", words, func(club *club.Club) error {
		return members.Subscribe(in.ctx, club, in.Email)
	}), in.once(c)
}

// unsubscribe needs no proof: nobody should have to ask twice to be left alone.
func (in *incoming) unsubscribe(c *command) (*change, error) {
	if err := cmp.Or(in.once(c), members.Unsubscribe(in.ctx, in.onArrival(), in.Email)); err != nil {
		return nil, err
	}
	in.answer(0, `You will get no more of the club's news. Letters about your own games still come.`).subject = "The club's news"
	return nil, nil
}

// address starts a change of address or, if it confirms our letter to the new one, completes it.
func (in *incoming) address(c *command) (*change, error) {
	address, err := intake.Email(c.details)
	if err != nil {
		return nil, problem.New(`write "address" and then the new one, as in "address alder@example.org"`)
	}
	if c.name != "" && in.proven && mail.SameAddress(in.letter.Address, address) {
		return in.admission("move to this address", func(club *club.Club) (roster.Player, error) {
			return members.ConfirmNewAddress(in.ctx, club, c.name, address)
		}), nil
	}
	if in.Handle == "" {
		return nil, problem.New(`to change your address, write from the old one. If you cannot, write "director" and tell them`)
	}
	c.name = ""
	words := fmt.Sprintf("We have written to %s. Your address changes when you reply from there.", address)
	return in.answering("change your address to "+address, "Your address", words, func(club *club.Club) error {
		return members.AskNewAddress(in.ctx, club, in.Handle, address)
	}), in.once(c)
}

// draftAddressCheck writes to the address that a member wants to move to.
func (b *batch) draftAddressCheck(n notify.Notice) {
	d := b.newDraft(roster.Player{Email: n.Event.Address}, 0)
	d.kind, d.subject = post.Unproven, "Your new address needs confirming"
	d.request = &post.Request{Command: command{verb: verbAddress, details: n.Event.Address, name: n.To.Handle}.String()}
	d.add(fmt.Sprintf("The member %s asks to have their Lines of Action mail sent to this address.", n.To.PublicName()),
		`Reply "confirm" to this message if that is you. If it is not, do nothing.`)
}

// draftAddressChanged tells both addresses of a change that a member has made.
func (b *batch) draftAddressChanged(n notify.Notice) {
	if n.Event.Address == "" {
		return
	}
	news := fmt.Sprintf("The address of %s is now %s.", n.To.Handle, n.To.Email)
	b.inform(n.To, nil, "Your address", news)
	b.inform(roster.Player{Name: n.To.Name, Email: n.Event.Address}, nil, "Your address", news, `If that is wrong, write "director" and tell them.`)
}
