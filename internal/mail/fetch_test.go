package mail_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

const inbox = "INBOX"

func minute(n int) time.Time { return noon.Add(time.Duration(n) * time.Minute) }

func TestFetchGoesByCursorInOrderOfArrival(t *testing.T) {
	mailtest.Each(t, users, func(t *testing.T, s *mailtest.Servers) { //nolint:thelper // it is the test
		s.Put(desk, inbox, letter("old"), minute(0))
		s.Put(desk, mailtest.Junk, letter("old-junk"), minute(0))
		r := newReader(t, s.IMAP(desk, mail.TLS))

		s.Put(desk, inbox, letter("first"), minute(1))
		s.Put(desk, inbox, letter("fourth"), minute(4))
		s.Put(desk, inbox, letter("third"), minute(3))
		s.Put(desk, mailtest.Junk, letter("second"), minute(2))
		s.Client(desk, func(c *imapclient.Client) error { // the director reads "first"
			_, err := c.Select(inbox, nil).Wait()
			must(t, err)
			return c.Store(imap.SeqSetNum(2), &imap.StoreFlags{Flags: []imap.Flag{imap.FlagSeen}}, nil).Close()
		})
		r.expect(t, "first", "second", "third", "fourth")
		if d := r.got[2]; !d.ReceivedAt.Equal(minute(3)) || d.Cursor.LastUID != 2 {
			t.Errorf("third arrived at %v, with its cursor at %d, which must not pass fourth", d.ReceivedAt, d.Cursor.LastUID)
		}
		r.expect(t)

		s.Client(desk, func(c *imapclient.Client) error {
			status, err := c.Status(inbox, &imap.StatusOptions{NumMessages: true, NumUnseen: true}).Wait()
			if err == nil && (*status.NumMessages != 4 || *status.NumUnseen != 3) {
				t.Errorf("the inbox has %d messages, %d unseen; want 4 and 3", *status.NumMessages, *status.NumUnseen)
			}
			return err
		})
	})
}

func TestRenumberingLosesNothingAndLeavesOldMailAlone(t *testing.T) {
	mailtest.Each(t, users, func(t *testing.T, s *mailtest.Servers) { //nolint:thelper // it is the test
		s.Put(desk, inbox, letter("older"), minute(-5))
		s.Put(desk, inbox, letter("old"), minute(0))
		first := newReader(t, s.IMAP(desk, mail.TLS))
		s.Put(desk, inbox, letter("same-second"), minute(0))
		first.expect(t, "same-second")
		first.Close()

		s.Put(desk, inbox, letter("waiting"), minute(1))
		s.Renumber(desk, inbox)
		r := newReader(t, s.IMAP(desk, mail.TLS))
		r.cursors = first.cursors
		r.expect(t, "same-second", "waiting")
		r.expect(t)
		s.Put(desk, inbox, letter("later"), minute(2))
		r.expect(t, "later")
	})
}

func TestMailboxRestoredFromABackupIsReadAgain(t *testing.T) {
	s := mailtest.Start(t, users...)
	r := newReader(t, s.IMAP(desk, mail.Plain))
	ahead := r.cursors[inbox]
	ahead.LastUID = 50
	r.cursors[inbox] = ahead
	s.Put(desk, inbox, letter("new"), minute(1))
	r.expect(t, "new")
	r.expect(t)
}

func TestJunkFolderThatAppearsLaterIsReadFromTheFirstConnection(t *testing.T) {
	s := mailtest.Start(t, users...)
	s.Put(desk, inbox, letter("old"), minute(0))
	r := newReader(t, s.IMAP(desk, mail.Plain))
	for _, name := range []string{"INBOX/Spam", "Archive", "Archive/Spam"} {
		s.Client(desk, func(c *imapclient.Client) error { return c.Create(name, nil).Wait() })
		s.Put(desk, name, letter("older"), minute(-1))
		s.Put(desk, name, letter(name), minute(1))
	}
	r.expect(t, "INBOX/Spam")
}

func TestJunkFolderIsKnownByItsMarkToo(t *testing.T) {
	folders, err := newReader(t, mailtest.StartReal(t, users...).IMAP(desk, mail.TLS)).Probe(t.Context())
	must(t, err)
	equal(t, "folders", folders, []string{inbox, mailtest.Junk, "Quarantine"})
}

