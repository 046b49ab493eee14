package report

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// game is a game that can be played through, with its players.
type game struct {
	*tournament.Game
	section      *tournament.Section
	black, white tournament.Player
}

// highlight is a reason to look at a game. The game with the highest merit has it, if that is above 0.
type highlight struct {
	title string
	merit func(game) int
}

func (r report) addHighlights() {
	games := r.recordedGames()
	shown := map[int]bool{}
	for _, h := range []highlight{
		{"The champion against the runner-up", r.topMeeting()},
		{"The biggest upset", upset},
		{"The quickest win", quickness},
		{"The longest game", func(g game) int { return len(g.Moves) }},
	} {
		g, found := best(games, h.merit)
		if !found || shown[g.ID] {
			continue
		}
		if len(shown) == 0 {
			r.Heading("Games worth seeing")
		}
		shown[g.ID] = true
		r.Link(h.title+": "+g.describe(), r.gameURL(g))
	}
}

func (r report) recordedGames() []game {
	var games []game
	for i := range r.Sections {
		s := &r.Sections[i]
		players := map[string]tournament.Player{}
		for _, p := range s.Players {
			players[p.Handle] = p
		}
		for j := range s.Games {
			if g := &s.Games[j]; g.Outcome.Played && len(g.Moves) > 0 {
				games = append(games, game{g, s, players[g.Black], players[g.White]})
			}
		}
	}
	return games
}

func best(games []game, merit func(game) int) (chosen game, found bool) {
	highest := 0
	for _, g := range games {
		if m := merit(g); m > highest {
			chosen, highest = g, m
		}
	}
	return chosen, highest > 0
}

// topMeeting prefers the last game between the first two of the last stage.
func (r report) topMeeting() func(game) int {
	champions, _ := standings.Champions(r.Tournament) // addChampion has reported any error
	rows, _ := standings.Rank(&r.Current()[0])
	return func(g game) int {
		if len(champions) != 1 || len(rows) < 2 {
			return 0
		}
		_, first := g.Side(rows[0].Player.Handle)
		_, second := g.Side(rows[1].Player.Handle)
		if first && second {
			return g.ID
		}
		return 0
	}
}

// upset is how far the winner's rating is below the loser's.
func upset(g game) int {
	switch result := g.Outcome.Result(); {
	case g.black.Rating == 0 || g.white.Rating == 0 || !g.wonByPlay():
		return 0
	case result == referee.BlackWins:
		return g.white.Rating - g.black.Rating
	}
	return g.black.Rating - g.white.Rating
}

func quickness(g game) int {
	if !g.wonByPlay() || !g.Outcome.Reason.OnBoard() {
		return 0
	}
	return referee.MaxPlies + 1 - len(g.Moves)
}

func (g game) wonByPlay() bool {
	o := g.Outcome
	return (o.Black == tournament.Win || o.White == tournament.Win) && (o.Reason.OnBoard() || o.Reason == referee.ByResignation)
}

func (g game) describe() string {
	place := g.section.Name
	if g.Round > 0 {
		place = text.Join(", ", place, fmt.Sprint("round ", g.Round))
	}
	return fmt.Sprintf("%s v %s (%s), %s after %s.", rated(g.black), rated(g.white), text.Join(", ", place, fmt.Sprint("game ", g.ID)),
		g.Outcome.Describe(g.black.Name, g.white.Name), text.Count((len(g.Moves)+1)/2, "move"))
}

func rated(p tournament.Player) string {
	if p.Rating == 0 {
		return p.Name
	}
	return fmt.Sprintf("%s (%d)", p.Name, p.Rating)
}

func (r report) gameURL(g game) string {
	if r.site == "" {
		return ""
	}
	return fmt.Sprintf("%s/games/%d.html", r.site, g.ID)
}
