package member_test

import (
	"net/http"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/internal/web/webtest"
)

const withMail = "mail: {address: desk@example.org}"

func TestMyGamesPutsMyNearestDeadlineFirst(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.AddMembers("alder", "birch")
	for _, friendly := range []struct {
		black, white string
		days         int
	}{{"birch", "alder", 1}, {"alder", "birch", 2}, {"alder", "birch", 9}, {"alder", "birch", 3}, {"alder", "birch", 1}} {
		terms := play.FriendlyTerms()
		terms.Clock.DaysPerMove = friendly.days
		_, err := d.Director.StartFriendly(t.Context(), friendly.black, friendly.white, terms)
		d.Must(err)
	}
	for _, id := range []int{3, 4} {
		_, err := games.As(d.Club, "alder").Show(t.Context(), id, play.OnTheWeb)
		d.Must(err)
	}
	_, err := games.As(d.Club, "birch").Resign(t.Context(), 5)
	d.Must(err)
	d.Must(members.SetAlias(t.Context(), d.Club, "birch", "Acorn"))

	me := d.SignIn("alder").Get("/me").Want(http.StatusOK, "Acorn", "Your clock starts when you open it", "<time", ">Won<")
	me.WantNo("birch")
	var order []string
	for _, link := range regexp.MustCompile(`href="/play/(\d+)"`).FindAllStringSubmatch(me.Body, -1) {
		order = append(order, link[1])
	}
	if !slices.Equal(order, []string{"4", "3", "2", "1", "5"}) {
		t.Errorf("the order is %v", order)
	}
	if g, err := d.Club.Game(t.Context(), 2); err != nil || !g.AwaitsShowing("alder") {
		t.Errorf("the list started a clock (%v)", err)
	}
}

func TestEntriesKeepToApprovalAndCaps(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.AddMembers("alder", "birch")
	d.Init("id: open\nname: Example Open\nentries: {approval: true, max: 2}\nentrants: [{name: Cedar}]")
	alder, birch := d.SignIn("alder"), d.SignIn("birch")
	alder.Post("/me/enter", "").Want(http.StatusBadRequest, `"event" is required`)
	alder.Post("/me/enter", "event=open").Want(http.StatusOK, "awaits the director's approval", "Awaits approval")
	birch.Post("/me/enter", "event=open").Want(http.StatusUnprocessableEntity, "Example Open is full")
	alder.Post("/account/withdraw", "event=open").Want(http.StatusBadRequest)
	alder.Post("/account/withdraw", "event=open&sure=on").Want(http.StatusOK, "You have left Example Open")
	birch.Post("/me/enter", "event=open").Want(http.StatusOK, "Awaits approval")
}

func TestVacations(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.Init("id: post\nname: Example by Post\nclock: {days-per-move: 3, vacation-days: 10}\nentrants: [{name: Alder}, {name: Birch}]")
	d.Pair("post")
	alder, later := d.SignIn("alder"), d.Club.Now().AddDate(0, 1, 0).Format(time.DateOnly)
	alder.Post("/account/vacation", "event=post&days=3").Want(http.StatusOK, "You are on vacation until", "7 days of vacation left")
	alder.Post("/account/vacation", "event=post&days=8").Want(http.StatusUnprocessableEntity, "you cannot take 8")
	alder.Post("/account/vacation", "event=post&days=-1").Want(http.StatusUnprocessableEntity)
	alder.Post("/account/vacation", "event=post&days=2&from=soon").Want(http.StatusUnprocessableEntity, "Write the first day as")
	alder.Post("/account/vacation", "event=post&days=2&from=9999-12-31").Want(http.StatusUnprocessableEntity, "too far ahead")
	alder.Post("/account/vacation", "event=post&days=2&from="+later).Want(http.StatusOK, "You will be away from", later, "5 days of vacation left")
	d.Pass(time.Hour)
	alder.Post("/account/vacation", "event=post&days=0").Want(http.StatusOK, "9 days of vacation left").WantNo("on vacation until", "will be away")
}

func TestAliasAndLetters(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, withMail)
	d.AddMembers("alder", "birch")
	alder := d.SignIn("alder")
	alder.Post("/account/alias", "alias=BIRCH").Want(http.StatusUnprocessableEntity, "Another member goes by")
	alder.Post("/account/alias", "alias=a@example.org").Want(http.StatusUnprocessableEntity)
	alder.Post("/account/alias", "alias=Acorn").Want(http.StatusOK, "You are published as Acorn")
	alder.Post("/account/challenges", "wanted=false").Want(http.StatusOK, "Nobody can challenge you")

	for _, choice := range []struct {
		form           string
		receipts, news bool
	}{{"news=on", false, true}, {"news=on", false, true}, {"receipts=on", true, false}} {
		alder.Post("/account/letters", choice.form).Want(http.StatusOK)
		p, err := d.Club.Player(t.Context(), "alder")
		d.Must(err)
		news, err := members.IsSubscribed(t.Context(), d.Club, p.Email)
		if d.Must(err); news != choice.news || p.NoReceipts == choice.receipts || p.Alias != "Acorn" {
			t.Errorf("after %s: %+v; news: %v", choice.form, p, news)
		}
	}
}

func TestOneBrowserSignsAnotherOut(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.AddMembers("alder")
	lost, kept := d.SignIn("alder"), d.SignIn("alder")
	end := regexp.MustCompile(`/account/sessions/\d+/end`).FindString(kept.Get("/account").Body)
	kept.Post(end, "").Want(http.StatusOK, "It is ended")
	if path := lost.Get("/me").Path; path != "/sign-in?next=%2Fme" {
		t.Errorf("the lost browser got to %s", path)
	}
}

func TestOneClickUnsubscribes(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, withMail)
	d.Must(members.Subscribe(t.Context(), d.Club, "hazel@example.org"))
	subscribers, err := club.Query(t.Context(), d.Club, (*store.Tx).Subscribers)
	d.Must(err)
	link := "/unsubscribe/" + subscribers[0].Token
	wantSubscribed := func(want bool) {
		t.Helper()
		if got, err := members.IsSubscribed(t.Context(), d.Club, "hazel@example.org"); got != want {
			t.Fatalf("subscribed: %v (%v)", got, err)
		}
	}
	program := d.Stranger().StayPut()
	program.Get(link).Want(http.StatusOK)
	program.Post("/unsubscribe/wrong", "List-Unsubscribe=One-Click").Want(http.StatusOK)
	wantSubscribed(true)
	program.Post(link, "List-Unsubscribe=One-Click").Want(http.StatusOK, "You will get no more")
	wantSubscribed(false)
}
