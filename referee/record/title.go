package record

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// title is the players as prose above the moves gives them: "alder (Black) v birch (White)".
// It is less sure than a header, so it counts only with both colours, and where no header names a player.
type title []seat

type seat struct {
	side   referee.Side
	name   string // empty if the words are no name, as in "me (White)"
	offset int    // of its line
}

var (
	titleBreak   = text.Pattern(`(?i): | (?:[-–—/]|vs?\.?|versus|against|and|plays) `)
	colourAfter  = text.Pattern(`([^()]+)\(((?i:black|white)|B|W)(?:, \d+)?\)`)
	colourBefore = text.Pattern(`(?i)^(black|white) ?\(([^()]+)\)$`)
	colourDash   = text.Pattern(`(?i)^(black|white) +[-–—] (.+)$`)
	opponentOnly = text.Pattern(`(?i)\) (?:vs?\.?|versus) ([^()]+)$`)
	nameShape    = text.Pattern(`^\pL[\pL\pM\pN.'’@_-]*(?: \pL[\pL\pM\pN.'’@_-]*){0,3}$`)

	// wordsOfNoName give away a phrase that only stands where a name would.
	wordsOfNoName = []string{
		"i", "me", "my", "myself", "you", "your", "he", "him", "she", "her", "we", "our", "the", "is", "was",
		"as", "of", "with", "between", "game", "round", "moves", "first", "second",
		"black", "white", "ohs", "eks", "o", "x",
	}
)

// hearTitle takes the players from a line of prose. A side that is named again starts a new title.
func (t *textReader) hearTitle(line string, offset int) {
	for _, s := range seatsIn(strings.TrimSpace(line)) {
		if slices.ContainsFunc(t.title, func(old seat) bool { return old.side == s.side }) {
			t.title = nil
		}
		s.offset = offset
		t.title = append(t.title, s)
	}
}

func seatsIn(line string) []seat {
	if m := colourDash().FindStringSubmatch(line); m != nil {
		return []seat{seatOf(m[1], m[2])}
	}
	if !strings.Contains(line, "(") {
		return nil
	}
	var seats []seat
	for _, part := range titleBreak().Split(line, -1) {
		if m := colourBefore().FindStringSubmatch(part); m != nil {
			seats = append(seats, seatOf(m[1], m[2]))
			continue
		}
		for i, m := range colourAfter().FindAllStringSubmatch(part, -1) {
			if i > 0 && m[1][0] != ',' {
				m[1] = "" // it starts with the words that join the two: "alder (Black) beat birch (White)"
			}
			seats = append(seats, seatOf(m[2], m[1]))
		}
	}
	if m := opponentOnly().FindStringSubmatch(line); m != nil && len(seats) == 1 {
		seats = append(seats, seat{side: seats[0].side.Opponent(), name: nameIn(m[1])})
	}
	return seats
}

func seatOf(colour, words string) seat {
	side, _ := sideNamed(colour)
	return seat{side: side, name: nameIn(words)}
}

func nameIn(words string) string {
	name := field(strings.Trim(words, " ,.*_#=-"))
	isNoName := func(word string) bool { return slices.Contains(wordsOfNoName, word) }
	if !nameShape().MatchString(name) || slices.ContainsFunc(strings.Fields(strings.ToLower(name)), isNoName) {
		return ""
	}
	return name
}

func (t title) complete() bool { return len(t) == 2 }

func (t title) names(player string) bool {
	return t.complete() && slices.ContainsFunc(t, func(s seat) bool { return isCalled(s.name, player) })
}

// nameFromProse stands in for missing headers. After a game without a title, a title may as well
// stand below that game as above this one, so its names are not taken.
func (g *draft) nameFromProse(above *draft) {
	if g.title.complete() && (above == nil || above.title.complete()) {
		for _, s := range g.title {
			g.name(s.side, s.name)
		}
	}
	g.whiteFirst = g.title.complete() && g.title[0].side == referee.White || len(g.colours) == 2 && g.colours[0] == referee.White
}
