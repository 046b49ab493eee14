// Package playing has the pages on which games are found and played. Each is a frame that its
// script fills from the API, and keeps current from the API's streams.
package playing

import (
	"embed"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

//go:embed *.html assets
var files embed.FS

type builders struct {
	club   *club.Club
	config intake.ClubConfig
}

// Routes returns the pages, and their scripts and styles.
func Routes(c *club.Club, frame *page.Frame, config intake.ClubConfig) []route.Route {
	b := builders{c, config}
	return []route.Route{
		{Pattern: "GET /play/{game}", Access: route.Anybody, Handle: frame.Show(b.game)},
		{Pattern: "GET /lobby", Access: route.Anybody, Handle: frame.Show(b.lobby)},
		{Pattern: "GET /challenge/{key}", Access: route.Anybody, Handle: frame.Show(b.invitation)},
		{Pattern: "GET /assets/playing/{file}", Access: route.Anybody, Handle: asset},
	}
}
