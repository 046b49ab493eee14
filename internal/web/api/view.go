package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/loatour/loatour/internal/live"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// view is a game's JSON object. What everybody sees alike is encoded once, by whoever first needs it.
type view struct {
	*live.Snapshot
	public func() []byte
}

func newView(s *live.Snapshot) *view {
	return &view{s, sync.OnceValue(func() []byte { return bytes.TrimSuffix(encode(newGameJSON(s)), []byte("}")) })}
}

// object is a view for one caller, in parts that make one JSON object when they are joined.
type object struct{ public, own, clocks []byte }

func (v *view) objectFor(handle string, at time.Time) object {
	g := v.Game
	return object{
		public: v.public(),
		own:    append([]byte(`,"you":`), encode(newPlayerJSON(v.Snapshot, handle))...),
		clocks: fmt.Appendf(nil, `,"revision":%d,"black_ms":%s,"white_ms":%s}`, v.Revision, remaining(g, referee.Black, at), remaining(g, referee.White, at)),
	}
}

// tellsMoreThan reports whether the caller could see any change, apart from the passing of time. If
// not, even a message would give away that something was done in secret.
func (o object) tellsMoreThan(last object) bool {
	return !bytes.Equal(o.public, last.public) || !bytes.Equal(o.own, last.own)
}

func remaining(g *play.Game, side referee.Side, at time.Time) string {
	if left, hasClock := g.Remaining(side, at); hasClock {
		return strconv.FormatInt(left.Milliseconds(), 10)
	}
	return "null"
}

// encode is for this package's own types, which cannot fail.
func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

type gameJSON struct {
	rows.Shown
	Turn      *string     `json:"turn"`
	Legal     []string    `json:"legal"`
	State     string      `json:"state"`
	Status    string      `json:"status"`
	Running   bool        `json:"running"`
	Deadline  *time.Time  `json:"deadline"`
	Offer     *string     `json:"offer"`
	BlackName string      `json:"black_name"`
	WhiteName string      `json:"white_name"`
	Event     *string     `json:"event"`
	Hidden    bool        `json:"hidden"`
	Start     string      `json:"start"`
	Scene     scene.Scene `json:"scene"`
	termsJSON
}

type termsJSON struct {
	Terms string    `json:"terms"`
	Rated bool      `json:"rated"`
	Live  bool      `json:"live"`
	Clock clockJSON `json:"clock"`
}

type clockJSON struct {
	Minutes          int `json:"minutes"`
	IncrementSeconds int `json:"increment_seconds"`
	DaysPerMove      int `json:"days_per_move"`
}

func newTermsJSON(t play.Terms) termsJSON {
	return termsJSON{t.String(), t.Rated, t.Live(), clockJSON{t.Clock.Minutes, t.Clock.IncrementSeconds, t.Clock.DaysPerMove}}
}

func newGameJSON(s *live.Snapshot) gameJSON {
	g, public := s.Game, *s.Game
	masked := s.Names.Game(g.Summary(), false)
	public.Black, public.White, public.Rulings = masked.Black, masked.White, masked.Rulings
	j := gameJSON{
		Shown: rows.Show(&public, g.Board.Position()), Legal: []string{}, State: stateOf(g, s.At), Deadline: deadlineOf(g, s.At),
		BlackName: teamName(s.Names, g, referee.Black), WhiteName: teamName(s.Names, g, referee.White), Event: rows.OrNull(g.Place.Name),
		Hidden: !g.VisibleTo(""), Start: g.Board.PositionAt(0).FEN(), Scene: scene.Of(g.Board), termsJSON: newTermsJSON(g.Terms),
	}
	if !g.Open() {
		j.Status = public.Result()
		return j
	}
	j.Turn, j.Status, j.Running = &j.Scene.Turn, j.Scene.Status, g.ClockRuns(s.At)
	j.Legal, j.Scene.Repeated = rows.Moves(g.Board.Position().LegalMoves()), g.Board.CanClaimRepetition()
	if offer := g.Offer(); offer != nil {
		j.Offer = colourOf(g, offer.Player)
	}
	return j
}

func stateOf(g *play.Game, at time.Time) string {
	switch {
	case g.CalledOff:
		return "called-off"
	case !g.Open():
		return "over"
	case g.Held() || g.PastEnd(at):
		return "held"
	case g.Paused(at):
		return "paused"
	case g.Turn() == nil:
		return "waiting"
	}
	return "playing"
}

// deadlineOf is nil while no clock has started on the move that is due.
func deadlineOf(g *play.Game, at time.Time) *time.Time {
	if timer := g.MoveTimer(); timer != nil && !timer.Start.IsZero() {
		return rows.OrNull(timer.Deadline(at))
	}
	return nil
}

// colourOf is nil for somebody who does not play in the game.
func colourOf(g *play.Game, handle string) *string {
	if side, plays := g.Side(handle); plays {
		return new(scene.Colour(side))
	}
	return nil
}

func teamName(names *live.Names, g *play.Game, side referee.Side) string {
	_, name := names.Of(g.Player(side))
	if _, partner := names.Of(g.Partners[side]); partner != "" {
		return name + " and " + partner
	}
	return name
}
