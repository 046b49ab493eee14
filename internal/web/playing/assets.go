package playing

import (
	"sync"

	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

// scripts are joined from sources that stand with the site's, since they build on its board.
// Every page of the door loads live.js.
var scripts = map[string]func() (string, error){
	"live.js":       joined("board/dom pages/saved live/notices live/api live/feed live/sound live/summons"),
	"table.js":      joined("table/state table/seat table/talk table/plans table/choices table/table"),
	"lobby.js":      joined("board/scene table/game-form table/lobby"),
	"invitation.js": joined("board/scene table/invitation"),
}

func joined(sources string) func() (string, error) {
	return sync.OnceValues(func() (string, error) { return pages.JoinScript(sources) })
}

func asset(c *route.Call) error {
	name := c.Request.PathValue("file")
	if join, isScript := scripts[name]; isScript {
		script, err := join()
		if err == nil {
			page.ServeAsset(c, name, []byte(script))
		}
		return err
	}
	data, err := files.ReadFile("assets/" + name)
	if err != nil {
		return route.ErrNotFound
	}
	page.ServeAsset(c, name, data)
	return nil
}
