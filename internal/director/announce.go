package director

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
)

// Announce has the desk write to a tournament's entrants. It returns how many have an address,
// and who has none.
func (d *Director) Announce(ctx context.Context, tournamentID, subject, body string) (reached int, missed []string, err error) {
	err = d.write(ctx, func(w *work) error {
		t, err := w.heading(tournamentID)
		if err != nil {
			return err
		}
		entrants, err := w.Entrants(t.ID)
		if err != nil {
			return err
		}
		for _, e := range entrants {
			switch {
			case e.Status.Left():
			case e.Email == "":
				missed = append(missed, e.Handle)
			default:
				reached++
			}
		}
		e := journal.Event{Kind: journal.Announce, Tournament: t.ID, Message: strings.Trim(text.Printable(body), "\n")}
		return w.log(e, "%s", text.Line(subject))
	})
	return reached, missed, err
}
