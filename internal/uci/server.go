package uci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

// server is the engine's end of a conversation.
type server struct {
	name     string
	settings Settings
	engine   *engine.Engine // made when it is first needed, once its size is known
	game     *referee.Game  // nil after a refused position, so that no other is searched in its place
	thought  *thought       // the latest search

	writing sync.Mutex
	out     io.Writer
}

// Serve answers commands until "quit", the end of the input, or the end of the context. A command
// that it refuses is answered with "info string error:", and the conversation goes on.
func Serve(ctx context.Context, in io.Reader, out io.Writer, name string, settings Settings) error {
	s := &server{name: name, settings: settings, game: settings.Rules.NewGame(), out: out}
	done := make(chan error, 1) // a read cannot be interrupted, so it must not hold up the return
	go func() { done <- s.converse(ctx, newLineReader(in)) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *server) converse(ctx context.Context, in *lineReader) error {
	defer func() { s.thought.finish() }()
	for {
		words, err := in.words()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			s.refuse("input", err)
		case err != nil:
			return err
		case len(words) == 0:
		case words[0] == "quit":
			s.thought.stop()
			return nil
		default:
			if err := s.obey(ctx, words[0], words[1:]); err != nil {
				s.refuse(words[0], err)
			}
		}
	}
}

func (s *server) obey(ctx context.Context, command string, args []string) (err error) {
	switch command {
	case "uci", "ugi":
		s.introduce(command)
	case "isready":
		s.ready()
		s.say("readyok")
	case "setoption":
		return s.setOption(args)
	case "ucinewgame", "uginewgame":
		s.thought.finish()
		s.ready().Reset()
		s.game = s.settings.Rules.NewGame()
	case "position":
		if s.game, err = parsePosition(args, s.settings.Rules); err != nil {
			s.game = nil
		}
	case "go":
		s.thought.finish()
		if err = s.think(ctx, args); err != nil {
			s.refuse(command, err)
			s.say("bestmove " + nullMove) // the other end is waiting for one
		}
		return nil
	case "stop", "ponderhit":
		s.thought.stop()
	case "query":
		return s.query(strings.Join(args, " "))
	case "debug", "register":
	default:
		return errors.New("there is no such command")
	}
	return err
}

func (s *server) introduce(protocol string) {
	lines := []string{"id name " + s.name, "id author the loatour authors"}
	for _, o := range s.settings.options() {
		lines = append(lines, o.declaration())
	}
	s.say(append(lines, protocol+"ok")...)
}

func (s *server) ready() *engine.Engine {
	if s.engine == nil {
		s.engine = engine.New(s.settings.Engine)
	}
	return s.engine
}

func (s *server) setOption(args []string) error {
	changed, err := s.settings.with(args)
	if err != nil {
		return err
	}
	s.thought.finish()
	if changed.Engine != s.settings.Engine {
		s.engine = nil
	}
	if changed.Rules != s.settings.Rules {
		s.game = changed.Rules.NewGame()
	}
	s.settings = changed
	return nil
}

var errNoPosition = errors.New("the last position was refused")

func (s *server) query(question string) error {
	if s.game == nil {
		return errNoPosition
	}
	response, err := answer(question, s.game)
	if err == nil {
		s.say("response " + response)
	}
	return err
}

func (s *server) refuse(command string, err error) {
	s.say(fmt.Sprintf("info string error: %.20q: %s", command, strings.Join(strings.Fields(err.Error()), " ")))
}

// say writes lines in one piece, so that the other end is woken once.
func (s *server) say(lines ...string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, _ = io.WriteString(s.out, strings.Join(lines, "\n")+"\n") // if the other end has gone, the input ends too
}
