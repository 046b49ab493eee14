package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// A letter about a puzzle has the puzzle's id in its subject, and a reply keeps it there.
var puzzleInSubject = text.Pattern(`\bPuzzle ([0-9a-f]{10})\b`)

// puzzleInHand returns the id of the puzzle that the message replies to, if any.
func (in *incoming) puzzleInHand() string {
	if m := puzzleInSubject().FindStringSubmatch(cmp.Or(in.letter.Subject, in.message.Subject)); m != nil && in.letter.Game == 0 {
		return m[1]
	}
	return ""
}

// readAttempt takes the first move in a reply to a puzzle as an attempt at it, unless the reply
// names a game. The moves that follow are only the rest of the sender's line.
func (in *incoming) readAttempt() {
	moves := notation.Find(in.own)
	if in.puzzleInHand() == "" || len(moves) == 0 || slices.ContainsFunc(in.commands, func(c command) bool { return c.game != 0 }) {
		return
	}
	in.commands = slices.DeleteFunc(in.commands, func(c command) bool { return c.verb == verbMove || c.verb == verbPlan || c.verb == verbRecord })
	if !in.gives(verbDirector) { // to whom the moves may be quoted
		in.commands = slices.Insert(in.commands, 0, command{verb: verbSolve, move: moves[0].Move})
	}
}

// keepPuzzleInHand gives a puzzle's subject to the refusal of a reply to it, so that the sender's
// next try is not taken for a move in one of their games.
func (in *incoming) keepPuzzleInHand() {
	if id := in.puzzleInHand(); id != "" {
		for _, d := range in.drafts {
			if d.to.Email == in.Email && d.game == 0 && d.subject == "" {
				d.subject = "Puzzle " + id
			}
		}
	}
}

// puzzle sends the first of the club's puzzles that the sender has not had.
func (in *incoming) puzzle(c *command) (*change, error) {
	if err := in.once(c); err != nil {
		return nil, err
	}
	puzzles, err := analysis.Puzzles(in.ctx, in.club)
	if err != nil {
		return nil, err
	}
	for _, p := range puzzles {
		switch had, err := in.office.Said(puzzleTopic(&p), in.Email); {
		case err != nil:
			return nil, err
		case !had:
			return nil, in.setPuzzle(&p)
		}
	}
	in.answer(0, fmt.Sprintf("You have had all %d of our puzzles. More will come from the club's games.", len(puzzles))).subject = "Puzzles"
	return nil, nil
}

func puzzleTopic(p *study.Puzzle) string { return "puzzle " + p.ID }

func (in *incoming) setPuzzle(p *study.Puzzle) error {
	position, err := p.Rules.ParseFEN(p.FEN)
	if err != nil {
		return err
	}
	source := fmt.Sprintf("It is from game %d.", p.Game)
	if p.Generated() {
		source = "It is from a generated game, which no people played."
	}
	d := in.puzzleLetter(p)
	d.topic = puzzleTopic(p)
	d.show(
		letter.Headline(p.Task()+"."), letter.Paragraph(p.Note()),
		letter.Board{Game: referee.NewGame(position, p.Rules)},
		letter.Paragraph(fmt.Sprintf("This puzzle is graded %s. %s Reply with your first move, and we send the solution.", p.Grade, source)),
		letter.Link{Words: "Solve it on a board", URL: under(in.publicURL(), "puzzles/"+p.ID+".html")},
	)
	return nil
}

// puzzleLetter starts a letter of its own, so that a reply to it can mean only that puzzle.
func (in *incoming) puzzleLetter(p *study.Puzzle) *draft {
	d := in.newDraft(in.Player, 0)
	in.thread(d)
	d.subject = fmt.Sprintf("Puzzle %s: %s", p.ID, p.Task())
	return d
}

// solve judges an attempt at the puzzle in hand, and gives the solution.
func (in *incoming) solve(c *command) (*change, error) {
	puzzles, err := analysis.Puzzles(in.ctx, in.club)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(puzzles, func(p study.Puzzle) bool { return p.ID == in.puzzleInHand() })
	if i < 0 {
		return nil, problem.New(`that puzzle has been withdrawn. Write "puzzle" for another`)
	}
	p := &puzzles[i]
	start, err := p.Rules.ParseFEN(p.FEN)
	if err != nil {
		return nil, err
	}
	tried, err := referee.Replay(start, []referee.Move{c.move}, p.Rules)
	if err != nil {
		return nil, err
	}
	in.puzzleLetter(p).add(verdictOn(p, start, tried.Moves()[0].String()),
		"The solution: "+study.Numbered(start, 0, p.Solution()), `Reply "puzzle" for another.`)
	return nil, nil
}

func verdictOn(p *study.Puzzle, start referee.Position, move string) string {
	switch {
	case move == p.Solution()[0]:
		return move + " is right. Well done."
	case p.Kind == study.Defence && len(p.Turn.Refuted[move]) == 0:
		return move + " loses at once."
	case p.Kind == study.Defence:
		return fmt.Sprintf("%s loses: %s", move, study.Numbered(start, 1, p.Turn.Refuted[move]))
	case slices.Contains(p.Turn.Slower, move):
		return fmt.Sprintf("%s is a slower win: there is one in %d.", move, p.Moves())
	}
	return fmt.Sprintf("%s does not win in %d.", move, p.Moves())
}
