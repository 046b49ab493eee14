package trf

import (
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// maxRounds is that of a double round robin of the largest field.
const maxRounds = 2 * tournament.MaxRoundRobinPlayers

var (
	roundRobinText = text.Pattern(`(?i)round.?robin|all.play.all`)
	roundRobinCode = text.Pattern(`^(?:BERGER|FIDE|CUSTOM)_(DOUBLE)?ROUNDROBIN(?:_G([1-9]))?$`)
	dutchCodes     = []string{"FIDE_DUTCH_2025", "FIDE_DUTCH_2026", "FIDE_DUTCH"}
)

// number reads up to four digits.
func number(s string) (int, bool) {
	n, err := strconv.ParseUint(s, 10, 16)
	return int(n), err == nil && n <= tournament.MaxEntrants
}

func roundNumber(s string) (int, error) {
	n, ok := number(s)
	if !ok || n < 1 || n > maxRounds {
		return 0, problem.New("%s is not a round number from 1 to %d", quote(s), maxRounds)
	}
	return n, nil
}

func (r *reader) readRounds(value string) error {
	if strings.Trim(value, "0") == "" {
		return nil
	}
	rounds, err := roundNumber(value)
	if err != nil {
		return err
	}
	if r.roundsStated && rounds != r.settings.Rounds {
		return problem.New("this line gives %d rounds, but an earlier one gave %d", rounds, r.settings.Rounds).
			WithHint("keep one 142 or XXR line")
	}
	r.settings.Rounds, r.roundsStated = rounds, true
	return nil
}

func (r *reader) readConfiguration(value string) error {
	for word := range strings.FieldsSeq(strings.ToLower(value)) {
		switch word {
		case "w", "white1":
			r.settings.TopSeedWhite, r.colourStated = false, true
		case "b", "black1":
			r.settings.TopSeedWhite, r.colourStated = true, true
		case "rank":
			r.rankOrder = r.line
		default:
			return problem.New("%s is not an initial colour", quote(word)).
				WithHint(`write "152 W" or "152 B", or "XXC white1" or "XXC black1"`)
		}
	}
	return nil
}

// readDescription finds a round robin in the free text of line 092, TRF-16's only word on it.
func (r *reader) readDescription(value string) {
	if r.systemCoded || !roundRobinText().MatchString(value) {
		return
	}
	r.settings.System = tournament.RoundRobin
	if strings.Contains(strings.ToLower(value), "double") {
		r.settings.Games = 2
	}
}

func (r *reader) readSystem(value string) error {
	code := strings.ToUpper(value)
	m := roundRobinCode().FindStringSubmatch(code)
	switch {
	case code == "":
		return nil
	case slices.Contains(dutchCodes, code):
		r.settings.System, r.settings.Games = tournament.Swiss, 1
	case m == nil:
		return problem.New("the system %s (line code 192) is not supported", quote(value)).
			WithHint("loatour pairs by FIDE_DUTCH_2025, BERGER_ROUNDROBIN and BERGER_DOUBLEROUNDROBIN; " +
				"to read the results regardless, delete this line")
	case m[1] != "":
		r.settings.System, r.settings.Games = tournament.RoundRobin, 2
	default:
		games, _ := number(m[2])
		r.settings.System, r.settings.Games = tournament.RoundRobin, max(games, 1)
	}
	r.systemCoded = true
	return nil
}

func (r *reader) readTiebreaks() {
	if r.tiebreaks == "" {
		return
	}
	r.line, r.settings.Tiebreaks = r.tiebreaksLine, []tournament.Tiebreak{}
	for _, code := range strings.FieldsFunc(r.tiebreaks, func(c rune) bool { return c == ',' || c == ' ' }) {
		switch t, err := tournament.ParseTiebreak(code); {
		case err != nil:
			r.warn("the tie-break %s is not supported, and is left out", quote(code))
		case t != "PTS" && !slices.Contains(r.settings.Tiebreaks, t):
			r.settings.Tiebreaks = append(r.settings.Tiebreaks, t)
		}
	}
}
