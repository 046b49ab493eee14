package desk_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
)

func TestASeasonWithUnfinishedGamesReachesAChampion(t *testing.T) {
	c := newClub(t, `schedule: {start: 2026-10-01, end: 2026-10-20, at-end: adjudicate}
stages: [{name: Sections, end: 2026-10-05, advance: 2}, {name: Final}]`, "alder", "birch", "cedar")
	c.sync()
	almost := strings.TrimSuffix(shortest, " e1-e5")
	c.play(1, almost)
	c.play(2, almost)
	c.pass(6)
	for id, want := range map[int]referee.Result{1: referee.BlackWins, 2: referee.BlackWins, 3: referee.Draw} {
		if got := c.game(id).Outcome; got.Result() != want || got.Reason != referee.ByAdjudication {
			t.Errorf("game %d: got %+v, want %s by adjudication", id, got, want)
		}
	}
	for _, player := range c.game(1).Players() {
		if l := c.about(player, 1); !l.says("The winning line: 5. e1-e5") {
			t.Errorf("%s is not told the line:\n%s", player, l.FullText)
		}
	}

	c.play(4, almost)
	c.pass(16)
	champion := c.game(4).Black
	if c.tournament("open").Running() {
		t.Fatal("it is still running")
	}
	c.wantOnlyNewsForDirector()
	c.wantTold(champion, " 1 "+champion)
	if audit, err := c.d.Verify(t.Context(), func(int, int) {}); err != nil || len(audit.Faults) > 0 {
		t.Errorf("verify: %v, %v", audit.Faults, err)
	}
}

func TestALossOnTimeComesBeforeAdjudication(t *testing.T) {
	c := newGame(t, "clock: {days-per-move: 2, reminder-days: 0}\nschedule: {end: 2026-10-20, at-end: adjudicate}")
	c.play(1, strings.TrimSuffix(shortest, " e1-e5"))
	c.wait(30 * day)
	c.sync()
	c.wantGame(1, 8, "birch won on time")
}
