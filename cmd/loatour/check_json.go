package main

import (
	"cmp"
	"errors"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// verdictRow is one game in the JSON of check and submit.
type verdictRow struct {
	File    string           `json:"file"`
	Line    *int             `json:"line"`
	Legal   bool             `json:"legal"`
	Plies   *int             `json:"plies"`
	Result  *referee.Result  `json:"result"`
	Reason  *referee.Reason  `json:"reason"`
	Moves   []string         `json:"moves"`
	Black   *string          `json:"black"`
	White   *string          `json:"white"`
	Variant *referee.Variant `json:"variant"`
	Size    int              `json:"size,omitempty"` // unless it is 8
	Notes   []string         `json:"notes"`
	Error   *errorRow        `json:"error"`
}

type errorRow struct {
	Code    string  `json:"code"`
	Message string  `json:"message"`
	Line    *int    `json:"line"`
	Ply     *int    `json:"ply"`
	Hint    *string `json:"hint"`
	Board   *string `json:"board"`
}

// newVerdictRow reports a record. It is legal if it has a judgement, even with an error, which
// then says why it was not filed.
func newVerdictRow(rec *record.Record, j record.Judgement, err error) verdictRow {
	row := verdictRow{
		File: rec.File, Line: orNull(rec.Line), Black: orNull(rec.Black), White: orNull(rec.White),
		Legal: j.Verdict.Result != "", Notes: append([]string{}, j.Notes...), Error: newErrorRow(err),
	}
	if !row.Legal {
		return row
	}
	row.Plies, row.Result, row.Reason, row.Variant = &j.Verdict.Plies, &j.Verdict.Result, orNull(j.Verdict.Reason), &j.Variant
	row.Moves = mapped(j.Moves, referee.Move.String)
	row.Size = referee.Rules{Variant: referee.Standard, Size: j.Start.Size()}.Normalized().Size
	return row
}

func newErrorRow(err error) *errorRow {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*record.Error](err); ok {
		return &errorRow{
			Code:    e.Code,
			Message: e.Message,
			Line:    orNull(e.Line),
			Ply:     orNull(e.Ply),
			Hint:    orNull(e.Hint),
			Board:   orNull(e.Board),
		}
	}
	if e, ok := errors.AsType[*problem.Error](err); ok {
		return &errorRow{Code: cmp.Or(e.Code, "refused"), Message: e.Message, Line: orNull(e.Line), Hint: orNull(e.Hint)}
	}
	return &errorRow{Code: "failed", Message: err.Error()}
}
