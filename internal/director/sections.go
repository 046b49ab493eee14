package director

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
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

// FindSection returns the section with a name, in any letter case, or the only one with that
// letter. With no name, it returns the only one of the sections.
func FindSection(sections []tournament.Section, name string) (*tournament.Section, error) {
	var names []string
	var lettered []*tournament.Section
	for i, s := range sections {
		if strings.HasSuffix(text.Fold(s.Name), " "+text.Fold(name)) {
			lettered = append(lettered, &sections[i])
		}
		if name == "" && len(sections) == 1 || name != "" && text.Fold(s.Name) == text.Fold(name) {
			return &sections[i], nil
		}
		names = append(names, "'"+s.Name+"'")
	}
	switch {
	case len(lettered) == 1:
		return lettered[0], nil
	case len(sections) == 0 || sections[0].Name == "" && len(sections) == 1:
		return nil, problem.New("this tournament has no sections").WithHint("leave out --section")
	case name == "":
		return nil, problem.New("there are %d sections", len(sections)).WithHint("give --section %s", text.List(names, "or"))
	}
	return nil, problem.New("there is no section %q here", name).WithHint("choose from %s", text.List(names, "or"))
}
