package bridge

import (
	"math/rand/v2"
	"testing"

	"github.com/loatour/loatour/referee"
)

func TestBitboardsFollowTheReferee(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		game := referee.NewGame(referee.Standard.Start(), referee.DefaultRules())
		for game.Verdict().Result == referee.Unfinished && !game.MustPass() {
			p := game.Position()
			b, ok := Board(p)
			moves := b.AppendMoves(nil)
			if !ok || len(moves) != len(p.AppendMoves(nil)) {
				t.Fatalf("%s: converted %t, with %d moves", p.FEN(), ok, len(moves))
			}
			m := moves[random.IntN(len(moves))]
			if err := game.Play(RefereeMove(m)); err != nil || Move(RefereeMove(m)) != m {
				t.Fatalf("%s: %v: %v", p.FEN(), m, err)
			}
			if next, _ := RefereePosition(b.After(m), p.Turn().Opponent()); next != game.Position() {
				t.Fatalf("got %s, want %s", next.FEN(), game.Position().FEN())
			}
		}
	}
}
