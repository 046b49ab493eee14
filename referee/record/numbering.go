package record

import (
	"slices"
)

// drift is how far a written move number is ahead of the count.
type drift struct{ entry, by int }

// checkNumbers looks for gaps in the move numbers, since a game may stay legal with a pair of
// moves left out. plies gives the ply of each entry to check. A number that the next ones put
// right again is only a slip of the pen.
func (p *replay) checkNumbers(plies []int) *Error {
	start := p.game.PositionAt(0)
	byPair := p.drifts(plies, func(ply int) int { n, _ := start.MoveNumber(ply); return n })
	if jumps(byPair) == 0 {
		return nil
	}
	drifts := byPair
	if byPly := p.drifts(plies, func(ply int) int { return ply }); jumps(byPly) < jumps(byPair) {
		drifts = byPly
	}
	first := slices.IndexFunc(drifts, func(d drift) bool { return d.by != 0 })
	if first < 0 {
		return nil
	}
	last := len(drifts) - 1
	lasting := last
	for lasting > 0 && drifts[lasting-1].by*drifts[last].by > 0 {
		lasting--
	}
	d := drifts[lasting]
	e, passesLeftOut := p.entries[d.entry], plies[d.entry] > d.entry+1
	var err *Error
	switch {
	case d.by > 0 && lasting == 0:
		err = refusal(codeMissingMoves, e.line, "the list starts at move %d: the earlier moves are missing", e.number).
			withHint("send the whole game, from its first move")
	case d.by > 0:
		err = refusal(codeMissingMoves, e.line, "this move is numbered %d, but the count is at %d: moves are missing above it", e.number, e.number-d.by).
			withHint("add the missing moves, or correct the numbers")
	case d.by < 0 && lasting > 0 && e.number < p.entries[drifts[lasting-1].entry].number:
		err = refusal(codeMoveNumber, e.line, "the move numbers go back from %d to %d", p.entries[drifts[lasting-1].entry].number, e.number).
			withHint("put variations in (brackets), or correct the numbers")
	case !passesLeftOut:
		e = p.entries[drifts[first].entry]
		p.notef("line %d: a move is numbered %d, but the count is at %d", e.line, e.number, e.number-drifts[first].by)
		return nil
	default:
		return nil
	}
	err.Ply = plies[d.entry]
	return err
}

// drifts compares the written numbers with one way of counting. A game from a position of its
// own may start at any number.
func (p *replay) drifts(plies []int, count func(ply int) int) []drift {
	var drifts []drift
	anyStart, base := !p.rules.IsStart(p.game.PositionAt(0)), 0
	for i, ply := range plies {
		if n := p.entries[i].number; n > 0 {
			if anyStart && drifts == nil {
				base = n - count(ply)
			}
			drifts = append(drifts, drift{i, n - count(ply) - base})
		}
	}
	return drifts
}

func jumps(drifts []drift) (n int) {
	previous := 0
	for _, d := range drifts {
		if d.by != previous {
			n++
		}
		previous = d.by
	}
	return n
}
