// Package play is the model of one game in play: its turns, offers, claims, conditional moves and
// clocks. It answers two questions: what does this action by this actor at this time do, and when
// is the next deadline.
//
// It reads no clock and no file. An action that is refused leaves the game as it was. One that
// succeeds changes the game in memory, and notes in [Game.Changes] what there is to store.
package play

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Game is one game between two players, in a tournament or not.
type Game struct {
	ID           int
	Black, White string    // handles
	Partners     [2]string // by side: the handles of those who play the second armies, in a four-handed game
	Terms        Terms
	Place        Place // zero in a friendly game
	Paired       time.Time
	Updated      time.Time // when its moves or outcome last changed

	Start string // FEN; empty for the variant's own start
	Moves []referee.Move
	// Version counts the changes to Moves. Unlike the number of plies, it never returns to an
	// earlier value after a takeback.
	Version   int
	OnBoard   tournament.Outcome // what the moves alone say
	Rulings   []tournament.Ruling
	CalledOff bool // a friendly game that ended without a result

	// These are worked out from the above, by [Game.Replay].
	Outcome tournament.Outcome // the one in force
	Board   *referee.Game
	Damage  error // why the moves do not replay; Board then holds those that do

	// Turns has those that Accounts does not cover yet, which is normally just the one in progress.
	Turns      []Turn
	LastTurn   int // the number of the latest; 0 until the game has started
	Restart    Restart
	Accounts   [2]Account // by side
	Claims     []Claim    // those that stand, and older ones that held up the clock
	LastClaim  int
	Plans      []Plan
	Extensions []Extension
	Stoppages  []Stoppage
	Uptime     Uptime     // of the web door, in a live game
	Deliveries []Delivery // those that bear on Turns and Claims

	// Changes is what actions have done since the game was loaded, in order.
	Changes []Change
}

// Terms are the conditions under which a game is played.
type Terms struct {
	Rules referee.Rules    `json:"rules"`
	Clock tournament.Clock `json:"clock"`
	Rated bool             `json:"rated"`

	// Only a tournament sets these.
	Hidden   bool             `json:"-"` // from all but its players, until it is over
	End      time.Time        `json:"-"` // when play must stop; zero for never
	AtEnd    tournament.AtEnd `json:"-"`
	Timezone string           `json:"-"` // for showing dates
}

// TermsIn returns the terms of the games in one stage of a tournament.
func TermsIn(s *tournament.Settings, stage int) Terms {
	return Terms{
		Rules: s.Rules, Clock: s.Clock, Rated: !s.Unrated, Hidden: s.HideLiveGames,
		End: s.StageSchedule(stage).End, AtEnd: s.Schedule.AtEnd, Timezone: s.Schedule.Timezone,
	}
}

// Live reports whether the clock counts minutes, not days.
func (t Terms) Live() bool { return t.Clock.Minutes > 0 }

// Place is where a game stands in a tournament.
type Place struct {
	Tournament   string // its ID
	Name         string // of the tournament
	Finished     bool   // the tournament is closed
	Section      string
	Stage        int
	Round, Board int
	Table        int // which the games of a pairing share
	Points       tournament.Scoring
}

// Friendly reports whether the game is in no tournament.
func (g *Game) Friendly() bool { return g.Place.Tournament == "" }

// Replay works out Board, Damage and Outcome from the moves and rulings.
func (g *Game) Replay() {
	g.Board, g.Damage = g.BoardAfter(g.Moves)
	g.decide()
}

// BoardAfter plays any moves from the game's start, as far as they are legal.
func (g *Game) BoardAfter(moves []referee.Move) (*referee.Game, error) {
	rules := g.Terms.Rules
	if g.Start == "" {
		return rules.Replay(moves)
	}
	start, err := rules.ParseFEN(g.Start)
	if err != nil {
		return rules.NewGame(), err
	}
	return referee.Replay(start, moves, rules)
}

func (g *Game) decide() { g.Outcome, _ = tournament.Decide(g.OnBoard, g.Rulings) }

