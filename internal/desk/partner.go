package desk

import (
	"fmt"

	"github.com/loatour/loatour/internal/notify"
)

// draftPartnership tells an entrant, and the partner whom they have named.
func (b *batch) draftPartnership(n notify.Notice) {
	t, entrant := n.Tournament, n.Event.Player
	if n.To.Handle == entrant {
		b.inform(n.To, t, "Your partner", fmt.Sprintf("Your entry for %s is changed: %s.", t.Name, n.Event.Detail))
		return
	}
	b.inform(n.To, t, "You are a partner", fmt.Sprintf("%s has named you as their partner in %s, so you play their second army.", entrant, t.Name)).
		show(b.whatComesNext(t)).add(`If you do not want to play, write "partner none".`)
}
