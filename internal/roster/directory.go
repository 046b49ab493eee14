package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// CodeUnknownPlayer marks a name that fits nobody.
const CodeUnknownPlayer = "unknown-player"

// Directory finds a tournament's entrants by what people call them.
type Directory struct {
	entrants []tournament.Entrant
	// These lead to indexes in entrants.
	byHandle, byName, byEmail map[string][]int
}

// NewDirectory indexes some entrants. Of the club's players it needs those who were merged, whose
// old details still find the entrant they became.
func NewDirectory(entrants []tournament.Entrant, players []Player) *Directory {
	dir := &Directory{entrants, map[string][]int{}, map[string][]int{}, map[string][]int{}}
	for i, e := range entrants {
		dir.add(i, e.Handle, e.Name, e.Email)
	}
	for _, p := range players {
		for _, i := range dir.byHandle[strings.ToLower(p.MergedInto)] {
			dir.add(i, p.Handle, p.Name, p.Email)
		}
	}
	return dir
}

func (dir *Directory) add(entrant int, handle, name, email string) {
	file := func(index map[string][]int, key string) {
		if key != "" {
			index[key] = append(index[key], entrant)
		}
	}
	file(dir.byHandle, strings.ToLower(handle))
	file(dir.byName, text.NameKey(name))
	file(dir.byEmail, strings.ToLower(email))
}

// One returns the only entrant whom a handle, name or address can mean.
func (dir *Directory) One(written string) (*tournament.Entrant, error) {
	handles, err := dir.Find(written)
	if err != nil {
		return nil, err
	}
	// A handle names one entrant, even if it is also another's name.
	for i, e := range dir.entrants {
		if strings.EqualFold(e.Handle, written) || len(handles) == 1 && e.Handle == handles[0] {
			return &dir.entrants[i], nil
		}
	}
	return nil, problem.New("%q could be %s", written, text.List(handles, "or")).WithHint("give the handle")
}

// Find returns the handles of all whom a handle, name or address could mean.
func (dir *Directory) Find(written string) ([]string, error) {
	var found []int
	switch l := ReadLabel(written); {
	case l.Email != "":
		found = slices.Clone(dir.byEmail[strings.ToLower(l.Email)])
	case len(dir.called(written)) > 0:
		found = dir.called(written)
	case l.Aside != "": // both parts must mean the same entrant
		also := dir.called(l.Aside)
		found = slices.DeleteFunc(dir.called(l.Name), func(i int) bool { return !slices.Contains(also, i) })
	default:
		found = dir.called(l.Name)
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

func (dir *Directory) called(name string) []int {
	return slices.Concat(dir.byHandle[text.Fold(name)], dir.byName[text.NameKey(name)])
}

func (dir *Directory) stranger(written string) error {
	err := problem.New("%q is not in this tournament", written).WithCode(CodeUnknownPlayer)
	if near, ok := dir.nearest(cmp.Or(ReadLabel(written).Name, written)); ok {
		return err.WithHint("did you mean %s?", near)
	}
	return err.WithRemedy(remedy.Remedy{Do: remedy.ListEntrants})
}

// nearest suggests the only entrant whose name has all these words, in any order, or else a near spelling.
func (dir *Directory) nearest(name string) (string, bool) {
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
