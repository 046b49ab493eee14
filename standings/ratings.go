package standings

import (
	"cmp"
	"math"
	"slices"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Rating is a player's Glicko-2 rating after the latest tournament.
type Rating struct {
	Player      tournament.Entrant // as in their latest rated tournament
	Rating      int
	Deviation   int      // the true strength is most likely within two of these
	Games       int      // rated so far
	Provisional bool     // the deviation is over 110, from few games or a long absence
	History     []Period // oldest first
}

// Period is where a tournament left the rating of someone who played in it.
type Period struct {
	Tournament        string // its ID
	Rating, Deviation int
	Games             int // rated in that tournament
}

const provisionalDeviation = 110

var glickoScores = map[tournament.Score]float64{tournament.Loss: 0, tournament.Draw: 0.5, tournament.Win: 1}

// career is a player's rating while it is being worked out.
type career struct {
	Rating
	strength strength
	trials   []trial // of the current period
}

// Ratings rates everybody who has played a game, best first. Each tournament with a rated game
// is one rating period, in the order given. Everybody starts at 1500, whatever rating they were
// entered with, and forfeits, byes, losses for both and unrated tournaments do not count.
func Ratings(tournaments []*tournament.Tournament) []Rating {
	careers := map[string]*career{}
	for _, t := range tournaments {
		if t.Unrated || !addTrials(careers, t) {
			continue
		}
		for _, c := range careers {
			c.endPeriod(t.ID)
		}
	}
	ratings := make([]Rating, 0, len(careers))
	for _, c := range careers {
		ratings = append(ratings, c.Rating)
	}
	slices.SortFunc(ratings, func(a, b Rating) int {
		return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.Player.Handle, b.Player.Handle))
	})
	return ratings
}

// addTrials hands out a tournament's rated games, and reports whether there were any.
func addTrials(careers map[string]*career, t *tournament.Tournament) (played bool) {
	find := func(handle string) *career {
		if careers[handle] == nil {
			careers[handle] = &career{strength: newStrength(baseRating, baseDeviation)}
			careers[handle].Player.Handle = handle
		}
		return careers[handle]
	}
	for _, g := range t.Games() {
		if isRated(g.Outcome) {
			black, white := find(g.Black), find(g.White)
			black.trials = append(black.trials, trial{white.strength, glickoScores[g.Outcome.Black]})
			white.trials = append(white.trials, trial{black.strength, glickoScores[g.Outcome.White]})
			played = true
		}
	}
	for _, s := range t.Sections {
		for _, p := range s.Players {
			if c := careers[p.Handle]; c != nil && len(c.trials) > 0 {
				c.Player = p.Entrant
			}
		}
	}
	return played
}

// isRated leaves out a loss for both, which says nothing of who is the stronger.
func isRated(o tournament.Outcome) bool {
	return o.Decided() && o.Played && o.Result() != referee.BothLose
}

func (c *career) endPeriod(id string) {
	c.strength = c.strength.after(c.trials)
	r := &c.Rating
	r.Rating, r.Deviation = int(math.Round(c.strength.rating())), int(math.Round(c.strength.deviation()))
	r.Provisional = r.Deviation > provisionalDeviation
	if games := len(c.trials); games > 0 {
		r.Games += games
		r.History = append(r.History, Period{Tournament: id, Rating: r.Rating, Deviation: r.Deviation, Games: games})
	}
	c.trials = c.trials[:0]
}
