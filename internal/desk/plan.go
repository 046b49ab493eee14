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
	planStart  = text.Pattern(`(?i)(?:(?:\b(then|and) )?\bif\b|\bconditional(?:s| moves?)?:)(?: ` + gameNumber + `:? )?`)
	planGoesOn = text.Pattern(`(?i)^\s*then\b`)
	// alternative begins another line of conditional moves within one line of text.
	alternative = text.Pattern(`(?i)(?:[;.]|\b(?:or|else|otherwise),?)\s+if\b`)
	// hindsight marks an "if" about what might have been, as in "if I had played".
	hindsight   = text.Pattern(`(?i)\bhad(n['’]t)?\b|['’]d\b`)
	planWords   = wordsOf(`if then you your play plays i ill will reply answer with and move 1 2 3 4 5 6 7 8 9`)
	movesNumber = text.Pattern(`\b\d+\.+`)
)

// cutPlans takes the conditional moves out of a message's lines, before anything else is read, so
// that they cannot be passed on to the opponent. An attempt that cannot be read is taken out too.
func cutPlans(lines []string) (rest []string, plans []command) {
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		m := planStart().FindStringSubmatchIndex(line)
		if m == nil {
			rest = append(rest, line)
			continue
		}
		last := i
		for last+1 < len(lines) && goesOn(line[m[0]:], lines[last+1]) {
			last++
			line += " " + lines[last]
		}
		if !looksLikePlan(line[m[0]:]) {
			if isHeading := strings.HasSuffix(line[:m[1]], ":") && strings.TrimSpace(line[:m[0]]+line[m[1]:]) == ""; !isHeading || i == len(lines)-1 {
				rest = append(rest, lines[i])
			}
			continue
		}
		for n, written := range alternative().Split(line[m[1]:], -1) {
			plan := readPlan(written)
			if m[4] >= 0 {
				plan.game = number(line[m[4]:m[5]])
			}
			plan.continues, plan.indent = m[2] >= 0 && n == 0, len(line)-len(strings.TrimLeft(line, " \t"))
			plans = append(plans, plan)
		}
		if before := strings.Trim(line[:m[0]], " \t,;(-*•"); before != "" {
			rest = append(rest, before)
		}
		i = last
	}
	return rest, plans
}

// goesOn reports whether a line of conditional moves runs on into the next, by itself or by wrapping.
func goesOn(plan, next string) bool {
	unfinished := len(anyMove().FindAllString(plan, play.MaxPlanPlies))%2 == 1
	return len(plan) < longestLoose && unfinished && (planGoesOn().MatchString(next) || anyMove().MatchString(next) && !planStart().MatchString(next))
}

// looksLikePlan is also true of "if anything then b1-b4" and "if h5-g4 then resign", which give
// away as much as a whole one.
func looksLikePlan(s string) bool {
	moves := anyMove().FindAllStringIndex(s, 2)
	if len(moves) == 0 || hindsight().MatchString(s[:moves[0][0]]) {
		return false
	}
	return len(moves) == 2 || slices.Contains(text.Words(s), "then")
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
	previous := in.outlines[g.ID].last()
	if in.outlines[g.ID] = in.outlines[g.ID].with(*c); in.outlines[g.ID].last().garbled {
		return nil, problem.New(`we cannot read your conditional moves, and have not passed them on. ` +
			`Write each line as "if" and your opponent's move, "then" and your reply, and so on`)
	}
	// A line that does not say so may still go on from the one before, if it is legal only there.
	longer := slices.Concat(previous.line, c.line)
	c.line = in.outlines[g.ID].last().line
	if d := in.heldMove[g.ID]; d != nil {
		d.request.Command += "\n" + c.String()
		d.add("With the move we will set these conditional moves: " + listLine(c.line) + ".")
		return nil, nil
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
			outline := in.outlines[g.ID]
			outline[len(outline)-1].line = c.line
			in.acknowledge(g.ID)
			return nil
		},
	}, nil
}

// planOutline is the last line of conditional moves that a message gave, after those that it is
// indented under. Each starts from the present position.
type planOutline []command

func (o planOutline) last() command {
	if len(o) == 0 {
		return command{}
	}
	return o[len(o)-1]
}

// with adds a line, which goes on from the nearest one above it that is indented less.
func (o planOutline) with(c command) planOutline {
	for !c.continues && len(o) > 0 && o.last().indent >= c.indent {
		o = o[:len(o)-1]
	}
	parent := o.last()
	c.line, c.garbled = slices.Concat(parent.line, c.line), c.garbled || parent.garbled
	return append(o, c)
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
