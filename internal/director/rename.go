package director

import (
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// rename gives a player another handle, in every tournament. The old one still finds them.
func (w *work) rename(known *register, p *roster.Player, handle string) error {
	if err := tournament.CheckHandle(handle); err != nil {
		return problem.Wrap(err)
	}
	if owner := known.withHandle(handle); owner != nil && owner != p {
		was := "is"
		if !strings.EqualFold(owner.Handle, handle) {
			was = "was"
		}
		return problem.New("the handle %s %s %s's", handle, was, owner.Name).
			WithRemedy(remedy.Remedy{Do: remedy.MergeOrReaddress, Player: p.Handle, Other: owner.Handle})
	}
	return w.RenamePlayer(p.Handle, handle)
}
