package review

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// Annotate returns a game's sheet with its review as a note on each move.
func Annotate(sheet record.Sheet, r *study.Review) record.Sheet {
	sheet.Notes = make([]record.Note, len(r.Moves))
	for i, m := range r.Moves {
		var comment []string
		if m.After.Result == "" || m.After.WinIn > 0 {
			comment = append(comment, evalCommand(m.After))
		}
		if m.Mark != "" {
			comment = append(comment, fmt.Sprintf("%s%s: %s was better.", strings.ToUpper(string(m.Mark[:1])), m.Mark[1:], m.Better))
		}
		if i+1 == len(r.Moves) && len(r.Finish) > 0 {
			comment = append(comment, "Coming was "+study.Numbered(sheet.Start, i+1, r.Finish))
		}
		sheet.Notes[i] = record.Note{Symbol: m.Mark.Symbol(), Comment: strings.Join(comment, " ")}
	}
	return sheet
}

// evalCommand writes an estimate as Lichess does, for the side that moves first.
func evalCommand(e study.Estimate) string {
	switch e.Result {
	case referee.BlackWins:
		return fmt.Sprintf("[%%eval #%d]", e.WinIn)
	case referee.WhiteWins:
		return fmt.Sprintf("[%%eval #-%d]", e.WinIn)
	}
	return fmt.Sprintf("[%%eval %.2f]", float64(e.Score)/100)
}
