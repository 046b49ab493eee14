package desk

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/letter"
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
	switch {
	case problem.Is(err): // the game is gone
		return nil
	case err != nil || g.Damage != nil: // a damaged one cannot be shown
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
		d.show(b.situation(g, l.Player)...)
	} else if g.Turn() != nil {
		d.show(b.clocks(g))
	}
	o.Subject = gameSubject(g, g.Black, g.White)
	board, moves := diagram(g, g.Black, g.White)
	d.show(board, b.gameLinks(g, l.Player), moves)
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
		d.show(letter.Headline("Result: " + g.Outcome.Describe(names[0], names[1]) + "."))
	case g.Terms.Hidden:
		return nil
	case g.Turn() != nil:
		d.show(letter.Facts{{Value: g.Board.Position().Turn().String() + " is to move."}, deadlineFact(b.deadline(g))})
	}
	shown := *g
	shown.Claims = nil
	board, moves := diagram(&shown, names[0], names[1])
	d.show(board, b.gameLinks(g, ""), moves)
	return nil
}

// situation tells a player where a game stands, and what they can do.
func (b *batch) situation(g *play.Game, handle string) (blocks []letter.Block) {
	const held = "The director is looking at this game."
	switch {
	case g.Outcome.Decided() || g.CalledOff:
		blocks = []letter.Block{letter.Headline("Result: " + g.Result() + ".")}
	case g.Place.Finished:
		return letter.Paragraphs("The tournament is finished, and this game stays unfinished.")
	case g.Pending() != nil && g.Disputed():
		return []letter.Block{letter.Paragraph(held + " Its clock is stopped until they decide."), letter.Facts{deadlineFact(b.deadline(g))}}
	case g.Pending() != nil:
		return b.claimSituation(g, handle)
	case g.PastEnd(b.now):
		return letter.Paragraphs("The end date has passed, so " + g.JudgeAtEnd(b.now) + " will decide this game.")
	case g.Turn() == nil:
		blocks = letter.Paragraphs("This game has not started. We will write when it does.")
	default:
		blocks = []letter.Block{turnSituation(g, handle), letter.Paragraph(drawSituation(g, handle)), planSituation(g, handle), b.clocks(g)}
	}
	switch {
	case g.Disputed() && g.MoveTimer() != nil && !g.Held():
		return append(blocks, letter.Paragraph(held+" Meanwhile play goes on, and so does the clock."))
	case g.Disputed():
		return append(blocks, letter.Paragraph(held))
	}
	return blocks
}

func turnSituation(g *play.Game, handle string) letter.Turn {
	side, _ := g.Side(handle)
	turn := letter.Turn{Whose: "It is your move.", Side: side, Army: ownArmy(g, handle)}
	switch p := g.Board.Position(); {
	case g.ToMove() != handle:
		turn.Whose = "It is " + g.ToMove() + "'s turn."
	case g.Terms.Live():
		turn.How = "This game is live, so play it in your browser."
	default:
		turn.How = text.Join("\n", fmt.Sprintf("Reply with your move alone on a line, written like %s.", exampleMove(p)), turnNote(p))
	}
	return turn
}

// exampleMove is legal, but no advice: the longest move that takes nothing and wins nothing.
func exampleMove(p referee.Position) referee.Move {
	example, longest := referee.Pass(), -1
	for _, m := range p.LegalMoves() {
		length := 0
		if after, _ := p.After(m); !m.IsPass() && !m.IsCapture() && !m.IsExit() && !after.HasWon(p.Turn()) {
			files, ranks := m.To().File()-m.From().File(), m.To().Rank()-m.From().Rank()
			length = max(files, -files, ranks, -ranks)
		}
		if length > longest {
			example, longest = m, length
		}
	}
	return example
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

func (b *batch) claimSituation(g *play.Game, handle string) []letter.Block {
	c, silence, deadline := g.Pending(), "", "none"
	if t := g.ClaimTimer(); t != nil && !t.Deadline(b.now).IsZero() {
		silence, deadline = " Without an answer by the deadline, it counts.", date(g, t.Deadline(b.now))
	}
	says := "The record says that " + g.Describe(c.Verdict) + "."
	if c.Verdict.Result == referee.Draw {
		says = "The record says that the game was " + g.Describe(c.Verdict) + "."
	}
	if g.Doubt() != nil {
		silence = " It will not count by silence, and the director has been told." + silence
	}
	asks := `Reply "confirm" if it is right, or "dispute" if it is not.`
	if c.Player == handle {
		asks = "We have asked " + g.Opponent(handle) + " whether it is right."
	}
	return []letter.Block{letter.Headline(says + " The clock is stopped."), letter.Facts{{Value: asks + silence}, deadlineFact(deadline)}}
}

func deadlineFact(when string) letter.Fact { return letter.Fact{Label: "Deadline", Value: when} }

// clocks gives the deadline of the move that is due, and the players' time.
func (b *batch) clocks(g *play.Game) letter.Facts {
	if g.Terms.Live() {
		return letter.Facts{{Label: "Time left when we wrote", Value: b.timesLeft(g, minutesAndSeconds)}}
	}
	facts := letter.Facts{deadlineFact(b.deadline(g))}
	if g.Terms.Clock.BankDays > 0 {
		facts = append(facts, letter.Fact{Label: "Time in the bank", Value: b.timesLeft(g, span)})
	}
	if g.OnVacation(g.ToMove(), b.now) {
		facts = append(facts, letter.Fact{Value: "The deadline allows for " + g.ToMove() + "'s vacation."})
	}
	return facts
}

func (b *batch) timesLeft(g *play.Game, write func(time.Duration) string) string {
	return fmt.Sprintf("%s %s, %s %s", g.Black, write(g.TimeLeft(referee.Black, b.now)), g.White, write(g.TimeLeft(referee.White, b.now)))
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
func diagram(g *play.Game, black, white string) (letter.Board, letter.Moves) {
	start := g.Board.PositionAt(0)
	if c := g.Pending(); c != nil && g.Open() {
		if claimed, err := referee.Replay(start, c.Moves, g.Terms.Rules); err == nil {
			return letter.Board{Game: claimed, Black: black, White: white},
				letter.Moves{Title: "Moves in " + c.Player + "'s record", Start: start, Moves: c.Moves}
		}
	}
	return letter.Board{Game: g.Board, Black: black, White: white}, movesSoFar(g)
}

func movesSoFar(g *play.Game) letter.Moves {
	return letter.Moves{Title: "Moves so far", Start: g.Board.PositionAt(0), Moves: g.Moves}
}
