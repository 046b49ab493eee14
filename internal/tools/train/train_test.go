package main

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/loatour/loatour/internal/engine/network"
)

func TestAResumedRunGivesTheSameWeights(t *testing.T) {
	plan := []generation{{games: 20, batches: 2, rate: 0.01}, {games: 3, nodes: 50, forget: 50, batches: 2, rate: 0.01}}
	dir := t.TempDir()
	trained := func(plan []generation, seed uint64, checkpoint string) []byte {
		out := filepath.Join(dir, "weights.bin")
		if err := train(plan, seed, out, checkpoint); err != nil {
			t.Fatal(err)
		}
		file, err := os.ReadFile(out)
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	checkpoint := filepath.Join(dir, "checkpoint")
	half, whole := trained(plan[:1], 1, checkpoint), trained(plan, 1, "")
	if bytes.Equal(half, whole) || !bytes.Equal(trained(plan, 1, checkpoint), whole) {
		t.Error("the second generation did not go on from the first")
	}
}

func TestPlayComputesWhatTrainingLearned(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	w, samples := untrained(rng), generation{games: 10}.play(rng, network.Default())
	before := measure(w, samples)
	fit(rng, w, samples, 30, 0.01)
	after := measure(w, samples)
	if after.squaredError > 0.9*before.squaredError || after.surprisal > 0.9*before.surprisal {
		t.Fatalf("from %v, it learned only to %v", before, after)
	}
	net, played := network.New(quantised(w)), loss{}
	for _, s := range samples {
		var sums network.Accumulator
		var policy network.Policy
		p := s.Position
		net.Refresh(&sums, p)
		value := float32(net.Value(&sums, network.ShapeOf(p.Own), network.ShapeOf(p.Enemy))) / network.Unit
		played.squaredError += math.Pow(float64(1/(1+exp(-value))-s.Worth), 2)
		net.Survey(&policy, &sums, p, ^p.Own)
		var total float32
		for _, m := range p.AppendMoves(nil) {
			total += exp(float32(net.Promise(&policy, p.Own, m)-net.Promise(&policy, p.Own, s.Move)) / 256)
		}
		played.surprisal += math.Log(float64(total))
	}
	if math.Abs(played.squaredError/after.squaredError-1) > 0.03 || math.Abs(played.surprisal/after.surprisal-1) > 0.03 {
		t.Errorf("the loss is %#v in play, but %#v in training", played, after)
	}
}

func TestReflectionsKeepTheMoveLegal(t *testing.T) {
	s := generation{games: 1}.play(rand.New(rand.NewPCG(1, 2)), network.Default())[9]
	seen := map[sample]bool{}
	for symmetry := range symmetries {
		r := s.reflected(symmetry)
		if seen[r] = true; !slices.Contains(r.Position.AppendMoves(nil), r.Move) {
			t.Errorf("symmetry %d gives %+v", symmetry, r)
		}
	}
	if len(seen) != symmetries {
		t.Errorf("only %d reflections differ", len(seen))
	}
}

func TestVectorsAgreeWithPlainGo(t *testing.T) {
	var a, b vector
	for i := range a {
		a[i], b[i] = float32(i%7-2)/4, float32(i%5-1)/2 // quarters, so that no sum is rounded
	}
	fast, plain := a, a
	addScaled(&fast, &b, 0.5)
	addScaledPlain(&plain, &b, 0.5)
	addPattern((*patternRow)(fast[:]), (*patternRow)(a[:]))
	addPatternPlain((*patternRow)(plain[:]), (*patternRow)(a[:]))
	clamp(&fast)
	clampPlain(&plain)
	fastBlame, plainBlame := b, b
	keepUnclamped(&fastBlame, &fast)
	keepUnclampedPlain(&plainBlame, &plain)
	multiply(&fast, &fast, &fastBlame)
	multiplyPlain(&plain, &plain, &plainBlame)
	if fast != plain || dot(&a, &b) != dotPlain(&a, &b) {
		t.Error("the results differ")
	}
}
