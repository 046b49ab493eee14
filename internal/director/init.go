package director

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// Init creates a tournament from a settings file, with the entrants that it lists.
func (d *Director) Init(ctx context.Context, file string, event intake.Event) (entered []Admission, err error) {
	err = d.write(ctx, func(w *work) error {
		t, err := w.create(event.Settings, journal.Init)
		if err != nil {
			return err
		}
		entered, err = w.enterListed(t, file, event.Entrants)
		return err
	})
	return entered, err
}

func (w *work) create(s tournament.Settings, kind journal.Kind) (*tournament.Tournament, error) {
	headings, err := w.Headings()
	if err != nil {
		return nil, err
	}
	for _, h := range headings {
		if strings.EqualFold(h.ID, s.ID) {
			return nil, problem.New("there is a tournament %s already", h.ID).
				WithRemedy(remedy.Remedy{Do: remedy.ChooseAnotherID})
		}
	}
	if err := w.AddTournament(s, w.at); err != nil {
		return nil, err
	}
	t := &tournament.Tournament{Settings: s, Created: w.at}
	return t, w.log(journal.Event{Kind: kind, Tournament: s.ID}, "created %s", s.Name)
}
