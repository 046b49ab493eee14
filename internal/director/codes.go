package director

import (
	"errors"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/referee/record"
)

// Why a legal record is not filed. The codes are stable, and listed in docs/commands.md.
const (
	codeNoTournament  = "no-tournament"
	codeNoSuchGame    = "no-such-game"
	codeAmbiguousGame = "ambiguous-game"
	codeUnknownPlayer = "unknown-player"
	codeWrongGame     = "wrong-game"
	codeSwapped       = "swapped-colours"
	codeWrongStart    = "wrong-start"

	// CodeConflict marks a record that contradicts the one on file.
	CodeConflict = "conflict"
)

// isRefusal reports whether Submit failed because of the record, and not because of the database.
func isRefusal(err error) bool {
	if _, illegal := errors.AsType[*record.Error](err); illegal {
		return true
	}
	refusal, ok := errors.AsType[*problem.Error](err)
	return ok && refusal.Code != ""
}
