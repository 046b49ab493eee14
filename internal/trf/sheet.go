package trf

import (
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/tournament"
)

// TRF writes points in four columns with one decimal.
const (
	tenth     = tournament.Point / 10
	maxPoints = 999 * tenth
)

func cannotHold(format string, args ...any) error {
	return problem.New("TRF cannot hold "+format, args...).
		WithHint("'loatour crosstable --format csv' and 'loatour games --json' can")
}

// sheet is a section laid out as TRF has it.
type sheet struct {
	*tournament.Section
	rows     []*row
	byHandle map[string]*row
}

func layOut(s *tournament.Section) (*sheet, error) {
	if err := holdsFormat(s); err != nil {
		return nil, err
	}
	sh := &sheet{Section: s, byHandle: make(map[string]*row, len(s.Players))}
	for _, p := range s.Players {
		if p.Rating > 9999 || p.Start > tournament.MaxEntrants {
			return nil, cannotHold("the rating or start number of %s, which has over four digits", p.Handle)
		}
		sh.byHandle[p.Handle] = &row{Player: p}
		sh.rows = append(sh.rows, sh.byHandle[p.Handle])
	}
	for i := range s.Games {
		if err := sh.addGame(&s.Games[i]); err != nil {
			return nil, err
		}
	}
	for _, b := range s.Byes {
		if p := sh.byHandle[b.Player]; p != nil && p.cell(b.Round) == blank {
			p.set(b.Round, byeCell(b.Kind))
		}
	}
	for _, p := range sh.rows {
		if p.total = p.points(s, s.Paired); p.total > maxPoints {
			return nil, cannotHold("a score over %s, and %s has %s", maxPoints, p.Handle, p.total)
		}
	}
	return sh, nil
}

func holdsFormat(s *tournament.Section) error {
	switch {
	case len(s.Players) == 0:
		return problem.New("TRF cannot hold an event without players").WithHint("enter some first")
	case s.Format.System == tournament.Swiss && s.Format.Games > 1:
		return cannotHold("a Swiss with %d games a round, as it has one result for each round", s.Format.Games)
	case s.Paired > maxRounds:
		return cannotHold("more than %d rounds", maxRounds)
	}
	p := s.Format.Points
	for _, points := range []tournament.Points{p.Win, p.Draw, p.Loss, p.Bye, p.Forfeit, p.Absent} {
		if points%tenth != 0 || points > maxPoints {
			return cannotHold("a result worth %s, as its points have one decimal and end at %s", points, maxPoints)
		}
	}
	return nil
}

func (sh *sheet) addGame(g *tournament.Game) error {
	black, white := sh.byHandle[g.Black], sh.byHandle[g.White]
	blackResult, blackOK := resultCode(g.Outcome.Black, g.Outcome.Played)
	whiteResult, whiteOK := resultCode(g.Outcome.White, g.Outcome.Played)
	switch {
	case g.Round == 0:
		return cannotHold("games that belong to no round, as in an event imported from its records")
	case black == nil || white == nil:
		return cannotHold("game %d, whose players are not both in the section", g.ID)
	case black.cell(g.Round) != blank || white.cell(g.Round) != blank:
		return cannotHold("game %d, as one of its players has another in round %d", g.ID, g.Round)
	case !blackOK || !whiteOK:
		return cannotHold("game %d, a draw that was not played", g.ID)
	}
	black.set(g.Round, cell{opponent: white.Start, colour: 'w', result: blackResult})
	white.set(g.Round, cell{opponent: black.Start, colour: 'b', result: whiteResult})
	return nil
}

func resultCode(score tournament.Score, played bool) (code byte, ok bool) {
	if played {
		return " 0=1"[score], true
	}
	return " -=+"[score], score != tournament.Draw
}
