package record

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/referee"
)

// textReader reads every format made of lines: PGN, PBeM mail, and what people type.
type textReader struct {
	lexer
	game     *draft
	previous lineKind // of the line above
	first    int      // the index in records of the first game found here
	last     *draft   // the latest game that was kept, and that later headers may yet describe
	title    title    // heard since the last move
}

type lineKind uint8

const (
	blankLine lineKind = iota
	listLine
	proseLine     // whose sentence is complete
	openLine      // short prose without a full stop: a title or a greeting, perhaps
	wrappedLine   // long prose without a full stop
	headingLine   // PBeM's "Ohs Eks", which the names follow
	boardRowsLine // a row of a board picture
)

// draft is a game being read.
type draft struct {
	Record
	offset        int
	headers       []header
	colours       []referee.Side // as the prose above the moves first names them
	title         title
	number        token // the move number that waits for its move
	lastNumber    int
	numbersGoBack bool
	ended         bool          // the move list has had its ending
	interrupted   bool          // a line of prose follows the last move
	signed        bool          // a signature has begun
	tentative     bool          // its moves may be only a quotation in a sentence
	wide          bool          // a move has left the 8×8 board
	shadow        *referee.Game // see finishedOnBoard
}

func (f *file) readText(start, end int) {
	t := &textReader{lexer: lexer{file: f, pos: start, end: end}, game: &draft{offset: start}, first: len(f.records)}
	for t.pos < t.end && !f.full() {
		t.previous = t.readLine()
	}
	t.closeGame(end)
}

func (t *textReader) readLine() lineKind {
	rest := strings.TrimLeft(t.text[t.pos:t.end], " ")
	t.pos = t.end - len(rest)
	if t.readTag(rest) {
		return blankLine
	}
	const longestHeader = 1000 // looking no further keeps a file without line breaks linear
	length := lineLength(rest[:min(len(rest), longestHeader)])
	if length < longestHeader {
		if kind, ok := t.readWholeLine(strings.TrimRight(rest[:length], " ")); ok {
			t.pos = min(t.pos+length+1, t.end)
			return kind
		}
	}
	start := t.pos
	tokens := t.scanLine(t.game.signed || t.inSentence())
	kind := t.readTokens(tokens)
	if kind != blankLine {
		t.game.interrupted = kind != listLine
	}
	if len(t.game.entries) == 0 {
		t.game.noteColours(rest[:length])
	}
	if kind == proseLine || kind == openLine {
		t.hearTitle(rest[:length], start)
	}
	if t.err != nil {
		t.game.fail(t.err)
	}
	if t.remark.line > 0 {
		t.game.hearsay = t.remark
	}
	if kind == openLine && length > 50 {
		return wrappedLine
	}
	return kind
}

// readWholeLine reads the lines that are known by their shape.
func (t *textReader) readWholeLine(line string) (lineKind, bool) {
	switch {
	case line == "" && t.previous == headingLine:
		return headingLine, true
	case line == "", line[0] == '%':
		return blankLine, true
	case line == "--":
		t.game.signed = len(t.game.entries) > 0
		return blankLine, true
	case t.readBoardRow(line):
		return boardRowsLine, true
	case t.previous == boardRowsLine && strings.Trim(line, "+-| ") == "":
		return boardRowsLine, true
	case isDigit(line[0]) && t.previous != headingLine:
		return 0, false
	case t.readHeaderLine(line):
		return blankLine, true
	}
	return t.readPBeM(line)
}

// inSentence reports whether the line above may run on into this one.
func (t *textReader) inSentence() bool { return t.previous == openLine || t.previous == wrappedLine }

// begin notes that the game has something to say at this offset.
func (t *textReader) begin(offset int) {
	if t.game.Line == 0 {
		t.game.Line = t.lineAt(offset)
	}
}

// nextGame ends the current game where the next one starts.
func (t *textReader) nextGame(offset int) {
	if t.title.complete() && t.game.title.complete() {
		offset = t.title[0].offset
	}
	t.closeGame(offset)
	t.game = &draft{offset: offset}
}

func (t *textReader) closeGame(end int) {
	g := t.game
	if t.last != nil && !g.identified() {
		g.dropQuotation()
	}
	if len(g.entries) == 0 && t.describesLast(end) {
		return
	}
	g.applyHeaders(g.headers)
	if len(g.entries) == 0 && g.err == nil {
		described := g.named() || g.Game > 0 || g.tagged()
		switch {
		case !described:
			return
		case len(g.claims) == 0 && g.start == nil:
			g.fail(noGame(g.Line))
		}
	}
	if !g.named() {
		g.nameFromProse(t.last)
	}
	g.adoptOldPlayStrategy()
	g.unfoldColumns()
	t.keep(&g.Record, g.offset, end)
	t.last = g
}

// describesLast gives headers that no moves follow to the game above them, if it lacks its own.
func (t *textReader) describesLast(end int) bool {
	g, last := t.game, t.last
	if last == nil || len(last.entries) == 0 || g.tagged() && last.tagged() {
		return false
	}
	if slices.ContainsFunc(g.headers, func(h header) bool { return h.identifies() && last.has(h.key) }) {
		t.doubtNames()
		return false
	}
	last.applyHeaders(g.headers)
	last.claims = append(last.claims, g.claims...)
	for _, p := range g.pictures {
		p.after = len(last.entries)
		last.pictures = append(last.pictures, p)
	}
	t.records = t.records[:len(t.records)-1]
	t.keep(&last.Record, last.offset, end)
	t.last = nil
	return true
}

// doubtNames refuses the games of a file that starts with moves and ends with names: each game
// has probably been given the names that belong to the one above.
func (t *textReader) doubtNames() {
	if t.first == len(t.records) || t.records[t.first].named() || t.game.tagged() || t.game.ended {
		return
	}
	for i := t.first; i < len(t.records); i++ {
		r := &t.records[i]
		r.fail(refusal(codeNames, r.Line, "it is not clear whether the names in this file stand above or below their games").
			withHint("put each game's Black: and White: lines above its moves"))
	}
	t.first = len(t.records)
}

// dropQuotation forgets the few moves of a sentence such as "I opened with 1. d1-b3".
func (g *draft) dropQuotation() bool {
	const fewestPlies = 4
	if !g.tentative || g.ended || len(g.entries) >= fewestPlies {
		return false
	}
	g.entries, g.mentions, g.lastNumber, g.tentative, g.shadow = nil, nil, 0, false, nil
	return true
}

// finishedOnBoard reports whether the moves so far end a game from its variant's start. Only this
// tells a blank line between two unnumbered games from one between two moves.
func (g *draft) finishedOnBoard() bool {
	if g.shadow == nil {
		headed := Record{variation: g.variation}
		headed.applyHeaders(g.headers)
		var err *Error
		if g.shadow, err = headed.newGame(referee.DefaultRules()); err != nil {
			return false
		}
	}
	for _, e := range g.entries[min(g.shadow.Verdict().Plies, len(g.entries)):] {
		if _, ok := g.shadow.Position().After(e.move); !ok || g.shadow.Play(e.move) != nil {
			return false
		}
	}
	return g.shadow.Verdict().Result != referee.Unfinished
}
