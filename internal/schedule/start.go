package schedule

import (
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// startGames starts those of a tournament that have room, and returns how many they are.
func (p *pass) startGames(s *tournament.Settings) (int, error) {
	if !p.canPlay(play.TermsIn(s, 0)) {
		return 0, nil
	}
	ids, err := games.Startable(p.tx, s, p.now)
	if err != nil {
		return 0, err
	}
	return p.begin(ids)
}

func (p *pass) begin(ids []int) (started int, err error) {
	waiting, err := p.tx.Games(ids)
	if err != nil {
		return 0, err
	}
	for _, g := range waiting {
		if g.Begin(p.now); len(g.Changes) > 0 {
			started++
		}
		if err := p.tx.SaveGame(g); err != nil {
			return 0, err
		}
	}
	return started, nil
}

func (d Doors) canPlay(terms play.Terms) bool { return d.Web || !terms.Live() }
