package pages

var tournamentLayout = newLayout("tournament", placement{Root: "../", Tab: "tournaments", Scripts: listScripts})

// listScripts add a search to long lists, open the round that a link names, and notice closing dates.
var listScripts = []string{"lists.js"}

type eventPage struct {
	*event
	canvas
}

func (s *Site) tournamentBundles() []Bundle {
	var bundles []Bundle
	for _, e := range s.events {
		page := s.page(tournamentLayout, e.Name, func(c canvas) (any, error) { return eventPage{e, c}, nil })
		bundles = append(bundles, single(e.Page, e.results().With(e.gamesStamp()), page))
	}
	return bundles
}
