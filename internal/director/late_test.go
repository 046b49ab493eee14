package director_test

import (
	"fmt"
	"testing"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

func TestLatecomersCompleteARoundRobin(t *testing.T) {
	for players := 2; players <= 7; players++ {
		for games := 1; games <= 3; games++ {
			t.Run(fmt.Sprintf("%d players, %d games", players, games), func(t *testing.T) {
				c := newClub(t, fmt.Sprint("games: ", games), players)
				scheduled := c.pair()[0].Games
				for late := 1; late <= 3; late++ {
					c.must(c.Enter(t.Context(), "", entrant(players+late), director.Placement{}))
					s := &c.load().Sections[0]
					checkSchedule(t, s, scheduled)
					if grew := s.Paired > players*games; late == 1 && players%2 == 1 && grew {
						t.Errorf("%d rounds, although there was a rest slot", s.Paired)
					}
				}
			})
		}
	}
}

// checkSchedule wants the original games kept, all to meet equally often with alternating colours,
// and nobody twice in a round.
func checkSchedule(t *testing.T, s *tournament.Section, original []tournament.Game) {
	t.Helper()
	byID, met, busy := map[int]tournament.Game{}, map[[2]string]int{}, map[string]bool{}
	for _, g := range s.Games {
		byID[g.ID] = g
		met[[2]string{g.Black, g.White}]++
		for _, handle := range []string{g.Black, g.White} {
			slot := fmt.Sprint(handle, " in round ", g.Round)
			if busy[slot] {
				t.Errorf("two games for %s", slot)
			}
			busy[slot] = true
		}
	}
	for _, was := range original {
		if g := byID[was.ID]; g.Black != was.Black || g.White != was.White || g.Round != was.Round {
			t.Errorf("game %d changed to %+v", was.ID, g)
		}
	}
	for i, a := range s.Players {
		for _, b := range s.Players[:i] {
			black, white := met[[2]string{a.Handle, b.Handle}], met[[2]string{b.Handle, a.Handle}]
			if black+white != s.Format.Games || max(black-white, white-black) > 1 {
				t.Errorf("%s has Black %d times and White %d times against %s", a.Handle, black, white, b.Handle)
			}
		}
	}
}

func TestSwissStartNumbersChangeOnlyOnRequest(t *testing.T) {
	c := newClub(t, "system: swiss\nrounds: 5", 8)
	c.pair()
	c.must(c.EditEntrant(t.Context(), "", "p8", director.Edit{Rating: new(2500)}))
	c.wantFields(": p1 p2 p3 p4 p5 p6 p7 p8")
	c.must(c.EditEntrant(t.Context(), "", "p8", director.Edit{Renumber: true}))
	c.wantFields(": p8 p1 p2 p3 p4 p5 p6 p7")
	for range 3 {
		c.decide(favouriteWins)
		c.pair()
	}
	if _, err := c.EditEntrant(t.Context(), "", "p8", director.Edit{Renumber: true}); err == nil {
		t.Error("renumbered after round 4 was paired")
	}
}
