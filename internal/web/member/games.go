package member

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/tournament"
)

// The page shows no position, since seeing one starts a clock.
var gamesPage = page.NewKind(page.Look{Tab: "me"}, templates, "games.html")

const finishedShown = 10

type myGames struct {
	Mine, Theirs, Finished []game
	Challenges             int // that wait for the member's answer
	Events                 []event
}

// game is a row of a list.
type game struct {
	ID           int
	Opponent     string
	Colour       string // the member's
	Place, State string
	Deadline     time.Time // of whoever is to move; zero if no clock runs
	Urgent       bool
	Result       *result // once it has one

	live bool
}

type result struct{ Word, Class string }

var results = map[tournament.Score]*result{tournament.Win: {"Won", "win"}, tournament.Draw: {"Drawn", "draw"}, tournament.Loss: {"Lost", "loss"}}

func (l *lounge) myGames(c *route.Call) (page.Page, error) {
	ctx, me, now := c.Context(), c.Who.Handle, l.club.Now()
	open, openErr := l.club.GamesOf(ctx, me, true)
	finished, finishedErr := games.As(l.club, me).Finished(ctx, finishedShown)
	challenges, challengesErr := games.As(l.club, me).OpenChallenges(ctx)
	mask, maskErr := l.club.Mask(ctx)
	events, eventsErr := l.eventsToEnter(c)
	if err := errors.Join(openErr, finishedErr, challengesErr, maskErr, eventsErr); err != nil {
		return page.Page{}, err
	}
	v := myGames{Events: events}
	for _, g := range open {
		if row := newGame(g, me, mask, now); waitsFor(g, me) {
			v.Mine = append(v.Mine, row)
		} else {
			v.Theirs = append(v.Theirs, row)
		}
	}
	slices.SortStableFunc(v.Mine, byUrgency)
	slices.SortStableFunc(v.Theirs, byUrgency)
	for _, g := range finished {
		v.Finished = append(v.Finished, newGame(g, me, mask, now))
	}
	for _, challenge := range challenges {
		if challenge.To == me {
			v.Challenges++
		}
	}
	return page.Page{Kind: gamesPage, Title: "My games", View: v}, nil
}

// waitsFor reports whether a game needs a player's move, or their answer to a reported result.
func waitsFor(g *play.Game, handle string) bool {
	if g.Pending() != nil {
		return g.Awaits(handle)
	}
	return g.Started() && g.ToMove() == handle
}

// byUrgency puts live games first, and then the nearest deadlines.
func byUrgency(a, b game) int {
	rank := func(g game) int { return slices.Index([]bool{g.live, !g.Deadline.IsZero(), true}, true) }
	return cmp.Or(cmp.Compare(rank(a), rank(b)), a.Deadline.Compare(b.Deadline))
}

func newGame(g *play.Game, me string, mask *redact.Mask, now time.Time) game {
	side, _ := g.Side(me)
	row := game{
		ID: g.ID, Opponent: mask.Name(g.Opponent(me)), Colour: scene.Colour(side), Place: placeOf(g), State: stateOf(g, me, now),
		Result: results[g.Outcome.Score(side)], live: g.Terms.Live() && g.Started(),
	}
	if timer := cmp.Or(g.ClaimTimer(), g.MoveTimer()); timer != nil && !timer.Start.IsZero() && g.Open() && !g.Terms.Live() {
		row.Deadline, row.Urgent = timer.Deadline(now), waitsFor(g, me) && g.TimeIsShort(now)
	}
	return row
}

func placeOf(g *play.Game) string {
	switch {
	case g.Friendly():
		return "Friendly: " + g.Terms.String()
	case g.Place.Round > 0:
		return fmt.Sprintf("%s, round %d", g.Place.Name, g.Place.Round)
	}
	return g.Place.Name
}

func stateOf(g *play.Game, me string, now time.Time) string {
	switch {
	case g.CalledOff:
		return "Called off"
	case !g.Open():
		return "Over"
	case g.Disputed():
		return "Before the director"
	case g.Pending() != nil:
		return "A result awaits confirming"
	case !g.Started():
		return "Not started"
	case g.Paused(now):
		return "The clocks are stopped"
	case g.Terms.Live():
		return "Live now"
	case g.OnVacation(g.ToMove(), now):
		return "On vacation"
	case g.AwaitsShowing(me) && g.MoveTimer() != nil:
		return "Your clock starts when you open it"
	}
	return fmt.Sprint("Move ", len(g.Moves)/2+1)
}
