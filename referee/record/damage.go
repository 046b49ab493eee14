package record

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

const (
	squarePattern = notation.SquarePattern
	nearSquare    = `\pL1?[0-9lI]`
	anyHalf       = `[\pL\pN]{1,3}`
	markPattern   = `[-‐-―−xX:×]`
)

var (
	// damagedMove is hardly anything but a slip of the pen: b1-b9, bl - b3, b1b0, b1-.
	damagedMove = text.Pattern(`^(` + strings.Join([]string{
		squarePattern + ` ?` + markPattern + ` ?` + anyHalf,
		anyHalf + ` ?` + markPattern + ` ?` + squarePattern,
		nearSquare + ` ?` + markPattern + ` ?` + nearSquare,
		squarePattern + nearSquare,
		nearSquare + squarePattern,
		squarePattern + ` ?` + markPattern,
		squarePattern + `\S{0,2}` + squarePattern + `[-\pL\pN]{0,6}`,
		`L[a-z]?\d?x?[a-z]\d`,
	}, "|") + `)(?:$|[^\pL\pN])`)

	// oddWord is a damaged move among moves, but could be anything elsewhere: d7, Nf3, hx-gy.
	oddWord = text.Pattern(`^(?:\S{0,4}[a-zA-Z]\d\S{0,4}|[a-h][lI]|\pL\pL?` + markPattern + `\pL\pL|\w\w-\w\w|L[a-h]?x[a-h]?l?)$`)
)

// mayBeOdd spares the pattern most ordinary words.
func mayBeOdd(word string) bool {
	return len(word) == 2 || strings.ContainsFunc(word, func(r rune) bool { return r == 'x' || r == 'X' || !unicode.IsLetter(r) })
}

// scanDamaged returns the length of the damaged move that s starts with, or 0.
func scanDamaged(s string) int {
	const longest = 24
	head := strings.ReplaceAll(s[:min(len(s), longest)], "\n", " ")
	if !strings.ContainsAny(head[:min(len(head), longest/2)], digits+"-") {
		return 0 // most prose stops here, and spares the pattern
	}
	if m := damagedMove().FindStringSubmatchIndex(head); m != nil {
		return m[3]
	}
	return 0
}

var realWord = text.Pattern(`\pL{3}`)

// scraps knows the remains of a move on one size of board. Those of the largest would take too many
// names, such as kai3, for moves of the standard game.
type scraps struct {
	square func() *regexp.Regexp
	// alphabet has a file and a digit, and nothing that a move could not have: abc2, 3b-6e.
	alphabet func() *regexp.Regexp
}

func scrapsFor(size int) scraps {
	files := fmt.Sprintf("a-%c", 'a'+size-1)
	return scraps{
		square:   text.Pattern(fmt.Sprintf(`(?i)[%s][1-%d]`, files, min(size, 9))),
		alphabet: text.Pattern(fmt.Sprintf(`(?i)^[%sx\d:× -]*(?:[%[1]s][-x:× ]*\d|\d[-x:× ]*[%[1]s])[%[1]sx\d:× -]*$`, files)),
	}
}

var usualScraps, wideScraps = scrapsFor(usualSize), scrapsFor(referee.MaxSize)

// scrapOfMove is the last net for damaged moves. It takes what is left of a line, where the next
// move should stand, if that is too short to be a remark and has a square in it or a number before it.
func (t *textReader) scrapOfMove(tokens []token, onListLine bool) (token, bool) {
	g := t.game
	longest := len("b1 - b3 !")
	if g.wide {
		longest = len("b10 - b12 !")
	}
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == resultToken }); i >= 0 {
		tokens = tokens[:i]
	}
	if len(tokens) == 0 || len(g.entries) == 0 || g.ended || g.signed || !onListLine && g.interrupted {
		return token{}, false
	}
	scrap, last := tokens[0], tokens[len(tokens)-1]
	scrap.kind, scrap.text = damagedToken, t.text[scrap.offset:last.offset+len(last.text)]
	if len(scrap.text) > longest || slices.ContainsFunc(tokens, func(t token) bool { return t.kind == moveToken }) {
		return token{}, false
	}
	if onListLine && g.number.text != "" && g.lastNumber > 0 {
		return scrap, hasWords(tokens) && !speaksOfResult(scrap.text) && (len(tokens) == 1 || !realWord().MatchString(scrap.text))
	}
	scraps := usualScraps
	if g.wide {
		scraps = wideScraps
	}
	hasSquare, adjacent := scraps.square().MatchString(scrap.text), onListLine || t.previous == listLine
	switch {
	case hasSquare && !realWord().MatchString(scrap.text):
		return scrap, true
	case g.names(text.Fold(scrap.text)):
	case adjacent && scraps.alphabet().MatchString(scrap.text):
		return scrap, true
	case hasSquare || scraps.alphabet().MatchString(scrap.text): // as likely a handle, such as mike4
		g.notes = append(g.notes, fmt.Sprintf("line %d: %q was not read as a move", scrap.line, scrap.text))
	}
	return token{}, false
}
