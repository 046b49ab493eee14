package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/web/webtest"
)

var (
	byDays = play.FriendlyTerms()
	blitz  = byDays.WithLiveClock(5, 3)
)

// fixture is an open door, and three members who each have a token.
type fixture struct {
	*webtest.Door
	t                             *testing.T
	alder, birch, cedar, stranger *webtest.Visitor
}

func open(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	f := &fixture{Door: webtest.Open(t, ""), t: t}
	f.AddMembers("alder", "birch", "cedar")
	f.alder, f.birch, f.cedar, f.stranger = f.program("alder"), f.program("birch"), f.program("cedar"), f.Stranger()
	return f
}

// program returns a visitor who sends a member's token.
func (f *fixture) program(handle string) *webtest.Visitor {
	f.t.Helper()
	token, err := account.NewToken(f.t.Context(), f.Club, handle)
	f.Must(err)
	v := f.Stranger()
	v.Header.Set("Authorization", "Bearer "+token)
	return v
}

func (f *fixture) must(_ any, err error) {
	f.t.Helper()
	f.Must(err)
}

// start begins a friendly between alder, as Black, and birch. It returns the game's path.
func (f *fixture) start(terms play.Terms, moves ...string) string {
	f.t.Helper()
	g, err := f.Director.StartFriendly(f.t.Context(), "alder", "birch", terms)
	f.Must(err)
	path := fmt.Sprint("/api/games/", g.ID)
	for i, move := range moves {
		[]*webtest.Visitor{f.alder, f.birch}[i%2].Post(path+"/moves", moveAt(i+1, move)).Want(http.StatusOK)
	}
	return path
}

func moveAt(ply int, move string) string { return fmt.Sprintf(`{"move": %q, "ply": %d}`, move, ply) }

func (f *fixture) revision() int {
	f.t.Helper()
	revision, err := f.Club.Revision(f.t.Context())
	f.Must(err)
	return revision
}

// game is the API's object, as a program would declare it.
type game struct {
	ID, Plies, Revision                       int
	Black, White, Turn, Result, Reason, State string
	Offer                                     string
	Moves, Legal                              []string
	Running                                   bool
	Deadline                                  *time.Time
	BlackMS                                   int `json:"black_ms"`
	WhiteMS                                   int `json:"white_ms"`
	You                                       *struct {
		Plans   [][]string
		Chat    []struct{ Text string }
		Rematch *struct{ Game int }
	}
}

type challenge struct {
	ID, Game   int
	State, Key string
}

// lists is what /api/me or the lobby holds.
type lists struct {
	Board             int
	Games             []struct{ ID, Round int }
	Seeks, Challenges []challenge
}

func decode[T any](t *testing.T, data string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(data), &value); err != nil {
		t.Fatalf("%v in %s", err, data)
	}
	return value
}

// game reads an answer that must be a success.
func (f *fixture) game(a webtest.Answer) game {
	f.t.Helper()
	return decode[game](f.t, a.Want(http.StatusOK).Body)
}

// stream is an open stream, whose events are each a T.
type stream[T any] struct {
	webtest.Events
	t *testing.T
}

// listen returns once the stream is open. It gives up on it after half a minute.
func listen[T any](f *fixture, v *webtest.Visitor, path string) stream[T] {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), 30*time.Second)
	f.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, v.Root+path[1:]+"/events", nil)
	f.Must(err)
	request.Header = v.Header.Clone()
	response, err := v.Client.Do(request) //nolint:bodyclose // the end of the context closes it
	if f.Must(err); response.StatusCode != http.StatusOK {
		f.t.Fatalf("%s: %s", request.URL.Path, response.Status)
	}
	return stream[T]{webtest.NewEvents(response.Body), f.t}
}

func (s stream[T]) next() T {
	s.t.Helper()
	data, err := s.Next()
	if err != nil {
		s.t.Fatalf("the stream has ended: %v", err)
	}
	return decode[T](s.t, data)
}

// until returns the first event that fits.
func (s stream[T]) until(fits func(T) bool) T {
	s.t.Helper()
	for {
		if event := s.next(); fits(event) {
			return event
		}
	}
}
