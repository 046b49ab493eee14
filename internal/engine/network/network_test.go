package network

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/loatour/loatour/internal/board"
)

// walk visits the positions of random games, with the sums that were carried along to each.
func walk(visit func(p board.Position, a *Accumulator)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		p := board.Position{Own: 0x7e0000000000007e, Enemy: 0x0081818181818100}
		var sums, next Accumulator
		Default().Refresh(&sums, p)
		for ply := 0; ply < 100 && p.Own != 0; ply++ {
			visit(p, &sums)
			moves := p.AppendMoves([]board.Move{{}})
			m := moves[rng.IntN(len(moves))]
			Default().Move(&next, &sums, m, p.After(m).Own != p.Enemy)
			p, sums = p.After(m), next
		}
	}
}

func TestCarriedSumsEqualFreshOnes(t *testing.T) {
	walk(func(p board.Position, carried *Accumulator) {
		var fresh Accumulator
		if Default().Refresh(&fresh, p); fresh != *carried {
			t.Fatalf("the sums of %+v differ", p)
		}
		rows := Patterns(p)
		for i, line := range carried[0].lines {
			if patternOwners()[line] != rows[i] {
				t.Fatalf("%+v: line %d has one pattern in play and another in training", p, i)
			}
		}
	})
}

func TestEveryPlatformGetsTheSameNumbers(t *testing.T) {
	n := Default()
	walk(func(p board.Position, a *Accumulator) {
		var fast, plain Accumulator
		left, landed := &n.pieces[p.Own.First()], &n.pieces[p.Enemy.First()%64]
		advance(&fast, a, left, landed, landed)
		if advancePlain(&plain, a, left, landed, landed); fast != plain {
			t.Fatalf("%+v: advance differs", p)
		}
		own, enemy := shapeRows(ShapeOf(p.Own), ShapeOf(p.Enemy))
		got := weigh(a, &n.value, &n.patterns, &n.patterns[own], &n.patterns[enemy])
		if want := weighPlain(a, &n.value, &n.patterns, &n.patterns[own], &n.patterns[enemy]); got != want {
			t.Fatalf("%+v: weigh gives %d, want %d", p, got, want)
		}
		var fastProducts, plainProducts [64]int32
		project(&fastProducts, &a[0].neurons, &n.land, ^p.Own)
		if projectPlain(&plainProducts, &a[0].neurons, &n.land, ^p.Own); fastProducts != plainProducts {
			t.Fatalf("%+v: project differs", p)
		}
	})
}

func TestShapesIgnorePlaceAndTellGroupsApart(t *testing.T) {
	const row, bent, split board.Bits = 0x0f, 0x0c03, 0x1b // four pieces each
	if ShapeOf(row) != ShapeOf(row<<28) || ShapeOf(row) != ShapeOf(bent) {
		t.Error("chains of four differ")
	}
	if ShapeOf(row) == ShapeOf(split) {
		t.Error("one group is like two")
	}
}

func TestTheFileOfWeights(t *testing.T) {
	w, err := Decode(learned)
	if err != nil || !bytes.Equal(Encode(w), learned) {
		t.Fatalf("the weights do not survive decoding: %v", err)
	}
	for _, damaged := range [][]byte{nil, learned[:len(learned)-1], append(bytes.Clone(learned), 0)} {
		if _, err := Decode(damaged); err == nil {
			t.Errorf("a file of %d bytes was accepted", len(damaged))
		}
	}
}
