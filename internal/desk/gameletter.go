package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// gameSubject never changes in a game, since some programs start a new thread if it does.
func gameSubject(g *director.LiveGame, black, white string) string {
	return fmt.Sprintf("Game %d: %s - %s (%s)", g.ID, black, white, g.Settings.Name)
}

// addGame completes a letter about a game with what is to be done, the board and the moves, and
// threads it with the earlier ones to the same address.
func (s *sitting) addGame(d *draft, l *director.Letter, o *mail.Outgoing) error {
	g, err := s.d.Live(s.ctx, d.game)
	if _, gone := refusal(err); gone {
		return nil
	}
	if err != nil {
		return err
	}
	l.Tournament, l.Game, l.Version = g.Tournament, g.ID, g.Version
	for _, earlier := range g.Letters {
		if strings.EqualFold(earlier.Address, l.Address) && earlier.Player == l.Player && earlier.Failed.IsZero() {
			o.References = append(o.References, earlier.MessageID)
			o.InReplyTo = cmp.Or(d.inReplyTo, earlier.MessageID)
		}
	}
	if !g.Has(l.Player) {
		return s.addForOnlooker(d, g, o)
	}
	if turn := g.Turn(); turn != nil && d.request == nil {
		l.Turn = turn.ID
	}
	if awaits(g, l.Player) && d.request == nil {
		l.Claim = g.Pending().ID
	}
	if d.request == nil {
		d.add(s.situation(g, l.Player)...)
	} else if g.Turn() != nil {
		d.add(s.clocks(g))
	}
	o.Subject = gameSubject(g, g.Black, g.White)
	d.add(diagram(g, g.Black, g.White)...)
	return nil
}

// addForOnlooker shows a game as the site does, under any aliases.
func (s *sitting) addForOnlooker(d *draft, g *director.LiveGame, o *mail.Outgoing) error {
	var names [2]string
	for i, handle := range []string{g.Black, g.White} {
		p, err := s.post.Player(handle)
		if err != nil {
			return err
		}
		names[i] = cmp.Or(p.Alias, p.Handle)
	}
	o.Subject = gameSubject(g, names[0], names[1])
	switch {
	case g.Outcome.Decided():
		d.add("Result: " + g.Outcome.Describe(names[0], names[1]) + ".")
	case g.Settings.HideLiveGames:
		return nil
	case g.Turn() != nil:
		d.add(g.Board.Position().Turn().String() + " is to move.\nDeadline: " + s.deadline(g))
	}
	shown := *g
	shown.Claims = nil
	d.add(diagram(&shown, names[0], names[1])...)
	return nil
}

// situation tells a player where a game stands, and what they can do.
func (s *sitting) situation(g *director.LiveGame, handle string) (paragraphs []string) {
	const held = "The director is looking at this game."
	switch {
	case g.Outcome.Decided():
		paragraphs = []string{"Result: " + g.Outcome.Describe(g.Black, g.White) + "."}
	case !g.Running:
		return []string{"The tournament is finished, and this game stays unfinished."}
	case g.Pending() != nil && g.Disputed():
		return []string{held + " Its clock is stopped until they decide.", "Deadline: " + s.deadline(g)}
	case g.Pending() != nil:
		return s.claimSituation(g, handle)
	case g.PastEnd(s.now):
		return []string{"The end date has passed, so the director will decide this game."}
	case g.Turn() == nil:
		paragraphs = []string{"This game has not started. We will write when it does."}
	default:
		paragraphs = []string{turnSituation(g, handle), drawSituation(g, handle), s.clocks(g)}
	}
	switch {
	case g.Disputed() && g.MoveTimer() != nil && !g.Held():
		return append(paragraphs, held+" Meanwhile play goes on, and so does the clock.")
	case g.Disputed():
		return append(paragraphs, held)
	}
	return paragraphs
}

func turnSituation(g *director.LiveGame, handle string) string {
	side, _ := g.Side(handle)
	colour := [...]string{referee.Black: "You are Black (o).", referee.White: "You are White (x)."}[side]
	if g.ToMove() != handle {
		return "It is " + g.ToMove() + "'s turn. " + colour
	}
	return "It is your move. " + colour + "\nReply with your move alone on a line, written like a1-a3."
}

