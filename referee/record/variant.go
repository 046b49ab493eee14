package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

// variation is what a record says of the game that it is in. Zero fields leave that to the rules.
type variation struct {
	variant  referee.Variant
	titled   referee.Variant // named only by a title, which counts if variant is empty
	size     int
	sizeLine int
}

// variantKey reduces a variant's name to its letters and digits.
func variantKey(name string) string {
	return strings.Map(func(r rune) rune {
		if notation.IsAlnum(r) {
			return r
		}
		return -1
	}, strings.ToLower(name))
}

// variantsByKey has the referee's names, and those that other programs use.
var variantsByKey = func() map[string]referee.Variant {
	variants := map[string]referee.Variant{
		"normal": referee.Standard, "classic": referee.Standard,
		"scrambled": referee.ScrambledEggs, "scramble": referee.ScrambledEggs, "4handed": referee.FourHanded,
	}
	for _, v := range referee.Variants() {
		variants[variantKey(string(v))] = v
	}
	return variants
}()

// gameWords stand around a variant's name, as in "Gemma LOA".
var gameWords = strings.NewReplacer("linesofaction", "", "loa", "", "variant", "")

// setVariant takes a variant's name, and reports whether it only says that the start is set up.
func (r *Record) setVariant(name string, line int) (custom bool) {
	key := variantKey(name)
	bare := gameWords.Replace(key)
	switch v, known := variantsByKey[bare]; {
	case key == "":
	case key == "custom", key == "fromposition":
		return true
	case known:
		r.variant = v
	case bare == "":
		r.variant = referee.Standard
	case isDigit(bare[0]) && bare != key: // Boardspace's "Loa-12"
		r.variant, r.size = referee.Standard, 0
		r.setSize(bare, line)
	default:
		r.fail(unsupported(line, name))
	}
	return false
}

func unsupported(line int, name string) *Error {
	var names []string
	for _, v := range referee.Variants() {
		names = append(names, string(v))
	}
	return refusal(codeVariant, line, "the variant %.40q is not supported", field(name)).
		withHint("loatour referees %s", text.List(names, "and"))
}

// hearVariant takes a title that is the name of a variant. It needs a word such as "LOA" beside it,
// as a bare "Gemma" is more often a person, and "Quick" an event of short games.
func (r *Record) hearVariant(title string, line int) {
	key := variantKey(title)
	bare := gameWords.Replace(key)
	switch v := variantsByKey[bare]; {
	case key == "loaps", bare != key && slices.Contains([]string{"hex", "hexagonal"}, bare):
		r.fail(unsupported(line, title))
	case v == referee.Standard, v == referee.Quick: // both also describe events of any variant
	case v == referee.Parachute, v != "" && bare != key:
		r.titled = v
	}
}

func (r *Record) hearVariantInProse(tokens []token) {
	const longestTitle = 5
	var words []string
	for _, t := range tokens[:min(len(tokens), longestTitle)] {
		if t.kind != wordToken {
			break
		}
		words = append(words, t.text)
	}
	if len(words) > 0 {
		r.hearVariant(strings.Join(words, " "), tokens[0].line)
	}
}

var boardSize = text.Pattern(`^(\d{1,2})(?: ?[x×:*] ?(\d{1,2}))?$`)

// setSize reads "10", "10x10" or SGF's "10:10".
func (r *Record) setSize(value string, line int) {
	if value = strings.ToLower(field(value)); value == "" {
		return
	}
	size := 0
	if m := boardSize().FindStringSubmatch(value); m != nil && cmp.Or(m[2], m[1]) == m[1] {
		size, _ = strconv.Atoi(m[1]) // the pattern has seen the digits
	}
	if size < referee.MinSize || size > referee.MaxSize {
		r.fail(refusal(codeVariant, line, "the board size %.20q is not supported", value).
			withHint("a board is square, and its size is from %d to %d", referee.MinSize, referee.MaxSize))
	} else if r.size == 0 {
		r.size, r.sizeLine = size, line
	}
}

// withOwnVariation returns the rules with the record's own variant and size.
func (v variation) withOwnVariation(rules referee.Rules) (referee.Rules, *Error) {
	if named := cmp.Or(v.variant, v.titled, rules.Variant); named != rules.Variant {
		rules.Variant, rules.Size = named, 0
	}
	rules.Size = cmp.Or(v.size, rules.Size)
	if err := rules.Validate(); err != nil {
		return rules, refusal(codeVariant, v.sizeLine, "%v", err).withHint("correct the size or the variant")
	}
	return rules, nil
}
