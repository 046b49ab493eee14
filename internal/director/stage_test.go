package director_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/director"
)

func stages(first string) string {
	return "stages:\n- {name: Groups, section-size: 4, " + first + "}\n- {name: Final, games: 2}\n"
}

func (c club) wantComplete() {
	c.t.Helper()
	_, err := c.Pair(c.t.Context(), director.PairRequest{})
	if refusal, ok := errors.AsType[*problem.Error](err); !ok || refusal.Code != director.CodeComplete {
		c.t.Fatalf("pairing again gave %v, want that the event is complete", err)
	}
}

func TestSectionsSendTheirBestToTheFinal(t *testing.T) {
	c := newClub(t, stages("advance: 2")+"play-off: true", 11)
	c.pair()
	c.wantFields("Group A: p1 p6 p7; Group B: p2 p5 p8 p11; Group C: p3 p4 p9 p10")
	if _, err := c.Pair(t.Context(), director.PairRequest{}); err == nil {
		t.Fatal("the final opened before the sections were played")
	}
	c.decide(favouriteWins)
	c.must(c.Withdraw(t.Context(), "", "p4", ""))
	if games := len(c.pair()[0].Games); games != 30 {
		t.Errorf("the final has %d games, want 30", games)
	}
	c.wantFields("Final: p1 p2 p3 p5 p6 p9")

	c.must(c.Unpair(t.Context(), "", ""))
	c.must(c.Return(t.Context(), "", "p4", director.Placement{}))
	c.pair()
	c.wantFields("Final: p1 p2 p3 p4 p5 p6")

	_, err := c.ChangeSettings(t.Context(), "", "event.yaml", c.event(stages("advance: 1")))
	if err == nil || !strings.Contains(err.Error(), "other players would have gone on") {
		t.Errorf("changing who advances after the fact gave %v", err)
	}
	c.decide(favouriteWins)
	c.wantComplete()
}

func TestTieForTheLastPlaceToAdvance(t *testing.T) {
	all := newClub(t, stages("advance: 1, advance-ties: true"), 6)
	all.pair()
	all.decide(allDrawn)
	all.pair()
	all.wantFields("Final: p1 p2 p3 p4 p5 p6")

	lots := newClub(t, stages("advance: 1"), 6)
	lots.pair()
	lots.decide(allDrawn)
	final := lots.pair()[0]
	if len(final.Section.Players) != 2 || len(final.Warnings) != 2 {
		t.Errorf("the final is %q with warnings %q, want two players, each drawn by lot", lots.fields(), final.Warnings)
	}
}

func TestLotsFollowTheSeed(t *testing.T) {
	draw := func(seed string) string {
		c := newClub(t, stages("advance: 1, seeding: lot")+"seed: "+seed, 12)
		c.pair()
		return c.fields()
	}
	if first, again, other := draw("1"), draw("1"), draw("2"); first != again || first == other {
		t.Errorf("seed 1 drew %q and %q; seed 2 drew %q", first, again, other)
	}
}

func TestOnePlayOffForATiedTitle(t *testing.T) {
	c := newClub(t, "play-off: true", 3)
	c.pair()
	c.decide(allDrawn)
	c.pair()
	c.wantFields("Play-off: p1 p2 p3")
	c.decide(allDrawn)
	c.wantComplete()
}

func TestSwissSectionsArePairedTogether(t *testing.T) {
	c := newClub(t, stages("advance: 1, system: swiss, rounds: 2"), 8)
	for round := 1; round <= 2; round++ {
		if paired := c.pair(); len(paired) != 2 || paired[1].Rounds[0].Number != round {
			t.Fatalf("round %d was paired as %+v", round, paired)
		}
		c.decide(favouriteWins)
	}
	c.pair()
	c.wantFields("Final: p1 p2")
}
