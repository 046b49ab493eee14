package record

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/referee"
)

// variantKey reduces a variant's name to its letters and digits.
func variantKey(name string) string {
	return strings.Map(func(r rune) rune {
		if isAlnum(r) {
			return r
		}
		return -1
	}, strings.ToLower(name))
}

// setVariant takes a variant's name, and reports whether it only says that the start is set up.
func (r *Record) setVariant(name string, line int) (custom bool) {
	switch variantKey(name) {
	case "":
	case "standard", "loa", "linesofaction", "standardloa", "normal", "classic":
		r.variant = referee.Standard
	case "scrambledeggs", "scrambled", "scramble":
		r.variant = referee.ScrambledEggs
	case "custom", "fromposition":
		return true
	default:
		r.fail(unsupported(line, name))
	}
	return false
}

func unsupported(line int, name string) *Error {
	return refusal(codeVariant, line, "the variant %.40q is not supported", field(name)).
		withHint("loatour referees %s and %s, for two players on 8×8", referee.Standard, referee.ScrambledEggs)
}

func noSetUp(line int) *Error {
	return refusal(codePosition, line, "the record says that it starts from its own position, but gives none").
		withHint("add a FEN tag, or AB and AW in SGF")
}

var titleWords = strings.NewReplacer("linesofaction", "", "loa", "", "variant", "")

// refuseKnownVariant refuses a title that is the name of a variant we do not play. A bare "Gemma"
// is let through, as it is more often a person.
func (r *Record) refuseKnownVariant(title string, line int) {
	key := variantKey(title)
	bare := titleWords.Replace(key)
	if bare == "parachute" || bare != key && slices.Contains([]string{"gemma", "blackhole", "fourhanded"}, bare) {
		r.fail(unsupported(line, title))
	}
}

func (r *Record) refuseVariantInTitle(tokens []token) {
	const longestTitle = 5
	var words []string
	for _, t := range tokens[:min(len(tokens), longestTitle)] {
		if t.kind != wordToken {
			break
		}
		words = append(words, t.text)
	}
	if len(words) > 0 {
		r.refuseKnownVariant(strings.Join(words, " "), tokens[0].line)
	}
}

func (r *Record) checkSize(size string, line int) {
	if key := variantKey(size); !slices.Contains([]string{"", "8", "88", "8x8"}, key) || strings.TrimSpace(size) == "88" {
		r.fail(unsupported(line, "board size "+size))
	}
}

func (r *Record) setFEN(fen string, line int) {
	if field(fen) == "" {
		return
	}
	start, err := referee.ParseFEN(fen)
	if err != nil {
		r.fail(refusal(codePosition, line, "%v", err).withHint("the standard start is %s", referee.Standard.Start().FEN()))
	}
	r.start = start
}

var variants = []referee.Variant{referee.Standard, referee.ScrambledEggs}

// piecesOf lists a position's pieces, as [referee.NewPosition] takes them.
func piecesOf(p referee.Position) map[referee.Square]referee.Side {
	pieces := map[referee.Square]referee.Side{}
	for _, square := range allSquares {
		if side, ok := p.At(square); ok {
			pieces[square] = side
		}
	}
	return pieces
}

// allSquares runs a1, b1 ... h8.
var allSquares = func() (squares [64]referee.Square) {
	for i := range squares {
		squares[i] = referee.SquareAt(i%8, i/8)
	}
	return squares
}()

// reversedStarts are the variants' starts with the colours of the pieces exchanged.
var reversedStarts = func() map[referee.Variant]referee.Position {
	starts := map[referee.Variant]referee.Position{}
	for _, v := range variants {
		pieces := piecesOf(v.Start())
		for square, side := range pieces {
			pieces[square] = side.Opponent()
		}
		starts[v], _ = referee.NewPosition(pieces, referee.Black) // both sides have pieces
	}
	return starts
}()
