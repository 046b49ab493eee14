package desk

import (
	"crypto/rand"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
)

// A token is one word, so that no mail program breaks it across lines.
const (
	tokenPrefix = "loa"
	tokenLength = 26 // letters of base 32, and so 130 bits
	tokenShape  = tokenPrefix + `[a-z2-7]{26}`
	tokenLabel  = "Your private reference: "

	mostTokens = 50 // that are looked up for each field of a message
)

var (
	tokenPattern = text.Pattern(`(?i)` + tokenShape)
	tokenWord    = text.Pattern(`(?i)(` + tokenLabel + `)?\S*` + tokenShape + `\S*`)
)

func newToken() string { return tokenPrefix + strings.ToLower(rand.Text()[:tokenLength]) }

func tokensIn(s string) []string {
	tokens := tokenPattern().FindAllString(s, mostTokens)
	for i, token := range tokens {
		tokens[i] = strings.ToLower(token)
	}
	return tokens
}

// withoutTokens removes whatever looks like a token, whoever it belongs to.
func withoutTokens(s string) string { return tokenWord().ReplaceAllString(s, "") }

// reference is a letter of ours that a message refers to.
type reference struct {
	post.Letter
	// direct is false for a letter further up the thread: it proves who writes, but it is not the
	// one that they answer.
	direct bool
}

// references returns the letters whose tokens a message carries, the likeliest to be the one
// answered first.
func (b *batch) references(m *mail.Message) (refs []reference, err error) {
	thread := slices.Clone(m.References)
	slices.Reverse(thread)
	parent := m.InReplyTo
	if parent == "" && len(thread) > 0 {
		parent = thread[0]
	}
	direct := slices.Concat(tokensIn(parent), tokensIn(m.FullText), tokensIn(m.Forwarded), tokensIn(m.Subject))
	for i, token := range slices.Concat(direct, tokensIn(strings.Join(thread, " "))) {
		l, err := b.office.LetterWith(token)
		if err != nil {
			return nil, err
		}
		if l != nil {
			refs = append(refs, reference{*l, i < len(direct)})
		}
	}
	return refs, nil
}

// sender is who a message is taken to be from.
type sender struct {
	roster.Player           // without a handle for a stranger; answers go to its Email
	proven        bool      // by their own token, from their own address
	letter        reference // that they answer; zero for none
}

// identify works out who a message is from. A player who seems to write from another address is
// answered at their registered one, unless the message asks to enter.
func (b *batch) identify(from string, refs []reference, enters bool) (sender, error) {
	owner, err := b.club.PlayerAt(b.ctx, from)
	if err != nil {
		return sender{}, err
	}
	who := sender{Player: owner}
	if owner.Handle == "" {
		who.Email = from
	}
	for _, ref := range refs {
		if strings.EqualFold(ref.Address, from) && strings.EqualFold(who.Email, from) && (ref.Player == "" || ref.Player == who.Handle) {
			who.proven, who.letter = true, ref
			return who, nil
		}
	}
	for _, ref := range refs {
		if ref.Player == "" || enters || owner.Handle != "" && ref.Player != owner.Handle {
			continue
		}
		player, err := b.club.Player(b.ctx, ref.Player)
		if err != nil || player.Email != "" {
			return sender{Player: player, letter: ref}, err
		}
	}
	return who, nil
}
