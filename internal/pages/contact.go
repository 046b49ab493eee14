package pages

import (
	"net/mail"
	"net/url"

	"github.com/loatour/loatour/tournament"
)

// contact is a way to reach a director: through the club's desk, or as an event's settings say.
type contact struct {
	tournament.Director
	Desk  string
	About string // the event's name
}

// Contacts returns the desk, and the director of each running event that names a way to reach
// them. With none of those, the latest event's director will know whom to ask.
func (s frontPage) Contacts() []contact {
	var contacts []contact
	if s.Desk != "" {
		contacts = append(contacts, contact{Desk: s.Desk})
	}
	reachable := s.newestFirst(func(e *event) bool { return e.Director.Contact != "" })
	for _, e := range reachable {
		if e.Running() {
			contacts = append(contacts, contact{Director: e.Director, About: e.Name})
		}
	}
	if len(contacts) == 0 && len(reachable) > 0 {
		return []contact{{Director: reachable[0].Director}}
	}
	return contacts
}

// Link is empty unless the contact is an email address or a web page.
func (c contact) Link() string {
	if address, err := mail.ParseAddress(c.Contact); err == nil && address.Address == c.Contact {
		return "mailto:" + c.Contact
	}
	if page, err := url.Parse(c.Contact); err == nil && (page.Scheme == "https" || page.Scheme == "http") {
		return c.Contact
	}
	return ""
}
