package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

const duelSettings = `
id: duel
name: Example Duel
clock: {days-per-move: 3}
entrants:
  - {handle: alder, name: Alder, email: alder@example.org, rating: 1900}
  - {handle: birch, name: Birch, email: birch@example.org, rating: 1800}
`

// duel is one game, paired but not yet announced, in which alder moves first.
type duel struct {
	*office
	faulty       *mailtest.InProcess
	alder, birch *correspondent
}

func newDuel(t *testing.T) *duel {
	t.Helper()
	servers := mailtest.Start(t, seasonUsers...)
	o := newOffice(t, servers.Servers, duelSettings)
	d := &duel{o, servers, o.correspondent("alder", phoneReply), o.correspondent("birch", phoneReply)}
	o.do("pair")
	return d
}

func (d *duel) announce() *mail.Message {
	d.t.Helper()
	d.do("mail", "sync")
	return d.alder.letterSaying("It is your move")
}

func (d *duel) expectOpen(plies int) {
	d.t.Helper()
	if g := d.games()[0]; g.Plies != plies || g.Result != "unfinished" {
		d.t.Fatalf("the game is %+v, want it open after %d plies\n%s", g, plies, d.do("log"))
	}
}

func (d *duel) failingSync(complaint string) {
	d.t.Helper()
	p := d.start("mail", "sync")
	if err := p.Wait(); p.ProcessState.ExitCode() != exitRefused || !strings.Contains(p.stderr.String(), complaint) {
		d.t.Fatalf("got %v and %q, want a complaint of %q", err, &p.stderr, complaint)
	}
}

func lineDown() (int64, func()) { return 0, nil }

func TestStrayMailChangesNothing(t *testing.T) {
	d := newDuel(t)
	first := d.announce()
	d.alder.reply(first, winForBlack[0])
	d.do("mail", "sync")
	birchs := d.birch.letterSaying("It is your move")
	d.birch.reply(birchs, winForBlack[1])
	d.do("mail", "sync")
	current := d.alder.letterSaying("It is your move")

	guessed := *current
	wrong := func(s string) string { return letterToken.ReplaceAllString(s, "loa"+strings.Repeat("a", 26)) }
	guessed.MessageID, guessed.FullText = wrong(current.MessageID), wrong(current.FullText)
	cedar := d.correspondent("cedar", phoneReply)
	for _, words := range []string{winForBlack[2], "resign 1"} {
		cedar.reply(current, words)
		d.birch.reply(current, words)
		d.alder.reply(birchs, words)
		d.alder.reply(&guessed, words)
		d.alder.send("Auto-Submitted: auto-replied\n" + phoneReply(current, words))
	}
	d.alder.reply(first, winForBlack[2]) // legal now, but written of an older position
	d.servers.Put(deskAddress, "INBOX", []byte("\x01 not a message at all\r\n"), d.now)
	d.do("mail", "sync")
	d.expectOpen(2)

	d.alder.reply(current, winForBlack[2])
	d.do("mail", "sync")
	d.expectOpen(3)
}

func TestMoveThatWaitedInTheJunkFolderBeatsTheDeadline(t *testing.T) {
	d := newDuel(t)
	move := d.alder.draft(phoneReply(d.announce(), winForBlack[0]))
	d.servers.Put(deskAddress, mailtest.Junk, move, d.now.Add(71*time.Hour))

	d.imap.Plan(lineDown)
	for range 3 { // enough for a reminder, and then a loss
		d.now = d.now.AddDate(0, 0, 10)
		d.failingSync("IMAP server")
	}
	d.expectOpen(0)

	d.imap.Plan(nil)
	d.do("mail", "sync")
	d.do("mail", "sync")
	d.expectOpen(1)
}

func TestNobodyLosesOnTimeWhileTheirLetterCannotGo(t *testing.T) {
	d := newDuel(t)
	d.smtp.Plan(lineDown)
	for range 3 {
		d.failingSync("SMTP server")
		d.now = d.now.AddDate(0, 0, 10)
	}
	d.smtp.Plan(nil)
	d.announce()
	d.do("mail", "sync")
	d.expectOpen(0)
}

