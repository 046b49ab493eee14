package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/board/bridge"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/engine/network"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/referee"
)

const (
	longestGame = 150 // plies, after which a game counts as drawn

	// A search meets many foolish positions, so the games must hold some.
	mostOpeningPlies = 10
	strayChance      = 0.03

	// hindsight is how much of a position's worth comes from how the game went on, as against its
	// own search: the λ of temporal-difference learning.
	hindsight = 0.6
)

// turn is one ply of a game.
type turn struct {
	sample
	strayed bool // the move played was not the one found
}

func (g generation) play(rng *rand.Rand, net *network.Network) (samples []sample) {
	e := engine.New(engine.Options{MemoryMiB: 16, Network: net})
	for range g.games {
		rules := referee.DefaultRules()
		if rng.IntN(8) == 0 {
			rules.Variant = referee.ScrambledEggs
		}
		if g.nodes == 0 {
			samples = appendByResult(samples, selfplay.Play(rng, rules, [2]float64{0.9, 0.9}))
		} else {
			samples = appendByHindsight(samples, playGame(rng, e, rules, g.nodes))
		}
	}
	return samples
}

// appendByResult labels a game that was not searched.
func appendByResult(samples []sample, g *referee.Game) []sample {
	p, _ := bridge.Board(g.PositionAt(0))
	for ply, m := range g.Moves() {
		s := sample{Position: p, Move: bridge.Move(m)}
		if g.Verdict().Result == referee.WinFor(g.PositionAt(ply).Turn()) {
			s.Worth = 1
		}
		if s.isQuiet() {
			samples = append(samples, s)
		}
		p = p.After(s.Move)
	}
	return samples
}

func playGame(rng *rand.Rand, e *engine.Engine, rules referee.Rules, nodes int64) (turns []turn) {
	e.Reset()
	g := referee.NewGame(rules.Variant.Start(), rules)
	p, _ := bridge.Board(g.Position())
	opening := 1 + rng.IntN(mostOpeningPlies)
	for ply := 0; ply < longestGame && !g.CanClaimRepetition(); ply++ {
		var m board.Move
		if ply < opening {
			m = anyMove(rng, p)
		} else {
			found, err := e.Search(context.Background(), g, engine.Limits{Nodes: nodes})
			if err != nil {
				break // the game is over
			}
			m = bridge.Move(found.Move)
			t := turn{sample: sample{p, m, float32(found.Score.Expectation())}}
			if t.strayed = rng.Float64() < strayChance; t.strayed {
				m = anyMove(rng, p)
			}
			turns = append(turns, t)
		}
		if g.Play(bridge.RefereeMove(m)) != nil {
			break
		}
		p = p.After(m)
	}
	return turns
}

func anyMove(rng *rand.Rand, p board.Position) board.Move {
	if moves := p.AppendMoves(make([]board.Move, 0, board.MaxMoves)); len(moves) > 0 {
		return moves[rng.IntN(len(moves))]
	}
	return board.Move{}
}

func appendByHindsight(samples []sample, turns []turn) []sample {
	for i := range slices.Backward(turns) {
		t := &turns[i]
		if i+1 < len(turns) && !t.strayed {
			t.Worth += hindsight * (1 - turns[i+1].Worth - t.Worth)
		}
		if t.isQuiet() {
			samples = append(samples, t.sample)
		}
	}
	return samples
}
