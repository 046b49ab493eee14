package letter

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// Turn tells a player whose move it is, and which side is theirs.
type Turn struct {
	Whose string // a sentence
	Side  referee.Side
	Army  referee.Army // the reader's, if a partner has the side's other one
	How   string       // to move; empty if the move is not the reader's
}

func (t Turn) text() string {
	mark := "ox"[t.Side]
	if t.Army.IsSecond() {
		mark = "OX"[t.Side]
	}
	return wrap(text.Join("\n", fmt.Sprintf("%s You are %s (%c).", t.Whose, t.Side, mark), t.How))
}

func (t Turn) html() string {
	side := fmt.Sprintf(" You are %s.", t.Side)
	if t.Army != referee.NoArmy {
		side = fmt.Sprintf(" You are %s, with %s.", t.Side, piecesOf(t.Army))
	}
	if t.How == "" {
		return Paragraph(t.Whose + side).html()
	}
	return panel(callOut, bold(t.Whose)+escape(side+"\n"+t.How))
}
