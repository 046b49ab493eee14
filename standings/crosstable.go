package standings

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Crosstable is the standings with every result.
type Crosstable struct {
	// ByRound says that a column is a round, as in a Swiss. Otherwise column n is the opponent
	// on line n, which needs no rounds.
	ByRound bool
	Columns int
	Lines   []Line // in order of rank
}

// Line is one player's row of a [Crosstable].
type Line struct {
	Row
	// Cells holds the results in each column, from 1. A cell may be empty, or hold several games.
	Cells map[int][]Result
}

// Result is a game or a bye, from one player's side. A round in which a player was simply
// absent has none.
type Result struct {
	Round  int
	Points tournament.Points
	Bye    tournament.ByeKind // if set, the fields below are not

	Game     int // its ID
	Opponent int // their line, from 1
	Side     referee.Side
	Score    tournament.Score // Undecided while the game is open
	Forfeit  bool
	Annulled bool // the opponent left early, so the game does not count for this player
}

// Cross returns a section's crosstable. It fails only where [Rank] does.
func Cross(s *tournament.Section) (*Crosstable, error) {
	l, err := rankedLedger(s)
	if err != nil {
		return nil, err
	}
	table := &Crosstable{ByRound: l.swiss(), Columns: len(l.accounts), Lines: make([]Line, len(l.accounts))}
	if table.ByRound {
		table.Columns = s.Paired
	}
	lineOf := make(map[*account]int, len(l.accounts))
	for i, a := range l.accounts {
		lineOf[a] = i + 1
	}
	for i, a := range l.accounts {
		cells := map[int][]Result{}
		for _, r := range a.results(lineOf) {
			column := r.Opponent
			if table.ByRound {
				column = r.Round
			}
			cells[column] = append(cells[column], r)
		}
		table.Lines[i] = Line{a.Row, cells}
	}
	return table, nil
}

func (a *account) results(lineOf map[*account]int) []Result {
	results := make([]Result, 0, len(a.entries)+len(a.others))
	for _, e := range slices.Concat(a.entries, a.others) {
		r := Result{Round: e.round, Points: e.points, Bye: e.bye}
		if e.game != nil {
			r.Game, r.Opponent, r.Side, r.Score = e.game.ID, lineOf[e.opponent], e.side, e.score()
			r.Forfeit = e.game.Outcome.Decided() && !e.played()
			r.Annulled = e.opponent.Annulled && !a.Annulled
		}
		if e.game != nil || e.bye != "" {
			results = append(results, r)
		}
	}
	slices.SortStableFunc(results, func(r, q Result) int {
		return cmp.Or(cmp.Compare(r.Round, q.Round), cmp.Compare(r.Game, q.Game))
	})
	return results
}
