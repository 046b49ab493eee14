package record

import (
	"slices"

	"github.com/loatour/loatour/referee"
)

// diagnose looks behind a refused move for its likely cause. It suggests, and never applies.
func (p *replay) diagnose(err *Error) *Error {
	switch err.Code {
	case codeTooLong:
		return err
	case codeDamagedMove, string(referee.GameOver):
		p.suggestVariation(err)
		return err
	}
	failed := len(p.plies)
	if m, ok := p.playableMention(failed); ok {
		return p.unclearMention(m)
	}
	if gap := p.checkNumbers(append(slices.Clip(p.plies), err.Ply)); gap != nil && gap.Code == codeMissingMoves {
		return gap
	}
	if p.suggestVariation(err) && !p.isShort() || p.suggestOtherColours(err) {
		return err
	}
	if slip := p.findSlip(); slip != "" {
		err.Message += "; " + slip
	}
	return err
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
