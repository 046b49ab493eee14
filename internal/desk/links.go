package desk

import (
	"cmp"
	"fmt"

	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// under returns the address of a page, or "" if the club has no such site.
func under(root, path string) string {
	if root == "" {
		return ""
	}
	return root + path
}

func (c Config) gameAtDoor(g *play.Game) string { return under(c.WebURL, fmt.Sprint("play/", g.ID)) }

func (c Config) gameOnSite(g *play.Game) string {
	return under(c.SiteURL, fmt.Sprintf("games/%d.html", g.ID))
}

// gameLinks lead a reader to a game at the web door, and on the site.
func (c Config) gameLinks(g *play.Game, reader string) letter.Links {
	atDoor := "See the game in your browser"
	if g.Turn() != nil && g.ToMove() == reader {
		atDoor = "Move in your browser"
	}
	return letter.Links{{Words: atDoor, URL: c.gameAtDoor(g)}, {Words: "The game's page", URL: c.gameOnSite(g)}}
}

// eventLink leads to a tournament's page, which the web door serves too.
func (c Config) eventLink(t *tournament.Tournament) letter.Link {
	return letter.Link{Words: "The event's page", URL: under(c.publicURL(), t.ID+"/")}
}

func (c Config) publicURL() string { return cmp.Or(c.SiteURL, c.WebURL) }

// gameRow is a game in a list, linked to the best page that it has.
func (c Config) gameRow(g *play.Game, reader, state string) letter.Game {
	return letter.Game{
		Number: g.ID, Black: g.Black, White: g.White, State: state,
		URL: cmp.Or(c.gameAtDoor(g), c.gameOnSite(g)), Due: reader != "" && g.Open() && g.OnTheClock() == reader,
	}
}
