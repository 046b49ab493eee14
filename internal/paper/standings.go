package paper

import (
	"slices"

	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// ranking is a section's standings.
type ranking struct {
	Section             string
	Rows                []rankedPlayer
	Tiebreaks           []tournament.Tiebreak
	Round, Open         int // the round is 0 where rounds are not played one by one
	Final               bool
	Rated, Affiliations bool // whether any player has one to show
}

type rankedPlayer struct {
	standings.Row
	Name, Affiliation string
}

func newStandings(s *tournament.Section, round int) (ranking, error) {
	r := ranking{Section: s.Name, Tiebreaks: s.Format.Tiebreaks, Round: round, Final: s.Complete() && (round == 0 || round >= s.Paired)}
	s = through(s, round)
	if s.Format.System == tournament.Swiss {
		r.Round, r.Open = s.Paired, len(s.Open())
	}
	rows, err := standings.Rank(s)
	for _, row := range rows {
		r.Rows = append(r.Rows, newRankedPlayer(row))
	}
	r.Rated = slices.ContainsFunc(r.Rows, func(p rankedPlayer) bool { return p.Player.Rating > 0 })
	r.Affiliations = slices.ContainsFunc(r.Rows, func(p rankedPlayer) bool { return p.Affiliation != "" })
	return r, err
}

func newRankedPlayer(row standings.Row) rankedPlayer {
	p := rankedPlayer{Row: row, Name: shownName(row.Player)}
	if row.Player.Alias == "" { // a club could give away who is behind an alias
		p.Affiliation = row.Player.Affiliation()
	}
	if row.Player.Status.Left() {
		p.Name += " (" + row.Player.Status.String() + ")"
	}
	return p
}
