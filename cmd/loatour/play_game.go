package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

const terminalGameHelp = `Type a move, such as b1-b3, or one of these:
  moves    list your moves; "moves b1" lists those of one piece
  hint     ask for a good move
  undo     take back your last move
  board    show the board again
  draw     claim a draw by repetition
  resign   give up
  quit     stop, and leave the game unfinished`

// terminalGame is one game between a person at the terminal and the computer.
type terminalGame struct {
	*app
	engine *engine.Engine
	level  engine.Level
	seed   uint64
	person referee.Side
	game   *referee.Game

	chosen []int           // the game's length before each move that the person chose
	ending referee.Verdict // if the game was ended by a word, not by the board
}

// run plays the game, and prints its record however it ends.
func (t *terminalGame) run(ctx context.Context) error {
	t.printf("You are %s, against level %d. Type a move, or help.", t.person, t.level)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	typed := typedLines(ctx, t.stdin)
	var err error
	for err == nil && t.goesOn() {
		switch {
		case t.game.MustPass():
			t.printf("%s has no move, and passes.", t.game.Position().Turn())
			err = t.game.Play(referee.Pass())
		case t.game.Position().Turn() == t.person:
			err = t.personMoves(ctx, typed)
		default:
			err = t.computerMoves(ctx)
		}
	}
	return cmp.Or(t.printRecord(), err)
}

func (t *terminalGame) goesOn() bool {
	return t.ending.Result == "" && t.game.Verdict().Result == referee.Unfinished
}

func (t *terminalGame) end(result referee.Result, reason referee.Reason) {
	t.ending = referee.Verdict{Result: result, Reason: reason, Plies: t.game.Verdict().Plies}
}

func (t *terminalGame) computerMoves(ctx context.Context) error {
	m, err := t.engine.Play(ctx, t.game, t.level, t.seed)
	if err != nil {
		return err
	}
	t.printf("The computer plays %s.", m)
	return t.game.Play(m)
}

// personMoves reads lines until one changes the game.
func (t *terminalGame) personMoves(ctx context.Context, typed <-chan string) error {
	t.showBoard()
	for plies := t.game.Verdict().Plies; t.goesOn() && t.game.Verdict().Plies == plies; {
		number, _ := t.game.PositionAt(0).MoveNumber(plies + 1)
		fmt.Fprintf(t.stdout, "%d. %s> ", number, t.person)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case line, more := <-typed:
			if !more {
				line = "quit"
			}
			if err := t.obey(ctx, strings.TrimSpace(line)); err != nil {
				t.printRefusal(err)
			}
		}
	}
	return nil
}

func (t *terminalGame) obey(ctx context.Context, line string) error {
	switch word, rest, _ := strings.Cut(strings.ToLower(line), " "); word {
	case "":
	case "help", "?":
		t.printf("%s", terminalGameHelp)
	case "board":
		t.showBoard()
	case "moves":
		return t.listMoves(strings.TrimSpace(rest))
	case "hint":
		return t.hint(ctx)
	case "undo":
		return t.undo()
	case "draw":
		if !t.game.CanClaimRepetition() {
			return errors.New("this position has not been repeated often enough for a draw")
		}
		t.end(referee.Draw, referee.ByRepetition)
	case "resign":
		t.end(referee.WinFor(t.person.Opponent()), referee.ByResignation)
	case "quit", "exit":
		t.end(referee.Unfinished, "")
	default:
		return t.move(line)
	}
	return nil
}

func (t *terminalGame) move(typed string) error {
	m, ok := notation.Parse(typed)
	if !ok {
		return fmt.Errorf("%.30q is neither a move, such as b1-b3, nor a command: type help", typed)
	}
	before := t.game.Verdict().Plies
	if err := t.game.Play(m); err != nil {
		return err
	}
	t.chosen = append(t.chosen, before)
	return nil
}

func (t *terminalGame) undo() (err error) {
	if len(t.chosen) == 0 {
		return errors.New("you have made no move yet")
	}
	plies, moves := t.chosen[len(t.chosen)-1], t.game.Moves()
	t.chosen = t.chosen[:len(t.chosen)-1]
	t.printf("%s is taken back.", moves[plies])
	t.game, err = referee.Replay(t.game.PositionAt(0), moves[:plies], t.game.Rules())
	return err
}

func (t *terminalGame) listMoves(square string) error {
	moves := t.game.Position().LegalMoves()
	if square != "" {
		moves = slices.DeleteFunc(moves, func(m referee.Move) bool { return m.From().String() != square })
	}
	if len(moves) == 0 {
		return fmt.Errorf("you have no move from %.30q", square)
	}
	// In Parachute each move comes with every drop.
	names := slices.Compact(mapped(moves, func(m referee.Move) string {
		if step, _, drops := strings.Cut(m.String(), "@"); drops {
			return step + "@SQUARE"
		}
		return m.String()
	}))
	t.printf("%s", wrap(strings.Join(names, " ")))
	return nil
}

func (t *terminalGame) hint(ctx context.Context) error {
	const hintNodes = 300_000
	t.engine.Reset()
	found, err := t.engine.Search(ctx, t.game, engine.Limits{Nodes: hintNodes})
	if err != nil {
		return err
	}
	switch plies, _ := found.Score.Plies(); {
	case plies == 1:
		t.printf("Try %s: it wins.", found.Move)
	case plies > 0:
		t.printf("Try %s: it wins within %d moves.", found.Move, (plies+1)/2)
	case plies < 0:
		t.printf("Try %s, though best play beats every move.", found.Move)
	default:
		t.printf("Try %s. Your chances are about %.0f%%.", found.Move, 100*found.Score.Expectation())
	}
	return nil
}

func (t *terminalGame) names() (names [2]string) {
	names[t.person], names[t.person.Opponent()] = "Player", fmt.Sprint("Computer level ", t.level)
	return names
}

func (t *terminalGame) showBoard() {
	names := t.names()
	t.printf("\n%s\n", t.game.Position().Picture(names[referee.Black], names[referee.White]))
	if t.game.CanClaimRepetition() {
		t.printf("The position has been repeated: type draw to claim a draw.")
	}
}

func (t *terminalGame) printRefusal(err error) {
	t.printf("%v", err)
	if illegal, ok := errors.AsType[*referee.IllegalMoveError](err); ok && illegal.Hint() != "" {
		t.printf("hint: %s", illegal.Hint())
	}
}

func (t *terminalGame) printRecord() error {
	verdict, names := cmp.Or(t.ending, t.game.Verdict()), t.names()
	if verdict.Reason.OnBoard() {
		t.showBoard()
	}
	t.printf("\nResult: %s.\n", verdict.Summary())
	return record.WritePGN(t.stdout, record.Sheet{
		Date: t.now().Format("2006.01.02"), Black: names[referee.Black], White: names[referee.White],
		Rules: t.game.Rules(), Start: t.game.PositionAt(0), Moves: t.game.Moves(), Verdict: verdict,
	})
}

// typedLines reads apart from the game, so that an interrupt need not wait for a line. A line of
// over 64 KiB ends the input.
func typedLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
