// Package account says who is at the web door. It makes, checks and ends sign-in links, sessions
// and API tokens. Each is a random secret, of which only the hash is stored.
package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// The codes of refusals.
const (
	CodeBadLink     = "bad-link" // it is unknown, spent or expired; nobody is told which
	CodeNotDirector = "not-director"
)

// Visitor is whoever holds a session or a token. The zero value is a stranger.
type Visitor struct {
	roster.Player // zero for a director who does not play

	credential roster.Credential
}

// SignedIn reports whether the visitor has proved to be anybody.
func (v Visitor) SignedIn() bool { return v.credential.ID != 0 }

// IsDirector reports whether the visitor has signed in as the director.
func (v Visitor) IsDirector() bool { return v.credential.Director }

// Credential returns the session or token that the visitor has shown.
func (v Visitor) Credential() roster.Credential { return v.credential }

// Direct is the only way from the web door to the director's use cases.
func (v Visitor) Direct(c *club.Club) (*director.Director, error) {
	if !v.IsDirector() {
		return nil, problem.New("only the director can do that").WithCode(CodeNotDirector)
	}
	return director.New(c), nil
}

// BySession returns who a browser's secret belongs to: a stranger, unless it is that of a session.
func BySession(ctx context.Context, c *club.Club, secret string) (Visitor, error) {
	return identify(ctx, c, roster.Session, secret)
}

// ByToken is like BySession for an API token.
func ByToken(ctx context.Context, c *club.Club, secret string) (Visitor, error) {
	return identify(ctx, c, roster.Token, secret)
}

func identify(ctx context.Context, c *club.Club, kind roster.CredentialKind, secret string) (Visitor, error) {
	if secret == "" {
		return Visitor{}, nil
	}
	return club.Query(ctx, c, func(tx *store.Tx) (Visitor, error) {
		credential, err := tx.Credential(hash(secret), c.Now())
		if err != nil || credential.Kind != kind {
			return Visitor{}, err
		}
		p, err := tx.Player(credential.Player)
		return Visitor{p, credential}, err
	})
}

// issue makes the secret of a credential that lasts for a time or, with 0, until it is ended.
func issue(tx *store.Tx, credential roster.Credential, now time.Time, life time.Duration) (secret string, err error) {
	if credential.Made = now; life > 0 {
		credential.Expires = now.Add(life)
	}
	secret = strings.ToLower(rand.Text())
	return secret, tx.AddCredential(credential, hash(secret))
}

// hash needs neither salt nor stretching, since a secret has 130 random bits.
func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
