package record

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/notation"
)

// readProse takes note of the moves that prose mentions. If the move list starts or resumes
// within it, it reads that run and returns what follows.
func (t *textReader) readProse(tokens []token, inList bool) (rest []token, resumed bool) {
	if g := t.game; len(g.entries) == 0 {
		g.hearVariantInProse(tokens)
	} else if last := tokens[len(tokens)-1]; !g.signed {
		g.hearsay.hear(t.text[tokens[0].offset:last.offset+len(last.text)], last.line)
	}
	for i := 0; i < len(tokens); {
		r := leadingRun(tokens[i:])
		if len(r.tokens) == 0 {
			i++
			continue
		}
		rest = tokens[i+len(r.tokens):]
		if t.resumes(r, tokens[:i], rest, inList) {
			t.readRun(r, i > 0)
			return rest, true
		}
		t.mention(r, inList || r.moves > 1 && r.number == t.game.lastNumber+1 && len(rest) == 0)
		i += len(r.tokens)
	}
	return nil, false
}

// resumes decides whether a run that follows other words is part of the move list.
func (t *textReader) resumes(r run, before, after []token, inList bool) bool {
	const longRun = 3
	g := t.game
	endsLine := len(after) == 0 || after[0].kind == resultToken || t.isEnding(after)
	switch {
	case r.moves == 0:
		return false
	case len(before) == 0:
		return inList && g.ended // moves straight after the result
	case r.number == 1 && r.numbered:
		return r.moves >= longRun && (len(g.entries) == 0 || endsLine) || endsLine && len(g.entries) == 0
	case len(g.entries) == 0:
		introduced := r.tokens[0].isPause(":") && (r.moves > 1 || strings.EqualFold(before[len(before)-1].text, "moves"))
		return r.moves >= longRun || endsLine && introduced
	}
	return !g.ended && r.numbered && r.number == g.lastNumber+1 && r.tokens[0].isPause(".!") && (inList || endsLine)
}

func (t *textReader) mention(r run, inList bool) {
	const mostKept = 10_000
	g := t.game
	for _, tok := range r.tokens {
		if tok.kind == moveToken && !g.wide && !notation.Fits(tok.move, usualSize) {
			tok.kind = damagedToken
		}
		switch {
		case tok.kind == damagedToken && inList && !g.ended:
			t.addMove(tok, token{}, false)
		case tok.kind == moveToken && len(g.mentions) < mostKept:
			g.mentions = append(g.mentions, mention{tok.move, tok.line, len(g.entries), inList})
		}
	}
}

func isMove(t token) bool { return t.kind == moveToken || t.kind == damagedToken }

func hasWords(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == wordToken })
}

// noteColours follows the order in which the prose above the moves names the colours.
func (g *draft) noteColours(line string) {
	for word := range wordsOf(line) {
		if side, ok := sideNamed(word); ok && len(word) > 1 && !slices.Contains(g.colours, side) {
			g.colours = append(g.colours, side)
		}
	}
}
