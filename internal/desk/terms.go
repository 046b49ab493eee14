package desk

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

// withDetails keeps what follows a command about a friendly game. Anything that reads like a
// sentence is left for prose.
func (c command) withDetails(rest string) (command, bool) {
	const mostWords = 12
	words := strings.Fields(strings.TrimLeft(rest, ":"))
	c.details = strings.Join(words, " ")
	switch c.verb {
	case verbChallenge:
		if strings.EqualFold(c.details, "accepted") {
			return command{verb: verbAccept}, true
		}
		return c, len(words) <= mostWords && !strings.Contains(rest, "?")
	case verbSeek:
		_, _, err := readTerms(words)
		return c, err == nil || len(words) <= 2 && !strings.Contains(rest, "?")
	case verbChallenges:
		return c, isAmong([]string{"", "on", "off"}, c.details)
	}
	return c, whichChallenge().MatchString(c.details)
}

var (
	// A challenge is named by its number, or by the other player.
	whichChallenge = text.Pattern(`(?i)^(?:(?:the )?(?:challenge|seek) ?)?(?:#?(\d{1,9})|([\w.-]+))?$`)
	termSeparators = strings.NewReplacer(",", " ", ":", " ", "=", " ", "--", " ", "×", "x")
	daysTerm       = text.Pattern(`\b(?:(\d{1,4}) ?days?(?: (?:a|per) move|-per-move)?|days(?:-per-move)? (\d{1,4}))\b`)
	sizeTerm       = text.Pattern(`\b(?:size (\d{1,2})|(\d{1,2}) ?x ?(\d{1,2}))\b`)
	liveTerm       = text.Pattern(`\bmin(ute)?s?\b|\d\+\d`)
	fillerWords    = []string{"as", "with", "and", "in", "to", "a", "of", "game", "variant", "colour", "color", "clock", "please"}
)

// readTerms reads the colour, variant, size, clock and rating that a challenge asks for, in any order.
func readTerms(words []string) (colour *referee.Side, terms play.Terms, err error) {
	terms = play.FriendlyTerms()
	rest := strings.Join(strings.Fields(termSeparators.Replace(strings.ToLower(strings.Join(words, " ")))), " ")
	if liveTerm().MatchString(rest) {
		return nil, terms, problem.New(`a game by mail has a clock in days, as in "3 days"`)
	}
	if m := daysTerm().FindStringSubmatch(rest); m != nil {
		if terms.Clock.DaysPerMove, rest = number(m[1]+m[2]), strings.Replace(rest, m[0], "", 1); terms.Clock.DaysPerMove == 0 {
			return nil, terms, problem.New("a move needs at least one day")
		}
	}
	if m := sizeTerm().FindStringSubmatch(rest); m != nil && m[2] == m[3] {
		terms.Rules.Size, rest = number(m[1]+m[2]), strings.Replace(rest, m[0], "", 1)
	}
	for _, v := range referee.Variants() { // "black hole" is no colour
		rest = strings.ReplaceAll(rest, strings.ReplaceAll(string(v), "-", " "), string(v))
	}
	for word := range strings.FieldsSeq(rest) {
		switch {
		case word == "black" && colour == nil:
			colour = new(referee.Black)
		case word == "white" && colour == nil:
			colour = new(referee.White)
		case word == "rated" || word == "unrated":
			terms.Rated = word == "rated"
		case slices.Contains(referee.Variants(), referee.Variant(word)):
			terms.Rules.Variant = referee.Variant(word)
		case !slices.Contains(fillerWords, word):
			return nil, terms, problem.New(`we do not understand %q there. You can name a colour, a variant, a size, the days for a move and `+
				`"rated", as in "white 3 days rated"`, word)
		}
	}
	return colour, terms, nil
}
