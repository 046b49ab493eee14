package export

import (
	"fmt"
	"io"
	"strconv"

	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// notation writes a game in one format.
type notation func(io.Writer, record.Sheet) error

// addRecords adds the downloads of each game that has moves.
func addRecords(t *tournament.Tournament, add pages.Add) {
	names := namesByHandle(t)
	for _, g := range t.Games() {
		if len(g.Moves) > 0 {
			path := "games/" + strconv.Itoa(g.ID)
			add(path+".pgn", func(w io.Writer) error { return writeRecord(w, record.WritePGN, t, g, names) })
			add(path+".sgf", func(w io.Writer) error { return writeRecord(w, record.WriteSGF, t, g, names) })
		}
	}
}

func hasRecords(t *tournament.Tournament) bool {
	for _, g := range t.Games() {
		if len(g.Moves) > 0 {
			return true
		}
	}
	return false
}

func writeAllRecords(w io.Writer, write notation, t *tournament.Tournament) error {
	names := namesByHandle(t)
	for _, g := range t.Games() {
		if len(g.Moves) == 0 {
			continue
		}
		if err := writeRecord(w, write, t, g, names); err != nil {
			return err
		}
		if _, err := fmt.Fprintln(w); err != nil {
			return err
		}
	}
	return nil
}

func writeRecord(w io.Writer, write notation, t *tournament.Tournament, g *tournament.Game, names map[string]string) error {
	played, err := g.Replay(t.Rules)
	if err != nil {
		return fmt.Errorf("game %d: %w", g.ID, err)
	}
	sheet := record.Sheet{
		Event: t.Name, Game: g.ID, Black: names[g.Black], White: names[g.White],
		Rules: t.Rules, Start: played.PositionAt(0), Moves: g.Moves, Verdict: played.Verdict(),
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

func namesByHandle(t *tournament.Tournament) map[string]string {
	names := map[string]string{}
	for _, s := range t.Sections {
		for _, p := range s.Players {
			names[p.Handle] = p.Name
		}
	}
	return names
}
