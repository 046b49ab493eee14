package mail_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

func blame(err error) string {
	rejection, rejected := errors.AsType[*mail.Rejection](err)
	switch {
	case err == nil:
		return "nobody"
	case rejected && rejection.Doubtful, errors.As(err, new(*mail.Interruption)):
		return "doubtful"
	case rejected:
		return "recipient"
	}
	return "account"
}

func TestWhoseFaultAReplyIs(t *testing.T) {
	s := mailtest.StartScripted(t, desk)
	for want, replies := range map[string][]string{
		"account": {
			"554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException; Failed to process message",
			"550 5.2.251 Sender throttled due to continuous mailbox full errors", "554 5.7.1 sending limit",
			"550-5.4.5 Daily user sending limit exceeded.\r\n550 5.4.5 For more information, see the help.",
			"550 5.1.8 Access denied, bad outbound sender", "454 Throttling failure: Daily message quota exceeded",
			"550 You have sent too many messages today", "554 5.7.1 <a@example.org>: Recipient address rejected: You have exceeded your quota",
			"450 4.7.1 Only 50 messages per hour are allowed", "554 Message rejected: Sending paused for this account",
		},
		"recipient": {
			"550 5.1.1 No such user", "552 5.2.2 The recipient's mailbox is over quota",
			"450 4.2.1 The user is receiving mail at a rate above the hourly limit",
		},
		"doubtful": {
			"421 4.3.0 Closing", mailtest.HangUp, "554 5.7.1 Nicht erlaubt", "550 Insufficient credits",
			"550 Mailbox quota for " + desk + " exceeded", "550 Too many recipients in the last hour", "550 5.1.8 Access denied",
			"553 5.1.0 Sender address rejected", "452 4.3.1 Insufficient system storage",
		},
	} {
		for _, reply := range replies {
			for _, command := range []string{"RCPT", "."} {
				s.Follow(mailtest.Refuse(command, reply))
				equal(t, command+" "+reply, blame(newSender(t, s.Server).Send(t.Context(), alder, letter("x"))), want)
			}
		}
	}
}

func TestSessionFollowsTheRFCs(t *testing.T) {
	s := mailtest.StartScripted(t, desk)
	s.Follow(mailtest.Refuse("RCPT TO:<gone", "550 5.1.1 No such user"))
	sender, err := mail.OpenSender(t.Context(), s.Server, "desk@spiele.bücher.example")
	must(t, err)
	defer sender.Close()
	for i := range 12 {
		equal(t, "blame", blame(sender.Send(t.Context(), fmt.Sprintf("gone%d@example.org", i), letter("x"))), "recipient")
	}
	must(t, sender.Send(t.Context(), "alder@bücher.example", letter("x")))

	const hello = "EHLO spiele.xn--bcher-kva.example"
	equal(t, "greetings", s.Heard("EHLO"), []string{hello, hello})
	equal(t, "logins", s.Heard("AUTH"), []string{"AUTH LOGIN " + desk + " " + mailtest.Password})
	equal(t, "sender", s.Heard("MAIL")[0], "MAIL FROM:<desk@spiele.xn--bcher-kva.example>")
	equal(t, "recipient", s.Heard("RCPT TO:<alder"), []string{"RCPT TO:<alder@xn--bcher-kva.example>"})
}

func TestSessionThatTheServerEndsIsOpenedAgain(t *testing.T) {
	s := mailtest.StartScripted(t, desk)
	inSession := 0
	s.Follow(func(command string) string {
		if strings.HasPrefix(command, "AUTH") {
			inSession = 0
		} else if strings.HasPrefix(command, "MAIL") {
			if inSession++; inSession > 2 {
				return "421 4.7.0 That is enough for one connection"
			}
		}
		return ""
	})
	sender := newSender(t, s.Server)
	for range 5 {
		must(t, sender.Send(t.Context(), alder, letter("x")))
	}
	equal(t, "logins", len(s.Heard("AUTH")), 3)
}

func TestPostfixWantsTLSAndTheRightPassword(t *testing.T) {
	s := mailtest.StartReal(t, users...)
	err := newSender(t, s.SMTP(desk, mail.Plain)).Send(t.Context(), alder, letter("x"))
	wantError(t, err, "STARTTLS")
	equal(t, "blame", blame(err), "account")

	t.Setenv("WRONG", "hunter2")
	server := s.SMTP(desk, mail.StartTLS)
	server.Secret = mail.SecretFromEnv("WRONG")
	_, err = mail.OpenSender(t.Context(), server, desk)
	wantError(t, err, "cannot log in as "+desk, "535")
}

func TestBounceThatBlamesOurAccount(t *testing.T) {
	const limit = "You have reached a limit for sending mail. Your message was not sent.\n"
	const from, returned = "From: mailer-daemon@example.org\n", "Message-ID: <1@example.org>\n\nYou have reached your sending limit\n"
	for raw, want := range map[string]bool{
		from + "\n" + limit + returned: true,
		from + "Content-Type: multipart/report; boundary=b\n\n--b\n\n" + limit +
			"--b\nContent-Type: message/delivery-status\n\nFinal-Recipient: rfc822; a@example.org\nAction: failed\nStatus: 5.0.0\n--b--": true,
		from + "\n550 5.1.1 No such user\n" + returned: false,
	} {
		equal(t, raw, parse(t, raw).Bounce.Account, want)
	}
}
