package analysis

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/engine/proof"
	"github.com/loatour/loatour/internal/engine/solver"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

// searchMiB is fixed, since a search with other memory may take another course.
const searchMiB = 128

// search looks for a game's result, and gives one only once the referee has checked its proof.
func search(ctx context.Context, g *referee.Game, nodes int64, progress func(int64)) (play.Adjudication, error) {
	solution := solver.New(g.Rules(), searchMiB).Solve(ctx, g, solver.Limits{Nodes: nodes, Proof: true, Progress: progress})
	found := play.Adjudication{Plies: len(g.Moves()), Result: solution.Result, Line: solution.Line, Nodes: nodes, Edition: solver.Edition()}
	if ctx.Err() != nil || solution.Proof == nil {
		return found, ctx.Err()
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(w).Encode(solution.Proof), w.Close()); err != nil {
		return found, err
	}
	found.Proof = packed.Bytes()
	return found, checkProof(g, found)
}

// checkProof checks that a stored proof is sound, and is about this game and this result.
func checkProof(g *referee.Game, j play.Adjudication) error {
	var p proof.Proof
	r, err := gzip.NewReader(bytes.NewReader(j.Proof))
	if err == nil {
		err = json.NewDecoder(r).Decode(&p)
	}
	if err != nil {
		return fmt.Errorf("its proof cannot be read: %w", err)
	}
	if p.Start != g.PositionAt(0) || !slices.Equal(p.Played, g.Moves()) || p.Result != j.Result {
		return errors.New("its proof is of other moves, or of another result")
	}
	end, err := referee.Replay(p.Start, slices.Concat(p.Played, j.Line), p.Rules)
	if err != nil || j.Result != referee.Draw && end.Verdict().Result != j.Result {
		return errors.New("its winning line does not win")
	}
	return p.Check()
}
