package record

import (
	"strings"

	"github.com/loatour/loatour/internal/notation"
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
			withHint("AB, AW and AE list squares such as a1, and PL is B or W"))
	}
}

// mark reads a square, several run together, or a rectangle such as b1:g1.
func (s *setUp) mark(id, value string) bool {
	for value != "" {
		from, rest, ok := notation.CutSquare(value)
		to := from
		if value = strings.TrimPrefix(rest, ","); ok && strings.HasPrefix(value, ":") {
			to, value, ok = notation.CutSquare(value[1:])
		}
		if !ok {
			return false
		}
		for file := min(from.File(), to.File()); file <= max(from.File(), to.File()); file++ {
			for rank := min(from.Rank(), to.Rank()); rank <= max(from.Rank(), to.Rank()); rank++ {
				s.marks[notation.Square(file, rank)] = id
			}
		}
	}
	return true
}

func (g *sgfGame) finishSetUp() {
	s, named := g.setUp, g.variant
	switch {
	case g.start != nil:
	case len(s.marks) == 0 && s.custom:
		g.fail(noSetUp(g.Line))
	case len(s.marks) > 0 || s.turn != referee.Black:
		if !s.used["PL"] && len(g.entries) > 0 {
			s.turn = g.entries[0].side
		}
		g.start = func(rules referee.Rules, _ bool) (referee.Position, *Error) { return s.position(rules, named != "") }
	}
}

// position starts from an empty board if the set-up is called custom, or names no variant and
// only adds to both sides. Otherwise it changes the variant's start.
func (s setUp) position(rules referee.Rules, namesVariant bool) (referee.Position, *Error) {
	board := sketchOf(rules.Start())
	if board.turn = s.turn; s.custom || !namesVariant && s.used["AB"] && s.used["AW"] && !s.used["AE"] {
		clear(board.marks)
	}
	for square, id := range s.marks {
		if side, adds := sideNamed(id[1:]); adds {
			board.marks[square] = fenPieces[side]
		} else {
			delete(board.marks, square)
		}
	}
	start, err := board.position(rules)
	if err != nil {
		return start, refusal(codePosition, s.line, "in the position set up here, %v", err).withHint("AB places Black's pieces, and AW White's")
	}
	return start, nil
}