func TestRefusedLettersHoldUpNoOthers(t *testing.T) {
	d := newDuel(t)
	d.faulty.SetFaults(mailtest.Faults{RefuseRecipient: map[string]*smtp.SMTPError{
		addressOf("alder"): {Code: 451, Message: "Greylisted"},
		addressOf("birch"): {Code: 550, Message: "No such user"},
	}})
	kinds := func() (kinds []string) {
		var events []struct{ Event, Detail string }
		d.query(&events, "mail", "sync")
		for _, e := range events {
			if to, _, _ := strings.Cut(e.Detail, "@"); strings.HasPrefix(to, "to ") && to != "to td" {
				kinds = append(kinds, e.Event+" "+to)
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(kinds)))
	}
	if got := kinds(); !slices.Equal(got, []string{"deferred to alder", "refused to birch"}) {
		t.Errorf("first pass: %q", got)
	}
	d.faulty.SetFaults(mailtest.Faults{})
	d.now = d.now.Add(time.Hour)
	if got := kinds(); !slices.Equal(got, []string{"sent to alder"}) {
		t.Errorf("second pass: %q", got)
	}
	if status := d.do("status"); !strings.Contains(status, "No such user") {
		t.Errorf("status does not tell of the refusal:\n%s", status)
	}
}

func TestDuplicatedDeliveryGetsOneAnswer(t *testing.T) {
	d := newDuel(t)
	letter := d.announce()
	d.faulty.SetFaults(mailtest.Faults{Duplicate: true})
	d.alder.reply(letter, "standings")
	d.do("mail", "sync")
	d.servers.Renumber(deskAddress, "INBOX")
	d.do("mail", "sync")
	if answers := d.alder.read(); len(answers) != 1 {
		t.Errorf("got %d answers", len(answers))
	}
}

func TestRunOutlastsItsServersAndFollowsTheDirector(t *testing.T) {
	d := newDuel(t)
	d.imap.Plan(lineDown)
	d.smtp.Plan(lineDown)
	p, stop := d.daemon()
	logged := func(words string) {
		t.Helper()
		d.await(words, func() bool { return strings.Contains(p.stderr.String(), words) })
	}
	logged("(next try in 2s) IMAP server")
	d.imap.Plan(nil)
	logged("(next try in 1s) SMTP server")
	d.smtp.Plan(nil)
	d.alder.reply(d.alder.letterSaying("It is your move"), winForBlack[0])
	d.birch.letterSaying("It is your move")

	d.do("result", "1", "draw", "--reason", "The pavilion is flooded")
	d.birch.letterSaying("The pavilion is flooded")
	d.await("the site to show the ruling", func() bool {
		page, _ := os.ReadFile(filepath.Join(d.dir, "site", "games", "1.html"))
		return strings.Contains(string(page), "The pavilion is flooded")
	})
	stop()
	logged("stopped cleanly")
}

func TestTokenCommandRunsBesideTheSettings(t *testing.T) {
	if _, err := exec.LookPath("cat"); err != nil {
		t.Skip("needs cat")
	}
	d := newDuel(t)
	d.faulty.SetFaults(mailtest.Faults{Mechanisms: []string{"XOAUTH2"}})
	club, err := os.ReadFile(filepath.Join(d.dir, "club.yaml"))
	d.must(err)
	d.must(os.Mkdir(filepath.Join(d.dir, "etc"), 0o700))
	d.write("etc/club.yaml", strings.Replace(string(club), "password-env: DESK_PASSWORD", "token-command: cat token", 1))
	d.write("etc/token", mailtest.Password+"\n")
	d.do("mail", "sync", "--config", "etc/club.yaml")
	d.alder.letterSaying("It is your move")
	d.do("backup", "copy.db")
	if stored, err := os.ReadFile(filepath.Join(d.dir, "copy.db")); err != nil || strings.Contains(string(stored), mailtest.Password) {
		t.Errorf("the token is in the database, or: %v", err)
	}
}

func TestMailTestTriesBothServers(t *testing.T) {
	d := newDuel(t)
	if out := d.do("mail", "test"); !strings.Contains(out, "read INBOX and Junk") || !strings.Contains(out, "to "+directorAddress) {
		t.Errorf("got:\n%s", out)
	}
	d.faulty.SetFaults(mailtest.Faults{RefuseRecipient: map[string]*smtp.SMTPError{directorAddress: {Code: 554, Message: "Relay denied"}}})
	p := d.start("mail", "test")
	if p.Wait() == nil || !strings.Contains(p.stderr.String(), "554 Relay denied\nhint:") {
		t.Errorf("got:\n%s%s", &p.stdout, &p.stderr)
	}
}
