package trf

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// assemble turns the gathered lines into a section.
func (r *reader) assemble() error {
	byStart := func(a, b *row) int { return cmp.Compare(a.Start, b.Start) }
	if r.rankOrder > 0 && !slices.IsSortedFunc(r.rows, byStart) {
		r.line = r.rankOrder
		return problem.New(`pairing by the order of the lines ("XXC rank") is not supported`).
			WithHint("number the players in that order, and delete the word rank")
	}
	slices.SortFunc(r.rows, byStart)
	if err := r.giveHandles(); err != nil {
		return err
	}
	if err := r.settleFormat(); err != nil {
		return err
	}
	s := &r.Section
	for _, p := range r.rows {
		s.Players = append(s.Players, p.Player)
	}
	for _, b := range r.bans {
		s.Forbidden = append(s.Forbidden, b.forbidden())
	}
	if err := r.addRounds(); err != nil {
		return err
	}
	if s.Format.System == tournament.RoundRobin {
		s.Format.Games = max(s.Format.Games, mostMeetings(s.Games))
	}
	r.checkTotals()
	return nil
}

func (r *reader) settleFormat() (err error) {
	r.line = r.pointsLine
	if r.settings.Points, err = r.points.scoring(); err != nil {
		return err
	}
	r.readTiebreaks()
	r.line = 0
	r.countRounds()
	if !r.colourStated {
		r.settings.TopSeedWhite = r.initialColour() == 'b'
	}
	r.Section.Stage, r.Section.Format = 1, r.settings.Format(1)
	switch swiss := r.settings.System == tournament.Swiss; {
	case swiss && r.settings.Rounds > tournament.MaxSwissRounds:
		return problem.New("a Swiss has at most %d rounds, and this one has %d", tournament.MaxSwissRounds, r.settings.Rounds).
			WithHint(`if it is a round robin, add the line "192 BERGER_ROUNDROBIN"`)
	case !swiss && len(r.rows) > tournament.MaxRoundRobinPlayers:
		return problem.New("a round robin has at most %d players, and this one has %d", tournament.MaxRoundRobinPlayers, len(r.rows))
	}
	if r.statedField > len(r.rows) {
		r.warn("line code 062 gives %d players, but the file lists %d", r.statedField, len(r.rows))
	}
	return nil
}

// countRounds finds the last round that was paired. Columns after it hold only announced byes.
func (r *reader) countRounds() {
	s, lastBye := &r.Section, 0
	for _, p := range r.rows {
		for i, c := range p.cells {
			if c.paired() {
				s.Paired = max(s.Paired, i+1)
			} else if c != blank {
				lastBye = max(lastBye, i+1)
			}
		}
	}
	for _, p := range r.absent {
		if p.cell(s.Paired+1) == blank {
			p.set(s.Paired+1, byeCell(tournament.ZeroBye))
		}
	}
	switch {
	case !r.roundsStated && s.Paired > 0:
		r.settings.Rounds = max(s.Paired, lastBye)
	case r.settings.Rounds < s.Paired:
		r.warn("the file gives the event %s, but holds %d", text.Count(r.settings.Rounds, "round"), s.Paired)
		r.settings.Rounds = s.Paired
	}
}

// initialColour works back from the first colours given, which alternate down the players who
// had taken part by then (C.04.3, article 5.2.5).
func (r *reader) initialColour() byte {
	tookPart := make([]bool, len(r.rows))
	for round := 1; round <= r.Section.Paired; round++ {
		above := 0
		for i, p := range r.rows {
			c := p.cell(round)
			tookPart[i] = tookPart[i] || c.paired()
			switch {
			case c.colour != '-' && (c.colour == 'w') == (above%2 == 0):
				return 'w'
			case c.colour != '-':
				return 'b'
			case tookPart[i]:
				above++
			}
		}
	}
	return 'w'
}

// checkTotals compares stated points with the results. Programs differ on whether a total
// includes the byes to come, so either will do.
func (r *reader) checkTotals() {
	for _, p := range r.rows {
		earned := p.points(&r.Section, r.Section.Paired)
		withNext := p.points(&r.Section, max(r.Section.Paired, min(r.Section.Paired+1, len(p.cells))))
		withAll := p.points(&r.Section, max(r.Section.Paired, len(p.cells)))
		if p.hasTotal && p.total != earned && p.total != withNext && p.total != withAll {
			r.line = p.line
			r.warn("%s has a stated total of %s, but the results add up to %s; the results are used", p, p.total, earned)
		}
	}
}

// points adds up the player's first rounds.
func (p *row) points(s *tournament.Section, rounds int) tournament.Points {
	var sum tournament.Points
	for round := 1; round <= rounds; round++ {
		sum += p.cell(round).points(s.Format)
	}
	return sum
}

func (c cell) points(f tournament.Format) tournament.Points {
	switch {
	case c.opponent != 0:
		return f.Points.ForGame(tournament.Outcome{Black: scores[c.result], Played: !c.forfeit()}, referee.Black)
	case f.System == tournament.Swiss:
		return f.Points.ForBye(byeKinds[c.result])
	}
	return 0
}

func mostMeetings(games []tournament.Game) int {
	meetings, most := map[[2]string]int{}, 0
	for _, g := range games {
		pair := [2]string{min(g.Black, g.White), max(g.Black, g.White)}
		meetings[pair]++
		most = max(most, meetings[pair])
	}
	return most
}
