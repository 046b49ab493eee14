package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/referee"
)

// gameSubject never changes in a game, since some programs start a new thread if it does.
func gameSubject(g *play.Game, black, white string) string {
	return fmt.Sprintf("Game %d: %s - %s (%s)", g.ID, black, white, cmp.Or(g.Place.Name, "friendly"))
}

// addGame completes a letter about a game with what is to be done, the board and the moves, and
// threads it with the earlier ones to the same address.
func (b *batch) addGame(d *draft, l *post.Letter, o *mail.Outgoing) error {
	g, err := b.club.Game(b.ctx, d.game)
	if problem.Is(err) || err == nil && g.Damage != nil { // the game is gone, or cannot be shown
		return nil
	}
	if err != nil {
		return err
	}
	l.Tournament, l.Game, l.View = g.Place.Tournament, g.ID, g.View()
	if d.view != nil {
		l.View = *d.view
	}
	thread, err := b.office.Thread(g.ID, l.Player)
	if err != nil {
		return err
	}
	for _, earlier := range thread {
		if strings.EqualFold(earlier.Address, l.Address) && earlier.Failed.IsZero() {
			o.References = append(o.References, earlier.MessageID)
			o.InReplyTo = cmp.Or(d.inReplyTo, earlier.MessageID)
		}
	}
	if !g.Has(l.Player) {
		return b.addForOnlooker(d, g, o)
	}
	if turn := g.Turn(); turn != nil && d.request == nil {
		l.Turn = turn.Number
	}
	if g.Awaits(l.Player) && d.request == nil {
		l.Claim = g.Pending().Number
	}
	if d.request == nil {
		d.add(b.situation(g, l.Player)...)
	} else if g.Turn() != nil {
		d.add(b.clocks(g))
	}
	o.Subject = gameSubject(g, g.Black, g.White)
	d.add(diagram(g, g.Black, g.White)...)
	return nil
}

// addForOnlooker shows a game as the site does, under any aliases.
func (b *batch) addForOnlooker(d *draft, g *play.Game, o *mail.Outgoing) error {
	var names [2]string
	for i, handle := range []string{g.Black, g.White} {
		p, err := b.club.Player(b.ctx, handle)
		if err != nil {
			return err
		}
		names[i] = p.PublicName()
	}
	o.Subject = gameSubject(g, names[0], names[1])
	switch {
	case g.Outcome.Decided():
		d.add("Result: " + g.Outcome.Describe(names[0], names[1]) + ".")
	case g.Terms.Hidden:
		return nil
	case g.Turn() != nil:
		d.add(g.Board.Position().Turn().String() + " is to move.\nDeadline: " + b.deadline(g))
	}
	shown := *g
	shown.Claims = nil
	d.add(diagram(&shown, names[0], names[1])...)
	return nil
}

// situation tells a player where a game stands, and what they can do.
func (b *batch) situation(g *play.Game, handle string) (paragraphs []string) {
	const held = "The director is looking at this game."
	switch {
	case g.Outcome.Decided() || g.CalledOff:
		paragraphs = []string{"Result: " + g.Result() + "."}
	case g.Place.Finished:
		return []string{"The tournament is finished, and this game stays unfinished."}
	case g.Pending() != nil && g.Disputed():
		return []string{held + " Its clock is stopped until they decide.", "Deadline: " + b.deadline(g)}
	case g.Pending() != nil:
		return b.claimSituation(g, handle)
	case g.PastEnd(b.now):
		return []string{"The end date has passed, so " + g.JudgeAtEnd(b.now) + " will decide this game."}
	case g.Turn() == nil:
		paragraphs = []string{"This game has not started. We will write when it does."}
	default:
		paragraphs = []string{turnSituation(g, handle), drawSituation(g, handle), planSituation(g, handle), b.clocks(g)}
	}
	switch {
	case g.Disputed() && g.MoveTimer() != nil && !g.Held():
		return append(paragraphs, held+" Meanwhile play goes on, and so does the clock.")
	case g.Disputed():
		return append(paragraphs, held)
	}
	return paragraphs
}

func turnSituation(g *play.Game, handle string) string {
	side, _ := g.Side(handle)
	colour := [...]string{referee.Black: "You are Black (o).", referee.White: "You are White (x)."}[side]
	if g.ToMove() != handle {
		return "It is " + g.ToMove() + "'s turn. " + colour
	}
	return "It is your move. " + colour + "\nReply with your move alone on a line, written like a1-a3."
}

func drawSituation(g *play.Game, handle string) string {
	switch g.DrawStep(handle) {
	case play.DrawAccepted:
		return g.Opponent(handle) + `'s offer of a draw stands until you move. To accept it, reply "draw".`
	case play.DrawClaimed:
		return `This position has been repeated. Until the next move, either player can claim a draw by replying "draw".`
	case play.DrawOfferedAlready:
		return "Your offer of a draw stands until " + g.Opponent(handle) + " moves."
	default:
		return ""
	}
}

func (b *batch) claimSituation(g *play.Game, handle string) []string {
	c, silence := g.Pending(), "\nDeadline: none"
	if t := g.ClaimTimer(); t != nil && !t.Deadline(b.now).IsZero() {
		silence = " Without an answer by the deadline, it counts.\nDeadline: " + date(g, t.Deadline(b.now))
	}
	says := "The record says that " + g.Describe(c.Verdict) + "."
	if c.Verdict.Result == referee.Draw {
		says = "The record says that the game was " + g.Describe(c.Verdict) + "."
	}
	if g.Doubt() != nil {
		silence = " It will not count by silence, and the director has been told." + silence
	}
	if c.Player == handle {
		return []string{says + " The clock is stopped.", "We have asked " + g.Opponent(handle) + " whether it is right." + silence}
	}
	return []string{says + " The clock is stopped.", `Reply "confirm" if it is right, or "dispute" if it is not.` + silence}
}

// clocks gives the deadline of the move that is due, and the players' time.
func (b *batch) clocks(g *play.Game) string {
	lines := []string{"Deadline: " + b.deadline(g)}
	if g.Terms.Clock.BankDays > 0 {
		lines = append(lines, fmt.Sprintf("Time in the bank: %s %s, %s %s",
			g.Black, span(g.TimeLeft(referee.Black, b.now)), g.White, span(g.TimeLeft(referee.White, b.now))))
	}
	if g.OnVacation(g.ToMove(), b.now) {
		lines = append(lines, "The deadline allows for "+g.ToMove()+"'s vacation.")
	}
	return strings.Join(lines, "\n")
}

func (b *batch) deadline(g *play.Game) string {
	if g.Paused(b.now) || g.Held() {
		return "none while the clock is stopped"
	}
	end := g.EndDate()
	if t := g.MoveTimer(); t != nil && (end.IsZero() || t.Deadline(b.now).Before(end)) {
		return date(g, t.Deadline(b.now))
	}
	if end.IsZero() {
		return "none"
	}
	return date(g, end) + ", when the whole game must be over"
}

// diagram returns a game's board and moves or, while a claim is pending, the claim's.
func diagram(g *play.Game, black, white string) []string {
	start := g.Board.PositionAt(0)
	if c := g.Pending(); c != nil && g.Open() {
		if claimed, err := referee.Replay(start, c.Moves, g.Terms.Rules); err == nil {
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
