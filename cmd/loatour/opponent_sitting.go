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

const sittingHelp = `Type a move, such as b1-b3, or one of these:
  moves    list your moves; "moves b1" lists those of one piece
  hint     ask for a good move
  undo     take back your last move
  board    show the board again
  draw     claim a draw by repetition
  resign   give up
  quit     stop, and leave the game unfinished`

// sitting is one game between a person at the terminal and the computer.
type sitting struct {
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
func (s *sitting) run(ctx context.Context) error {
	s.printf("You are %s, against level %d. Type a move, or help.", s.person, s.level)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	typed := typedLines(ctx, s.stdin)
	var err error
	for err == nil && s.goesOn() {
		switch {
		case s.game.MustPass():
			s.printf("%s has no move, and passes.", s.game.Position().Turn())
			err = s.game.Play(referee.Pass())
		case s.game.Position().Turn() == s.person:
			err = s.personMoves(ctx, typed)
		default:
			err = s.computerMoves(ctx)
		}
	}
	return cmp.Or(s.printRecord(), err)
}

func (s *sitting) goesOn() bool {
	return s.ending.Result == "" && s.game.Verdict().Result == referee.Unfinished
}

func (s *sitting) end(result referee.Result, reason referee.Reason) {
	s.ending = referee.Verdict{Result: result, Reason: reason, Plies: s.game.Verdict().Plies}
}

func (s *sitting) computerMoves(ctx context.Context) error {
	m, err := s.engine.Play(ctx, s.game, s.level, s.seed)
	if err != nil {
		return err
	}
	s.printf("The computer plays %s.", m)
	return s.game.Play(m)
}

// personMoves reads lines until one changes the game.
func (s *sitting) personMoves(ctx context.Context, typed <-chan string) error {
	s.showBoard()
	for plies := s.game.Verdict().Plies; s.goesOn() && s.game.Verdict().Plies == plies; {
		number, _ := s.game.PositionAt(0).MoveNumber(plies + 1)
		fmt.Fprintf(s.stdout, "%d. %s> ", number, s.person)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case line, more := <-typed:
			if !more {
				line = "quit"
			}
			if err := s.obey(ctx, strings.TrimSpace(line)); err != nil {
				s.printRefusal(err)
			}
		}
	}
	return nil
}

func (s *sitting) obey(ctx context.Context, line string) error {
	switch word, rest, _ := strings.Cut(strings.ToLower(line), " "); word {
	case "":
	case "help", "?":
		s.printf("%s", sittingHelp)
	case "board":
		s.showBoard()
	case "moves":
		return s.listMoves(strings.TrimSpace(rest))
	case "hint":
		return s.hint(ctx)
	case "undo":
		return s.undo()
	case "draw":
		if !s.game.CanClaimRepetition() {
			return errors.New("this position has not been repeated often enough for a draw")
		}
		s.end(referee.Draw, referee.ByRepetition)
	case "resign":
		s.end(referee.WinFor(s.person.Opponent()), referee.ByResignation)
	case "quit", "exit":
		s.end(referee.Unfinished, "")
	default:
		return s.move(line)
	}
	return nil
}

func (s *sitting) move(typed string) error {
	m, ok := notation.Parse(typed)
	if !ok {
		return fmt.Errorf("%.30q is neither a move, such as b1-b3, nor a command: type help", typed)
	}
	before := s.game.Verdict().Plies
	if err := s.game.Play(m); err != nil {
		return err
	}
	s.chosen = append(s.chosen, before)
	return nil
}

func (s *sitting) undo() (err error) {
	if len(s.chosen) == 0 {
		return errors.New("you have made no move yet")
	}
	plies, moves := s.chosen[len(s.chosen)-1], s.game.Moves()
	s.chosen = s.chosen[:len(s.chosen)-1]
	s.printf("%s is taken back.", moves[plies])
	s.game, err = referee.Replay(s.game.PositionAt(0), moves[:plies], s.game.Rules())
	return err
}

func (s *sitting) listMoves(square string) error {
	moves := s.game.Position().LegalMoves()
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
	s.printf("%s", wrap(strings.Join(names, " ")))
	return nil
}

func (s *sitting) hint(ctx context.Context) error {
	const hintNodes = 300_000
	s.engine.Reset()
	found, err := s.engine.Search(ctx, s.game, engine.Limits{Nodes: hintNodes})
	if err != nil {
		return err
	}
	switch plies, _ := found.Score.Plies(); {
	case plies == 1:
		s.printf("Try %s: it wins.", found.Move)
	case plies > 0:
		s.printf("Try %s: it wins within %d moves.", found.Move, (plies+1)/2)
	case plies < 0:
		s.printf("Try %s, though best play beats every move.", found.Move)
	default:
		s.printf("Try %s. Your chances are about %.0f%%.", found.Move, 100*found.Score.Expectation())
	}
	return nil
}

func (s *sitting) names() (names [2]string) {
	names[s.person], names[s.person.Opponent()] = "Player", fmt.Sprint("Computer level ", s.level)
	return names
}

func (s *sitting) showBoard() {
	names := s.names()
	s.printf("\n%s\n", s.game.Position().Picture(names[referee.Black], names[referee.White]))
	if s.game.CanClaimRepetition() {
		s.printf("The position has been repeated: type draw to claim a draw.")
	}
}

func (s *sitting) printRefusal(err error) {
	s.printf("%v", err)
	if illegal, ok := errors.AsType[*referee.IllegalMoveError](err); ok && illegal.Hint() != "" {
		s.printf("hint: %s", illegal.Hint())
	}
}

func (s *sitting) printRecord() error {
	verdict, names := cmp.Or(s.ending, s.game.Verdict()), s.names()
	if verdict.Reason.OnBoard() {
		s.showBoard()
	}
	s.printf("\nResult: %s.\n", verdict.Summary())
	return record.WritePGN(s.stdout, record.Sheet{
		Date: s.now().Format("2006.01.02"), Black: names[referee.Black], White: names[referee.White],
		Rules: s.game.Rules(), Start: s.game.PositionAt(0), Moves: s.game.Moves(), Verdict: verdict,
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
