package desk

import (
	"errors"
	"fmt"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// refusal puts an error in a player's terms, unless it is no fault of theirs. The hints of
// problems are for the director's command line, and are left out.
func refusal(err error) (reason string, refused bool) {
	if e, ok := errors.AsType[*referee.IllegalMoveError](err); ok {
		return sentences(e.Error(), e.Hint()), true
	}
	if e, ok := errors.AsType[*record.Error](err); ok {
		place := "your record"
		if e.Line > 0 {
			place = fmt.Sprintf("line %d of your record", e.Line)
		}
		return sentences(place+": "+e.Message, e.Hint), true
	}
	if e, ok := errors.AsType[*problem.Error](err); ok {
		if e.Code == play.CodeOutdated {
			return e.Message + ". The game as it stands is below: if you still mean it, reply to this message", true
		}
		return e.Message, true
	}
	return "", false
}
