package director

import (
	"context"

	"github.com/loatour/loatour/tournament"
)

// Sections returns a tournament and its sections in stage order. Before the first pairing the
// field is the one section, with the byes and forbidden pairs that have been asked for.
// The games come without their moves and times.
func (d *Director) Sections(ctx context.Context, id string) (t *tournament.Tournament, sections []tournament.Section, err error) {
	err = d.read(ctx, func(w *work) error {
		if t, err = w.heading(id); err != nil {
			return err
		}
		if err := w.LoadResults(t); err != nil {
			return err
		}
		if sections = t.Sections; len(sections) > 0 {
			return nil
		}
		sections = t.Current()
		return w.LoadRequests(t.ID, &sections[0])
	})
	return t, sections, err
}
