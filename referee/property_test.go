package referee_test

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
)

// randomStart is a variant's start, or a scatter of few or very many pieces, where the rare endings are.
func randomStart(rng *rand.Rand) naive {
	n := emptyNaive(referee.Standard, 8)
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
		compareRandomGame(t, rng, randomStart(rng), rules, 80, seen)
	}
	for _, event := range []string{"connection", "last-piece", "simultaneous", "blocked", "pass", "repetition"} {
		if seen[event] == 0 {
			t.Errorf("the random games never reached %s", event)
		}
	}
}

func compareRandomGame(t *testing.T, rng *rand.Rand, n naive, rules referee.Rules, plies int, seen map[string]int) {
	t.Helper()
	game, occurred := referee.NewGame(n.position(t), rules), map[string]int{}
	for ply := range plies {
		fen := game.Position().FEN()
		result, reason := n.verdict(rules)
		if want := (referee.Verdict{Result: result, Reason: reason, Plies: ply}); game.Verdict() != want || fen != n.fen() || game.Position() != n.position(t) {
			t.Fatalf("%s: %v, want %s: %v", fen, game.Verdict(), n.fen(), want)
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
		turns := n.turns()
		names := slices.Sorted(maps.Keys(turns))
		if got, counted := sortedNames(game.Position().LegalMoves()), game.Position().Perft(1); !slices.Equal(got, names) || counted != uint64(len(names)) {
			t.Fatalf("%s: moves %v, counted as %d; want %v", fen, got, counted, names)
		}
		checkStrayMove(t, rng, game, turns)
		name := names[rng.IntN(len(names))]
		for _, kind := range []string{"pass", "out", "@", "e5"} {
			if strings.Contains(name, kind) {
				seen[kind]++
			}
		}
		if err := game.Play(anyMove(t, name)); err != nil {
			t.Fatalf("%s: %v", fen, err)
		}
		n = turns[name]()
	}
}

// checkStrayMove tries a move between any two squares, which must be legal or else explained.
func checkStrayMove(t *testing.T, rng *rand.Rand, game *referee.Game, turns map[string]func() naive) {
	t.Helper()
	p := game.Position()
	anywhere := func() point { return point{rng.IntN(min(p.Size()+1, 12)), rng.IntN(p.Size())} }
	own := p.Pieces(p.Turn())
	name := own[rng.IntN(len(own))].String() + []string{"-out", "-" + anywhere().String()}[min(rng.IntN(8), 1)]
	if p.Waiting(p.Turn().Opponent()) > 0 != (rng.IntN(8) == 0) {
		name += "@" + anywhere().String()
	}
	legal := turns[name] != nil || turns[strings.Replace(name, "-", "x", 1)] != nil
	if _, ok := p.After(anyMove(t, name)); ok != legal {
		t.Fatalf("%s: %s is allowed: %t", p.FEN(), name, ok)
	}
	if !legal && !game.MustPass() {
		e, ok := errors.AsType[*referee.IllegalMoveError](game.Play(anyMove(t, name)))
		if !ok || strings.Contains(e.Error()+e.Hint(), "%!") || game.Position() != p {
			t.Fatalf("%s: %s gives %v", p.FEN(), name, e)
		}
	}
}

// scatter sets up a few pieces, or a crowd, in the middle of a game of some variation.
func scatter(rng *rand.Rand, variant referee.Variant, size int) naive {
	n := emptyNaive(variant, size)
	n.turn = referee.Side(rng.IntN(2))
	n.secondsTurn = n.hasArmies() && rng.IntN(2) == 0
	if variant == referee.Parachute {
		n.drops = rng.IntN(4)
	}
	count := []int{4, 4, 5, 6, 9, 14, 24, min(size*size-4, 60)}[rng.IntN(8)]
	if variant == referee.Hamilton {
		count = min(count, 18)
	}
	side := max(size-rng.IntN(2)*rng.IntN(size), 2+int(math.Sqrt(float64(count)))) // a tight scatter is nearly connected
	for _, index := range rng.Perm(size * size) {
		switch p := (point{index % size, index / size}); {
		case max(p.file, p.rank) >= side, n.swallows(p):
		case len(n.pieces) < count:
			n.pieces[p], n.second[p] = referee.Side(len(n.pieces)%2), n.hasArmies() && rng.IntN(2) == 0
		case variant == referee.Gemma && rng.IntN(2) == 0:
			n.holes[p] = true
		}
	}
	return n
}

func TestEveryVariationAgreesWithNaiveRules(t *testing.T) {
	special := map[referee.Variant]string{referee.Gemma: "out", referee.Parachute: "@", referee.BlackHole: "e5", referee.Ambidextrous: "pass"}
	for _, rules := range referee.DefaultRules().Variations() {
		t.Run(rules.Title(), func(t *testing.T) {
			rng, seen := rand.New(rand.NewPCG(13, 13)), map[string]int{}
			start := naiveStart(rules.Variant, rules.Start().Size())
			if start.position(t) != rules.Start() {
				t.Fatalf("the start is %s, want %s", rules.Start().FEN(), start.fen())
			}
			compareRandomGame(t, rng, start, rules, 60, seen)
			for range 30 {
				rules.Simultaneous = []referee.Simultaneous{referee.SimultaneousMoverWins, referee.SimultaneousDraw}[rng.IntN(2)]
				rules.Blocked = []referee.Blocked{referee.BlockedPass, referee.BlockedPass, referee.BlockedLoss}[rng.IntN(3)]
				compareRandomGame(t, rng, scatter(rng, start.variant, start.size), rules, 16, seen)
			}
			if seen["connection"] == 0 || seen[special[rules.Variant]] == 0 {
				t.Errorf("the random games reached only %v", seen)
			}
		})
	}
}

// Random games seldom make the shapes in which the goals differ, so these are tight clusters.
func TestGoalsAgreeWithNaiveRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 14))
	for _, variant := range []referee.Variant{referee.Hamilton, referee.Euler} {
		differs := 0
		for range 1500 {
			n, corner := emptyNaive(variant, 8), point{rng.IntN(5), rng.IntN(5)}
			for _, index := range rng.Perm(16)[:3+rng.IntN(7)] {
				n.pieces[point{corner.file + index%4, corner.rank + index/4}] = referee.Black
			}
			n.pieces[point{(corner.file + 5) % 8, 0}] = referee.White
			if rng.IntN(2) == 0 {
				n.pieces[point{(corner.file + 5) % 8, 7}] = referee.Black
			}
			p := n.position(t)
			if p.HasWon(referee.Black) != n.hasWon(referee.Black) {
				t.Fatalf("%s: in %s, HasWon is %t", variant, n.fen(), p.HasWon(referee.Black))
			}
			if p.HasWon(referee.Black) != p.Connected(referee.Black) {
				differs++
			}
		}
		if differs < 10 {
			t.Errorf("%s differed from the standard goal only %d times", variant, differs)
		}
	}
}

func sortedNames(moves []referee.Move) []string { return slices.Sorted(slices.Values(names(moves))) }
