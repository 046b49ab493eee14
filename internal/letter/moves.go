package letter

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/referee"
)

// Moves is a game's moves, numbered as a record does.
type Moves struct {
	Title string
	Start referee.Position
	Moves []referee.Move
}

// pair is a numbered move of Black's with White's answer. The first and the last may lack one.
type pair struct {
	number int
	label  string // "3." or, before White's move alone, "3..."
	moves  []string
}

func (m Moves) pairs() (pairs []pair) {
	for i, move := range m.Moves {
		switch number, side := m.Start.MoveNumber(i + 1); {
		case side == referee.Black:
			pairs = append(pairs, pair{number: number, label: fmt.Sprint(number, ".")})
		case i == 0:
			pairs = append(pairs, pair{number: number, label: fmt.Sprint(number, "...")})
		}
		last := &pairs[len(pairs)-1]
		last.moves = append(last.moves, move.String())
	}
	return pairs
}

func (m Moves) text() string {
	if len(m.Moves) == 0 {
		return wrap(m.Title + ": none")
	}
	return titled(m.Title+":", m.Lines())
}

// Lines returns the moves alone as text, indented.
func (m Moves) Lines() string {
	const pairsPerLine = 4
	var b strings.Builder
	for i, p := range m.pairs() {
		if i > 0 && p.number%pairsPerLine == 1 {
			b.WriteByte('\n')
		}
		b.WriteString(" " + p.label + " " + strings.Join(p.moves, " "))
	}
	return b.String()
}

func (m Moves) html() string {
	const style = spaced + ";font-size:14px;line-height:1.6"
	pairs := m.pairs()
	if len(pairs) == 0 {
		return element("p", style, escape(m.Title+": none"))
	}
	latest := pairs[len(pairs)-1].moves
	latest[len(latest)-1] = bold(latest[len(latest)-1])
	return element("p", style, escape(m.Title+":")+"<br>\n"+joinEach(pairs, "\n", func(p pair) string {
		return element("span", "white-space:nowrap;margin-right:6px", p.label+" "+strings.Join(p.moves, " "))
	}))
}
