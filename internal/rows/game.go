// Package rows has the JSON forms of a game that the command line and the web door share.
package rows

import (
	"time"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Game is a row of `games`.
type Game struct {
	ID          *int               `json:"id"` // null in a dry run
	Round       *int               `json:"round"`
	Section     *string            `json:"section"`
	Board       *int               `json:"board"`
	Table       *int               `json:"table"`
	Black       string             `json:"black"`
	White       string             `json:"white"`
	Result      referee.Result     `json:"result"`
	Reason      *referee.Reason    `json:"reason"`
	Played      *bool              `json:"played"`
	Plies       int                `json:"plies"`
	BlackPoints *tournament.Points `json:"black_points"`
	WhitePoints *tournament.Points `json:"white_points"`
	Friendly    *Friendly          `json:"friendly,omitempty"`

	Words string `json:"-"` // the result, for people; empty before the first move
}

// Friendly is what a friendly game has in place of a tournament's settings.
type Friendly struct {
	Rated            bool            `json:"rated"`
	Variant          referee.Variant `json:"variant"`
	Size             int             `json:"size"`
	DaysPerMove      *int            `json:"days_per_move"`
	Minutes          *int            `json:"minutes"`
	IncrementSeconds *int            `json:"increment_seconds"`
	CalledOff        bool            `json:"called_off"`
}

// InSection returns the row of a tournament's game.
func InSection(s *tournament.Section, g *tournament.Game) Game {
	row := Game{
		ID: OrNull(g.ID), Round: OrNull(g.Round), Section: OrNull(s.Name), Board: OrNull(g.Board), Table: OrNull(s.Table(g)),
		Black: g.Black, White: g.White,
		Result: g.Outcome.Result(), Reason: OrNull(g.Outcome.Reason), Plies: len(g.Moves),
	}
	if g.Outcome.Decided() || len(g.Moves) > 0 {
		row.Words = g.Outcome.Describe(g.Black, g.White)
	}
	if g.Outcome.Decided() {
		row.Played = new(g.Outcome.Played)
		row.BlackPoints = new(s.Format.Points.ForGame(g.Outcome, referee.Black))
		row.WhitePoints = new(s.Format.Points.ForGame(g.Outcome, referee.White))
	}
	return row
}

// Of returns the row of any game.
func Of(g *play.Game) Game {
	row := InSection(&tournament.Section{Name: g.Place.Section, Format: tournament.Format{Points: g.Place.Points}}, new(g.Summary()))
	row.Table = OrNull(g.Place.Table)
	if clock := g.Terms.Clock; g.Friendly() {
		row.Friendly = &Friendly{
			Rated: g.Terms.Rated, Variant: g.Terms.Rules.Variant, Size: g.Board.Position().Size(), CalledOff: g.CalledOff,
			DaysPerMove: OrNull(clock.DaysPerMove), Minutes: OrNull(clock.Minutes), IncrementSeconds: OrNull(clock.IncrementSeconds),
		}
	}
	if g.CalledOff {
		row.Words = g.Result()
	}
	return row
}

// Shown is the row of `show`.
type Shown struct {
	Game
	Tournament *string       `json:"tournament"`
	Rules      referee.Rules `json:"rules"`
	Moves      []string      `json:"moves"`
	FEN        string        `json:"fen"`
	Rulings    []Ruling      `json:"rulings"`
}

// Ruling is one of a shown game's.
type Ruling struct {
	At        time.Time            `json:"at"`
	Author    string               `json:"author"`
	Authority tournament.Authority `json:"authority"`
	Result    referee.Result       `json:"result"`
	Reason    referee.Reason       `json:"reason"`
	Note      string               `json:"note"`
	Withdrawn bool                 `json:"withdrawn"`
}

// Show returns a game with one of its positions.
func Show(g *play.Game, position referee.Position) Shown {
	row := Shown{
		Game: Of(g), Tournament: OrNull(g.Place.Tournament), Rules: g.Terms.Rules,
		Moves: Moves(g.Moves), FEN: position.FEN(), Rulings: []Ruling{},
	}
	for _, r := range g.Rulings {
		row.Rulings = append(row.Rulings, Ruling{r.At, r.Author, r.Authority, r.Outcome.Result(), r.Outcome.Reason, r.Note, r.Withdrawn})
	}
	return row
}

// Moves spells moves. The result is never nil.
func Moves(moves []referee.Move) []string {
	spelt := make([]string, len(moves))
	for i, m := range moves {
		spelt[i] = m.String()
	}
	return spelt
}

// OrNull makes null of a zero value.
func OrNull[T comparable](v T) *T {
	if v == *new(T) {
		return nil
	}
	return &v
}
