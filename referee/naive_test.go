package referee_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/loatour/loatour/referee"
)

// naive is the game a second time, written to be obvious: a map of pieces, and a walk for each rule.
type naive struct {
	pieces map[point]referee.Side
	turn   referee.Side
}

type point struct{ file, rank int }

var directions = []point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

func (p point) step(d point, n int) point { return point{p.file + n*d.file, p.rank + n*d.rank} }
func (p point) square() referee.Square    { return referee.SquareAt(p.file, p.rank) }

func (n naive) holds(p point, side referee.Side) bool {
	owner, occupied := n.pieces[p]
	return occupied && owner == side
}

// moves maps each legal move's name to the position after it.
func (n naive) moves() map[string]func() naive {
	moves := map[string]func() naive{}
	for from, side := range n.pieces {
		if side != n.turn {
			continue
		}
		for _, d := range directions {
			to, ok := n.slide(from, d)
			if !ok {
				continue
			}
			mark := map[bool]string{false: "-", true: "x"}[n.holds(to, side.Opponent())]
			moves[from.square().String()+mark+to.square().String()] = func() naive {
				next := naive{maps.Clone(n.pieces), side.Opponent()}
				delete(next.pieces, from)
				next.pieces[to] = side
				return next
			}
		}
	}
	return moves
}

func (n naive) slide(from, d point) (point, bool) {
	distance := 0
	for i := -7; i <= 7; i++ {
		if _, occupied := n.pieces[from.step(d, i)]; occupied {
			distance++
		}
	}
	for i := 1; i < distance; i++ {
		if n.holds(from.step(d, i), n.turn.Opponent()) {
			return from, false
		}
	}
	to := from.step(d, distance)
	return to, min(to.file, to.rank) >= 0 && max(to.file, to.rank) < 8 && !n.holds(to, n.turn)
}

func (n naive) passed() naive { return naive{n.pieces, n.turn.Opponent()} }

// groups counts a side's groups and its pieces.
func (n naive) groups(side referee.Side) (groups, pieces int) {
	seen := map[point]bool{}
	var visit func(point)
	visit = func(p point) {
		if n.holds(p, side) && !seen[p] {
			seen[p] = true
			for _, d := range directions {
				visit(p.step(d, 1))
			}
		}
	}
	for p := range n.pieces {
		if n.holds(p, side) && !seen[p] {
			groups++
			visit(p)
		}
	}
	return groups, len(seen)
}

func (n naive) verdict(rules referee.Rules) (referee.Result, referee.Reason) {
	mover := n.turn.Opponent()
	var joined []referee.Side
	reason := referee.ByConnection
	for _, side := range []referee.Side{mover, n.turn} {
		if groups, pieces := n.groups(side); groups == 1 {
			if joined = append(joined, side); pieces == 1 {
				reason = referee.ByLastPiece
			}
		}
	}
	switch {
	case len(joined) == 2 && rules.Simultaneous == referee.SimultaneousDraw:
		return referee.Draw, referee.BySimultaneous
	case len(joined) == 2:
		return referee.WinFor(mover), referee.BySimultaneous
	case len(joined) == 1:
		return referee.WinFor(joined[0]), reason
	case len(n.moves()) > 0:
	case rules.Blocked == referee.BlockedLoss:
		return referee.WinFor(mover), referee.ByBlocked
	case rules.Blocked == referee.BlockedDraw, len(n.passed().moves()) == 0:
		return referee.Draw, referee.ByBlocked
	}
	return referee.Unfinished, ""
}

func (n naive) position(t *testing.T) referee.Position {
	t.Helper()
	pieces := map[referee.Square]referee.Side{}
	for p, side := range n.pieces {
		pieces[p.square()] = side
	}
	position, err := referee.NewPosition(pieces, n.turn)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// randomStart is a variant's start, or a scatter of few or very many pieces, where the rare endings are.
func randomStart(rng *rand.Rand) naive {
	n := naive{map[point]referee.Side{}, referee.Black}
	variant := []referee.Variant{referee.Standard, referee.ScrambledEggs, "", "", "", "", "", ""}[rng.IntN(8)]
	count := []int{4, 5, 6, 8, 30, 60, 64}[rng.IntN(7)]
	for i, index := range rng.Perm(64) {
		p := point{index % 8, index / 8}
		if side, occupied := variant.Start().At(p.square()); occupied {
			n.pieces[p] = side
		} else if variant == "" && i < count {
			n.pieces[p], n.turn = referee.Side(i%2), referee.Side(index%2)
		}
	}
	return n
}

func TestEngineAgreesWithNaiveRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(19, 69))
	seen := map[string]int{}
	for range 200 {
		rules := referee.DefaultRules()
		rules.Simultaneous = []referee.Simultaneous{referee.SimultaneousMoverWins, referee.SimultaneousDraw}[rng.IntN(2)]
		rules.Blocked = []referee.Blocked{referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw}[rng.IntN(3)]
		rules.Repetition = 2 + rng.IntN(2)
		compareRandomGame(t, rng, rules, seen)
	}
	for _, event := range []string{"connection", "last-piece", "simultaneous", "blocked", "pass", "repetition"} {
		if seen[event] == 0 {
			t.Errorf("the random games never reached %s", event)
		}
	}
}

func compareRandomGame(t *testing.T, rng *rand.Rand, rules referee.Rules, seen map[string]int) {
	t.Helper()
	n := randomStart(rng)
	game, occurred := referee.NewGame(n.position(t), rules), map[string]int{}
	for ply := range 80 {
		fen := game.Position().FEN()
		result, reason := n.verdict(rules)
		if want := (referee.Verdict{Result: result, Reason: reason, Plies: ply}); game.Verdict() != want || position(t, fen) != n.position(t) {
			t.Fatalf("%s: %v, want %s: %v", fen, game.Verdict(), n.position(t).FEN(), want)
		}
		if seen[string(reason)]++; result != referee.Unfinished {
			return
		}
		occurred[fen]++
		if want := occurred[fen] >= rules.Repetition; game.CanClaimRepetition() != want {
			t.Fatalf("%s has occurred %d times, but CanClaimRepetition is %v", fen, occurred[fen], !want)
		} else if want {
			seen["repetition"]++
		}
		moves := n.moves()
		if got, want := sortedNames(game.Position().AppendMoves(nil)), slices.Sorted(maps.Keys(moves)); !slices.Equal(got, want) {
			t.Fatalf("%s: moves %v, want %v", fen, got, want)
		}
		if len(moves) == 0 {
			moves["pass"] = n.passed
			seen["pass"]++
		}
		name := slices.Sorted(maps.Keys(moves))[rng.IntN(len(moves))]
		if err := game.Play(move(t, name)); err != nil {
			t.Fatalf("%s: %v", fen, err)
		}
		n = moves[name]()
	}
}

func sortedNames(moves []referee.Move) []string { return slices.Sorted(slices.Values(names(moves))) }
