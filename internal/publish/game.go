package publish

import (
	"time"

	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/redact"
)

// publicGame is the one way by which a stored game reaches the site.
func publicGame(g *play.Game, mask *redact.Mask) *outline.Game {
	return &outline.Game{
		Game:     mask.Game(g.Summary(), g.Terms.Hidden),
		Terms:    outline.Terms{Rules: g.Terms.Rules, Clock: g.Terms.Clock, Rated: g.Terms.Rated},
		Friendly: g.Friendly(),
		Turn:     turnOf(g),
	}
}

// turnOf says what a game waits for, in terms that stay true whatever the time.
func turnOf(g *play.Game) outline.Turn {
	if !g.Open() || !g.Started() && len(g.Moves) == 0 && !g.Held() {
		return outline.Turn{}
	}
	t := outline.Turn{Started: true, Side: g.Board.Position().Turn(), Claimed: g.Held()}
	t.Partner = g.ToMove() != g.Player(t.Side)
	for _, e := range g.Extensions {
		t.Extension += e.Days
	}
	for _, s := range g.Stoppages {
		t.Paused = t.Paused || s.Player == "" && s.Until.IsZero()
	}
	// A live game's clock is in seconds, which no page of files could keep up with.
	if turn := g.Turn(); turn != nil && !g.Terms.Live() && !t.Paused {
		var due time.Time
		due, t.Untold = dueTime(g, turn)
		t.Due, t.Vacation = outline.MomentOf(due), outline.MomentOf(vacationEnd(g, turn, due))
	}
	return t
}

// dueTime returns the move's own deadline or the end of play, whichever is first, or zero.
func dueTime(g *play.Game, turn *play.Turn) (due time.Time, untold bool) {
	due = g.EndDate()
	timer := g.MoveTimer()
	if timer == nil || timer.Start.IsZero() {
		return due, timer != nil
	}
	if deadline := timer.Deadline(turn.Began); !deadline.IsZero() && (due.IsZero() || deadline.Before(due)) {
		due = deadline
	}
	return due, false
}

// vacationEnd returns when the last vacation ends that puts off the move's deadline, or zero.
func vacationEnd(g *play.Game, turn *play.Turn, due time.Time) (end time.Time) {
	for _, s := range g.Stoppages {
		if s.Player == turn.Player && s.Until.After(turn.Began) && s.Until.After(end) && s.From.Before(due) {
			end = s.Until
		}
	}
	return end
}
