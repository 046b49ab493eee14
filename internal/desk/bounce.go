package desk

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
)

// bounce believes a report of failure only if it carries the token of the letter that failed, and
// nothing shows that the letter arrived.
func (b *batch) bounce(m *mail.Message, raw []byte, at time.Time) (Receipt, error) {
	if !m.Bounce.Permanent {
		return Receipt{Status: Ignored, Summary: "a server is still trying to deliver a letter"}, nil
	}
	l, err := b.returnedLetter(m, raw)
	if err != nil || l == nil {
		return Receipt{Status: Ignored, Summary: "a bounce of no letter of ours"}, err
	}
	reporter, err := b.ownerOf(m.From.Address)
	if err != nil {
		return Receipt{}, err
	}
	answered, err := b.office.IsAnswered(l.ID)
	if err != nil || answered || mail.SameAddress(reporter.Email, l.Address) {
		return Receipt{Status: Ignored, Summary: "a bounce of a letter that has been answered"}, err
	}
	if m.Bounce.Account && isPrompt(l, at) {
		return Receipt{Status: Handled, Summary: "our provider did not send a letter to " + l.Address}, b.requeue(l, m.Bounce.Reason)
	}
	return Receipt{Status: Handled, Summary: "a letter to " + l.Address + " bounced"}, b.giveUp(l, at, m.Bounce.Reason)
}

// isPrompt reports whether a bounce came soon enough to be our own provider's. Sending a letter
// again starts its clock afresh, which a player must not be able to buy with a forged one.
func isPrompt(l *post.Letter, bounced time.Time) bool {
	if l.Attempts == 0 {
		return bounced.Sub(l.Sent) < play.Day
	}
	return bounced.Sub(l.Sent) < 2*time.Hour && l.Attempts < mostAttempts
}

// returnedLetter finds the letter that a bounce is about, or nil.
func (b *batch) returnedLetter(m *mail.Message, raw []byte) (returned *post.Letter, err error) {
	tokens := tokensIn(m.Bounce.MessageID)
	if len(tokens) == 0 { // the provider replaced the Message-ID
		tokens = slices.Concat(tokensIn(m.FullText), tokensIn(m.Forwarded), tokensIn(string(raw[:min(len(raw), keptOfHandled)])))
	}
	for _, token := range tokens {
		l, err := b.office.LetterWith(token)
		if err != nil {
			return nil, err
		}
		if l != nil && (returned == nil || l.ID > returned.ID) { // the older ones are its References
			returned = l
		}
	}
	return returned, nil
}

// requeue puts back a letter that our provider took and then would not send. The others wait too,
// or they would all be taken and bounced.
func (b *batch) requeue(l *post.Letter, reason string) error {
	if err := b.office.Requeue(l.ID, b.now); err != nil {
		return err
	}
	if err := b.office.Postpone(l.ID, time.Time{}, serverWords(reason), post.ByAccount); err != nil {
		return err
	}
	return b.blameAccount(AccountFault{Reason: reason, Refusal: true, Wait: longestRetry})
}
