package outline

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Game is all that is public of one game. An outline keeps only its [Line].
type Game struct {
	tournament.Game
	Terms
	Friendly bool
	Turn     Turn
	Study
}

// Terms are what a game is played under.
type Terms struct {
	Rules referee.Rules
	Clock tournament.Clock
	Rated bool
}

// TermsOf returns the terms of a tournament's games.
func TermsOf(s *tournament.Settings) Terms {
	return Terms{Rules: s.Rules, Clock: s.Clock, Rated: !s.Unrated}
}

// Turn says what an open game waits for. It is zero if the game has not started, or is over.
type Turn struct {
	Started   bool
	Side      referee.Side // to move
	Partner   bool         // the move is that of the entrant's partner, in a four-handed game
	Due       Moment       // 0 if there is no limit, or no clock is running
	Untold    bool         // the move has a limit, which starts when the player has been told
	Extension int          // days that the director has added to the game
	Vacation  Moment       // when the mover's vacation ends, if they took one during this turn
	Paused    bool         // the director has stopped the clocks
	Claimed   bool         // a result waits for the opponent's word, or the director's
}

// Line is the little of a game that lists and standings need. Every publish reads them all.
type Line struct {
	ID, Round, Board int
	Black, White     string // handles
	Outcome          tournament.Outcome
	Plies            int
	Paired, Updated  Moment
	Turn             Turn
	Ruled            bool   // the director has made a ruling
	Friendly         *Terms // nil in a tournament

	Puzzles []Puzzle

	Stamp  stamp.Stamp // of the whole game
	Result stamp.Stamp // of its place, players and outcome, which a move leaves alone
}

// Line returns the game in outline.
func (g *Game) Line() Line {
	l := Line{
		ID: g.ID, Round: g.Round, Board: g.Board, Black: g.Black, White: g.White, Outcome: g.Outcome,
		Plies: len(g.Moves), Paired: MomentOf(g.Paired), Updated: max(MomentOf(g.Paired), MomentOf(g.Updated)),
		Turn: g.Turn, Ruled: slices.ContainsFunc(g.Rulings, IsDirectors), Stamp: stamp.Of(g),
	}
	l.Result = stamp.Of(l.ID, l.Round, l.Board, l.Black, l.White, l.Outcome, l.Paired)
	for _, p := range g.Studied().Puzzles {
		l.Puzzles = append(l.Puzzles, Puzzle{p.ID, p.Grade, p.Missed})
	}
	if g.Friendly {
		l.Friendly = new(g.Terms)
	}
	return l
}

// result returns the game without its moves and rulings.
func (l *Line) result() tournament.Game {
	return tournament.Game{
		ID: l.ID, Round: l.Round, Board: l.Board, Black: l.Black, White: l.White, Outcome: l.Outcome,
		Paired: l.Paired.Time(), Updated: l.Updated.Time(),
	}
}

// IsDirectors reports whether a ruling belongs in a tournament's list of the director's rulings.
func IsDirectors(r tournament.Ruling) bool {
	return r.Authority == tournament.ByDirector
}

// Moment is a time in whole seconds since 1970, which is much quicker to keep than a [time.Time].
// Zero is no time.
type Moment int64

// MomentOf converts a time.
func MomentOf(t time.Time) Moment {
	if t.IsZero() {
		return 0
	}
	return Moment(t.Unix())
}

// Time converts back.
func (m Moment) Time() time.Time {
	if m == 0 {
		return time.Time{}
	}
	return time.Unix(int64(m), 0).UTC()
}
