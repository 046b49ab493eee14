package puzzle

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/loatour/loatour/internal/analysis/review"
	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

var thorough = flag.Bool("thorough", false, "mine the real games as a club does, and confirm the longest puzzles too")

// effort returns the nodes of a review, and the effort of mining. A game with wins in five takes
// several seconds.
func effort() (nodes int64, mining Effort) {
	if *thorough {
		return review.DefaultNodes, Full
	}
	return 200, Effort{Plies: 5, Nodes: 1000}
}

func mine(t *testing.T, g *referee.Game) []study.Puzzle {
	t.Helper()
	nodes, mining := effort()
	r, err := review.NewJudge(g.Rules(), nodes).Game(t.Context(), g, func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	puzzles, err := Mine(t.Context(), g, r, mining)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range puzzles {
		confirm(t, p)
		found := p.Ply == len(g.Moves()) || g.Moves()[p.Ply].String() == p.Solution()[0]
		if p.FEN != g.PositionAt(p.Ply).FEN() || p.Missed == found {
			t.Errorf("%s does not match ply %d of its game", p.FEN, p.Ply)
		}
	}
	return puzzles
}

func realGames(t *testing.T) (games []*referee.Game) {
	t.Helper()
	club, _ := filepath.Glob(corpus.Path(t, "games", "*", "*"))
	olympiad, _ := filepath.Glob(corpus.Path(t, "engine", "olympiad-*.pgn"))
	for _, name := range slices.Concat(club, olympiad) {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		rules := referee.DefaultRules()
		if slices.Contains(olympiad, name) {
			rules.Simultaneous = referee.SimultaneousDraw
		}
		for _, r := range record.Read(name, data) {
			if j, err := r.Judge(rules); err == nil {
				rules.Variant = j.Variant
				g, _ := referee.Replay(j.Start, j.Moves, rules)
				games = append(games, g)
			}
		}
	}
	return games
}

func TestPuzzlesOfRealGames(t *testing.T) {
	games := realGames(t)
	byGame := make([][]study.Puzzle, len(games))
	t.Run("game", func(t *testing.T) {
		for i, g := range games {
			if !*thorough && i%3 != 0 {
				continue
			}
			t.Run(fmt.Sprint(i+1), func(t *testing.T) {
				t.Parallel()
				for _, p := range mine(t, g) {
					p.Game = i + 1
					byGame[i] = append(byGame[i], p)
				}
			})
		}
	})
	mined := slices.Concat(byGame...)
	counts := map[string]int{}
	for _, p := range study.Collect(mined) {
		if !p.Generated() {
			counts["all"]++
			counts[fmt.Sprint("missed ", p.Missed)]++
			counts[string(p.Grade)]++
			counts[string(p.Kind)]++
			counts[fmt.Sprintf("%s of %d plies", p.Kind, p.Plies)]++
		}
	}
	t.Logf("%d games: %v", len(games), counts)
	if counts["win of 5 plies"] == 0 || counts[string(study.Defence)] == 0 {
		t.Errorf("too few puzzles: %v", counts)
	}
}

func TestParachuteIsNotMinedThoughItEndsAsAnOrdinaryGame(t *testing.T) {
	rules := referee.DefaultRules()
	rules.Variant = referee.Parachute
	if found := mine(t, selfplay.Play(rand.New(rand.NewPCG(1, 2)), rules, [2]float64{0.8, 0.8})); len(found) > 0 {
		t.Errorf("got %+v", found)
	}
}

func TestPuzzlesOfGeneratedGames(t *testing.T) {
	random, rules, count := rand.New(rand.NewPCG(5, 6)), referee.DefaultRules(), 0
	rules.Simultaneous, rules.Blocked, rules.Repetition = referee.SimultaneousDraw, referee.BlockedLoss, 2
	for range 4 {
		count += len(mine(t, selfplay.Play(random, rules, [2]float64{0.8, 0.8})))
	}
	if count == 0 {
		t.Error("no puzzles")
	}
}

func TestStarters(t *testing.T) {
	_, mining := effort()
	starters := study.Collect(nil)
	for _, p := range starters {
		if !p.Generated() {
			t.Errorf("%s is not marked as generated", p.ID)
		}
		if p.Plies <= mining.Plies {
			confirm(t, p)
		}
	}
	if len(starters) < 10 {
		t.Errorf("only %d starters", len(starters))
	}
}

func TestIDsAreStableAndIgnoreSymmetry(t *testing.T) {
	for fen, want := range map[string]string{
		"8/8/8/8/2L5/3l4/lL1l4/L7 b": "e01d6932d2",
		"8/8/8/8/5L2/4l3/4l1Ll/7L b": "e01d6932d2", // mirrored
		"l7/Ll1L4/3L4/2l5/8/8/8/8 w": "e01d6932d2", // upside down, with colours exchanged
		"8/8/8/8/2L5/3l4/lL1l4/L7 w": "7734228611", // the other side to move
	} {
		p, _ := referee.ParseFEN(fen)
		if got := identify(p, referee.DefaultRules()); got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}
