package director

import (
	"cmp"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// register is everybody the club knows, indexed to recognise a player who comes back.
type register struct {
	byHandle map[string]*roster.Player
	byEmail  map[string]*roster.Player
	byName   map[string][]*roster.Player
	reserved map[string]bool // handles that rows still to come ask for
}

func (w *work) register() (*register, error) {
	players, err := w.Players()
	r := &register{
		byHandle: map[string]*roster.Player{},
		byEmail:  map[string]*roster.Player{},
		byName:   map[string][]*roster.Player{},
		reserved: map[string]bool{},
	}
	for i := range players {
		r.index(&players[i])
	}
	return r, err
}

func (r *register) index(p *roster.Player) {
	r.byHandle[strings.ToLower(p.Handle)] = p
	if p.Email != "" {
		r.byEmail[strings.ToLower(p.Email)] = p
	}
	if key := text.NameKey(p.Name); key != "" {
		r.byName[key] = append(r.byName[key], p)
	}
}

// kept follows a merge.
func (r *register) kept(p *roster.Player) *roster.Player {
	if p != nil && p.MergedInto != "" {
		return r.byHandle[strings.ToLower(p.MergedInto)]
	}
	return p
}

func (r *register) withHandle(handle string) *roster.Player {
	return r.kept(r.byHandle[strings.ToLower(handle)])
}

func (r *register) withEmail(email string) *roster.Player {
	return r.kept(r.byEmail[strings.ToLower(email)])
}

// identify finds a player by handle or address, which are proof enough. It returns nil for neither.
func (r *register) identify(e tournament.Entrant) (*roster.Player, error) {
	named, addressed := r.withHandle(e.Handle), r.withEmail(e.Email)
	switch {
	case named == nil || named == addressed:
		return addressed, nil
	case addressed != nil:
		return nil, problem.New("the handle is %s's, but the address is %s's", named.Handle, addressed.Handle).
			WithRemedy(remedy.Remedy{Do: remedy.MergeOrCorrect, Player: named.Handle, Other: addressed.Handle})
	case e.Email != "" && named.Email != "" && text.NameKey(e.Name) != text.NameKey(named.Name):
		return nil, problem.New("the handle %s belongs to %s, who has another address", named.Handle, named.Name).
			WithRemedy(remedy.Remedy{Do: remedy.ChooseAnotherHandle})
	}
	return named, nil
}

// mergedAs returns the player whom an entry means, if it has the details of a duplicate that was
// merged into them.
func (r *register) mergedAs(e tournament.Entrant) *roster.Player {
	p := cmp.Or(r.byEmail[strings.ToLower(e.Email)], r.byHandle[strings.ToLower(e.Handle)])
	if named := r.byName[text.NameKey(e.Name)]; e.Email == "" && e.Handle == "" && len(named) == 1 {
		p = named[0]
	}
	if _, err := r.identify(e); err != nil || p == nil || p.MergedInto == "" {
		return nil
	}
	return r.kept(p)
}

// namesakes returns the players with a name, however it is spelt.
func (r *register) namesakes(name string) []*roster.Player {
	var found []*roster.Player
	seen := map[*roster.Player]bool{nil: true}
	for _, p := range r.byName[text.NameKey(name)] {
		if p = r.kept(p); !seen[p] {
			seen[p], found = true, append(found, p)
		}
	}
	return found
}

// add registers a new player, making a handle if there is none.
func (r *register) add(e tournament.Entrant) *roster.Player {
	p := &roster.Player{Handle: e.Handle, Name: e.Name, Email: e.Email, Alias: e.Alias}
	if p.Handle == "" {
		p.Handle = tournament.MakeHandle(e.Name, func(handle string) bool { return r.byHandle[handle] != nil || r.reserved[handle] })
	}
	r.index(p)
	return p
}

// update takes over what an entry says of a known player, and tells what changed.
func (r *register) update(p *roster.Player, e tournament.Entrant) (changes []string) {
	if r.byEmail[strings.ToLower(e.Email)] == nil && e.Email != "" {
		changes = append(changes, changed("address", p.Email, e.Email))
		delete(r.byEmail, strings.ToLower(p.Email))
		p.Email, r.byEmail[strings.ToLower(e.Email)] = e.Email, p
	}
	// A list that has only a handle for a name, or respells it, is no reason to lose the better one.
	same := text.NameKey(e.Name) == text.NameKey(p.Name) && p.Name != p.Handle || e.Name == p.Handle
	if !same && e.Name != p.Name {
		changes = append(changes, changed("name", p.Name, e.Name))
		p.Name = e.Name
	}
	if e.Alias != "" && e.Alias != p.Alias {
		changes = append(changes, changed("alias", p.Alias, e.Alias))
		p.Alias = e.Alias
	}
	return changes
}

func changed(what, from, to string) string {
	return what + " " + cmp.Or(from, "none") + " -> " + cmp.Or(to, "none")
}
