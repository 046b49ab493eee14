package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
)

// progress is all that one generation hands to the next.
type progress struct {
	Generations int
	Weights     *weights
	Samples     []sample
}

// resume reads a checkpoint, or starts afresh if there is none.
func resume(checkpoint string, seed uint64) (*progress, error) {
	saved, err := os.ReadFile(checkpoint)
	if checkpoint == "" || errors.Is(err, fs.ErrNotExist) {
		return &progress{Weights: untrained(rand.New(rand.NewPCG(0, seed)))}, nil
	}
	if err != nil {
		return nil, err
	}
	p := new(progress)
	return p, gob.NewDecoder(bytes.NewReader(saved)).Decode(p)
}

func (p *progress) save(checkpoint string) error {
	if checkpoint == "" {
		return nil
	}
	var saved bytes.Buffer
	if err := gob.NewEncoder(&saved).Encode(p); err != nil {
		return err
	}
	if err := os.WriteFile(checkpoint+".new", saved.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(checkpoint+".new", checkpoint)
}
