package entrance_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/desk/courier"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/web/webtest"
)

// office is a door with a desk behind it, whose letters go to a folder.
type office struct {
	*webtest.Door
	t       *testing.T
	courier *courier.Courier
}

func openOffice(t *testing.T, settings string) *office {
	t.Helper()
	t.Parallel()
	d := webtest.Open(t, "mail: {address: desk@example.org, director: td@example.org}\n"+settings)
	d.AddMembers("alder")
	d.Stranger().Get("/healthz") // by when the door has noted its address
	k := desk.New(d.Club, desk.Config{Address: "desk@example.org", Director: "td@example.org", Admission: account.PolicyOf(d.Config)})
	o := &office{d, t, &courier.Courier{Desk: k, Club: d.Club, Database: d.Database, Now: d.Club.Now, Report: func(courier.Event) {}}}
	o.letters()
	return o
}

// letters makes a pass, and returns what went out.
func (o *office) letters() (letters []*mail.Message) {
	o.t.Helper()
	o.courier.ToDir = o.t.TempDir()
	o.Must(o.courier.Sync(o.t.Context()))
	files, err := filepath.Glob(filepath.Join(o.courier.ToDir, "*.eml"))
	o.Must(err)
	for _, file := range files {
		raw, err := os.ReadFile(file)
		o.Must(err)
		m, err := mail.Parse(raw)
		o.Must(err)
		letters = append(letters, m)
	}
	return letters
}

// link returns the path in the one letter that goes out.
func (o *office) link(to string) string {
	o.t.Helper()
	letters := o.letters()
	if len(letters) != 1 || letters[0].To.Address != to {
		o.t.Fatalf("the letters are %+v", letters)
	}
	link := regexp.MustCompile(regexp.QuoteMeta(o.Root) + `(sign-in/\w+)`).FindStringSubmatch(letters[0].FullText)
	if link == nil {
		o.t.Fatalf("no link in:\n%s", letters[0].FullText)
	}
	return "/" + link[1]
}

func TestAMailedLinkSurvivesAScannerAndWorksOnce(t *testing.T) {
	o := openOffice(t, "")
	alder := o.Stranger()
	alder.Post(alder.Get("/account").Path, "address=ALDER@example.org").Want(http.StatusOK, "Look in your mail")
	o.Pass(3 * time.Hour) // the mail server is down
	link := o.link("alder@example.org")

	scanner := o.Stranger()
	scanner.Do(http.MethodHead, link, "").Want(http.StatusOK)
	if opened := scanner.Get(link).Want(http.StatusOK, "alder"); opened.Header.Get("Set-Cookie") != "" || opened.Header.Get("Cache-Control") != "no-store" {
		t.Errorf("opening the link gave %v", opened.Header)
	}
	if in := alder.Post(link, "").Want(http.StatusOK, "Signed in as alder"); in.Path != "/account" {
		t.Errorf("alder came to %s", in.Path)
	}
	scanner.Post(link, "").Want(http.StatusGone, "has been used, or has expired")

	alder.Post("/sign-out", "").Want(http.StatusOK, "You are signed out").WantNo("Signed in as")
	if left, err := account.List(t.Context(), o.Club, account.Choice{}); len(left) != 0 || err != nil {
		t.Errorf("left are %+v (%v)", left, err)
	}
}

func TestTheOutboxHoldsNoLink(t *testing.T) {
	o := openOffice(t, "")
	o.Stranger().Post("/sign-in", "address=td@example.org")
	link := o.link("td@example.org")
	o.Must(o.Club.ReadPost(t.Context(), func(office post.Office) error {
		letters, err := office.LatestTo("td@example.org", 1)
		o.Must(err)
		raw, err := office.Raw(letters[0].ID)
		if !bytes.Contains(raw, []byte("Your link")) || bytes.Contains(raw, []byte("sign-in/")) {
			t.Errorf("stored is:\n%s", raw)
		}
		return err
	}))
	o.Stranger().Post(link, "").Want(http.StatusOK, "Needs attention")
}

func TestANewcomerJoinsAndEnters(t *testing.T) {
	o := openOffice(t, "")
	o.Init("{id: open, name: Example Open}")
	hazel := o.Stranger()
	hazel.Post("/sign-in", "address=hazel@example.org")
	link := o.link("hazel@example.org")
	hazel.Get(link).Want(http.StatusOK, "Join the club")
	hazel.Post(link, "name=hazel@example.org").Want(http.StatusUnprocessableEntity, "cannot hold an @")
	hazel.Post(link, "name=<i>Hazel").Want(http.StatusOK, "Signed in as <i>Hazel")
	if me := hazel.Post("/me/enter", "event=open").Want(http.StatusOK, "You have entered Example Open"); strings.Contains(me.Body, "<i>Hazel") {
		t.Error("a name became markup")
	}
}

func TestNoAnswerTellsAMembersAddress(t *testing.T) {
	o := openOffice(t, "web: {join: closed}")
	for range 4 { // one more than the limit
		member, other := o.Stranger().Post("/sign-in", "address=alder@example.org"), o.Stranger().Post("/sign-in", "address=hazel@example.org")
		if member.Status != other.Status || member.Body != other.Body {
			t.Fatalf("a member's address got:\n%s\nand another:\n%s", member.Body, other.Body)
		}
	}
	letters := o.letters()
	for _, l := range letters {
		if len(letters) != 3 || l.To.Address != "alder@example.org" {
			t.Errorf("one of %d letters is to %s", len(letters), l.To.Address)
		}
	}
	if len(letters) == 0 {
		t.Error("the member got no letter")
	}
}

func TestStrangersCannotUseUpTheMembersLetters(t *testing.T) {
	o := openOffice(t, "")
	for i := range 52 {
		o.Must(account.AskLink(t.Context(), o.Club, fmt.Sprintf("tree-%d@example.org", i)))
	}
	if letters := o.letters(); len(letters) != 51 || letters[50].To.Address != "td@example.org" {
		t.Errorf("%d letters went, and not 50 and an alert", len(letters))
	}
	o.Stranger().Post("/sign-in", "address=alder@example.org")
	o.link("alder@example.org")
}

func TestJoiningByNameIsForOpenClubs(t *testing.T) {
	t.Parallel()
	webtest.Open(t, "").Stranger().Post("/join", "name=Hazel").Want(http.StatusUnprocessableEntity)

	d := webtest.Open(t, "web: {join: open}")
	d.Stranger().Post("/sign-in", "address=hazel@example.org").Want(http.StatusUnprocessableEntity, "sends no mail")
	joined := d.Stranger().StayPut().Post("/join?next=//elsewhere.example", "name=Hazel+Nut").Want(http.StatusSeeOther)
	cookie, err := http.ParseSetCookie(joined.Header.Get("Set-Cookie"))
	if d.Must(err); !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || joined.Header.Get("Location") != "/me" {
		t.Errorf("joining gave %v", joined.Header)
	}
	d.Stranger().Post("/join", "name=hazel+nut").Want(http.StatusUnprocessableEntity, "That name is taken")
}
