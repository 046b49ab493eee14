package account_test

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// fixture is a club of alder and birch, with a clock that the test moves.
type fixture struct {
	*testing.T
	club   *club.Club
	dir    string
	now    time.Time
	policy account.Policy
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	f := &fixture{T: t, dir: t.TempDir(), now: time.Date(2026, 10, 1, 12, 0, 0, 0, time.UTC), policy: account.Policy{Director: "td@example.org"}}
	var err error
	f.club, err = club.Create(t.Context(), filepath.Join(f.dir, "club.db"), func() time.Time { return f.now })
	f.must(err)
	t.Cleanup(func() { f.must(f.club.Close()) })
	for _, handle := range []string{"alder", "birch"} {
		_, err := director.New(f.club).AddPlayer(t.Context(), tournament.Entrant{Name: handle, Email: handle + "@example.org"})
		f.must(err)
	}
	return f
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) secret(secret string, err error) string {
	f.Helper()
	f.must(err)
	return secret
}

func (f *fixture) invite(handle string) string {
	return f.secret(account.Invite(f.Context(), f.club, handle))
}

func (f *fixture) mail(address string) string {
	return f.secret(account.LinkFor(f.Context(), f.club, address))
}

func (f *fixture) spend(link, name string) (string, error) {
	return f.policy.SignIn(f.Context(), f.club, link, account.Arrival{Name: name})
}

func (f *fixture) visitor(session string) account.Visitor {
	f.Helper()
	v, err := account.BySession(f.Context(), f.club, session)
	f.must(err)
	return v
}

func (f *fixture) signIn(link string) account.Visitor { return f.visitor(f.secret(f.spend(link, ""))) }

func (f *fixture) wantBadLink(link string) {
	f.Helper()
	if _, err := f.spend(link, "Cedar"); problem.CodeOf(err) != account.CodeBadLink {
		f.Errorf("the link gave %v", err)
	}
}

func TestALinkIsSpentOnceHoweverManyTry(t *testing.T) {
	f := newFixture(t)
	link := f.invite("alder")
	var admitted atomic.Int32
	var tries sync.WaitGroup
	for range 8 {
		tries.Go(func() {
			if _, err := f.spend(link, ""); err == nil {
				admitted.Add(1)
			}
		})
	}
	if tries.Wait(); admitted.Load() != 1 {
		t.Errorf("%d got in", admitted.Load())
	}
}

func TestSecretsExpire(t *testing.T) {
	f := newFixture(t)
	mailed, invited, late := f.mail("alder@example.org"), f.invite("alder"), f.invite("alder")
	token := f.secret(account.NewToken(t.Context(), f.club, "alder"))

	f.now = f.now.Add(account.MailedLinkLife)
	f.wantBadLink(mailed)
	session := f.secret(f.spend(invited, ""))
	f.now = f.now.Add(account.InvitationLife)
	f.wantBadLink(late)
	if !f.visitor(session).SignedIn() {
		t.Error("the session ended early")
	}
	if f.now = f.now.Add(account.SessionLife); f.visitor(session).SignedIn() {
		t.Error("the session outlived its time")
	}
	if v, err := account.ByToken(t.Context(), f.club, token); v.Handle != "alder" {
		t.Errorf("the token is %q's (%v)", v.Handle, err)
	}
}

func TestASecretWorksOnlyAsItsOwnKindAndIsNotStored(t *testing.T) {
	f := newFixture(t)
	link, session, token := f.invite("alder"), f.secret(f.spend(f.invite("alder"), "")), f.secret(account.NewToken(t.Context(), f.club, "alder"))
	f.wantBadLink(session)
	f.wantBadLink(token)
	for _, secret := range []string{link, session} {
		if v, err := account.ByToken(t.Context(), f.club, secret); v.SignedIn() || err != nil {
			t.Errorf("a link or a session works as a token (%v)", err)
		}
	}
	if f.visitor(link).SignedIn() || f.visitor(token).SignedIn() {
		t.Error("a link or a token works as a session")
	}

	files, err := filepath.Glob(filepath.Join(f.dir, "*"))
	f.must(err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		f.must(err)
		for _, secret := range []string{link, session, token} {
			if bytes.Contains(data, []byte(secret)) {
				t.Errorf("%s holds a secret", file)
			}
		}
	}
}

