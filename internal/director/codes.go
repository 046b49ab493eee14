package director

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
