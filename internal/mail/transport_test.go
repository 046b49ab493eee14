package mail_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

const (
	desk  = "desk@example.org"
	alder = "alder@example.org"
)

var (
	users = []string{desk, alder}
	noon  = time.Date(2025, 10, 1, 12, 0, 0, 0, time.UTC)
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got error %v, want one with %q", err, part)
		}
	}
}

func letter(subject string) []byte {
	return fmt.Appendf(nil, "From: %s\r\nDate: Wed, 01 Oct 2025 12:00:00 +0000\r\nMessage-ID: <%s@example.org>\r\n"+
		"Subject: %[2]s\r\n\r\n.\r\nA lone dot must not end it.\r\n", alder, subject)
}

// reader keeps cursors as the desk does.
type reader struct {
	*mail.Mailbox
	cursors map[string]mail.Cursor
	got     []mail.Delivery
}

// newReader makes the first connection.
func newReader(t *testing.T, server mail.Server) *reader {
	t.Helper()
	mailbox, err := mail.OpenMailbox(t.Context(), server, "", "")
	must(t, err)
	t.Cleanup(mailbox.Close)
	r := &reader{Mailbox: mailbox, cursors: map[string]mail.Cursor{}}
	r.expect(t)
	return r
}

func (r *reader) fetch(ctx context.Context) error {
	moved, err := r.Fetch(ctx, maps.Clone(r.cursors), func(d mail.Delivery) error {
		r.got, r.cursors[d.Folder] = append(r.got, d), d.Cursor
		return nil
	})
	maps.Copy(r.cursors, moved)
	return err
}

func (r *reader) subjects(t *testing.T) []string {
	t.Helper()
	var subjects []string
	for _, d := range r.got {
		m, err := mail.Parse(d.Raw)
		must(t, err)
		subjects = append(subjects, m.Subject)
	}
	return subjects
}

// expect fetches, and checks that exactly these messages are new.
func (r *reader) expect(t *testing.T, subjects ...string) {
	t.Helper()
	r.got = nil
	must(t, r.fetch(t.Context()))
	if got := r.subjects(t); !slices.Equal(got, subjects) {
		t.Fatalf("fetched %q, want %q", got, subjects)
	}
}

// await returns the next message, relying on the server to announce it.
func (r *reader) await(t *testing.T) *mail.Message {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	for r.got = nil; len(r.got) == 0; must(t, r.fetch(ctx)) {
		must(t, r.Wait(ctx, nil))
	}
	m, err := mail.Parse(r.got[0].Raw)
	must(t, err)
	return m
}

