package trf

import (
	"cmp"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// board is a game with what orders it in its round.
type board struct {
	game          tournament.Game
	high, sum     tournament.Points // of the two players' scores
	higherStarter int
}

func (r *reader) addRounds() error {
	s := &r.Section
	points, seats := map[*row]tournament.Points{}, 0
	for _, p := range r.rows {
		for _, c := range p.cells {
			seats += min(c.opponent, 1)
		}
	}
	s.Games = slices.Grow(s.Games, seats/2) // games are large, and growing by steps would double the memory
	for round := 1; round <= s.Paired; round++ {
		if err := r.addGames(round, points); err != nil {
			return err
		}
		if s.Format.System == tournament.Swiss {
			for _, p := range r.rows {
				points[p] += p.cell(round).points(s.Format)
			}
		}
	}
	if s.Format.System == tournament.Swiss {
		r.addByes()
	}
	return nil
}

// addGames numbers a round's boards as C.04.2, article 3.6 does, since TRF keeps no order.
func (r *reader) addGames(round int, points map[*row]tournament.Points) error {
	var boards []board
	for _, p := range r.rows {
		if p.cell(round).opponent == 0 {
			continue
		}
		r.line = p.line
		q, err := r.opponent(p, round)
		if err != nil {
			return err
		}
		if q.Start < p.Start {
			continue
		}
		b := board{game: r.game(p, q, round), high: max(points[p], points[q]), sum: points[p] + points[q], higherStarter: p.Start}
		if points[q] > points[p] {
			b.higherStarter = q.Start
		}
		boards = append(boards, b)
	}
	slices.SortFunc(boards, func(a, b board) int {
		return cmp.Or(cmp.Compare(b.high, a.high), cmp.Compare(b.sum, a.sum), cmp.Compare(a.higherStarter, b.higherStarter))
	})
	for i, b := range boards {
		b.game.ID, b.game.Board = len(r.Section.Games)+1, i+1
		r.Section.Games = append(r.Section.Games, b.game)
	}
	return nil
}

// opponent returns the row of the player's opponent, if the two tell the same story.
func (r *reader) opponent(p *row, round int) (*row, error) {
	ours := p.cell(round)
	q := r.byStart[ours.opponent]
	switch q {
	case nil:
		return nil, problem.New("in round %d, %s meets number %d, who is not in the file", round, p, ours.opponent).
			WithHint("check that the file is whole")
	case p:
		return nil, problem.New("in round %d, %s is their own opponent", round, p)
	}
	var about string
	switch theirs := q.cell(round); {
	case theirs.opponent != p.Start:
		about = "who met whom"
	case ours.forfeit() != theirs.forfeit() || (ours.result == ' ') != (theirs.result == ' '):
		about = "whether the game was played"
	case ours.colour == theirs.colour && (ours.colour != '-' || !ours.forfeit()):
		about = "the colours"
	default:
		return q, nil
	}
	return nil, problem.New("in round %d, %s has %q and %s has %q, which do not agree on %s", round,
		p, strings.TrimSpace(ours.String()), q, strings.TrimSpace(q.cell(round).String()), about).
		WithHint("correct line %d or line %d", p.line, q.line)
}

// game gives p the first move if neither row has a colour, as happens with forfeits.
func (r *reader) game(p, q *row, round int) tournament.Game {
	if p.cell(round).colour == 'b' || q.cell(round).colour == 'w' {
		p, q = q, p
	}
	black, white := p.cell(round), q.cell(round)
	o := tournament.Outcome{Black: scores[black.result], White: scores[white.result]}
	switch {
	case black.forfeit():
		o.Reason = referee.ByForfeit
	case o.Decided():
		o.Reason, o.Played = referee.ByReport, true
	}
	if max(o.Black, o.White) == tournament.Win && min(o.Black, o.White) > tournament.Loss {
		r.warn("in round %d, %s has a %s and %s a %s in the same game", round, p, o.Black, q, o.White)
	}
	return tournament.Game{Round: round, Black: p.Handle, White: q.Handle, Outcome: o}
}

func (r *reader) addByes() {
	s := &r.Section
	for _, p := range r.rows {
		// TRF shows a withdrawal as zero-point byes. Where we know it for one, they are not requests.
		cells := p.cells
		for p.Status.Left() && len(cells) > 0 && cells[len(cells)-1] == byeCell(tournament.ZeroBye) {
			cells = cells[:len(cells)-1]
		}
		for i, c := range cells {
			if c.opponent == 0 && c != blank && i < s.Rounds() {
				s.Byes = append(s.Byes, tournament.Bye{Round: i + 1, Player: p.Handle, Kind: byeKinds[c.result]})
			}
		}
	}
	slices.SortStableFunc(s.Byes, func(a, b tournament.Bye) int { return cmp.Compare(a.Round, b.Round) })
}
