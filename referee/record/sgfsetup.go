package record

import (
	"cmp"
	"strings"

	"github.com/loatour/loatour/referee"
)

// setUp is what an SGF's AB, AW, AE and PL say before the first move.
type setUp struct {
	custom bool                      // SU[Custom]
	marks  map[referee.Square]string // the last of AB, AW and AE to name each square
	used   map[string]bool
	turn   referee.Side
	line   int
}

func (g *sgfGame) readSetUp(p property) {
	s := &g.setUp
	if len(g.entries) > 0 {
		if p.id != "PL" { // the next move's own colour is checked anyway
			g.fail(refusal(codePosition, p.line, "%s changes the board in the middle of the game", p.id).
				withHint("pieces can be set up only before the first move"))
		}
		return
	}
	if s.used == nil {
		s.marks, s.used, s.line = map[referee.Square]string{}, map[string]bool{}, p.line
	}
	s.used[p.id] = true
	value := strings.Join(strings.Fields(p.value), "")
	var ok bool
	if p.id == "PL" {
		s.turn, ok = sideNamed(strings.NewReplacer("1", "B", "2", "W").Replace(value))
	} else {
		ok = s.mark(p.id, value)
	}
	if !ok {
		g.fail(refusal(codePosition, p.line, "%s[%.20s] cannot be read", p.id, field(p.value)).
			withHint("AB, AW and AE list squares from a1 to h8, and PL is B or W"))
	}
}

// mark reads a square, several run together, or a rectangle such as b1:g1.
func (s *setUp) mark(id, value string) bool {
	for value != "" {
		from, ok := squareAt(value)
		if !ok {
			return false
		}
		to := from
		if value = strings.TrimPrefix(value[2:], ","); strings.HasPrefix(value, ":") {
			if to, ok = squareAt(value[1:]); !ok {
				return false
			}
			value = value[3:]
		}
		for file := min(from.File(), to.File()); file <= max(from.File(), to.File()); file++ {
			for rank := min(from.Rank(), to.Rank()); rank <= max(from.Rank(), to.Rank()); rank++ {
				s.marks[referee.SquareAt(file, rank)] = id
			}
		}
	}
	return true
}

func (g *sgfGame) finishSetUp() {
	s := g.setUp
	switch {
	case len(s.marks) == 0 && s.custom:
		g.fail(noSetUp(g.Line))
	case len(s.marks) == 0 && s.turn == referee.Black:
		g.adoptBoardspaceLayout()
	default:
		if !s.used["PL"] && len(g.entries) > 0 {
			s.turn = g.entries[0].side
		}
		var err error
		if g.start, err = referee.NewPosition(s.pieces(g.variant), s.turn); err != nil {
			g.fail(refusal(codePosition, s.line, "in the position set up here, %v", err).withHint("AB places Black's pieces, and AW White's"))
		}
	}
}

// pieces starts from an empty board if the set-up is called custom, or names no variant and
// only adds to both sides. Otherwise it changes the variant's start.
func (s setUp) pieces(variant referee.Variant) map[referee.Square]referee.Side {
	pieces := piecesOf(cmp.Or(variant, referee.Standard).Start())
	if s.custom || variant == "" && s.used["AB"] && s.used["AW"] && !s.used["AE"] {
		clear(pieces)
	}
	for square, id := range s.marks {
		if side, adds := sideNamed(id[1:]); adds {
			pieces[square] = side
		} else {
			delete(pieces, square)
		}
	}
	return pieces
}

// adoptBoardspaceLayout lets the first move show whether a Boardspace game of Scrambled Eggs has
// its colours the other way round, as that site's code suggests.
func (g *sgfGame) adoptBoardspaceLayout() {
	if !g.boardspace || g.variant != referee.ScrambledEggs || len(g.entries) == 0 || !g.entries[0].whole() {
		return
	}
	first := g.entries[0]
	if side, ok := g.variant.Start().At(first.move.From()); ok && side == referee.White && first.side == referee.Black {
		g.start = reversedStarts[g.variant]
		g.notes = append(g.notes, "the first move shows Boardspace's layout of Scrambled Eggs, with White on b1")
	}
}
