package record

import (
	"slices"
	"strings"
)

// readEndings takes the endings that tokens start with, and returns the rest. An ending is a
// whole clause, so that "I offered a draw" and "see you at 1-0" are none.
func (t *textReader) readEndings(tokens []token, afterMoves bool) []token {
	g := t.game
	for !g.signed {
		c, n := scanEnding(tokens, afterMoves)
		if n == 0 {
			break
		}
		if c.loose && !g.names(c.player) || len(g.entries) == 0 && (len(g.headers) == 0 || hasWords(tokens[n:])) {
			g.hearsay.line = c.line
		} else {
			t.begin(tokens[0].offset)
			c.closing, g.ended, g.number = true, true, token{}
			g.claim(c)
		}
		tokens = tokens[n:]
	}
	return tokens
}

func (t *textReader) isEnding(tokens []token) bool {
	c, n := scanEnding(tokens, true)
	return n > 0 && (!c.loose || t.game.names(c.player))
}

// scanEnding reads the first clause as an ending, and returns how many tokens it took, or 0.
func scanEnding(tokens []token, afterMoves bool) (claim, int) {
	const longestClause = 10
	start := slices.IndexFunc(tokens, func(t token) bool { return t.kind != pauseToken })
	if start < 0 {
		return claim{}, 0
	}
	if start+1 < len(tokens) && strings.EqualFold(tokens[start].text, "result") {
		start++
	}
	c, ok := scoreClaim(tokens[start].text)
	end := start + 1
	if tokens[start].kind != resultToken {
		var words []string
		for end = start; end < len(tokens) && end < start+longestClause && isWordy(tokens[end]); end++ {
			words = append(words, tokens[end].text)
		}
		if end == len(tokens)-1 && tokens[end].kind == numberToken { // "on move 12."
			words, end = append(words, tokens[end].text), end+1
		}
		c, ok = phraseClaim(strings.Join(words, " "))
	}
	if !ok || !closesClause(tokens[end:], afterMoves, c.player != "") {
		return claim{}, 0
	}
	c.line = tokens[start].line
	return c, end
}

func isWordy(t token) bool { return t.kind == wordToken || t.kind == oddToken }

// closesClause reports whether what follows an ending leaves it standing.
func closesClause(rest []token, afterMoves, namesPlayer bool) bool {
	switch {
	case len(rest) == 0, rest[0].kind == resultToken, rest[0].isPause(".!"):
		return true
	case rest[0].isPause("?"):
		return false
	case afterMoves, namesPlayer && rest[0].kind == pauseToken:
		return true
	}
	const lookAhead = 24
	_, n := scanEnding(rest[:min(len(rest), lookAhead)], true)
	return n > 0
}
