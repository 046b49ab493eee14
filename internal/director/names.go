package director

import (
	"cmp"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// directory finds a tournament's entrants by what people call them.
type directory struct {
	entrants []tournament.Entrant
	// These lead to indexes in entrants.
	byHandle, byName, byEmail map[string][]int
}

func (w *work) directory(entrants []tournament.Entrant) (*directory, error) {
	dir := &directory{entrants, map[string][]int{}, map[string][]int{}, map[string][]int{}}
	for i, e := range entrants {
		dir.add(i, e.Handle, e.Name, e.Email)
	}
	players, err := w.Players()
	for _, p := range players { // a merged player's old details still find the player they became
		for _, i := range dir.byHandle[strings.ToLower(p.MergedInto)] {
			dir.add(i, p.Handle, p.Name, p.Email)
		}
	}
	return dir, err
}

func (dir *directory) add(entrant int, handle, name, email string) {
	file := func(index map[string][]int, key string) {
		if key != "" {
			index[key] = append(index[key], entrant)
		}
	}
	file(dir.byHandle, strings.ToLower(handle))
	file(dir.byName, text.NameKey(name))
	file(dir.byEmail, strings.ToLower(email))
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
func (dir *directory) find(written string) ([]string, error) {
	var found []int
	switch l := readLabel(written); {
	case l.email != "":
		found = slices.Clone(dir.byEmail[strings.ToLower(l.email)])
	case len(dir.called(written)) > 0:
		found = dir.called(written)
	case l.aside != "": // both parts must mean the same entrant
		also := dir.called(l.aside)
		found = slices.DeleteFunc(dir.called(l.name), func(i int) bool { return !slices.Contains(also, i) })
	default:
		found = dir.called(l.name)
	}
	if len(found) == 0 {
		return nil, dir.stranger(written)
	}
	slices.Sort(found)
	var handles []string
	for _, i := range slices.Compact(found) {
		handles = append(handles, dir.entrants[i].Handle)
	}
	return handles, nil
}

func (dir *directory) called(name string) []int {
	return slices.Concat(dir.byHandle[text.Fold(name)], dir.byName[text.NameKey(name)])
}

func (dir *directory) stranger(written string) error {
	err := problem.New("%q is not in this tournament", written).WithCode(codeUnknownPlayer)
	if near, ok := dir.nearest(cmp.Or(readLabel(written).name, written)); ok {
		return err.WithHint("did you mean %s?", near)
	}
	return err.WithHint("'loatour entrant list' shows who is")
}

// nearest suggests the only entrant whose name has all these words, in any order, or else a near spelling.
func (dir *directory) nearest(name string) (string, bool) {
	var known, fuller []string
	words := text.Words(name)
	for _, e := range dir.entrants {
		known = append(known, e.Handle, e.Name)
		theirs := text.Words(e.Name)
		if len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(theirs, w) }) {
			fuller = append(fuller, e.Name)
		}
	}
	if len(fuller) == 1 {
		return fuller[0], true
	}
	return text.Nearest(name, known)
}
