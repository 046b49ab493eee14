package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/notation"
)

// run is a stretch of tokens that could be part of a move list.
type run struct {
	tokens   []token
	moves    int  // damaged ones too
	number   int  // the one before its first move, or 0
	numbered bool // that number was written as one: "12." and not "12"
}

// leadingRun takes tokens for as long as they are numbers, moves and what goes between them.
func leadingRun(tokens []token) run {
	var r run
	n := 0
	for ; n < len(tokens) && tokens[n].kind != wordToken && tokens[n].kind != resultToken; n++ {
		switch t := tokens[n]; {
		case t.kind == moveToken, t.kind == damagedToken:
			r.moves++
		case t.kind == numberToken && r.moves == 0 && t.number() > 0:
			r.number, r.numbered = t.number(), !isDigit(t.text[len(t.text)-1])
		}
	}
	r.tokens = tokens[:n]
	return r
}

// readTokens reads a line that may hold moves, an ending and prose, in that order.
func (t *textReader) readTokens(tokens []token) lineKind {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind != pauseToken }) {
		if t.previous == listLine && len(tokens) == 0 {
			return listLine // only a comment
		}
		return blankLine
	}
	kind, last := proseLine, tokens[len(tokens)-1]
	if r := leadingRun(tokens); t.isList(r, tokens[len(r.tokens):]) {
		r = beforeComment(r, tokens)
		kind, tokens = listLine, tokens[len(r.tokens):]
		t.readRun(r, hasWords(tokens) && !t.isEnding(tokens) || t.game.signed)
	}
	if scrap, ok := t.scrapOfMove(tokens, kind == listLine); ok {
		t.addMove(scrap, token{}, false)
	}
	for mayEnd := kind == listLine || !t.continuesSentence(tokens); len(tokens) > 0; mayEnd = true {
		if mayEnd {
			tokens = t.readEndings(tokens, kind == listLine)
		}
		if !hasWords(tokens) && !slices.ContainsFunc(tokens, isMove) {
			break
		}
		var resumed bool
		if tokens, resumed = t.readProse(tokens, kind == listLine); resumed {
			kind = listLine
		} else if kind != listLine && !last.isPause(".!?:") {
			return openLine
		}
	}
	return kind
}

// isList decides whether the run that starts a line belongs to the move list.
func (t *textReader) isList(r run, rest []token) bool {
	g := t.game
	adjacent := t.previous == listLine
	switch {
	case r.moves == 0:
		return r.number > 0 && t.numbersNextMove(r, rest)
	case !hasWords(rest) || t.isEnding(rest):
		lone := r.moves == 1 && r.number == 0 && g.number.text == ""
		fullStop := r.tokens[len(r.tokens)-1].isPause(".")
		endsSentence := t.inSentence() && (g.lastNumber > 0 || fullStop)
		return !lone || !g.signed && !endsSentence
	case r.moves <= 2 && discussesMove(rest[0].text) && !adjacent:
		return false
	case r.number > 0:
		return r.number >= g.lastNumber || r.number == 1 && r.moves > 1
	}
	return adjacent || r.moves > 1 && !t.inSentence()
}

// numbersNextMove decides on a number that no move follows on its line: "8. resign", "13. d7",
// or a number whose move has wrapped, as opposed to "2. Please confirm".
func (t *textReader) numbersNextMove(r run, rest []token) bool {
	g := t.game
	switch {
	case g.signed:
		return false
	case r.number == 1 && r.numbered && !hasWords(rest):
		return true
	case len(g.entries) == 0:
		return false
	case t.isEnding(rest), t.previous == listLine && !hasWords(rest):
		return true
	}
	const fewWords = 2
	next := r.number == g.lastNumber || r.number == g.lastNumber+1
	return next && !g.ended && (t.previous == listLine || len(rest) <= fewWords)
}

// discussesMove knows the words that make a move the subject of a sentence.
func discussesMove(word string) bool {
	return slices.Contains([]string{
		"is", "was", "were", "would", "might", "could", "should", "had", "looks", "seems", "instead",
	}, word)
}

