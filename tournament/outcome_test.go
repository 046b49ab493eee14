package tournament

import (
	"testing"

	"github.com/loatour/loatour/referee"
)

func TestOutcomeKeepsItsResult(t *testing.T) {
	for _, result := range []referee.Result{referee.BlackWins, referee.WhiteWins, referee.Draw, referee.BothLose} {
		for reason, played := range map[referee.Reason]bool{referee.ByRuling: true, referee.ByForfeit: false} {
			if o := NewOutcome(result, reason); o.Result() != result || !o.Decided() || o.Played != played {
				t.Errorf("%s by %s: got %+v", result, reason, o)
			}
		}
	}
	if o := NewOutcome(referee.Unfinished, referee.ByTime); o != (Outcome{}) || o.Decided() || o.Result() != referee.Unfinished {
		t.Errorf("an unfinished game has the outcome %+v", o)
	}
}

func TestPenaltyGoesToWhoeverGotMore(t *testing.T) {
	o := Outcome{Black: Loss, White: Draw}
	if o.Result() != referee.WhiteWins || o.Score(referee.Black) != Loss || o.Score(referee.White) != Draw {
		t.Errorf("got %s, %s against %s", o.Result(), o.Score(referee.Black), o.Score(referee.White))
	}
}

func TestDescribe(t *testing.T) {
	for want, outcome := range map[string]Outcome{
		"unfinished":                                      {},
		"alder won by connection":                         NewOutcome(referee.BlackWins, referee.ByConnection),
		"birch won on time":                               NewOutcome(referee.WhiteWins, referee.ByTime),
		"birch won with the last piece":                   NewOutcome(referee.WhiteWins, referee.ByLastPiece),
		"alder won with the side to move blocked":         NewOutcome(referee.BlackWins, referee.ByBlocked),
		"drawn by simultaneous connection":                NewOutcome(referee.Draw, referee.BySimultaneous),
		"both lost by forfeit":                            NewOutcome(referee.BothLose, referee.ByForfeit),
		"birch won":                                       NewOutcome(referee.WhiteWins, referee.ByReport),
		"drawn by adjudication":                           NewOutcome(referee.Draw, referee.ByAdjudication),
		"a draw for alder and a loss for birch by ruling": {Black: Draw, White: Loss, Reason: referee.ByRuling},
	} {
		if got := outcome.Describe("alder", "birch"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
