package engine

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/loatour/loatour/referee"
)

// Level is how well the computer plays against a person.
type Level int

// The range of levels, and the one for a player who names none.
const (
	Weakest      Level = 1
	DefaultLevel Level = 3
	Strongest    Level = 8
)

// ParseLevel reads a level's number.
func ParseLevel(s string) (Level, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < int(Weakest) || n > int(Strongest) {
		return 0, fmt.Errorf("the level must be from %d to %d, not %.20q", Weakest, Strongest, s)
	}
	return Level(n), nil
}

// manner is how a level plays. The weaker ones err as people do: they look only a little way
// ahead, they judge by rule of thumb, and among the few moves that seem best they may misjudge
// which is better. None makes a move for no reason, or spurns a win that it has seen.
type manner struct {
	plies      int   // of a search by rule of thumb
	nodes      int64 // of the network's search, in its place
	candidates int
	blur       int // the most by which a candidate is misjudged
}

var (
	byThumb = [Strongest + 1]manner{
		1: {plies: 1, candidates: 6, blur: 100},
		2: {plies: 2, candidates: 6, blur: 90},
		3: {plies: 3, candidates: 5, blur: 55},
		4: {plies: 4, candidates: 3, blur: 30},
		5: {plies: 5, candidates: 2, blur: 15},
		6: {plies: 6, candidates: 2, blur: 8},
		7: {plies: 7, candidates: 2, blur: 4},
		8: {plies: 9, candidates: 1},
	}
	// byNetwork serves the higher levels, in the positions that the network knows.
	byNetwork = map[Level]manner{
		4: {nodes: 110, candidates: 3, blur: 110},
		5: {nodes: 500, candidates: 3, blur: 55},
		6: {nodes: 2500, candidates: 2, blur: 30},
		7: {nodes: 30_000, candidates: 2, blur: 10},
		8: {nodes: 3_000_000, candidates: 1},
	}
)

func (l Level) mannerIn(g *referee.Game) manner {
	l = min(max(l, Weakest), Strongest)
	_, known := rootOf(g, nil)
	if m, ok := byNetwork[l]; ok && known {
		return m
	}
	return byThumb[l]
}

// mostPlainNodes keeps the high levels prompt on the large boards.
const mostPlainNodes = 2_000_000

// Play chooses a move at a level. On one thread the same game and seed always give the same move,
// for which it first forgets its earlier searches. It fails if the context ends.
func (e *Engine) Play(ctx context.Context, g *referee.Game, level Level, seed uint64) (referee.Move, error) {
	m, err := e.PlayWithin(ctx, g, level, seed, Limits{})
	return m, cmp.Or(err, ctx.Err())
}

// PlayWithin is [Engine.Play] in no more time than the limits allow; their other fields play no
// part. When time runs out or the context ends, it gives the best move so far.
func (e *Engine) PlayWithin(ctx context.Context, g *referee.Game, level Level, seed uint64, l Limits) (referee.Move, error) {
	if most := l.MostTime(); most > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, most)
		defer cancel()
	}
	e.Reset()
	m := level.mannerIn(g)
	rng := rand.New(rand.NewPCG(seed, uint64(g.Verdict().Plies)))
	left := g.Position().LegalMoves()
	choice, best := referee.Move{}, Score(-infinite)
	for i := range m.candidates {
		found, err := e.consider(ctx, g, left, m)
		if err != nil {
			return referee.Move{}, err
		}
		if i > 0 && ctx.Err() != nil {
			break
		}
		if _, forced := found.Score.Plies(); !forced {
			found.Score += Score(rng.IntN(2*m.blur+1) - m.blur)
		}
		if found.Score > best {
			choice, best = found.Move, found.Score
		}
		if left = slices.DeleteFunc(left, func(m referee.Move) bool { return m == found.Move }); len(left) == 0 {
			break
		}
	}
	return choice, nil
}

// consider finds the best of some moves, as far as a level can see.
func (e *Engine) consider(ctx context.Context, g *referee.Game, moves []referee.Move, m manner) (Result, error) {
	d, err := newDeepening(g, Limits{Only: moves})
	if err != nil {
		return Result{}, err
	}
	if r, ok := rootOf(g, moves); ok && m.nodes > 0 {
		d.Nodes = m.nodes
		return e.searchBitboards(ctx, r, d), nil
	}
	d.Depth, d.Nodes = m.plies, mostPlainNodes
	return searchPlainly(ctx, d), nil
}
