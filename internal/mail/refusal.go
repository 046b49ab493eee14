package mail

import (
	"errors"
	"fmt"
	"net/textproto"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// Rejection is a server's refusal of one message. Other messages may still go.
type Rejection struct { //nolint:errname // it is the domain's word
	Reason    string
	Permanent bool // trying again is of no use

	// Doubtful means that the reason names neither the recipient nor the account. Only the fate
	// of other messages can show whose fault it is.
	Doubtful bool
	Likely   bool // with Doubtful: it is the recipient's fault, unless others fail too
}

func (r *Rejection) Error() string { return r.Reason }

// CodeRefused marks the error of a server that took our login, and then refused our account's mail.
const CodeRefused = "account-refused"

// Interruption is a connection that ended once the recipient had been named. As with a doubtful
// Rejection, the server may be failing, or only this message.
type Interruption struct{ Cause error } //nolint:errname // it matches Rejection

func (i *Interruption) Error() string { return i.Cause.Error() }

func (i *Interruption) Unwrap() error { return i.Cause }

var (
	enhancedCode = text.Pattern(`(?m)^[245]\.(\d{1,3}\.\d{1,3}) `) // RFC 3463

	// Providers agree on no code for a limit or a block on an account, but they do speak of sending.
	accountCode  = text.Pattern(`\b5\.4\.5\b|\b[45]\.(?:1\.90|2\.25[0-5]|7\.(?:23[23]|50[1-3]|705|708|750))\b`)
	accountFault = text.Pattern(`(?i)(?:send(?:ing|er)?|submission|outgoing|outbound|relay|daily|hourly|per[- ](?:day|hour))\W?(?:\w+\W){0,2}(?:limit|quota|rate)|` +
		`(?:limit|quota)\w* (?:for|of|on) (?:send|outgoing|outbound)|(?:mails?|messages|recipients) (?:per|an?|this) (?:day|hour)|` +
		`(?:sent|sending|send) too many|too many (?:e?-?mails|messages) (?:sent|from)|you have (?:exceeded|reached) your|` +
		`sending (?:is |has been )?(?:paused|suspended|disabled|blocked)|unusual sending|outbound ?(?:spam|sender)|SendAsDenied`)
	// A recipient can be over a limit too.
	receiving      = text.Pattern(`(?i)\b[45]\.2\.(?:1|2|12[12])\b|receiving|mailbox (?:is )?(?:full|over)`)
	recipientCode  = text.Pattern(`^(?:1\.[^78]|2\.[12]$)`) // 1.7 and 1.8 are the sender's address
	recipientFault = text.Pattern(`(?i)recipient|mailbox|no such|user unknown|unknown user|too (?:big|large)`)
	senderFault    = text.Pattern(`(?i)sender|submission|too many`)
)

// isAboutAccount reports whether a server's words blame the account that sends.
func isAboutAccount(words string) bool {
	return accountCode().MatchString(words) || accountFault().MatchString(words) && !receiving().MatchString(words)
}

// serverReply is a refusal in an SMTP server's own terms (RFC 5321, section 4.2).
type serverReply struct {
	code     int
	enhanced string // such as "1.1": without the first digit, which repeats the code's
	words    string
}

// The codes that mean the same on every server.
const (
	closing       = 421
	loginRequired = 530
	storageFull   = 552
)

func replyIn(err error) (r serverReply, ok bool) {
	reply, ok := errors.AsType[*textproto.Error](err)
	if !ok {
		return r, false
	}
	r = serverReply{code: reply.Code, words: enhancedCode().ReplaceAllString(reply.Msg, "")}
	if match := enhancedCode().FindStringSubmatch(reply.Msg); match != nil {
		r.enhanced = match[1]
	}
	return r, true
}

func (r serverReply) String() string { return fmt.Sprintf("%d %s", r.code, r.words) }

func (r serverReply) isPermanent() bool { return r.code >= 500 }

func (r serverReply) isOverLimit() bool {
	return isAboutAccount(fmt.Sprintf("%d.%s %s", r.code/100, r.enhanced, r.words))
}

// rejection judges the reply to a recipient, or else to the message itself.
func (r serverReply) rejection(toRecipient bool, from string) Rejection {
	named := (recipientCode().MatchString(r.enhanced) || recipientFault().MatchString(r.words)) &&
		!senderFault().MatchString(r.words) && !strings.Contains(r.words, from)
	if !toRecipient {
		return Rejection{Permanent: r.isPermanent(), Doubtful: !named}
	}
	// Servers wait for the recipient before they refuse a sender or refuse to relay, and the
	// director can put either right.
	policy := strings.HasPrefix(r.enhanced, "7.") || strings.Contains(strings.ToLower(r.words), "relay") ||
		!named && senderFault().MatchString(r.words)
	if policy && r.isPermanent() {
		return Rejection{Doubtful: true}
	}
	return Rejection{Permanent: r.isPermanent() && r.code != storageFull, Doubtful: !named, Likely: !named}
}