func TestNamedFoldersMustExist(t *testing.T) {
	s := mailtest.Start(t, users...)
	for _, c := range []struct{ inbox, junk, want string }{
		{"", "Rubbish", `none is called "Rubbish"`},
		{"Games", "", "cannot read Games"},
	} {
		mailbox, err := mail.OpenMailbox(t.Context(), s.IMAP(desk, mail.Plain), c.inbox, c.junk)
		must(t, err)
		_, err = mailbox.Fetch(t.Context(), nil, nil)
		wantError(t, err, c.want)
		mailbox.Close()
	}
}

func TestOversizeMessageIsReportedByItsHeader(t *testing.T) {
	s := mailtest.Start(t, users...)
	line := mailtest.NewLine(t, s.IMAP(desk, mail.Plain))
	line.Plan(func() (int64, func()) { return 1 << 20, nil }) // far too little to download it
	r := newReader(t, line.Server)
	huge := slices.Concat([]byte("Content-Type: multipart/mixed; boundary=b\r\n"), letter("huge"),
		bytes.Repeat([]byte("0123456789abcd\r\n"), mail.MaxSize/16))
	s.Put(desk, inbox, huge, minute(1))
	s.Put(desk, inbox, letter("small"), minute(2))
	r.expect(t, "huge", "small")
	if !r.got[0].Oversize || r.got[1].Oversize {
		t.Errorf("oversize: %t and %t", r.got[0].Oversize, r.got[1].Oversize)
	}
}

func TestWithheldMessageBlocksNoOtherAndIsNotForgotten(t *testing.T) {
	s := mailtest.Start(t, users...)
	r := newReader(t, s.IMAP(desk, mail.Plain))
	s.Put(desk, inbox, letter("stuck"), minute(1))
	s.Put(desk, inbox, letter("next"), minute(2))
	s.SetFaults(mailtest.Faults{Withhold: 1})
	wantError(t, r.fetch(t.Context()), "cannot read the message that reached INBOX at 2025-10-01T12:01:00Z")
	if got := r.subjects(t); !slices.Equal(got, []string{"next"}) {
		t.Errorf("fetched %q", got)
	}
	s.SetFaults(mailtest.Faults{})
	r.expect(t, "stuck", "next")
}

func TestMessageThatCouldNotBeStoredComesAgain(t *testing.T) {
	s := mailtest.Start(t, users...)
	r := newReader(t, s.IMAP(desk, mail.Plain))
	s.Put(desk, inbox, letter("move"), minute(1))
	full := errors.New("disk full")
	moved, err := r.Fetch(t.Context(), r.cursors, func(mail.Delivery) error { return full })
	if !errors.Is(err, full) || len(moved) > 0 {
		t.Fatalf("got %v, %v", moved, err)
	}
	r.expect(t, "move")
}

func TestFetchCutAtAnyPointFailsAndLosesNothing(t *testing.T) {
	s := mailtest.Start(t, users...)
	start := newReader(t, s.IMAP(desk, mail.Plain)).cursors
	want := []string{"a", "b", "c"}
	for i, folder := range []string{inbox, mailtest.Junk, inbox} {
		s.Put(desk, folder, letter(want[i]), minute(i))
	}
	sound := newReader(t, s.IMAP(desk, mail.Plain))
	line := mailtest.NewLine(t, s.IMAP(desk, mail.Plain))
	for cut, finished := int64(0), false; !finished; cut += 11 {
		line.Plan(func() (int64, func()) { return cut, nil })
		mailbox, err := mail.OpenMailbox(t.Context(), line.Server, "", "")
		if err != nil {
			continue
		}
		r := &reader{Mailbox: mailbox, cursors: maps.Clone(start)}
		if finished = r.fetch(t.Context()) == nil; !finished {
			r.Mailbox = sound.Mailbox
			must(t, r.fetch(t.Context()))
		}
		mailbox.Close()
		intact := !slices.ContainsFunc(r.got, func(d mail.Delivery) bool { return len(d.Raw) != len(letter("a")) })
		if !intact || !slices.Equal(r.subjects(t), want) {
			t.Fatalf("cut after %d bytes: fetched %+v", cut, r.got)
		}
	}
}

func TestWaitEndsForMailThatCameSinceTheFetch(t *testing.T) {
	s := mailtest.Start(t, users...)
	r := newReader(t, s.IMAP(desk, mail.Plain))
	s.Put(desk, inbox, letter("early"), minute(1))
	if m := r.await(t); m.Subject != "early" {
		t.Errorf("got %q", m.Subject)
	}

	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := r.Wait(ctx, nil); ctx.Err() == nil {
		t.Errorf("with no new mail, Wait ended by itself: %v", err)
	}
}
