package desk_test

import "testing"

func TestConditionalMovesArePlayedAndKeptSecret(t *testing.T) {
	for _, lines := range []string{
		"d1-b3\nif h5-g4 then b1-b4 if g4xg1 then b4-e7",
		"d1-b3, if h5-g4 then b1-b4\nif g4xg1 then b4-e7",
		"d1-b3\nif a2-c2 then c1-a3; if h5-g4 then b1-b4, if g4xg1 then b4-e7",
		"d1-b3\nIf you play h5-g4\nthen I play b1-b4\n  if g4-g1 then b4-e7\nif a2-c2 then c1-c3",
	} {
		c := newGame(t, "")
		c.wantLetters(c.say("alder", lines), "alder birch")
		c.wantTold("alder", "after h5-g4 you play b1-b4; after g4xg1 you play b4-e7")
		c.write("stranger", "show 1", "")
		c.say("birch", "conditionals")
		for _, l := range append(c.inbox["birch"], c.inbox["stranger"]...) {
			if l.says("b1-b4") || l.says("h5-g4") {
				t.Fatalf("%s is told:\n%s", l.to, l.FullText)
			}
		}
		c.say("birch", "h5-g4")
		c.wantTold("birch", "You played h5-g4", "alder played b1-b4", "It is your move")
		c.say("birch", "g4xg1")
		c.wantGame(1, 5, "unfinished")
	}
}

func TestConditionalMovesAreListedAndCancelled(t *testing.T) {
	c := newGame(t, "")
	c.play(1, "d1-b3")
	c.write("alder", "", "if h5-g4 then b1-b4")
	c.wantLetters(c.say("alder", "confirm"), "alder")
	c.say("alder", "conditionals")
	c.wantTold("alder", "after h5-g4 you play b1-b4")
	c.wantLetters(c.say("alder", "cancel conditionals"), "alder")
	c.play(1, "h5-g4")
	c.wantGame(1, 2, "unfinished")
}

func TestAPlanThatFailsIsNotPassedOnEither(t *testing.T) {
	for _, line := range []string{
		"if h5-g4 then b1-b5", "if anything then b1-b4", "if h5-g4 or h5-f5 then b1-b4", "if h5-g4 then resign",
		"If h5-g4 then I would play b1-b4", "if h5-g4 is played then b1-b4", "if h5-g4 then b1-b4. I had no better idea",
	} {
		c := newGame(t, "")
		c.say("alder", "d1-b3\n"+line)
		if c.wantTold("alder", "You played d1-b3", "Not done"); c.last("birch").says("writes:") {
			t.Errorf("%q was passed on", line)
		}
	}
	c := newGame(t, "")
	c.say("alder", "d1-b3\nIf I had played b1-b3, you would have a2-c2")
	c.wantTold("birch", "If I had played")
}

func TestAnIndentedPlanGoesOnFromTheLineThatItIsUnder(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	c.say("alder", "d1-b3\nConditional moves:\n  if h5-g4 then b1-b4\n    if a7-c7 then g1xg4\n    if g4xg1 then b4-e7\n  if a2-c2 then b1-b4")
	c.wantTold("alder", "It is birch's turn", "- after h5-g4 you play b1-b4; after a7-c7 you play g1xg4 "+
		"- after h5-g4 you play b1-b4; after g4xg1 you play b4-e7 - after a2-c2 you play b1-b4")
	if c.last("alder").says("are changed. Your conditional moves are changed") || c.last("birch").says("writes:") {
		t.Errorf("alder is told:\n%s\nand birch:\n%s", c.last("alder").FullText, c.last("birch").FullText)
	}
}

func TestAPlanWaitsWithAMoveThatNeedsConfirming(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	c.wantLetters(c.write("alder", "move 1 d1-b3", "Conditional: h5-g4 b1-b4\nif g4xg1 then b4-e7"), "alder")
	c.wantTold("alder", "asks to play d1-b3", "after h5-g4 you play b1-b4")
	c.say("alder", "confirm")
	c.say("birch", "h5-g4")
	c.say("birch", "g4xg1")
	c.wantGame(1, 5, "unfinished")
}

func TestAPlanCanBeASubject(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	c.play(1, "d1-b3")
	c.write("alder", "if h5-g4 then b1-b4", "")
	c.say("alder", "confirm")
	c.say("birch", "h5-g4")
	c.wantGame(1, 3, "unfinished")
}
