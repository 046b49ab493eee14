package record

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/referee"
)

// The codes are stable, and listed in docs/records.md. An illegal move's code is its [referee.Fault].
const (
	codeNoGame        = "no-game"
	codeNotText       = "not-text"
	codeTooLarge      = "too-large"
	codeTooLong       = string(referee.TooLong)
	codeTooDeep       = "too-deep"
	codeSyntax        = "syntax"
	codeCutShort      = "cut-short"
	codeOtherGame     = "other-game"
	codeVariant       = "unsupported-variant"
	codePosition      = "bad-position"
	codeRules         = "bad-rules"
	codeDamagedMove   = "damaged-move"
	codeAmbiguousMove = "ambiguous-move"
	codeUnreachable   = "unreachable-square"
	codeWrongSide     = "wrong-side"
	codeMissingMoves  = "missing-moves"
	codeMoveNumber    = "move-number"
	codePicture       = "picture-mismatch"
	codeContradiction = "result-contradicts-board"
	codeConflict      = "conflicting-results"
	codeAmbiguous     = "ambiguous-result"
	codeNames         = "ambiguous-names"
)

// Error says why a record cannot be accepted. It quotes at most a move or a short value, never a
// line, which in a forwarded mail may hold a password.
type Error struct {
	File    string
	Line    int // 0 for the whole file
	Ply     int // from 1; 0 if no one ply is at fault
	Code    string
	Message string
	Hint    string
	Board   string // a picture of the position at fault, if there is one
}

// Error gives the place, the message and the hint, but not the board.
func (e *Error) Error() string {
	return (&problem.Error{File: e.File, Line: e.Line, Message: e.Message, Hint: e.Hint}).Error()
}

func refusal(code string, line int, format string, args ...any) *Error {
	return &Error{Code: code, Line: line, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) withHint(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

func tooDeep(line int) *Error {
	return refusal(codeTooDeep, line, "brackets are nested more deeply than the limit of %d levels", maxDepth).
		withHint("save the game without its variations")
}
