package trf

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/tournament"
)

// cell is one player's entry for one round.
type cell struct {
	opponent int  // start number; 0 is none
	colour   byte // 'w' moves first, 'b' second; '-' is neither
	result   byte // ' ' is none
}

var blank = cell{colour: '-', result: ' '}

// Older programs write a bye as a result against nobody.
var byeKinds = map[byte]tournament.ByeKind{
	'U': tournament.PairingBye, '+': tournament.PairingBye,
	'F': tournament.FullBye, '1': tournament.FullBye, 'W': tournament.FullBye,
	'H': tournament.HalfBye, '=': tournament.HalfBye, 'D': tournament.HalfBye,
	'Z': tournament.ZeroBye, '0': tournament.ZeroBye, 'L': tournament.ZeroBye, '-': tournament.ZeroBye,
}

var byeCodes = map[tournament.ByeKind]byte{
	tournament.PairingBye: 'U', tournament.FullBye: 'F', tournament.HalfBye: 'H', tournament.ZeroBye: 'Z',
}

var scores = map[byte]tournament.Score{
	'1': tournament.Win, 'W': tournament.Win, '+': tournament.Win,
	'=': tournament.Draw, 'D': tournament.Draw,
	'0': tournament.Loss, 'L': tournament.Loss, '-': tournament.Loss,
	' ': tournament.Undecided,
}

var resultSpellings = strings.NewReplacer("½", "=", "*", " ", "?", " ")

func byeCell(kind tournament.ByeKind) cell { return cell{colour: '-', result: byeCodes[kind]} }

// parseCell reads a round's ten columns, such as "    12 w 1". The last may be cut short.
func parseCell(s string) (cell, bool) {
	s = strings.ToUpper(resultSpellings.Replace(s))
	s += strings.Repeat(" ", max(0, cellWidth-len(s)))
	if len(s) != cellWidth || s[:2] != "  " || s[6] != ' ' || s[8] != ' ' {
		return blank, false
	}
	c := cell{colour: '-', result: s[9]}
	if digits := strings.TrimSpace(s[2:6]); digits != "" {
		var ok bool
		if c.opponent, ok = number(digits); !ok {
			return blank, false
		}
	}
	if !strings.ContainsAny(s[7:8], "WB- ") {
		return blank, false
	}
	if c.opponent == 0 {
		return c, c == blank || byeKinds[c.result] != ""
	}
	if s[7] == 'W' || s[7] == 'B' {
		c.colour = s[7] - 'A' + 'a'
	}
	_, ok := scores[c.result]
	return c, ok
}

func (c cell) forfeit() bool { return c.result == '+' || c.result == '-' }

// paired reports whether the player took part in the round's pairing.
func (c cell) paired() bool { return c.opponent != 0 || byeKinds[c.result] == tournament.PairingBye }

func (c cell) String() string {
	switch {
	case c == blank:
		return strings.Repeat(" ", cellWidth)
	case c.opponent == 0:
		return fmt.Sprintf("  0000 - %c", c.result)
	}
	return fmt.Sprintf("  %4d %c %c", c.opponent, c.colour, c.result)
}
