package journal

// Signals about a person.
const (
	Preference Kind = signal + "preference"  // Player has chosen which letters to get
	NewAddress Kind = signal + "new-address" // Player asks to move to Address
	Note       Kind = signal + "note"        // Message is for the director, from Player or Address
	Unclear    Kind = signal + "unclear"     // like Note, for a message that a door could not understand
	NotesRead  Kind = signal + "notes-read"  // the director has seen all the earlier ones
)
