package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// header is a PGN tag or a "Key: value" line.
type header struct {
	key, value string // key is in lower case
	line       int
	tag        bool
}

// identifies reports whether two games cannot share this header.
func (h header) identifies() bool {
	return slices.Contains([]string{"black", "white", "p1", "p2", "game"}, h.key)
}

var (
	headerLine  = text.Pattern(`^[-*#_ ]*([A-Za-z][A-Za-z12 -]{0,14}?)(?: \([ox]\))?[*_ ]*[:=][*_ ]*(.*)$`)
	secondName  = text.Pattern(`(?i)[ ,;]+(?:vs?\.? |- )?((?:black|white|ohs|eks) ?:.*)$`)
	headerNames = map[string]string{
		"black": "black", "ohs": "black", "black player": "black", "white": "white", "eks": "white", "white player": "white",
		"p1": "p1", "p2": "p2", "event": "event", "tournament": "event", "date": "date", "round": "round", "game": "game",
		"site": "site", "result": "result", "winner": "winner", "termination": "termination",
		"variant": "variant", "fen": "fen", "size": "size", "board size": "size", "boardsize": "size",
	}
)

// readHeaderLine reads "Black: alder", but leaves "Black: d1-b3" and "White: resigns" to the move list.
func (t *textReader) readHeaderLine(line string) bool {
	if !strings.ContainsAny(line, ":=") {
		return false
	}
	m := headerLine().FindStringSubmatch(line)
	if m == nil {
		return false
	}
	key, value := headerNames[strings.ToLower(m[1])], m[2]
	_, isSide := sideNamed(key)
	_, moveLength := scanMove(strings.TrimLeft(value, digits+". "))
	switch {
	case key == "", moveLength > 0, isSide && t.previous == listLine && scanDamaged(value) > 0:
		return false
	case isSide && strings.HasPrefix(strings.ToLower(value), "resign") && len(t.game.entries) > 0:
		t.game.claim(claim{line: t.lineAt(t.pos), player: key, reason: referee.ByResignation, inWords: true, closing: true})
		t.game.ended = true
		return true
	}
	if second := secondName().FindStringSubmatch(value); isSide && second != nil {
		t.addHeader(header{key: key, value: strings.TrimSuffix(value, second[0])})
		t.readHeaderLine(second[1])
		return true
	}
	t.addHeader(header{key: key, value: value})
	return true
}

// addHeader gives a header to the current game or, if that is complete, to the next.
func (t *textReader) addHeader(h header) {
	g := t.game
	reportsEnd := !h.tag && (h.key == "result" || h.key == "winner" || h.key == "termination") && !g.has(h.key)
	if !reportsEnd && !g.identified() {
		g.dropQuotation()
	}
	repeated := h.identifies() && slices.ContainsFunc(g.headers, func(old header) bool { return old.key == h.key && old.value != h.value })
	if (len(g.entries) > 0 || g.ended && h.tag) && !reportsEnd || repeated {
		t.nextGame(t.pos)
		g = t.game
	}
	t.begin(t.pos)
	h.line = t.lineAt(t.pos)
	const mostKept = 100
	if len(g.headers) < mostKept && (h.key != "" || !g.has("")) {
		g.headers = append(g.headers, h)
	}
}

func (g *draft) has(key string) bool { return hasHeader(g.headers, key) }

func hasHeader(headers []header, key string) bool {
	return slices.ContainsFunc(headers, func(h header) bool { return h.key == key })
}

func (g *draft) identified() bool { return slices.ContainsFunc(g.headers, header.identifies) }

func (g *draft) tagged() bool {
	return slices.ContainsFunc(g.headers, func(h header) bool { return h.tag })
}

// names reports whether a folded word stands for one of the players.
func (g *draft) names(player string) bool {
	_, isSide := sideNamed(player)
	return isSide || g.title.names(player) ||
		slices.ContainsFunc(g.headers, func(h header) bool { return h.identifies() && isCalled(h.value, player) })
}

// isCalled reports whether a folded word is a name, or one word of it.
func isCalled(name, player string) bool {
	name = text.Fold(name)
	return name == player || slices.Contains(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == ',' }), player)
}

func (r *Record) applyHeaders(headers []header) {
	for _, h := range headers {
		switch h.key {
		case "black", "p1":
			r.name(referee.Black, h.value)
		case "white", "p2":
			r.name(referee.White, h.value)
		case "event":
			r.Event = cmp.Or(field(h.value), r.Event)
			if !hasHeader(headers, "variant") {
				r.hearVariant(h.value, h.line)
			}
		case "date":
			r.Date = cmp.Or(field(h.value), r.Date)
		case "round":
			r.Round = cmp.Or(field(h.value), r.Round)
		case "game":
			r.setGame(h.value)
			r.hearVariant(h.value, h.line)
		case "result", "winner":
			r.claim(headerClaim(h.value, h.line))
		case "termination":
			r.setTermination(h.value, h.line)
		case "variant":
			if custom := r.setVariant(h.value, h.line); custom && !hasHeader(headers, "fen") {
				r.fail(noSetUp(h.line))
			}
		case "size":
			r.setSize(h.value, h.line)
		case "fen":
			r.setFEN(h.value, h.line)
		}
	}
}

// adoptOldPlayStrategy swaps the names of an export from before December 2021, when the site
// called the first mover White.
func (g *draft) adoptOldPlayStrategy() {
	fromSite := slices.ContainsFunc(g.headers, func(h header) bool {
		return h.key == "site" && strings.Contains(strings.ToLower(h.value), "playstrategy")
	})
	chessStyle := len(g.entries) > 0 && g.entries[0].origin.short
	if g.has("p1") {
		g.whiteFirst = false
	}
	if g.whiteFirst && (fromSite && len(g.entries) == 0 || chessStyle && (fromSite || g.has("variant"))) {
		g.Black, g.White, g.whiteFirst = g.White, g.Black, false
		g.notes = append(g.notes, "old PlayStrategy exports call the first mover White, so "+g.Black+" was read as Black")
	}
}
