package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/play"
)

var (
	computerNamed = text.Pattern(`(?i)^(?:the )?computer(?:-(\d+))?(?:[ ,:.!]+(.*))?$`)
	// A bare number is a level only if it comes first, and is no number of days or size of a board.
	levelTerm = text.Pattern(`(?i)(?:\b(?:at |on )?level[ :=]*(\S+?)|^(\d+))[,.!]?(?: |$)`)
	notALevel = text.Pattern(`(?i)^\d+ (days?\b|x|×)`)
)

// namesComputer reports whether a challenge's details begin with the computer.
func namesComputer(details string) bool { return computerNamed().MatchString(details) }

func (in *incoming) challengeComputer(c *command) (*change, error) {
	level, rest, err := cutLevel(c.details)
	if err != nil {
		return nil, err
	}
	colour, terms, err := readTerms(strings.Fields(rest))
	var g *play.Game
	return &change{
		asks: fmt.Sprintf("play the computer at level %d (%s)", level, terms),
		do: func(club *club.Club) (err error) {
			g, err = in.player(club, c).ChallengeComputer(in.ctx, level, colour, terms)
			return err
		},
		done: func() error {
			in.acknowledge(g.ID)
			return nil
		},
	}, err
}

// cutLevel reads "computer", "computer-5", "computer 5" or "computer white level 5".
func cutLevel(details string) (level engine.Level, rest string, err error) {
	m := computerNamed().FindStringSubmatch(details)
	written, rest := m[1], m[2]
	days := notALevel().FindString(rest)
	if term := levelTerm().FindStringSubmatch(strings.TrimPrefix(rest, days)); term != nil {
		written, rest = cmp.Or(term[1], term[2]), days+strings.Replace(strings.TrimPrefix(rest, days), term[0], " ", 1)
	}
	if written == "" {
		return engine.DefaultLevel, rest, nil
	}
	if level, err = engine.ParseLevel(written); err != nil {
		return 0, "", problem.New(`%v. Write, say, "challenge computer level 3"`, err)
	}
	return level, rest, nil
}
