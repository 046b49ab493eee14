package pages

import (
	"io"
	"slices"
	"strconv"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// notation writes a game in one format.
type notation func(io.Writer, record.Sheet) error

func (e *event) hasRecords() bool {
	for g := range e.games() {
		if g.Plies > 0 {
			return true
		}
	}
	return false
}

// writeRecords writes every game that has moves.
func (e *event) writeRecords(w io.Writer, write notation) error {
	for _, s := range e.Sections {
		for batch := range slices.Chunk(s.Games, batchSize) {
			if err := keep(w, batch.Stamp(), func() error { return batch.writeRecords(w, write) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func (gs games) writeRecords(w io.Writer, write notation) error {
	for _, g := range gs {
		if g.Plies == 0 {
			continue
		}
		if err := g.writeRecord(w, write); err != nil {
			return err
		}
		if _, err := io.WriteString(w, "\n"); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) writeRecord(w io.Writer, write notation) error {
	whole, played, err := g.replay()
	if err != nil {
		return err
	}
	sheet := record.Sheet{
		Event: g.Event().Name, Game: g.ID, Black: g.Black.Name, White: g.White.Name,
		Rules: whole.Rules, Start: played.PositionAt(0), Moves: whole.Moves, Verdict: played.Verdict(),
	}
	// A record that contradicted its own finished board could not be read back, so there the
	// board's verdict is written, whatever the director has ruled since.
	if sheet.Verdict.Result == referee.Unfinished {
		sheet.Verdict.Result, sheet.Verdict.Reason = g.Outcome.Result(), g.Outcome.Reason
	}
	if g.Round > 0 {
		sheet.Round = strconv.Itoa(g.Round)
	}
	return write(w, sheet)
}
