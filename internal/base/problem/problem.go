// Package problem is the error that people read: where, what is wrong, and what to do.
package problem

import (
	"errors"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/remedy"
)

// Error is a refusal with its cause and, where one is known, its place and remedy.
type Error struct {
	File    string
	Line    int
	Code    string // stable, for programs; empty where none is promised
	Message string
	Hint    string
	Remedy  remedy.Remedy // in place of a hint, where each door has its own words for it

	cause error
}

// New describes a cause.
func New(format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}

// Wrap makes a refusal of an error whose words are fit for people.
func Wrap(cause error) *Error { return &Error{Message: cause.Error(), cause: cause} }

func (e *Error) Unwrap() error { return e.cause }

// At names the place. Line 0 stands for the whole file.
func (e *Error) At(file string, line int) *Error {
	e.File, e.Line = file, line
	return e
}

// WithHint adds the remedy.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// WithRemedy adds a remedy for the door to put in words.
func (e *Error) WithRemedy(r remedy.Remedy) *Error {
	e.Remedy = r
	return e
}

// WithCode adds the stable code.
func (e *Error) WithCode(code string) *Error {
	e.Code = code
	return e
}

func (e *Error) Error() string {
	var b strings.Builder
	switch {
	case e.File != "" && e.Line > 0:
		fmt.Fprintf(&b, "%s:%d: ", e.File, e.Line)
	case e.File != "":
		b.WriteString(e.File + ": ")
	case e.Line > 0:
		fmt.Fprintf(&b, "line %d: ", e.Line)
	}
	b.WriteString(e.Message)
	if e.Hint != "" {
		b.WriteString("\nhint: " + e.Hint)
	}
	return b.String()
}

// Is reports whether err is a refusal that people can read, and not a failure of the machine.
func Is(err error) bool {
	_, refused := errors.AsType[*Error](err)
	return refused
}

// CodeOf returns the code of a refusal. It is empty for any other error.
func CodeOf(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}
