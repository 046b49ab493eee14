package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/loatour/loatour/referee"
)

// bruteForce reports whether a side wins within so many plies. It plays every line as a game, in
// which the loser claims any repetition.
func bruteForce(rules referee.Rules, history []referee.Position, side referee.Side, plies int) bool {
	p := history[len(history)-1]
	if result := rules.Verdict(p).Result; result != referee.Unfinished || plies == 0 {
		return result == referee.WinFor(side)
	}
	times := 0
	for _, earlier := range history {
		if earlier == p {
			times++
		}
	}
	if rules.Repetition > 0 && times >= rules.Repetition {
		return false
	}
	attacks := p.Turn() == side
	return attacks == slices.ContainsFunc(p.LegalMoves(), func(m referee.Move) bool {
		next, _ := p.After(m)
		return bruteForce(rules, append(history, next), side, plies-1) == attacks
	})
}

func randomRules(random *rand.Rand) referee.Rules {
	rules := referee.DefaultRules()
	rules.Simultaneous = []referee.Simultaneous{referee.SimultaneousMoverWins, referee.SimultaneousDraw}[random.IntN(2)]
	rules.Blocked = []referee.Blocked{referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw}[random.IntN(3)]
	rules.Repetition = []int{0, 2, 3}[random.IntN(3)]
	return rules
}

// fewPieces crowds some pieces together, where captures are common, or all but shuts Black in.
func fewPieces(random *rand.Rand) map[referee.Square]referee.Side {
	pieces, span := map[referee.Square]referee.Side{}, 3+random.IntN(4)
	if random.IntN(4) > 0 {
		for i := range 4 + random.IntN(5) {
			pieces[referee.SquareAt(random.IntN(span), random.IntN(span))] = referee.Side(i % 2)
		}
		return pieces
	}
	cage := [][2]int{{0, 1}, {1, 1}, {1, 0}, {0, 3}, {1, 3}, {1, 4}, {1, 5}, {0, 5}}
	cage[random.IntN(len(cage))] = [2]int{random.IntN(span), random.IntN(span)}
	for _, at := range cage {
		pieces[referee.SquareAt(at[0], at[1])] = referee.White
	}
	pieces[referee.SquareAt(0, 0)], pieces[referee.SquareAt(0, 4)] = referee.Black, referee.Black
	return pieces
}

// smallGame plays a few moves with a few pieces, some of them back again.
func smallGame(random *rand.Rand, rules referee.Rules) *referee.Game {
	for {
		start, err := referee.NewPosition(fewPieces(random), referee.Side(random.IntN(2)))
		if err != nil {
			continue
		}
		g := referee.NewGame(start, rules)
		for range random.IntN(2) * random.IntN(8) {
			if last := g.Moves(); len(last) >= 2 && g.Play(referee.NewMove(last[len(last)-2].To(), last[len(last)-2].From())) == nil {
				continue
			}
			moves := g.Position().LegalMoves()
			if g.Play(moves[random.IntN(len(moves))]) != nil {
				break
			}
		}
		if g.Verdict().Result == referee.Unfinished {
			return g
		}
	}
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	results := map[referee.Result]int{}
	for i := range 400 {
		g := smallGame(random, randomRules(random))
		s := New(g.Rules(), 1)
		if i%4 == 0 {
			s.search = newSearch(&refereed{g.Rules()}, g.Rules(), s.bytes)
		}
		solution := s.Solve(t.Context(), g, Limits{Nodes: 100_000, Proof: true})
		results[solution.Result]++
		compareWithBruteForce(t, g, solution, 4)
	}
	if results[referee.BlackWins] < 100 || results[referee.WhiteWins] < 100 || results[referee.Draw] == 0 {
		t.Errorf("too few of some result to mean much: %v", results)
	}
}

func TestVariationsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	small := referee.DefaultRules()
	small.Size = referee.MinSize
	all := []referee.Rules{small}
	for _, variant := range referee.Variants() {
		rules := referee.DefaultRules()
		rules.Variant = variant
		all = append(all, rules)
	}
	for _, rules := range all {
		g := nearItsEnd(t, random, rules)
		solution := New(rules, 1).Solve(t.Context(), g, Limits{Nodes: 20_000, Proof: true})
		if solution.Result == referee.Unfinished {
			t.Errorf("%s: no result for %s, which can be won at once", rules.Title(), g.Position().FEN())
		}
		compareWithBruteForce(t, g, solution, 2)
	}
}

// nearItsEnd returns a random game without its winning move.
func nearItsEnd(t *testing.T, random *rand.Rand, rules referee.Rules) *referee.Game {
	t.Helper()
	for {
		g := rules.NewGame()
		for moves := g.Position().LegalMoves(); g.Play(moves[random.IntN(len(moves))]) == nil; moves = g.Position().LegalMoves() {
			if played := g.Moves(); g.Verdict().Result == referee.WinFor(g.Position().Turn().Opponent()) {
				g, _ = referee.Replay(g.PositionAt(0), played[:len(played)-1], rules)
				return g
			} else if g.Verdict().Result != referee.Unfinished {
				break
			}
		}
	}
}

func compareWithBruteForce(t *testing.T, g *referee.Game, solution Solution, deepest int) {
	t.Helper()
	checkSolution(t, g, solution)
	var history []referee.Position
	for ply := range len(g.Moves()) + 1 {
		history = append(history, g.PositionAt(ply))
	}
	for _, side := range []referee.Side{referee.Black, referee.White} {
		for plies := 1; plies <= deepest; plies++ {
			got := solution.Result == referee.WinFor(side) && len(solution.Line) <= plies
			if want := bruteForce(g.Rules(), history, side, plies); got != want || got && !solution.Shortest {
				t.Fatalf("%+v, %s then %v: %s wins within %d plies is %t, but got %+v", g.Rules(), g.PositionAt(0).FEN(), g.Moves(), side, plies, want, solution)
			}
		}
	}
}

// checkSolution checks the proof, if there is one, and that the line ends in the result.
func checkSolution(tb testing.TB, g *referee.Game, solution Solution) {
	tb.Helper()
	if solution.Proof != nil {
		if err := solution.Proof.Check(); err != nil {
			tb.Fatalf("%+v, %s then %v: %v", g.Rules(), g.PositionAt(0).FEN(), g.Moves(), err)
		}
	}
	if solution.Result == referee.BlackWins || solution.Result == referee.WhiteWins {
		played, err := referee.Replay(g.PositionAt(0), append(g.Moves(), solution.Line...), g.Rules())
		if err != nil || played.Verdict().Result != solution.Result {
			tb.Fatalf("%s: the line %v does not end in %s: %v", g.Position().FEN(), solution.Line, solution.Result, err)
		}
	}
}
