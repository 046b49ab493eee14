package play

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
)

// The limits on one player's conditional moves in a game.
const (
	MaxPlans     = 64
	MaxPlanPlies = 40
)

// Plan is one line of conditional moves. It starts from the present position, with the opponent's
// move, and ends with one of its player's own. It is secret from everybody else.
type Plan struct {
	Player string
	Moves  []referee.Move
}

// PlansOf returns a player's lines of conditional moves.
func (g *Game) PlansOf(handle string) (lines [][]referee.Move) {
	for _, p := range g.Plans {
		if p.Player == handle {
			lines = append(lines, p.Moves)
		}
	}
	return lines
}

// AddPlan keeps a line of conditional moves. It replaces any of the player's lines that it
// continues, or that answer the same position differently.
func (g *Game) AddPlan(a Act, line []referee.Move) error {
	switch err := g.checkInPlay(a); {
	case err != nil:
		return err
	case g.sawOlderPosition(a):
		return problem.New("your conditional moves start from an older position of game %d", g.ID).WithCode(CodeOutdated)
	case g.Terms.Live():
		return problem.New("a live game has no conditional moves")
	case a.Player == g.ToMove():
		return problem.New("it is your move in game %d, so make that before you set conditional moves", g.ID)
	case len(line) > MaxPlanPlies:
		return problem.New("a line of conditional moves can have at most %d plies", MaxPlanPlies)
	}
	plan, err := g.checkLine(a.Player, line)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(g.PlansOf(a.Player), func(old []referee.Move) bool { return isPrefix(plan.Moves, old) }) {
		return problem.New("you have set those conditional moves already").WithCode(CodeNothingNew)
	}
	plans := slices.DeleteFunc(slices.Clone(g.Plans), func(old Plan) bool { return g.supersedes(plan, old) })
	if plans = append(plans, plan); len(plans) > len(g.Plans) && len(g.PlansOf(a.Player)) >= MaxPlans {
		return problem.New("you can have at most %d lines of conditional moves in a game", MaxPlans)
	}
	g.setPlans(plans)
	g.log(a, journal.Event{Kind: journal.Plan, Player: a.Player})
	return nil
}

// checkLine replays a line, and returns it as the referee writes it, with any forced passes.
func (g *Game) checkLine(player string, line []referee.Move) (Plan, error) {
	board, err := g.BoardAfter(slices.Concat(g.Moves, line))
	if err != nil {
		return Plan{}, err
	}
	moves := board.Moves()
	if len(line) == 0 || g.moverIn(board.PositionAt(len(moves)-1)) != player {
		return Plan{}, problem.New("a line of conditional moves must end with your own reply")
	}
	return Plan{player, moves[len(g.Moves):]}, nil
}

// supersedes reports whether a new line continues an old one, or parts from it at a move of the
// player's own.
func (g *Game) supersedes(plan, old Plan) bool {
	if old.Player != plan.Player {
		return false
	}
	position := g.Board.Position()
	for i, m := range old.Moves {
		if i >= len(plan.Moves) || m != plan.Moves[i] {
			return g.moverIn(position) == plan.Player
		}
		position, _ = position.After(m)
	}
	return true
}

// CancelPlans drops all of a player's conditional moves.
func (g *Game) CancelPlans(a Act) error {
	if err := g.CheckPlayer(a); err != nil {
		return err
	}
	if len(g.PlansOf(a.Player)) == 0 {
		return problem.New("you have no conditional moves in game %d", g.ID).WithCode(CodeNothingNew)
	}
	g.setPlans(slices.DeleteFunc(slices.Clone(g.Plans), func(p Plan) bool { return p.Player == a.Player }))
	g.log(a, journal.Event{Kind: journal.Plan, Player: a.Player})
	return nil
}

// followPlans keeps what remains of the lines that foresaw some plies, and drops the others.
func (g *Game) followPlans(played []referee.Move) {
	var remaining []Plan
	for _, p := range g.Plans {
		if g.Open() && len(p.Moves) > len(played) && isPrefix(played, p.Moves) {
			remaining = append(remaining, Plan{p.Player, p.Moves[len(played):]})
		}
	}
	g.setPlans(remaining)
}

// playPlans moves for whoever is on move, for as long as they have left a reply. A draw that can
// be accepted or claimed stops that, since the reply would throw it away unasked.
func (g *Game) playPlans(at time.Time) {
	for g.Turn() != nil {
		player := g.ToMove()
		lines := g.PlansOf(player)
		if step := g.DrawStep(player); len(lines) == 0 || step == DrawAccepted || step == DrawClaimed {
			return
		}
		if g.play(Act{By: journal.Player(player), Player: player, At: at}, lines[0][0]) != nil {
			return // the rules have changed since the line was checked
		}
	}
}

func (g *Game) setPlans(plans []Plan) {
	if len(plans) > 0 || len(g.Plans) > 0 {
		g.Plans = plans
		g.note(PlansChanged{plans})
	}
}

func isPrefix(start, moves []referee.Move) bool {
	return len(start) <= len(moves) && slices.Equal(start, moves[:len(start)])
}
