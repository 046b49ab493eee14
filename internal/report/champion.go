package report

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// addChampion says who won each section of the last stage, and how.
func (r report) addChampion() error {
	champions, err := standings.Champions(r.Tournament)
	switch {
	case err != nil || !IsOver(r.Tournament):
		return err
	case len(champions) == 0:
		r.Paragraph("The event was closed before it had a champion.")
		return nil
	case len(champions) == 1:
		r.Heading("Champion: " + champions[0].Name + affiliation(champions[0]))
	default:
		r.Heading("Champions: " + names(champions))
	}
	for _, s := range r.Current() {
		rows, err := standings.Rank(&s)
		if err != nil {
			return err
		}
		rows = slices.DeleteFunc(rows, func(row standings.Row) bool { return row.Annulled || row.Player.Status == tournament.Expelled })
		if len(rows) > 0 {
			r.Paragraph(r.howDecided(&s, rows))
		}
	}
	return nil
}

func affiliation(p tournament.Player) string {
	if from := p.Affiliation(); from != "" {
		return " (" + from + ")"
	}
	return ""
}

func (r report) howDecided(s *tournament.Section, rows []standings.Row) string {
	if s.Stage <= max(len(r.Stages), 1) {
		return text.Join(": ", s.Name, howWon(s, rows))
	}
	tied := names(s.Players) + " were level after every tie-break"
	if len(s.Open()) == len(s.Games) {
		return tied + ". Their play-off was never played, so they share the title."
	}
	return tied + ", and met in a play-off. " + howWon(s, rows)
}

func howWon(s *tournament.Section, rows []standings.Row) string {
	winner := rows[0]
	level := playersWhere(rows, func(row standings.Row) bool { return row.Points == winner.Points })
	if len(level) == 1 {
		return fmt.Sprintf("%s won outright with %s%s.", winner.Player.Name, points(winner.Points), lead(rows))
	}
	tie := fmt.Sprintf("%s finished level on %s.", names(level), points(winner.Points))
	if first := playersWhere(rows, func(row standings.Row) bool { return row.Rank == winner.Rank }); len(first) > 1 {
		return fmt.Sprintf("%s No tie-break separates %s, who share first place.", tie, names(first))
	}
	return tie + " " + decidingTiebreak(s, winner, rows[1])
}

func lead(rows []standings.Row) string {
	if len(rows) == 1 {
		return ""
	}
	const mostNamed = 3
	second := playersWhere(rows, func(row standings.Row) bool { return row.Points == rows[1].Points })
	chasers := names(second)
	if len(second) > mostNamed {
		chasers = text.Count(len(second), "player")
	}
	return fmt.Sprintf(", %s ahead of %s", points(rows[0].Points-rows[1].Points), chasers)
}

// decidingTiebreak names the first tie-break on which the winner is ahead. Direct encounter can
// part two players without showing in their values, since it is applied again to those left level.
func decidingTiebreak(s *tournament.Section, winner, second standings.Row) string {
	shorter := *s
	for i, tiebreak := range s.Format.Tiebreaks {
		shorter.Format.Tiebreaks = s.Format.Tiebreaks[:i+1]
		rows, _ := standings.Rank(&shorter) // the longer list could be used, so this one can
		if rows[0].Rank == rows[1].Rank {
			continue
		}
		if tiebreak == "DE" {
			return winner.Player.Name + " won on the results between the tied players."
		}
		return fmt.Sprintf("%s won on the tie-break %s, with %s to %s's %s.", winner.Player.Name, tiebreak.Name(),
			text.Fraction(winner.Tiebreaks[i]), second.Player.Name, text.Fraction(second.Tiebreaks[i]))
	}
	return ""
}

func playersWhere(rows []standings.Row, keep func(standings.Row) bool) []tournament.Player {
	var players []tournament.Player
	for _, row := range rows {
		if keep(row) {
			players = append(players, row.Player)
		}
	}
	return players
}

func points(p tournament.Points) string {
	if p > 0 && p <= tournament.Point {
		return text.Fraction(p) + " point"
	}
	return text.Fraction(p) + " points"
}
