package record

import (
	"iter"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

// remark is a comment or prose that seems to speak of the result. It never decides a game, but
// one that says who resigned can confirm a bare score, or show that it is the wrong way round.
type remark struct {
	line     int    // 0 if there is none
	resigner string // "black", "white" or empty
}

var whoResigned = text.Pattern(`(?i)\b(black|white)\s+(?:has )?resign(?:s|ed)\b`)

// opening keeps as much of a remark as is worth searching.
func opening(s string) string { return s[:min(len(s), 2000)] }

func speaksOfResult(s string) bool {
	for word := range wordsOf(strings.ToLower(opening(s))) {
		switch word {
		case "resign", "resigns", "resigned", "resignation", "forfeit", "forfeits", "forfeited",
			"win", "wins", "won", "loses", "lost", "draw", "drawn", "1-0", "0-1", "½-½", "1/2-1/2":
			return true
		}
	}
	return false
}

func wordsOf(s string) iter.Seq[string] {
	return strings.FieldsFuncSeq(s, func(r rune) bool { return !notation.IsAlnum(r) && r != '-' && r != '/' })
}

func (r *remark) hear(s string, line int) {
	if !speaksOfResult(s) {
		return
	}
	r.line = line
	if m := whoResigned().FindStringSubmatch(opening(s)); m != nil {
		r.resigner = strings.ToLower(m[1])
	}
}

func (r remark) claim() (claim, bool) {
	side, ok := sideNamed(r.resigner)
	return claim{line: r.line, result: referee.WinFor(side.Opponent()), reason: referee.ByResignation, inWords: true}, ok
}

// noteHearsay points out what seems to speak of the result, but does not count.
func (p *replay) noteHearsay(v referee.Verdict) {
	if v.Result == referee.Unfinished && p.hearsay.line > 0 {
		p.notef("line %d may speak of the result, but was not read as one; if the game is over, %s", p.hearsay.line, endingHint)
	}
	winner := map[referee.Result]string{referee.BlackWins: p.Black, referee.WhiteWins: p.White, referee.Draw: "draw"}[v.Result]
	if p.siteResult != "" && (winner == "" || !strings.Contains(text.Fold(p.siteResult), text.Fold(winner))) {
		p.notef(`the site's message is %.60q, but the moves say "%s"`, p.siteResult, v.Summary())
	}
}
