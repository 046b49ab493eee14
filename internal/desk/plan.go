package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

var (
	planStart  = text.Pattern(`(?i)(?:\b(then|and) )?\bif\b(?: ` + gameNumber + `:? )?`)
	planGoesOn = text.Pattern(`(?i)^\s*then\b`)
	// hindsight marks an "if" about what might have been.
	hindsight   = text.Pattern(`(?i)\b(had|would|could|should|played|was|were)\b|['’]d\b`)
	planWords   = wordsOf(`if then you your play plays i ill will reply answer with and move 1 2 3 4 5 6 7 8 9`)
	movesNumber = text.Pattern(`\b\d+\.+`)
)

// cutPlans takes the conditional moves out of a message's lines, before anything else is read, so
// that they cannot be passed on to the opponent. An attempt that cannot be read is taken out too.
func cutPlans(lines []string) (rest []string, plans []command) {
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		m := planStart().FindStringSubmatchIndex(line)
		last := i
		for m != nil && last+1 < len(lines) && goesOn(line, lines[last+1]) {
			last++
			line += " " + lines[last]
		}
		if m == nil || len(anyMove().FindAllString(line[m[0]:], 2)) < 2 && !isHalfAPlan(line[m[0]:]) || hindsight().MatchString(line[m[0]:]) {
			rest = append(rest, lines[i])
			continue
		}
		plan := readPlan(line[m[1]:])
		if m[4] >= 0 {
			plan.game = number(line[m[4]:m[5]])
		}
		plan.continues = m[2] >= 0 || m[0] > 0 && strings.TrimSpace(line[:m[0]]) == ""
		if before := strings.Trim(line[:m[0]], " ,;("); before != "" {
			rest = append(rest, before)
		}
		plans, i = append(plans, plan), last
	}
	return rest, plans
}

// goesOn reports whether a line of conditional moves runs on into the next, by itself or by wrapping.
func goesOn(line, next string) bool {
	unfinished := len(anyMove().FindAllString(line[strings.Index(strings.ToLower(line), "if"):], play.MaxPlanPlies))%2 == 1
	return len(line) < longestLoose && unfinished && (planGoesOn().MatchString(next) || anyMove().MatchString(next) && !planStart().MatchString(next))
}

// isHalfAPlan is true of "if anything then b1-b4", which gives away as much as a whole one.
func isHalfAPlan(s string) bool {
	_, reply, hasThen := strings.Cut(strings.ToLower(s), " then ")
	return hasThen && anyMove().MatchString(reply)
}

// readPlan reads what follows "if": moves by turns, with nothing between them but words like "then".
func readPlan(s string) command {
	c, between := command{verb: verbPlan}, ""
	end := 0
	for _, found := range notation.Find(s) {
		c.line, between, end = append(c.line, found.Move), between+" "+s[end:found.Start], found.End
	}
	between = movesNumber().ReplaceAllString(between+" "+s[end:], "")
	c.garbled = len(c.line) == 0 || len(c.line)%2 == 1 || !consistsOf(between, planWords, courtesies)
	return c
}

// writePlan writes a line so that readPlan reads it back.
func writePlan(line []referee.Move) string {
	var words []string
	for i, m := range line {
		words = append(words, []string{"if", "then"}[i%2], m.String())
	}
	return strings.Join(words[min(1, len(words)):], " ")
}

func (in *incoming) plan(c *command) (*change, error) {
	g, err := in.gameToActIn(c)
	if err != nil {
		return nil, err
	}
	if c.garbled {
		return nil, problem.New(`we cannot read your conditional moves, and have not passed them on. ` +
			`Write each line as "if" and your opponent's move, "then" and your reply, and so on`)
	}
	// A line may go on from the one before it. Its writer says so, or else it is legal only there.
	longer := slices.Concat(in.lastPlan[g.ID], c.line)
	if c.continues {
		c.line = longer
	}
	return &change{
		asks: fmt.Sprintf("set conditional moves in game %d: %s", g.ID, listLine(c.line)),
		do: func(club *club.Club) error {
			_, err := in.afterOwnMove(club, c).AddPlan(in.ctx, g.ID, c.line)
			if _, illegal := errors.AsType[*referee.IllegalMoveError](err); illegal && len(longer) > len(c.line) {
				if _, again := in.afterOwnMove(club, c).AddPlan(in.ctx, g.ID, longer); again == nil {
					c.line, err = longer, nil
				}
			}
			return err
		},
		done: func() error {
			in.lastPlan[g.ID] = c.line
			in.acknowledge(g.ID)
			return nil
		},
	}, nil
}

// plans answers with the game, whose letter lists the sender's conditional moves.
func (in *incoming) plans(c *command) (*change, error) {
	g, err := in.gameToActIn(c)
	if err != nil {
		return nil, err
	}
	if len(g.PlansOf(in.Handle)) == 0 {
		return nil, problem.New("you have no conditional moves in game %d", g.ID).WithCode(play.CodeNothingNew)
	}
	in.answer(g.ID)
	return nil, nil
}

func (in *incoming) cancelPlans(c *command) (*change, error) {
	return in.actIn(c, "cancel your conditional moves in game %d", games.Player.CancelPlans)
}

// planSituation lists a player's own conditional moves, in words that are no command if they are quoted.
func planSituation(g *play.Game, handle string) letter.List {
	list := letter.List{Title: `Your conditional moves, which only you can see ("cancel conditionals" drops them):`}
	for _, line := range g.PlansOf(handle) {
		list.Items = append(list.Items, listLine(line))
	}
	return list
}

func listLine(line []referee.Move) string {
	var pairs []string
	for pair := range slices.Chunk(line, 2) {
		pairs = append(pairs, fmt.Sprintf("after %s you play %s", pair[0], pair[len(pair)-1]))
	}
	return strings.Join(pairs, "; ")
}
