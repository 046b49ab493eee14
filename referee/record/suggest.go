package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// suggestVariation says so if the whole game is legal in other variations.
func (p *replay) suggestVariation(err *Error) bool {
	var fits []referee.Rules
	var names []string
	for _, rules := range p.rules.Variations() {
		if p.start == nil && rules != p.rules.Normalized() && p.legalIn(rules.NewGame()) {
			fits, names = append(fits, rules), append(names, nameVariation(rules))
		}
	}
	if len(fits) == 0 {
		return false
	}
	if fits[0].Variant == referee.Standard { // many of its games are also legal in Gemma, Hamilton and Euler
		fits, names = fits[:1], names[:1]
	}
	err.Message += "; the whole game is legal in the variant " + text.List(names, "or")
	tags, properties := []string{fmt.Sprintf("[Variant %q]", fits[0].Variant)}, fmt.Sprintf("SU[%s]", fits[0].Variant)
	if size := fits[0].Size; size != 0 {
		tags, properties = append(tags, fmt.Sprintf(`[Size "%d"]`, size)), properties+fmt.Sprintf("SZ[%d]", size)
	}
	played := "that"
	if len(fits) > 1 {
		played = names[0]
	}
	hint := fmt.Sprintf("if %s is what was played, put %s above the moves, or %s in SGF", played, strings.Join(tags, " "), properties)
	if p.isShort() || err.Code == string(referee.GameOver) {
		hint = err.Hint + "; " + hint
	}
	err.Hint = hint
	return true
}

func nameVariation(rules referee.Rules) string {
	if rules.Size == 0 {
		return string(rules.Variant)
	}
	return fmt.Sprintf("%s with size %d", rules.Variant, rules.Size)
}

// isShort reports whether the game could well be legal in another variation by chance.
func (p *replay) isShort() bool {
	const convincing = 8 // plies
	return len(p.entries) < convincing
}

// suggestOtherColours says so if the whole game is legal with White's pieces moving first.
func (p *replay) suggestOtherColours(err *Error) bool {
	start := withColoursExchanged(p.rules)
	if p.start != nil || !p.legalIn(referee.NewGame(start, p.rules)) {
		return false
	}
	first := start.Pieces(referee.Black)[0]
	if side, _ := start.At(start.Square(0, first.Rank()+1)); first.File() == 0 && side == referee.Black {
		err.Message += fmt.Sprintf("; the whole game is legal with the side files (a and %c) moving first", 'a'+start.Size()-1)
	} else {
		err.Message += "; the whole game is legal with the colours of the pieces exchanged"
	}
	err.Hint = fmt.Sprintf(`Black starts on %s and moves first; for a game played the other way, add [FEN "%s"]`,
		p.rules.Start().Pieces(referee.Black)[0], start.FEN())
	return true
}

// legalIn ignores the colours that the record gives its moves, which may be what is wrong.
func (p *replay) legalIn(game *referee.Game) bool {
	const fewestPlies = 2 // one move proves nothing
	if len(p.entries) < fewestPlies {
		return false
	}
	other := p.newReplay(game)
	return !slices.ContainsFunc(p.entries, func(e entry) bool {
		e.labelled = false
		return other.play(e) != nil
	})
}