func drawSituation(g *director.LiveGame, handle string) string {
	switch g.DrawStep(handle) {
	case director.DrawAccepted:
		return g.Opponent(handle) + `'s offer of a draw stands until you move. To accept it, reply "draw".`
	case director.DrawClaimed:
		return `This position has been repeated. Until the next move, either player can claim a draw by replying "draw".`
	case director.DrawOfferedAlready:
		return "Your offer of a draw stands until " + g.Opponent(handle) + " moves."
	default:
		return ""
	}
}

func (s *sitting) claimSituation(g *director.LiveGame, handle string) []string {
	c, silence := g.Pending(), "\nDeadline: none"
	if t := g.ClaimTimer(); t != nil && !t.Deadline(s.now).IsZero() {
		silence = " Without an answer by the deadline, it counts.\nDeadline: " + director.Date(t.Deadline(s.now), &g.Settings)
	}
	says := "The record says that " + g.Describe(c.Verdict) + "."
	if c.Verdict.Result == referee.Draw {
		says = "The record says that the game was " + g.Describe(c.Verdict) + "."
	}
	if c.Player == handle {
		return []string{says + " The clock is stopped.", "We have asked " + g.Opponent(handle) + " whether it is right." + silence}
	}
	return []string{says + " The clock is stopped.", `Reply "confirm" if it is right, or "dispute" if it is not.` + silence}
}

// clocks gives the deadline of the move that is due, and the players' time.
func (s *sitting) clocks(g *director.LiveGame) string {
	lines := []string{"Deadline: " + s.deadline(g)}
	if g.Settings.Clock.BankDays > 0 {
		lines = append(lines, fmt.Sprintf("Time in the bank: %s %s, %s %s",
			g.Black, span(g.BankLeft(g.Black, s.now)), g.White, span(g.BankLeft(g.White, s.now))))
	}
	if g.OnVacation(g.ToMove(), s.now) {
		lines = append(lines, "The deadline allows for "+g.ToMove()+"'s vacation.")
	}
	return strings.Join(lines, "\n")
}

func (s *sitting) deadline(g *director.LiveGame) string {
	if g.Paused(s.now) || g.Held() {
		return "none while the clock is stopped"
	}
	end := g.EndDate()
	if t := g.MoveTimer(); t != nil && (end.IsZero() || t.Deadline(s.now).Before(end)) {
		return director.Date(t.Deadline(s.now), &g.Settings)
	}
	if end.IsZero() {
		return "none"
	}
	return director.Date(end, &g.Settings) + ", when the whole game must be over"
}

// diagram returns a game's board and moves or, while a claim is pending, the claim's.
func diagram(g *director.LiveGame, black, white string) []string {
	start := g.Board.PositionAt(0)
	if c := g.Pending(); c != nil && g.Open() {
		if claimed, err := referee.Replay(start, c.Moves, g.Settings.Rules); err == nil {
			return []string{claimed.Position().Picture(black, white), "Moves in " + c.Player + "'s record:\n" + moveList(start, c.Moves)}
		}
	}
	return []string{g.Board.Position().Picture(black, white), movesSoFar(start, g.Moves)}
}

func movesSoFar(start referee.Position, moves []referee.Move) string {
	if len(moves) == 0 {
		return "Moves so far: none"
	}
	return "Moves so far:\n" + moveList(start, moves)
}

// pairingNews introduces a game to one of its players.
func (s *sitting) pairingNews(g *director.LiveGame, handle string) (string, error) {
	opponent, err := s.post.Player(g.Opponent(handle))
	who := opponent.Handle
	if !strings.EqualFold(opponent.Name, who) {
		who += " (" + opponent.Name + ")"
	}
	where := strings.Trim(fmt.Sprintf("%s, round %d", g.Section, g.Round), ", ")
	return fmt.Sprintf("Game %d of %s has started (%s). You play %s.%s", g.ID, g.Settings.Name, where, who, unusualRules(&g.Settings)), err
}

// unusualRules names the rules that are not the defaults.
func unusualRules(t *tournament.Settings) (notes string) {
	usual := referee.DefaultRules()
	if t.Rules.Variant != usual.Variant {
		notes += " The variant is " + string(t.Rules.Variant) + "."
	}
	if t.Rules.Simultaneous != usual.Simultaneous {
		notes += " A move that connects both sides is a draw."
	}
	if t.Rules.Blocked != usual.Blocked {
		notes += " Having no legal move is a " + string(t.Rules.Blocked) + "."
	}
	return notes
}
