package export_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
)

// trial is a move in a position. Its answer is the legal moves before it, and how things stand after.
type trial struct {
	Before, Move, After string
	Rules               referee.Rules
	answer              string
}

const answerTrials = `(trials => trials.map(t => {
	const before = Rules.parseFEN(t.Before), after = Rules.play(before, Rules.parseMove(t.Move));
	const ending = Rules.ending(after, t.Rules);
	return [
		Rules.moves(before).map(Rules.moveName).sort().join(" "),
		JSON.stringify(after) === JSON.stringify(Rules.parseFEN(t.After)) ? "same position" : "another position",
		ending ? (ending.winner ?? "draw") + " " + ending.reason : "unfinished ",
	].join("; ");
}))`

func TestBrowserAgreesWithTheReferee(t *testing.T) {
	b := newBrowser(t)
	var trials []trial
	seen := map[string]int{}
	for n := 0; len(trials) < 10_000; n++ {
		rules := referee.Rules{
			Simultaneous: []referee.Simultaneous{referee.SimultaneousMoverWins, referee.SimultaneousDraw}[b.rng.IntN(2)],
			Blocked:      []referee.Blocked{referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw}[b.rng.IntN(3)],
		}
		start, plies := b.oddPosition(), 3
		if n%100 < 2 {
			start, plies = []referee.Variant{referee.Standard, referee.ScrambledEggs}[n%100].Start(), 120
		}
		g := referee.NewGame(start, rules)
		for g.Verdict().Result == referee.Unfinished && g.Verdict().Plies < plies {
			trials = append(trials, b.tryAMove(g, rules))
			seen[string(g.Verdict().Reason)]++
			seen[trials[len(trials)-1].Move]++
		}
	}
	for _, kind := range []string{"connection", "last-piece", "simultaneous", "blocked", "pass"} {
		if seen[kind] == 0 {
			t.Errorf("no trial has a %s", kind)
		}
	}

	input, err := json.Marshal(trials)
	b.must(err)
	b.Visit("how-to-play.html")
	answers := evaluate[[]string](b, answerTrials+"("+string(input)+")")
	for i, trial := range trials {
		if answers[i] != trial.answer {
			t.Fatalf("%s in %s under %+v:\nscript:  %s\nreferee: %s", trial.Move, trial.Before, trial.Rules, answers[i], trial.answer)
		}
	}
}

func (c *club) tryAMove(g *referee.Game, rules referee.Rules) trial {
	before := g.Position()
	moves, move := before.AppendMoves(nil), referee.Pass()
	if len(moves) > 0 {
		move = moves[c.rng.IntN(len(moves))]
	}
	c.must(g.Play(move))
	var names []string
	for _, m := range moves {
		names = append(names, m.String())
	}
	slices.Sort(names)
	answer := strings.Join(names, " ") + "; same position; " + string(g.Verdict().Result) + " " + string(g.Verdict().Reason)
	return trial{before.FEN(), move.String(), g.Position().FEN(), rules, answer}
}

// oddPosition is near an ending: a few pieces close together, or one side walled into two corners.
func (c *club) oddPosition() referee.Position {
	side := referee.Side(c.rng.IntN(2))
	pieces := map[referee.Square]referee.Side{}
	walled := c.rng.IntN(8) == 0
	for i, n := range c.rng.Perm(16)[:4+c.rng.IntN(3)] {
		owner := referee.Side(i % 2)
		if walled {
			owner = side
		}
		pieces[referee.SquareAt(2+n%4, 2+n/4)] = owner
	}
	if walled {
		for n := range 4 {
			pieces[referee.SquareAt(n%2, n/2)], pieces[referee.SquareAt(7-n%2, 7-n/2)] = side, side
		}
		pieces[referee.SquareAt(0, 0)], pieces[referee.SquareAt(7, 7)] = side.Opponent(), side.Opponent()
	}
	p, err := referee.NewPosition(pieces, side)
	c.must(err)
	return p
}
