package tournament

import (
	"testing"

	"github.com/loatour/loatour/referee"
)

func TestDecide(t *testing.T) {
	const theBoard = -1
	var (
		connected = NewOutcome(referee.BlackWins, referee.ByConnection)
		drawn     = Ruling{Authority: ByDirector, Outcome: NewOutcome(referee.Draw, referee.ByRuling)}
		annulled  = Ruling{Authority: ByDirector, Outcome: NewOutcome(referee.BothLose, referee.ByRuling)}
		withdrawn = Ruling{Authority: ByDirector, Outcome: annulled.Outcome, Withdrawn: true}
		late      = Ruling{Authority: ByClock, Outcome: NewOutcome(referee.WhiteWins, referee.ByTime)}
		resigned  = Ruling{Authority: ByPlayers, Outcome: NewOutcome(referee.BlackWins, referee.ByResignation)}
	)
	for name, c := range map[string]struct {
		board   Outcome
		rulings []Ruling
		want    int
	}{
		"an open game stays open":            {Outcome{}, nil, theBoard},
		"the director outranks the board":    {connected, []Ruling{drawn}, 0},
		"the director outranks a later flag": {Outcome{}, []Ruling{drawn, late}, 0},
		"the board outranks the clock":       {connected, []Ruling{late}, theBoard},
		"the later ruling supersedes":        {connected, []Ruling{drawn, annulled}, 1},
		"the later of the rest supersedes":   {Outcome{}, []Ruling{late, resigned}, 1},
		"withdrawal uncovers a ruling":       {connected, []Ruling{drawn, withdrawn}, 0},
		"withdrawal uncovers the board":      {connected, []Ruling{withdrawn}, theBoard},
	} {
		wantOutcome, wantRuling := c.board, (*Ruling)(nil)
		if c.want != theBoard {
			wantOutcome, wantRuling = c.rulings[c.want].Outcome, &c.rulings[c.want]
		}
		if outcome, ruling := Decide(c.board, c.rulings); outcome != wantOutcome || ruling != wantRuling {
			t.Errorf("%s: got %+v by %+v", name, outcome, ruling)
		}
	}
}
