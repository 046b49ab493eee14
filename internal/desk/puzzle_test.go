package desk_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/study"
)

func TestPuzzlesByMailAreJudgedAndNeverRepeated(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	verdicts := map[string]bool{}
	for _, p := range study.Collect(nil) {
		c.wantLetters(c.say("alder", "puzzle"), "alder")
		c.wantTold("alder", p.Task(), "Ohs Black", "from a generated game")
		set, right := c.last("alder"), p.Solution()[0]
		if !strings.Contains(set.Subject, p.ID) || set.says(right) {
			t.Fatalf("the letter should set puzzle %s, and not solve it", p.ID)
		}
		for verdict, move := range attemptsAt(t, p) {
			if !verdicts[verdict] {
				verdicts[verdict] = true
				c.reply(set, "I think "+move+", but I am not sure.")
				c.wantTold("alder", move+" "+verdict, "The solution: ", right)
			}
		}
	}
	if len(verdicts) != 4 {
		t.Errorf("only these verdicts were tried: %v", verdicts)
	}
	c.say("alder", "puzzle please")
	c.wantTold("alder", "You have had all")
	c.write("stranger", "puzzle", "")
	c.wantTold("stranger", study.Collect(nil)[0].Task())
}

// attemptsAt returns a first move for each verdict that a puzzle can give.
func attemptsAt(t *testing.T, p study.Puzzle) map[string]string {
	t.Helper()
	position, err := p.Rules.ParseFEN(p.FEN)
	if err != nil {
		t.Fatal(err)
	}
	attempts := map[string]string{}
	for _, move := range study.Words(position.LegalMoves()) {
		switch {
		case move == p.Solution()[0]:
			attempts["is right"] = move
		case p.Kind == study.Defence:
			attempts["loses"] = move
		case slices.Contains(p.Turn.Slower, move):
			attempts["is a slower win"] = move
		default:
			attempts["does not win"] = move
		}
	}
	return attempts
}

func TestAReplyToAPuzzleDoesNothingInAGame(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	c.say("alder", "puzzle")
	for _, words := range []string{"a1-h7", "d1-b3", "resign", "d1-b3", "No idea, I give up", "d1-b3", "draw", shortest} {
		c.say("alder", words)
		c.wantGame(1, 0, "unfinished")
	}
	c.say("alder", "move 1 d1-b3")
	c.wantGame(1, 1, "unfinished")
}
