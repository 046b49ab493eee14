package redact

import (
	"cmp"
	"slices"
	"strings"

	"github.com/loatour/loatour/tournament"
)

// mask knows what every player is called in public.
type mask struct {
	people    map[string]*person // by true handle
	addresses map[string]bool    // in lower case
	phrases   map[string]*person // by the folded words of each name and handle
	longest   int                // words in a phrase
}

// person is a player over all the years. An alias given in one tournament covers them all.
type person struct {
	handle, publicHandle string
	names, addresses     []string
	alias                string
}

func newMask(archive []*tournament.Tournament) *mask {
	m := &mask{people: map[string]*person{}, addresses: map[string]bool{}, phrases: map[string]*person{}}
	var inOrder []*person
	meet := func(e tournament.Entrant) {
		p := m.people[e.Handle]
		if p == nil {
			p = &person{handle: e.Handle}
			m.people[e.Handle] = p
			inOrder = append(inOrder, p)
		}
		if !slices.Contains(p.names, e.Name) {
			p.names = append(p.names, e.Name)
		}
		if e.Email != "" && !slices.Contains(p.addresses, e.Email) {
			p.addresses = append(p.addresses, e.Email)
		}
		p.alias = cmp.Or(publicName(e.Alias), p.alias)
		m.addresses[strings.ToLower(e.Email)] = true
	}
	for _, t := range archive {
		for _, e := range t.Entrants {
			meet(e)
		}
		for _, s := range t.Sections {
			for _, p := range s.Players {
				meet(p.Entrant)
			}
		}
	}
	m.giveHandles(inOrder)
	m.learnPhrases(inOrder)
	return m
}

func (m *mask) giveHandles(people []*person) {
	taken := map[string]bool{}
	for _, p := range people {
		taken[strings.ToLower(p.handle)] = true
	}
	for _, p := range people {
		p.publicHandle = p.handle
		if name := cmp.Or(p.alias, p.nameIfHandleIsAddress()); name != "" {
			p.publicHandle = tournament.MakeHandle(name, func(h string) bool { return taken[h] && h != p.handle })
			taken[p.publicHandle] = true
		}
	}
}

// nameIfHandleIsAddress catches a handle such as alder-example-org, which spells the player's
// address or was made from one that stood for a name. It returns the name to make another from.
func (p *person) nameIfHandleIsAddress() string {
	madeFrom := func(name string) bool {
		return hasAddress(name) && strings.HasPrefix(p.handle, tournament.MakeHandle(name, func(string) bool { return false }))
	}
	spells := func(address string) bool {
		return strings.Contains(strings.Join(foldedWords(p.handle), " "), strings.Join(foldedWords(address), " "))
	}
	if slices.ContainsFunc(p.names, madeFrom) || slices.ContainsFunc(p.addresses, spells) {
		return p.latestName()
	}
	return ""
}

func (p *person) latestName() string { return publicName(p.names[len(p.names)-1]) }

func (m *mask) handle(handle string) string {
	if p := m.people[handle]; p != nil {
		return p.publicHandle
	}
	return handle
}

func (m *mask) entrant(e tournament.Entrant) tournament.Entrant {
	p := m.people[e.Handle]
	return tournament.Entrant{Handle: p.publicHandle, Name: cmp.Or(p.alias, publicName(e.Name)), Rating: e.Rating, Status: e.Status}
}
