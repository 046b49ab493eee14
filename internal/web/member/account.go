package member

import (
	"cmp"
	"errors"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

var accountPage = page.NewKind(page.Look{Tab: "account"}, templates, "account.html")

type accountView struct {
	account.Visitor
	HasMail, HasFriendlies bool // the club does
	MayMove, Subscribed    bool
	Events                 []event
	Credentials            []roster.Credential
}

func (l *lounge) account(c *route.Call) (page.Page, error) {
	v := accountView{
		Visitor: c.Who, HasMail: l.config.Mail.Address != "", HasFriendlies: !l.config.NoFriendlies, MayMove: c.Who.MayMove(l.club.Now()),
	}
	var errs [3]error
	v.Credentials, errs[0] = c.Who.Credentials(c.Context(), l.club)
	v.Subscribed, errs[1] = members.IsSubscribed(c.Context(), l.club, c.Who.Email)
	v.Events, errs[2] = l.eventsEntered(c)
	return page.Page{Kind: accountPage, Title: "Account", View: v}, errors.Join(errs[:]...)
}

func backToAccount(message string) page.Next { return page.Next{Path: "/account", Message: message} }

func (l *lounge) setAlias(c *route.Call, f *input.Fields) (page.Next, error) {
	alias := f.Text("alias")
	return backToAccount("You are published as " + cmp.Or(alias, c.Who.Name)), members.SetAlias(c.Context(), l.club, c.Who.Handle, alias)
}

func (l *lounge) askAddress(c *route.Call, f *input.Fields) (page.Next, error) {
	if l.config.Mail.Address == "" {
		return page.Next{}, problem.New("this club sends no mail, so only the director can change an address")
	}
	if err := c.Limit(l.addresses, c.From); err != nil {
		return page.Next{}, err
	}
	return backToAccount("We are writing to the new address. It becomes yours when you answer from there"),
		c.Who.AskNewAddress(c.Context(), l.club, f.Text("address"))
}

// chooseLetters changes only what differs, since the use cases refuse to do nothing.
func (l *lounge) chooseLetters(c *route.Call, f *input.Fields) (page.Next, error) {
	ctx, me, receipts, news := c.Context(), c.Who.Player, f.Bool("receipts"), f.Bool("news")
	if f.Err() != nil {
		return page.Next{}, f.Err()
	}
	if me.Email == "" {
		return page.Next{}, problem.New("you have no address to get letters at")
	}
	return backToAccount("Your choices are saved"), l.club.Atomically(ctx, func(c *club.Club) error {
		subscribed, err := members.IsSubscribed(ctx, c, me.Email)
		if err == nil && receipts == me.NoReceipts {
			err = members.SetReceipts(ctx, c, me.Handle, receipts)
		}
		switch {
		case err != nil || news == subscribed:
			return err
		case news:
			return members.Subscribe(ctx, c, me.Email)
		}
		return members.Unsubscribe(ctx, c, me.Email)
	})
}

func (l *lounge) setChallenges(c *route.Call, f *input.Fields) (page.Next, error) {
	f.Require("wanted")
	wanted := f.Bool("wanted")
	if f.Err() != nil {
		return page.Next{}, f.Err()
	}
	return backToAccount("Your choice is saved"), members.SetChallenges(c.Context(), l.club, c.Who.Handle, wanted)
}

func (l *lounge) endSession(c *route.Call, _ *input.Fields) (page.Next, error) {
	id, err := c.Number("id")
	if err != nil {
		return page.Next{}, err
	}
	return backToAccount("It is ended"), c.Who.End(c.Context(), l.club, id)
}

func (l *lounge) endOthers(c *route.Call, _ *input.Fields) (page.Next, error) {
	return backToAccount("Only this browser is signed in now"), c.Who.EndOthers(c.Context(), l.club)
}
