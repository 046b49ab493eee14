package route

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/referee"
)

// The codes of the door's own refusals.
const (
	CodeStranger    = "not-signed-in"
	CodeForbidden   = "forbidden"
	CodeNotFound    = "not-found"
	CodeWrongMethod = "wrong-method"
	CodeTooLarge    = "too-large"
	CodeTooMany     = games.CodeTooMany
	CodeIllegal     = "illegal-move"
	CodeRefused     = "refused" // by a use case that gave no code
	CodeFailed      = "failed"  // through no fault of the caller
)

// The refusals that need no more words.
var (
	ErrStranger  error = problem.New("sign in first, or send a valid token").WithCode(CodeStranger)
	ErrForbidden error = problem.New("you may not do that").WithCode(CodeForbidden)
	ErrNotFound  error = problem.New("there is nothing at this address").WithCode(CodeNotFound)
)

var statuses = map[string]int{
	input.CodeMalformed: http.StatusBadRequest,

	CodeStranger: http.StatusUnauthorized,

	CodeForbidden:           http.StatusForbidden,
	play.CodeNotYours:       http.StatusForbidden,
	play.CodeNotAllowed:     http.StatusForbidden,
	account.CodeNotDirector: http.StatusForbidden,

	CodeNotFound:              http.StatusNotFound,
	club.CodeNoSuchGame:       http.StatusNotFound,
	club.CodeNoTournament:     http.StatusNotFound,
	games.CodeNoSuchChallenge: http.StatusNotFound,

	play.CodeNotYourTurn: http.StatusConflict,
	play.CodeNotStarted:  http.StatusConflict,
	play.CodeOver:        http.StatusConflict,
	play.CodeHeld:        http.StatusConflict,
	play.CodeOutdated:    http.StatusConflict,
	play.CodeNothingNew:  http.StatusConflict,
	play.CodeConflict:    http.StatusConflict,

	account.CodeBadLink: http.StatusGone,
	CodeWrongMethod:     http.StatusMethodNotAllowed,
	CodeTooLarge:        http.StatusRequestEntityTooLarge,
	CodeTooMany:         http.StatusTooManyRequests,
}

// Refusal is an error as the caller is told of it.
type Refusal struct {
	Status  int    `json:"-"`
	Code    string `json:"code"`
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
}

// Explain words an error. Of a failure of the machine it tells nothing.
func Explain(err error) Refusal {
	if illegal, ok := errors.AsType[*referee.IllegalMoveError](err); ok {
		return Refusal{http.StatusUnprocessableEntity, CodeIllegal, illegal.Error(), illegal.Hint()}
	}
	if p, ok := errors.AsType[*problem.Error](err); ok && p.File == "" { // a fault in a file is the server's
		return Refusal{cmp.Or(statuses[p.Code], http.StatusUnprocessableEntity), cmp.Or(p.Code, CodeRefused), p.Message, p.Hint}
	}
	return Refusal{Status: http.StatusInternalServerError, Code: CodeFailed, Message: "the server failed: try again later"}
}
