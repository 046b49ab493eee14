package record

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// claim is a result that a record states.
type claim struct {
	line    int
	result  referee.Result // empty if it is told of a player instead
	reason  referee.Reason // empty if none is given
	player  string         // a colour or a name, folded; empty for the side to move
	wins    bool           // what the player does
	inWords bool
	score   bool // it is written 1-0 or 0-1, which chess players read the other way round
	closing bool // it ends the move list, as opposed to heading it
	loose   bool // it is no claim at all unless the player is one of the two
}

func (r *Record) claim(c claim) {
	const mostKept = 100
	if len(r.claims) < mostKept {
		r.claims = append(r.claims, c)
	}
}

var scoreSpellings = strings.NewReplacer(" ", "", "\n", "", "1/2", "½", "0.5", "½", "0,5", "½")

func scoreClaim(s string) (claim, bool) {
	if s == "" || scanResult(s) != len(s) {
		return claim{}, false
	}
	score := []rune(scoreSpellings.Replace(s))
	switch string(score[0]) + string(score[len(score)-1]) {
	case "10":
		return claim{result: referee.BlackWins, score: true}, true
	case "01":
		return claim{result: referee.WhiteWins, score: true}, true
	case "½½":
		return claim{result: referee.Draw}, true
	case "00":
		return claim{result: referee.BothLose}, true
	case "**":
		return claim{result: referee.Unfinished}, true
	}
	return claim{}, false
}

const (
	leadIn = `^(?:(?:and|then|here|so|now) )*`
	when   = `(?: (?:after|at|on) (?:move \d+|this move))?$`
)

var (
	drawPhrase = text.Pattern(leadIn + `(?:(?:the )?game (?:is |was )?|we |(?:the )?players )?` +
		`(agreed (?:to |on )?)?(?:an? )?(agreed )?draw[n]?(?: game)?(?: (?:was )?(agreed)| by (?:mutual |threefold )?(agreement|repetition))?` + when)
	playerPhrase = text.Pattern(leadIn + `(?:(\S+(?: \S+){0,2}?) )??(?:has |then )?` +
		`(resigns?|resigned|resignation|forfeit(?:s|ed)?|wins|won|loses|lost)` +
		`(?: here| now| the game)?(?: (?:on|by) (time|forfeit|resignation|connection))?` + when)
)

// phraseClaim reads a result in words: "resigns", "White resigned", "alder won on time", "draw agreed".
func phraseClaim(phrase string) (claim, bool) {
	const longest = 200
	if len(phrase) > longest || !speaksOfResult(phrase) {
		return claim{}, false
	}
	phrase = strings.TrimRight(text.Fold(phrase), ".!")
	if m := drawPhrase().FindStringSubmatch(phrase); m != nil {
		c := claim{result: referee.Draw, reason: referee.Reason(m[4]), inWords: true}
		if m[1]+m[2]+m[3] != "" {
			c.reason = referee.ByAgreement
		}
		return c, true
	}
	m := playerPhrase().FindStringSubmatch(phrase)
	if m == nil {
		return claim{}, false
	}
	c := claim{player: m[1], reason: referee.Reason(m[3]), inWords: true, loose: true}
	switch verb := m[2]; verb {
	case "wins", "won", "loses", "lost":
		c.wins = verb[0] == 'w'
		return c, c.player != ""
	case "forfeit", "forfeits", "forfeited":
		c.reason = referee.ByForfeit
	default:
		c.reason = referee.ByResignation
	}
	// "I resign" and "Bob resigns" end the game, though we may not know for whom; "never resign" does not.
	c.loose = c.player != "" && c.player != "i" && (m[2] != "resigns" && m[2] != "resigned" || strings.Contains(c.player, " "))
	return c, true
}

// headerClaim reads the value of a Result header, or of SGF's RE.
func headerClaim(value string, line int) claim {
	value = strings.TrimRight(strings.TrimSpace(value), ".")
	score := value
	if value != "" {
		score = value[:scanResult(value)]
	}
	c, ok := scoreClaim(score)
	if ok && whoResigned().MatchString(opening(value)) { // "1-0 (White resigned)"
		var words remark
		words.hear(value, line)
		if said, _ := words.claim(); said.result == c.result {
			return said
		}
		return claim{line: line, player: value}
	}
	if !ok {
		c, ok = sgfClaim(value)
	}
	if !ok {
		c, ok = phraseClaim(value)
	}
	if !ok {
		c = claim{player: text.Fold(value), wins: true, inWords: true}
	}
	c.line, c.loose = line, false
	return c
}

var sgfResult = text.Pattern(`^([bw])(?:\+ ?(?:(r|t|f)[a-z]*|[\d.]*))?$`)

func sgfClaim(value string) (claim, bool) {
	switch value = strings.ToLower(value); value {
	case "", "?", "-", "void", "unknown", "unfinished", "in progress", "ongoing":
		return claim{result: referee.Unfinished}, true
	case "0", "jigo", "1/2", "½", "=":
		return claim{result: referee.Draw}, true
	}
	m := sgfResult().FindStringSubmatch(value)
	if m == nil {
		return claim{}, false
	}
	side, _ := sideNamed(m[1])
	reasons := map[string]referee.Reason{"r": referee.ByResignation, "t": referee.ByTime, "f": referee.ByForfeit}
	return claim{result: referee.WinFor(side), reason: reasons[m[2]]}, true
}

// setTermination reads how a game ended, in our words or in PGN's.
func (r *Record) setTermination(value string, line int) {
	switch reason := referee.Reason(strings.ToLower(field(value))); reason {
	case "time forfeit":
		r.reason = referee.ByTime
	case "abandoned", "rules infraction":
		r.reason = referee.ByForfeit
	case "adjudication":
		r.reason = referee.ByRuling
	case referee.ByRepetition, referee.ByResignation, referee.ByAgreement, referee.ByTime, referee.ByForfeit, referee.ByRuling, referee.ByReport,
		referee.ByConnection, referee.ByLastPiece, referee.BySimultaneous, referee.ByBlocked:
		r.reason = reason
	default:
		if c, ok := phraseClaim(value); ok {
			c.line = line
			r.claim(c)
		}
	}
}

// sideNames are in the order of the sides.
var sideNames = [][2]string{{"black", "white"}, {"b", "w"}, {"ohs", "eks"}}

func sideNamed(word string) (referee.Side, bool) {
	for _, names := range sideNames {
		for side, name := range names {
			if len(word) == len(name) && strings.EqualFold(word, name) {
				return referee.Side(side), true
			}
		}
	}
	return referee.Black, false
}
