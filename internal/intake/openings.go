package intake

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

const maxOpenings = 10_000

var (
	moveNumber  = text.Pattern(`^\d+(\.+|$)`)
	betweenWord = strings.NewReplacer(",", " ", ";", " ", `"`, " ")
)

// Openings reads the first moves of games, one opening to a line; # starts a comment. In a table
// with a column headed "moves", it reads that column. Each must be legal, and leave the game open.
func Openings(name string, data []byte, rules referee.Rules) (openings [][]referee.Move, err error) {
	r := &report{file: name}
	source, _ := r.decode(data)
	column, separator := -1, rune(0)
	for i, line := range strings.Split(source, "\n") {
		if line, _, _ = strings.Cut(line, "#"); strings.Trim(line, " \t,;") == "" {
			continue
		}
		if len(openings) == 0 && column < 0 {
			if column, separator = movesColumn(line); column >= 0 {
				continue
			}
		}
		if column >= 0 {
			line = cellOf(line, separator, column)
		}
		if openings = append(openings, readOpening(r, i+1, line, rules)); len(openings) > maxOpenings {
			r.tooLarge("the list has more than the limit of 10,000 openings")
			break
		}
	}
	if !r.failed() && len(openings) == 0 {
		r.fail(0, "the list has no openings").hint("give one to a line, as in: b1-b3 h4-f2")
	}
	if r.failed() {
		return nil, r.err()
	}
	return openings, nil
}

// movesColumn returns -1 unless a line is a table's headings.
func movesColumn(line string) (column int, separator rune) {
	for _, separator := range "\t,;" {
		isMoves := func(heading string) bool { return strings.EqualFold(strings.Trim(heading, ` "`), "moves") }
		if column := slices.IndexFunc(strings.Split(line, string(separator)), isMoves); column >= 0 {
			return column, separator
		}
	}
	return -1, 0
}

func cellOf(line string, separator rune, column int) string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = separator, true
	if cells, _ := reader.Read(); column < len(cells) {
		return cells[column]
	}
	return ""
}

func readOpening(r *report, number int, line string, rules referee.Rules) []referee.Move {
	g := rules.NewGame()
	for word := range strings.FieldsSeq(betweenWord.Replace(line)) {
		if word = moveNumber().ReplaceAllString(word, ""); word == "" {
			continue
		}
		m, ok := notation.Parse(word)
		if !ok {
			r.fail(number, "%s is not a move", quote(word)).hint("give the moves from the start, one opening to a line, as in: b1-b3 h4-f2")
			return nil
		}
		if err := g.Play(m); err != nil {
			r.fail(number, "%v", err)
			return nil
		}
	}
	switch v := g.Verdict(); {
	case v.Plies == 0:
		r.fail(number, "the line has no moves")
	case v.Result != referee.Unfinished || g.CanClaimRepetition():
		r.fail(number, "the opening leaves no game to play").hint("shorten it")
	}
	return g.Moves()
}
