package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

func TestSeasonWithDuplicatesDropsAndKills(t *testing.T) {
	mailtest.Each(t, seasonUsers, func(t *testing.T, servers *mailtest.Servers) { //nolint:thelper // it is the test
		s := newSeason(t, servers)
		for _, p := range s.players {
			p.copies = 2
		}
		w := &wrecker{office: s.office, random: rand.New(rand.NewPCG(seasonSeed(t), 0))}
		s.play(w.pass)
		t.Logf("%d passes, %d killed, %d IMAP and %d SMTP connections cut", w.passes, w.kills, s.imap.Drops(), s.smtp.Drops())
		if w.kills == 0 || s.imap.Drops() == 0 || s.smtp.Drops() == 0 {
			t.Error("the season was too calm to prove anything")
		}
	})
}

// seasonSeed lets LOATOUR_TEST_SEED choose other misfortunes than the usual ones.
func seasonSeed(t *testing.T) (seed uint64) {
	t.Helper()
	if _, err := fmt.Sscan(cmp.Or(os.Getenv("LOATOUR_TEST_SEED"), "1"), &seed); err != nil {
		t.Fatal(err)
	}
	return seed
}

// wrecker makes passes of "mail sync" in which something goes wrong.
type wrecker struct {
	*office
	random        *rand.Rand
	usual         time.Duration // how long the last whole pass took
	passes, kills int
}

func (w *wrecker) pass() {
	var victim atomic.Pointer[process]
	kill := func() {
		if p := victim.Load(); p != nil {
			_ = p.Process.Kill() // it may have finished
		}
	}
	cut := func(line *mailtest.Line, within int64, then func()) {
		at := w.random.Int64N(within)
		line.Plan(func() (int64, func()) { return at, then })
	}
	defer w.imap.Plan(nil)
	defer w.smtp.Plan(nil)

	const imapBytes, smtpBytes = 12_000, 900 // about what the servers say in a pass, TLS apart
	switch w.passes++; w.random.IntN(6) {
	case 0:
		cut(w.imap, imapBytes, nil)
	case 1:
		cut(w.imap, imapBytes, kill)
	case 2:
		cut(w.smtp, w.handshake()+smtpBytes, nil)
	case 3:
		cut(w.smtp, w.handshake()+smtpBytes, kill)
	default:
		defer time.AfterFunc(time.Duration(1.5*w.random.Float64()*float64(w.usual)), kill).Stop()
	}
	if w.passes%15 == 0 {
		w.servers.Renumber(deskAddress, "INBOX")
	}

	began := time.Now()
	p := w.start("mail", "sync")
	victim.Store(p)
	switch err, complaint := p.Wait(), p.stderr.String(); {
	case err == nil:
		w.usual = time.Since(began)
	case complaint == "":
		w.kills++
		w.usual += w.usual/10 + time.Millisecond
	case !strings.Contains(complaint, "P server 127.0.0.1"):
		w.t.Fatalf("%v: %s", err, complaint)
	}
}

// handshake is about how many bytes the SMTP server spends on TLS.
func (w *wrecker) handshake() int64 {
	if w.smtp.Server.Security == mail.Plain {
		return 0
	}
	return 2_000
}
