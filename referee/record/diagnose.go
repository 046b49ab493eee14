package record

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/referee"
)

// diagnose looks behind a refused move for its likely cause. It suggests, and never applies.
func (p *replay) diagnose(err *Error) *Error {
	switch err.Code {
	case codeDamagedMove, codeTooLong, string(referee.GameOver):
		return err
	}
	failed := len(p.plies)
	if m, ok := p.playableMention(failed); ok {
		return p.unclearMention(m)
	}
	if gap := p.checkNumbers(append(slices.Clip(p.plies), err.Ply)); gap != nil && gap.Code == codeMissingMoves {
		return gap
	}
	if p.start == (referee.Position{}) && p.suggestStart(err) {
		return err
	}
	if slip := p.findSlip(); slip != "" {
		err.Message += "; " + slip
	}
	return err
}

// suggestStart says so if the whole game is legal from another start.
func (p *replay) suggestStart(err *Error) bool {
	for _, v := range variants {
		if v != p.rules.Variant && p.legalFrom(v.Start()) {
			err.Message += "; the whole game is legal in the variant " + string(v)
			err.Hint = fmt.Sprintf(`if that is what was played, put [Variant "%s"] above the moves, or SU[%[1]s] in SGF`, v)
			return true
		}
	}
	if !p.legalFrom(reversedStarts[p.rules.Variant]) {
		return false
	}
	if p.rules.Variant == referee.Standard {
		err.Message += "; the whole game is legal with the side files (a and h) moving first"
	} else {
		err.Message += "; the whole game is legal with the pieces on a2 and c1 moving first"
	}
	err.Hint = fmt.Sprintf(`Black starts on b1 and moves first; for a game played the other way, add [FEN "%s"]`, reversedStarts[p.rules.Variant].FEN())
	return true
}

// legalFrom ignores the colours that the record gives its moves, which may be what is wrong.
func (p *replay) legalFrom(start referee.Position) bool {
	const fewestPlies = 2 // one move proves nothing
	other := p.newReplay(start, p.rules)
	return len(p.entries) >= fewestPlies && !slices.ContainsFunc(p.entries, func(e entry) bool {
		e.labelled = false
		return other.play(e) != nil
	})
}

// playableMention finds a move in the prose after so many entries that could be the next ply.
func (p *replay) playableMention(after int) (mention, bool) {
	for _, m := range p.mentions {
		if _, ok := p.game.Position().After(m.move); ok && m.after == after {
			return m, p.game.Verdict().Result == referee.Unfinished
		}
	}
	return mention{}, false
}

func (p *replay) unclearMention(m mention) *Error {
	err := p.refuse(codeAmbiguousMove, "%s stands among other words, so it is not clear whether it was played", m.move).
		withHint("keep the moves apart from the prose, and put comments in {braces}")
	err.Line = m.line
	return err
}

// checkLastMentions deals with prose after the last move that may hold one more.
func (p *replay) checkLastMentions() *Error {
	m, ok := p.playableMention(len(p.entries))
	switch {
	case ok && m.inList:
		return p.unclearMention(m)
	case ok:
		p.notef("line %d: %s stands among other words, and was not read as a move", m.line, m.move)
	}
	return nil
}