func newSender(t *testing.T, server mail.Server) *mail.Sender {
	t.Helper()
	s, err := mail.OpenSender(t.Context(), server, server.User)
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func TestMailArrivesAsItWasSent(t *testing.T) {
	mailtest.Each(t, users, func(t *testing.T, s *mailtest.Servers) { //nolint:thelper // it is the test
		for _, security := range []mail.Security{mail.TLS, mail.StartTLS} {
			r := newReader(t, s.IMAP(desk, security))
			must(t, newSender(t, s.SMTP(alder, security)).Send(t.Context(), desk, letter(string(security))))
			if m := r.await(t); m.Subject != string(security) || textOf(m) != ".\nA lone dot must not end it." {
				t.Errorf("%s: got %+v", security, m)
			}
		}
	})
}

func TestUnknownRecipientIsRejectedForGood(t *testing.T) {
	mailtest.Each(t, users, func(t *testing.T, s *mailtest.Servers) { //nolint:thelper // it is the test
		sender := newSender(t, s.SMTP(desk, mail.TLS))
		for _, to := range []string{"nobody-at-all@example.org", "zoë@example.org"} {
			err := sender.Send(t.Context(), to, letter("lost"))
			if rejection, ok := errors.AsType[*mail.Rejection](err); !ok || !rejection.Permanent {
				t.Errorf("%s: got %#v, want a permanent rejection", to, err)
			}
		}
		must(t, sender.Probe(t.Context(), alder))
		must(t, sender.Send(t.Context(), alder, letter("next")))
		must(t, sender.Send(t.Context(), alder, letter("last")))
	})
}

func TestPostfixsBounceIsUnderstood(t *testing.T) {
	s := mailtest.StartReal(t, users...)
	r := newReader(t, s.IMAP(desk, mail.TLS))
	must(t, newSender(t, s.SMTP(desk, mail.TLS)).Send(t.Context(), mailtest.Departed, letter("lost")))
	m := r.await(t)
	if b := m.Bounce; m.Kind != mail.Bounce || !b.Permanent || b.MessageID != "lost@example.org" || b.Recipient != mailtest.Departed {
		t.Errorf("got %s %+v from:\n%s", m.Kind, b, r.got[0].Raw)
	}
}

func TestRefusalsAreChargedToTheMessageOnlyIfTheyAreItsFault(t *testing.T) {
	reply := func(address string, code, subject, detail int, words string) map[string]*smtp.SMTPError {
		enhanced := smtp.EnhancedCode{code / 100, subject, detail}
		return map[string]*smtp.SMTPError{address: {Code: code, EnhancedCode: enhanced, Message: words}}
	}
	s := mailtest.Start(t, users...)
	for _, c := range []struct {
		faults mailtest.Faults
		want   string
	}{
		{mailtest.Faults{RefuseRecipient: reply(alder, 550, 1, 1, "No such user")}, "permanent"},
		{mailtest.Faults{RefuseMessage: reply(alder, 554, 7, 1, "Looks like spam")}, "permanent"},
		{mailtest.Faults{RefuseRecipient: reply(alder, 450, 2, 0, "Greylisted")}, "temporary"},
		{mailtest.Faults{RefuseRecipient: reply(alder, 552, 2, 2, "Mailbox full")}, "temporary"},
		{mailtest.Faults{RefuseRecipient: reply(alder, 553, 7, 1, "Sender not owned by user")}, "temporary"},
		{mailtest.Faults{RefuseRecipient: reply(alder, 550, 0, 0, "Relay not permitted")}, "temporary"},
		{mailtest.Faults{RefuseMessage: reply(alder, 451, 3, 0, "Try later")}, "temporary"},
		{mailtest.Faults{RefuseSender: reply(desk, 550, 1, 0, "Not your address")}, "account"},
		{mailtest.Faults{RefuseRecipient: reply(alder, 530, 7, 0, "Log in first")}, "account"},
		{mailtest.Faults{RefuseRecipient: reply(alder, 421, 3, 2, "Shutting down")}, "account"},
		{mailtest.Faults{RefuseMessage: reply(alder, 550, 4, 5, "Daily limit exceeded")}, "account"},
	} {
		s.SetFaults(c.faults)
		err := newSender(t, s.SMTP(desk, mail.Plain)).Send(t.Context(), alder, letter("x"))
		got := "account"
		if rejection, ok := errors.AsType[*mail.Rejection](err); ok && rejection.Permanent {
			got = "permanent"
		} else if ok {
			got = "temporary"
		}
		if err == nil || got != c.want {
			t.Errorf("%v: taken as %s, want %s", err, got, c.want)
		}
	}
}

func TestDroppedConnectionIsNeverARejection(t *testing.T) {
	line := mailtest.NewLine(t, mailtest.Start(t, users...).SMTP(desk, mail.Plain))
	for cut, sent := int64(0), false; !sent; cut++ {
		line.Plan(func() (int64, func()) { return cut, nil })
		sender, err := mail.OpenSender(t.Context(), line.Server, desk)
		if err == nil {
			err = sender.Send(t.Context(), alder, letter("x"))
			sender.Close()
		}
		if sent = err == nil; errors.As(err, new(*mail.Rejection)) {
			t.Fatalf("cut after %d bytes: %v", cut, err)
		}
	}
	if line.Drops() < 100 {
		t.Errorf("only %d connections were dropped", line.Drops())
	}
}