func TestAMailedLinkIsForWhoeverHasTheAddressThen(t *testing.T) {
	f := newFixture(t)
	if v := f.signIn(f.mail("ALDER@example.org")); v.Handle != "alder" || v.IsDirector() {
		t.Errorf("a member's address signs in %+v", v)
	}
	if v := f.signIn(f.mail("TD@example.org")); v.Handle != "" || !v.IsDirector() {
		t.Errorf("the director's address signs in %+v", v)
	}

	f.policy.Director = "sam@example.org"
	if guest, err := f.policy.Peek(t.Context(), f.club, f.mail("ſam@example.org")); guest.Director || err != nil {
		t.Errorf("an address like the director's is for %+v (%v)", guest, err)
	}

	link := f.mail("birch@example.org")
	_, err := director.New(f.club).EditPlayer(t.Context(), "birch", director.Edit{Email: new("moved@example.org")})
	f.must(err)
	if guest, err := f.policy.Peek(t.Context(), f.club, link); !guest.IsNewcomer() || err != nil {
		t.Errorf("a link to a former address is for %+v (%v)", guest, err)
	}
	f.policy.Joining = intake.JoinClosed
	f.wantBadLink(link)
}

func TestANewcomerNeverBecomesANamesake(t *testing.T) {
	f := newFixture(t)
	link := f.mail("other@example.org")
	if _, err := f.spend(link, " "); !problem.Is(err) {
		t.Fatalf("joining without a name gave %v", err)
	}
	if v := f.visitor(f.secret(f.spend(link, "alder"))); v.Handle == "alder" || v.Email != "other@example.org" {
		t.Errorf("the newcomer is %+v", v.Player)
	}

	join := func(name string) error {
		_, err := f.policy.JoinByName(t.Context(), f.club, account.Arrival{Name: name})
		return err
	}
	if join("Cedar") == nil {
		t.Error("a name was enough by default")
	}
	f.policy.Joining = intake.JoinOpen
	f.must(join("Cedar"))
	if join("Birch") == nil {
		t.Error("a member's name was enough")
	}
	if f.policy.EntrantsOnly = true; join("Damson") == nil {
		t.Error("somebody joined a club that has nothing for them")
	}
}

func TestSessionsEnd(t *testing.T) {
	f := newFixture(t)
	first, birch := f.secret(f.spend(f.invite("alder"), "")), f.signIn(f.invite("birch"))
	if err := birch.End(t.Context(), f.club, f.visitor(first).Credential().ID); err == nil || !f.visitor(first).SignedIn() {
		t.Errorf("birch ended alder's session (%v)", err)
	}
	var last account.Visitor
	for range 20 {
		last = f.signIn(f.invite("alder"))
	}
	if f.visitor(first).SignedIn() {
		t.Error("the 21st session left the first")
	}
	f.must(last.EndOthers(t.Context(), f.club))
	if left, err := account.List(t.Context(), f.club, account.Choice{}); len(left) != 2 || left[0] != birch.Credential() || left[1] != last.Credential() {
		t.Errorf("left are %+v (%v)", left, err)
	}
}

func TestASessionFollowsItsPerson(t *testing.T) {
	f := newFixture(t)
	session := f.secret(f.spend(f.invite("birch"), ""))
	_, err := director.New(f.club).EditPlayer(t.Context(), "birch", director.Edit{Handle: new("silver")})
	f.must(err)
	if v := f.visitor(session); v.Handle != "silver" {
		t.Errorf("after a change of handle, it is %q's", v.Handle)
	}
}

func TestOnlyTheDirectorDirects(t *testing.T) {
	f := newFixture(t)
	for _, v := range []account.Visitor{{}, f.signIn(f.invite("alder"))} {
		if _, err := v.Direct(f.club); problem.CodeOf(err) != account.CodeNotDirector {
			t.Errorf("%q got %v", v.Handle, err)
		}
	}
	both := f.signIn(f.secret(account.InviteDirector(t.Context(), f.club, "alder")))
	if _, err := both.Direct(f.club); err != nil || both.Handle != "alder" {
		t.Errorf("a director who plays is %q, and got %v", both.Handle, err)
	}
}

func TestLinksToOneAddressAreLimited(t *testing.T) {
	f := newFixture(t)
	granted := 0
	for start := f.now; f.now.Sub(start) < play.Day; f.now = f.now.Add(15 * time.Minute) {
		member, stranger := account.AskLink(t.Context(), f.club, "Alder@example.org"), account.AskLink(t.Context(), f.club, "nobody@example.org")
		if (member == nil) != (stranger == nil) || member != nil && member.Error() != stranger.Error() {
			t.Fatalf("a member's address got %v, and a stranger's %v", member, stranger)
		}
		if member == nil {
			granted++
		}
		if f.now.Sub(start) == 45*time.Minute && granted != 3 {
			t.Errorf("%d in the first hour", granted)
		}
	}
	if granted != 12 {
		t.Errorf("%d in a day", granted)
	}
}

func TestAChangeOfAddressNeedsAFreshSession(t *testing.T) {
	f := newFixture(t)
	v := f.signIn(f.mail("alder@example.org"))
	f.must(v.AskNewAddress(t.Context(), f.club, "new@example.org"))
	f.now = f.now.Add(2 * time.Hour)
	if err := v.AskNewAddress(t.Context(), f.club, "thief@example.org"); !problem.Is(err) {
		t.Errorf("an old session got %v", err)
	}
}