// beforeComment shortens a run to its only semicolon, if words follow: "b1-b3 ; c1-c3 was better".
func beforeComment(r run, line []token) run {
	isSemicolon := func(t token) bool { return t.isPause(";") }
	i := slices.IndexFunc(r.tokens, isSemicolon)
	if i < 0 || !hasWords(line[len(r.tokens):]) || slices.ContainsFunc(r.tokens[i+1:], isSemicolon) {
		return r
	}
	return leadingRun(r.tokens[:i])
}

func (t *textReader) continuesSentence(tokens []token) bool {
	first, _ := utf8.DecodeRuneInString(tokens[0].text)
	return t.previous == wrappedLine || t.previous == openLine && !unicode.IsUpper(first)
}

// readRun adds a run's moves to the game, or to a new one where the numbers start again.
func (t *textReader) readRun(r run, tentative bool) {
	var label token
	firstOnLine := true
	for _, tok := range r.tokens {
		switch tok.kind {
		case numberToken:
			t.game.number = tok
		case sideToken:
			label = tok
		case moveToken, damagedToken, oddToken:
			if firstOnLine || t.game.number.text != "" {
				t.splitBefore(tok, firstOnLine, r.moves)
			}
			t.addMove(tok, label, tentative)
			label, firstOnLine = token{}, false
		}
	}
}

// splitBefore starts a new game if a move cannot belong to the current one.
func (t *textReader) splitBefore(move token, firstOnLine bool, movesOnLine int) {
	g := t.game
	number, split := g.number, false
	apart := firstOnLine && t.previous != listLine
	switch n := number.number(); {
	case len(g.entries) == 0:
	case n == 1:
		split = !t.repliesToFirst(move, firstOnLine) && !g.dropQuotation()
	case n > 0:
		split = g.ended && (n < g.lastNumber || n == g.lastNumber && apart)
	case g.ended:
		split = firstOnLine && (movesOnLine > 1 || apart) && (g.lastNumber == 0 || movesOnLine > 1 && apart)
	default:
		split = g.lastNumber == 0 && apart && movesOnLine > 1 && g.finishedOnBoard()
	}
	if !split {
		return
	}
	if number.text != "" {
		move = number
	}
	signed := g.signed
	t.nextGame(max(move.offset, g.offset))
	t.game.number, t.game.tentative = number, signed
}

// repliesToFirst reports whether a move numbered 1 is White's first, and not the start of a game.
func (t *textReader) repliesToFirst(move token, firstOnLine bool) bool {
	g := t.game
	if len(g.entries) != 1 || g.ended {
		return false
	}
	dotted := strings.HasSuffix(g.number.text, "..") || strings.HasSuffix(g.number.text, "…")
	from := move.move.From()
	onSideFile := from.File() == 0 || from.Rank() > 0 && from.File() > from.Rank()
	return dotted || !firstOnLine || t.previous == listLine && !g.tentative || onSideFile
}

func (t *textReader) addMove(tok, label token, tentative bool) {
	g := t.game
	t.begin(tok.offset)
	e := entry{move: tok.move, origin: tok.origin, line: tok.line}
	if tok.kind != moveToken {
		e.damaged = tok.text
	}
	if g.number.text != "" {
		e.number = g.number.number()
		g.numbersGoBack = g.numbersGoBack || e.number < g.lastNumber
		g.lastNumber, g.number = e.number, token{}
	}
	e.side, e.labelled = sideNamed(label.text)
	if len(g.entries) == 0 {
		g.tentative, g.ended = g.tentative || tentative, false
		if t.title != nil { // a quoted move, since dropped, may have taken it
			g.title = t.title
		}
	} else if !tentative && t.previous == listLine {
		g.tentative = false
	}
	g.wide = g.wide || !notation.Fits(e.move, usualSize)
	e.late, g.signed, t.title = g.ended, false, nil
	g.add(e)
}
