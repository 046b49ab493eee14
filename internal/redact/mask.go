package redact

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/loatour/loatour/tournament"
)

// Mask knows what every player is called in public. It is safe for concurrent use.
type Mask struct {
	people    map[string]*person // by true handle
	addresses map[string]bool    // in lower case
	anyHidden bool
	phrases   func() phrases // worked out only if a text has to be searched
}

// person is a player over all the years. An alias given in one tournament covers them all.
type person struct {
	handle, publicHandle string
	names, addresses     []string
	alias                string
}

// New returns the mask for a club's people, who may each be listed several times. Of two with the
// same alias, the first gets the plainer handle.
func New(everybody []tournament.Entrant) *Mask {
	m := &Mask{people: map[string]*person{}, addresses: map[string]bool{}}
	var inOrder []*person
	for _, e := range everybody {
		if m.people[e.Handle] == nil {
			m.people[e.Handle] = &person{handle: e.Handle}
			inOrder = append(inOrder, m.people[e.Handle])
		}
		m.people[e.Handle].learn(e)
		m.addresses[strings.ToLower(e.Email)] = true
	}
	m.giveHandles(inOrder)
	m.anyHidden = slices.ContainsFunc(inOrder, (*person).hidden)
	m.phrases = sync.OnceValue(func() phrases { return learnPhrases(inOrder) })
	return m
}

// Everybody lists the people of some tournaments, for [New].
func Everybody(archive []*tournament.Tournament) []tournament.Entrant {
	var all []tournament.Entrant
	for _, t := range archive {
		for _, e := range t.Entrants {
			if all = append(all, e); e.Partner.Handle != "" {
				all = append(all, e.Partner.Person())
			}
		}
		for _, s := range t.Sections {
			for _, p := range s.Players {
				all = append(all, p.Entrant)
			}
		}
	}
	return all
}

func (p *person) learn(e tournament.Entrant) {
	if !slices.Contains(p.names, e.Name) {
		p.names = append(p.names, e.Name)
	}
	if e.Email != "" && !slices.Contains(p.addresses, e.Email) {
		p.addresses = append(p.addresses, e.Email)
	}
	p.alias = cmp.Or(PublicName(e.Alias), p.alias)
}

func (m *Mask) giveHandles(people []*person) {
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
		// An address has several words, so most handles are cleared without a search.
		return strings.ContainsAny(p.handle, "._-") &&
			strings.Contains(strings.Join(foldedWords(p.handle), " "), strings.Join(foldedWords(address), " "))
	}
	if slices.ContainsFunc(p.names, madeFrom) || slices.ContainsFunc(p.addresses, spells) {
		return p.latestName()
	}
	return ""
}

func (p *person) latestName() string { return PublicName(p.names[len(p.names)-1]) }

func (m *Mask) handle(handle string) string {
	if p := m.people[handle]; p != nil {
		return p.publicHandle
	}
	return handle
}

// Name returns the published name of the person with a true handle.
func (m *Mask) Name(handle string) string {
	if p := m.people[handle]; p != nil {
		return cmp.Or(p.alias, p.latestName())
	}
	return handle
}

// Entrant has no address, and any alias in place of the name and handle. An alias has no club or
// country either, which could tell who is behind it.
func (m *Mask) Entrant(e tournament.Entrant) tournament.Entrant {
	p := m.people[e.Handle]
	public := tournament.Entrant{
		Handle: p.publicHandle, Name: cmp.Or(p.alias, PublicName(e.Name)), Rating: e.Rating, Status: e.Status, Categories: e.Categories,
	}
	if p.alias == "" {
		public.Club, public.Country = withoutAddresses(e.Club), withoutAddresses(e.Country)
	}
	if m.people[e.Partner.Handle] != nil {
		partner := m.Entrant(e.Partner.Person())
		public.Partner = tournament.Partner{Handle: partner.Handle, Name: partner.Name}
	}
	return public
}
