package solver

import "github.com/loatour/loatour/referee"

// refereed plays any variation by asking the referee, at a fraction of the bitboards' speed.
type refereed struct{ rules referee.Rules }

func (*refereed) convert(p referee.Position) referee.Position                 { return p }
func (*refereed) restore(p referee.Position, _ referee.Side) referee.Position { return p }
func (*refereed) hash(p referee.Position) uint64                              { return p.Hash() }
func (*refereed) mayWin(referee.Position, int) bool                           { return true }

func (*refereed) mayLose(referee.Position, int) bool { return true }

func (r *refereed) appendChildren(dst []node[referee.Position], p referee.Position) []node[referee.Position] {
	moves := p.LegalMoves()
	for _, m := range moves {
		child, _ := p.After(m)
		v := valueOf(r.rules, child)
		if !v.over() {
			v.loss = uint32(len(moves)) // about as many replies must be refuted
		}
		dst = append(dst, node[referee.Position]{position: child, value: v})
	}
	return dst
}

// valueOf returns what the board alone says of a position.
func valueOf(rules referee.Rules, p referee.Position) value {
	switch rules.Verdict(p).Result {
	case referee.Unfinished:
		return value{win: 1, loss: 1}
	case referee.Draw:
		return drawn
	case referee.WinFor(p.Turn()):
		return wonIn(0)
	}
	return lostIn(0)
}
