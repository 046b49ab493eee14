package desk

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notify"
)

// manyGames is how many must start at once for a player to get a summary of them.
const manyGames = 4

// summarise writes one letter to each player of whom many games start. It returns the notices
// that are still to be told, which for such a player's new games are those that await their move.
func (b *batch) summarise(notices []notify.Notice) (rest []notify.Notice) {
	type key struct{ handle, tournament string }
	keyOf := func(n notify.Notice) key { return key{n.To.Handle, n.Event.Tournament} }
	isStart := func(n notify.Notice) bool {
		return n.Event.Kind == journal.Start && n.Tournament != nil && n.To.Email != ""
	}
	starts := map[key][]notify.Notice{}
	for _, n := range notices {
		if isStart(n) {
			starts[keyOf(n)] = append(starts[keyOf(n)], n)
		}
	}
	for _, n := range notices {
		theirs := starts[keyOf(n)]
		if !isStart(n) || len(theirs) < manyGames {
			rest = append(rest, n)
			continue
		}
		if n.Game == theirs[0].Game {
			b.draftSummary(theirs)
		}
		if n.Game.ToMove() == n.To.Handle {
			rest = append(rest, n)
		}
	}
	return rest
}

func (b *batch) draftSummary(starts []notify.Notice) {
	to, t := starts[0].To, starts[0].Tournament
	var list letter.Games
	for _, n := range starts {
		g, whose := n.Game, "your move"
		if g.ToMove() != to.Handle {
			whose = g.ToMove() + " to move"
		}
		list.Rows = append(list.Rows, b.gameRow(g, to.Handle, whose))
	}
	b.inform(to, t, "Your games have started", fmt.Sprintf("%s of yours in %s have started.", text.Count(len(starts), "game"), t.Name),
		describeClock(t.Clock)).show(list).add(
		"You get a letter for each game in which it is your move, and for the others when it is. " +
			`Reply to a game's own letter to play in it, or write "show" and its number to see it now.`)
}
