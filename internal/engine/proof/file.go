package proof

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/loatour/loatour/referee"
)

// file is a proof as JSON, with positions as FEN and moves as records write them.
type file struct {
	Rules  referee.Rules     `json:"rules"`
	Start  string            `json:"start"`
	Played []string          `json:"played"`
	Result referee.Result    `json:"result"`
	Moves  map[string]string `json:"moves"`
}

// MarshalJSON writes the same bytes for the same proof.
func (p *Proof) MarshalJSON() ([]byte, error) {
	f := file{Rules: p.Rules, Start: p.Start.FEN(), Played: []string{}, Result: p.Result, Moves: map[string]string{}}
	for _, m := range p.Played {
		f.Played = append(f.Played, m.String())
	}
	for position, m := range p.Moves {
		f.Moves[position.FEN()] = m.String()
	}
	return json.Marshal(f)
}

// UnmarshalJSON reads a proof, and does not check it.
func (p *Proof) UnmarshalJSON(data []byte) error {
	var f file
	if err := json.Unmarshal(data, &f); err != nil {
		return err
	}
	if f.Start == "" {
		return errors.New("it has no start position")
	}
	if err := f.Rules.Validate(); err != nil {
		return err
	}
	start, err := f.Rules.ParseFEN(f.Start)
	if err != nil {
		return fmt.Errorf("its start: %w", err)
	}
	*p = Proof{Rules: f.Rules, Start: start, Result: f.Result, Moves: map[referee.Position]referee.Move{}}
	for _, word := range f.Played {
		m, err := referee.ParseAnyMove(word)
		if err != nil {
			return err
		}
		p.Played = append(p.Played, m)
	}
	for fen, word := range f.Moves {
		position, err := f.Rules.ParseFEN(fen)
		if err != nil {
			return fmt.Errorf("%.80q: %w", fen, err)
		}
		if p.Moves[position], err = referee.ParseAnyMove(word); err != nil {
			return err
		}
	}
	return nil
}
