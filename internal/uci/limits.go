package uci

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

// request is what follows "go".
type request struct {
	engine.Limits
	untilStopped bool // the answer must wait for "stop", even if the search ends first
}

// In chess White moves first, so the w words are Black's here.
var (
	timeWords      = map[string]referee.Side{"wtime": referee.Black, "p1time": referee.Black, "btime": referee.White, "p2time": referee.White}
	incrementWords = map[string]referee.Side{"winc": referee.Black, "p1inc": referee.Black, "binc": referee.White, "p2inc": referee.White}
)

// parseGo reads the limits for the side to move. As the protocol asks, it skips unknown words.
func parseGo(words []string, turn referee.Side) (r request, err error) {
	for i, word := range words {
		switch word {
		case "infinite", "ponder":
			r.untilStopped = true
		case "searchmoves":
			r.Only = leadingMoves(words[i+1:])
		default:
			set := r.setter(word, turn)
			if set == nil {
				continue
			}
			n, err := numberAfter(words[i:])
			if err != nil {
				return r, err
			}
			set(n)
		}
	}
	if r.untilStopped || r.Nodes == 0 && r.Depth == 0 && r.Time == 0 && r.Clock.Left == 0 {
		r = request{Limits: engine.Limits{Only: r.Only}, untilStopped: true}
	}
	return r, nil
}

// setter returns nil for a word that sets no limit of this side. A limit of zero or less becomes
// the least that there is, since zero would mean none.
func (r *request) setter(word string, turn referee.Side) func(float64) {
	milliseconds := func(n float64) time.Duration { return max(time.Duration(n*float64(time.Millisecond)), 1) }
	if side, ok := timeWords[word]; ok && side == turn {
		return func(n float64) { r.Clock.Left = milliseconds(n) }
	}
	if side, ok := incrementWords[word]; ok && side == turn {
		return func(n float64) { r.Clock.Increment = milliseconds(n) }
	}
	switch word {
	case "movetime":
		return func(n float64) { r.Time = milliseconds(n) }
	case "movestogo":
		return func(n float64) { r.Clock.MovesToGo = int(min(n, referee.MaxPlies)) }
	case "nodes":
		return func(n float64) { r.Nodes = max(int64(n), 1) }
	case "depth":
		return func(n float64) { r.Depth = max(int(min(n, referee.MaxPlies)), 1) }
	case "mate":
		return func(n float64) { r.Depth = max(6*int(min(n, referee.MaxPlies)), 1) }
	}
	return nil
}

// numberAfter reads the second word. A fraction is allowed, for times below a millisecond.
func numberAfter(words []string) (float64, error) {
	const greatest = 1e12 // as milliseconds, thirty years
	if len(words) > 1 {
		if n, err := strconv.ParseFloat(words[1], 64); err == nil && !math.IsNaN(n) {
			return min(max(n, 0), greatest), nil
		}
	}
	return 0, fmt.Errorf("%s needs a number", words[0])
}

func leadingMoves(words []string) (moves []referee.Move) {
	for _, word := range words {
		m, err := ParseMove(word)
		if err != nil {
			break
		}
		moves = append(moves, m)
	}
	return moves
}

// OnClock words the limits of a move under a clock, for [Program.Move].
func OnClock(left [2]time.Duration, increment time.Duration) string {
	return fmt.Sprintf("wtime %d btime %d winc %d binc %[3]d",
		left[referee.Black].Milliseconds(), left[referee.White].Milliseconds(), increment.Milliseconds())
}
