// Package browser answers the site's scripts, for which it runs as WebAssembly: it is the referee
// and the computer player of the pages.
package browser

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// tableMiB is little enough for a phone.
const tableMiB = 16

// request is a question about a game.
type request struct {
	Question string        `json:"question"`
	Rules    referee.Rules `json:"rules"`
	Start    string        `json:"start"` // a FEN
	Moves    []string      `json:"moves"`

	// For "move".
	Level engine.Level `json:"level"`
	Seed  uint64       `json:"seed"`

	// For "record".
	Black    string `json:"black"`
	White    string `json:"white"`
	Resigner string `json:"resigner"` // a colour, or empty
}

type reply struct {
	Answer any    `json:"answer,omitempty"`
	Error  string `json:"error,omitempty"`
}

// Answerer answers one request at a time. Its zero value is ready.
type Answerer struct{ engine *engine.Engine }

// Answer takes a request and returns its reply, both in JSON. The questions are "scene", for the
// board and its legal moves; "move", for the computer's; and "record", for the game in PGN.
func (a *Answerer) Answer(question []byte) []byte {
	answer, err := a.answer(question)
	r := reply{Answer: answer}
	if err != nil {
		r = reply{Error: "The referee cannot go on: " + err.Error() + "."}
	}
	encoded, _ := json.Marshal(r) // every answer is made of strings and numbers
	return encoded
}

func (a *Answerer) answer(question []byte) (any, error) {
	var r request
	if err := json.Unmarshal(question, &r); err != nil {
		return nil, err
	}
	g, err := r.replay()
	if err != nil {
		return nil, err
	}
	switch r.Question {
	case "scene":
		return scene.Playable(g), nil
	case "move":
		return a.move(g, r)
	case "record":
		return r.record(g), nil
	}
	return nil, fmt.Errorf("%.20q is not a question", r.Question)
}

func (r *request) replay() (*referee.Game, error) {
	if err := r.Rules.Validate(); err != nil {
		return nil, err
	}
	start, err := r.Rules.ParseFEN(r.Start)
	if err != nil {
		return nil, err
	}
	moves := make([]referee.Move, len(r.Moves))
	for i, name := range r.Moves {
		if moves[i], err = referee.ParseAnyMove(name); err != nil {
			return nil, err
		}
	}
	return referee.Replay(start, moves, r.Rules)
}

func (a *Answerer) move(g *referee.Game, r request) (string, error) {
	if r.Level < engine.Weakest || r.Level > engine.Strongest {
		return "", fmt.Errorf("there is no level %d", r.Level)
	}
	if a.engine == nil {
		a.engine = engine.New(engine.Options{MemoryMiB: tableMiB})
	}
	m, err := a.engine.Play(context.Background(), g, r.Level, r.Seed)
	return m.String(), err
}
