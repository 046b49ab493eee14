package scene

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/referee"
)

func TestASceneSaysWhatIsSpecialInItsVariation(t *testing.T) {
	type facts struct{ Rank1, Army, Status, Joined string }
	for _, c := range []struct {
		variant referee.Variant
		moves   string
		want    facts
	}{
		{referee.Gemma, "b1-b3", facts{Rank1: ".*bbbbb.", Status: "White to move"}},
		{referee.Parachute, "a3-c3@h1", facts{Rank1: ".......w", Status: "White to move, then drop a black piece (6 left)"}},
		{referee.Ambidextrous, "b1-b3", facts{Rank1: "..bbbbb.", Army: "w", Status: "White to move the plain army"}},
		{referee.Ambidextrous, "b1-b3 a2-c2", facts{Rank1: "..bbbbb.", Army: "B", Status: "Black to move the army with diamonds"}},
		{
			referee.Standard, "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5",
			facts{Rank1: "..w..ww.", Status: "Black wins: all in one group", Joined: "black"},
		},
	} {
		rules := referee.DefaultRules()
		rules.Variant = c.variant
		g := rules.NewGame()
		for word := range strings.FieldsSeq(c.moves) {
			m, err := referee.ParseAnyMove(word)
			if err != nil || g.Play(m) != nil {
				t.Fatalf("%s cannot be played", word)
			}
		}
		s := Playable(g)
		if diff := cmp.Diff(c.want, facts{s.Squares[:s.Size], s.Army, s.Status, strings.Join(s.Joined, " ")}); diff != "" {
			t.Errorf("%s, %s (-want +got):\n%s", c.variant, c.moves, diff)
		}
		if over := s.Result != ""; over == (len(s.Legal) > 0) {
			t.Errorf("%s, %s: the result is %q, with %d legal moves", c.variant, c.moves, s.Result, len(s.Legal))
		}
	}
}
