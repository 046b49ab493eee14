package pages

import (
	"cmp"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/outline"
)

const (
	feedLength     = 200 // entries
	pairingsListed = 40  // in one entry
)

// The parts of RFC 4287 that we use.
type (
	atomFeed struct {
		XMLName xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
		ID      string      `xml:"id"`
		Title   string      `xml:"title"`
		Updated time.Time   `xml:"updated"`
		Author  string      `xml:"author>name"`
		Links   []atomLink  `xml:"link"`
		Entries []atomEntry `xml:"entry"`
	}
	atomEntry struct {
		ID      string    `xml:"id"`
		Title   string    `xml:"title"`
		Updated time.Time `xml:"updated"`
		Link    atomLink  `xml:"link"`
		Summary string    `xml:"summary"`
	}
	atomLink struct {
		Rel  string `xml:"rel,attr"`
		Href string `xml:"href,attr"`
	}
)

// news is a result or, if it has a round, that round's pairings.
type news struct {
	at    outline.Moment
	game  *game // the round's first
	round *round
}

func (s *Site) writeFeed(w io.Writer) error {
	founded := time.Unix(0, 0)
	if len(s.events) > 0 {
		founded = s.events[0].Created
	}
	feed := atomFeed{
		ID: feedID(founded, "feed", 0), Title: s.Title, Author: s.Title, Updated: atomTime(founded),
		Links: []atomLink{{"self", s.address("feed.xml")}, {"alternate", s.address("index.html")}},
	}
	for i, n := range s.latestNews() {
		if i == 0 {
			feed.Updated = atomTime(n.at.Time())
		}
		feed.Entries = append(feed.Entries, s.entry(n))
	}
	body, err := xml.MarshalIndent(feed, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, body)
	}
	return err
}

func (s *Site) latestNews() []news {
	var all []news
	for _, e := range s.events {
		for _, sec := range e.Sections {
			for _, r := range sec.Rounds() {
				if r.Number > 0 && len(r.Games) > 0 {
					all = append(all, news{at: r.Games[0].Paired, game: r.Games[0], round: r})
				}
				for _, g := range r.Games {
					if g.Outcome.Decided() {
						all = append(all, news{at: g.Updated, game: g})
					}
				}
			}
		}
	}
	return greatest(all, feedLength, func(a, b news) int { return cmp.Compare(a.at, b.at) })
}

func (s *Site) entry(n news) atomEntry {
	g := n.game
	place := strings.Join(append([]string{g.Event().Name}, g.Place()...), ", ")
	if n.round == nil {
		return atomEntry{
			ID: feedID(g.Event().Created, "result", g.ID), Updated: atomTime(n.at.Time()),
			Title:   g.Title() + ": " + g.Verdict(),
			Summary: strings.TrimSpace(fmt.Sprintf("Game %d. %s. %s", g.ID, place, g.Annulment())),
			Link:    atomLink{"alternate", s.address(g.path("html"))},
		}
	}
	var lines []string
	for _, g := range first(n.round.Games, pairingsListed) {
		lines = append(lines, fmt.Sprintf("Game %d: %s.", g.ID, g.Title()))
	}
	if more := len(n.round.Games) - len(lines); more > 0 {
		lines = append(lines, "And "+text.Count(more, "other game")+".")
	}
	return atomEntry{
		ID: feedID(g.Event().Created, "pairings", g.ID), Updated: atomTime(n.at.Time()),
		Title:   "Pairings: " + place,
		Summary: "Black is named first.\n" + strings.Join(lines, "\n"),
		Link:    atomLink{"alternate", s.address(g.Event().Page + "#" + n.round.Anchor)},
	}
}

// address is absolute if the site's own is known, as some feed readers need.
func (s *Site) address(path string) string {
	if s.URL == "" {
		return path
	}
	return strings.TrimSuffix(strings.TrimSuffix(s.URL, "index.html"), "/") + "/" + path
}

// feedID makes a name-based UUID (RFC 9562, version 8) from facts that never change: it outlasts
// a corrected result, an alias and a move to another host. Game numbers are never reused.
func feedID(created time.Time, kind string, game int) string {
	h := sha256.Sum256(fmt.Appendf(nil, "loatour %d %s %d", created.Unix(), kind, game))
	h[6], h[8] = h[6]&0x0f|0x80, h[8]&0x3f|0x80
	return fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", h[:4], h[4:6], h[6:8], h[8:10], h[10:16])
}

func atomTime(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }
