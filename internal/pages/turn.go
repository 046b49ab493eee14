package pages

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// Open reports whether the game has no result, and may yet get one.
func (g *game) Open() bool { return !g.Outcome.Decided() && g.Event().Running() }

// InPlay reports whether the game is open and has begun.
func (g *game) InPlay() bool { return g.Open() && (g.Turn.Started || g.Plies > 0) }

// Mover is the player who is to move, or nil if the game waits for nobody's move.
func (g *game) Mover() *entry {
	if !g.Open() || !g.Turn.Started || g.Turn.Claimed {
		return nil
	}
	return g.player(g.Turn.Side)
}

// Waiting says what the game waits for and until when. It is empty if that is not known.
func (g *game) Waiting() string {
	switch mover := g.Mover(); {
	case mover != nil:
		name := mover.Name
		if g.Turn.Partner {
			name = mover.Partner.Name
		}
		return name + " (" + g.Turn.Side.String() + ") to move" + g.deadline()
	case g.Open() && g.Turn.Claimed:
		return "A result has been claimed, and waits to be confirmed."
	}
	return ""
}

// deadline ends the sentence that says who is to move.
func (g *game) deadline() string {
	var b strings.Builder
	turn, e := g.Turn, g.Event()
	if turn.Due != 0 {
		write(&b, " by ", e.Moment(turn.Due.Time()))
	}
	b.WriteString(".")
	if turn.Untold {
		b.WriteString(" Their clock starts when they have been told.")
	}
	if turn.Extension > 0 {
		write(&b, " The director has extended the game by ", text.Count(turn.Extension, "day"), ".")
	}
	if turn.Vacation != 0 {
		write(&b, " The clock stops for a vacation until ", e.Date(turn.Vacation.Time()), ".")
	}
	if turn.Paused {
		b.WriteString(" The clocks are paused.")
	}
	return b.String()
}
