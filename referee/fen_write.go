package referee

import (
	"fmt"
	"strconv"
	"strings"
)

// FEN writes the position as PlayStrategy does: the highest rank first, L for Black and l for White,
// then w if Black is to move and b if White is. The move counters are always "0 1".
//
// The variations add * for a hole, M and m for the pieces of the second armies, and a third field:
// 1 or 2 for the army to move, or the number of drops to come.
func (p Position) FEN() string {
	ranks := make([]string, p.size())
	for rank := range ranks {
		ranks[len(ranks)-1-rank] = p.fenRank(rank)
	}
	return fmt.Sprintf("%s %c %s - 0 1", strings.Join(ranks, "/"), fenTurns[p.turn], p.fenPhase())
}

func (p *Position) fenRank(rank int) string {
	row, empty := make([]byte, 0, MaxSize), int64(0)
	for file := range p.size() {
		mark, marked := p.fenMark(squareOn(MaxSize, file, rank))
		if !marked {
			empty++
		}
		if empty > 0 && (marked || file == p.size()-1) {
			row, empty = strconv.AppendInt(row, empty, 10), 0
		}
		if marked {
			row = append(row, mark)
		}
	}
	return string(row)
}

func (p *Position) fenMark(s Square) (byte, bool) {
	switch side, occupied := p.At(s); {
	case !occupied:
		return fenHole, s.in(p.holes.Set())
	case s.in(p.second.Set()):
		return fenSecondArmy[side], true
	default:
		return fenPieces[side], true
	}
}

func (p *Position) fenPhase() string {
	switch {
	case p.dropsLeft > 0:
		return strconv.Itoa(int(p.dropsLeft))
	case p.secondsTurn:
		return "2"
	case p.twist == twoArmies:
		return "1"
	}
	return "-"
}
