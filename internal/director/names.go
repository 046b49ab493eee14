package director

import (
	"net/mail"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/problem"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/internal/text"
	"github.com/loatour/loatour/tournament"
)

// directory finds a tournament's entrants by what people call them.
type directory struct {
	entrants []tournament.Entrant
	merged   []store.Player // whose old handles and names still find the player they became
}

func (w *work) directory(entrants []tournament.Entrant) (directory, error) {
	players, err := w.Players()
	return directory{entrants, slices.DeleteFunc(players, func(p store.Player) bool { return p.MergedInto == "" })}, err
}

// entrant finds the one entrant whom a director's argument names.
func (w *work) entrant(t *tournament.Tournament, written string) (*tournament.Entrant, error) {
	dir, err := w.directory(t.Entrants)
	if err != nil {
		return nil, err
	}
	handles, err := dir.find(written)
	if err != nil {
		return nil, err
	}
	// A handle names one entrant, even if it is also another's name.
	for i, e := range t.Entrants {
		if strings.EqualFold(e.Handle, written) || len(handles) == 1 && e.Handle == handles[0] {
			return &t.Entrants[i], nil
		}
	}
	return nil, problem.New("%q could be %s", written, text.List(handles, "or")).WithHint("give the handle")
}

// find returns the handles of all whom a handle, name or address could mean.
func (dir directory) find(written string) ([]string, error) {
	is := matcher(written)
	var handles []string
	for _, e := range dir.entrants {
		formerly := func(p store.Player) bool { return p.MergedInto == e.Handle && is(p.Handle, p.Name, p.Email) }
		if is(e.Handle, e.Name, e.Email) || slices.ContainsFunc(dir.merged, formerly) {
			handles = append(handles, e.Handle)
		}
	}
	if len(handles) == 0 {
		return nil, dir.stranger(written)
	}
	return handles, nil
}

func matcher(written string) func(handle, name, email string) bool {
	if a, err := mail.ParseAddress(written); err == nil {
		return func(_, _, email string) bool { return strings.EqualFold(email, a.Address) }
	}
	folded, key := text.Fold(written), text.NameKey(written)
	return func(handle, name, _ string) bool {
		return strings.EqualFold(handle, folded) || key != "" && text.NameKey(name) == key
	}
}

func (dir directory) stranger(written string) error {
	err := problem.New("%q is not in this tournament", written).WithCode(codeUnknownPlayer)
	var known []string
	for _, e := range dir.entrants {
		known = append(known, e.Handle, e.Name)
	}
	if near, ok := text.Nearest(written, known); ok {
		return err.WithHint("did you mean %s?", near)
	}
	return err.WithHint("'loatour entrant list' shows who is")
}
