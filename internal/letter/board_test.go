package letter_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// played returns a game of random moves.
func played(rules referee.Rules, plies int) *referee.Game {
	g, random := rules.NewGame(), rand.New(rand.NewPCG(1, 2))
	for len(g.Moves()) < plies && g.Verdict().Result == referee.Unfinished {
		legal := g.Position().LegalMoves()
		if err := g.Play(legal[random.IntN(len(legal))]); err != nil {
			panic(err)
		}
	}
	return g
}

func everyBoard() (all []referee.Rules) {
	for _, v := range referee.Variants() {
		rules := referee.DefaultRules()
		rules.Variant = v
		all = append(all, rules)
	}
	for _, size := range []int{6, 7, referee.MaxSize} {
		rules := referee.DefaultRules()
		rules.Size = size
		all = append(all, rules)
	}
	return all
}

type cell struct{ colour, content string }

var cellPattern = regexp.MustCompile(`<td(?:[^>]*bgcolor="([^"]*)")?[^>]*>([^<]*)</td>`)

// readBoard finds each square of a letter's board by the labels of its row and its column.
func readBoard(t *testing.T, g *referee.Game) map[string]cell {
	t.Helper()
	board, _, _ := strings.Cut(letter.Letter{letter.Board{Game: g}}.HTML(), "</table>")
	var rows [][][]string
	for _, row := range strings.Split(board, "<tr")[1:] {
		rows = append(rows, cellPattern.FindAllStringSubmatch(row, -1))
	}
	ranks, files := rows[:len(rows)-1], rows[len(rows)-1]
	if top, left := ranks[0][0][2], files[1][2]; top != strconv.Itoa(g.Position().Size()) || left != "a" {
		t.Fatalf("the top left square is %s%s", left, top)
	}
	squares := map[string]cell{}
	for _, row := range ranks {
		for i := 1; i < len(row); i++ {
			squares[files[i][2]+row[0][2]] = cell{row[i][1], row[i][2]}
		}
	}
	return squares
}

func TestEveryPieceStandsOnItsSquare(t *testing.T) {
	glyphs := map[byte]string{'b': "⚫\ufe0f", 'w': "⚪\ufe0f", 'B': "◼\ufe0f", 'W': "◻\ufe0f", scene.Hole: "×", scene.BlackHole: "◎"}
	for _, rules := range everyBoard() {
		g := played(rules, 9)
		s, squares := scene.Of(g), readBoard(t, g)
		for i, content := range []byte(s.Squares) {
			name := g.Position().Square(i%s.Size, i/s.Size).String()
			if got, drawn := squares[name]; !drawn || got.content != glyphs[content] {
				t.Errorf("%s: %s shows %q for %c", rules.Title(), name, got.content, content)
			}
		}
	}
}

func TestTheLastMoveIsMarked(t *testing.T) {
	for _, rules := range everyBoard() {
		g := played(rules, 5)
		last := g.Moves()[4]
		want := []string{last.From().String(), last.To().String()}
		if s, drops := last.Drop(); drops {
			want = append(want, s.String())
		}
		var got []string
		start := readBoard(t, rules.NewGame())
		for name, square := range readBoard(t, g) {
			if square.colour != start[name].colour && (square.content != "×" || slices.Contains(want, name)) {
				got = append(got, name)
			}
		}
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, slices.Compact(want)) {
			t.Errorf("%s: after %s the marks are on %s", rules.Title(), last, got)
		}
	}
}
