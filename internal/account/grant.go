package account

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// How long each secret lasts. A token lasts until it is ended.
const (
	InvitationLife = 7 * play.Day
	MailedLinkLife = time.Hour
	SessionLife    = 90 * play.Day
)

// LinkTo returns the page that spends a link's secret, given the door's address with its final slash.
func LinkTo(door, secret string) string { return door + "sign-in/" + secret }

// Invite returns the secret of a sign-in link for a member.
func Invite(ctx context.Context, c *club.Club, handle string) (secret string, err error) {
	return grant(ctx, c, roster.Credential{Kind: roster.Link, Player: handle}, InvitationLife)
}

// InviteDirector is like Invite for the director, who may also be the member with a handle.
func InviteDirector(ctx context.Context, c *club.Club, handle string) (secret string, err error) {
	return grant(ctx, c, roster.Credential{Kind: roster.Link, Player: handle, Director: true}, InvitationLife)
}

// NewToken returns a secret with which a program acts as a member.
func NewToken(ctx context.Context, c *club.Club, handle string) (secret string, err error) {
	return grant(ctx, c, roster.Credential{Kind: roster.Token, Player: handle}, 0)
}

func grant(ctx context.Context, c *club.Club, credential roster.Credential, life time.Duration) (string, error) {
	return club.Change(ctx, c, func(tx *store.Tx) (string, error) {
		if credential.Player != "" || !credential.Director {
			p, err := club.FindPlayer(tx, credential.Player)
			if err != nil {
				return "", err
			}
			credential.Player = p.Handle
		}
		return issue(tx, credential, c.Now(), life)
	})
}
