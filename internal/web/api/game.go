package api

import (
	"net/http"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/live"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/referee"
)

// look returns the game of a request's path, if the caller may see it.
func (a *API) look(c *route.Call) (*live.Snapshot, error) {
	id, err := c.Number("game")
	if err != nil {
		return nil, err
	}
	s, err := a.Room.Look(c.Context(), id)
	if err != nil {
		return nil, err
	}
	return s, checkVisible(c, s.Game)
}

func checkVisible(c *route.Call, g *play.Game) error {
	if g.VisibleTo(c.Who.Handle) {
		return g.CheckWhole()
	}
	refusal := problem.New("game %d is hidden from all but its players until it is over", g.ID)
	if c.Who.SignedIn() {
		return refusal.WithCode(play.CodeNotYours)
	}
	return refusal.WithCode(route.CodeStranger)
}

// present returns a game as the caller is to see it. Seeing it starts their clock, as a letter would.
func (a *API) present(c *route.Call, v *view) (object, error) {
	if handle := c.Who.Handle; v.Game.AwaitsShowing(handle) && c.Request.Method != http.MethodHead {
		if _, err := games.As(a.club, handle).Show(c.Context(), v.Game.ID, play.OnTheWeb); err != nil {
			return object{}, err
		}
		s, err := a.Room.Look(c.Context(), v.Game.ID)
		if err != nil {
			return object{}, err
		}
		v = newView(s)
	}
	return v.objectFor(c.Who.Handle, a.club.Now()), nil
}

func (a *API) answer(c *route.Call, status int, s *live.Snapshot) error {
	o, err := a.present(c, newView(s))
	if err == nil {
		c.Send(status, "application/json", slices.Concat(o.public, o.own, o.clocks, []byte("\n")))
	}
	return err
}

func (a *API) game(c *route.Call) error {
	s, err := a.look(c)
	if err != nil {
		return err
	}
	return a.answer(c, http.StatusOK, s)
}

func (a *API) gameEvents(c *route.Call) error {
	id, err := c.Number("game")
	if err != nil {
		return err
	}
	stream, err := a.openStream(c, topic{game: id}) // before the first look, so that no change is missed
	if err != nil {
		return err
	}
	defer stream.release()
	first, err := a.look(c)
	if err != nil {
		return err
	}
	var last object
	for u, open := (update{newView(first), first.AsOf}), true; open; u, open = stream.next() {
		if u.asOf < first.AsOf {
			continue
		}
		if u.view == nil || !mayGoOnWatching(c, u.view.Snapshot) {
			break
		}
		o, err := a.present(c, u.view)
		if err != nil {
			return stream.fail(err)
		}
		if o.tellsMoreThan(last) && !stream.send(o.public, o.own, o.clocks) {
			break
		}
		last = o
	}
	return nil
}

// mayGoOnWatching is false once the game is hidden again, or the caller has another handle.
func mayGoOnWatching(c *route.Call, s *live.Snapshot) bool {
	return checkVisible(c, s.Game) == nil && (c.Who.Handle == "" || s.Names.Has(c.Who.Handle))
}

func (a *API) scenes(c *route.Call) error {
	s, err := a.look(c)
	if err != nil {
		return err
	}
	g := s.Game
	scenes := make([]scene.Scene, len(g.Moves), len(g.Moves)+1)
	for ply := range scenes {
		if scenes[ply] = scene.OfPosition(g.Board.PositionAt(ply)); ply > 0 {
			scenes[ply].Last = g.Moves[ply-1].String()
		}
	}
	return c.JSON(http.StatusOK, append(scenes, scene.Of(g.Board)))
}

func (a *API) preview(c *route.Call) error {
	s, err := a.look(c)
	if err != nil {
		return err
	}
	line, err := readLine(c.Request.URL.Query().Get("moves"))
	if err != nil {
		return err
	}
	board, err := s.Game.BoardAfter(slices.Concat(s.Game.Moves, line))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, scene.Playable(board))
}

// readLine reads moves with spaces between them.
func readLine(text string) (line []referee.Move, err error) {
	for word := range strings.FieldsSeq(text) {
		m, ok := notation.Parse(word)
		switch {
		case !ok:
			return nil, games.NoMove(word)
		case len(line) == play.MaxPlanPlies:
			return nil, problem.New("a line can have at most %d plies", play.MaxPlanPlies)
		}
		line = append(line, m)
	}
	return line, nil
}
