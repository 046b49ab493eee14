package referee

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/board"
)

// FEN calls the first mover, our Black, "L" and "w".
const (
	fenPieces     = "Ll"
	fenSecondArmy = "Mm"
	fenHole       = '*'
	fenTurns      = "wb"
)

// ParseFEN reads a position of the standard game on 8×8, as [Position.FEN] writes it. Fields after
// the side to move are optional, and ignored.
func ParseFEN(fen string) (Position, error) {
	return Rules{Variant: Standard, Size: usualSize}.ParseFEN(fen)
}

// ParseFEN reads a position of this variation, as [Position.FEN] writes it. If the variant has
// several sizes and the rules choose none, the FEN's ranks give the size.
func (r Rules) ParseFEN(fen string) (Position, error) {
	if err := r.validateBoard(); err != nil {
		return Position{}, err
	}
	fields := append(strings.Fields(fen), "", "", "")
	layout, turn, phase := fields[0], fields[1], fields[2]
	if layout == "" {
		return Position{}, errors.New("the FEN is empty")
	}
	v := r.Variant.row()
	if ranks := strings.Count(layout, "/") + 1; r.Size == 0 && v.hasSize(ranks) {
		r.Size = ranks
	}
	p := v.emptyBoard(r.size())
	if turn == "b" {
		p.turn = White
	}
	if err := p.readLayout(layout); err != nil {
		return Position{}, err
	}
	if turn != "w" && turn != "b" {
		return Position{}, errors.New("the FEN's board must be followed by w (Black, the first mover, is to move) or b (White is)")
	}
	// Other programs write the start without our marks for its armies and drops.
	if start := r.Start(); (phase == "" || phase == "-") && p.hasPiecesOf(start) {
		return start, nil
	}
	if err := p.readPhase(phase, v); err != nil {
		return Position{}, err
	}
	if err := p.checkPlayable(); err != nil {
		return Position{}, err
	}
	return p, nil
}

func (p *Position) hasPiecesOf(q Position) bool {
	return p.own == q.own && p.enemy == q.enemy && p.turn == q.turn && p.holes == q.holes
}

func (p *Position) readLayout(layout string) error {
	if n := strings.Count(layout, "/") + 1; n != p.size() {
		return fmt.Errorf("a FEN has %d ranks with / between them, and this one has %d", p.size(), n)
	}
	for i, row := range strings.Split(layout, "/") {
		if err := p.readRank(p.size()-1-i, row); err != nil {
			return err
		}
	}
	return nil
}

func (p *Position) readRank(rank int, row string) error {
	file := 0
	for i, c := range row {
		switch {
		case '0' <= c && c <= '2' && i > 0 && row[i-1] == '1' && p.size() >= 10:
			file += 9 + int(c-'0') // the 1 has been counted
		case '1' <= c && c <= '9':
			file += int(c - '0')
		case !p.knowsMark(c):
			return fmt.Errorf("rank %d of the FEN has %q, but %s", rank+1, c, explainMark(c))
		default:
			if file < p.size() {
				p.placeMark(p.Square(file, rank), c)
			}
			file++
		}
	}
	if file != p.size() {
		return fmt.Errorf("rank %d of the FEN has %d squares, not %d", rank+1, file, p.size())
	}
	return nil
}

func (p *Position) knowsMark(c rune) bool {
	return strings.ContainsRune(fenPieces, c) ||
		p.twist == vanishingSquares && c == fenHole ||
		p.twist == twoArmies && strings.ContainsRune(fenSecondArmy, c)
}

func explainMark(c rune) string {
	switch {
	case c == fenHole:
		return "only the variant gemma has holes"
	case strings.ContainsRune(fenSecondArmy, c):
		return "only the variants ambidextrous and four-handed have second armies"
	}
	return "the pieces are L (Black) and l (White)"
}

func (p *Position) placeMark(s Square, c rune) {
	if c == fenHole {
		p.holes |= s.index.Bit()
	} else if side := strings.IndexRune(fenSecondArmy, c); side >= 0 {
		p.place(s, Side(side))
		p.second |= s.index.Bit()
	} else {
		p.place(s, Side(strings.IndexRune(fenPieces, c)))
	}
}

// readPhase reads the third field, which tells the army to move or the number of drops to come.
func (p *Position) readPhase(field string, v *variation) error {
	switch {
	case v.twist == twoArmies:
		if p.secondsTurn = field == "2"; field != "1" && field != "2" {
			return errors.New("the FEN's third field must be 1 (the army of L or l is to move) or 2 (that of M or m is)")
		}
	case v.drops > 0 && field != "" && field != "-":
		n, err := strconv.Atoi(field)
		if err != nil || n < 0 || n > int(v.drops) {
			return fmt.Errorf("the FEN's third field must be the number of drops to come, from 0 to %d, not %.20q", v.drops, field)
		}
		p.dropsLeft = int8(n)
	}
	return nil
}

func (p *Position) checkPlayable() error {
	all := p.own.Union(p.enemy)
	switch {
	case p.twist == swallowingCentre && p.centre().in(all):
		return fmt.Errorf("no piece can stand on %s, the black hole", p.centre())
	case p.goal == oneWalk && max(p.own.Count(), p.enemy.Count()) > board.MaxWalk:
		return fmt.Errorf("a side is limited to %d pieces in the variant hamilton", board.MaxWalk)
	case all.Count()+int(p.dropsLeft) > p.size()*p.size():
		return fmt.Errorf("the board has no room for %d drops", p.dropsLeft)
	}
	return p.checkBothSides()
}
