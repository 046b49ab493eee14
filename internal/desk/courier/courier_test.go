package courier

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

// office is a courier with a scripted server, and a letter waiting for each of four players.
type office struct {
	*testing.T
	*Courier
	server *mailtest.Scripted
	now    time.Time
}

func newOffice(t *testing.T) *office {
	t.Helper()
	const address = "desk@example.org"
	o := &office{T: t, server: mailtest.StartScripted(t, address), now: time.Date(2026, 10, 1, 12, 0, 0, 0, time.UTC)}
	now, path := func() time.Time { return o.now }, filepath.Join(t.TempDir(), "club.db")
	c, err := club.Create(t.Context(), path, now)
	o.ok(err)
	t.Cleanup(func() { o.ok(c.Close()) })
	settings := []byte("name: Open\nsystem: swiss\nrounds: 1\nentrants:\n")
	for _, name := range []string{"alder", "birch", "cedar", "elm"} {
		settings = fmt.Appendf(settings, "  - {name: %s, email: %[1]s@example.org}\n", name)
	}
	event, err := intake.Settings("event.yaml", settings)
	o.ok(err)
	_, err = director.New(c).Init(t.Context(), "event.yaml", event)
	o.ok(err)
	_, err = director.New(c).Pair(t.Context(), director.PairRequest{})
	o.ok(err)

	t.Setenv("PASSWORD", mailtest.Password)
	s := o.server.Server
	smtp := intake.Server{Host: s.Host, Port: s.Port, Security: intake.Security(s.Security), User: address}
	o.Courier = &Courier{
		Desk: desk.New(c, desk.Config{Address: address, Director: "td@example.org"}), Club: c, Database: path, Now: now, Report: func(Event) {},
		Account: Account{MailConfig: intake.MailConfig{Address: address, SMTP: smtp, CAFile: s.CAFile, PasswordEnv: "PASSWORD"}},
	}
	return o
}

func (o *office) ok(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

// want checks how many letters the server has taken, and the kinds of what "status" says.
func (o *office) want(taken int, attention string) {
	o.Helper()
	items, err := director.New(o.Club).Attention(o.Context(), "")
	o.ok(err)
	var kinds []string
	for _, item := range items {
		kinds = append(kinds, item.Kind)
	}
	if got := len(o.server.Taken()); got != taken || strings.Join(kinds, " ") != attention {
		o.Fatalf("the server has %d letters and status says %+v, want %d and %q", got, items, taken, attention)
	}
}

func TestAFaultOfTheAccountLosesNoLetterAndBlamesNoPlayer(t *testing.T) {
	for _, reply := range []string{
		"554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException", "550 5.2.251 Throttled", "554 5.7.1 sending limit",
		"554 Words that we have never seen", mailtest.HangUp,
	} {
		o := newOffice(t)
		o.server.Follow(mailtest.Refuse(".", reply))
		if err := o.Sync(t.Context()); err == nil {
			t.Errorf("%s: the pass succeeded", reply)
		}
		o.want(0, "outbox")
		o.server.Follow(nil)
		o.ok(o.Sync(t.Context()))
		if reply == mailtest.HangUp { // the network may be at fault, which is no news once it works again
			o.want(4, "")
			continue
		}
		o.want(5, "")
		if len(o.server.Heard("RCPT TO:<td@")) != 1 {
			t.Errorf("%s: the director was not told", reply)
		}
	}
}

func TestARefusalWithNoCauseIsTheAccountsIfEverybodyGetsIt(t *testing.T) {
	const reply = "550 Insufficient credits"
	o := newOffice(t)
	o.server.Follow(mailtest.Refuse("RCPT", reply))
	if o.Sync(t.Context()) == nil {
		t.Error("the pass succeeded")
	}
	o.want(0, "outbox")

	o.server.Follow(mailtest.Refuse("RCPT TO:<elm", reply))
	o.ok(o.Sync(t.Context()))
	unsent, err := o.Desk.Unsent(t.Context())
	if o.ok(err); len(unsent) == 0 || unsent[0].Player != "elm" || unsent[0].Failed.IsZero() {
		t.Errorf("elm's letter has not failed: %+v", unsent)
	}
}

func TestOneRecipientBlocksNoOther(t *testing.T) {
	for _, reply := range []string{"421 4.3.0 Closing", mailtest.HangUp} {
		o := newOffice(t)
		o.ok(o.Desk.Advance(t.Context(), o.now))
		letters, err := o.Desk.Outbox(t.Context())
		o.ok(err)
		o.server.Follow(mailtest.Refuse("RCPT TO:<"+letters[0].To, reply))
		if err := o.Sync(t.Context()); err == nil {
			t.Errorf("%s: the pass succeeded", reply)
		}
		o.want(3, "undeliverable")
		o.server.Follow(nil)
		o.now = o.now.Add(time.Minute)
		o.ok(o.Sync(t.Context()))
		o.want(4, "")
	}
}

func TestALetterThatWentButCouldNotBeMarkedDoesNotGoAgain(t *testing.T) {
	o := newOffice(t)
	o.ok(o.Desk.Advance(t.Context(), o.now))
	letters, err := o.Desk.Outbox(t.Context())
	o.ok(err)
	unwritable, cancel := context.WithCancel(t.Context())
	cancel()
	if o.markSent(unwritable, letters[0]) == nil {
		t.Fatal("the letter was marked")
	}
	o.ok(o.Sync(t.Context()))
	o.want(3, "")
}

func TestAMessageThatKilledAPassIsSetAside(t *testing.T) {
	for size, deaths := range map[int]int{100: deathsOverSmall, 2 * largeMessage: 1} {
		o := newOffice(t)
		for died, want := range map[int]desk.Status{deaths - 1: desk.Handled, deaths: desk.Unreadable} {
			raw := fmt.Appendf(nil, "From: alder@example.org\nSubject: help\n\n%d%s", died, strings.Repeat("x", size))
			o.ok(o.writeNote(readingLine, digest(raw)+strings.Repeat("+", died)))
			if r, err := o.receiveWarily(t.Context(), mail.Delivery{Raw: raw}); err != nil || r.Status != want {
				t.Errorf("after %d deaths over %d bytes: %v, %v", died, size, r, err)
			}
		}
		o.ToDir = t.TempDir()
		o.ok(o.Sync(t.Context()))
		if files, _ := filepath.Glob(filepath.Join(o.ToDir, "*-td@*")); len(files) != 1 {
			t.Errorf("the director has %d letters", len(files))
		}
	}
}