// Ruling returns the ruling that decides the game, or nil.
func (g *Game) Ruling() *tournament.Ruling {
	_, ruling := tournament.Decide(g.OnBoard, g.Rulings)
	return ruling
}

// Open reports whether the game is still to be decided.
func (g *Game) Open() bool { return !g.Outcome.Decided() && !g.CalledOff && !g.Place.Finished }

// Player returns the handle of the player on a side.
func (g *Game) Player(side referee.Side) string {
	if side == referee.Black {
		return g.Black
	}
	return g.White
}

// Players returns everybody who plays in the game, in the order of their turns.
func (g *Game) Players() []string {
	return slices.DeleteFunc([]string{g.Black, g.White, g.Partners[0], g.Partners[1]}, func(handle string) bool { return handle == "" })
}

// Team names whoever plays a side: "alder", or "alder and cedar".
func (g *Game) Team(side referee.Side) string {
	return text.Join(" and ", g.Player(side), g.Partners[side])
}

// Side returns the side that a player has, if the game is theirs.
func (g *Game) Side(handle string) (side referee.Side, theirs bool) {
	i := slices.Index([]string{g.Black, g.White, g.Partners[0], g.Partners[1]}, handle)
	if i < 0 || handle == "" {
		return referee.Black, false
	}
	return referee.Side(i % 2), true
}

// Has reports whether the game is a player's.
func (g *Game) Has(handle string) bool {
	_, theirs := g.Side(handle)
	return theirs
}

// Opponent returns the handle of the player on the other side. Of two partners, it is the entrant.
func (g *Game) Opponent(handle string) string {
	side, _ := g.Side(handle)
	return g.Player(side.Opponent())
}

// ToMove returns the handle of the player whose move is next.
func (g *Game) ToMove() string { return g.moverIn(g.Board.Position()) }

func (g *Game) moverIn(p referee.Position) string {
	if army := p.Army(); army != referee.NoArmy {
		return g.PlayerOf(army)
	}
	return g.Player(p.Turn())
}

// PlayerOf returns who moves an army. A player without a partner has both of their side's.
func (g *Game) PlayerOf(army referee.Army) string {
	if partner := g.Partners[army.Side()]; partner != "" && army.IsSecond() {
		return partner
	}
	return g.Player(army.Side())
}

// HasMoved reports whether a side has made a move.
func (g *Game) HasMoved(side referee.Side) bool {
	return len(g.Moves) > 1 || len(g.Moves) == 1 && g.Board.PositionAt(0).Turn() == side
}

// HasPlayed reports whether a player made a move at a ply, however its capture is marked.
func (g *Game) HasPlayed(handle string, ply int, m referee.Move) bool {
	if ply < 1 || ply > len(g.Moves) || g.Damage != nil {
		return false
	}
	board, err := g.BoardAfter(append(slices.Clone(g.Moves[:ply-1]), m))
	return err == nil && board.Moves()[ply-1] == g.Moves[ply-1] && g.moverIn(board.PositionAt(ply-1)) == handle
}

// VisibleTo reports whether somebody may see the moves. The handle is empty for a stranger.
func (g *Game) VisibleTo(handle string) bool { return !g.Terms.Hidden || !g.Open() || g.Has(handle) }

// Describe puts a verdict on the game in words, as in "alder won by connection".
func (g *Game) Describe(v referee.Verdict) string {
	return tournament.NewOutcome(v.Result, v.Reason).Describe(g.Black, g.White)
}

// Result puts the outcome in force in words.
func (g *Game) Result() string {
	if g.CalledOff {
		return "called off"
	}
	return g.Outcome.Describe(g.Black, g.White)
}

// Summary returns the game as the tournament library knows it.
func (g *Game) Summary() tournament.Game {
	return tournament.Game{
		ID: g.ID, Round: g.Place.Round, Board: g.Place.Board, Black: g.Black, White: g.White,
		Start: g.Start, Moves: g.Moves, Outcome: g.Outcome, Rulings: g.Rulings, Paired: g.Paired, Updated: g.Updated,
	}
}
