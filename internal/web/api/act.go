package api

import (
	"context"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/route"
)

// maxMessage is how many characters a player may say at once.
const maxMessage = 500

// useCase is what a player does in a game.
type useCase func(p games.Player, ctx context.Context, game int) (*play.Game, error)

// reader makes a use case of a request's fields. It leaves a fault in them to their Err.
type reader func(f *input.Fields, arrived time.Time) useCase

// acting returns the handler for an action in a game. Any action may come with a message.
func (a *API) acting(read reader) func(*route.Call) error {
	return func(c *route.Call) error {
		id, err := c.Number("game")
		if err != nil {
			return err
		}
		f, err := c.Fields()
		if err != nil {
			return err
		}
		do := read(f, a.club.Now())
		message, err := a.readMessage(c, f)
		if err != nil {
			return err
		}
		s, err := a.Room.Act(c.Context(), func(inside *club.Club) (*play.Game, error) {
			return do(games.As(inside, c.Who.Handle).Saying(message), c.Context(), id)
		})
		if err != nil {
			return err
		}
		return a.answer(c, http.StatusOK, s)
	}
}

// readMessage comes last, so that a request that is refused for its form uses up no allowance.
func (a *API) readMessage(c *route.Call, f *input.Fields) (string, error) {
	message := strings.TrimSpace(text.Printable(f.Text("message")))
	switch {
	case f.Err() != nil || message == "":
		return "", f.Err()
	case utf8.RuneCountInString(message) > maxMessage:
		return "", problem.New("a message can have at most %d characters", maxMessage)
	}
	return message, a.limits.words.take(c)
}

func plainly(do useCase) reader { return func(*input.Fields, time.Time) useCase { return do } }

func move(f *input.Fields, arrived time.Time) useCase {
	f.Require("move", "ply")
	sent := games.SentMove{Text: f.Text("move"), Ply: f.Int("ply"), Arrived: arrived}
	if f.Has("think_ms") {
		sent.Thought = new(time.Duration(f.Int("think_ms")) * time.Millisecond)
	}
	return func(p games.Player, ctx context.Context, game int) (*play.Game, error) {
		return p.Send(ctx, game, sent)
	}
}

func draw(f *input.Fields, _ time.Time) useCase {
	ply := f.Int("ply")
	return func(p games.Player, ctx context.Context, game int) (*play.Game, error) {
		return p.DrawAt(ctx, game, ply)
	}
}

func confirm(f *input.Fields, _ time.Time) useCase {
	f.Require("claim")
	claim := f.Int("claim")
	return func(p games.Player, ctx context.Context, game int) (*play.Game, error) {
		return p.Confirm(ctx, game, claim)
	}
}

func chat(f *input.Fields, _ time.Time) useCase {
	f.Require("message")
	return games.Player.Speak
}

func addPlan(f *input.Fields, _ time.Time) useCase {
	f.Require("moves")
	ply := f.Int("ply")
	line, err := readLine(f.Text("moves"))
	return func(p games.Player, ctx context.Context, game int) (*play.Game, error) {
		if err != nil {
			return nil, err
		}
		return p.AddPlanAt(ctx, game, ply, line)
	}
}
