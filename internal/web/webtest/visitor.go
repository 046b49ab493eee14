package webtest

import (
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"

	"github.com/loatour/loatour/internal/account"
)

// Visitor has cookies of their own.
type Visitor struct {
	Client *http.Client
	Header http.Header // goes with each request
	Root   string

	door *Door
}

// Answer is a response with its whole body.
type Answer struct {
	Status int
	Header http.Header
	Path   string // after any redirects, with its query
	Body   string

	door *Door
}

// Stranger returns a visitor who is not signed in.
func (d *Door) Stranger() *Visitor {
	d.tb.Helper()
	jar, err := cookiejar.New(nil)
	d.Must(err)
	transport := &http.Transport{}
	d.tb.Cleanup(transport.CloseIdleConnections)
	return &Visitor{Client: &http.Client{Jar: jar, Transport: transport}, Header: http.Header{}, Root: d.Root, door: d}
}

// Invitation returns the path of a sign-in link for a member or, with no handle, for the director.
func (d *Door) Invitation(handle string) string {
	d.tb.Helper()
	invite := account.Invite
	if handle == "" {
		invite = account.InviteDirector
	}
	secret, err := invite(d.tb.Context(), d.Club, handle)
	d.Must(err)
	return account.LinkTo("/", secret)
}

// SignIn returns a visitor who has spent an invitation.
func (d *Door) SignIn(handle string) *Visitor {
	d.tb.Helper()
	v := d.Stranger()
	v.Post(d.Invitation(handle)+"?next=/healthz", "").Want(http.StatusOK)
	return v
}

// StayPut keeps the visitor from following redirects.
func (v *Visitor) StayPut() *Visitor {
	v.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return v
}

// Get asks for a path.
func (v *Visitor) Get(path string) Answer {
	v.door.tb.Helper()
	return v.Do(http.MethodGet, path, "")
}

// Post sends an encoded form, or a JSON object.
func (v *Visitor) Post(path, body string) Answer {
	v.door.tb.Helper()
	return v.Do(http.MethodPost, path, body)
}

// Do makes any request. Of a stream of events it reads only the first.
func (v *Visitor) Do(method, path, body string) Answer {
	v.door.tb.Helper()
	request, err := http.NewRequestWithContext(v.door.tb.Context(), method, v.Root+strings.TrimPrefix(path, "/"), strings.NewReader(body))
	v.door.Must(err)
	request.Header = v.Header.Clone()
	response, err := v.Client.Do(request)
	v.door.Must(err)
	defer response.Body.Close()
	var data []byte
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		var first string
		first, err = NewEvents(response.Body).Next()
		data = []byte(first)
	} else {
		data, err = io.ReadAll(response.Body)
	}
	v.door.Must(err)
	return Answer{response.StatusCode, response.Header, response.Request.URL.RequestURI(), string(data), v.door}
}

// Has reports whether the body holds some words, escaped or not.
func (a Answer) Has(words string) bool { return strings.Contains(html.UnescapeString(a.Body), words) }

// Want ends the test unless the answer has a status, and each of some words.
func (a Answer) Want(status int, words ...string) Answer {
	a.door.tb.Helper()
	if a.Status != status {
		a.door.tb.Fatalf("%s: status %d, want %d:\n%s", a.Path, a.Status, status, a.Body)
	}
	for _, w := range words {
		if !a.Has(w) {
			a.door.tb.Fatalf("%s lacks %q:\n%s", a.Path, w, a.Body)
		}
	}
	return a
}

// WantNo fails the test if the answer has any of some words.
func (a Answer) WantNo(words ...string) {
	a.door.tb.Helper()
	for _, w := range words {
		if a.Has(w) {
			a.door.tb.Errorf("%s has %q:\n%s", a.Path, w, a.Body)
		}
	}
}
