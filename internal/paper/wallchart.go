package paper

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// wallChart has a line for each player by start number, and a box for each round. Those of the
// rounds to come are empty, to be filled in by hand.
type wallChart struct {
	Section string
	Panels  []panel
}

// panel is as many rounds as fit across a sheet.
type panel struct {
	Rounds []int
	Lines  []chartLine
}

type chartLine struct {
	rankedPlayer
	Boxes []box
}

// box is a player's round.
type box struct {
	Opponent int // their start number
	Bye      bool
	Games    []mark
	Total    string // the score so far, once the round is decided
}

type mark struct {
	Black  bool
	Points string
}

const roundsAcross = 11

func newWallChart(s *tournament.Section, round int) (wallChart, error) {
	rounds, past := s.Rounds(), through(s, round)
	cross, err := standings.Cross(past)
	if err != nil {
		return wallChart{}, err
	}
	var lines []chartLine
	for _, line := range cross.Lines {
		lines = append(lines, chartLine{newRankedPlayer(line.Row), boxes(cross, line, rounds, past.Paired)})
	}
	slices.SortFunc(lines, func(a, b chartLine) int { return cmp.Compare(a.Player.Start, b.Player.Start) })
	chart := wallChart{Section: s.Name}
	for first := 0; first < rounds; first += roundsAcross {
		chart.Panels = append(chart.Panels, newPanel(lines, first, min(first+roundsAcross, rounds)))
	}
	return chart, nil
}

func newPanel(lines []chartLine, from, to int) panel {
	var p panel
	for round := from; round < to; round++ {
		p.Rounds = append(p.Rounds, round+1)
	}
	for _, line := range lines {
		p.Lines = append(p.Lines, chartLine{line.rankedPlayer, line.Boxes[from:to]})
	}
	return p
}

func boxes(cross *standings.Crosstable, line standings.Line, rounds, paired int) []box {
	byRound := map[int][]standings.Result{}
	for _, cell := range line.Cells {
		for _, r := range cell {
			byRound[r.Round] = append(byRound[r.Round], r)
		}
	}
	boxes := make([]box, rounds)
	var total tournament.Points
	for i := range boxes[:paired] {
		decided := len(byRound[i+1]) > 0
		for _, r := range byRound[i+1] {
			boxes[i].add(cross, r)
			decided = decided && (r.Bye != "" || r.Score != tournament.Undecided)
			if !r.Annulled {
				total += r.Points
			}
		}
		if decided {
			boxes[i].Total = text.Fraction(total)
		}
	}
	return boxes
}

func (b *box) add(cross *standings.Crosstable, r standings.Result) {
	if b.Bye = r.Bye != ""; b.Bye {
		return
	}
	b.Opponent = cross.Lines[r.Opponent-1].Player.Start
	m := mark{Black: r.Side == referee.Black}
	if r.Score != tournament.Undecided {
		m.Points = text.Fraction(r.Points)
	}
	if r.Forfeit {
		m.Points += "f"
	}
	b.Games = append(b.Games, m)
}
