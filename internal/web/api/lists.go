package api

import (
	"bytes"
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/live"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/referee"
)

const (
	lobbyGames = 50
	lobbySeeks = 200
	// lobbyRest is the least time between two looks at the lobby for one stream, since any game changes it.
	lobbyRest = 500 * time.Millisecond
)

type summaryJSON struct {
	ID        int        `json:"id"`
	Black     string     `json:"black"`
	White     string     `json:"white"`
	BlackName string     `json:"black_name"`
	WhiteName string     `json:"white_name"`
	Event     *string    `json:"event"`
	Round     *int       `json:"round"`
	State     string     `json:"state"`
	Plies     int        `json:"plies"`
	Side      *string    `json:"side"`
	ToMove    bool       `json:"to_move"`
	Deadline  *time.Time `json:"deadline"`
	termsJSON
}

func newSummaryJSON(g *play.Game, names *live.Names, viewer string, at time.Time) summaryJSON {
	j := summaryJSON{
		ID: g.ID, BlackName: teamName(names, g, referee.Black), WhiteName: teamName(names, g, referee.White),
		Event: rows.OrNull(g.Place.Name), Round: rows.OrNull(g.Place.Round), State: stateOf(g, at), Plies: len(g.Moves),
		Side: colourOf(g, viewer), ToMove: isToMove(g, viewer), Deadline: deadlineOf(g, at), termsJSON: newTermsJSON(g.Terms),
	}
	j.Black, _ = names.Of(g.Black)
	j.White, _ = names.Of(g.White)
	return j
}

// list makes what a caller sees of some games and challenges.
type list func(*route.Call) (any, error)

func once(build list) func(*route.Call) error {
	return func(c *route.Call) error {
		value, err := build(c)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, value)
	}
}

// follow sends a list now, and whenever it has changed.
func (a *API) follow(c *route.Call, on topic, rest time.Duration, build list) error {
	stream, err := a.openStream(c, on, topic{kind: allLists})
	if err != nil {
		return err
	}
	defer stream.release()
	var last []byte
	for open := true; open; _, open = stream.next() {
		for len(stream.updates) > 0 {
			<-stream.updates // one look covers them all
		}
		value, err := build(c)
		if err != nil {
			return stream.fail(err)
		}
		data := encode(value)
		if !bytes.Equal(data, last) && !stream.send(data) {
			break
		}
		last = data
		time.Sleep(rest)
	}
	return nil
}

func (a *API) myEvents(c *route.Call) error {
	return a.follow(c, topic{kind: myLists, handle: c.Who.Handle}, 0, a.me)
}

func (a *API) lobbyEvents(c *route.Call) error {
	return a.follow(c, topic{kind: theLobby}, lobbyRest, a.lobby)
}

type memberJSON struct {
	Handle string `json:"handle"`
	Name   string `json:"name"`
}

type meJSON struct {
	memberJSON
	Games      []summaryJSON   `json:"games"`
	Challenges []challengeJSON `json:"challenges"`
	Board      *int            `json:"board"`
}

func (a *API) me(c *route.Call) (any, error) {
	handle, now := c.Who.Handle, a.club.Now()
	open, err := a.club.GamesOf(c.Context(), handle, true)
	if err != nil {
		return nil, err
	}
	challenges, names, err := a.challenges(c, func(found challengeJSON) bool { return found.Yours || found.To != nil })
	if err != nil {
		return nil, err
	}
	if !names.Has(handle) {
		return nil, route.ErrStranger // a stream's caller has changed their handle, and will come back under the new one
	}
	j := meJSON{Games: []summaryJSON{}, Challenges: challenges}
	j.Handle, j.Name = names.Of(handle)
	for _, g := range open {
		g.Uptime.Heartbeat = time.Time{}
		if j.Games = append(j.Games, newSummaryJSON(g, names, handle, now)); g.Terms.Live() && g.Turn() != nil {
			j.Board = &g.ID
		}
	}
	slices.SortStableFunc(j.Games, func(a, b summaryJSON) int { return cmp.Compare(a.urgency(), b.urgency()) })
	return j, nil
}

// urgency is lowest for the move that is due first.
func (j summaryJSON) urgency() int64 {
	const never = 1 << 62
	switch {
	case !j.ToMove:
		return never + 1
	case j.Deadline == nil:
		return never
	}
	return j.Deadline.Unix()
}

// challenges returns the open ones that fit, of those that the caller has made or may accept.
func (a *API) challenges(c *route.Call, fits func(challengeJSON) bool) ([]challengeJSON, *live.Names, error) {
	open, err := a.player(c).OpenChallenges(c.Context())
	if err != nil {
		return nil, nil, err
	}
	names, err := a.Room.Names(c.Context())
	if err != nil {
		return nil, nil, err
	}
	found := []challengeJSON{}
	for _, challenge := range open {
		if j := newChallengeJSON(&challenge, names, c.Who.Handle, a.club.Now()); fits(j) {
			found = append(found, j)
		}
	}
	return found, names, nil
}

type lobbyJSON struct {
	Seeks []challengeJSON `json:"seeks"`
	Games []summaryJSON   `json:"games"`
}

func (a *API) lobby(c *route.Call) (any, error) {
	seeks, names, err := a.challenges(c, func(found challengeJSON) bool { return found.Kind == "seek" })
	if err != nil {
		return nil, err
	}
	j := lobbyJSON{Seeks: seeks[max(len(seeks)-lobbySeeks, 0):], Games: []summaryJSON{}}
	for _, s := range a.Room.InPlay() {
		if s.Game.VisibleTo("") && len(j.Games) < lobbyGames {
			j.Games = append(j.Games, newSummaryJSON(s.Game, names, c.Who.Handle, s.At))
		}
	}
	return j, nil
}

// players lists those who want to be challenged.
func (a *API) players(c *route.Call) error {
	all, err := a.club.Players(c.Context())
	if err != nil {
		return err
	}
	names, err := a.Room.Names(c.Context())
	if err != nil {
		return err
	}
	listed := []memberJSON{}
	for _, p := range all {
		if p.Challenges == roster.Listed {
			handle, name := names.Of(p.Handle)
			listed = append(listed, memberJSON{handle, name})
		}
	}
	return c.JSON(http.StatusOK, listed)
}
