package study

import (
	"fmt"

	"github.com/loatour/loatour/referee"
)

// Puzzle is a position with one right first move, and every answer that a board needs to judge an
// attempt.
type Puzzle struct {
	// ID comes from the position and its rules alone, so it is the same in any club, at any time.
	ID    string        `json:"id"`
	Kind  Kind          `json:"kind"`
	Rules referee.Rules `json:"rules"`
	FEN   string        `json:"fen"`
	Side  referee.Side  `json:"side"` // who is to move
	// Plies is the length of the win. In a defence, every other move loses within so many.
	Plies int   `json:"plies"`
	Grade Grade `json:"grade"`

	Game   int  `json:"game,omitempty"`   // 0 for a starter puzzle, which is from a generated game
	Ply    int  `json:"ply"`              // how many plies of the game had been played
	Missed bool `json:"missed,omitempty"` // the player did not find the move

	Turn Turn `json:"turn"`
}

// Kind says what a puzzle asks for.
type Kind string

// The kinds.
const (
	Win     Kind = "win"
	Defence Kind = "defence"
)

// Grade says how hard a puzzle is.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
	Expert Grade = "expert"
)

// Grades lists the grades, from the easiest.
var Grades = []Grade{Easy, Medium, Hard, Expert}

// Turn sorts the moves that can be tried at one point of a puzzle. A move that it does not list
// cannot win in the moves that are left, though it may win later.
type Turn struct {
	// Right holds every move that wins in time, or the one defence.
	Right []Answer `json:"right"`
	// Slower holds the moves that are proved to win, but not in time.
	Slower []string `json:"slower,omitempty"`
	// Refuted gives, for each wrong move of a defence, the opponent's winning line.
	Refuted map[string][]string `json:"refuted,omitempty"`
}

// Answer is a right move, and what follows it.
type Answer struct {
	Move  string `json:"move"`
	Reply string `json:"reply,omitempty"` // the longest defence; empty if the puzzle is solved
	Next  *Turn  `json:"next,omitempty"`  // nil if the move, or the reply, ends the puzzle
}

// Generated reports whether the puzzle is a starter, from a game that no people played.
func (p *Puzzle) Generated() bool { return p.Game == 0 }

// Task says what to do, as in "Black to move and win in 3".
func (p *Puzzle) Task() string {
	if p.Kind == Defence {
		return fmt.Sprintf("%s to move and find the only defence", p.Side)
	}
	return fmt.Sprintf("%s to move and win in %d", p.Side, p.Moves())
}

// Moves is the length of a win in the winner's own moves.
func (p *Puzzle) Moves() int { return (p.Plies + 1) / 2 }

// Note gives a rule that differs from the usual one, and may decide the puzzle.
func (p *Puzzle) Note() string {
	if p.Rules.Simultaneous == referee.SimultaneousDraw {
		return "Here a move that connects both sides draws."
	}
	return ""
}

// Solution returns the main line, with the moves of both sides.
func (p *Puzzle) Solution() []string {
	var line []string
	for turn := &p.Turn; turn != nil; turn = turn.Right[0].Next {
		answer := turn.Right[0]
		line = append(line, answer.Move)
		if answer.Reply != "" {
			line = append(line, answer.Reply)
		}
	}
	return line
}
