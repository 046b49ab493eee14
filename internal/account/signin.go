package account

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// mostSessions is how many one person has at once. Signing in once more ends the oldest.
const mostSessions = 20

// Policy is what the club's settings say about who gets in.
type Policy struct {
	Director string // the address whose owner directs; may be empty
	Joining  intake.Joining
	// EntrantsOnly is for a club without friendly games, which can be joined only to enter a tournament.
	EntrantsOnly bool
}

// PolicyOf reads a club's settings.
func PolicyOf(config intake.ClubConfig) Policy {
	return Policy{config.Mail.Director, config.Web.Join, config.NoFriendlies}
}

// Guest is whom a sign-in link would let in.
type Guest struct {
	roster.Player // a newcomer has only an Email
	Director      bool
}

// IsNewcomer reports whether the guest must give a name, and joins the club by signing in.
func (g Guest) IsNewcomer() bool { return g.Handle == "" && !g.Director }

// Arrival is what somebody says of themselves as they sign in.
type Arrival struct {
	Name   string // of a newcomer
	Device string
}

// Peek says whom a link is for. It spends nothing, since mail scanners open links.
func (p Policy) Peek(ctx context.Context, c *club.Club, link string) (Guest, error) {
	return club.Query(ctx, c, func(tx *store.Tx) (Guest, error) {
		_, guest, err := p.findLink(tx, link, c.Now())
		return guest, err
	})
}

// SignIn spends a link, and returns the secret of a new session.
func (p Policy) SignIn(ctx context.Context, c *club.Club, link string, a Arrival) (session string, err error) {
	err = c.Atomically(ctx, func(c *club.Club) error {
		guest, err := club.Change(ctx, c, func(tx *store.Tx) (Guest, error) {
			id, guest, err := p.findLink(tx, link, c.Now())
			if err != nil {
				return guest, err
			}
			return guest, tx.DeleteCredential(id)
		})
		if err == nil {
			session, err = p.admit(ctx, c, guest, a)
		}
		return err
	})
	return session, err
}

// JoinByName makes a member of somebody who proves no address, if the club is open to that, and
// returns the secret of their session.
func (p Policy) JoinByName(ctx context.Context, c *club.Club, a Arrival) (session string, err error) {
	if p.Joining != intake.JoinOpen {
		return "", problem.New("a name alone is not enough to join this club")
	}
	err = c.Atomically(ctx, func(c *club.Club) error {
		session, err = p.admit(ctx, c, Guest{}, a)
		return err
	})
	return session, err
}

func (p Policy) findLink(tx *store.Tx, secret string, now time.Time) (id int, guest Guest, err error) {
	link, err := tx.Credential(hash(secret), now)
	if err != nil {
		return 0, guest, err
	}
	if link.Address != "" {
		guest, err = p.guestAt(tx, link.Address)
	} else {
		guest.Director = link.Director
		guest.Player, err = tx.Player(link.Player)
	}
	if err == nil && (link.Kind != roster.Link || !p.welcomes(guest)) {
		return 0, Guest{}, problem.New("this link has been used, or has expired").WithCode(CodeBadLink)
	}
	return link.ID, guest, err
}

func (p Policy) guestAt(tx *store.Tx, address string) (Guest, error) {
	member, err := tx.PlayerAt(address)
	if member.Handle == "" {
		member.Email = address
	}
	return Guest{member, p.directs(address)}, err
}

// directs compares lengths too, since case folding alone takes "ſ" for "s", which may be another's mailbox.
func (p Policy) directs(address string) bool {
	return len(address) == len(p.Director) && strings.EqualFold(address, p.Director)
}

func (p Policy) welcomes(g Guest) bool { return !g.IsNewcomer() || p.Joining != intake.JoinClosed }

func (p Policy) admit(ctx context.Context, c *club.Club, guest Guest, a Arrival) (session string, err error) {
	if guest.IsNewcomer() {
		if guest.Player, err = p.join(ctx, c, a.Name, guest.Email); err != nil {
			return "", err
		}
	}
	return club.Change(ctx, c, func(tx *store.Tx) (string, error) {
		theirs, err := tx.CredentialsOf(guest.Handle, c.Now())
		if err != nil {
			return "", err
		}
		sessions := slices.DeleteFunc(theirs, func(old roster.Credential) bool { return old.Kind != roster.Session })
		if err := end(tx, c.Now(), sessions[:max(len(sessions)+1-mostSessions, 0)]); err != nil {
			return "", err
		}
		return issue(tx, roster.Credential{Kind: roster.Session, Player: guest.Handle, Director: guest.Director, Device: a.Device}, c.Now(), SessionLife)
	})
}

func (p Policy) join(ctx context.Context, c *club.Club, name, address string) (roster.Player, error) {
	name, err := intake.Name(name)
	if err != nil {
		return roster.Player{}, problem.Wrap(err)
	}
	if strings.Contains(name, "@") {
		return roster.Player{}, problem.New("your name is published, so it cannot hold an @ as an address does")
	}
	switch open, err := members.TakingEntries(ctx, c); {
	case err != nil:
		return roster.Player{}, err
	case p.EntrantsOnly && len(open) == 0:
		return roster.Player{}, problem.New("this club can be joined only while a tournament takes entries")
	}
	joined, err := members.Join(ctx, c, roster.Player{Name: name, Email: address})
	if problem.Is(err) { // its words are for the director, and give the namesake's handle
		return joined, problem.New("that name is taken").WithHint("add an initial; if you have joined before, ask the director for a link")
	}
	return joined, err
}
